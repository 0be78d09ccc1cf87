//! A software rasterizer, and the labs of the course that teaches it.

pub mod named;
pub mod raster;
