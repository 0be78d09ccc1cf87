//! The pipeline once more, a small function for each stage, so that one of them can go wrong.
//! Without a mistake it draws what [`Device`](crate::pipeline::Device) draws.

mod cells;
mod geometry;
mod pixels;

use super::{Mistake, Picture, Scene};
pub(super) use geometry::{Face, Varying};
use glam::{IVec2, ivec2};
pub(super) use pixels::Fragment;

/// A way to draw: correctly, which is the default, or with one mistake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Renderer {
    pub mistake: Option<Mistake>,
    /// See [`Mistake::has_second_way`].
    pub second_way: bool,
    /// Moves every sample, in subpixels.
    nudge: IVec2,
    /// Moves every look at a texture, in texels.
    texel_nudge: f32,
}

impl Renderer {
    pub const CORRECT: Self = Self::nudged(0, 0);

    /// Correct too, but sampling a hair off the centre. Where one of these disagrees with
    /// [`Self::CORRECT`], a pixel is so nearly on an edge that rounding may decide it.
    pub const NUDGED: [Self; 5] = [
        Self::nudged(2, 1),
        Self::nudged(-1, 2),
        Self::nudged(-2, -1),
        Self::nudged(1, -2),
        // Hardware rounds to a 256th of a texel.
        Self { texel_nudge: 0.6 / 256.0, ..Self::CORRECT },
    ];

    const fn nudged(x: i32, y: i32) -> Self {
        Self { mistake: None, second_way: false, nudge: ivec2(x, y), texel_nudge: 0.0 }
    }

    pub fn making(mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..Self::CORRECT }
    }

    /// One renderer for each way of making each of these mistakes.
    pub fn suspects(mistakes: &[Mistake]) -> Vec<Self> {
        let first = mistakes.iter().map(|&mistake| Self::making(mistake));
        let second = first.clone().filter(|way| way.mistake.is_some_and(Mistake::has_second_way));
        first.chain(second.map(|way| Self { second_way: true, ..way })).collect()
    }

    pub fn makes(self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    pub fn render(self, scene: &Scene) -> Picture {
        self.fill(scene, &self.faces(scene))
    }

    /// The last stage: handing the pixels over to a screen or a file.
    pub fn present(self, picture: Picture) -> Picture {
        match self.mistake {
            Some(Mistake::UpsideDown) => picture.upside_down(),
            Some(Mistake::SwappedChannels) => picture.with_red_and_blue_swapped(),
            _ => picture,
        }
    }
}
