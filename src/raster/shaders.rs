//! Shaders that are cheap enough to finish a pixel inside the span loop.

use super::Blend;
use super::color_lanes::{Colorx4, Weighted, Weightx4};
use super::fragment::{Shader, Target};
use super::lanes::{LANES, Vec3x4, constant, lane_numbers};
use super::varyings::{Fragments, Varyings};
use bytemuck::cast;
use glam::Vec4;
use wide::f32x4;

/// Where the colours along a span come from.
pub trait Colors {
    /// For a primitive with these varyings at its first corner, and this step to the right.
    fn new(corner: &Varyings, per_x: &Varyings) -> Self;

    /// Told the varyings at the first pixel.
    #[inline(always)]
    fn begin_span(&mut self, _start: &Varyings) {}

    fn get(&self, fragments: &Fragments) -> Colorx4;

    /// Moves on by four pixels.
    #[inline(always)]
    fn advance(&mut self) {}
}

/// One colour throughout.
pub struct Flat(Colorx4);

impl Colors for Flat {
    #[inline(always)]
    fn new(corner: &Varyings, _: &Varyings) -> Self {
        Self(Colorx4::from_levels(Vec3x4::splat((corner.color / corner.uv_depth.w).truncate())))
    }

    #[inline(always)]
    fn get(&self, _: &Fragments) -> Colorx4 {
        self.0
    }
}

/// The corners' colours, mixed in perspective.
pub struct Gouraud;

impl Colors for Gouraud {
    #[inline(always)]
    fn new(_: &Varyings, _: &Varyings) -> Self {
        Self
    }

    #[inline(always)]
    fn get(&self, fragments: &Fragments) -> Colorx4 {
        Colorx4::from_levels(fragments.color())
    }
}

/// The same where w is the same everywhere, as in flat and orthographic scenes: then colour grows
/// by equal steps. Over the longest span, their rounding adds up to an eighth of a level.
pub struct Ramp {
    w: f32,
    /// What each of four pixels has more than the first, and what the next four have more.
    lanes: Weighted,
    step: Weighted,
    color: Weighted,
}

impl Colors for Ramp {
    #[inline(always)]
    fn new(corner: &Varyings, per_x: &Varyings) -> Self {
        let w = 1.0 / corner.uv_depth.w;
        let per_pixel = per_x.color * w;
        let lanes = Weighted::from_levels(Vec3x4::splat(per_pixel.truncate()) * lane_numbers());
        Self { w, lanes, step: Weighted::splat(per_pixel * LANES as f32), color: lanes }
    }

    #[inline(always)]
    fn begin_span(&mut self, start: &Varyings) {
        // Half a level more turns rounding down into rounding.
        let half: Vec4 = cast(constant!(f32x4, 0.5));
        self.color = Weighted::splat(start.color * self.w + half) + self.lanes;
    }

    #[inline(always)]
    fn get(&self, _: &Fragments) -> Colorx4 {
        self.color.floor()
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.color = self.color + self.step;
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
    fn begin_span(&mut self, start: &Varyings) {
        self.colors.begin_span(start);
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
