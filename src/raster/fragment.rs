//! The inner loop: along each span, four pixels at a time, test depth and shade.
//!
//! It is compiled once for each [`Shader`], which removes the work on what that shader does not read.

use super::color_lanes::{Colorx4, Weightx4};
use super::lanes::{LANES, constant, lane_numbers};
use super::span::{Slopes, Span};
use super::varyings::{Fragments, Row, Varyings};
use super::{Blend, Color, Framebuffer};
use bytemuck::cast;
use wide::{f32x4, i32x4};

/// Four pixels of the picture.
pub struct Target<'a> {
    pub offset: usize,
    pub colors: &'a mut [Color; LANES],
    /// Which of them are covered, and have passed the depth test.
    pub visible: f32x4,
    /// Whether all are, as they are in most of a large triangle.
    is_whole: bool,
}

impl Target<'_> {
    #[inline(always)]
    fn set(self, color: Colorx4) {
        if self.is_whole {
            *self.colors = cast(color.0);
        } else {
            color.store(self.visible, self.colors);
        }
    }
}

/// Gives fragments their colours.
pub trait Shader {
    fn shade(&mut self, fragments: &Fragments, target: Target);

    #[inline(always)]
    fn end_span(&mut self, _: &mut Framebuffer) {}
}

/// One colour throughout.
pub struct Flat(pub Colorx4);

impl Shader for Flat {
    #[inline(always)]
    fn shade(&mut self, _: &Fragments, target: Target) {
        target.set(self.0);
    }
}

/// The corners' colours, mixed.
pub struct Gouraud;

impl Shader for Gouraud {
    #[inline(always)]
    fn shade(&mut self, fragments: &Fragments, target: Target) {
        target.set(Colorx4::from_levels(fragments.color()));
    }
}

/// The corners' colours, mixed, and blended with what is there.
pub struct Blended {
    pub blend: Blend,
    pub opacity: Weightx4,
}

impl Shader for Blended {
    #[inline(always)]
    fn shade(&mut self, fragments: &Fragments, target: Target) {
        let (color, below) =
            (Colorx4::from_levels(fragments.color()), Colorx4::load(target.colors));
        target.set(self.blend.apply(color, below, || self.opacity));
    }
}

/// Draws the spans of one primitive.
#[inline(always)]
pub fn fill(
    frame: &mut Framebuffer,
    spans: &[Span],
    slopes: Slopes,
    corners: &[Varyings; 3],
    depth_test: bool,
    mut shader: impl Shader,
) {
    frame.has_depth |= depth_test;
    let per_x = Varyings::change(corners, slopes.per_x);
    let per_y = Varyings::change(corners, slopes.per_y).uv_depth;
    for span in spans {
        let row = &Row::new(Varyings::at(corners, span.weights), per_x, per_y);
        let start = span.offset as usize;
        let pixels = start..start + (span.length as usize).next_multiple_of(LANES);
        let (colors, _) = frame.colors[pixels.clone()].as_chunks_mut();
        let (depths, _) = frame.depths[pixels].as_chunks_mut();
        let length = f32x4::from_i32x4(i32x4::splat(span.length as i32));
        let mut x = lane_numbers();
        for (i, (colors, depths)) in colors.iter_mut().zip(depths).enumerate() {
            let fragments = Fragments { row, x };
            let mut visible = x.simd_lt(length);
            if depth_test {
                visible = test_depth(fragments.depth(), visible, depths);
            }
            let lanes = visible.to_bitmask();
            if lanes != 0 {
                let (offset, is_whole) = (start + i * LANES, lanes == 0b1111);
                shader.shade(&fragments, Target { offset, colors, visible, is_whole });
            }
            x += constant!(f32x4, LANES as f32);
        }
        shader.end_span(frame);
    }
}

/// Records the covered depths that are nearer than those stored, and says which they were.
#[inline(always)]
fn test_depth(depth: f32x4, covered: f32x4, stored: &mut [f32; LANES]) -> f32x4 {
    let before = f32x4::from_array(*stored);
    let passed = covered & depth.simd_lt(before);
    *stored = passed.bitselect(depth, before).to_array();
    passed
}
