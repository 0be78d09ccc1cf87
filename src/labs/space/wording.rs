//! Numbers and vectors as text.

use crate::labs::kit::{Argument, Row, Text, Trace, text};
use glam::Vec3;

/// `(x, y, z)`.
#[inline(never)]
pub fn triple(vector: Vec3) -> Text {
    text!("space.triple", vector.x, vector.y, vector.z)
}

/// Adds a variable to a trace.
#[inline(never)]
pub fn note(trace: &mut Trace, name: &'static str, value: Argument) {
    trace.variables.push((name, value));
}

/// The head of a table of coordinates.
#[inline(never)]
pub fn axes() -> Vec<Text> {
    ["x", "y", "z", "w"].into_iter().map(Text::plain).collect()
}

/// A row of that table, with the key of its title if it has one.
#[inline(never)]
pub fn row(title: Option<&'static str>, coordinates: &[f32]) -> Row {
    let mut row = Row::default();
    row.cells.extend(title.map(Text::new));
    for &number in coordinates {
        row.cells.push(text!("space.coordinate", number));
    }
    row
}
