//! The runs of a triangle of any size, a row at a time.
//!
//! Instead of testing pixels against each edge, this solves for the column at which the edge
//! function changes sign.

use super::lanes::LANES;
use super::run::{Course, Run, Runs};
use super::triangle::{SUBPIXELS, Triangle, center, edge_function, is_top_left};
use glam::{IVec2, Vec2, ivec2, vec2};
use std::ops::Range;

pub struct LargeTriangle {
    edges: [Edge; 3],
    area: f32,
}

impl LargeTriangle {
    #[inline(always)]
    pub fn new(triangle: &Triangle) -> Self {
        let edges = [0, 1, 2].map(|corner| Edge::new(triangle.edge(corner)));
        Self { edges, area: triangle.signed_area.abs() as f32 }
    }

    #[inline(always)]
    pub fn course(&self) -> Course {
        Course::along_rows(self.weights(|edge| edge.per_x), self.weights(|edge| edge.per_y))
    }

    /// Adds the runs of row `y`, within these columns of a picture that is `pitch` wide.
    #[inline(always)]
    pub fn add_row(&self, y: i32, columns: Range<i32>, pitch: i32, runs: &mut Runs) {
        let (mut left, mut right) = (i64::from(columns.start), i64::from(columns.end));
        for edge in &self.edges {
            let margin = edge.at(0, y) - edge.least;
            if edge.per_x > 0 {
                left = left.max(-margin.div_euclid(edge.per_x));
            } else if edge.per_x < 0 {
                right = right.min(margin.div_euclid(-edge.per_x) + 1);
            }
        }
        while left < right {
            let skipped = left as u32 % LANES as u32;
            let length = ((right - left) as u32).min(Run::MAX_PIXELS as u32 - skipped);
            let offset = (y * pitch) as u32 + left as u32 - skipped;
            let weights = self.weights(|edge| edge.at(left, y));
            runs.push_if(true, Run::along_row(offset, skipped, length, weights));
            left += i64::from(length);
        }
    }

    #[inline(always)]
    fn weights(&self, value: impl Fn(&Edge) -> i64) -> Vec2 {
        vec2(value(&self.edges[1]) as f32, value(&self.edges[2]) as f32) / self.area
    }
}

/// An edge function over whole pixels.
struct Edge {
    at_origin: i64,
    per_x: i64,
    per_y: i64,
    /// The least value that counts as inside.
    least: i64,
}

impl Edge {
    fn new((from, to): (IVec2, IVec2)) -> Self {
        let along = (to - from).as_i64vec2() * i64::from(SUBPIXELS);
        Self {
            at_origin: edge_function(from, to, center(ivec2(0, 0))),
            per_x: -along.y,
            per_y: along.x,
            least: i64::from(!is_top_left(from, to)),
        }
    }

    #[inline(always)]
    fn at(&self, x: i64, y: i32) -> i64 {
        self.at_origin + self.per_x * x + self.per_y * i64::from(y)
    }
}
