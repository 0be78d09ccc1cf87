//! The cube.

use super::Builder;
use crate::pipeline::Mesh;
use glam::{Vec3, vec3};

pub const VERTICES: [Vec3; 8] = [
    vec3(-1.0, -1.0, -1.0),
    vec3(1.0, -1.0, -1.0),
    vec3(-1.0, 1.0, -1.0),
    vec3(1.0, 1.0, -1.0),
    vec3(-1.0, -1.0, 1.0),
    vec3(1.0, -1.0, 1.0),
    vec3(-1.0, 1.0, 1.0),
    vec3(1.0, 1.0, 1.0),
];

/// Two triangles to a side, each counter-clockwise when seen from outside.
#[rustfmt::skip]
const FACES: [[u8; 3]; 12] = [
    [4, 5, 7], [4, 7, 6], // front
    [5, 1, 3], [5, 3, 7], // right
    [6, 7, 3], [6, 3, 2], // top
    [1, 0, 2], [1, 2, 3], // back
    [0, 4, 6], [0, 6, 2], // left
    [0, 1, 5], [0, 5, 4], // bottom
];

#[inline(never)]
pub fn mesh() -> Mesh {
    let mut builder = Builder::with_vertices_of(&Mesh::new(VERTICES.to_vec()));
    for &[a, b, c] in &FACES {
        builder.triangle([a.into(), b.into(), c.into()]);
    }
    builder.finish()
}

/// The twelve edges, as a line list. They join the vertices whose numbers differ in one bit.
pub fn edges() -> Mesh {
    let mut ends = Vec::new();
    for from in 0..VERTICES.len() {
        for bit in &[1, 2, 4] {
            if from & bit == 0 {
                ends.push(VERTICES[from]);
                ends.push(VERTICES[from | bit]);
            }
        }
    }
    Mesh::new(ends)
}
