//! Three tenths of a second in slow motion: the time that is owed, and the steps that pay it.

use super::display::{Frame, total_steps};
use super::{GameLoop, INKS, caption, film_time};
use crate::labs::game::winter::TileMap;
use crate::labs::kit::{Ink, Moment, Notes, Stroke, Text, text};
use crate::pipeline::Device;
use crate::raster::sprite::Rect;
use glam::{ivec2, vec2};

const SLOWDOWN: f64 = 20.0;
/// The graph's origin, and the width of 1/60 s on it.
const LEFT: f32 = 16.0;
const AXIS: f32 = 176.0;
const STEP_WIDTH: f32 = 16.0;
const GROUND: TileMap = TileMap { digits: b"004", columns: 1 };

struct Graph {
    frames: Vec<Frame>,
    seconds: f64,
    /// The height of one step, chosen so that the longest frame fits.
    unit: f32,
}

impl Graph {
    fn new(lab: &GameLoop, now: &Moment) -> Self {
        let seconds = film_time(now, 360, 300) / SLOWDOWN;
        let longest = 60 / lab.display.rate + lab.display.stutter * 60 / 1000 + 2;
        Self {
            frames: lab.display.frames(seconds, now.seed),
            seconds,
            unit: (144 / longest) as f32,
        }
    }
}

fn x_of(seconds: f64) -> f32 {
    LEFT + seconds as f32 * 60.0 * STEP_WIDTH
}

pub fn draw(lab: &GameLoop, device: &mut Device, now: &Moment) {
    let Graph { frames, unit, .. } = Graph::new(lab, now);
    device.fill(Rect::new(LEFT as i32, AXIS as i32, 288, 1), Ink::Grey.color());
    for frame in &frames {
        let (x, unit) = (x_of(frame.time) as i32, unit as i32);
        device.fill(Rect::new(x - 1, AXIS as i32, 2, 8), Ink::White.color());
        for step in 1..frame.steps as i32 + 1 {
            let block = Rect::new(x - 5, AXIS as i32 - step * unit, 10, unit - 2);
            device.fill(block, INKS[1].color());
        }
    }
    let steps = total_steps(&frames) as i32;
    lab.winter.draw_map(device, GROUND, Rect::new(0, 192, 320, 48), 0);
    device.blit(lab.winter.penguin(steps), ivec2(steps * STEP_WIDTH as i32, 192));
}

pub fn annotate(lab: &GameLoop, notes: &mut Notes, now: &Moment) -> [Text; 2] {
    let Graph { frames, seconds, unit } = Graph::new(lab, now);
    // The clock starts with half a step owed.
    let owed = |seconds: f64, paid: u32| 0.5 + seconds as f32 * 60.0 - paid as f32;
    let point = |seconds, paid| vec2(x_of(seconds), AXIS - unit * owed(seconds, paid));
    let (mut line, mut paid) = (vec![point(0.0, 0)], 0);
    for frame in &frames {
        line.push(point(frame.time, paid));
        paid += frame.steps;
        line.push(point(frame.time, paid));
    }
    line.push(point(seconds, paid));
    notes.path(&line, INKS[0], Stroke::Solid);
    caption(notes, 80, 14, "loop.time-owed", INKS[0]);
    caption(notes, 240, 14, "loop.steps-run", INKS[1]);
    [text!("loop.owed", owed(seconds, paid)), text!("loop.paid", paid, frames.len())]
}
