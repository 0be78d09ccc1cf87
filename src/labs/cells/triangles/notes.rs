//! What the triangles lab shows beside its pixels.

use super::{Triangles, centres};
use crate::labs::cells::field::{cell_text, centre};
use crate::labs::kit::{Ink, Moment, Notes, Panel, Row, Stroke, Text, Trace, text};
use crate::named::Named;
use crate::raster::scanline::{Span, from_top_to_bottom};
use glam::{IVec2, vec2};

pub fn annotate(lab: &Triangles, notes: &mut Notes, now: &Moment) {
    let vertices = &lab.table.vertices;
    let (finished, spare) = (vertices.len() / 3, vertices.len() % 3);
    notes.describe(text!("triangles.description", finished, spare, lab.mode.name()));
    lab.field.annotate(notes, vertices);
    if vertices.is_empty() {
        notes.hint = Some(text!("triangles.invitation"));
    }

    for row in 0..lab.table.len() {
        let corners = lab.table.row(row);
        if row + 1 == lab.selected as usize {
            notes.path(&centres(corners), Ink::White, Stroke::Region);
        }
        if let (true, &[a, b, c]) = (lab.guides, corners) {
            guides(notes, [a, b, c]);
        }
    }
    for row in lab.rows_with_handles() {
        for (corner, &cell) in lab.table.row(row).iter().enumerate() {
            let name = text!("triangles.vertex", corner + 1, row + 1);
            notes.handle(centre(cell), name, Ink::White, 1.0);
        }
    }

    if let (Some(_), Some((_, span))) = (now.step, lab.latest) {
        scanline(notes, span, now.size.x as f32);
    }
    notes.panel("source", || Panel::Trace(trace(lab)));
    notes.panel("table", || table(lab, now.seed));
}

fn guides(notes: &mut Notes, corners: [IVec2; 3]) {
    let sorted = centres(&from_top_to_bottom(corners));
    notes.path(&sorted, Ink::Green, Stroke::Solid);
    notes.path(&[sorted[0], sorted[2]], Ink::Orange, Stroke::Solid);
}

/// The row being filled, and where it meets the edges.
fn scanline(notes: &mut Notes, span: Span, width: f32) {
    let y = span.y as f32 + 0.5;
    notes.path(&[vec2(0.0, y), vec2(width, y)], Ink::White, Stroke::Dashed);
    let outward = if span.long <= span.short { -1.0 } else { 1.0 };
    for &(x, side, ink) in &[(span.long, outward, Ink::Orange), (span.short, -outward, Ink::Green)]
    {
        let crossing = vec2(x + 0.5, y);
        notes.dots(&[crossing], ink);
        notes.label(crossing, vec2(2.0 * side, -0.9), Text::plain(x), ink);
    }
}

/// The code and the variables behind the latest span.
fn trace(lab: &Triangles) -> Trace {
    let mut trace = Trace::of("src/raster/scanline.rs#spans");
    if let Some((row, Span { y, long, short })) = lab.latest
        && let Some(&corners) = lab.table.vertices.as_chunks().0.get(row)
    {
        let [_, middle, _] = from_top_to_bottom(corners);
        let is_upper = y < middle.y;
        trace.lines =
            if is_upper { &["let long", "(top, middle"] } else { &["let long", "(middle, bottom"] };
        trace.note("y", y);
        trace.note("middle.y", middle.y);
        trace.note("long", long);
        trace.note("short", short);
    }
    trace
}

fn table(lab: &Triangles, seed: u32) -> Panel {
    let mut rows = Vec::new();
    for (row, &color) in lab.table.all_colors(seed).iter().enumerate() {
        let mut cells = vec![Text::plain(row + 1)];
        for corner in 0..3 {
            let cell = lab.table.row(row).get(corner);
            cells.push(cell.map_or_else(|| Text::plain("…"), |&cell| cell_text(cell)));
        }
        rows.push(Row {
            cells,
            swatch: Some(color.into()),
            selected: row + 1 == lab.selected as usize,
        });
    }
    let count = text!("triangles.count", lab.table.len(), lab.capacity);
    let head = vec![count, Text::plain("A"), Text::plain("B"), Text::plain("C")];
    Panel::Table { head, rows, actions: &["select", "delete"] }
}
