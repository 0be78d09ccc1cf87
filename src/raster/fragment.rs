//! The inner loop: along each span, four pixels at a time, test depth, shade and blend.
//!
//! It is compiled once for each [`Shader`], which removes the work on what that shader does not
//! read. Depth test and blending are branches that go the same way for a whole draw; compiling
//! those in as well would multiply the download by six.

use super::lanes::{Colorx4, Fractionx4, LANE_NUMBERS, LANES, Vec3x4};
use super::sampler::Uvx4;
use super::span::{Slopes, Span};
use super::{Color, Framebuffer};
use crate::named_enum;
use bytemuck::cast;
use glam::{Vec2, Vec4};
use wide::{f32x4, u8x16};

named_enum! {
    /// How a new colour meets the one already there.
    pub enum Blend {
        /// It replaces it.
        None = "none",
        /// They add up, to white at most.
        Add = "add",
        /// It covers it as far as it is opaque.
        Alpha = "alpha",
    }
}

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
    fn change(corners: &[Self; 3], weights: Vec2) -> Self {
        Self::zip(corners, |a, b, c| (b - a) * weights.x + (c - a) * weights.y)
    }

    #[inline(always)]
    fn at(corners: &[Self; 3], weights: Vec2) -> Self {
        Self::zip(corners, |a, b, c| a + (b - a) * weights.x + (c - a) * weights.y)
    }
}

/// Four neighbouring pixels of a span. Each value is worked out only if a shader asks for it.
pub struct Fragments<'a> {
    first: &'a Varyings,
    per_x: &'a Varyings,
    per_y: &'a Varyings,
    /// How many pixels each is from the span's first.
    x: f32x4,
}

impl Fragments<'_> {
    #[inline(always)]
    fn scalar(&self, first: f32, per_x: f32) -> f32x4 {
        f32x4::splat(first) + f32x4::splat(per_x) * self.x
    }

    #[inline(always)]
    fn vector(&self, first: Vec4, per_x: Vec4) -> Vec3x4 {
        (Vec3x4::splat(first.truncate()) + Vec3x4::splat(per_x.truncate()) * self.x) * self.w()
    }

    #[inline(always)]
    fn w(&self) -> f32x4 {
        f32x4::ONE / self.scalar(self.first.uv_depth.w, self.per_x.uv_depth.w)
    }

    #[inline(always)]
    pub fn depth(&self) -> f32x4 {
        self.scalar(self.first.uv_depth.z, self.per_x.uv_depth.z)
    }

    #[inline(always)]
    pub fn color(&self) -> Vec3x4 {
        self.vector(self.first.color, self.per_x.color)
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec3x4 {
        self.vector(self.first.normal, self.per_x.normal)
    }

    #[inline(always)]
    pub fn to_eye(&self) -> Vec3x4 {
        self.vector(self.first.to_eye, self.per_x.to_eye)
    }

    #[inline(always)]
    pub fn uv(&self) -> Uvx4 {
        let Vec3x4 { x: u, y: v, .. } = self.vector(self.first.uv_depth, self.per_x.uv_depth);
        Uvx4 { u, v }
    }

    /// How far uv moves with a step right and with a step down, by the quotient rule.
    #[inline(always)]
    pub fn uv_slopes(&self) -> (Uvx4, Uvx4) {
        (self.uv_slope(self.per_x.uv_depth), self.uv_slope(self.per_y.uv_depth))
    }

    #[inline(always)]
    fn uv_slope(&self, step: Vec4) -> Uvx4 {
        let (Uvx4 { u, v }, w) = (self.uv(), self.w());
        Uvx4 { u: (step.x - u * step.w) * w, v: (step.y - v * step.w) * w }
    }
}

/// Gives fragments their colours.
pub trait Shader {
    fn shade(&self, fragments: &Fragments) -> Colorx4;
}

/// How fragments enter the framebuffer.
#[derive(Clone, Copy, Debug)]
pub struct Merge {
    pub depth_test: bool,
    pub blend: Blend,
    /// Opacity from 0 to 1, for [`Blend::Alpha`].
    pub alpha: f32,
}

impl Merge {
    /// Draws those of four fragments that `covered` selects.
    #[inline(always)]
    fn apply(
        self,
        shader: &impl Shader,
        fragments: &Fragments,
        covered: f32x4,
        (colors, depths): (&mut [Color; LANES], &mut [f32; LANES]),
    ) {
        let mut visible = covered;
        if self.depth_test {
            let (depth, stored) = (fragments.depth(), f32x4::from_array(*depths));
            visible &= depth.simd_lt(stored);
            if visible.none() {
                return;
            }
            *depths = visible.bitselect(depth, stored).to_array();
        }
        let below: u8x16 = cast(*colors);
        let blended = self.blend(shader.shade(fragments), below);
        *colors = cast(cast::<_, u8x16>(visible).bitselect(blended, below));
    }

    #[inline(always)]
    fn blend(self, color: Colorx4, below: u8x16) -> u8x16 {
        let blended = match self.blend {
            Blend::None => color.pack(),
            Blend::Add => color.pack().saturating_add(below),
            Blend::Alpha => Colorx4::unpack(below)
                .mix(color, Fractionx4::new(color.alpha() * self.alpha))
                .pack(),
        };
        // What has been drawn is opaque.
        blended | cast::<_, u8x16>([Color::BLACK; LANES])
    }
}

/// Draws the spans of one primitive.
#[inline(always)]
pub fn fill(
    frame: &mut Framebuffer,
    spans: &[Span],
    slopes: Slopes,
    corners: &[Varyings; 3],
    shader: &impl Shader,
    merge: Merge,
) {
    frame.has_depth |= merge.depth_test;
    let per_x = &Varyings::change(corners, slopes.per_x);
    let per_y = &Varyings::change(corners, slopes.per_y);
    for span in spans {
        let first = &Varyings::at(corners, span.weights);
        let (start, length) = (span.offset as usize, span.length as usize);
        let pixels = start..start + length.next_multiple_of(LANES);
        let (colors, _) = frame.colors[pixels.clone()].as_chunks_mut();
        let (depths, _) = frame.depths[pixels].as_chunks_mut();
        let last = f32x4::splat(span.length as f32 - 1.0);
        let mut x = LANE_NUMBERS;
        for target in colors.iter_mut().zip(depths) {
            let fragments = Fragments { first, per_x, per_y, x: x.fast_min(last) };
            merge.apply(shader, &fragments, x.simd_le(last), target);
            x += f32x4::splat(LANES as f32);
        }
    }
}
