//! Shaders that are cheap enough to finish a pixel inside the inner loop.

use super::Blend;
use super::color_lanes::{Colorx4, Weighted, Weightx4};
use super::fragment::{Shader, Target};
use super::lanes::{Vec3x4, at_least, at_most, constant};
use super::run::{Course, Run};
use super::varyings::{Fragments, Gradients, Varyings};
use bytemuck::cast;
use glam::Vec4;
use wide::f32x4;

/// Where the colours along a run come from.
pub trait Colors {
    fn new(gradients: &Gradients, course: &Course) -> Self;

    fn begin_run(&mut self, gradients: &Gradients, run: &Run);

    fn get(&self, fragments: &Fragments) -> Colorx4;

    /// Moves on to the next quad.
    #[inline(always)]
    fn advance(&mut self) {}
}

/// The corners' colours, mixed in perspective. Each pixel is found as a share of the way along its
/// stretch, which is between 0 and 1 whatever the rounding errors, so no colour needs clamping.
#[derive(Default)]
pub struct Gouraud {
    /// The colour at the first pixel of each stretch, and what the last has more.
    first: Vec3x4,
    gain: Vec3x4,
    /// How many pixels apart those are, and how many times as far from the eye the last is.
    last: f32x4,
    recession: f32x4,
}

impl Colors for Gouraud {
    #[inline(always)]
    fn new(_: &Gradients, _: &Course) -> Self {
        Self::default()
    }

    #[inline(always)]
    fn begin_run(&mut self, gradients: &Gradients, run: &Run) {
        // These keep 0 / 0 out of a stretch of one pixel, and infinity out of one at the horizon.
        let (tiny, huge) = (constant!(f32x4, 1e-9), constant!(f32x4, 1e9));
        let last = at_least(run.length - constant!(f32x4, 1.0), tiny);
        let (first, first_w) = gradients.fragments(run, f32x4::ZERO).color_and_w();
        let (end, end_w) = gradients.fragments(run, last).color_and_w();
        let recession = at_most(at_least((end_w / first_w).abs(), tiny), huge);
        let level = |value| at_most(at_least(value, f32x4::ZERO), constant!(f32x4, 255.0));
        let (first, end) = (first.map(level), end.map(level));
        *self = Self { first, gain: end - first, last, recession };
    }

    #[inline(always)]
    fn get(&self, &Fragments { distance, .. }: &Fragments) -> Colorx4 {
        let share = distance / (distance + (self.last - distance) * self.recession);
        Colorx4::from_levels_in_range(self.first + self.gain * share)
    }
}

/// The same without perspective, for colours that are not divided by w: they grow by equal steps.
/// Over the longest run, the rounding of these adds up to an eighth of a level.
pub struct Ramp {
    per_pixel: Vec3x4,
    per_quad: Weighted,
    color: Weighted,
}

impl Ramp {
    /// Whether leaving out perspective changes no colour by more than half a level. It changes
    /// the weights by at most a quarter of the share by which the corners' w differ.
    #[inline(always)]
    pub fn suits(colors: [Vec4; 3], inverse_ws: [f32; 3]) -> bool {
        let limits =
            |[a, b, c]: [f32x4; 3]| (at_most(a, at_most(b, c)), at_least(a, at_least(b, c)));
        let (darkest, lightest) = limits(cast(colors));
        let (farthest, nearest) = limits(inverse_ws.map(f32x4::splat));
        !((lightest - darkest) * (nearest - farthest)).simd_gt(farthest + farthest).any()
    }
}

impl Colors for Ramp {
    #[inline(always)]
    fn new(gradients: &Gradients, course: &Course) -> Self {
        // Only a sliver is steeper than this, and it has no second pixel to step to.
        let limited = at_most(cast(gradients.along.color), constant!(f32x4, 255.0));
        let per_pixel: Vec4 = cast(at_least(limited, constant!(f32x4, -255.0)));
        let per_quad = Weighted::splat(per_pixel * course.advance);
        Self { per_pixel: Vec3x4::splat(per_pixel.truncate()), per_quad, color: per_quad }
    }

    #[inline(always)]
    fn begin_run(&mut self, gradients: &Gradients, run: &Run) {
        let first = gradients.at(run.weights, |all: &Varyings| Vec3x4::splat(all.color.truncate()));
        self.color = Weighted::from_levels(first + self.per_pixel * run.start);
    }

    #[inline(always)]
    fn get(&self, _: &Fragments) -> Colorx4 {
        self.color.floor()
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.color = self.color + self.per_quad;
    }
}

/// Draws `colors`, and if `BLENDED`, blends them with what is there.
pub struct Direct<C, const BLENDED: bool> {
    pub colors: C,
    pub blend: Blend,
    pub opacity: Weightx4,
}

impl<C: Colors, const BLENDED: bool> Shader for Direct<C, BLENDED> {
    #[inline(always)]
    fn begin_run(&mut self, gradients: &Gradients, run: &Run) {
        self.colors.begin_run(gradients, run);
    }

    #[inline(always)]
    fn shade(&mut self, fragments: &Fragments, target: Target) {
        let mut color = self.colors.get(fragments);
        if BLENDED {
            color = self.blend.apply(color, Colorx4::load(target.colors), || self.opacity);
        }
        // Writing even where nothing is visible costs less than a branch that cannot be predicted.
        color.store(target.visible, target.colors);
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.colors.advance();
    }
}
