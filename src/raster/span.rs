//! Triangles as runs of pixels. Points and lines become spans too, so one loop colours all three.

use super::small_triangle;
use super::triangle::{SUBPIXELS, Triangle, center, edge_function, is_top_left};
use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2, ivec2, vec2};

/// Pixels side by side in one row.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Span {
    /// Where the first lies in the framebuffer.
    pub offset: u32,
    pub length: u32,
    /// The weights of the second and third corner at the first pixel. Starting each row afresh
    /// from these keeps colours and depths right even in the thinnest sliver.
    pub weights: Vec2,
}

impl Span {
    /// A longer run is split, so that a span's fragments fit in the fastest cache.
    pub const MAX_LENGTH: usize = 256;
}

/// How [`Span::weights`] change with a step of one pixel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slopes {
    pub per_x: Vec2,
    pub per_y: Vec2,
}

/// Finds the spans of triangles, in memory that it keeps from one to the next.
pub struct SpanFinder {
    small: small_triangle::Rows,
    large: Vec<Span>,
}

impl Default for SpanFinder {
    fn default() -> Self {
        Self { small: Zeroable::zeroed(), large: Vec::new() }
    }
}

impl SpanFinder {
    /// `bounds` are [`Triangle::bounds`], and `pitch` is the picture's width.
    #[inline(always)]
    pub fn triangle(
        &mut self,
        triangle: &Triangle,
        bounds: (IVec2, IVec2),
        pitch: i32,
    ) -> (&[Span], Slopes) {
        let [a, b, c] = triangle.corners;
        if (a.max(b).max(c) - a.min(b).min(c)).max_element() < small_triangle::MAX_SIDE * SUBPIXELS
        {
            return small_triangle::spans(triangle, bounds, pitch, &mut self.small);
        }
        let slopes = large_triangle(triangle, bounds, pitch, &mut self.large);
        (&self.large, slopes)
    }
}

/// Instead of testing pixels against each edge, solves for the column at which the edge function
/// changes sign.
#[inline(never)]
fn large_triangle(
    triangle: &Triangle,
    (first, end): (IVec2, IVec2),
    pitch: i32,
    spans: &mut Vec<Span>,
) -> Slopes {
    spans.clear();
    let edges = [0, 1, 2].map(|corner| Edge::new(triangle.edge(corner)));
    let area = triangle.signed_area.abs() as f32;
    let weights = |second: i64, third: i64| vec2(second as f32, third as f32) / area;
    for y in first.y..end.y {
        let (mut left, mut right) = (i64::from(first.x), i64::from(end.x));
        for edge in &edges {
            let margin = edge.at(0, y) - edge.least;
            if edge.per_x > 0 {
                left = left.max(-margin.div_euclid(edge.per_x));
            } else if edge.per_x < 0 {
                right = right.min(margin.div_euclid(-edge.per_x) + 1);
            }
        }
        while left < right {
            let length = (right - left).min(Span::MAX_LENGTH as i64);
            spans.push(Span {
                offset: (y * pitch) as u32 + left as u32,
                length: length as u32,
                weights: weights(edges[1].at(left, y), edges[2].at(left, y)),
            });
            left += length;
        }
    }
    Slopes {
        per_x: weights(edges[1].per_x, edges[2].per_x),
        per_y: weights(edges[1].per_y, edges[2].per_y),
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
