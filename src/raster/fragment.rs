//! The inner loop: along each span, four pixels at a time, test depth and shade.
//!
//! It is compiled once for each [`Shader`], which removes the work on what that shader does not read.

use super::color_lanes::Colorx4;
use super::lanes::{LANES, at_most, constant};
use super::span::{Slopes, Span};
use super::varyings::{Fragments, Varyings};
use super::{Color, Framebuffer};
use wide::f32x4;

/// Four pixels of the picture.
pub struct Target<'a> {
    pub offset: usize,
    pub colors: &'a mut [Color; LANES],
    /// Which of them are covered, and have passed the depth test.
    pub visible: f32x4,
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
        self.0.store(target.visible, target.colors);
    }
}

/// The corners' colours, mixed.
pub struct Gouraud;

impl Shader for Gouraud {
    #[inline(always)]
    fn shade(&mut self, fragments: &Fragments, target: Target) {
        Colorx4::from_levels(fragments.color(fragments.w())).store(target.visible, target.colors);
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
    let per_x = &Varyings::change(corners, slopes.per_x);
    let per_y = &Varyings::change(corners, slopes.per_y);
    for span in spans {
        let first = &Varyings::at(corners, span.weights);
        let start = span.offset as usize;
        let pixels = start..start + (span.length as usize).next_multiple_of(LANES);
        let (colors, _) = frame.colors[pixels.clone()].as_chunks_mut();
        let (depths, _) = frame.depths[pixels].as_chunks_mut();
        let length = f32x4::from_i32x4(wide::i32x4::splat(span.length as i32));
        let mut x = super::lanes::load(const { &f32x4::from_array([0.0, 1.0, 2.0, 3.0]) });
        for (i, (colors, depths)) in colors.iter_mut().zip(depths).enumerate() {
            let fragments = Fragments { first, per_x, per_y, x };
            let covered = x.simd_lt(length);
            x += constant!(f32x4, LANES as f32);
            let visible = if depth_test {
                let Some(passed) = test_depth(fragments.depth(), covered, depths) else { continue };
                passed
            } else {
                covered
            };
            shader.shade(&fragments, Target { offset: start + i * LANES, colors, visible });
        }
        shader.end_span(frame);
    }
}

/// Records the covered depths that are nearer than those stored, and says which they were, if any.
#[inline(always)]
fn test_depth(depth: f32x4, covered: f32x4, stored: &mut [f32; LANES]) -> Option<f32x4> {
    let before = f32x4::from_array(*stored);
    let passed = covered & depth.simd_lt(before);
    // Setting all of a float's bits makes it NaN.
    *stored = at_most(depth | !covered, before).to_array();
    (passed.to_bitmask() != 0).then_some(passed)
}
