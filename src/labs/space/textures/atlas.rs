//! The image laid out flat beside the scene, with the triangles that are cut from it.

use crate::labs::kit::{Ink, Part};
use crate::labs::space::matrices::placed;
use crate::labs::space::orbit::ASPECT;
use crate::labs::space::parts::{primitives, vertices};
use crate::labs::space::shapes::flat::{self, SQUARE, WHOLE_IMAGE};
use crate::labs::space::spikes::draw_lines;
use crate::pipeline::{Device, DrawOptions, Error, Filter, Mesh};
use crate::raster::Texture;
use glam::{Vec2, vec2};

/// More triangles than this would hide the image.
const MOST_TRIANGLES: usize = 3000;

/// Where the image lies, in shares of the picture's width and height.
#[derive(Clone, Copy)]
pub struct Atlas {
    corner: Vec2,
    extent: Vec2,
}

/// An image's sides, as shares of the longer.
#[inline(never)]
pub fn proportions(texture: &Texture) -> Vec2 {
    texture.size().as_vec2() / texture.size().max_element() as f32
}

/// The edges of a part's triangles, as lines between places on the image.
pub fn net(part: &Part) -> Mesh {
    let (uvs, mut ends) = (part.mesh.uvs(), Vec::new());
    for number in 0..if uvs.is_empty() { 0 } else { primitives(part).min(MOST_TRIANGLES) } {
        let [a, b, c] = vertices(part, number);
        let edges = [uvs[a], uvs[b], uvs[b], uvs[c], uvs[c], uvs[a]];
        // A triangle on a repeat of the image would be drawn across the scene.
        if edges.iter().all(|uv| (uv - 0.5).abs().cmple(Vec2::splat(0.51)).all()) {
            for uv in &edges {
                ends.push(uv.extend(0.0));
            }
        }
    }
    Mesh::new(ends)
}

impl Atlas {
    #[inline(never)]
    pub fn new(texture: &Texture) -> Self {
        let extent = 0.38 * vec2(1.0, ASPECT) * proportions(texture);
        Self { corner: vec2(0.235, 0.5) - extent / 2.0, extent }
    }

    /// Where a place on the image is in a picture of `size` pixels.
    pub fn place(self, uv: Vec2, size: Vec2) -> Vec2 {
        (self.corner + uv * self.extent) * size
    }

    /// The place on the image that is nearest to a place in the picture.
    pub fn uv(self, place: Vec2, size: Vec2) -> Vec2 {
        ((place / size - self.corner) / self.extent).clamp(Vec2::ZERO, Vec2::ONE)
    }

    pub fn draw(self, device: &mut Device, texture: &Texture, net: &Mesh) -> Result<(), Error> {
        // Just behind the near plane, and so in front of the scene.
        let to_ndc = |share: Vec2| (vec2(2.0, -2.0) * share + vec2(-1.0, 1.0)).extend(-0.999);
        let is_magnified = texture.size().max_element() * 2 < device.frame().size().x;
        let image = DrawOptions {
            matrix: placed(
                (self.extent / SQUARE).extend(1.0),
                to_ndc(self.corner + self.extent / 2.0),
            ),
            texture: Some(texture),
            filter: if is_magnified { Filter::Nearest } else { Filter::Trilinear },
            ..Default::default()
        };
        device.draw(&flat::square(1, WHOLE_IMAGE), &image)?;
        let from_uv = placed((vec2(2.0, -2.0) * self.extent).extend(1.0), to_ndc(self.corner));
        draw_lines(device, net, &from_uv, Ink::Grey)
    }
}
