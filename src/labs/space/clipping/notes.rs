//! What the clipping lab says about the planes and the polygon.

use super::cut::{Cut, planes};
use crate::labs::kit::{Fact, Ink, Panel, Row, Text, Trace, text};
use crate::labs::space::wording::{axes, row};

/// The name, the ink and the side of the cube mesh that go with each of the [`planes`].
pub const PLANES: [(&str, Ink, u32); 6] = [
    ("clipping.plane.near", Ink::Green, 3),
    ("clipping.plane.far", Ink::Pink, 0),
    ("clipping.plane.left", Ink::Yellow, 4),
    ("clipping.plane.right", Ink::Yellow, 1),
    ("clipping.plane.bottom", Ink::Yellow, 5),
    ("clipping.plane.top", Ink::Yellow, 2),
];

pub fn fates(cut: &Cut) -> Panel {
    let Cut { whole, trimmed, outside, culled, .. } = *cut;
    Panel::facts([Fact::plain(text!("clipping.fate-counts", whole, trimmed, outside, culled))])
}

/// The polygon's corners in clip space. Those that the latest plane made are selected.
pub fn polygon(cut: &Cut) -> Panel {
    let mut rows = Vec::new();
    for corner in &cut.after {
        let selected = !cut.before.is_empty() && !cut.before.contains(corner);
        rows.push(Row { selected, ..row(None, corner.position.as_vec4().as_ref()) });
    }
    Panel::Table { head: axes(None), rows, actions: &[] }
}

/// What the last of `applied` planes did to the polygon.
pub fn trace(cut: &Cut, applied: usize) -> Panel {
    let mut trace = Trace::of("src/pipeline/clip.rs#clip_polygon");
    if let Some(index) = applied.checked_sub(1) {
        let plane = planes()[index];
        let inside = cut.before.iter().filter(|corner| plane.keeps(corner)).count();
        // Each edge takes one arm. Of a convex polygon, the corners inside are all in a row.
        trace.lines = match (inside, cut.before.len() - inside) {
            (0, 0) => &[],
            (_, 0) => &["(true, true)"],
            (0, _) => &["(false, false)"],
            (_, 1) => &["(true, true)", "(true, false)", "(false, true)"],
            (1, _) => &["(true, false)", "(false, true)", "(false, false)"],
            _ => &["(true, true)", "(true, false)", "(false, true)", "(false, false)"],
        };
        trace.note("self", Text::new(PLANES[index].0));
        trace.note("polygon.len()", cut.before.len());
        trace.note("kept.len()", cut.after.len());
        let distances = cut.before.iter().map(|corner| Text::plain(plane.distance(corner)));
        if let Some(all) = distances.reduce(|list, next| text!("clipping.and-then", list, next)) {
            trace.note("self.distance(from)", all);
        }
    }
    Panel::Trace(trace)
}
