//! The near and far planes, and how they share out the depths from 0 to 1.

use crate::labs::kit::{Controls, Fact, Ink, Notes, Panel, Stroke, Text, decimal, text};
use crate::labs::space::orbit::{FOV, lens};
use crate::named::Named;
use crate::named_enum;
use glam::{Mat4, Vec2, vec2};

/// How far apart neighbouring `f32`s are between 0.5 and 1.
const DEPTH_STEP: f32 = f32::EPSILON / 2.0;
/// The graph shows distances up to this.
const GRAPH_REACH: f32 = 6.0;

named_enum! {
    enum Near {
        TenThousandth = "0.0001",
        Thousandth = "0.001",
        Hundredth = "0.01",
        Tenth = "0.1",
        One = "1",
        Two = "2",
    }
}

named_enum! {
    enum Far {
        Four = "4",
        Ten = "10",
        Hundred = "100",
        TenThousand = "10000",
    }
}

/// Each is one of a few values, since only a change by a large factor shows.
pub struct Range {
    near: Near,
    far: Far,
}

impl Default for Range {
    fn default() -> Self {
        Self { near: Near::One, far: Far::Hundred }
    }
}

/// What the depth buffer holds for a point at this distance in front of the eye.
fn depth(distance: f32, near: f32, far: f32) -> f32 {
    (1.0 / near - 1.0 / distance) / (1.0 / near - 1.0 / far)
}

impl Range {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        controls.choice("near", &mut self.near).more();
        controls.choice("far", &mut self.far).more();
    }

    #[inline(never)]
    pub fn planes(&self) -> (f32, f32) {
        let distance = |name| decimal::read(name).unwrap_or_default();
        (distance(self.near.name()), distance(self.far.name()))
    }

    pub fn projection(&self) -> Mat4 {
        let (near, far) = self.planes();
        lens(FOV, near, far)
    }

    /// The depth at a distance, and how much farther a point must be for the depth to differ.
    pub fn precision(&self, distance: f32) -> Panel {
        let (near, far) = self.planes();
        let step = DEPTH_STEP * distance * distance * (1.0 / near - 1.0 / far);
        Panel::facts([
            Fact::plain(text!("depth.at-distance", distance, depth(distance, near, far))),
            Fact::plain(text!("depth.step-size", step * 1e6)),
        ])
    }

    /// Depth against distance, with the stretch that a ball of radius 1 at `distance` takes.
    pub fn graph(&self, notes: &mut Notes, distance: f32, size: Vec2) {
        let (near, far) = self.planes();
        let place = |distance: f32, depth: f32| {
            (vec2(0.07, 0.78) + vec2(0.33 * distance / GRAPH_REACH, -0.56 * depth)) * size
        };
        let curve = |notes: &mut Notes, from: f32, to: f32, ink| {
            let (from, to) = (from.max(near), to.min(far).min(GRAPH_REACH));
            if from < to {
                let mut points = [Vec2::ZERO; 25];
                for (i, point) in points.iter_mut().enumerate() {
                    // Crowded toward the start, where the curve bends.
                    let share = i as f32 / 24.0;
                    let distance = from + (to - from) * share * share * share;
                    *point = place(distance, depth(distance, near, far));
                }
                notes.path(&points, ink, Stroke::Solid);
            }
        };
        let [top, origin, end] = [place(0.0, 1.0), place(0.0, 0.0), place(GRAPH_REACH, 0.0)];
        notes.path(&[top, origin, end], Ink::Grey, Stroke::Solid);
        curve(notes, 0.0, far, Ink::White);
        curve(notes, distance - 1.0, distance + 1.0, Ink::Pink);
        notes.label(origin, vec2(-0.7, 0.7), Text::plain(0), Ink::Grey);
        notes.label(top, vec2(-0.7, 0.0), Text::plain(1), Ink::Grey);
        notes.label(end, Vec2::Y * 0.9, Text::plain(GRAPH_REACH), Ink::Grey);
        notes.label(top, vec2(0.8, -1.1), text!("depth.axis-depth"), Ink::Grey);
        notes.label(origin.midpoint(end), Vec2::Y * 0.9, text!("depth.axis-distance"), Ink::Grey);
    }
}
