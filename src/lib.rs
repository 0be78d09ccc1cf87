//! A software rasterizer, and the labs of the course that teaches it.

mod error;
pub mod formats;
pub mod labs;
pub mod named;
pub mod pipeline;
pub mod raster;
pub mod tutor;
