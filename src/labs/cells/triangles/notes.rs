//! What the triangles lab shows beside its pixels.

use super::Triangles;
use super::strokes::Stroke as Step;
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

    for (row, corners) in vertices.chunks(3).enumerate() {
        if row + 1 == lab.selected as usize {
            let outline: Vec<_> = corners.iter().copied().map(centre).collect();
            notes.path(&outline, Ink::White, Stroke::Region);
        }
        if let (true, &[a, b, c]) = (lab.guides, corners) {
            guides(notes, [a, b, c]);
        }
        for (corner, &cell) in corners.iter().enumerate() {
            let name = text!("triangles.vertex", corner + 1, row + 1);
            notes.handle(centre(cell), name, Ink::White, 1.0);
        }
    }

    let latest = || match lab.steps(now).last() {
        Some((row, _, Step::Span(span))) => Some((row, span)),
        _ => None,
    };
    if let Some((_, span)) = now.step.and_then(|_| latest()) {
        scanline(notes, span, now.size.x as f32);
    }
    notes.panel("source", || Panel::Trace(trace(vertices, latest())));
    notes.panel("table", || table(lab, now.seed));
}

fn guides(notes: &mut Notes, corners: [IVec2; 3]) {
    let [top, middle, bottom] = from_top_to_bottom(corners).map(centre);
    notes.path(&[top, middle, bottom], Ink::Green, Stroke::Solid);
    notes.path(&[top, bottom], Ink::Orange, Stroke::Solid);
}

/// The row being filled, and where it meets the edges.
fn scanline(notes: &mut Notes, span: Span, width: f32) {
    let y = span.y as f32 + 0.5;
    notes.path(&[vec2(0.0, y), vec2(width, y)], Ink::White, Stroke::Dashed);
    let outward = if span.long <= span.short { -1.0 } else { 1.0 };
    for (x, side, ink) in [(span.long, outward, Ink::Orange), (span.short, -outward, Ink::Green)] {
        let crossing = vec2(x + 0.5, y);
        notes.dots(&[crossing], ink);
        notes.label(crossing, vec2(2.0 * side, -0.9), Text::plain(x), ink);
    }
}

/// The code and the variables behind the latest span, which is in this row of the table.
fn trace(vertices: &[IVec2], latest: Option<(usize, Span)>) -> Trace {
    let source = "src/raster/scanline.rs#spans";
    let Some((row, Span { y, long, short })) = latest else {
        return Trace { source, lines: &[], variables: Vec::new() };
    };
    let [_, middle, _] = from_top_to_bottom(vertices.as_chunks().0[row]);
    Trace {
        source,
        lines: if y < middle.y {
            &["let long", "(top, middle"]
        } else {
            &["let long", "(middle, bottom"]
        },
        variables: vec![
            ("y", y.into()),
            ("middle.y", middle.y.into()),
            ("long", long.into()),
            ("short", short.into()),
        ],
    }
}

fn table(lab: &Triangles, seed: u32) -> Panel {
    let rows = lab.table.rows(seed).enumerate().map(|(row, (corners, color))| {
        let corner = |index| corners.get(index).copied().map_or(Text::plain("…"), cell_text);
        Row {
            cells: vec![Text::plain(row + 1), corner(0), corner(1), corner(2)],
            swatch: Some(color.into()),
            selected: row + 1 == lab.selected as usize,
        }
    });
    let count = text!("triangles.count", lab.table.len(), lab.capacity);
    let head = vec![count, Text::plain("A"), Text::plain("B"), Text::plain("C")];
    Panel::Table { head, rows: rows.collect(), actions: &["select", "delete"] }
}
