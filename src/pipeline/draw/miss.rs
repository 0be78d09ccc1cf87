//! For a watched pixel that nothing has drawn: which primitive came nearest, and why it missed.

use super::Draw;
use crate::pipeline::Outcome;
use crate::pipeline::fetch::Vertices;
use crate::pipeline::vertex::Shape;
use crate::pipeline::watch::Watch;
use crate::raster::triangle::center;
use glam::{DMat3, IVec2, Vec4Swizzles, dvec3};

impl Draw<'_> {
    #[inline(never)]
    pub(super) fn find_miss(&mut self, vertices: &Vertices, primitives: u32, watch: &mut Watch) {
        if !watch.history.fragments.is_empty() {
            return;
        }
        let (topology, at) = (self.options.topology, center(watch.history.pixel));
        let sides = topology.sides();
        for number in 0..primitives {
            let primitive = vertices.assemble(topology, number);
            let shape = &vertices.shape(number, primitive);
            if shape.needs_clipping() {
                if sides == 3 {
                    self.miss_of_clipped(shape, watch);
                }
                continue;
            }
            // Nearly all of a large mesh is too far away to be worth measuring.
            let [a, b, c] = shape.positions();
            let gap = (a.min(b).min(c) - at).max(at - a.max(b).max(c)).max_element();
            if (gap as f32) < watch.miss_distance {
                watch.consider_miss(number, &[a, b, c][..sides], self.why_unpainted(shape));
            }
        }
    }

    #[inline(never)]
    fn why_unpainted(&self, shape: &Shape) -> Outcome {
        if self.is_culled(shape) { Outcome::Culled } else { Outcome::Unfilled }
    }

    #[inline(never)]
    fn miss_of_clipped(&mut self, shape: &Shape, watch: &mut Watch) {
        self.clip_triangle(shape.vertices);
        let outline: Vec<IVec2> =
            self.scratch.outline.iter().map(|cut| cut.corner.position()).collect();

        // Solve for the mix of the uncut corners that is seen at the pixel, with w = 1.
        let ndc = (watch.history.pixel.as_dvec2() + 0.5) / self.frame.size().as_dvec2() * 2.0 - 1.0;
        let [a, b, c] = self.in_clip_space(shape.vertices).map(|corner| corner.position);
        let mix = DMat3::from_cols(a.xyw(), b.xyw(), c.xyw()).inverse() * dvec3(ndc.x, -ndc.y, 1.0);
        let z = mix.dot(dvec3(a.z, b.z, c.z)) as f32;
        if mix.min_element() >= 0.0 && z.abs() > 1.0 {
            if let Some(miss) = watch.miss(shape.number, &outline, Outcome::Clipped, 0.0) {
                miss.depth = z / 2.0 + 0.5;
            }
            return;
        }
        for i in 2..outline.len() {
            let piece = [outline[0], outline[i - 1], outline[i]];
            watch.consider_miss(shape.number, &piece, self.why_unpainted(shape));
        }
    }
}
