//! How large a lab's picture is.

use crate::named::Named;
use crate::named_enum;
use glam::{UVec2, uvec2};

const NARROWEST: u32 = 40;
const WIDEST: u32 = 2048;

named_enum! {
    /// How many pixels across a picture has.
    pub enum Resolution {
        Across40 = "40",
        Across80 = "80",
        Across160 = "160",
        Across320 = "320",
        Across640 = "640",
        /// One for each pixel of the screen.
        Native = "native",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Pixels shown as large square cells, all of exactly one size.
    Cells(UVec2),
    Pixels(UVec2),
    /// A view with sides of 4 to 3 that can be drawn at any size.
    Scalable(Resolution),
}

/// What the page can offer a scalable picture.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// The room across, in the screen's pixels.
    pub width: u32,
    /// The share of those to use. A slow device lowers it while the picture moves.
    pub detail: f32,
    /// Passed on as [`Moment::hurried`](super::Moment::hurried).
    pub hurried: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { width: 640, detail: 1.0, hurried: false }
    }
}

impl Stage {
    pub fn size(self, viewport: Viewport) -> UVec2 {
        match self {
            Self::Cells(size) | Self::Pixels(size) => size,
            Self::Scalable(resolution) => {
                let full = resolution.name().parse().unwrap_or(viewport.width.min(WIDEST));
                let quarter = ((full as f32 * viewport.detail) as u32).max(NARROWEST) / 4;
                uvec2(4 * quarter, 3 * quarter)
            }
        }
    }
}
