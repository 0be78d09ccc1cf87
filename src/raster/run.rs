//! What the inner loop is given to paint. Triangles, lines and points all become runs.
//!
//! A *quad* is four pixels side by side, one in each lane. A *run* is a series of quads, along a
//! row or down four columns, in which each lane draws one unbroken stretch:
//!
//! ```text
//! along a row:   ..## #### #### #...        down columns:   ..#.
//!                                                           .###
//!                                                           ####
//!                                                           #...
//! ```

use super::lanes::{LANES, lane_numbers};
use bytemuck::cast;
use glam::Vec2;
use wide::{f32x4, i32x4};

#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    /// Where the first quad lies in the framebuffer.
    pub offset: u32,
    pub quads: u32,
    /// How many pixels into its stretch each lane is, in the first quad. It may be negative.
    pub start: f32x4,
    /// Of each lane's stretch, in pixels.
    pub length: f32x4,
    /// The weights of the second and third corner where each stretch begins. Starting afresh from
    /// these keeps colours and depths right even in the thinnest sliver.
    pub weights: [f32x4; 2],
}

impl Run {
    /// More are split, so that a run's fragments fit in the fastest cache.
    pub const MAX_QUADS: usize = 64;
    pub const MAX_PIXELS: usize = Self::MAX_QUADS * LANES;

    /// So many pixels of a row, after `skipped` of the first quad.
    #[inline(always)]
    pub fn along_row(offset: u32, skipped: u32, length: u32, weights: Vec2) -> Self {
        let float = |count: u32| f32x4::from_i32x4(i32x4::splat(count as i32));
        Self {
            offset,
            quads: (skipped + length).div_ceil(LANES as u32),
            start: lane_numbers() - float(skipped),
            length: float(length),
            weights: weights.to_array().map(f32x4::splat),
        }
    }

    /// All bits are set in those lanes that are not in their stretch at `distance`.
    #[inline(always)]
    pub fn is_beyond(&self, distance: f32x4) -> f32x4 {
        // Read as unsigned integers, negative floats are greater than all others.
        cast(distance.to_bits().simd_ge(self.length.to_bits()))
    }

    /// The lane that draws the pixel at `offset`, if any does, and how far into its stretch it is.
    pub fn find(&self, offset: usize, course: &Course) -> Option<(usize, f32x4)> {
        (0..self.quads).find_map(|quad| {
            let lane = offset.wrapping_sub((self.offset + quad * course.stride) as usize);
            let distance = self.start + quad as f32 * course.advance;
            let is_drawn = lane < LANES && self.is_beyond(distance).to_bitmask() >> lane & 1 == 0;
            is_drawn.then_some((lane, distance))
        })
    }
}

/// The way that all of a primitive's runs go.
#[derive(Clone, Copy, Debug, Default)]
pub struct Course {
    /// From one quad to the next: in memory, and in pixels along a stretch.
    pub stride: u32,
    pub advance: f32,
    /// How [`Run::weights`] change with a step of one pixel along a stretch, and across it.
    pub along: Vec2,
    pub across: Vec2,
}

impl Course {
    #[inline(always)]
    pub fn along_rows(per_x: Vec2, per_y: Vec2) -> Self {
        Self { stride: LANES as u32, advance: LANES as f32, along: per_x, across: per_y }
    }

    #[inline(always)]
    pub fn down_columns(per_x: Vec2, per_y: Vec2, pitch: u32) -> Self {
        Self { stride: pitch, advance: 1.0, along: per_y, across: per_x }
    }
}

/// A list that never allocates, and to which an item can be added or not without a branch.
pub struct Batch<T, const CAPACITY: usize> {
    length: usize,
    items: [T; CAPACITY],
}

impl<T: Copy + Default, const CAPACITY: usize> Default for Batch<T, CAPACITY> {
    fn default() -> Self {
        Self { length: 0, items: [T::default(); CAPACITY] }
    }
}

impl<T, const CAPACITY: usize> Batch<T, CAPACITY> {
    /// There must be room. Writing an unwanted item costs less than a branch that is hard to predict.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, item: T) {
        self.items[self.length % CAPACITY] = item;
        self.length += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.length
    }

    #[inline(always)]
    pub fn room(&self) -> usize {
        CAPACITY - self.length
    }

    /// Empties the list, and gives what it held.
    #[inline(always)]
    pub fn take(&mut self) -> &[T] {
        &self.items[..std::mem::take(&mut self.length)]
    }
}

pub type Runs = Batch<Run, 128>;
