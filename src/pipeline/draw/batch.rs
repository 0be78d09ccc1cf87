//! Pieces wait in a batch and are painted together, which keeps both the loop that finds pixels and
//! the one that paints them short.

use super::{Draw, Scratch};
use crate::pipeline::Blend;
use crate::pipeline::paint::{Mix, Piece};
use crate::pipeline::vertex::Shape;
use crate::raster::run::Course;
use crate::raster::small_triangle;

impl Draw<'_> {
    /// Makes a piece of the latest runs, if there are any, and leaves room for the next.
    #[inline(always)]
    pub(super) fn add_piece(
        &mut self,
        shape: Shape,
        mix: Option<&Mix>,
        course: Course,
        first_run: usize,
    ) {
        let Scratch { pieces, runs, .. } = self.scratch;
        let piece =
            Piece { shape, mix: mix.copied(), course, runs: (first_run..runs.len()).into() };
        pieces.push_if(runs.len() > first_run, piece);
        if pieces.room() == 0 || runs.room() < small_triangle::MAX_RUNS {
            self.paint();
        }
    }

    /// Empties the batch. Its lines are painted in the spare pixels, and then put in their places.
    #[inline(never)]
    pub(super) fn paint(&mut self) {
        let reads_picture = self.reads_picture();
        let Scratch { pieces, runs, places, queue, .. } = self.scratch;
        let (pieces, runs, places) = (pieces.take(), runs.take(), places.take());
        if !places.is_empty() {
            if reads_picture {
                self.frame.gather(places);
            } else if self.painter.depth_test {
                self.frame.clear_spare_depths(places.len());
            }
        }
        match &mut self.watch {
            None => self.painter.paint(pieces, runs, self.frame, queue),
            Some(watch) => {
                for piece in pieces {
                    watch.paint(
                        self.painter,
                        piece,
                        runs,
                        places.as_flattened(),
                        self.frame,
                        queue,
                    );
                }
            }
        }
        self.painter.finish(self.frame, queue);
        if !places.is_empty() {
            self.frame.scatter(places, self.painter.depth_test);
        }
    }

    /// If so, each line must be in the picture before the next is painted.
    #[inline(always)]
    pub(super) fn reads_picture(&self) -> bool {
        self.options.blend != Blend::None || self.watch.is_some()
    }
}
