//! The vertex stage: from model space through clip space to the screen, four vertices at a time.

use crate::raster::lanes::{LANES, constant, reciprocal, round_to_int, saturate};
use crate::raster::triangle::SUBPIXELS;
use bytemuck::{Pod, Zeroable, cast};
use glam::{IVec2, Mat4, UVec2, Vec2, Vec3, Vec4};
use wide::{f32x4, i32x4};

/// How many pixels from the middle of the picture a vertex may lie and still need no clipping.
const GUARD_BAND: f32 = 16_000.0;

/// Below this, w counts as at or behind the eye: 1/w times a colour would overflow.
const LEAST_W: f32 = 1e-30;
/// Above this, the guard band times w would overflow.
const MOST_W: f32 = 1e33;

/// A vertex on the screen: x, y, depth and 1/w.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Projected(i32x4);

impl Projected {
    /// Marks a vertex that is beyond the near or far plane or the guard band, or is not a number.
    pub const OUTSIDE: i32 = i32::MIN;

    /// Snapped, in subpixels. If x is [`Self::OUTSIDE`], y has a bit for each plane it is beyond.
    #[inline(always)]
    pub fn position(self) -> IVec2 {
        cast::<_, [IVec2; 2]>(self.0)[0]
    }

    /// The pixel that it lies in.
    #[inline(always)]
    pub fn pixel(self) -> IVec2 {
        self.position() >> SUBPIXELS.ilog2()
    }

    /// Depth as z, and 1/w as w. The others mean nothing.
    #[inline(always)]
    pub fn depths(self) -> Vec4 {
        cast(self.0)
    }
}

/// A primitive, or a piece that clipping has left of one. A line or point repeats its last vertex.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// Which primitive of the draw it is.
    pub number: u32,
    /// The numbers of the primitive's vertices in the mesh.
    pub vertices: [usize; 3],
    pub corners: [Projected; 3],
}

impl Shape {
    #[inline(always)]
    pub fn positions(&self) -> [IVec2; 3] {
        let [a, b, c] = self.corners;
        [a.position(), b.position(), c.position()]
    }

    #[inline(always)]
    pub fn needs_clipping(&self) -> bool {
        let [a, b, c] = self.positions();
        a.x.min(b.x).min(c.x) == Projected::OUTSIDE
    }
}

/// Takes vertices to a picture of some size.
pub struct Projector {
    matrix: Mat4,
    /// In subpixels.
    half_size: IVec2,
    /// The guard band, with 1 as the edge of the picture.
    pub reach: Vec2,
}

impl Projector {
    #[inline]
    pub fn new(matrix: Mat4, size: UVec2) -> Self {
        let half_size = size.as_ivec2() * (SUBPIXELS / 2);
        Self { matrix, half_size, reach: 2.0 * GUARD_BAND / size.as_vec2() }
    }

    #[inline(always)]
    pub fn project(&self, [a, b, c, d]: &[Vec3; LANES]) -> [Projected; LANES] {
        let clip = [self.to_clip(a), self.to_clip(b), self.to_clip(c), self.to_clip(d)];
        let clip @ [x, y, z, w] = f32x4::transpose(cast(clip));
        let mut screen = self.divide(clip);
        // NaN is inside no plane.
        let limits = [(x, w * self.reach.x), (y, w * self.reach.y), (z, w)];
        let [across, down, deep] = limits.map(|(value, limit)| value.abs().simd_le(limit));
        let ahead = w.simd_ge(constant!(f32x4, LEAST_W)) & w.simd_le(constant!(f32x4, MOST_W));
        let inside = across & down & deep & ahead;
        if inside.to_bitmask() != 0b1111 {
            screen[0] = inside.bitselect(screen[0], cast(i32x4::splat(Projected::OUTSIDE)));
            screen[1] = inside.bitselect(screen[1], cast(planes_crossed(limits, w)));
        }
        cast(f32x4::transpose(screen))
    }

    #[inline(always)]
    pub fn to_clip(&self, model: &Vec3) -> Vec4 {
        let Mat4 { x_axis, y_axis, z_axis, w_axis } = self.matrix;
        x_axis * model.x + y_axis * model.y + z_axis * model.z + w_axis
    }

    /// Projects a corner that clipping has left. `None` if it is the eye itself, or if rounding
    /// errors from enormous coordinates have left it far outside.
    pub fn project_clipped(&self, clip: Vec4) -> Option<Projected> {
        let within = Vec2::new(clip.x, clip.y).abs().cmple(self.reach * 1.01 * clip.w).all();
        let [x, y, depth, inverse_w] = self.divide(clip.to_array().map(f32x4::splat));
        let lanes = f32x4::transpose([x, y, saturate(depth), inverse_w]);
        (within && clip.w >= LEAST_W && clip.is_finite()).then(|| cast(lanes[0]))
    }

    /// The perspective divide, the viewport and snapping: the members of four [`Projected`]s.
    #[inline(always)]
    fn divide(&self, [x, y, z, w]: [f32x4; 4]) -> [f32x4; 4] {
        let inverse_w = reciprocal(w);
        let snap =
            |ndc: f32x4, scale: i32, middle: i32| cast(round_to_int(ndc * scale as f32) + middle);
        let depth = z * inverse_w * constant!(f32x4, 0.5) + constant!(f32x4, 0.5);
        [
            snap(x * inverse_w, self.half_size.x, self.half_size.x),
            snap(y * inverse_w, -self.half_size.y, self.half_size.y),
            depth,
            inverse_w,
        ]
    }
}

/// A bit for each plane that a vertex is not inside, given x, y and z, each with its limit.
#[inline(always)]
fn planes_crossed(limits: [(f32x4, f32x4); 3], w: f32x4) -> i32x4 {
    // True is −1, so each plane that a vertex is inside takes its bit away from 0xff.
    let push = |bits: i32x4, inside| bits + bits + cast::<_, i32x4>(inside);
    let pair = |bits, value: f32x4, least, most| {
        push(push(bits, value.simd_ge(least)), value.simd_le(most))
    };
    let bits = limits
        .into_iter()
        .fold(i32x4::ZERO, |bits, (value, limit)| pair(bits, value, -limit, limit));
    pair(bits, w, constant!(f32x4, LEAST_W), constant!(f32x4, MOST_W)) + constant!(i32x4, 0xff)
}
