//! Labs that add up to a game: time, sprites, and Pong.

mod game_loop;
mod pair;
pub mod pong;
mod sheet;
mod sprites;
mod winter;

use super::kit::{Entry, Ink, Notes, Stroke};
use crate::raster::sprite::Rect;

pub const LABS: &[Entry] = &[
    Entry::new::<game_loop::GameLoop>("loop"),
    Entry::new::<sprites::Sprites>("sprites"),
    Entry::new::<pong::Pong>("pong"),
];

#[inline(never)]
fn outline(notes: &mut Notes, rect: Rect, ink: Ink) {
    notes.rectangle(rect.min.as_vec2(), rect.max.as_vec2(), ink, Stroke::Outline);
}
