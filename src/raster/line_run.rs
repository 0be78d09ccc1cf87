//! The pixels of a line, four at a time.
//!
//! These are the pixels of [`bresenham`](super::line::bresenham), which is tested to agree. Instead
//! of carrying an error from column to column, this solves for each column's row. The line is
//! painted as a level run in the framebuffer's spare pixels, which then go where they belong.

use super::framebuffer::Places;
use super::lanes::{LANES, constant, lane_numbers, round_to_int};
use super::line::Walk;
use super::run::{Batch, Course, Run};
use bytemuck::cast;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::ops::Range;
use wide::{f32x4, i32x4};

/// Those of the lines that wait to be painted.
pub type AllPlaces = Batch<Places, { 2 * Run::MAX_QUADS }>;

/// A point is a line that ends where it starts. Columns and rows are those of the [`Walk`].
pub struct Line {
    walk: Walk,
    /// The picture's size, and the distances in memory to the next column and row.
    size: IVec2,
    strides: IVec2,
    /// The column at which the second end has no weight, and how much it gains in each.
    origin: i32,
    per_column: f32,
}

impl Line {
    #[inline(always)]
    pub fn new(from: IVec2, to: IVec2, size: IVec2) -> Self {
        let walk = Walk::new(from, to);
        let columns = walk.mirror(to - from).x;
        Self {
            walk,
            size: walk.mirror(size),
            strides: walk.mirror(ivec2(1, size.x)),
            origin: walk.mirror(from).x,
            per_column: if columns == 0 { 0.0 } else { 1.0 / columns as f32 },
        }
    }

    /// Those that are in the picture, both ends included.
    #[inline(always)]
    pub fn columns(&self) -> Range<i32> {
        self.walk.from.x.max(0)..(self.walk.to.x + 1).min(self.size.x)
    }

    /// The run that these columns make once they are laid side by side from `offset` on.
    #[inline(always)]
    pub fn run(&self, columns: Range<i32>, offset: u32) -> (Run, Course) {
        let weights = vec2((columns.start - self.origin) as f32 * self.per_column, 0.0);
        let course = Course::along_rows(vec2(self.per_column, 0.0), Vec2::ZERO);
        (Run::along_row(offset, 0, columns.len() as u32, weights), course)
    }

    /// Adds the place of each column's pixel, for a run's worth at most.
    #[inline(always)]
    pub fn add_places(&self, columns: Range<i32>, places: &mut AllPlaces) {
        let Walk { from, to, .. } = self.walk;
        let (run, rise) = ((to.x - from.x).max(1), (to.y - from.y).abs());
        let direction = if to.y < from.y { -1 } else { 1 };
        // With the whole rows up to the first column taken out, floats hold the rest exactly.
        // A quarter less puts a line that passes midway between two rows in the earlier one.
        let risen = rise * (columns.start - from.x);
        // Most runs start where their line does, and need no division.
        let (rows, risen) = if risen < run { (0, risen) } else { (risen / run, risen % run) };
        let first_row = i32x4::splat(from.y + direction * rows);
        let mut rest = lane_numbers() * rise as f32 + (risen as f32 - 0.25);
        let mut column = round_to_int(lane_numbers()) + columns.start;
        for _ in 0..columns.len().div_ceil(LANES) {
            let row = first_row + round_to_int(rest / (direction * run) as f32);
            let is_outside = row.simd_lt(i32x4::ZERO)
                | row.simd_gt(i32x4::splat(self.size.y - 1))
                | column.simd_gt(i32x4::splat(columns.end - 1));
            places
                .push_if(true, cast((column * self.strides.x + row * self.strides.y) | is_outside));
            rest += constant!(f32x4, LANES as f32) * rise as f32;
            column += constant!(i32x4, LANES as i32);
        }
    }
}
