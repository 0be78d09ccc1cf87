//! Filled triangles, four at a time. Most of a dense mesh's are culled or cover no pixel, and are
//! dropped here without a branch of their own.

use super::Draw;
use crate::pipeline::fetch::Vertices;
use crate::pipeline::vertex::Projected;
use crate::pipeline::{Cull, DrawOptions, Stats};
use crate::raster::lanes::{LANES, constant};
use crate::raster::small_triangle::FourTriangles;
use wide::i32x4;

impl Draw<'_> {
    /// Hands any that is large or needs clipping to [`Self::primitive`].
    #[inline(never)]
    pub(super) fn filled_triangles(&mut self, vertices: Vertices, stats: &mut Stats) {
        let DrawOptions { topology, cull, .. } = *self.options;
        let (size, count) = (self.frame.size().as_ivec2(), stats.submitted);
        let mut room = vertices.room();
        for first in (0..count).step_by(LANES) {
            let four = vertices.assemble_four(topology, first, count, &mut room);
            let (x, y) = vertices.positions(four);
            let triangles = FourTriangles::new(x, y, size);

            // Each of these has a bit for each triangle.
            let present = (1 << (count - first).min(LANES as u32)) - 1;
            let need_clipping = triangles.start_at_x(constant!(i32x4, Projected::OUTSIDE));
            let small = present & triangles.are_small() & !need_clipping;
            let in_view = small & triangles.meet_picture();
            let culled = in_view & to_cull(&triangles, cull);
            stats.clipped += (small & !in_view).count_ones();
            stats.culled += culled.count_ones();
            let mut left = (present & !small) | (in_view & !culled & triangles.may_cover());
            if left == 0 {
                continue;
            }

            let set_up = triangles.set_up();
            while left != 0 {
                let lane = left.trailing_zeros() as usize % LANES;
                left &= left - 1;
                let number = first + lane as u32;
                if small >> lane & 1 == 0 {
                    self.primitive(&vertices.shape(number, four[lane]), stats);
                    continue;
                }
                let first_run = self.scratch.runs.len();
                let course = set_up.add_runs(lane, size.x as u32, &mut self.scratch.runs);
                self.frame.touch(set_up.bounds[lane]);
                self.add_piece(vertices.shape(number, four[lane]), None, course, first_run);
            }
        }
    }
}

#[inline(always)]
fn to_cull(triangles: &FourTriangles, cull: Cull) -> u32 {
    match cull {
        Cull::None => 0,
        Cull::Back => !triangles.run_counterclockwise(),
        Cull::Front => triangles.run_counterclockwise(),
    }
}
