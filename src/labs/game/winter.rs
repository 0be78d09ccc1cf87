//! The penguin and its world: the sheet of the labs `loop` and `sprites`.

use super::sheet::{Band, Sheet};
use crate::labs::kit::Ink;
use crate::pipeline::Device;
use crate::raster::sprite::{Rect, Sprite};
use glam::{IVec2, ivec2};

/// Below two penguins, the sheet holds square tiles, four to a row, which are known by number.
pub mod tile {
    /// The first of the tiles that can be stood on.
    pub const SNOW: u8 = 4;
    /// Tiles below this number are scenery, and have no key.
    pub const SCENERY: u8 = 8;
    pub const LEFT: u8 = 8;
    pub const RIGHT: u8 = 9;
    pub const PAUSE: u8 = 10;
    pub const RESUME: u8 = 11;
    pub const HOME: u8 = 12;
    pub const PANEL: u8 = 13;
    pub const VEIL: u8 = 14;
    pub const FISH: u8 = 15;
}

pub struct Winter {
    pub sheet: Sheet,
    /// The side of a tile. A penguin's is twice that.
    pub side: i32,
}

/// Tile numbers, as digits, row by row.
#[derive(Clone, Copy)]
pub struct TileMap<'a> {
    pub digits: &'a [u8],
    pub columns: i32,
}

impl TileMap<'_> {
    /// Where in `digits` a tile is. The map repeats sideways.
    pub fn index(self, column: i32, row: i32) -> usize {
        (row * self.columns + column % self.columns) as usize
    }

    pub fn number(self, column: i32, row: i32) -> u8 {
        self.digits[self.index(column, row)] - b'0'
    }
}

impl Winter {
    pub fn new(scale: i32) -> Self {
        let band = Band(include_str!("art/winter.txt"), scale as usize, Ink::White);
        Self { sheet: Sheet::paint(32 * scale as usize, &[band]), side: 8 * scale }
    }

    /// Standing on even strides, and stepping out on odd ones.
    pub fn penguin(&self, stride: i32) -> Sprite<'_> {
        let side = 2 * self.side;
        self.sheet.keyed("penguin", Rect::new((stride & 1) * side, 0, side, side))
    }

    pub fn tile(&self, number: u8) -> Sprite<'_> {
        let corner = ivec2(i32::from(number % 4), i32::from(number / 4) + 2) * self.side;
        let sprite = self.sheet.keyed("tile", Rect::at(corner, IVec2::splat(self.side)));
        Sprite { key: sprite.key.filter(|_| number >= tile::SCENERY), ..sprite }
    }

    /// Fills `window` with the map as it looks from `camera` pixels to the right of its start.
    pub fn draw_map(&self, device: &mut Device, map: TileMap, window: Rect, camera: i32) {
        let (size, side) = (window.size(), self.side);
        for row in 0..size.y / side {
            for column in camera / side..(camera + size.x + side - 1) / side {
                let at = window.min + ivec2(column * side - camera, row * side);
                blit_within(device, self.tile(map.number(column, row)), at, window);
            }
        }
    }
}

pub fn blit_within(device: &mut Device, sprite: Sprite, at: IVec2, window: Rect) {
    if let Some((sprite, at)) = sprite.clip(at, window) {
        device.blit(sprite, at);
    }
}
