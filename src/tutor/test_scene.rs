//! The two scenes that readers draw with renderers of their own.

use super::Mistake::{self, *};
use super::Scene;
use super::exercises::space::cottage;
use super::scene::{Camera, Vertex};
use super::shapes::{INKS, PRIMARIES, block, compass, floor, shaded, triangle};
use crate::labs::kit::Ink;
use crate::named_enum;
use crate::pipeline::{Device, Error, History};
use crate::raster::Color;
use glam::{IVec2, Mat4, Vec2, Vec3, uvec2, vec2, vec3};
use std::fmt::Write;

named_enum! {
    pub enum TestScene {
        /// Coloured triangles, given in pixels.
        Flat = "flat",
        /// A lit and textured model, on ground that passes behind the camera.
        Solid = "solid",
    }
}

impl TestScene {
    pub fn scene(self) -> Scene {
        Scene { background: Color::BLACK, ..if self == Self::Flat { flat() } else { solid() } }
    }

    /// How the real pipeline draws one pixel of it.
    pub fn history(self, pixel: IVec2) -> Result<Option<History>, Error> {
        let scene = self.scene();
        let mut device = Device::new(scene.size.x, scene.size.y)?;
        device.watch(Some(pixel));
        scene.draw(&mut device)?;
        Ok(device.history().cloned())
    }

    /// Those that could show in it, besides the two that spoil a finished picture.
    #[rustfmt::skip]
    pub fn mistakes(self) -> &'static [Mistake] {
        match self {
            Self::Flat => &[
                NoFillRule, ExcludedEdges, CornerSamples, WholePixelVertices, EdgeOverflow,
                OneWinding, MisplacedWeights,
            ],
            Self::Solid => &[
                CornerSamples, WholePixelVertices, MisplacedWeights, CullingByLight, NoDepthTest,
                ReversedDepth, DepthClearedNear, MatrixOrder, NoDivide, NoNearClipping,
                ScreenNormals, InwardNormals, LongNormals, AffineTextures, UnclippedAttributes,
                FlippedV,
            ],
        }
    }

    /// The scene as words and numbers with white space between them, which any language can read.
    pub fn file(self) -> String {
        let scene = self.scene();
        let mut file = format!("size {} {}\n", scene.size.x, scene.size.y);
        let mut line = |name: &str, numbers: &[f32]| {
            // Adding zero turns −0 into 0.
            let numbers = numbers.iter().map(|number| (number + 0.0).to_string());
            let words: Vec<_> = [name.to_owned()].into_iter().chain(numbers).collect();
            let _ = writeln!(file, "{}", words.join(" ").trim());
        };
        let levels = |color: Color| [color.r, color.g, color.b].map(f32::from);
        if let (Some(texture), Some(light)) = (&scene.texture, scene.light) {
            for (name, matrix) in [
                ("rotation", Mat4::from_quat(scene.turn)),
                ("translation", Mat4::from_translation(scene.place)),
                ("view", scene.view()),
                ("projection", scene.projection(scene.near)),
            ] {
                line(name, &[]);
                (0..4).for_each(|row| line("", &matrix.row(row).to_array()));
            }
            line("light", &light.to_array());
            line("texture", &texture.size().as_vec2().to_array());
            for row in scene.texels() {
                line("", &row.into_iter().flat_map(levels).collect::<Vec<_>>());
            }
        }
        line("triangles", &[(scene.vertices.len() / 3) as f32]);
        for Vertex { position: Vec3 { x, y, z }, color, uv } in scene.vertices {
            let [r, g, b] = levels(color.into());
            line("", &if self == Self::Flat { [x, y, r, g, b] } else { [x, y, z, uv.x, uv.y] });
        }
        file
    }
}

/// Every corner is a multiple of a quarter, so that floats and fixed point find the same ties.
fn flat() -> Scene {
    let backdrop = [vec2(-300.0, 38.25), vec2(400.0, 44.75), vec2(30.0, 380.0)];
    let vertices = [
        triangle(backdrop, Color::hex(0x44506b)),
        compass(vec2(16.5, 17.5), 14.0, 10.0, &INKS.map(Ink::color)),
        shaded([vec2(47.25, 2.75), vec2(61.75, 29.25), vec2(33.25, 24.25)], PRIMARIES),
        triangle([vec2(22.25, 33.75), vec2(38.75, 46.25), vec2(58.25, 33.25)], Ink::Yellow.color()),
    ];
    Scene::flat(uvec2(64, 48), vertices.concat())
}

fn solid() -> Scene {
    let mut scene = cottage(uvec2(128, 96), -31.0);
    let mut ground = floor(6.0, -1.12);
    ground
        .iter_mut()
        .for_each(|vertex| vertex.uv = Vec2::splat(0.01) + vertex.uv * vec2(0.48, 0.36));
    let mut post = block(vec3(-1.9, -1.1, 1.3), vec3(-1.6, 0.1, 1.6), Color::WHITE);
    post.iter_mut().for_each(|vertex| vertex.uv = vec2(0.75, 0.75));
    scene.vertices.extend(ground.into_iter().chain(post));
    let camera = Camera::Perspective { eye: vec3(0.3, 0.9, 5.0), target: Vec3::ZERO };
    Scene { place: vec3(0.6, 0.0, 0.0), camera, ..scene }
}
