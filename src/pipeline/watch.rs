//! Records a [`History`] by looking at the pixel before and after the real pipeline paints it.

use super::history::{Fragment, History, Kind, Outcome, Source, nearest_along};
use super::paint::{Painter, Piece};
use super::queue::Queue;
use crate::raster::run::Run;
use crate::raster::sprite::Sprite;
use crate::raster::triangle::{SUBPIXELS, Triangle, center, snap};
use crate::raster::{Color, Framebuffer, Texel};
use glam::{IVec2, Vec2};
use std::range::Range;

pub struct Watch {
    pub history: History,
    /// What is being drawn.
    source: Source,
    /// Its corners, if it is being plotted pixel by pixel.
    plotted: Vec<IVec2>,
    /// How far the history's miss is from the pixel's centre, in subpixels.
    pub miss_distance: f32,
}

impl Watch {
    pub fn new(pixel: IVec2, background: Color) -> Self {
        Self {
            history: History::new(pixel, background),
            source: Source { draw: 0, primitive: 0, kind: Kind::Paint },
            plotted: Vec::new(),
            miss_distance: f32::INFINITY,
        }
    }

    pub fn begin_draw(&mut self, kind: Kind) {
        self.source.kind = kind;
        self.plotted.clear();
    }

    pub fn end_draw(&mut self) {
        self.source = Source { draw: self.source.draw + 1, primitive: 0, kind: Kind::Paint };
    }

    /// Stands in for [`Painter::paint`]. A line comes with the `places` of its pixels.
    #[inline(never)]
    pub fn paint(
        &mut self,
        painter: &Painter,
        piece: &Piece,
        runs: &[Run],
        places: &[u32],
        frame: &mut Framebuffer,
        queue: &mut Queue,
    ) {
        let mut offset = frame.offset(self.history.pixel);
        if !places.is_empty() {
            let index = places.iter().position(|&from| Some(from as usize) == offset);
            offset = index.map(|index| runs[0].offset as usize + index);
        }
        let (offset, Range { start, end }) = (offset.unwrap_or(usize::MAX), piece.runs);
        let found = (start..end).find_map(|i| Some((i, runs[i].find(offset, &piece.course)?)));
        let Some((own, place)) = found else {
            return painter.paint(&[*piece], runs, frame, queue);
        };

        // The pixel's run goes last and alone, so that the queue is left with its workings.
        let mut stored_depth = 0.0;
        for part in [start..own, own + 1..end, own..own + 1] {
            stored_depth = frame.stored(offset).1;
            painter.paint(&[Piece { runs: part.into(), ..*piece }], runs, frame, queue);
            painter.finish(frame, queue);
        }

        let mut corners = piece.shape.positions().to_vec();
        corners.dedup();
        let source = Source { primitive: piece.shape.number, ..self.source };
        let mut fragment = Fragment::new(&self.history, source, &corners);
        let depth;
        (fragment.color, depth) = frame.stored(offset);
        if painter.depth_test {
            fragment.stored_depth = Some(stored_depth);
            if depth == stored_depth {
                fragment.fail(Outcome::Hidden);
            }
        }
        painter.explain(piece, &runs[own], offset, place, queue, &mut fragment);
        self.history.add(fragment);
    }

    #[inline(never)]
    pub fn blitted(&mut self, sprite: Sprite, at: IVec2, frame: &Framebuffer) {
        self.begin_draw(Kind::Sprite);
        let pixel = self.history.pixel;
        if let (Some((place, color)), Some(now)) = (sprite.texel_on(at, pixel), frame.get(pixel)) {
            let (min, max) = (at * SUBPIXELS, (at + sprite.source.size()) * SUBPIXELS);
            let corners = [min, min.with_x(max.x), max, min.with_y(max.y)];
            let mut fragment = Fragment::new(&self.history, self.source, &corners);
            (fragment.sprite, fragment.color) = (Some(sprite.name), now);
            fragment.texels.push(Texel { level: 0, place, color, weight: 1.0 });
            if sprite.key == Some(color) {
                fragment.fail(Outcome::Keyed);
            }
            self.history.add(fragment);
        }
        self.end_draw();
    }

    #[inline(never)]
    pub fn announced(&mut self, primitive: u32, corners: &[Vec2]) {
        let corners: Vec<IVec2> = corners.iter().map(|&corner| snap(corner)).collect();
        self.begin_draw(Kind::with_vertices(corners.len()));
        self.source.primitive = primitive;
        if let Some(miss) = self.consider_miss(primitive, &corners, Outcome::Unfilled) {
            miss.coverage = Some(0.0);
        }
        self.plotted = corners;
    }

    #[inline(never)]
    pub fn plotted(&mut self, coverage: f32, frame: &Framebuffer) {
        let Some(color) = frame.get(self.history.pixel) else { return };
        // A triangle's corner, edges and inside may all set one cell, which is still one fragment.
        let is_same = |last: &mut Fragment| {
            Source { draw: last.draw, primitive: last.primitive, kind: last.kind } == self.source
        };
        self.history.fragments.pop_if(is_same);
        let mut fragment = Fragment::new(&self.history, self.source, &self.plotted);
        (fragment.coverage, fragment.color) = (Some(coverage), color);
        self.history.add(fragment);
    }

    /// Takes a primitive that left no fragment as the nearest miss, if it is. `if_inside` is why
    /// it would not have drawn a pixel that it covers.
    #[inline(never)]
    pub fn consider_miss(
        &mut self,
        primitive: u32,
        corners: &[IVec2],
        if_inside: Outcome,
    ) -> Option<&mut Fragment> {
        let at = center(self.history.pixel);
        let (outcome, distance) = match corners.try_into().map(Triangle::new) {
            Ok(Some(triangle)) if triangle.sample(at).covered => (if_inside, 0.0),
            Ok(None) => (Outcome::Degenerate, distance_to_outline(corners, at)),
            _ => (Outcome::Outside, distance_to_outline(corners, at)),
        };
        self.miss(primitive, corners, outcome, distance)
    }

    /// Gives the history's new miss, unless this one is no nearer than the last.
    #[inline(never)]
    pub fn miss(
        &mut self,
        primitive: u32,
        corners: &[IVec2],
        outcome: Outcome,
        distance: f32,
    ) -> Option<&mut Fragment> {
        if distance >= self.miss_distance || !self.history.fragments.is_empty() {
            return None;
        }
        let mut miss = Fragment::new(&self.history, Source { primitive, ..self.source }, corners);
        miss.fail(outcome);
        self.miss_distance = distance;
        Some(self.history.miss.insert(miss))
    }
}

fn distance_to_outline(corners: &[IVec2], point: IVec2) -> f32 {
    let (point, mut least) = (point.as_vec2(), f32::INFINITY);
    for (i, from) in corners.iter().enumerate() {
        let (from, to) = (from.as_vec2(), corners[(i + 1) % corners.len()].as_vec2());
        least = least.min(from.lerp(to, nearest_along(from, to, point)).distance(point));
    }
    least
}
