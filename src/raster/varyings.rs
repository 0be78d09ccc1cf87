//! Interpolation: the values at a primitive's corners, carried to each pixel in perspective.

use super::lanes::{Vec3x4, reciprocal};
use super::sampler::Uvx4;
use glam::{Vec2, Vec4};
use wide::f32x4;

/// What varies across a primitive. All but depth are divided by w, because only then do they vary
/// evenly across the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Varyings {
    /// u, v, depth and 1/w.
    pub uv_depth: Vec4,
    /// From 0 to 255.
    pub color: Vec4,
    pub normal: Vec4,
    pub to_eye: Vec4,
}

impl Varyings {
    /// Applies `combine` to each member of the three.
    #[inline(always)]
    pub fn zip([a, b, c]: &[Self; 3], combine: impl Fn(Vec4, Vec4, Vec4) -> Vec4) -> Self {
        Self {
            uv_depth: combine(a.uv_depth, b.uv_depth, c.uv_depth),
            color: combine(a.color, b.color, c.color),
            normal: combine(a.normal, b.normal, c.normal),
            to_eye: combine(a.to_eye, b.to_eye, c.to_eye),
        }
    }

    /// How much the varyings change when the weights of the second and third corner do.
    #[inline(always)]
    pub fn change(corners: &[Self; 3], weights: Vec2) -> Self {
        Self::zip(corners, |a, b, c| (b - a) * weights.x + (c - a) * weights.y)
    }

    #[inline(always)]
    pub fn at(corners: &[Self; 3], weights: Vec2) -> Self {
        Self::zip(corners, |a, b, c| a + (b - a) * weights.x + (c - a) * weights.y)
    }
}

/// The varyings along one span.
pub struct Row {
    /// At the first pixel.
    pub start: Varyings,
    /// Their step to the right.
    pub per_x: Varyings,
    /// The step down of [`Varyings::uv_depth`].
    pub per_y: Vec4,
}

impl Row {
    /// The four pixels that are `x` from the first.
    #[inline(always)]
    pub fn fragments(&self, x: f32x4) -> Fragments<'_> {
        let w = reciprocal(self.start.uv_depth.w + self.per_x.uv_depth.w * x);
        Fragments { row: self, x, w }
    }
}

/// Four neighbouring pixels of a span. Each value is worked out only if a shader asks for it.
pub struct Fragments<'a> {
    row: &'a Row,
    /// How many pixels each is from the span's first.
    x: f32x4,
    w: f32x4,
}

impl Fragments<'_> {
    /// A varying, still divided by w. For a direction, that changes only its length.
    #[inline(always)]
    fn varying(&self, start: Vec4, per_x: Vec4) -> Vec3x4 {
        Vec3x4::splat(start.truncate()) + Vec3x4::splat(per_x.truncate()) * self.x
    }

    #[inline(always)]
    pub fn depth(&self) -> f32x4 {
        self.row.start.uv_depth.z + self.row.per_x.uv_depth.z * self.x
    }

    #[inline(always)]
    pub fn color(&self) -> Vec3x4 {
        self.varying(self.row.start.color, self.row.per_x.color) * self.w
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec3x4 {
        self.varying(self.row.start.normal, self.row.per_x.normal)
    }

    #[inline(always)]
    pub fn to_eye(&self) -> Vec3x4 {
        self.varying(self.row.start.to_eye, self.row.per_x.to_eye)
    }

    #[inline(always)]
    pub fn uv(&self) -> Uvx4 {
        let Vec3x4 { x: u, y: v, .. } =
            self.varying(self.row.start.uv_depth, self.row.per_x.uv_depth) * self.w;
        Uvx4 { u, v }
    }

    /// How far uv moves with a step right and with a step down, by the quotient rule.
    #[inline(always)]
    pub fn uv_slopes(&self) -> (Uvx4, Uvx4) {
        let (Uvx4 { u, v }, w) = (self.uv(), self.w);
        let slope =
            |step: Vec4| Uvx4 { u: (step.x - u * step.w) * w, v: (step.y - v * step.w) * w };
        (slope(self.row.per_x.uv_depth), slope(self.row.per_y))
    }
}
