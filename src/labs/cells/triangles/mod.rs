//! Tap three cells to make a triangle, and see it as points, as edges or filled by scanlines.

mod notes;
mod strokes;
mod table;

use super::field::{Field, LAST_CELL, cell_text, centre};
use super::line_algorithm::LineAlgorithm;
use crate::labs::kit::{
    BACKGROUND, Controls, Gesture, Input, Lab, Moment, Notes, Refusal, Stage, Text, text,
};
use crate::pipeline::{self, Device};
use crate::raster::scanline::Span;
use glam::{IVec2, Vec2};
use std::any::Any;
use std::ops::Range;
use strokes::{Mode, Stroke, stroke_count, strokes};
use table::Table;

const LARGEST_CAPACITY: usize = 256;
const LONGEST_HISTORY: usize = 1000;
/// Handles on more triangles than this would bury the picture, and slow every frame of a drag.
const MOST_WITH_HANDLES: usize = 32;

pub struct Triangles {
    field: Field,
    table: Table,
    capacity: u32,
    mode: Mode,
    line: LineAlgorithm,
    /// Whether to show the long edge and the short ones.
    guides: bool,
    /// The selected row, counted from 1; 0 for none.
    selected: u32,
    /// Earlier tables, for Undo.
    history: Vec<Table>,
    /// The last stroke of the latest picture, if it was a span, and its row of the table.
    latest: Option<(usize, Span)>,
}

impl Default for Triangles {
    fn default() -> Self {
        Self {
            field: Field::default(),
            table: Table::default(),
            capacity: 8,
            mode: Mode::Filled,
            line: LineAlgorithm::Bresenham,
            guides: false,
            selected: 0,
            history: Vec::new(),
            latest: None,
        }
    }
}

impl Lab for Triangles {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        controls.choice("mode", &mut self.mode);
        self.field.controls(controls);
        controls.button("erase");
        controls.button("undo");
        controls.button("menu");
        controls.choice("line", &mut self.line).more();
        controls.switch("guides", &mut self.guides).more();
        controls.whole("capacity", &mut self.capacity, 1..=LARGEST_CAPACITY as u32).more();
        let Table { vertices, colors } = &mut self.table;
        controls.cells("vertices", vertices, 0..=3 * LARGEST_CAPACITY, LAST_CELL).more();
        controls.colors("colors", colors, 0..=LARGEST_CAPACITY).hidden();
        controls.whole("selected", &mut self.selected, 0..=LARGEST_CAPACITY as u32).hidden();
        controls.panel("table");
    }

    fn stage(&self) -> Stage {
        self.field.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        device.clear(BACKGROUND);
        self.latest = None;
        let mut steps_left = now.step_limit();
        for (row, &color) in self.table.all_colors(now.seed).iter().enumerate() {
            let mut strokes = strokes(self.table.row(row), self.mode);
            strokes.truncate(steps_left);
            steps_left -= strokes.len();
            self.latest = match strokes.last() {
                None => break,
                Some(&Stroke::Span(span)) => Some((row, span)),
                Some(_) => None,
            };
            device.announce(row as u32, &centres(self.table.row(row)));
            for stroke in &strokes {
                stroke.paint(device, self.line, color);
            }
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        notes::annotate(self, notes, now);
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        if self.table.len() > self.capacity as usize {
            let reason = text!("triangles.over-capacity", self.table.len(), self.capacity);
            return Err(Refusal { setting: "vertices", reason });
        }
        Ok(())
    }

    fn gesture(&self) -> Gesture {
        Gesture::Tap
    }

    fn input(&mut self, input: Input, now: &Moment) -> Result<(), Text> {
        match input {
            Input::Tap(at) => self.add_vertex(self.field.cell_at(at))?,
            Input::Grab(_) => self.remember(),
            Input::Drag { handle, to } => {
                let first = 3 * self.rows_with_handles().start;
                self.move_vertex(first.saturating_add(handle), self.field.cell_at(to));
            }
            Input::Action { name: "select", row } => {
                let row = row as u32 + 1;
                self.selected = if self.selected == row { 0 } else { row };
            }
            Input::Action { name: "delete", row } => self.edit().delete(row, now.seed),
            Input::Action { name: "erase", .. } => *self.edit() = Table::default(),
            Input::Action { name: "undo", .. } => self.undo()?,
            _ => {}
        }
        Ok(())
    }

    fn step_count(&self) -> u32 {
        let count = |row| stroke_count(self.table.row(row), self.mode) as u32;
        (0..self.table.len()).map(count).sum()
    }

    fn inherit(&mut self, earlier: &dyn Any) {
        if let Some(earlier) = earlier.downcast_ref::<Self>()
            && !earlier.table.vertices.is_empty()
        {
            self.history.push(earlier.table.clone());
        }
    }
}

#[inline(never)]
fn centres(cells: &[IVec2]) -> Vec<Vec2> {
    let mut centres = Vec::new();
    for &cell in cells {
        centres.push(centre(cell));
    }
    centres
}

impl Triangles {
    /// The latest rows, or else those up to the selected one.
    fn rows_with_handles(&self) -> Range<usize> {
        let wanted = if self.selected > 0 { self.selected as usize } else { usize::MAX };
        let end = wanted.max(MOST_WITH_HANDLES).min(self.table.len());
        end.saturating_sub(MOST_WITH_HANDLES)..end
    }

    fn add_vertex(&mut self, cell: IVec2) -> Result<(), Text> {
        if self.table.vertices.len() >= 3 * self.capacity as usize {
            return Err(text!("triangles.full", self.capacity));
        }
        if self.table.vertices.contains(&cell) {
            return Err(text!("triangles.taken", cell_text(cell)));
        }
        self.edit().vertices.push(cell);
        Ok(())
    }

    /// A vertex that is dragged across another waits beside it.
    fn move_vertex(&mut self, index: usize, cell: IVec2) {
        if index < self.table.vertices.len() && !self.table.vertices.contains(&cell) {
            self.table.vertices[index] = cell;
        }
    }

    /// The table, for a change that adds or removes vertices and can be undone.
    fn edit(&mut self) -> &mut Table {
        self.remember();
        self.selected = 0;
        &mut self.table
    }

    fn remember(&mut self) {
        if self.history.len() == LONGEST_HISTORY {
            self.history.remove(0);
        }
        self.history.push(self.table.clone());
    }

    fn undo(&mut self) -> Result<(), Text> {
        self.selected = 0;
        // A drag that ended where it began has changed nothing, so look further back.
        while let Some(earlier) = self.history.pop() {
            if earlier != self.table {
                self.capacity = self.capacity.max(earlier.len() as u32);
                self.table = earlier;
                return Ok(());
            }
        }
        // A drawing that came from a link has no history, but can still be taken apart.
        self.table.vertices.pop().map(drop).ok_or_else(|| text!("triangles.nothing-to-undo"))
    }
}
