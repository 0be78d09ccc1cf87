//! The spans of a small triangle, four rows at a time.
//!
//! This solves the same inequalities as [`span`](super::span) without its
//! 64-bit divisions. Measured from the triangle's own corner, every edge value is a whole number
//! that a float holds exactly.

use super::lanes::{
    LANES, at_least, at_most, constant, lane_numbers, load, reciprocal, round, round_to_int,
};
use super::span::{Slopes, Span};
use super::triangle::{SUBPIXELS, Triangle, center};
use bytemuck::cast;
use glam::{IVec2, Vec4, Vec4Swizzles, vec2};
use wide::{f32x4, i32x4};

/// The widest and highest that a small triangle is, in pixels. Its edges cross a row at least
/// 1 / (512 × 96) = 2.0e-5 from where rounding changes, and are computed to within 1.6e-5.
pub const MAX_SIDE: i32 = 96;

/// Room for every row, and for the empty ones after them that are written and then ignored.
pub type Rows = [Span; (MAX_SIDE as usize + LANES).next_power_of_two()];

/// The three edge functions, one in each lane, in units of 256. A pixel is inside an edge if
/// `whole + per_x × x + per_y × y` is not negative.
struct Edges {
    per_x: Vec4,
    per_y: Vec4,
    whole: Vec4,
    /// What rounding down to `whole`, and the fill rule, have taken away.
    rest: Vec4,
}

impl Edges {
    #[inline(always)]
    fn new(triangle: &Triangle, origin: IVec2) -> Self {
        let [a, b, c] = triangle.corners;
        let starts = |a, b, c| i32x4::from_array([b, c, a, b]);
        let ends = |a, b, c| i32x4::from_array([c, a, b, c]);
        let (x, y) = (starts(a.x, b.x, c.x), starts(a.y, b.y, c.y));
        let sign = i32x4::splat(triangle.signed_area.signum() as i32);
        let (per_x, per_y) = ((y - ends(a.y, b.y, c.y)) * sign, (ends(a.x, b.x, c.x) - x) * sign);
        let value = per_x * (origin.x - x) + per_y * (origin.y - y);
        // True is −1. Level edges need no rule, since they bound the rows.
        let whole = (value + per_x.simd_lt(i32x4::ZERO)) >> SUBPIXELS.ilog2();
        let rest = value - (whole << SUBPIXELS.ilog2());
        let float = |lanes| cast::<_, Vec4>(f32x4::from_i32x4(lanes));
        Self {
            per_x: float(per_x),
            per_y: float(per_y),
            whole: float(whole),
            rest: float(rest) / SUBPIXELS as f32,
        }
    }
}

/// Where a triangle's bounding box lies in the framebuffer.
struct Bounds {
    size: IVec2,
    /// Of its first pixel.
    offset: i32,
    /// From one row to the next.
    pitch: i32,
}

/// Finds the spans of a triangle whose bounding box runs from `first` to `end`.
#[inline(always)]
pub fn spans<'a>(
    triangle: &Triangle,
    (first, end): (IVec2, IVec2),
    pitch: i32,
    rows: &'a mut Rows,
) -> (&'a [Span], Slopes) {
    let edges = Edges::new(triangle, center(first));
    let per_area = SUBPIXELS as f32 / (triangle.signed_area as i32).abs() as f32;
    let slopes = Slopes { per_x: edges.per_x.yz() * per_area, per_y: edges.per_y.yz() * per_area };
    let bounds = Bounds { size: end - first, offset: first.y * pitch + first.x, pitch };
    let count = if bounds.size.max_element() <= 2 {
        test_four(&edges, per_area, bounds, rows)
    } else {
        solve_rows(&edges, per_area, bounds, rows)
    };
    (&rows[..count], slopes)
}

/// In a box of 2 × 2 pixels or less, testing each is quicker than solving for the rows' ends.
#[inline(always)]
fn test_four(edges: &Edges, per_area: f32, bounds: Bounds, rows: &mut Rows) -> usize {
    let Bounds { size, offset, pitch } = bounds;
    let x = load(const { &f32x4::from_array([0.0, 1.0, 0.0, 1.0]) });
    let y = load(const { &f32x4::from_array([0.0, 0.0, 1.0, 1.0]) });
    let [a, b, c] =
        [0, 1, 2].map(|edge| y * edges.per_y[edge] + x * edges.per_x[edge] + edges.whole[edge]);
    let in_box = (2 * size.x - 1) * (4 * size.y - 3);
    let inside = at_most(a, at_most(b, c)).simd_ge(f32x4::ZERO).to_bitmask() & in_box as u32;
    if inside == 0 {
        return 0;
    }
    let (second, third) = ((b + edges.rest[1]) * per_area, (c + edges.rest[2]) * per_area);
    let mut count = 0;
    for row in 0..2 {
        let pixels = inside >> (2 * row) & 0b11;
        let left = !pixels & 1;
        let lane = (2 * row + left) as usize;
        rows[count % rows.len()] = Span {
            offset: (offset + row as i32 * pitch) as u32 + left,
            length: pixels.count_ones(),
            weights: vec2(second.as_array()[lane], third.as_array()[lane]),
        };
        count += usize::from(pixels != 0);
    }
    count
}

#[inline(always)]
fn solve_rows(edges: &Edges, per_area: f32, bounds: Bounds, rows: &mut Rows) -> usize {
    let Bounds { size, offset, pitch } = bounds;
    let &Edges { per_x, per_y, whole, rest } = edges;
    // Half a unit keeps a crossing off the pixel centres; half a pixel turns rounding into rounding up.
    let nudged = whole + (Vec4::ONE - per_x) * 0.5;
    let per_value: Vec4 = cast(reciprocal(cast(-per_x)));
    let is_left: Vec4 = cast(cast::<_, f32x4>(per_x).simd_gt(f32x4::ZERO));
    let is_not_right: Vec4 = cast(cast::<_, f32x4>(per_x).simd_ge(f32x4::ZERO));

    let (mut count, mut y) = (0, lane_numbers());
    for _ in (0..size.y).step_by(LANES) {
        let (mut left, mut right) = (f32x4::ZERO, f32x4::splat(size.x as f32));
        for edge in 0..3 {
            let crossing = (y * per_y[edge] + nudged[edge]) * per_value[edge];
            left = at_least(crossing & f32x4::splat(is_left[edge]), left);
            right = at_most(crossing | f32x4::splat(is_not_right[edge]), right);
        }
        let (left, right) = (round(left), round(right));
        let weight = |edge: usize| {
            (y * per_y[edge] + left * per_x[edge] + whole[edge] + rest[edge]) * per_area
        };
        let offset = round_to_int(y * pitch as f32 + left) + offset;
        let found = [cast(offset), cast(round_to_int(right - left)), weight(1), weight(2)];

        // Keeping or overwriting each row costs less than a branch that cannot be predicted.
        let is_drawn = (left.simd_lt(right) & y.simd_lt(f32x4::splat(size.y as f32))).to_bitmask();
        for (lane, span) in f32x4::transpose(found).into_iter().enumerate() {
            rows[count % rows.len()] = cast(span);
            count += (is_drawn as usize >> lane) & 1;
        }
        y += constant!(f32x4, LANES as f32);
    }
    count
}
