//! The models and images that the labs bring with them, all made by code.

mod builder;
pub mod cube;
pub mod images;
mod round;
mod ship;

use crate::labs::kit::{Model, Part};
use crate::pipeline::Topology;
use std::rc::Rc;

/// A model, with all that it is built from.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Cube,
    Ship,
    /// With a level of detail.
    Sphere(u32),
    Knot(u32),
    /// The reader's.
    Own,
}

impl Shape {
    /// Whether it is to be centred and framed, unlike a scene that was laid out for the camera.
    pub fn is_model(self) -> bool {
        matches!(self, Self::Ship | Self::Sphere(_) | Self::Knot(_) | Self::Own)
    }

    pub fn build(self) -> Model {
        let (name, mesh, texture) = match self {
            Self::Cube => ("cube", cube::mesh(), None),
            // The ship stands in until the reader opens a model.
            Self::Ship | Self::Own => ("ship", ship::mesh(), images::plating().ok()),
            Self::Sphere(detail) => ("sphere", round::sphere(detail), images::plating().ok()),
            Self::Knot(detail) => ("knot", round::knot(detail), None),
        };
        debug_assert!(mesh.is_ok());
        let (mesh, texture) = (mesh.unwrap_or_default(), texture.map(Rc::new));
        let part = Part { mesh, topology: Topology::TriangleList, texture };
        Model { name: name.into(), parts: vec![part] }
    }
}
