//! What the primitives lab shows beside its pixels.

use super::drawing::{Call, Drawing};
use super::scenes::{INKS, MIDDLE, part_of_star};
use super::{Primitives, Scene};
use crate::labs::kit::{Fact, Ink, Moment, Notes, Panel, Text, Trace, text};
use crate::named::Named;
use crate::pipeline::Topology;
use glam::{Vec2, Vec3};

/// In a scene with more vertices, their numbers would hide the picture.
const MOST_NUMBERS: usize = 26;
/// How many pixels an arrow key moves a vertex.
const KEY_STEP: f32 = 5.0;

pub fn annotate(lab: &Primitives, notes: &mut Notes, now: &Moment) {
    let drawing = lab.drawing(now);
    let mut description = summary(&drawing);
    match lab.scene {
        Scene::List => handles(lab, notes),
        Scene::Star => description = picking(lab, notes).unwrap_or(description),
        _ => {}
    }
    notes.describe(text!("primitives.description", lab.scene.name(), description));

    for buffer in &drawing.buffers {
        if lab.numbers && (lab.scene == Scene::List || buffer.positions.len() <= MOST_NUMBERS) {
            numbers(&buffer.positions, notes);
        }
    }
    let trace = latest_primitive(&drawing, now.step.unwrap_or(0), notes);
    notes.panel("source", || Panel::Trace(trace));
    notes.panel("calls", || {
        if lab.scene == Scene::Polygons {
            Panel::facts([range(drawing.calls[0]), range(drawing.calls[1])])
        } else {
            Panel::facts([Fact::plain(summary(&drawing))])
        }
    });
}

#[inline(never)]
fn range(call: Call) -> Fact {
    Fact::plain(text!("primitives.range", call.buffer + 1, call.first, call.count))
}

fn summary(drawing: &Drawing) -> Text {
    let key = match drawing.topology {
        Topology::TriangleList => "primitives.makes.triangle-list",
        Topology::TriangleStrip => "primitives.makes.triangle-strip",
        Topology::TriangleFan => "primitives.makes.triangle-fan",
        Topology::LineList => "primitives.makes.line-list",
        Topology::LineStrip => "primitives.makes.line-strip",
        Topology::PointList => "primitives.makes.point-list",
    };
    text!(key, drawing.calls[0].count, drawing.calls[0].primitives)
}

fn handles(lab: &Primitives, notes: &mut Notes) {
    if lab.vertices.is_empty() {
        notes.hint = Some(text!("primitives.invitation"));
    }
    for (i, &at) in lab.vertices.iter().enumerate() {
        notes.handle(at, text!("primitives.vertex", i), INKS[i % INKS.len()], KEY_STEP);
    }
}

#[inline(never)]
fn numbers(positions: &[Vec3], notes: &mut Notes) {
    for (i, position) in positions.iter().enumerate() {
        let at = position.truncate();
        let outward = (at - MIDDLE).normalize_or(Vec2::Y);
        // A vertex that closes a shape lies on an earlier one, so its number goes on the other side.
        let side = if positions[..i].contains(position) { -1.1 } else { 1.4 };
        notes.label(at, outward * side, Text::plain(i), Ink::White);
    }
}

/// Says what the tapped pixel belongs to, going by its colour alone.
fn picking(lab: &Primitives, notes: &mut Notes) -> Option<Text> {
    let (Some(&at), Some(pixel)) = (lab.pick.first(), lab.picked) else {
        notes.label(
            MIDDLE.with_y(2.0 * MIDDLE.y),
            Vec2::NEG_Y,
            text!("primitives.tap"),
            Ink::White,
        );
        return None;
    };
    let part = match part_of_star(pixel, lab.blue_step()) {
        None => text!("primitives.background"),
        Some(0) => text!("primitives.pentagon"),
        Some(ray) => text!("primitives.ray", ray),
    };
    let reading = text!("primitives.picked", pixel.b, part);
    notes.dots(&[at + 0.5], Ink::Orange);
    notes.label(at, Vec2::NEG_Y * 1.6, reading.clone(), Ink::White);
    Some(reading)
}

/// Follows the vertices of the primitive that step number `step` drew, in their order.
fn latest_primitive(drawing: &Drawing, step: u32, notes: &mut Notes) -> Trace {
    let mut trace = Trace::of("src/pipeline/assembly.rs#primitive");
    let topology = drawing.topology;
    let [first, second] = drawing.calls;
    let (call, i) = match step.checked_sub(first.primitives + 1) {
        Some(i) => (second, i),
        None => (first, step.wrapping_sub(1)),
    };
    if i >= call.primitives {
        return trace;
    }
    let primitive = topology.primitive(i);
    let places = primitive.vertices();
    let positions = &drawing.buffers[call.buffer].positions[call.first as usize..];
    let at = |corner: usize| positions[places[corner] as usize].truncate();
    let mut listed = Text::plain(places[0]);
    for (before, &place) in places[1..].iter().enumerate() {
        listed = text!("primitives.and", listed, place);
        notes.directed_edge(at(before), at(before + 1), Ink::White);
    }
    if places.len() == 3 {
        notes.directed_edge(at(2), at(0), Ink::White);
    }
    notes.dots(&[at(0)], Ink::White);
    trace.lines = line_of(topology);
    trace.note("i", i);
    trace.note("vertices", listed);
    trace
}

fn line_of(topology: Topology) -> &'static [&'static str] {
    match topology {
        Topology::TriangleList => &["TriangleList"],
        Topology::TriangleStrip => &["TriangleStrip"],
        Topology::TriangleFan => &["TriangleFan"],
        Topology::LineList => &["LineList"],
        Topology::LineStrip => &["LineStrip"],
        Topology::PointList => &["PointList"],
    }
}
