//! The models and images that the labs bring with them, all made by code.

mod builder;
pub mod cube;
pub mod flat;
pub mod images;
mod round;
mod ship;

pub use builder::Builder;

use crate::labs::kit::{Ink, Model, Part};
use crate::pipeline::Topology;
use glam::{Vec2, Vec3};

/// A model, with all that it is built from.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Cube,
    Triangle([Vec3; 3], [Ink; 3]),
    Apart,
    Crossing,
    Cycle,
    /// With the gap between it and the wall.
    Poster(f32),
    Square {
        cuts: u32,
        uvs: [Vec2; 4],
    },
    Floor,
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
        let (name, mesh) = match self {
            Self::Cube => ("cube", cube::mesh()),
            Self::Triangle(corners, inks) => ("triangle", flat::triangles(&[(corners, inks)])),
            Self::Apart => ("apart", flat::apart()),
            Self::Crossing => ("crossing", flat::crossing()),
            Self::Cycle => ("cycle", flat::cycle()),
            Self::Poster(gap) => ("poster", flat::poster(gap)),
            Self::Square { cuts, uvs } => ("square", flat::square(cuts, uvs)),
            Self::Floor => ("floor", flat::floor()),
            // The ship stands in until the reader opens a model.
            Self::Ship | Self::Own => ("ship", ship::mesh()),
            Self::Sphere(detail) => ("sphere", round::sphere(detail)),
            Self::Knot(detail) => ("knot", round::knot(detail)),
        };
        let texture = if matches!(self, Self::Ship | Self::Own) { images::plating() } else { None };
        let part = Part { mesh, topology: Topology::TriangleList, texture };
        Model { name: name.into(), parts: vec![part] }
    }
}
