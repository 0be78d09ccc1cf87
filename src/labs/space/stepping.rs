//! Going through a mesh triangle by triangle, beside the function that decides what becomes of each.

use super::matrices::on_screen;
use super::parts::positions;
use super::studio::Studio;
use crate::labs::kit::{Ink, Moment, Notes, Panel, Stroke, Trace, text};
use crate::pipeline::{Device, DrawOptions, Fill};
use glam::Vec3;

const CORNERS: [&str; 3] = ["corners[0]", "corners[1]", "corners[2]"];

/// Outlines the triangle that was drawn last, and shows which way it took through that function.
#[inline(never)]
pub fn annotate(studio: &Studio, notes: &mut Notes, now: &Moment) {
    let mut trace = Trace::of("src/pipeline/draw.rs#primitive");
    if let Some((number, options)) = &studio.latest
        && let Some((mesh, vertices)) = studio.subject.primitive(*number)
    {
        trace.note("shape.number", *number);
        let (corners, mut outline) = (positions(mesh, vertices), Vec::new());
        for i in 0..3 {
            if let Some(at) = on_screen(corners[i], &options.matrix, now.size.as_vec2()) {
                let corner = text!("space.vertex-at", vertices[i], at.x, at.y);
                trace.note(CORNERS[i], corner);
                outline.push(at);
            }
        }
        if now.step.is_some() && outline.len() == 3 {
            notes.path(&outline, Ink::Pink, Stroke::Outline);
        }
        if notes.shows("source") {
            let is_point = vertices[0] == vertices[1] && vertices[1] == vertices[2];
            trace.lines = match fate(studio, *number, options, now) {
                Fate::OutOfView => &["clipped += 1"],
                Fate::Culled => &["culled += 1"],
                Fate::Drawn if is_point || options.fill != Fill::Solid => &["self.outline("],
                Fate::Drawn if crosses_near_or_far(corners, options) => &["self.clipped_triangle("],
                Fate::Drawn => &["self.triangle("],
            };
        }
    }
    notes.panel("source", || Panel::Trace(trace));
}

enum Fate {
    OutOfView,
    Culled,
    Drawn,
}

/// Asks the pipeline itself, by drawing the primitive alone.
fn fate(studio: &Studio, number: usize, options: &DrawOptions, now: &Moment) -> Fate {
    let draw = |mut device| studio.subject.draw(&mut device, options, false, number..number + 1);
    match Device::new(now.size.x, now.size.y).and_then(draw) {
        Ok(stats) if stats.clipped > 0 => Fate::OutOfView,
        Ok(stats) if stats.culled > 0 => Fate::Culled,
        _ => Fate::Drawn,
    }
}

fn crosses_near_or_far(corners: [Vec3; 3], options: &DrawOptions) -> bool {
    corners.iter().any(|corner| {
        let clip = options.matrix * corner.extend(1.0);
        clip.z.abs() > clip.w
    })
}
