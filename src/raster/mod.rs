//! Screen space: how points, lines and triangles become pixels. Pixel (0, 0) is top left.

pub(crate) mod blend;
pub(crate) mod bounds;
mod color;
pub(crate) mod color_lanes;
pub(crate) mod fragment;
pub(crate) mod framebuffer;
pub(crate) mod lanes;
pub(crate) mod large_triangle;
pub mod line;
pub(crate) mod line_run;
pub(crate) mod run;
pub(crate) mod sampler;
pub mod scanline;
pub(crate) mod shaders;
pub(crate) mod small_triangle;
pub mod sprite;
mod texture;
pub mod triangle;
pub(crate) mod varyings;

pub use crate::error::Error;
pub use blend::Blend;
pub use color::Color;
pub use framebuffer::Framebuffer;
pub use texture::{Filter, MipLevel, Texel, Texture};
