//! Interpolation: the values at a primitive's corners, carried to each pixel in perspective.

use super::lanes::{Vec3x4, reciprocal};
use super::run::{Course, Run};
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
}

/// How the varyings change over a primitive.
pub struct Gradients {
    /// At the first corner, and what the second and third have more.
    pub first: Varyings,
    to_second: Varyings,
    to_third: Varyings,
    /// With a step of one pixel along a run, and across it.
    pub along: Varyings,
    across: Varyings,
}

impl Gradients {
    #[inline(always)]
    pub fn new(corners: &[Varyings; 3], course: &Course) -> Self {
        let change = |weights: Vec2| {
            Varyings::zip(corners, |a, b, c| (b - a) * weights.x + (c - a) * weights.y)
        };
        Self {
            first: corners[0],
            to_second: Varyings::zip(corners, |a, b, _| b - a),
            to_third: Varyings::zip(corners, |a, _, c| c - a),
            along: change(course.along),
            across: change(course.across),
        }
    }

    /// The four pixels that are `distance` into a run's stretches.
    #[inline(always)]
    pub fn fragments(&self, run: &Run, distance: f32x4) -> Fragments<'_> {
        Fragments { gradients: self, weights: run.weights, distance }
    }

    /// One of the varyings where a run's stretches begin.
    #[inline(always)]
    pub fn at(&self, [second, third]: [f32x4; 2], pick: impl Fn(&Varyings) -> Vec3x4) -> Vec3x4 {
        pick(&self.first) + pick(&self.to_second) * second + pick(&self.to_third) * third
    }
}

/// The pixels of a quad. Each value is worked out only if a shader asks for it, and the compiler
/// moves what is the same all along the run out of the loop.
pub struct Fragments<'a> {
    gradients: &'a Gradients,
    weights: [f32x4; 2],
    pub distance: f32x4,
}

impl Fragments<'_> {
    /// A varying, still divided by w. For a direction, that changes only its length.
    #[inline(always)]
    fn varying(&self, pick: impl Fn(&Varyings) -> glam::Vec3) -> Vec3x4 {
        let pick = |varyings: &Varyings| Vec3x4::splat(pick(varyings));
        self.gradients.at(self.weights, pick) + pick(&self.gradients.along) * self.distance
    }

    #[inline(always)]
    fn w(&self) -> f32x4 {
        reciprocal(self.varying(|all| glam::Vec3::splat(all.uv_depth.w)).x)
    }

    #[inline(always)]
    pub fn depth(&self) -> f32x4 {
        self.varying(|all| all.uv_depth.truncate()).z
    }

    #[inline(always)]
    pub fn color(&self) -> Vec3x4 {
        self.color_and_w().0
    }

    #[inline(always)]
    pub fn color_and_w(&self) -> (Vec3x4, f32x4) {
        let w = self.w();
        (self.varying(|all| all.color.truncate()) * w, w)
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec3x4 {
        self.varying(|all| all.normal.truncate())
    }

    #[inline(always)]
    pub fn to_eye(&self) -> Vec3x4 {
        self.varying(|all| all.to_eye.truncate())
    }

    #[inline(always)]
    pub fn uv(&self) -> Uvx4 {
        self.uv_and_slopes().0
    }

    /// Also how far uv moves with a step along the run and with one across it, by the quotient rule.
    #[inline(always)]
    pub fn uv_and_slopes(&self) -> (Uvx4, Uvx4, Uvx4) {
        let w = self.w();
        let Vec3x4 { x: u, y: v, .. } = self.varying(|all| all.uv_depth.truncate()) * w;
        let slope =
            |step: Vec4| Uvx4 { u: (step.x - u * step.w) * w, v: (step.y - v * step.w) * w };
        let Gradients { along, across, .. } = self.gradients;
        (Uvx4 { u, v }, slope(along.uv_depth), slope(across.uv_depth))
    }
}
