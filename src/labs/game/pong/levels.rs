//! The built-in levels, and the reader's own.

use super::map::Map;
use crate::labs::kit::{Text, text};
use crate::named::Named;
use crate::named_enum;
use glam::IVec2;

named_enum! {
    pub enum Level {
        Court = "1",
        Posts = "2",
        Hourglass = "3",
        Islands = "4",
        Gates = "5",
        Pinball = "6",
        Own = "own",
    }
}

/// The upper half of each level. The lower half is the same turned round, so neither end is better.
const HALVES: [[u16; 6]; 6] = [
    [0x8001, 0x8001, 0x8001, 0x8001, 0x8001, 0x8001],
    [0x8001, 0x8001, 0x8001, 0x8001, 0x8811, 0x8001],
    [0x8001, 0x8001, 0x8001, 0xc003, 0xe007, 0xf00f],
    [0x8001, 0x8001, 0x8001, 0x8001, 0x8c01, 0x8c01],
    [0x8001, 0x8001, 0x8001, 0x8001, 0x8001, 0xc423],
    [0x8001, 0x8001, 0x8001, 0x9009, 0x8201, 0x8021],
];

impl Level {
    pub fn built_in(self) -> Option<Map> {
        let mut rows = [0; 12];
        for (y, row) in HALVES.get(self as usize)?.iter().enumerate() {
            (rows[y], rows[11 - y]) = (*row, row.reverse_bits());
        }
        Some(Map(rows))
    }
}

/// Which map is played. While it is the reader's own, `level` says so and `own` spells it.
pub struct Levels {
    pub level: Level,
    pub own: Option<Map>,
    pub map: Map,
    /// The reader's map, while a built-in level is played.
    set_aside: Option<Map>,
    /// Earlier maps, for Undo.
    history: Vec<Map>,
}

impl Default for Levels {
    fn default() -> Self {
        let map = Map([0; 12]);
        Self { level: Level::Court, own: None, map, set_aside: None, history: Vec::new() }
    }
}

impl Levels {
    /// Follows whichever of `own` and `level` has changed.
    pub fn settle(&mut self) -> Result<(), Text> {
        if let Some(new) = self.own.filter(|&own| own != self.map) {
            new.check()?;
            self.level = Level::Own;
        }
        self.map = match self.level.built_in() {
            Some(map) => {
                self.set_aside = self.own.take().or(self.set_aside);
                map
            }
            None => *self.own.get_or_insert(self.set_aside.unwrap_or(self.map)),
        };
        Ok(())
    }

    /// Goes on to the next built-in level, if there is one.
    pub fn advance(&mut self) {
        if let Some(&next) = Level::ALL.get(self.level as usize + 1)
            && let Some(map) = next.built_in()
        {
            (self.level, self.map) = (next, map);
        }
    }

    pub fn toggle(&mut self, tile: IVec2) -> Result<(), Text> {
        let edited = self.map.toggled(tile);
        edited.check()?;
        // Editing a built-in level replaces the reader's map, which Undo must be able to bring back.
        if let Some(own) = self.set_aside.filter(|_| self.level != Level::Own) {
            self.history.push(own);
        }
        self.history.push(self.map);
        self.adopt(edited);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Text> {
        let earlier = self.history.pop().ok_or_else(|| text!("pong.nothing-to-undo"))?;
        self.adopt(earlier);
        Ok(())
    }

    /// Lets both the level `own` and Undo bring back the map that the reader had before.
    pub fn inherit(&mut self, earlier: &Self) {
        if let Some(own) = earlier.own.or(earlier.set_aside) {
            self.set_aside = Some(own);
            self.history.push(own);
        }
    }

    fn adopt(&mut self, map: Map) {
        (self.level, self.own, self.map) = (Level::Own, Some(map), map);
    }
}
