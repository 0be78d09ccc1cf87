//! Drawing one row of the table, as a list of steps.

use crate::labs::cells::line_algorithm::LineAlgorithm;
use crate::named_enum;
use crate::pipeline::Device;
use crate::raster::Color;
use crate::raster::line::Walk;
use crate::raster::scanline::{self, Span, from_top_to_bottom};
use crate::raster::sprite::Rect;
use glam::IVec2;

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
    let mut strokes = Vec::with_capacity(stroke_count(vertices, mode));
    for &vertex in vertices {
        strokes.push(Stroke::Vertex(vertex));
    }
    for from in 0..edge_count(vertices, mode) {
        strokes.push(Stroke::Edge(vertices[from], vertices[(from + 1) % 3]));
    }
    if let (Mode::Filled, &[a, b, c]) = (mode, vertices) {
        for span in scanline::spans([a, b, c]) {
            strokes.push(Stroke::Span(span));
        }
    }
    strokes
}

/// How many [`strokes`] there are, without the work of finding them.
#[inline(never)]
pub fn stroke_count(vertices: &[IVec2], mode: Mode) -> usize {
    let mut count = vertices.len() + edge_count(vertices, mode);
    if let (Mode::Filled, &[a, b, c]) = (mode, vertices) {
        let [top, _, bottom] = from_top_to_bottom([a, b, c]);
        count += (bottom.y - top.y + 1) as usize;
    }
    count
}

fn edge_count(vertices: &[IVec2], mode: Mode) -> usize {
    if mode == Mode::Points { 0 } else { vertices.len() * (vertices.len() - 1) / 2 }
}

impl Stroke {
    pub fn paint(self, device: &mut Device, line: LineAlgorithm, color: Color) {
        match self {
            Self::Vertex(cell) => device.plot(cell, color, 1.0),
            Self::Edge(a, b) => {
                for step in &line.steps(Walk::new(a, b)) {
                    device.plot(step.cell, color, step.coverage);
                }
            }
            Self::Span(span) => {
                let (first, last) = span.columns().into_inner();
                device.fill(Rect::new(first, span.y, last - first + 1, 1), color);
            }
        }
    }
}
