//! The picture being drawn, and how far away each of its pixels is.

use super::Color;
use super::lanes::LANES;
use crate::error::{Error, check_size};
use glam::{IVec2, UVec2, uvec2};

/// The depth of a pixel on which nothing has been drawn: that of the far plane.
const FAR: f32 = 1.0;

/// A colour and a depth for every pixel, row after row from the top.
#[derive(Clone, Debug)]
pub struct Framebuffer {
    size: UVec2,
    // Both end in a few spare pixels, so that a whole vector can be loaded at the last real one.
    pub(super) colors: Vec<Color>,
    pub(super) depths: Vec<f32>,
    /// Whether any depth may have been written since the last clear. Flat scenes write none.
    pub(super) has_depth: bool,
}

impl Framebuffer {
    /// The longest side, in pixels.
    pub const MAX_SIDE: u32 = 4096;

    /// A black picture.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        check_size("the picture's", width, height, Self::MAX_SIDE)?;
        let length = (width * height) as usize + LANES;
        let (colors, depths) = (vec![Color::BLACK; length], vec![FAR; length]);
        Ok(Self { size: uvec2(width, height), colors, depths, has_depth: false })
    }

    #[inline]
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// All rows, with nothing between them.
    pub fn pixels(&self) -> &[Color] {
        &self.colors[..self.colors.len() - LANES]
    }

    /// The colour of a pixel, unless it is outside the picture.
    pub fn get(&self, pixel: IVec2) -> Option<Color> {
        self.offset(pixel).map(|offset| self.colors[offset])
    }

    /// The depth of a pixel, from 0 at the near plane to 1 at the far one.
    pub fn depth(&self, pixel: IVec2) -> Option<f32> {
        self.offset(pixel).map(|offset| self.depths[offset])
    }

    /// Gives every pixel this colour, and the depth of the far plane.
    pub fn clear(&mut self, color: Color) {
        fill(&mut self.colors, color);
        if std::mem::take(&mut self.has_depth) {
            fill(&mut self.depths, FAR);
        }
    }

    /// Moves a pixel toward `color` by `coverage`, from 0 to 1. Ignored outside the picture.
    pub fn plot(&mut self, pixel: IVec2, color: Color, coverage: f32) {
        if let Some(offset) = self.offset(pixel) {
            self.colors[offset] = self.colors[offset].mix(color, coverage);
        }
    }

    /// The four pixels from an offset on.
    #[inline(always)]
    pub(crate) fn quad_mut(&mut self, offset: usize) -> &mut [Color; LANES] {
        self.colors[offset..].first_chunk_mut().expect("the spare pixels complete the last quad")
    }

    /// Where a pixel lies in memory.
    #[inline]
    pub fn offset(&self, pixel: IVec2) -> Option<usize> {
        // A negative coordinate becomes a huge one.
        let UVec2 { x, y } = pixel.as_uvec2();
        (x < self.size.x && y < self.size.y).then(|| (y * self.size.x + x) as usize)
    }
}

/// Fills by copying a block, since wasm's `memory.copy` uses the processor's widest stores.
fn fill<T: Copy>(values: &mut [T], value: T) {
    let (block, rest) = values.split_at_mut(values.len().min(2048));
    block.fill(value);
    for chunk in rest.chunks_mut(block.len()) {
        chunk.copy_from_slice(&block[..chunk.len()]);
    }
}
