//! A software rasterizer, and the labs of the course that teaches it.
//!
//! To draw, start at [`pipeline::Device`]; to read a model file, at [`formats::read_model`].

pub mod labs;
pub mod tutor;

pub use rasterlab_renderer::{formats, named, named_enum, pipeline, raster};
