//! A sphere and a knot, with as many triangles as are asked for.

use super::builder::{Builder, Ring};
use crate::labs::kit::Ink;
use crate::pipeline::{Error, Mesh};
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::{PI, TAU};

/// Of radius 1, in `detail` bands from pole to pole and twice as many slices.
pub fn sphere(detail: u32) -> Result<Mesh, Error> {
    let mut rings = Vec::new();
    for band in 0..=detail {
        let v = band as f32 / detail as f32;
        let (sin, cos) = (PI * v).sin_cos();
        // The sine of π is not quite 0 in floating point, and the pole must be one point.
        let radius = if band == detail { 0.0 } else { sin };
        let (across, along) = (Vec3::NEG_Z * radius, Vec3::X * radius);
        let color = Ink::Orange.color().into();
        rings.push(Ring { centre: Vec3::Y * cos, across, along, color, v });
    }
    skin(&rings, 2 * detail)
}

/// A tube of 100 × `detail`² triangles that winds twice around a torus and three times through it.
pub fn knot(detail: u32) -> Result<Mesh, Error> {
    const THICKNESS: f32 = 0.48;
    let count = 25 * detail;
    let mut rings = Vec::new();
    for ring in 0..=count {
        let angle = TAU * (ring % count) as f32 / count as f32;
        let (round, through) = (Vec2::from_angle(2.0 * angle), Vec2::from_angle(3.0 * angle));
        let outward = vec3(round.x * through.x, round.y * through.x, through.y);
        let centre = 2.0 * round.extend(0.0) + outward;
        let forward = (2.0 * (2.0 + through.x) * round.perp() - 3.0 * through.y * round)
            .extend(3.0 * through.x);
        let across = outward * THICKNESS;
        let color = Vec3::from(Ink::Blue.color().mix(Ink::Pink.color(), 0.5 + 0.5 * through.x));
        let v = ring as f32 / count as f32;
        rings.push(Ring { centre, across, along: forward.normalize().cross(across), color, v });
    }
    skin(&rings, 2 * detail)
}

#[inline(never)]
fn skin(rings: &[Ring], sides: u32) -> Result<Mesh, Error> {
    let mut builder = Builder::default();
    builder.tube(rings, sides);
    builder.finish()
}
