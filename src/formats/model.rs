//! What reading a model gives.

use crate::pipeline::{Mesh, Topology};
use glam::Vec3;

#[derive(Clone, Debug, Default)]
pub struct Model {
    /// At least one. Either all are triangles, or all are points.
    pub parts: Vec<Part>,
    /// The textures, each once however many parts use it.
    pub images: Vec<Image>,
    /// What is missing or was left out. Each names its file.
    pub warnings: Vec<String>,
}

/// A piece of a model with one material, in the file's units, with transforms applied and Y up.
#[derive(Clone, Debug, Default)]
pub struct Part {
    pub name: String,
    /// The material's colour is folded into its colours, and v = 0 is the texture's first row.
    /// Triangles always have indices and unit normals.
    pub mesh: Mesh,
    /// A triangle list or, for a file without faces, a point list.
    pub topology: Topology,
    /// An index into [`Model::images`].
    pub texture: Option<usize>,
}

/// A texture as its file has it: PNG, JPEG or the like. Decoding is left to the caller.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    pub name: String,
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

impl Part {
    /// The vertex numbers of each triangle; none for points.
    pub fn triangles(&self) -> impl Iterator<Item = [usize; 3]> {
        self.mesh.triangles().take_while(|_| self.topology == Topology::TriangleList)
    }
}

impl Model {
    /// The lowest and the highest corner of the bounding box.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let boxes = self.parts.iter().map(|part| super::geometry::bounds(part.mesh.positions()));
        boxes.fold((Vec3::INFINITY, Vec3::NEG_INFINITY), |a, b| (a.0.min(b.0), a.1.max(b.1)))
    }
}
