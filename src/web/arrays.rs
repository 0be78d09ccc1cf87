//! JavaScript's flat arrays as a mesh. Compiled into both the engine and the device.

use bytemuck::{Pod, cast_vec};
use rasterlab::pipeline::{Error, Mesh};

/// The length of each array is a multiple of its number of components.
pub fn mesh(
    positions: Vec<f32>,
    colors: Option<Vec<f32>>,
    normals: Option<Vec<f32>>,
    uvs: Option<Vec<f32>>,
    indices: Option<Vec<u32>>,
) -> Result<Mesh, Error> {
    let mesh = Mesh::new(cast_vec(positions));
    let mesh = add(mesh, colors, Mesh::with_colors)?;
    let mesh = add(mesh, normals, Mesh::with_normals)?;
    let mesh = add(mesh, uvs, Mesh::with_uvs)?;
    add(mesh, indices, Mesh::with_indices)
}

fn add<From: Pod, To: Pod>(
    mesh: Mesh,
    array: Option<Vec<From>>,
    with: fn(Mesh, Vec<To>) -> Result<Mesh, Error>,
) -> Result<Mesh, Error> {
    match array {
        Some(array) => with(mesh, cast_vec(array)),
        None => Ok(mesh),
    }
}
