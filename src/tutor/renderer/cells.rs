//! Lines and scanlines, between whole cells.

use super::{Mistake, Renderer};
use crate::raster::line::{Step, Walk, bresenham, dda};
use crate::raster::scanline::spans;
use glam::{IVec2, ivec2};

impl Renderer {
    pub fn line(self, a: IVec2, b: IVec2) -> Vec<IVec2> {
        let cell = |step: Step| step.cell;
        let walk = Walk::new(a, b);
        let is_backward = walk.mirror(walk.from) != a;
        match self.mistake {
            Some(Mistake::AlwaysAlongX) => {
                let snap = if self.second_way { f64::floor } else { f64::round };
                dda(Walk::with_mirror(a, b, false), snap).map(cell).collect()
            }
            Some(Mistake::OneWayLoop) => {
                let unordered = Walk { from: walk.mirror(a), to: walk.mirror(b), ..walk };
                bresenham(unordered).map(cell).collect()
            }
            // Walking backward from `a` is walking forward through a field turned half round.
            Some(Mistake::DirectedTies) if is_backward => {
                bresenham(Walk::new(-a, -b)).map(|step| -step.cell).collect()
            }
            Some(Mistake::Truncation) => dda(walk, f64::floor).map(cell).collect(),
            _ => bresenham(walk).map(cell).collect(),
        }
    }

    /// The cells whose centres are inside a triangle or on its edge.
    pub fn scanlines(self, corners: [IVec2; 3]) -> Vec<IVec2> {
        let mut cells = Vec::new();
        for span in spans(corners) {
            let (left, right) = (span.long.min(span.short), span.long.max(span.short));
            let (first, last) = match self.mistake {
                Some(Mistake::ShortSpan) if self.second_way => (left.ceil(), right.ceil() - 1.0),
                Some(Mistake::ShortSpan) => (left.ceil(), right.floor() - 1.0),
                Some(Mistake::Truncation) => (left.floor(), right.floor()),
                _ => (*span.columns().start() as f32, *span.columns().end() as f32),
            };
            cells.extend((first as i32..=last as i32).map(|x| ivec2(x, span.y)));
        }
        cells
    }
}
