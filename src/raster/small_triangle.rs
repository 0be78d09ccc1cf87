//! Small triangles: set up four at a time, one in each lane, then solved four columns at a time.
//!
//! Their rows are too short to be worth starting one by one, so their runs go down. This solves the
//! same inequalities as [`large_triangle`](super::large_triangle) without its 64-bit divisions:
//! measured from a triangle's own corner, every edge value is a whole number that a float holds
//! exactly.

use super::bounds::Bounds;
use super::lanes::{LANES, at_least, at_most, constant, lane_numbers, round, round_to_int};
use super::run::{Course, Run, Runs};
use super::triangle::SUBPIXELS;
use bytemuck::cast;
use glam::{IVec2, Vec4, Vec4Swizzles};
use wide::{f32x4, i32x4};

/// The widest and highest that a small triangle is, in pixels. Its edges cross a column at least
/// 1 / (512 × 64) = 3.0e-5 from where rounding changes, and are computed to within 1.2e-5.
const MAX_SIDE: i32 = Run::MAX_QUADS as i32;

/// The most runs that one adds.
pub const MAX_RUNS: usize = MAX_SIDE as usize / LANES + 1;

const SUBPIXEL_BITS: u32 = SUBPIXELS.ilog2();

/// Four triangles as seen along x, or along y.
struct Axis {
    /// In subpixels.
    corners: [i32x4; 3],
    least: i32x4,
    most: i32x4,
    /// The first pixel of the picture whose centre is between those, and the one past the last.
    first: i32x4,
    end: i32x4,
    /// Of the picture.
    side: i32x4,
}

impl Axis {
    #[inline(always)]
    fn new(corners @ [a, b, c]: [i32x4; 3], side: i32) -> Self {
        let (least, most, side) = (a.min(b).min(c), a.max(b).max(c), i32x4::splat(side));
        let next_pixel = |at: i32x4| (at + constant!(i32x4, SUBPIXELS / 2 - 1)) >> SUBPIXEL_BITS;
        let (first, end) = (next_pixel(least).max(i32x4::ZERO), next_pixel(most).min(side));
        Self { corners, least, most, first, end, side }
    }

    #[inline(always)]
    fn is_short(&self) -> i32x4 {
        (self.least + constant!(i32x4, MAX_SIDE * SUBPIXELS)).simd_gt(self.most)
    }

    #[inline(always)]
    fn meets_picture(&self) -> i32x4 {
        (self.least >> SUBPIXEL_BITS).simd_lt(self.side) & !self.most
    }

    /// From the start of the edge opposite a corner to its end.
    #[inline(always)]
    fn edge(&self, corner: usize) -> i32x4 {
        self.corners[(corner + 2) % 3] - self.corners[(corner + 1) % 3]
    }

    /// From the start of that edge to the centre of the first pixel.
    #[inline(always)]
    fn to_first(&self, corner: usize) -> i32x4 {
        (self.first << SUBPIXEL_BITS) + constant!(i32x4, SUBPIXELS / 2)
            - self.corners[(corner + 1) % 3]
    }
}

/// Four triangles. Each question about them is answered with a bit for each, and only
/// [`Self::are_small`] means anything for those that are not.
pub struct FourTriangles {
    x: Axis,
    y: Axis,
    /// Twice the area; positive if the corners run clockwise.
    signed_area: i32x4,
}

impl FourTriangles {
    /// From the x and y of each corner, in a picture of `size`.
    #[inline(always)]
    pub fn new(x: [i32x4; 3], y: [i32x4; 3], size: IVec2) -> Self {
        let (x, y) = (Axis::new(x, size.x), Axis::new(y, size.y));
        let signed_area = x.edge(1) * y.edge(2) - y.edge(1) * x.edge(2);
        Self { x, y, signed_area }
    }

    #[inline(always)]
    pub fn are_small(&self) -> u32 {
        (self.x.is_short() & self.y.is_short()).to_bitmask()
    }

    #[inline(always)]
    pub fn start_at_x(&self, x: i32x4) -> u32 {
        self.x.least.simd_eq(x).to_bitmask()
    }

    #[inline(always)]
    pub fn meet_picture(&self) -> u32 {
        (self.x.meets_picture() & self.y.meets_picture()).to_bitmask()
    }

    #[inline(always)]
    pub fn run_counterclockwise(&self) -> u32 {
        self.signed_area.to_bitmask()
    }

    /// Whether the centre of any pixel lies in their bounding box.
    #[inline(always)]
    pub fn may_cover(&self) -> u32 {
        (self.x.first.simd_lt(self.x.end) & self.y.first.simd_lt(self.y.end)).to_bitmask()
    }

    #[inline(always)]
    pub fn set_up(&self) -> SetUp {
        let Self { x, y, signed_area } = self;
        let per_area = constant!(f32x4, SUBPIXELS as f32) / f32x4::from_i32x4(signed_area.abs());
        let edges = [self.edge(0), self.edge(1), self.edge(2)];
        let slopes = [edges[1].per_y, edges[2].per_y, edges[1].per_x, edges[2].per_x];
        SetUp {
            edges,
            per_area,
            slopes: cast(f32x4::transpose(slopes.map(|slope| slope * per_area))),
            bounds: cast(i32x4::transpose([x.first, y.first, x.end, y.end])),
            offset: y.first * x.side + x.first,
            runs: (x.end - x.first + constant!(i32x4, LANES as i32 - 1)) >> LANES.ilog2(),
            width: f32x4::from_i32x4(x.end - x.first),
            height: f32x4::from_i32x4(y.end - y.first),
        }
    }

