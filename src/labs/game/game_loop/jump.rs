//! One jump, worked out in steps as long as the frames, and in fixed steps.

use super::{GameLoop, INKS, caption, film_time};
use crate::labs::game::winter::{TileMap, tile};
use crate::labs::kit::{Moment, Notes, STEPS_PER_SECOND, Text, text};
use crate::pipeline::Device;
use crate::raster::Color;
use crate::raster::sprite::Rect;
use glam::{IVec2, ivec2};

/// In pixels and seconds.
const GRAVITY: f64 = 1200.0;
const TAKE_OFF: f64 = 600.0;
const FORWARD: f64 = 112.0;
const GROUND: i32 = 224;
const SKY: TileMap = TileMap { digits: b"0000000000004", columns: 1 };

#[derive(Clone, Copy)]
struct Jumper {
    distance: f64,
    height: f64,
    speed: f64,
}

impl Jumper {
    /// Moves on by `dt` seconds.
    fn update(&mut self, dt: f64) {
        self.speed -= GRAVITY * dt;
        self.height = (self.height + self.speed * dt).max(0.0);
        self.distance += FORWARD * dt;
    }
}

/// Where the jumper of this lane has been after each update, as (distance, height).
fn path(lab: &GameLoop, lane: usize, seconds: f64, seed: u32) -> Vec<IVec2> {
    let mut jumper = Jumper { distance: 0.0, height: 0.0, speed: TAKE_OFF };
    let mut path = vec![IVec2::ZERO];
    for frame in &lab.display.frames(seconds, seed) {
        let fixed = (frame.steps, 1.0 / f64::from(STEPS_PER_SECOND));
        let (updates, dt) = if lane == 0 { (1, frame.gap) } else { fixed };
        for _ in 0..updates {
            jumper.update(dt);
            path.push(ivec2((jumper.distance + 0.5) as i32, (jumper.height + 0.5) as i32));
        }
    }
    path
}

pub fn draw(lab: &GameLoop, device: &mut Device, now: &Moment) {
    for (lane, &left) in [0, 162].iter().enumerate() {
        lab.winter.draw_map(device, SKY, Rect::new(left, 32, 158, 208), 0);
        let feet = |at: IVec2| ivec2(left + 22 + at.x, GROUND - at.y);
        for &at in &path(lab, lane, 1.0, now.seed) {
            device.fill(
                Rect::at(feet(at) - 1, IVec2::splat(3)),
                INKS[lane].color().mix(Color::BLACK, 0.25),
            );
        }
        let so_far = path(lab, lane, film_time(now, 60, 30), now.seed);
        device.blit(lab.winter.tile(tile::FISH), ivec2(left + 78, GROUND - 145 - 42));
        device.blit(lab.winter.penguin(0), feet(so_far[so_far.len() - 1]) - ivec2(16, 32));
    }
}

pub fn annotate(lab: &GameLoop, notes: &mut Notes, now: &Moment) -> [Text; 2] {
    caption(notes, 79, 16, "loop.scaled", INKS[0]);
    caption(notes, 241, 16, "loop.fixed", INKS[1]);
    let peak = |lane| path(lab, lane, 1.0, now.seed).iter().fold(0, |peak, at| at.y.max(peak));
    [text!("loop.peak", peak(0)), text!("loop.peak", peak(1))]
}
