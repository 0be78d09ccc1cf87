//! What the coverage lab shows beside its pixels.

use super::sampling::{Face, Rule, Samples};
use super::{
    Coverage, Mode, Precision, VERTEX_INKS, VERTEX_NAMES, in_cells, in_square_cells, probe,
};
use crate::labs::cells::field::{self, cell_text, centre};
use crate::labs::kit::{Fact, Ink, Moment, Notes, Panel, Stroke, Text, Trace, text};
use crate::named::Named;
use crate::raster::triangle::{center, edge_function};
use glam::{IVec2, UVec2, Vec2, ivec2};

/// With more dots than this, only those around the probe are shown.
const MOST_DOTS: usize = 1600;
/// A field up to this size has room for a number in each cell.
const NUMBERED_FIELD: UVec2 = UVec2::splat(12);

pub fn annotate(lab: &Coverage, notes: &mut Notes, now: &Moment) {
    let faces = lab.faces(now);
    let (rule, samples) = (lab.sampling.rule.name(), lab.sampling.samples.name());
    notes.describe(text!("coverage.description", faces.len(), lab.mode.name(), rule, samples));

    let farthest = lab.vertices[..lab.vertex_count()].iter().fold(Vec2::ONE, |a, &b| a.max(b));
    // A vertex on the far border of the field is still in sight.
    lab.field.annotate(notes, &[farthest.ceil().as_ivec2() - 1]);
    if lab.outline {
        outline(lab, &faces, notes, now);
    }
    if lab.mode == Mode::Edge && lab.field.size.cmple(NUMBERED_FIELD).all() {
        edge_values(lab, notes, now);
    }
    if lab.fills() && lab.sample_points {
        sample_points(lab, &faces, notes);
    }
    for vertex in 0..lab.vertex_count() {
        handle(lab, vertex, notes, now);
    }

    let mut latest = None;
    if lab.step(now).is_some() {
        lab.walk(&faces, now, &mut |index, cell| latest = Some((&faces[index], cell)));
    }
    for face in &faces {
        let is_being_drawn = latest.is_some_and(|(drawn, _)| drawn.number == face.number);
        if is_being_drawn || (lab.bounding_box && lab.fills()) {
            let (min, max) = (face.bounds.min.as_vec2(), face.bounds.max.as_vec2());
            notes.rectangle(min, max, Ink::Green, Stroke::Outline);
        }
    }
    if let Some((_, cell)) = latest {
        field::outline(notes, cell);
    }
    if notes.shows("values") {
        let values = probe::explain(lab, &faces, notes, now);
        notes.handle(centre(lab.probe[0]), text!("coverage.probe"), Ink::White, 1.0);
        notes.label(centre(lab.probe[0]), Vec2::NEG_Y * 1.4, Text::plain("P"), Ink::White);
        notes.panel("values", || values);
    }
    notes.panel("counts", || counts(lab, &faces, now));
    notes.panel("source", || Panel::Trace(trace(lab, latest)));
}

/// The edges as the rasterizer gets them. Where one at a time matters, they go on across the field.
fn outline(lab: &Coverage, faces: &[Face], notes: &mut Notes, now: &Moment) {
    if lab.fills() {
        for face in faces {
            notes.path(&face.corners(), Ink::White, Stroke::Outline);
        }
        return;
    }
    for from in 0..if lab.mode == Mode::Edge { 1 } else { 3 } {
        let (from, to) = (lab.corner(from, now), lab.corner((from + 1) % 3, now));
        let (from, to) = (in_cells(from), in_cells(to));
        if lab.mode == Mode::Sides {
            let beyond = (to - from).normalize_or_zero() * lab.field.size.element_sum() as f32;
            notes.path(&[from - beyond, to + beyond], Ink::Grey, Stroke::Dashed);
        }
        notes.directed_edge(from, to, Ink::White);
    }
}

