//! The picture being drawn, and how far away each of its pixels is.

use super::Color;
use super::bounds::Bounds;
use super::lanes::{LANES, at_most, quad_at};
use super::run::Run;
use super::sprite::Rect;
use crate::error::{Error, check_size};
use bytemuck::{Pod, cast};
use glam::{IVec2, UVec2, uvec2};
use wide::f32x4;

/// The depth of a pixel on which nothing has been drawn: that of the far plane.
const FAR: f32 = 1.0;

/// Pixels after the last row. Lines are laid out in them, and a whole vector can be loaded at the
/// last real pixel. The very last takes what is written to nowhere.
const SPARE: usize = 2 * Run::MAX_PIXELS + 1;

/// Where four spare pixels belong in the picture. `u32::MAX` is nowhere.
pub type Places = [u32; LANES];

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

    /// Makes the spare pixels stand in for those at these places.
    #[inline(never)]
    pub(crate) fn gather(&mut self, places: &[Places]) {
        self.each_spare(places, |colors, depths, spare, places| {
            *quad_at(colors, spare) = cast(read(colors, places));
            *quad_at(depths, spare) = cast(read(depths, places));
        });
    }

    /// Makes so many spare quads as far away as can be.
    #[inline(always)]
    pub(crate) fn clear_spare_depths(&mut self, quads: usize) {
        let first = self.pixels().len();
        self.depths[first..].as_chunks_mut().0[..quads].fill([FAR; LANES]);
    }

    /// Puts the spare pixels in their places, in order.
    #[inline(never)]
    pub(crate) fn scatter(&mut self, places: &[Places], depth_test: bool) {
        self.each_spare(places, |colors, depths, spare, places| {
            let mut color: f32x4 = cast(*quad_at(colors, spare));
            if depth_test {
                let (depth, stored) = (cast(*quad_at(depths, spare)), read(depths, places));
                write(depths, places, at_most(depth, stored));
                color = f32x4::simd_lt(depth, stored).bitselect(color, read(colors, places));
            }
            write(colors, places, color);
        });
    }

    /// Pairs each spare quad with four places, all of which are within the buffers.
    #[inline(always)]
    fn each_spare(
        &mut self,
        places: &[Places],
        copy: impl Fn(&mut [Color], &mut [f32], usize, [usize; LANES]),
    ) {
        let first = self.pixels().len();
        let (depths, colors) = (&mut self.depths[..self.colors.len()], &mut self.colors[..]);
        let nowhere = colors.len() - 1;
        for (quad, places) in places.iter().enumerate() {
            copy(
                colors,
                depths,
                first + LANES * quad,
                places.map(|place| (place as usize).min(nowhere)),
            );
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

    /// With the spare pixels.
    #[inline(always)]
    pub(crate) fn colors_mut(&mut self) -> &mut [Color] {
        &mut self.colors
    }

    /// Where a pixel lies in memory.
    #[inline]
    pub fn offset(&self, pixel: IVec2) -> Option<usize> {
        // A negative coordinate becomes a huge one.
        let UVec2 { x, y } = pixel.as_uvec2();
        (x < self.size.x && y < self.size.y).then(|| (y * self.size.x + x) as usize)
    }
}

#[inline(always)]
fn read<T: Pod>(values: &[T], places: [usize; LANES]) -> f32x4 {
    f32x4::from_array(places.map(|place| cast(values[place])))
}

#[inline(always)]
fn write<T: Pod>(values: &mut [T], places: [usize; LANES], new: f32x4) {
    for (place, value) in places.into_iter().zip(new.to_array()) {
        values[place] = cast(value);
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
