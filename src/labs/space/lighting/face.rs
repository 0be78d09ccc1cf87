//! One triangle's normal, from two of its sides.

use crate::labs::kit::{Fact, Ink, Notes, Panel, Stroke, Text, text};
use crate::labs::space::matrices::on_screen;
use crate::labs::space::parts::centroid;
use crate::labs::space::wording::triple;
use crate::pipeline::normals::{area_normal, face_normal};
use glam::{Mat4, Vec2, Vec3};

pub fn annotate(notes: &mut Notes, corners: [Vec3; 3], to_light: Vec3, matrix: &Mat4, size: Vec2) {
    let [a, b, c] = corners;
    let (normal, centre) = (face_normal(corners), centroid(corners));
    // Its name goes on the left or the right of an arrow.
    let mut arrow = |from, to, name: &str, side: f32, ink| {
        if let (Some(from), Some(to)) = (on_screen(from, matrix, size), on_screen(to, matrix, size))
        {
            notes.path(&[from, to], ink, Stroke::Arrow);
            let beside = (to - from).normalize_or_zero().perp() * side;
            notes.label(from.lerp(to, 0.65), beside, Text::plain(name), ink);
        }
    };
    arrow(a, b, "u", 1.0, Ink::Blue);
    arrow(a, c, "v", -1.0, Ink::Pink);
    arrow(centre, centre + normal, "n", -1.0, Ink::Green);
    notes.panel("normal", || {
        Panel::facts([
            Fact::new(text!("lighting.u", triple(b - a)), Ink::Blue),
            Fact::new(text!("lighting.v", triple(c - a)), Ink::Pink),
            Fact::plain(text!("lighting.cross", triple(area_normal(corners)))),
            Fact::new(text!("lighting.n", triple(normal)), Ink::Green),
        ])
    });
    notes.panel("cosine", || {
        Panel::facts([
            Fact::new(text!("lighting.l", triple(to_light)), Ink::Yellow),
            Fact::plain(text!("lighting.dot", normal.dot(to_light))),
        ])
    });
}
