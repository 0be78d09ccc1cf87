//! Vertices, and the order in which to read them.

use crate::error::{Error, check_length};
use glam::{Vec2, Vec3};

/// Checked once, when it is built. Its vertices can then be edited in place at no further cost.
/// An attribute that the mesh lacks is an empty slice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    positions: Vec<Vec3>,
    colors: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    indices: Option<Vec<u32>>,
}

impl Mesh {
    pub fn new(positions: Vec<Vec3>) -> Self {
        Self { positions, ..Self::default() }
    }

    /// Red, green and blue from 0 to 1. Without them a mesh is white.
    pub fn with_colors(self, colors: Vec<Vec3>) -> Result<Self, Error> {
        check_length("colors, one for each vertex", colors.len(), self.positions.len())?;
        Ok(Self { colors, ..self })
    }

    /// Of any length. Without them, light falls on each triangle by its face normal.
    pub fn with_normals(self, normals: Vec<Vec3>) -> Result<Self, Error> {
        check_length("normals, one for each vertex", normals.len(), self.positions.len())?;
        Ok(Self { normals, ..self })
    }

    /// Places on the texture; v = 0 is its top row. Without them every vertex is at (0, 0).
    pub fn with_uvs(self, uvs: Vec<Vec2>) -> Result<Self, Error> {
        check_length("uvs, one for each vertex", uvs.len(), self.positions.len())?;
        Ok(Self { uvs, ..self })
    }

    /// The vertices to read, by number. Without them each is read once, in order.
    pub fn with_indices(self, indices: Vec<u32>) -> Result<Self, Error> {
        let vertices = self.positions.len();
        match indices.iter().position(|&index| index as usize >= vertices) {
            Some(position) => Err(Error::Index { position, index: indices[position], vertices }),
            None => Ok(Self { indices: Some(indices), ..self }),
        }
    }

    /// How many vertices a draw of the whole mesh reads: one for each index, if it has them.
    #[inline]
    pub fn element_count(&self) -> usize {
        self.indices.as_ref().map_or(self.positions.len(), Vec::len)
    }

    /// The vertex numbers of each triangle, when the mesh is read as a triangle list.
    pub fn triangles(&self) -> impl Iterator<Item = [usize; 3]> {
        (0..self.element_count() / 3)
            .map(|i| [0, 1, 2].map(|corner| self.vertex_at(3 * i + corner)))
    }

    /// The number of the vertex that a draw reads in this place.
    #[inline]
    pub fn vertex_at(&self, place: usize) -> usize {
        self.indices().map_or(place, |indices| indices[place] as usize)
    }

    /// A mesh of just these vertices, in this order. Panics if it has no such vertex.
    #[inline]
    pub fn picked(&self, vertices: &[usize]) -> Self {
        fn pick<T: Copy>(all: &[T], vertices: &[usize]) -> Vec<T> {
            let wanted = if all.is_empty() { &[] } else { vertices };
            wanted.iter().map(|&vertex| all[vertex]).collect()
        }
        Self {
            positions: pick(&self.positions, vertices),
            colors: pick(&self.colors, vertices),
            normals: pick(&self.normals, vertices),
            uvs: pick(&self.uvs, vertices),
            indices: None,
        }
    }

    #[inline]
    pub fn positions(&self) -> &[Vec3] {
        &self.positions
    }

    #[inline]
    pub fn colors(&self) -> &[Vec3] {
        &self.colors
    }

    #[inline]
    pub fn normals(&self) -> &[Vec3] {
        &self.normals
    }

    #[inline]
    pub fn uvs(&self) -> &[Vec2] {
        &self.uvs
    }

    #[inline]
    pub fn indices(&self) -> Option<&[u32]> {
        self.indices.as_deref()
    }

    pub fn positions_mut(&mut self) -> &mut [Vec3] {
        &mut self.positions
    }

    pub fn colors_mut(&mut self) -> &mut [Vec3] {
        &mut self.colors
    }

    pub fn normals_mut(&mut self) -> &mut [Vec3] {
        &mut self.normals
    }

    pub fn uvs_mut(&mut self) -> &mut [Vec2] {
        &mut self.uvs
    }
}
