//! The inner loop: along each span, four pixels at a time, test depth and shade.
//!
//! It is compiled once for each [`Shader`], which removes the work on what that shader does not read.

use super::lanes::{LANES, at_most, constant, lane_numbers};
use super::span::{Slopes, Span};
use super::varyings::{Fragments, Row, Varyings};
use super::{Color, Framebuffer};
use wide::{f32x4, i32x4};

/// Four pixels of the picture.
pub struct Target<'a> {
    pub offset: usize,
    pub colors: &'a mut [Color; LANES],
    /// Which of them are covered, and have passed the depth test.
    pub visible: f32x4,
}

/// Gives fragments their colours.
pub trait Shader {
    /// Told the varyings at the first pixel.
    #[inline(always)]
    fn begin_span(&mut self, _start: &Varyings) {}

    fn shade(&mut self, fragments: &Fragments, target: Target);

    /// Moves on by four pixels.
    #[inline(always)]
    fn advance(&mut self) {}

    #[inline(always)]
    fn end_span(&mut self, _: &mut Framebuffer) {}
}

/// Draws the spans of one primitive. `shader` is made from the varyings' step to the right.
#[inline(always)]
pub fn fill<S: Shader>(
    frame: &mut Framebuffer,
    spans: &[Span],
    slopes: Slopes,
    corners: &[Varyings; 3],
    depth_test: bool,
    shader: impl FnOnce(&Varyings) -> S,
) {
    frame.has_depth |= depth_test;
    let per_x = Varyings::change(corners, slopes.per_x);
    let per_y = Varyings::change(corners, slopes.per_y).uv_depth;
    let mut shader = shader(&per_x);
    for span in spans {
        let row = Row { start: Varyings::at(corners, span.weights), per_x, per_y };
        shader.begin_span(&row.start);
        let start = span.offset as usize;
        let pixels = start..start + (span.length as usize).next_multiple_of(LANES);
        let (colors, _) = frame.colors[pixels.clone()].as_chunks_mut();
        let (depths, _) = frame.depths[pixels].as_chunks_mut();
        let length = f32x4::from_i32x4(i32x4::splat(span.length as i32));
        let mut x = lane_numbers();
        for (i, (colors, depths)) in colors.iter_mut().zip(depths).enumerate() {
            let fragments = row.fragments(x);
            let beyond = x.simd_ge(length);
            let visible = if depth_test {
                // Setting all of a float's bits makes it NaN, which is nearer than nothing.
                test_depth(fragments.depth() | beyond, depths)
            } else {
                // With `!`, the compiler would spend two more instructions on either branch.
                beyond ^ constant!(f32x4, f32::from_bits(!0))
            };
            shader.shade(&fragments, Target { offset: start + i * LANES, colors, visible });
            shader.advance();
            x += constant!(f32x4, LANES as f32);
        }
        shader.end_span(frame);
    }
}

/// Records the depths that are nearer than those stored, and says which they were.
#[inline(always)]
fn test_depth(depth: f32x4, stored: &mut [f32; LANES]) -> f32x4 {
    let before = f32x4::from_array(*stored);
    *stored = at_most(depth, before).to_array();
    depth.simd_lt(before)
}
