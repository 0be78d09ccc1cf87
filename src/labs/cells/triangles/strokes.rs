//! Drawing one row of the table, as a list of steps.

use crate::labs::cells::line_algorithm::LineAlgorithm;
use crate::named_enum;
use crate::raster::line::Walk;
use crate::raster::scanline::{self, Span};
use glam::{IVec2, ivec2};

named_enum! {
    /// Each mode draws what the one before it does, and more.
    pub enum Mode {
        Points = "points",
        Edges = "edges",
        Filled = "filled",
    }
}

/// One step of the drawing.
#[derive(Clone, Copy)]
pub enum Stroke {
    Vertex(IVec2),
    Edge(IVec2, IVec2),
    Span(Span),
}

/// The vertices, then the edges, then the interior of a row with one, two or three vertices.
pub fn strokes(vertices: &[IVec2], mode: Mode) -> Vec<Stroke> {
    let mut strokes: Vec<Stroke> = vertices.iter().copied().map(Stroke::Vertex).collect();
    match *vertices {
        _ if mode == Mode::Points => {}
        [a, b] => strokes.push(Stroke::Edge(a, b)),
        [a, b, c] => {
            strokes.extend([Stroke::Edge(a, b), Stroke::Edge(b, c), Stroke::Edge(c, a)]);
            if mode == Mode::Filled {
                strokes.extend(scanline::spans([a, b, c]).map(Stroke::Span));
            }
        }
        _ => {}
    }
    strokes
}

impl Stroke {
    /// Calls `plot` with each cell and its coverage.
    pub fn paint(self, line: LineAlgorithm, mut plot: impl FnMut(IVec2, f32)) {
        match self {
            Self::Vertex(cell) => plot(cell, 1.0),
            Self::Edge(a, b) => line.steps(Walk::new(a, b)).for_each(|s| plot(s.cell, s.coverage)),
            Self::Span(span) => span.columns().for_each(|x| plot(ivec2(x, span.y), 1.0)),
        }
    }
}
