//! Our renderer, through its Rust interface.

use crate::Renderer;
use crate::scene::{Draw, Scene};
use anyhow::Result;
use glam::{Mat4, Vec3};
use rasterlab::named::Named;
use rasterlab::pipeline::{Device, DrawOptions, Light, Mesh};
use rasterlab::raster::{Color, Texture};

pub struct Ours {
    device: Device,
    mesh: Mesh,
    texture: Option<Texture>,
    background: Color,
    options: DrawOptions<'static>,
}

impl Ours {
    pub fn new(scene: &Scene) -> Result<Self> {
        let mut mesh = Mesh::new(scene.array("positions")?.unwrap_or_default());
        if let Some(colors) = scene.array("colors")? {
            mesh = mesh.with_colors(colors)?;
        }
        if let Some(normals) = scene.array("normals")? {
            mesh = mesh.with_normals(normals)?;
        }
        if let Some(uvs) = scene.array("uvs")? {
            mesh = mesh.with_uvs(uvs)?;
        }
        if let Some(indices) = scene.array("indices")? {
            mesh = mesh.with_indices(indices)?;
        }
        let image = scene.image_size.zip(scene.array("image")?);
        let texture = image.map(|([width, height], rgba)| Texture::new(width, height, &rgba));
        Ok(Self {
            device: Device::new(scene.width, scene.height)?,
            mesh,
            texture: texture.transpose()?,
            background: Vec3::from(scene.background).into(),
            options: options(&scene.options),
        })
    }
}

fn options(options: &crate::scene::Options) -> DrawOptions<'static> {
    fn named<T: Named + Default>(name: &str) -> T {
        T::from_name(name).unwrap_or_default()
    }
    DrawOptions {
        topology: named(&options.topology),
        fill: named(&options.fill),
        shading: named(&options.shading),
        cull: named(&options.cull),
        blend: named(&options.blend),
        filter: named(&options.filter),
        depth_test: options.depth_test,
        alpha: options.alpha.unwrap_or(1.0),
        light: options.light.map(|light| Light {
            direction: light.direction.into(),
            ambient: light.ambient,
            specular: light.specular,
            shininess: light.shininess,
            ..Light::default()
        }),
        ..DrawOptions::default()
    }
}

impl Renderer for Ours {
    fn frame(&mut self, draws: &[Draw]) -> Result<()> {
        self.device.clear(self.background);
        for &Draw { ref matrix, first, count, .. } in draws {
            let (matrix, texture) = (Mat4::from_cols_array(matrix), self.texture.as_ref());
            self.device
                .draw(&self.mesh, &DrawOptions { matrix, first, count, texture, ..self.options })?;
        }
        Ok(())
    }

    fn pixels(&mut self) -> &[u8] {
        bytemuck::cast_slice(self.device.frame().pixels())
    }
}
