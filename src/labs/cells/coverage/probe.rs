//! The numbers behind one cell, P.

use super::sampling::{Face, Samples};
use super::{CORNERS, Coverage, Mode, VERTEX_INKS, VERTEX_NAMES, in_cells, in_square_cells};
use crate::labs::cells::field::centre;
use crate::labs::kit::{Fact, Ink, Moment, Notes, Panel, Stroke, Text, text};
use crate::raster::Color;
use crate::raster::triangle::{center, edge_function};
use glam::Vec2;

/// Marks the areas that the edge functions measure at the probe, and says what they come to.
pub fn explain(lab: &Coverage, faces: &[Face], notes: &mut Notes, now: &Moment) -> Panel {
    if lab.mode == Mode::Edge {
        return one_edge(lab, notes, now);
    }
    // The face on top, or else the first.
    let covering = faces.iter().rfind(|face| lab.sampling.hits(&face.triangle, lab.probe[0]) > 0);
    let Some(face) = covering.or(faces.first()) else {
        return Panel::facts([Fact::plain(text!("coverage.no-area"))]);
    };
    let area = in_square_cells(face.triangle.signed_area) / 2.0;
    let shows_color = lab.mode == Mode::Weights && covering.is_some();
    let swatch = shows_color.then(|| Color::from(face.shade(lab.probe[0])).into());
    Panel::facts([
        opposite_edge(lab, face, 0, notes),
        opposite_edge(lab, face, 1, notes),
        opposite_edge(lab, face, 2, notes),
        Fact { text: verdict(lab, face), swatch },
        Fact::plain(text!("coverage.area", ["ABC", "CBD"][face.number], area)),
    ])
}

fn one_edge(lab: &Coverage, notes: &mut Notes, now: &Moment) -> Panel {
    let (a, b, p) = (lab.corner(0, now), lab.corner(1, now), center(lab.probe[0]));
    let value = in_square_cells(edge_function(a, b, p));
    let (along, across) = (in_cells(b - a), in_cells(p - a));
    notes.path(&[in_cells(a), in_cells(b), in_cells(p)], Ink::White, Stroke::Region);
    Panel::facts([
        Fact::plain(text!("coverage.product", along.x, across.y, along.y, across.x, value)),
        Fact::plain(text!("coverage.area", "ABP", value / 2.0)),
    ])
}

/// The value of the edge opposite a corner, or the weight that it gives that corner.
#[inline(never)]
fn opposite_edge(lab: &Coverage, face: &Face, corner: usize, notes: &mut Notes) -> Fact {
    let (cell, triangle, vertices) = (lab.probe[0], &face.triangle, CORNERS[face.number]);
    let name = |later: usize| VERTEX_NAMES[vertices[(corner + later) % 3]];
    let value = in_square_cells(face.at_centre(cell).edges[corner]);
    if lab.mode != Mode::Weights {
        // Edges are walked clockwise, whichever way the vertices run.
        let (from, to) = if triangle.signed_area > 0 { (1, 2) } else { (2, 1) };
        return Fact::plain(text!("coverage.edge", name(from), name(to), value));
    }
    let (ink, (from, to)) = (VERTEX_INKS[vertices[corner]], triangle.edge(corner));
    notes.path(&[in_cells(from), in_cells(to), centre(cell)], Ink::White, Stroke::Outline);
    let middle = (in_cells(from + to) + centre(cell)) / 3.0;
    notes.label(middle, Vec2::ZERO, text!("coverage.share-of", name(0)), ink);
    let whole = in_square_cells(triangle.signed_area.abs());
    Fact::new(text!("coverage.weight", name(0), value, whole, value / whole), ink)
}

fn verdict(lab: &Coverage, face: &Face) -> Text {
    let hits = lab.sampling.hits(&face.triangle, lab.probe[0]);
    if lab.fills() && lab.sampling.samples != Samples::One {
        return text!("coverage.samples-inside", hits, lab.sampling.samples.count());
    }
    let sample = face.at_centre(lab.probe[0]);
    let [a, b, c] = sample.edges;
    let is_drawn = if lab.fills() { hits > 0 } else { sample.covered };
    text!(match (is_drawn, a.min(b).min(c) == 0) {
        (true, false) => "coverage.inside",
        (false, false) => "coverage.outside",
        (true, true) => "coverage.tie-won",
        (false, true) => "coverage.tie-lost",
    })
}
