//! Points and lines, and the corners and edges of triangles.

use super::cut::{Cut, project};
use super::{Draw, Scratch};
use crate::pipeline::Fill;
use crate::pipeline::clip::Plane;
use crate::pipeline::paint::Mix;
use crate::pipeline::vertex::{Projected, Shape};
use crate::raster::bounds::Bounds;
use crate::raster::lanes::LANES;
use crate::raster::line_run::Line;
use crate::raster::run::Run;
use glam::{DVec2, Vec3};

/// Lines are cut at this many times the picture's size, within which [`Line`] is exact.
const REACH: i32 = 3;

impl Draw<'_> {
    /// Draws the edges or the vertices of a primitive.
    #[inline(never)]
    pub(super) fn outline(&mut self, shape: &Shape) {
        let (sides, size) = (self.options.topology.sides(), self.frame.size().as_ivec2());
        let is_near = |end: Projected| (2 * end.pixel() - size).abs().cmple(size * REACH).all();
        let is_points = self.options.fill == Fill::Points;
        let count = if is_points || sides == 3 { sides } else { 1 };
        for from in 0..count {
            let to = match from + usize::from(!is_points) {
                next if next < sides => next,
                _ => 0,
            };
            let cut =
                |corner: usize| Cut { corner: shape.corners[corner], weights: Vec3::AXES[corner] };
            let mut ends = [cut(from), cut(to)];
            if !(is_near(ends[0].corner) && is_near(ends[1].corner)) {
                let Some(cut) = self.clip_line(shape, from, to) else { continue };
                ends = cut;
            }
            let [start, end] = ends;
            self.line(shape, [start.corner, end.corner], [start.weights, end.weights, Vec3::ZERO]);
        }
    }

    #[inline(never)]
    fn clip_line(&self, shape: &Shape, from: usize, to: usize) -> Option<[Cut; 2]> {
        let triangle = self.in_clip_space(shape.vertices);
        let mut ends = [triangle[from], triangle[to]];
        for plane in &Plane::frustum(DVec2::splat(REACH.into())) {
            ends = plane.clip_line(ends)?;
        }
        Some([project(self.projector, &ends[0])?, project(self.projector, &ends[1])?])
    }

    #[inline(always)]
    fn line(&mut self, shape: &Shape, [from, to]: [Projected; 2], mix: Mix) {
        let (start, end) = (from.pixel(), to.pixel());
        self.frame.touch(Bounds::new(start.min(end), start.max(end) + 1));
        let line = Line::new(start, end, self.frame.size().as_ivec2());
        let mut rest = line.columns();
        while !rest.is_empty() {
            let columns = rest.start..rest.end.min(rest.start + Run::MAX_PIXELS as i32);
            rest.start = columns.end;
            let Scratch { runs, places, .. } = self.scratch;
            let offset = self.frame.pixels().len() + LANES * places.len();
            let (first_run, (run, course)) = (runs.len(), line.run(columns.clone(), offset as u32));
            runs.push_if(true, run);
            line.add_places(columns, places);
            let is_due = places.room() < Run::MAX_QUADS || self.reads_picture();
            self.add_piece(
                Shape { corners: [from, to, to], ..*shape },
                Some(&mix),
                course,
                first_run,
            );
            if is_due {
                self.paint();
            }
        }
    }
}
