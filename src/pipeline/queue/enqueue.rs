//! The way into the queue: first the quads of a run that have a visible pixel, then, in a short
//! loop each, the varyings that the effects will need.

use super::{BATCH, CAPACITY, Effects, Quad, Queue};
use crate::pipeline::light::Cosines;
use crate::raster::color_lanes::Colorx4;
use crate::raster::fragment::{Shader, Target};
use crate::raster::run::Run;
use crate::raster::sampler::{Uvx4, mip_level};
use crate::raster::varyings::{Fragments, Gradients};
use crate::raster::{Filter, Framebuffer};
use std::iter::zip;
use wide::f32x4;

pub struct Enqueue<'a> {
    queue: &'a mut Queue,
    effects: &'a Effects<'a>,
    /// The queue's length, with the quads of this run.
    end: usize,
}

impl<'a> Enqueue<'a> {
    #[inline(always)]
    pub fn new(queue: &'a mut Queue, effects: &'a Effects) -> Self {
        Self { end: queue.length, queue, effects }
    }
}

impl Shader for Enqueue<'_> {
    #[inline(always)]
    fn shade(&mut self, fragments: &Fragments, Target { offset, visible, .. }: Target) {
        let quad = &mut self.queue.quads[self.end % CAPACITY];
        (quad.offset, quad.visible, quad.distance) = (offset, visible, fragments.distance);
        self.end += usize::from(visible.to_bitmask() != 0);
    }

    #[inline(always)]
    fn end_run(&mut self, gradients: &Gradients, run: &Run, frame: &mut Framebuffer) {
        self.queue.interpolate(self.end, gradients, run, self.effects);
        self.queue.flush_if_over(BATCH, self.effects, frame);
        self.end = self.queue.length;
    }
}

impl Queue {
    /// Takes in the quads up to `end`, which are all of one run.
    #[inline(never)]
    fn interpolate(&mut self, end: usize, gradients: &Gradients, run: &Run, effects: &Effects) {
        let first = std::mem::replace(&mut self.length, end);
        let quads = &mut self.quads[first..end];
        let (lookups, surfaces) = (&mut self.lookups[first..end], &mut self.surfaces[first..end]);
        let at = |quad: &Quad| gradients.fragments(run, quad.distance);

        if effects.lamp.is_some() {
            for (quad, surface) in zip(&*quads, &mut *surfaces) {
                surface.color = at(quad).color();
            }
            for (quad, surface) in zip(&*quads, surfaces) {
                surface.cosines = Cosines::new(at(quad).normal(), at(quad).to_eye());
            }
        } else if !effects.is_white {
            for quad in &mut *quads {
                quad.color = Colorx4::from_levels(at(quad).color());
            }
        }

        let Some(texture) = effects.texture else { return };
        if effects.filter == Filter::Trilinear {
            let size = texture.size().as_vec2();
            let size = Uvx4 { u: f32x4::splat(size.x), v: f32x4::splat(size.y) };
            for (quad, lookup) in zip(&*quads, lookups) {
                let (uv, along, across) = at(quad).uv_and_slopes();
                (lookup.uv, lookup.mip_level) = (uv, mip_level(size, along, across));
            }
        } else {
            for (quad, lookup) in zip(&*quads, lookups) {
                lookup.uv = at(quad).uv();
            }
        }
    }
}
