//! Drawing in slow motion: straight to the screen, and into a back buffer that is then flipped.

use super::{GameLoop, INKS, caption};
use crate::labs::game::outline;
use crate::labs::game::winter::{TileMap, Winter};
use crate::labs::kit::{Ink, Moment, Notes, STEPS_PER_SECOND, Text, text};
use crate::pipeline::Device;
use crate::raster::sprite::Rect;
use glam::{IVec2, Vec2, ivec2, vec2};

const SCENERY: TileMap = TileMap {
    digits: b"020000010\
              000020000\
              000000000\
              000000003\
              444444444",
    columns: 9,
};
const TILES: i32 = SCENERY.digits.len() as i32;
/// A picture is its tiles and then the penguin.
const BLITS: i32 = TILES + 1;
/// The penguin's walk repeats after this many pictures.
const PICTURES: i32 = 12;

const PANE: IVec2 = ivec2(144, 80);
const ONLY_BUFFER: Rect = Rect::at(ivec2(8, 32), PANE);
const FRONT_BUFFER: Rect = Rect::at(ivec2(168, 32), PANE);
const BACK_BUFFER: Rect = Rect::at(ivec2(168, 148), PANE);

/// The picture being drawn, and how many of its blits are done.
fn progress(lab: &GameLoop, now: &Moment) -> (i32, i32) {
    let done = u64::from(now.frame) * u64::from(lab.blits) / u64::from(STEPS_PER_SECOND);
    // Open on the moment at which the penguin is half gone.
    let done = (done % (BLITS * PICTURES) as u64) as i32 + 5 * BLITS + 27;
    (done / BLITS, done % BLITS)
}

/// The first `count` blits of a picture.
fn paint(winter: &Winter, device: &mut Device, buffer: Rect, picture: i32, count: i32) {
    for index in 0..count.min(TILES) {
        let tile = winter.tile(SCENERY.number(index % SCENERY.columns, index / SCENERY.columns));
        device.blit(tile, buffer.min + place(index));
    }
    if count == BLITS {
        device.blit(winter.penguin(picture), buffer.min + ivec2(picture % PICTURES * 8, 32));
    }
}

fn place(index: i32) -> IVec2 {
    ivec2(index % SCENERY.columns, index / SCENERY.columns) * 16
}

pub fn draw(lab: &GameLoop, device: &mut Device, now: &Moment) {
    let (picture, done) = progress(lab, now);
    // A buffer still holds the last picture that was drawn in it. With two, that is two ago.
    for &(buffer, age, done) in
        &[(ONLY_BUFFER, 1, done), (FRONT_BUFFER, 1, 0), (BACK_BUFFER, 2, done)]
    {
        paint(&lab.winter, device, buffer, picture - age, BLITS);
        paint(&lab.winter, device, buffer, picture, done);
    }
}

pub fn annotate(lab: &GameLoop, notes: &mut Notes, now: &Moment) -> [Text; 2] {
    let (picture, done) = progress(lab, now);
    caption(notes, 80, 18, "loop.only-buffer", INKS[0]);
    let [front, back] = if picture % 2 == 0 { ["A", "B"] } else { ["B", "A"] };
    for &(y, key, name, ink) in
        &[(18.0, "loop.front", front, INKS[1]), (134.0, "loop.back", back, Ink::Grey)]
    {
        notes.label(vec2(240.0, y), Vec2::ZERO, text!(key, name), ink);
    }
    for buffer in &[ONLY_BUFFER, BACK_BUFFER] {
        let tile = Rect::at(buffer.min + place(done.min(TILES - 1)), IVec2::splat(16));
        outline(notes, tile, Ink::Pink);
    }
    [text!("loop.partial", done, BLITS), text!("loop.whole")]
}
