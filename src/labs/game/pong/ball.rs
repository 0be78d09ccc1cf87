//! The ball, and how it bounces off blocks.

use super::map::{Map, TILE, tile_at};
use glam::{IVec2, ivec2};

pub const BALL: i32 = 20;
/// In pixels a step. Below half the ball, so that a probe meets a block before the centre can.
pub const TOP_SPEED: i32 = 9;

/// The middles of the ball's top, right, bottom and left sides, from its corner.
pub const PROBES: [IVec2; 4] = [ivec2(10, 0), ivec2(19, 10), ivec2(10, 19), ivec2(0, 10)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    /// The top left corner.
    pub at: IVec2,
    /// In pixels a step. Zero until it is served.
    pub velocity: IVec2,
}

impl Ball {
    pub const UNSERVED: Self = Self { at: ivec2(320, 240), velocity: IVec2::ZERO };

    /// The number of the first probe that is inside a block, and that block's tile.
    pub fn contact(&self, map: &Map) -> Option<(usize, IVec2)> {
        let tiles = PROBES.iter().map(|&probe| tile_at(self.at + probe));
        tiles.enumerate().find(|&(_, tile)| map.is_block(tile))
    }

    /// Puts the ball on the border of the block that it has run into, heading away from it.
    pub fn bounce(&mut self, map: &Map) -> bool {
        let Some((probe, tile)) = self.contact(map) else { return false };
        let (block, speed) = (tile * TILE, self.velocity.abs());
        match probe {
            0 => (self.at.y, self.velocity.y) = (block.y + TILE, speed.y),
            1 => (self.at.x, self.velocity.x) = (block.x - BALL, -speed.x),
            2 => (self.at.y, self.velocity.y) = (block.y - BALL, -speed.y),
            _ => (self.at.x, self.velocity.x) = (block.x + TILE, speed.x),
        }
        true
    }

    /// Moves on by one step, and says whether it bounced.
    pub fn fly(&mut self, map: &Map) -> bool {
        self.at += self.velocity;
        let bounced = self.bounce(map);
        // In a corner it has run into two blocks at once.
        self.bounce(map);
        bounced
    }
}
