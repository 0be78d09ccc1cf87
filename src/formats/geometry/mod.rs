//! What every reader needs between a file's numbers and a mesh that can be drawn.

mod distinct;
mod instances;
mod normals;
mod polygon;
mod regroup;

pub use distinct::{Distinct, position_key};
pub use instances::instantiate;
pub use normals::{Smoothing, add_normals_to_welded};
pub use polygon::{Triangulator, to_triangle_list};
pub use regroup::{append, select_vertices, split, with_corner_values};

use super::error::{Error, Result};

use crate::pipeline::{self, Mesh};
use glam::{Vec2, Vec3};

/// A mesh while it is being read: unchecked, and free to grow. What it lacks is empty.
#[derive(Clone, Default)]
pub struct Draft {
    pub positions: Vec<Vec3>,
    pub colors: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    /// A triangle list. Without one, the vertices are points.
    pub indices: Vec<u32>,
}

impl TryFrom<Draft> for Mesh {
    type Error = pipeline::Error;

    fn try_from(draft: Draft) -> std::result::Result<Self, Self::Error> {
        let mut mesh = Mesh::new(draft.positions);
        if !draft.colors.is_empty() {
            mesh = mesh.with_colors(draft.colors)?;
        }
        if !draft.normals.is_empty() {
            mesh = mesh.with_normals(draft.normals)?;
        }
        if !draft.uvs.is_empty() {
            mesh = mesh.with_uvs(draft.uvs)?;
        }
        if !draft.indices.is_empty() {
            mesh = mesh.with_indices(draft.indices)?;
        }
        Ok(mesh)
    }
}

/// A quarter turn about X. Swapping Y and Z instead would mirror the model.
pub fn z_up_to_y_up(Vec3 { x, y, z }: Vec3) -> Vec3 {
    Vec3::new(x, z, 0.0 - y)
}

/// `None` for a vector too short, or too long, to have a direction that can be trusted.
#[inline]
fn direction(vector: impl Into<Vec3>) -> Option<Vec3> {
    let vector = vector.into();
    vector.length_squared().is_normal().then(|| vector.normalize())
}

pub fn bounds<'a>(points: impl IntoIterator<Item = &'a Vec3>) -> (Vec3, Vec3) {
    let include = |(low, high): (Vec3, Vec3), point: &Vec3| (low.min(*point), high.max(*point));
    points.into_iter().fold((Vec3::INFINITY, Vec3::NEG_INFINITY), include)
}

/// Checks a mesh as it was read, and gives its triangles unit normals.
pub fn finish(mesh: &mut Draft, smoothing: Smoothing) -> Result<()> {
    if mesh.indices.is_empty() && check_finite(&mesh.positions).is_err() {
        // Depth cameras mark the points that they missed as not a number.
        let is_measured = |&vertex: &u32| mesh.positions[vertex as usize].is_finite();
        let measured: Vec<u32> = (0..mesh.positions.len() as u32).filter(is_measured).collect();
        *mesh = select_vertices(mesh, &measured);
    }
    check_finite(&mesh.positions)?;
    check_indices(&mesh.indices, mesh.positions.len())?;
    normals::complete(mesh, smoothing);
    Ok(())
}

pub fn check_indices(indices: &[u32], vertex_count: usize) -> Result<()> {
    match indices.iter().copied().max() {
        Some(vertex) if vertex as usize >= vertex_count => Err(Error::new(format!(
            "a face uses vertex {vertex}, but there are only {vertex_count}"
        ))),
        _ => Ok(()),
    }
}

pub fn check_finite(positions: &[Vec3]) -> Result<()> {
    // Folding, unlike stopping at the first, compiles to SIMD.
    let coordinates: &[f32] = bytemuck::cast_slice(positions);
    match coordinates.iter().fold(true, |all, coordinate| all & coordinate.is_finite()) {
        true => Ok(()),
        false => Err(Error::new("a vertex's position is infinite or not a number")),
    }
}
