//! Filling a triangle row by row, with its corners on whole cells.

use glam::IVec2;
use std::ops::RangeInclusive;

/// Where one row enters and leaves a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub y: i32,
    /// Where the row crosses the edge that runs from the top corner to the bottom one.
    pub long: f32,
    /// Where it crosses one of the other two.
    pub short: f32,
}

impl Span {
    /// The columns whose centres lie between the two crossings.
    pub fn columns(&self) -> RangeInclusive<i32> {
        let left = self.long.min(self.short);
        let right = self.long.max(self.short);
        left.ceil() as i32..=right.floor() as i32
    }
}

/// The rows of a triangle, from top to bottom.
pub fn spans(corners: [IVec2; 3]) -> impl Iterator<Item = Span> {
    let [top, middle, bottom] = from_top_to_bottom(corners);
    (top.y..=bottom.y).map(move |y| {
        let long = crossing(bottom, top, y);
        let short = if y < middle.y {
            crossing(top, middle, y) // the upper short edge
        } else {
            crossing(middle, bottom, y) // the lower one
        };
        Span { y, long, short }
    })
}

/// Sorts by row, and from left to right within a row.
pub fn from_top_to_bottom([a, b, c]: [IVec2; 3]) -> [IVec2; 3] {
    let in_order = |p: IVec2, q: IVec2| if (p.y, p.x) <= (q.y, q.x) { (p, q) } else { (q, p) };
    let (a, b) = in_order(a, b);
    let (b, c) = in_order(b, c);
    let (a, b) = in_order(a, b);
    [a, b, c]
}

/// The x at which the edge from `a` to `b` crosses row `y`.
fn crossing(a: IVec2, b: IVec2, y: i32) -> f32 {
    if a.y == b.y {
        // A level edge has no single crossing; the other edge supplies its far end.
        return a.x as f32;
    }
    a.x as f32 + ((b.x - a.x) * (y - a.y)) as f32 / (b.y - a.y) as f32
}
