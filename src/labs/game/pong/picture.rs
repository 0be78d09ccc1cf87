//! Pong's sprite sheet, and the picture that is put together from it, back to front.

use super::Pong;
use super::game::{BOTTOM, PADDLE, PADDLE_Y, TOP};
use super::map::{COLUMNS, ROWS, TILE};
use crate::labs::game::sheet::{Band, Sheet};
use crate::labs::kit::Ink;
use crate::pipeline::Device;
use crate::raster::Color;
use crate::raster::sprite::{Rect, Sprite};
use glam::{IVec2, ivec2};

/// The colour of each end.
pub const INKS: [Ink; 2] = [Ink::Blue, Ink::Orange];
/// For this many steps after a bounce, sparks fly and a paddle that made it glows.
const FLASH: u32 = 8;

pub fn sheet() -> Sheet {
    const DIGITS: &str = include_str!("../art/digits.txt");
    const PADDLE: &str = include_str!("../art/paddle.txt");
    const BANDS: [Band; 7] = [
        Band(include_str!("../art/tiles.txt"), 4, Ink::White),
        Band(include_str!("../art/ball.txt"), 2, Ink::White),
        Band(PADDLE, 2, INKS[BOTTOM]),
        Band(PADDLE, 2, INKS[TOP]),
        Band(PADDLE, 2, Ink::White),
        Band(DIGITS, 8, INKS[BOTTOM]),
        Band(DIGITS, 8, INKS[TOP]),
    ];
    Sheet::paint(400, &BANDS)
}

const FLOOR: Rect = Rect::new(0, 0, 40, 40);
const WALL: Rect = Rect::new(40, 0, 40, 40);
const BLOCK: Rect = Rect::new(80, 0, 40, 40);
const CROWN: Rect = Rect::new(120, 0, 40, 32);
const NET: Rect = Rect::new(160, 0, 40, 4);
const SPARK: Rect = Rect::new(80, 40, 20, 20);

/// The ball at age 0, and its ever fainter trail up to age 3.
fn ball(age: i32) -> Rect {
    Rect::new(20 * age, 40, 20, 20)
}

/// Each end's own, and then the glowing one.
fn paddle(kind: usize) -> Rect {
    Rect::at(ivec2(0, 60 + 20 * kind as i32), PADDLE)
}

/// A bitmap font is a row of sprites, in which a character's code says how far along to look.
fn digit(digit: i32, end: usize) -> Rect {
    Rect::new(40 * digit, 120 + 56 * end as i32, 32, 56)
}

pub fn draw(pong: &Pong, device: &mut Device) {
    let (sheet, game, camera) = (&pong.sheet, &pong.game, pong.camera());
    device.clear(Color::BLACK);
    let mut blit = |sprite: Sprite, at: IVec2| device.blit(sprite, at - camera);

    for tile in (0..COLUMNS * ROWS).map(|index| ivec2(index % COLUMNS, index / COLUMNS)) {
        let is_block = pong.levels.map.is_block(tile);
        let (name, source) = match tile.x {
            _ if !is_block => ("floor", FLOOR),
            0 | 15 => ("wall", WALL),
            _ => ("block", BLOCK),
        };
        blit(sheet.opaque(name, source), tile * TILE);
        if tile.y == ROWS / 2 && !is_block {
            blit(sheet.keyed("net", NET), tile * TILE);
        }
    }

    for &(end, y) in &[(BOTTOM, 252), (TOP, 172)] {
        blit(sheet.keyed("score", digit(game.score[end], end)), ivec2(4, y));
        let returned = game.rally > 0 && (game.ball.velocity.y < 0) == (end == BOTTOM);
        let kind = if returned && game.idle < FLASH { 2 } else { end };
        blit(sheet.keyed("paddle", paddle(kind)), ivec2(game.paddles[end], PADDLE_Y[end]));
    }

    if let Some(winner) = pong.winner() {
        // The final score, large in the middle, with a crown for the winner.
        for &(end, x) in &[(BOTTOM, 264), (TOP, 344)] {
            blit(sheet.keyed("score", digit(game.score[end], end)), ivec2(x, 212));
            if end == winner {
                blit(sheet.keyed("crown", CROWN), ivec2(x - 4, 168));
            }
        }
        return;
    }

    let (at, velocity, flown) = (game.ball.at, game.ball.velocity, game.flown as i32);
    if game.flown < FLASH && game.flown < game.idle + game.rally.min(1) && velocity.y != 0 {
        for &direction in &[ivec2(3, 2), ivec2(-2, 3), ivec2(-3, -2), ivec2(2, -3)] {
            blit(sheet.keyed("spark", SPARK), at - velocity * flown + direction * (flown + 3));
        }
    }
    for age in (0..(flown / 2 + 1).min(4)).rev() {
        blit(sheet.keyed("ball", ball(age)), at - velocity * 2 * age);
    }
}
