//! Scenes of a few flat triangles.

use super::builder::Builder;
use crate::labs::kit::Ink;
use crate::pipeline::Mesh;
use crate::pipeline::normals::face_normal;
use glam::{Vec2, Vec3, vec2, vec3};

const THIRD_OF_A_TURN: Vec2 = vec2(-0.5, 0.866_025_4);
/// Half the side of the square sheet.
pub const SQUARE: f32 = 0.75;
/// The whole image, clockwise from its top left corner.
pub const WHOLE_IMAGE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// Triangles that share nothing, with a colour for each corner.
#[inline(never)]
pub fn triangles(triangles: &[([Vec3; 3], [Ink; 3])]) -> Mesh {
    let mut builder = Builder::default();
    for (corners, inks) in triangles {
        let normal = face_normal(*corners);
        let mut vertices = [0; 3];
        for i in 0..3 {
            vertices[i] = builder.vertex(corners[i], normal, inks[i].color().into(), Vec2::ZERO);
        }
        builder.triangle(vertices);
    }
    builder.finish()
}

/// Two triangles, one behind the other.
pub fn apart() -> Mesh {
    triangles(&[
        ([vec3(-0.85, -0.55, 0.3), vec3(0.45, -0.65, 0.3), vec3(-0.3, 0.7, 0.3)], [Ink::Orange; 3]),
        ([vec3(-0.4, -0.4, -0.3), vec3(1.0, -0.5, -0.3), vec3(0.35, 0.9, -0.3)], [Ink::Blue; 3]),
    ])
}

/// One triangle that goes through another.
pub fn crossing() -> Mesh {
    triangles(&[
        ([vec3(-1.0, 0.45, 0.4), vec3(-1.0, -0.45, 0.4), vec3(1.4, 0.2, -0.4)], [Ink::Orange; 3]),
        ([vec3(-0.7, -0.85, 0.0), vec3(0.85, -0.75, 0.0), vec3(0.1, 1.0, 0.0)], [Ink::Blue; 3]),
    ])
}

/// Three triangles that do not touch. The tip of each lies over the base of the next.
pub fn cycle() -> Mesh {
    let mut corners = [vec3(-0.8, -0.02, -0.3), vec3(-0.8, -0.72, -0.3), vec3(0.92, -0.25, 0.3)];
    let mut blades = [Ink::Orange, Ink::Blue, Ink::Green].map(|ink| (corners, [ink; 3]));
    for (blade, _) in &mut blades[1..] {
        for corner in &mut corners {
            *corner = THIRD_OF_A_TURN.rotate(corner.truncate()).extend(corner.z);
        }
        *blade = corners;
    }
    triangles(&blades)
}

/// A square wall, and a triangle `gap` in front of it.
pub fn poster(gap: f32) -> Mesh {
    let [a, b] = [vec3(-SQUARE, SQUARE, 0.0), vec3(SQUARE, SQUARE, 0.0)];
    let [c, d] = [vec3(SQUARE, -SQUARE, 0.0), vec3(-SQUARE, -SQUARE, 0.0)];
    let poster = [vec3(-0.62, -0.55, gap), vec3(0.62, -0.55, gap), vec3(0.0, 0.62, gap)];
    let wall = [Ink::Blue; 3];
    triangles(&[([a, c, b], wall), ([a, d, c], wall), (poster, [Ink::Orange; 3])])
}

/// The point of the upright square at a place from (0, 0), top left, to (1, 1).
pub fn on_square(place: Vec2) -> Vec3 {
    vec3(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0) * SQUARE
}

/// An upright square of `cuts` × `cuts` smaller ones. `uvs` go clockwise from its top left corner.
pub fn square(cuts: u32, uvs: [Vec2; 4]) -> Mesh {
    sheet(cuts, uvs, on_square, Vec3::Z)
}

/// A level floor 32 units wide, on which the image repeats every two.
pub fn floor() -> Mesh {
    let on_floor = |place: Vec2| vec3(32.0 * place.x - 16.0, -0.5, 32.0 * place.y - 16.0);
    sheet(1, [Vec2::ZERO, vec2(16.0, 0.0), vec2(16.0, 16.0), vec2(0.0, 16.0)], on_floor, Vec3::Y)
}

#[inline(never)]
fn sheet(cuts: u32, uvs: [Vec2; 4], position: fn(Vec2) -> Vec3, normal: Vec3) -> Mesh {
    let mut builder = Builder::default();
    for row in (0..cuts + 1).rev() {
        for column in 0..cuts + 1 {
            let place = vec2(column as f32, row as f32) / cuts as f32;
            let uv = uvs[0].lerp(uvs[1], place.x).lerp(uvs[3].lerp(uvs[2], place.x), place.y);
            builder.vertex(position(place), normal, Vec3::ONE, uv);
        }
    }
    builder.stitch(cuts as usize + 1, cuts as usize + 1);
    builder.finish()
}
