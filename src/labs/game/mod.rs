//! Labs that add up to a game: time, sprites, and Pong.

mod game_loop;
mod pair;
pub mod pong;
mod sheet;
mod sprites;
mod winter;

use super::kit::{Entry, Ink, Notes, Stroke};
use crate::pipeline::Device;
use crate::raster::Color;
use crate::raster::sprite::Rect;
use glam::ivec2;

pub const LABS: &[Entry] = &[
    Entry::new::<game_loop::GameLoop>("loop"),
    Entry::new::<sprites::Sprites>("sprites"),
    Entry::new::<pong::Pong>("pong"),
];

/// For the small bars and patches of a diagram.
fn fill(device: &mut Device, rect: Rect, color: Color) {
    for y in rect.min.y..rect.max.y {
        for x in rect.min.x..rect.max.x {
            device.plot(ivec2(x, y), color, 1.0);
        }
    }
}

fn outline(notes: &mut Notes, rect: Rect, ink: Ink) {
    notes.rectangle(rect.min.as_vec2(), rect.max.as_vec2(), ink, Stroke::Outline);
}

/// The same chance whenever the seed and the `occasion` are the same.
fn chance(seed: u32, occasion: u32) -> fastrand::Rng {
    fastrand::Rng::with_seed(u64::from(seed) << 32 | u64::from(occasion))
}
