//! The map of a level: 16 × 12 tiles, each free or a block.

use crate::labs::kit::{Text, Value, text};
use glam::{IVec2, ivec2};

pub const COLUMNS: i32 = 16;
pub const ROWS: i32 = 12;
/// The side of a tile, in pixels.
pub const TILE: i32 = 40;
const SERVE_TILE: IVec2 = ivec2(8, 6);
/// The columns in which a paddle moves.
const LANE: u16 = 0x7ffe;

/// A row is sixteen bits, the highest for the leftmost tile, set where there is a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Map(pub [u16; ROWS as usize]);

/// The tile that a pixel lies in.
pub fn tile_at(pixel: IVec2) -> IVec2 {
    pixel.div_euclid(IVec2::splat(TILE))
}

fn bit(column: i32) -> u16 {
    0x8000 >> column
}

impl Map {
    /// Beyond the left and right of the map all is solid, and beyond its ends all is free.
    pub fn is_block(&self, tile: IVec2) -> bool {
        let row = self.0.get(tile.y as usize);
        !(0..COLUMNS).contains(&tile.x) || row.is_some_and(|row| row & bit(tile.x) != 0)
    }

    pub fn toggled(mut self, tile: IVec2) -> Self {
        self.0[tile.y as usize] ^= bit(tile.x);
        self
    }

    /// Says why no game can be played on this map, if none can.
    pub fn check(&self) -> Result<(), Text> {
        if (self.0[0] | self.0[11]) & LANE != 0 {
            return Err(text!("pong.lane-blocked"));
        }
        if self.is_block(SERVE_TILE) {
            return Err(text!("pong.serve-blocked"));
        }
        match self.reachable() {
            [0, .., 0] => Err(text!("pong.walled-in")),
            [0, ..] | [.., 0] => Err(text!("pong.shut-off")),
            _ => Ok(()),
        }
    }

    /// The tiles that the ball can get to: a flood from the serve, a whole row of bits at a time.
    fn reachable(&self) -> [u16; ROWS as usize] {
        let mut wet = [0; ROWS as usize];
        wet[SERVE_TILE.y as usize] = bit(SERVE_TILE.x);
        loop {
            let before = wet;
            for (y, row) in before.iter().enumerate() {
                let above_or_below = before[y.max(1) - 1] | before[y.min(10) + 1];
                wet[y] = (row | row << 1 | row >> 1 | above_or_below) & !self.0[y];
            }
            if wet == before {
                return wet;
            }
        }
    }
}

/// The setting `map`: four hexadecimal digits for each row, from the top, or nothing for no map.
/// People keep these in links, so this spelling must always be read.
pub struct Spelling<'a>(pub &'a mut Option<Map>);

impl Value for Spelling<'_> {
    fn write(&self) -> String {
        let mut text = String::new();
        let Some(Map(rows)) = *self.0 else { return text };
        for place in 0..4 * rows.len() {
            let digit = rows[place / 4] >> (12 - place % 4 * 4) & 0xf;
            text.push(b"0123456789abcdef"[usize::from(digit)].into());
        }
        text
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let (mut rows, mut count) = ([0; ROWS as usize], 0);
        // Whoever types a map will want to set its rows apart.
        for digit in text.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != ',') {
            let row = rows.get_mut(count / 4)?;
            *row = *row << 4 | digit.to_digit(16)? as u16;
            count += 1;
        }
        *self.0 = match count {
            0 => None,
            48 => Some(Map(rows)),
            _ => return None,
        };
        Some(())
    }

    fn accepts(&self) -> Text {
        text!("accepts.map")
    }
}
