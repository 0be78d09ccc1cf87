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

/// Four neighbouring pixels of a span. Each value is worked out only if a shader asks for it.
pub struct Fragments<'a> {
    pub first: &'a Varyings,
    pub per_x: &'a Varyings,
    pub per_y: &'a Varyings,
    /// How many pixels each is from the span's first.
    pub x: f32x4,
}

impl Fragments<'_> {
    #[inline(always)]
    fn scalar(&self, first: f32, per_x: f32) -> f32x4 {
        f32x4::splat(first) + f32x4::splat(per_x) * self.x
    }

    #[inline(always)]
    fn vector(&self, first: Vec4, per_x: Vec4, w: f32x4) -> Vec3x4 {
        (Vec3x4::splat(first.truncate()) + Vec3x4::splat(per_x.truncate()) * self.x) * w
    }

    /// What the other varyings have been divided by.
    #[inline(always)]
    pub fn w(&self) -> f32x4 {
        reciprocal(self.scalar(self.first.uv_depth.w, self.per_x.uv_depth.w))
    }

    #[inline(always)]
    pub fn depth(&self) -> f32x4 {
        self.scalar(self.first.uv_depth.z, self.per_x.uv_depth.z)
    }

    #[inline(always)]
    pub fn color(&self, w: f32x4) -> Vec3x4 {
        self.vector(self.first.color, self.per_x.color, w)
    }

    #[inline(always)]
    pub fn normal(&self, w: f32x4) -> Vec3x4 {
        self.vector(self.first.normal, self.per_x.normal, w)
    }

    #[inline(always)]
    pub fn to_eye(&self, w: f32x4) -> Vec3x4 {
        self.vector(self.first.to_eye, self.per_x.to_eye, w)
    }

    #[inline(always)]
    pub fn uv(&self, w: f32x4) -> Uvx4 {
        let Vec3x4 { x: u, y: v, .. } = self.vector(self.first.uv_depth, self.per_x.uv_depth, w);
        Uvx4 { u, v }
    }

    /// How far uv moves with a step right and with a step down, by the quotient rule.
    #[inline(always)]
    pub fn uv_slopes(&self, Uvx4 { u, v }: Uvx4, w: f32x4) -> (Uvx4, Uvx4) {
        let slope =
            |step: Vec4| Uvx4 { u: (step.x - u * step.w) * w, v: (step.y - v * step.w) * w };
        (slope(self.per_x.uv_depth), slope(self.per_y.uv_depth))
    }
}
