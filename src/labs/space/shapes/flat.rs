//! Scenes of a few flat triangles.

use super::builder::Builder;
use crate::labs::kit::Ink;
use crate::pipeline::normals::face_normal;
use crate::pipeline::{Error, Mesh};
use glam::{Mat3, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

/// Half the side of the square sheet.
pub const SQUARE: f32 = 0.75;
/// The whole image, clockwise from its top left corner.
pub const WHOLE_IMAGE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// Triangles that share nothing, with a colour for each corner.
#[inline(never)]
pub fn triangles(triangles: &[([Vec3; 3], [Ink; 3])]) -> Result<Mesh, Error> {
    let mut builder = Builder::default();
    for &(corners, inks) in triangles {
        let normal = face_normal(corners);
        let mut vertex =
            |i: usize| builder.vertex(corners[i], normal, inks[i].color().into(), Vec2::ZERO);
        let vertices = [vertex(0), vertex(1), vertex(2)];
        builder.triangle(vertices);
    }
    builder.finish()
}

/// Two triangles, one behind the other.
pub fn apart() -> Result<Mesh, Error> {
    triangles(&[
        ([vec3(-0.85, -0.55, 0.3), vec3(0.45, -0.65, 0.3), vec3(-0.3, 0.7, 0.3)], [Ink::Orange; 3]),
        ([vec3(-0.4, -0.4, -0.3), vec3(1.0, -0.5, -0.3), vec3(0.35, 0.9, -0.3)], [Ink::Blue; 3]),
    ])
}

/// One triangle that goes through another.
pub fn crossing() -> Result<Mesh, Error> {
    triangles(&[
        ([vec3(-1.0, 0.45, 0.4), vec3(-1.0, -0.45, 0.4), vec3(1.4, 0.2, -0.4)], [Ink::Orange; 3]),
        ([vec3(-0.7, -0.85, 0.0), vec3(0.85, -0.75, 0.0), vec3(0.1, 1.0, 0.0)], [Ink::Blue; 3]),
    ])
}

/// Three triangles that do not touch. The tip of each lies over the base of the next.
pub fn cycle() -> Result<Mesh, Error> {
    let blade = |place: f32, ink| {
        let turn = Mat3::from_rotation_z(place * TAU / 3.0);
        let corners = [vec3(-0.8, -0.02, -0.3), vec3(-0.8, -0.72, -0.3), vec3(0.92, -0.25, 0.3)];
        (corners.map(|corner| turn * corner), [ink; 3])
    };
    triangles(&[blade(0.0, Ink::Orange), blade(1.0, Ink::Blue), blade(2.0, Ink::Green)])
}

/// A square wall, and a triangle `gap` in front of it.
pub fn poster(gap: f32) -> Result<Mesh, Error> {
    let [a, b, c, d] = WHOLE_IMAGE.map(on_square);
    let poster = [vec3(-0.62, -0.55, gap), vec3(0.62, -0.55, gap), vec3(0.0, 0.62, gap)];
    let wall = [Ink::Blue; 3];
    triangles(&[([a, c, b], wall), ([a, d, c], wall), (poster, [Ink::Orange; 3])])
}

/// The point of the upright square at a place from (0, 0), top left, to (1, 1).
pub fn on_square(place: Vec2) -> Vec3 {
    vec3(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0) * SQUARE
}

/// An upright square of `cuts` × `cuts` smaller ones. `uvs` go clockwise from its top left corner.
pub fn square(cuts: u32, uvs: [Vec2; 4]) -> Result<Mesh, Error> {
    sheet(cuts, uvs, on_square, Vec3::Z)
}

/// A level floor 32 units wide, on which the image repeats every two.
pub fn floor() -> Result<Mesh, Error> {
    let on_floor = |place: Vec2| vec3(32.0 * place.x - 16.0, -0.5, 32.0 * place.y - 16.0);
    sheet(1, WHOLE_IMAGE.map(|uv| uv * 16.0), on_floor, Vec3::Y)
}

#[inline(never)]
fn sheet(
    cuts: u32,
    uvs: [Vec2; 4],
    position: fn(Vec2) -> Vec3,
    normal: Vec3,
) -> Result<Mesh, Error> {
    let mut builder = Builder::default();
    for row in (0..=cuts).rev() {
        for column in 0..=cuts {
            let place = vec2(column as f32, row as f32) / cuts as f32;
            let uv = uvs[0].lerp(uvs[1], place.x).lerp(uvs[3].lerp(uvs[2], place.x), place.y);
            builder.vertex(position(place), normal, Vec3::ONE, uv);
        }
    }
    builder.stitch(cuts + 1, cuts + 1);
    builder.finish()
}
