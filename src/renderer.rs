//! The renderer and the model readers. Programs reach them through the `rasterlab` crate.

mod error;
pub mod formats;
pub mod named;
pub mod pipeline;
pub mod raster;
