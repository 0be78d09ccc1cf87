//! Numbers and vectors as text.

use crate::labs::kit::{Row, Text, text};
use glam::Vec3;

/// `(x, y, z)`.
#[inline(never)]
pub fn triple(vector: Vec3) -> Text {
    text!("space.triple", vector.x, vector.y, vector.z)
}

/// The head of a table of coordinates, with the key of its title if it has one.
#[inline(never)]
pub fn axes(title: Option<&'static str>) -> Vec<Text> {
    let mut head = row(title, &[]).cells;
    for axis in &["x", "y", "z", "w"] {
        head.push(Text::plain(*axis));
    }
    head
}

/// A row of that table.
#[inline(never)]
pub fn row(title: Option<&'static str>, coordinates: &[f32]) -> Row {
    let mut row = Row::default();
    if let Some(key) = title {
        row.cells.push(Text::new(key));
    }
    for &number in coordinates {
        row.cells.push(text!("space.coordinate", number));
    }
    row
}
