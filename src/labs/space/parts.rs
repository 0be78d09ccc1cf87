//! The triangles or points of one part of a model.

use crate::labs::kit::Part;
use crate::pipeline::{Mesh, Topology};
use glam::Vec3;

/// How many vertices each primitive of a part takes.
pub fn corners(part: &Part) -> usize {
    if part.topology == Topology::PointList { 1 } else { 3 }
}

pub fn primitives(part: &Part) -> usize {
    part.mesh.element_count() / corners(part)
}

/// The vertices of one of a part's primitives. A point has the same one three times.
#[inline(never)]
pub fn vertices(part: &Part, number: usize) -> [usize; 3] {
    let (first, apart) = if corners(part) == 3 { (3 * number, 1) } else { (number, 0) };
    let places = [first, first + apart, first + 2 * apart];
    let Some(indices) = part.mesh.indices() else { return places };
    [indices[places[0]] as usize, indices[places[1]] as usize, indices[places[2]] as usize]
}

#[inline(never)]
pub fn positions(mesh: &Mesh, [a, b, c]: [usize; 3]) -> [Vec3; 3] {
    [mesh.positions()[a], mesh.positions()[b], mesh.positions()[c]]
}

#[inline(never)]
pub fn centroid([a, b, c]: [Vec3; 3]) -> Vec3 {
    (a + b + c) / 3.0
}
