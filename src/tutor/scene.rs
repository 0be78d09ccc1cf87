//! Everything that a picture of triangles depends on.

use crate::labs::kit::BACKGROUND;
use crate::pipeline::{Blend, Cull, Device, DrawOptions, Error, Filter, Light, Mesh, Topology};
use crate::raster::{Color, Texture};
use glam::camera::rh::proj::opengl::{orthographic, perspective};
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Quat, UVec2, Vec2, Vec3, uvec2, vec3};

const FIELD_OF_VIEW: f32 = std::f32::consts::FRAC_PI_4;
const FAR: f32 = 100.0;

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Vec3,
    pub color: Vec3,
    pub uv: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub enum Camera {
    /// Positions are pixels already.
    Flat,
    Perspective {
        eye: Vec3,
        target: Vec3,
    },
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub size: UVec2,
    pub background: Color,
    pub vertices: Vec<Vertex>,
    pub topology: Topology,
    /// Whether the vertices come from a program in which z points up.
    pub z_up: bool,
    /// The model is turned, and then moved to its place.
    pub turn: Quat,
    pub place: Vec3,
    pub camera: Camera,
    pub near: f32,
    /// How far out triangles are cut, with 1 as the edge of the picture.
    pub reach: f64,
    pub cull_back: bool,
    pub depth_test: bool,
    /// Whether colours add up instead of covering each other.
    pub additive: bool,
    /// Toward the light, in world space.
    pub light: Option<Vec3>,
    pub texture: Option<Texture>,
}

impl Scene {
    /// Triangles given in pixels, painted in order.
    pub fn flat(size: UVec2, vertices: Vec<Vertex>) -> Self {
        Self {
            size,
            background: BACKGROUND,
            vertices,
            topology: Topology::TriangleList,
            z_up: false,
            turn: Quat::IDENTITY,
            place: Vec3::ZERO,
            camera: Camera::Flat,
            near: 1.0,
            reach: 200.0,
            cull_back: false,
            depth_test: false,
            additive: false,
            light: None,
            texture: None,
        }
    }

    /// A model at the origin, seen from `eye`.
    pub fn solid(size: UVec2, vertices: Vec<Vertex>, eye: Vec3) -> Self {
        let camera = Camera::Perspective { eye, target: Vec3::ZERO };
        Self { camera, depth_test: true, ..Self::flat(size, vertices) }
    }

    pub fn lit(self) -> Self {
        Self { light: Some(vec3(-0.36, 0.48, 0.8)), ..self }
    }

    pub fn turned(self, degrees: f32) -> Self {
        Self { turn: Quat::from_rotation_y(degrees.to_radians()), ..self }
    }

    pub fn view(&self) -> Mat4 {
        match self.camera {
            Camera::Flat => Mat4::IDENTITY,
            Camera::Perspective { eye, target } => look_at_mat4(eye, target, Vec3::Y),
        }
    }

    pub fn projection(&self, near: f32) -> Mat4 {
        let Vec2 { x: width, y: height } = self.size.as_vec2();
        match self.camera {
            Camera::Flat => orthographic(0.0, width, height, 0.0, -1.0, 1.0),
            Camera::Perspective { .. } => perspective(FIELD_OF_VIEW, width / height, near, FAR),
        }
    }

    /// From model space to clip space.
    pub fn matrix(&self) -> Mat4 {
        let world = Mat4::from_rotation_translation(self.turn, self.place);
        self.projection(self.near) * self.view() * world
    }

    /// The same position with y up.
    pub fn upright(&self, position: Vec3) -> Vec3 {
        if self.z_up { vec3(position.x, position.z, -position.y) } else { position }
    }

    /// The texture row by row, from the top. Without one there are no rows.
    pub fn texels(&self) -> Vec<Vec<Color>> {
        let Some(texture) = &self.texture else { return Vec::new() };
        let texel = |x, y| texture.levels()[0].texel(uvec2(x, y).as_ivec2());
        let row = |y| (0..texture.size().x).map(|x| texel(x, y)).collect();
        (0..texture.size().y).map(row).collect()
    }

    /// Draws with the real pipeline.
    pub fn draw(&self, device: &mut Device) -> Result<(), Error> {
        let vertices = self.vertices.iter();
        let mesh = Mesh::new(vertices.clone().map(|v| self.upright(v.position)).collect())
            .with_colors(vertices.clone().map(|v| v.color).collect())?
            .with_uvs(vertices.map(|v| v.uv).collect())?;
        let light = |toward| Light { direction: self.turn.inverse() * toward, ..Light::default() };
        let options = DrawOptions {
            topology: self.topology,
            matrix: self.matrix(),
            cull: if self.cull_back { Cull::Back } else { Cull::None },
            depth_test: self.depth_test,
            blend: if self.additive { Blend::Add } else { Blend::None },
            light: self.light.map(light),
            texture: self.texture.as_ref(),
            filter: Filter::Nearest,
            ..DrawOptions::default()
        };
        device.clear(self.background);
        device.draw(&mesh, &options).map(drop)
    }
}
