//! Two penguins that walk one pixel in each update, and ought to reach the flag in four seconds.

use super::display::total_steps;
use super::{GameLoop, INKS, caption, film_time};
use crate::labs::game::winter::TileMap;
use crate::labs::kit::{Moment, Notes, Text, text};
use crate::pipeline::Device;
use crate::raster::sprite::Rect;
use glam::ivec2;

const LENGTH: u32 = 240;
const START: i32 = 16;
const LANE_TOPS: [i32; 2] = [28, 148];
const TRACK: TileMap = TileMap {
    digits: b"00200000020000100020\
              00000200000020000000\
              00000000000000000300\
              44444444444444444444",
    columns: 20,
};

fn seconds(now: &Moment) -> f64 {
    film_time(now, LENGTH, LENGTH / 2)
}

pub fn draw(lab: &GameLoop, device: &mut Device, now: &Moment) {
    let frames = lab.display.frames(seconds(now), now.seed);
    for (lane, &top) in LANE_TOPS.iter().enumerate() {
        lab.winter.draw_map(device, TRACK, Rect::new(0, top, 320, 64), 0);
        let mut walked = 0;
        for frame in &frames {
            let updates = if lane == 0 { 1 } else { frame.steps as i32 };
            walked += updates;
            // Below the lane, a bar at the time of each frame, as tall as its updates.
            let x = START + 16 + (frame.time * 60.0 + 0.5) as i32;
            device.fill(Rect::new(x, top + 67, 1, (4 * updates).min(24)), INKS[lane].color());
        }
        device.blit(lab.winter.penguin(walked / 8), ivec2(START + walked.min(272), top + 16));
    }
}

pub fn annotate(lab: &GameLoop, notes: &mut Notes, now: &Moment) -> [Text; 2] {
    let frames = lab.display.frames(seconds(now), now.seed);
    caption(notes, 160, 14, "loop.per-frame", INKS[0]);
    caption(notes, 160, 134, "loop.fixed", INKS[1]);
    let updates = |count: u32| text!("loop.updates", count, seconds(now));
    [updates(frames.len() as u32), updates(total_steps(&frames))]
}
