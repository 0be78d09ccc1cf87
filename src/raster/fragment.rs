//! The inner loop: along each run, four pixels at a time, test depth and shade.
//!
//! It is compiled once for each [`Shader`], which removes the work on what that shader does not read.

use super::lanes::{LANES, at_most, constant, quad_at};
use super::run::{Course, Run};
use super::varyings::{Fragments, Gradients};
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
    #[inline(always)]
    fn begin_run(&mut self, _: &Gradients, _: &Run) {}

    fn shade(&mut self, fragments: &Fragments, target: Target);

    /// Moves on to the next quad.
    #[inline(always)]
    fn advance(&mut self) {}

    #[inline(always)]
    fn end_run(&mut self, _: &Gradients, _: &Run, _: &mut Framebuffer) {}
}

/// Draws the runs of one primitive.
#[inline(always)]
pub fn fill(
    frame: &mut Framebuffer,
    runs: &[Run],
    course: &Course,
    gradients: &Gradients,
    depth_test: bool,
    mut shader: impl Shader,
) {
    frame.has_depth |= depth_test;
    let (stride, advance) = (course.stride as usize, f32x4::splat(course.advance));
    for run in runs {
        let run = &{ *run };
        shader.begin_run(gradients, run);
        let (mut offset, mut distance) = (run.offset as usize, run.start);
        let last = offset + (run.quads as usize - 1) * stride;
        let colors = &mut frame.colors[..last.saturating_add(LANES)];
        let depths = &mut frame.depths[..colors.len()];
        while offset <= colors.len() - LANES {
            let fragments = gradients.fragments(run, distance);
            let beyond = run.is_beyond(distance);
            let visible = if depth_test {
                // Setting all of a float's bits makes it NaN, which is nearer than nothing.
                test_depth(fragments.depth() | beyond, quad_at(depths, offset))
            } else {
                // With `!`, the compiler would spend two more instructions on either branch.
                beyond ^ constant!(f32x4, f32::from_bits(!0))
            };
            shader.shade(&fragments, Target { offset, colors: quad_at(colors, offset), visible });
            shader.advance();
            offset += stride;
            distance += advance;
        }
        shader.end_run(gradients, run, frame);
    }
}

/// Records the depths that are nearer than those stored, and says which they were.
#[inline(always)]
fn test_depth(depth: f32x4, stored: &mut [f32; LANES]) -> f32x4 {
    let before = f32x4::from_array(*stored);
    *stored = at_most(depth, before).to_array();
    depth.simd_lt(before)
}
