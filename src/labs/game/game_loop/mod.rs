//! The game loop: how time becomes steps, and how finished pictures reach the screen.
//!
//! Each scene is a short film that repeats. It is replayed from its start for every picture, so
//! moving a slider shows at once what would have happened.

mod accumulator;
mod buffers;
mod display;
mod jump;
mod race;

use super::winter::Winter;
use crate::labs::kit::{
    BACKGROUND, Controls, Fact, Ink, Lab, Moment, Notes, Panel, STEPS_PER_SECOND, Stage, Text, text,
};
use crate::named_enum;
use crate::pipeline::{self, Device};
use display::Display;
use glam::{Vec2, uvec2, vec2};

/// The ink of the way that goes wrong, and of the way that works.
const INKS: [Ink; 2] = [Ink::Orange, Ink::Blue];

named_enum! {
    enum Scene {
        Race = "race",
        Jump = "jump",
        Accumulator = "accumulator",
        Buffers = "buffers",
    }
}

pub struct GameLoop {
    scene: Scene,
    display: Display,
    /// How many blits a second the slowed-down program of the scene `buffers` manages.
    blits: u32,
    winter: Winter,
}

impl Default for GameLoop {
    fn default() -> Self {
        let display = Display { rate: 30, stutter: 0 };
        Self { scene: Scene::Race, display, blits: 30, winter: Winter::new(2) }
    }
}

impl Lab for GameLoop {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let timed = self.scene != Scene::Buffers;
        controls.choice("scene", &mut self.scene);
        controls.whole("rate", &mut self.display.rate, 10..=144).when(timed);
        controls.whole("stutter", &mut self.display.stutter, 0..=100).when(timed);
        controls.whole("blits", &mut self.blits, 10..=400).when(!timed);
        controls.panel("counts");
    }

    fn stage(&self) -> Stage {
        Stage::Pixels(uvec2(320, 240))
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        device.clear(BACKGROUND);
        match self.scene {
            Scene::Race => race::draw(self, device, now),
            Scene::Jump => jump::draw(self, device, now),
            Scene::Accumulator => accumulator::draw(self, device, now),
            Scene::Buffers => buffers::draw(self, device, now),
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let [wrong, right] = match self.scene {
            Scene::Race => race::annotate(self, notes, now),
            Scene::Jump => jump::annotate(self, notes, now),
            Scene::Accumulator => accumulator::annotate(self, notes, now),
            Scene::Buffers => buffers::annotate(self, notes, now),
        };
        notes.describe(text!("loop.description", wrong.clone(), right.clone()));
        notes.panel("counts", || {
            Panel::facts([Fact::new(wrong, INKS[0]), Fact::new(right, INKS[1])])
        });
    }

    fn is_animated(&self) -> bool {
        true
    }
}

/// The seconds into a film of `length` steps, which opens at step `opening` and rests for a second
/// at its end.
fn film_time(now: &Moment, length: u32, opening: u32) -> f64 {
    let period = length + STEPS_PER_SECOND;
    let step = (now.frame % period + opening) % period;
    f64::from(step.min(length)) / f64::from(STEPS_PER_SECOND)
}

fn caption(notes: &mut Notes, x: i32, y: i32, key: &'static str, ink: Ink) {
    notes.label(vec2(x as f32, y as f32), Vec2::ZERO, Text::new(key), ink);
}
