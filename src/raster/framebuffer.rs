//! The picture being drawn, and how far away each of its pixels is.

use super::Color;
use super::bounds::Bounds;
use super::lanes::LANES;
use super::run::Run;
use super::sprite::Rect;
use crate::error::{Error, check_size};
use glam::{IVec2, UVec2, uvec2};

/// The depth of a pixel on which nothing has been drawn: that of the far plane.
const FAR: f32 = 1.0;

/// Pixels after the last row. A line is laid out in them, and a whole vector can be loaded at the
/// last real pixel.
const SPARE: usize = Run::MAX_PIXELS;

type Pixel<'a> = (&'a mut Color, &'a mut f32);

/// A colour and a depth for every pixel, row after row from the top.
#[derive(Clone, Debug)]
pub struct Framebuffer {
    size: UVec2,
    pub(super) colors: Vec<Color>,
    pub(super) depths: Vec<f32>,
    /// The colour of the last clear, which every pixel outside `touched` still has.
    background: Color,
    /// A box around what has been drawn since.
    touched: Bounds,
    /// Whether any depth may have been written since the last clear. Flat scenes write none.
    pub(super) has_depth: bool,
}

impl Framebuffer {
    /// The longest side, in pixels.
    pub const MAX_SIDE: u32 = 4096;

    /// A black picture.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        check_size("the picture's", width, height, Self::MAX_SIDE)?;
        let length = (width * height) as usize + SPARE;
        let (colors, depths) = (vec![Color::BLACK; length], vec![FAR; length]);
        Ok(Self {
            size: uvec2(width, height),
            colors,
            depths,
            background: Color::BLACK,
            touched: Bounds::NONE,
            has_depth: false,
        })
    }

    #[inline]
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// All rows, with nothing between them.
    pub fn pixels(&self) -> &[Color] {
        &self.colors[..self.colors.len() - SPARE]
    }

    /// The colour of a pixel, unless it is outside the picture.
    pub fn get(&self, pixel: IVec2) -> Option<Color> {
        self.offset(pixel).map(|offset| self.colors[offset])
    }

    /// The depth of a pixel, from 0 at the near plane to 1 at the far one.
    pub fn depth(&self, pixel: IVec2) -> Option<f32> {
        self.offset(pixel).map(|offset| self.depths[offset])
    }

    /// The colour and depth at an offset in memory, which may be that of a spare pixel.
    pub(crate) fn stored(&self, offset: usize) -> (Color, f32) {
        (self.colors[offset], self.depths[offset])
    }

    /// Gives every pixel this colour, and the depth of the far plane.
    pub fn clear(&mut self, color: Color) {
        let (pitch, all) = (self.size.x as i32, self.bounds());
        let touched = std::mem::replace(&mut self.touched, Bounds::NONE).within(all);
        let is_new = std::mem::replace(&mut self.background, color) != color;
        fill(&mut self.colors, pitch, if is_new { all } else { touched }, color);
        if std::mem::take(&mut self.has_depth) {
            fill(&mut self.depths, pitch, touched, FAR);
        }
    }

    #[inline(always)]
    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::new(IVec2::ZERO, self.size.as_ivec2())
    }

    /// Notes a box that the next clear must cover. Whatever writes pixels calls this.
    #[inline(always)]
    pub(crate) fn touch(&mut self, bounds: Bounds) {
        self.touched = self.touched.union(bounds);
    }

    /// Copies scattered pixels side by side into the spare ones.
    #[inline(never)]
    pub(crate) fn gather(&mut self, offsets: &[u32]) {
        self.each_spare(offsets, |pixel, spare| (*spare.0, *spare.1) = (*pixel.0, *pixel.1));
    }

    /// The reverse of [`Self::gather`].
    #[inline(never)]
    pub(crate) fn scatter(&mut self, offsets: &[u32], with_depth: bool) {
        self.each_spare(offsets, |pixel, spare| {
            *pixel.0 = *spare.0;
            if with_depth {
                *pixel.1 = *spare.1;
            }
        });
    }

    /// Pairs the pixel at each offset, if there is one, with a spare one.
    #[inline(always)]
    fn each_spare(&mut self, offsets: &[u32], copy: impl Fn(Pixel, Pixel)) {
        let count = self.pixels().len();
        let (colors, spare_colors) = self.colors.split_at_mut(count);
        let (depths, spare_depths) = self.depths.split_at_mut(count);
        for (&offset, spare) in offsets.iter().zip(spare_colors.iter_mut().zip(spare_depths)) {
            if (offset as usize) < count {
                copy((&mut colors[offset as usize], &mut depths[offset as usize]), spare);
            }
        }
    }

    /// Moves a pixel toward `color` by `coverage`, from 0 to 1. Ignored outside the picture.
    pub fn plot(&mut self, pixel: IVec2, color: Color, coverage: f32) {
        if let Some(offset) = self.offset(pixel) {
            let stored = &mut self.colors[offset];
            *stored = if coverage == 1.0 { color } else { stored.mix(color, coverage) };
            self.touch(Bounds::new(pixel, pixel + 1));
        }
    }

    /// Sets the pixels of a rectangle. What falls outside the picture is left out.
    pub fn fill(&mut self, Rect { min, max }: Rect, color: Color) {
        let bounds = Bounds::new(min, max).within(self.bounds());
        fill(&mut self.colors, self.size.x as i32, bounds, color);
        self.touch(bounds);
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

/// Fills a box by copying its first row, since wasm's `memory.copy` uses the widest stores there are.
fn fill<T: Copy>(values: &mut [T], pitch: i32, bounds: Bounds, value: T) {
    let [first, end] = bounds.corners();
    if first.cmplt(end).all() {
        let row = |y: i32| (y * pitch + first.x) as usize..(y * pitch + end.x) as usize;
        values[row(first.y)].fill(value);
        for y in first.y + 1..end.y {
            values.copy_within(row(first.y), row(y).start);
        }
    }
}
