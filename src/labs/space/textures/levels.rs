//! Mip levels, each in a colour of its own.

use crate::labs::kit::{Fact, Ink, Panel, text};
use crate::raster::{Color, Texture};
use std::rc::Rc;

/// From level 1 on. The image itself keeps its colours.
const TINTS: [Color; 8] = [
    Ink::Yellow.color(),
    Ink::Orange.color(),
    Ink::Pink.color(),
    Ink::Blue.color(),
    Ink::Green.color(),
    Color::hex(0x6a3fc8),
    Ink::Grey.color(),
    Color::BLACK,
];

/// The last tint also serves the levels after it, which only large images have.
fn tint(level: usize) -> Option<Color> {
    Some(TINTS[level.min(TINTS.len()).checked_sub(1)?])
}

/// Textures and their tinted copies. The parts of a model that share one share the other.
#[derive(Default)]
pub struct Tints(Vec<[Rc<Texture>; 2]>);

impl Tints {
    pub fn of(&mut self, plain: Rc<Texture>) -> Rc<Texture> {
        if let Some([_, copy]) = self.0.iter().find(|[known, _]| Rc::ptr_eq(known, &plain)) {
            return copy.clone();
        }
        let copy = Rc::new(tinted(&plain));
        self.0.push([plain, copy.clone()]);
        copy
    }

    /// Drops the copies of textures that nothing else holds any longer.
    pub fn forget_unused(&mut self) {
        self.0.retain(|[plain, _]| Rc::strong_count(plain) > 1);
    }
}

fn tinted(texture: &Texture) -> Texture {
    texture.map_levels(|level, _, color| tint(level).map_or(color, |tint| color.mix(tint, 0.6)))
}

pub fn legend(texture: &Texture) -> Panel {
    let mut facts = Vec::new();
    for (number, level) in texture.levels().iter().enumerate() {
        let text = text!("textures.level", number, level.size().x, level.size().y);
        facts.push(Fact { text, swatch: tint(number).map(Color::into) });
    }
    Panel::facts(facts)
}