#[inline(never)]
fn handle(lab: &Coverage, vertex: usize, notes: &mut Notes, now: &Moment) {
    let (at, name) = (lab.position(vertex, now), VERTEX_NAMES[vertex]);
    let ink = if lab.mode == Mode::Weights { VERTEX_INKS[vertex] } else { Ink::White };
    let outward = (at - lab.field.size.as_vec2() / 2.0).normalize_or(Vec2::NEG_Y);
    let step = if lab.precision == Precision::WholePixel { 1.0 } else { 0.25 };
    notes.label(at, outward * 1.5, Text::plain(name), ink);
    notes.handle(at, text!("coverage.vertex", name), ink, step);
}

fn edge_values(lab: &Coverage, notes: &mut Notes, now: &Moment) {
    let (a, b) = (lab.corner(0, now), lab.corner(1, now));
    for y in 0..lab.field.size.y as i32 {
        for x in 0..lab.field.size.x as i32 {
            let value = in_square_cells(edge_function(a, b, center(ivec2(x, y))));
            // To a whole number, or the labels would run into each other.
            let whole = (value + 0.5).floor();
            notes.label(centre(ivec2(x, y)), Vec2::ZERO, Text::plain(whole), Ink::White);
        }
    }
}

/// White where a triangle covers them.
fn sample_points(lab: &Coverage, faces: &[Face], notes: &mut Notes) {
    let size = lab.field.size.as_ivec2();
    let fit = size.element_product() as usize * lab.sampling.samples.count() <= MOST_DOTS;
    let around_probe = ((lab.probe[0] - 4).max(IVec2::ZERO), (lab.probe[0] + 5).min(size));
    let (first, end) = if fit { (IVec2::ZERO, size) } else { around_probe };
    let (mut inside, mut outside) = (Vec::new(), Vec::new());
    for y in first.y..end.y {
        for x in first.x..end.x {
            for point in lab.sampling.samples.points(ivec2(x, y)) {
                let covered = faces.iter().any(|face| lab.sampling.covers(&face.triangle, point));
                if covered { &mut inside } else { &mut outside }.push(in_cells(point));
            }
        }
    }
    notes.dots(&outside, Ink::Grey);
    notes.dots(&inside, Ink::White);
}

fn counts(lab: &Coverage, faces: &[Face], now: &Moment) -> Panel {
    let (mut tested, mut drawn, mut twice) = (0, 0, 0);
    lab.walk(faces, now, &mut |index, cell| {
        for point in lab.sampling.samples.points(cell) {
            let covers = |face: &Face| lab.sampling.covers(&face.triangle, point);
            tested += 1;
            if covers(&faces[index]) {
                drawn += 1;
                twice += i32::from(faces[..index].iter().any(covers));
            }
        }
    });
    Panel::facts([
        Fact::plain(text!("coverage.tested", tested)),
        Fact::plain(text!("coverage.covered", drawn - twice)),
        Fact::plain(text!("coverage.twice", twice)),
    ])
}

/// The code that decided the latest cell.
fn trace(lab: &Coverage, latest: Option<(&Face, IVec2)>) -> Trace {
    let hits = latest.map_or(0, |(face, cell)| lab.sampling.hits(&face.triangle, cell));
    let (source, lines): (_, &[_]) = match (lab.sampling.samples, lab.sampling.rule) {
        (Samples::One, Rule::TopLeft) => {
            ("src/raster/triangle.rs#sample", &["covered &=", "let weights"])
        }
        (Samples::One, rule) => (
            "src/labs/cells/coverage/sampling.rs#covers",
            if rule == Rule::Both { &["Rule::Both"] } else { &["Rule::Neither"] },
        ),
        _ => ("src/labs/cells/coverage/sampling.rs#resolve", &["self.covers", "face.shade"]),
    };
    let mut trace = Trace::of(source);
    let Some((face, cell)) = latest else { return trace };
    let [a, b, c] = face.at_centre(cell).edges;
    let edges = text!("coverage.three", in_square_cells(a), in_square_cells(b), in_square_cells(c));
    // The second line colours the cell, so it matters only if the cell is covered.
    trace.lines = if hits > 0 { lines } else { &lines[..1] };
    trace.note("cell", cell_text(cell));
    trace.note("edges", edges);
    match lab.sampling.samples {
        Samples::One => trace.note("covered", if hits > 0 { "true" } else { "false" }),
        samples => trace.note("covered", text!("coverage.share", hits, samples.count())),
    }
    trace
}
