//! From a mesh in model space to pixels. [`Device::draw`] runs the stages in this order:
//!
//! 1. `vertex` takes each vertex to clip space and on to the screen, once.
//! 2. `fetch` groups them into points, lines and triangles, by the rules of [`assembly`].
//! 3. `draw` culls them, has [`clip`] cut the few that need it, and finds their pixels.
//! 4. `paint` fetches colours and applies [`light`] for those that have any, and fills them in.
//! 5. `queue` does per-pixel light and textures, for many pixels at a time.
//!
//! `watch` looks on, if asked, and writes down the [`History`] of one pixel.

pub mod assembly;
pub mod clip;
mod device;
mod draw;
mod fetch;
pub mod history;
pub mod light;
mod mesh;
pub mod normals;
mod options;
mod paint;
mod queue;
mod vertex;
mod watch;

pub use crate::error::Error;
pub use crate::raster::{Blend, Filter};
pub use assembly::{Primitive, Topology};
pub use device::{Device, Stats};
pub use history::{Fragment, History, Outcome};
pub use light::Light;
pub use mesh::Mesh;
pub use options::{Cull, DrawOptions, Fill, Shading};
