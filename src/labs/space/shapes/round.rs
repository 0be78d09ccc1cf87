//! A sphere and a knot, with as many triangles as are asked for.

use super::builder::{Builder, Ring};
use crate::labs::angle::direction;
use crate::labs::kit::Ink;
use crate::pipeline::Mesh;
use glam::{Vec2, Vec3, Vec3A, vec3a};
use std::f32::consts::{PI, TAU};

/// Of radius 1, in `detail` bands from pole to pole and twice as many slices.
pub fn sphere(detail: u32) -> Mesh {
    let mut rings = Vec::new();
    for band in 0..detail + 1 {
        let v = band as f32 / detail as f32;
        let Vec2 { x: cos, y: sin } = direction(PI * v);
        // The sine of π is not quite 0 in floating point, and the pole must be one point.
        let radius = if band == detail { 0.0 } else { sin };
        let (across, along) = (Vec3A::NEG_Z * radius, Vec3A::X * radius);
        let color = Ink::Orange.color().into();
        rings.push(Ring { centre: Vec3A::Y * cos, across, along, color, v });
    }
    let mut builder = Builder::default();
    builder.tube(&rings, 2 * detail as usize);
    builder.drop_slivers();
    builder.finish()
}

/// A tube of 100 × `detail`² triangles that winds twice around a torus and three times through it.
pub fn knot(detail: u32) -> Mesh {
    const THICKNESS: f32 = 0.48;
    let count = 25 * detail;
    let mut rings = Vec::new();
    for ring in 0..count + 1 {
        let angle = TAU * (ring % count) as f32 / count as f32;
        let (round, through) = (direction(2.0 * angle), direction(3.0 * angle));
        let outward = vec3a(round.x * through.x, round.y * through.x, through.y);
        let centre = 2.0 * vec3a(round.x, round.y, 0.0) + outward;
        let level = 2.0 * (2.0 + through.x) * round.perp() - 3.0 * through.y * round;
        let forward = vec3a(level.x, level.y, 3.0 * through.x);
        let across = outward * THICKNESS;
        let color = Vec3::from(Ink::Blue.color().mix(Ink::Pink.color(), 0.5 + 0.5 * through.x));
        let v = ring as f32 / count as f32;
        rings.push(Ring { centre, across, along: forward.normalize().cross(across), color, v });
    }
    let mut builder = Builder::default();
    builder.tube(&rings, 2 * detail as usize);
    builder.finish()
}
