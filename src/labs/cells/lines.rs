//! One line between two cells, and the cells that each algorithm picks for it.

use super::field::{Field, LAST_CELL, cell_text, centre, outline};
use super::line_algorithm::LineAlgorithm;
use crate::labs::kit::{
    BACKGROUND, Controls, Fact, Gesture, Ink, Input, Lab, Moment, Notes, Panel, Stage, Stroke,
    Text, text,
};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{self, Device};
use crate::raster::line::{Step, Walk};
use glam::{IVec2, Vec2, ivec2};

named_enum! {
    /// The axis that drives the loop.
    enum Axis {
        Longer = "longer",
        X = "x",
        Y = "y",
    }
}

named_enum! {
    /// A second algorithm to draw beside the first, in the order of [`LineAlgorithm`].
    enum Compare {
        None = "none",
        Bresenham = "bresenham",
        Dda = "dda",
        DdaRound = "dda-round",
        Wu = "wu",
    }
}

pub struct Lines {
    field: Field,
    ends: Vec<IVec2>,
    line: LineAlgorithm,
    compare: Compare,
    axis: Axis,
    ideal: bool,
}

impl Default for Lines {
    fn default() -> Self {
        Self {
            field: Field::default(),
            ends: vec![ivec2(3, 6), ivec2(28, 17)],
            line: LineAlgorithm::Bresenham,
            compare: Compare::None,
            axis: Axis::Longer,
            ideal: true,
        }
    }
}

impl Lab for Lines {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        controls.choice("line", &mut self.line);
        controls.choice("compare", &mut self.compare).more();
        controls.choice("axis", &mut self.axis).more();
        controls.switch("ideal", &mut self.ideal);
        self.field.controls(controls);
        controls.cells("vertices", &mut self.ends, 2..=2, LAST_CELL).more();
        controls.panel("slope");
    }

    fn stage(&self) -> Stage {
        self.field.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        device.clear(BACKGROUND);
        let first = self.steps(self.line, now);
        let ends = [centre(self.ends[0]), centre(self.ends[1])];
        device.announce(0, &ends);
        for step in &first {
            device.plot(step.cell, Ink::Blue.color(), step.coverage);
        }
        device.announce(1, &ends);
        let Some(second) = self.second() else { return Ok(()) };
        for step in &self.steps(second, now) {
            let ink = if sets(&first, step.cell) { Ink::Grey } else { Ink::Pink };
            device.plot(step.cell, ink.color(), step.coverage);
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let (a, b) = (self.ends[0], self.ends[1]);
        let steps = self.steps(self.line, now);
        let lit = steps.iter().filter(|step| step.coverage > 0.0).count();
        notes.describe(text!("lines.description", cell_text(a), cell_text(b), case(b - a), lit));

        self.field.annotate(notes, &self.ends);
        if notes.shows("slope") {
            annotate_slope(notes, a, b);
        }
        if self.ideal {
            notes.path(&[centre(a), centre(b)], Ink::Orange, Stroke::Solid);
        }
        if let (Some(_), Some(latest)) = (now.step, steps.last()) {
            outline(notes, latest.cell);
        }
        notes.handle(centre(a), text!("lines.start"), Ink::Orange, 1.0);
        notes.handle(centre(b), text!("lines.end"), Ink::Orange, 1.0);
        notes.panel("source", || Panel::Trace(self.line.trace(self.walk(), &steps)));
        notes.panel("slope", || slope_facts(a, b));
    }

    fn gesture(&self) -> Gesture {
        Gesture::Tap
    }

    fn input(&mut self, input: Input, _now: &Moment) -> Result<(), Text> {
        match input {
            Input::Drag { handle: end @ 0..2, to } => self.ends[end] = self.field.cell_at(to),
            // Tapping is for readers who cannot drag: it fetches the nearer end.
            Input::Tap(at) => {
                let distance = |end: usize| centre(self.ends[end]).distance(at);
                let nearer = usize::from(distance(1) < distance(0));
                self.ends[nearer] = self.field.cell_at(at);
            }
            _ => {}
        }
        Ok(())
    }

    fn step_count(&self) -> u32 {
        self.line.steps(self.walk()).len() as u32
    }
}

impl Lines {
    fn walk(&self) -> Walk {
        let (a, b) = (self.ends[0], self.ends[1]);
        match self.axis {
            Axis::Longer => Walk::new(a, b),
            forced => Walk::with_mirror(a, b, forced == Axis::Y),
        }
    }

    fn steps(&self, algorithm: LineAlgorithm, now: &Moment) -> Vec<Step> {
        let mut steps = algorithm.steps(self.walk());
        steps.truncate(now.step_limit());
        steps
    }

    fn second(&self) -> Option<LineAlgorithm> {
        LineAlgorithm::ALL.get((self.compare as usize).checked_sub(1)?).copied()
    }
}

fn sets(steps: &[Step], cell: IVec2) -> bool {
    steps.iter().any(|step| step.cell == cell && step.coverage > 0.0)
}

/// Which of the five cases of slope a line is, and which way it leans.
fn case(delta: IVec2) -> Text {
    let size = delta.abs();
    let key = match (size.x, size.y) {
        (0, 0) => return text!("lines.point"),
        (_, 0) => return text!("lines.level"),
        (0, _) => return text!("lines.vertical"),
        (x, y) if y < x => "lines.shallow",
        (x, y) if y == x => "lines.diagonal",
        _ => "lines.steep",
    };
    text!(key, text!(if delta.x * delta.y > 0 { "lines.falling" } else { "lines.rising" }))
}

/// The right triangle whose sides are dx and dy.
fn annotate_slope(notes: &mut Notes, a: IVec2, b: IVec2) {
    let delta = b - a;
    if delta.x == 0 || delta.y == 0 {
        return;
    }
    let (from, corner, to) = (centre(a), centre(ivec2(b.x, a.y)), centre(b));
    let outward = delta.signum().as_vec2();
    notes.path(&[from, corner, to], Ink::Green, Stroke::Dashed);
    notes.label(from.midpoint(corner), Vec2::NEG_Y * outward, text!("lines.dx"), Ink::Green);
    notes.label(corner.midpoint(to), Vec2::X * outward * 1.2, text!("lines.dy"), Ink::Green);
}

fn slope_facts(a: IVec2, b: IVec2) -> Panel {
    let IVec2 { x: dx, y: dy } = b - a;
    let (slope, equation) = if dx == 0 {
        (text!("lines.no-slope"), text!("lines.upright-equation", a.x))
    } else {
        let k = dy as f32 / dx as f32;
        (text!("lines.k", k), text!("lines.equation", a.y, k, a.x))
    };
    Panel::facts([
        Fact::new(text!("lines.deltas", dx, dy), Ink::Green),
        Fact::plain(slope),
        Fact::new(equation, Ink::Orange),
        Fact::plain(case(b - a)),
    ])
}