    #[inline(always)]
    fn edge(&self, corner: usize) -> Edge {
        // True is −1.
        let is_reversed = self.signed_area.simd_lt(i32x4::ZERO);
        let clockwise = |step: i32x4| (step ^ is_reversed) - is_reversed;
        let (per_x, per_y) = (clockwise(-self.y.edge(corner)), clockwise(self.x.edge(corner)));
        let value = per_x * self.x.to_first(corner) + per_y * self.y.to_first(corner);
        // The fill rule. Level and upright edges need none, since they bound the box.
        let whole = (value + per_x.simd_lt(i32x4::ZERO)) >> SUBPIXEL_BITS;
        let rest = value - (whole << SUBPIXEL_BITS);
        let [per_x, per_y, whole, rest] = [per_x, per_y, whole, rest].map(f32x4::from_i32x4);

        // Half a unit keeps a crossing off the pixel centres; half a pixel turns rounding into rounding up.
        let nudge = (constant!(f32x4, 1.0) - per_y) * constant!(f32x4, 0.5);
        let to_row = constant!(f32x4, -1.0) / per_y;
        Edge {
            per_x,
            per_y,
            nudged: whole + nudge,
            rest: rest * constant!(f32x4, 1.0 / SUBPIXELS as f32) - nudge,
            to_top: to_row & per_y.simd_gt(f32x4::ZERO),
            to_bottom: to_row | per_y.simd_ge(f32x4::ZERO),
        }
    }
}

/// An edge function of each triangle, in units of 256, from the first pixel of its box:
/// `nudged + per_x × x + per_y × y + rest`.
struct Edge {
    per_x: f32x4,
    per_y: f32x4,
    nudged: f32x4,
    rest: f32x4,
    /// Turn `nudged + per_x × x` into the row at which the edge crosses column x. The first is 0
    /// unless the edge is above its triangle, and the second NaN unless it is below.
    to_top: f32x4,
    to_bottom: f32x4,
}

/// What it takes to find the runs of any of four small triangles.
pub struct SetUp {
    edges: [Edge; 3],
    /// Turns an edge's value into the weight of the corner opposite.
    per_area: f32x4,
    /// How those weights change down and across.
    slopes: [Vec4; LANES],
    pub bounds: [Bounds; LANES],
    /// Of the first pixel of the box.
    offset: i32x4,
    runs: i32x4,
    width: f32x4,
    height: f32x4,
}

impl SetUp {
    /// Adds the runs of the triangle in one lane, in a picture that is `pitch` wide.
    #[inline(always)]
    pub fn add_runs(&self, lane: usize, pitch: u32, runs: &mut Runs) -> Course {
        let own = |lanes: &f32x4| f32x4::splat(lanes.as_array()[lane]);
        let mut x = lane_numbers();
        let mut offset = self.offset.as_array()[lane] as u32;
        for _ in 0..self.runs.as_array()[lane] {
            let height = own(&self.height);
            let is_in_box = x.simd_lt(own(&self.width));
            let values = self.edges.each_ref().map(|edge| x * own(&edge.per_x) + own(&edge.nudged));
            let (mut top, mut bottom) = (f32x4::ZERO, height & is_in_box);
            for (edge, value) in self.edges.iter().zip(values) {
                top = at_least(value * own(&edge.to_top), top);
                bottom = at_most(value * own(&edge.to_bottom), bottom);
            }
            let (top, bottom) = (round(top), round(bottom));
            let weight = |corner: usize| {
                let Edge { per_y, rest, .. } = &self.edges[corner];
                (values[corner] + top * own(per_y) + own(rest)) * own(&self.per_area)
            };

            // Measured up from the floor of the box, so that a column with no pixels can count as 0.
            let is_drawn = top.simd_lt(bottom);
            let reach = most_of_each((height - top) & is_drawn, bottom & is_drawn);
            let first_row = height - f32x4::splat(reach.x);
            let quads = round_to_int(f32x4::splat(reach.y) - first_row).to_array()[0];
            let run = Run {
                offset: offset + round_to_int(first_row).to_array()[0] as u32 * pitch,
                quads: quads as u32,
                start: first_row - top,
                length: (bottom - top) & is_drawn,
                weights: [weight(1), weight(2)],
            };
            runs.push_if(is_drawn.to_bitmask() != 0, run);
            x += constant!(f32x4, LANES as f32);
            offset += LANES as u32;
        }
        Course::down_columns(self.slopes[lane].zw(), self.slopes[lane].xy(), pitch)
    }
}

/// The greatest of `a`'s lanes as x, and of `b`'s as y.
#[inline(always)]
fn most_of_each(a: f32x4, b: f32x4) -> Vec4 {
    let pairs = at_least(a.interleave_low(b), a.interleave_high(b));
    cast(at_least(pairs, pairs.shuffle_consts::<2, 3, 0, 1>()))
}
