//! The field of cells that these labs draw on.

use crate::labs::kit::{Controls, Ink, Mark, Notes, Stage, Stroke, Text, text};
use glam::{IVec2, UVec2, Vec2, uvec2};

pub const LARGEST_SIDE: u32 = 256;
/// The last column or row of the largest field.
pub const LAST_CELL: i32 = LARGEST_SIDE as i32 - 1;

pub struct Field {
    pub size: UVec2,
    pub grid: bool,
}

impl Default for Field {
    fn default() -> Self {
        Self { size: uvec2(32, 24), grid: true }
    }
}

impl Field {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        controls.switch("grid", &mut self.grid);
        controls.whole("columns", &mut self.size.x, 4..=LARGEST_SIDE).more();
        controls.whole("rows", &mut self.size.y, 4..=LARGEST_SIDE).more();
    }

    pub fn stage(&self) -> Stage {
        Stage::Cells(self.size)
    }

    /// The cell under `position`, or the nearest one if that is outside the field.
    pub fn cell_at(&self, position: Vec2) -> IVec2 {
        position.floor().as_ivec2().max(IVec2::ZERO).min(self.size.as_ivec2() - 1)
    }

    /// Adds the grid, and a hint if zooming in has left any of `vertices` out of sight.
    pub fn annotate(&self, notes: &mut Notes, vertices: &[IVec2]) {
        if self.grid {
            notes.marks.push(Mark::Grid);
        }
        if vertices.iter().any(|&vertex| self.cell_at(centre(vertex)) != vertex) {
            notes.hint = Some(text!("cells.outside", self.size.x, self.size.y));
        }
    }
}

pub fn centre(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

pub fn cell_text(cell: IVec2) -> Text {
    text!("pair", cell.x, cell.y)
}

/// Marks the cell that the latest step has set.
pub fn outline(notes: &mut Notes, cell: IVec2) {
    notes.rectangle(cell.as_vec2(), cell.as_vec2() + 1.0, Ink::White, Stroke::Outline);
}
