//! A landscape that is only a table of tile numbers, seen through a camera that scrolls.

use crate::labs::game::winter::{TileMap, Winter, tile};
use crate::labs::kit::{Controls, Ink, Notes, Text, Value, text};
use crate::pipeline::Device;
use crate::raster::sprite::Rect;
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2};

pub const SIZE: UVec2 = uvec2(80, 56);
const SIDE: i32 = 8;
const COLUMNS: i32 = 16;
const ROWS: i32 = 7;
type Digits = [u8; (COLUMNS * ROWS) as usize];
const LANDSCAPE: &Digits = b"0000000100002000\
                             0200200000000020\
                             0000000030000000\
                             0000000444000000\
                             4444004555400044\
                             5555665555566655\
                             5557777555777775";

pub struct Tiles {
    digits: Digits,
    camera: u32,
    numbers: bool,
}

impl Default for Tiles {
    fn default() -> Self {
        Self { digits: *LANDSCAPE, camera: 0, numbers: false }
    }
}

impl Tiles {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>, shown: bool) {
        controls.whole("camera", &mut self.camera, 0..=(COLUMNS * SIDE) as u32).when(shown);
        controls.switch("numbers", &mut self.numbers).when(shown);
        controls.setting("map", Box::new(Spelling(&mut self.digits))).more().when(shown);
    }

    fn map(&self) -> TileMap<'_> {
        TileMap { digits: &self.digits, columns: COLUMNS }
    }

    /// Gives the tile under this pixel the next number.
    pub fn change(&mut self, pixel: IVec2) {
        let pixel = pixel.min(SIZE.as_ivec2() - 1).max(IVec2::ZERO);
        let (column, row) = ((pixel.x + self.camera as i32) / SIDE, pixel.y / SIDE);
        let next = (self.map().number(column, row) + 1) % tile::SCENERY;
        self.digits[self.map().index(column, row)] = b'0' + next;
    }

    pub fn draw(&self, device: &mut Device, winter: &Winter) {
        let camera = self.camera as i32;
        winter.draw_map(device, self.map(), Rect::at(IVec2::ZERO, SIZE.as_ivec2()), camera);
        // The map also says where the ground is.
        let is_ground = |&row: &i32| self.map().number(camera / SIDE + 2, row) >= tile::SNOW;
        let ground = (0..ROWS).find(is_ground).unwrap_or(ROWS);
        device.blit(winter.penguin(camera / 4), ivec2(SIDE, (ground - 2) * SIDE));
    }

    pub fn annotate(&self, notes: &mut Notes) -> Text {
        let camera = self.camera as i32;
        let (first, last) = (camera / SIDE, (camera + SIZE.x as i32 - 1) / SIDE);
        for row in 0..if self.numbers { ROWS } else { 0 } {
            for column in first..last + 1 {
                let middle = (ivec2(column * SIDE - camera, row * SIDE) + SIDE / 2).as_vec2();
                let number = Text::plain(self.map().number(column, row));
                notes.label(middle, Vec2::ZERO, number, Ink::White);
            }
        }
        text!("sprites.tiles-drawn", first, camera % SIDE, (last - first + 1) * ROWS)
    }
}

/// The setting `map`: a digit for each tile, row by row.
struct Spelling<'a>(&'a mut Digits);

impl Value for Spelling<'_> {
    fn write(&self) -> String {
        let mut text = String::new();
        for &digit in self.0.iter() {
            text.push(digit.into());
        }
        text
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let mut digits = Vec::new();
        for digit in text.chars().filter(|digit| !digit.is_whitespace()) {
            digits.push(b'0' + digit.to_digit(tile::SCENERY.into())? as u8);
        }
        *self.0 = digits[..].try_into().ok()?;
        Some(())
    }

    fn accepts(&self) -> Text {
        text!("accepts.tiles", COLUMNS * ROWS)
    }
}
