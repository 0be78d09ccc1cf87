//! Going through a mesh triangle by triangle.

use super::orbit::on_screen;
use super::subject::Subject;
use super::wording::note;
use crate::labs::kit::{Ink, Moment, Notes, Panel, Stroke, Trace, text};
use crate::pipeline::Mesh;
use glam::{Mat4, Vec2};

enum Sighting {
    BehindTheEye,
    Front([Vec2; 3]),
    Back([Vec2; 3]),
}

/// Where a triangle of a mesh lands on the screen, and which side of it shows.
fn sight(mesh: &Mesh, [i, j, k]: [usize; 3], matrix: &Mat4, size: Vec2) -> Sighting {
    let project = |vertex: usize| on_screen(mesh.positions()[vertex], matrix, size);
    let (Some(a), Some(b), Some(c)) = (project(i), project(j), project(k)) else {
        return Sighting::BehindTheEye;
    };
    // With y down, counter-clockwise corners enclose a negative area.
    if (b - a).perp_dot(c - a) < 0.0 {
        return Sighting::Front([a, b, c]);
    }
    Sighting::Back([a, b, c])
}

/// The number of the last of `count` steps that is on show.
pub fn latest(now: &Moment, count: u32) -> usize {
    now.step_limit().min(count as usize).saturating_sub(1)
}

/// Outlines the triangle that was drawn last, and shows the code that finds it on the screen.
pub fn annotate(notes: &mut Notes, subject: &Subject, number: usize, matrix: &Mat4, now: &Moment) {
    let source = "src/labs/space/stepping.rs#sight";
    let mut trace = Trace { source, lines: &[], variables: Vec::new() };
    if let Some((mesh, vertices)) = subject.primitive(number).filter(|_| now.step != Some(0)) {
        for (name, vertex) in ["i", "j", "k"].into_iter().zip(vertices) {
            note(&mut trace, name, vertex.into());
        }
        let sighting = sight(mesh, vertices, matrix, now.size.as_vec2());
        trace.lines = match sighting {
            Sighting::BehindTheEye => &["Sighting::BehindTheEye"],
            Sighting::Front(_) => &["Sighting::Front"],
            Sighting::Back(_) => &["Sighting::Back"],
        };
        if let Sighting::Front(corners) | Sighting::Back(corners) = sighting {
            for (name, at) in ["a", "b", "c"].into_iter().zip(corners) {
                note(&mut trace, name, text!("pair", at.x, at.y).into());
            }
            if now.step.is_some() {
                notes.path(&corners, Ink::Pink, Stroke::Outline);
            }
        }
    }
    notes.panel("source", || Panel::Trace(trace));
}
