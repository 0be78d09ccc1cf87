//! Points and lines, and the corners and edges of triangles.

use super::{Cut, Draw, Scratch, project};
use crate::pipeline::clip::Plane;
use crate::pipeline::paint::Piece;
use crate::pipeline::vertex::{Projected, Shape};
use crate::pipeline::{Blend, DrawOptions, Fill};
use crate::raster::bounds::Bounds;
use crate::raster::line_span::Line;
use crate::raster::run::Run;
use glam::{DVec2, Vec3};

/// Lines are cut at this many times the picture's size, within which [`Line`] is exact.
const REACH: i32 = 3;

impl Draw<'_> {
    /// Draws the edges or the vertices of a primitive.
    #[inline(never)]
    pub(super) fn outline(&mut self, shape: &Shape) {
        let (sides, size) = (self.options.topology.sides(), self.frame.size().as_ivec2());
        let is_near = |end: &Projected| (2 * end.pixel() - size).abs().cmple(size * REACH).all();
        let is_points = self.options.fill == Fill::Points;
        let count = if is_points || sides == 3 { sides } else { 1 };
        for from in 0..count {
            let to = match from + usize::from(!is_points) {
                next if next < sides => next,
                _ => 0,
            };
            let (start, end) = (&shape.corners[from], &shape.corners[to]);
            if is_near(start) && is_near(end) {
                self.line(shape, [start, end], &[Vec3::AXES[from], Vec3::AXES[to], Vec3::ZERO]);
            } else if let Some([start, end]) = &self.clip_line(shape, from, to) {
                let weights = &[start.weights, end.weights, Vec3::ZERO];
                self.line(shape, [&start.corner, &end.corner], weights);
            }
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

    /// Lays the line's pixels side by side, paints them as a span, and puts them back.
    #[inline(never)]
    fn line(&mut self, shape: &Shape, [from, to]: [&Projected; 2], weights: &[Vec3; 3]) {
        let Scratch { offsets, queue, .. } = self.scratch;
        let DrawOptions { depth_test, blend, .. } = *self.options;
        let (start, end) = (from.pixel(), to.pixel());
        self.frame.touch(Bounds::new(start.min(end), start.max(end) + 1));
        let line = Line::new(start, end, self.frame.size().as_ivec2());
        let shape = Shape { corners: [*from, *to, *to], ..*shape };
        let mut rest = line.columns();
        while !rest.is_empty() {
            let columns = rest.start..rest.end.min(rest.start + Run::MAX_PIXELS as i32);
            rest.start = columns.end;
            let pixels = line.offsets(columns.clone(), offsets);
            if depth_test || blend != Blend::None {
                self.frame.gather(pixels);
            }
            let (run, course) = line.run(columns, self.frame.pixels().len() as u32);
            let piece = Piece { shape, mix: Some(*weights), course, runs: [0, 1] };
            match &mut self.watch {
                None => self.painter.paint(&[piece], &[run], self.frame, queue),
                Some(watch) => {
                    watch.paint(self.painter, &piece, &[run], Some(pixels), self.frame, queue)
                }
            }
            self.painter.finish(self.frame, queue);
            self.frame.scatter(pixels, depth_test);
        }
    }
}
