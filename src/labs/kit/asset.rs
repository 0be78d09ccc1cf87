//! The reader's own images and models, decoded and ready to draw.

use crate::pipeline::{Mesh, Topology};
use crate::raster::{Color, Texture};
use glam::UVec2;
use serde::Serialize;
use std::rc::Rc;

/// Shared, so that a figure can hand it on to the next lab without a copy.
#[derive(Clone)]
pub enum Asset {
    Image(Rc<Image>),
    Model(Rc<Model>),
}

/// The kinds of [`Asset`] that a lab takes.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Loads {
    pub image: bool,
    pub model: bool,
}

pub struct Image {
    /// The name of its file.
    pub name: String,
    pub size: UVec2,
    /// Row by row from the top. Alpha is not premultiplied.
    pub pixels: Vec<Color>,
}

/// In any units and anywhere in space, with Y up.
#[derive(Clone, Default)]
pub struct Model {
    /// The name of its file.
    pub name: String,
    pub parts: Vec<Part>,
}

#[derive(Clone)]
pub struct Part {
    pub mesh: Mesh,
    /// A triangle list or a point list.
    pub topology: Topology,
    pub texture: Option<Rc<Texture>>,
}
