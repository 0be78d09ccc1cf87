//! What every reader needs between a file's numbers and a mesh that can be drawn.

mod checks;
mod distinct;
mod instances;
mod normals;
mod polygon;
mod regroup;
mod vectors;

pub use checks::{are_finite, check_finite, check_indices};
pub use distinct::{Distinct, Key, position_key};
pub use instances::instantiate;
pub use normals::{Smoothing, add_normals_to_welded};
pub use polygon::{Triangulator, to_triangle_list};
pub use regroup::{append, select_vertices, split, with_corner_uvs, with_face_colors};
pub use vectors::{bounds, z_up_to_y_up};

use super::error::Result;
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
