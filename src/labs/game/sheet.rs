//! Sprite sheets, painted from the text files in `art/`, where each letter is a texel.

use crate::labs::kit::{Image, Ink};
use crate::raster::Color;
use crate::raster::sprite::{Rect, Sprite};
use glam::{IVec2, ivec2};

/// The colour key of our own sheets, written `.` in the art.
pub const KEY: Color = Color::BLACK;

const PALETTE: [(u8, Color); 19] = [
    (b'.', KEY),
    // As black as the eye can tell, but not the key.
    (b'k', Color::rgb(12, 12, 12)),
    (b'n', Color::hex(0x11162a)),
    (b'v', Color::hex(0x171e38)),
    (b'e', Color::hex(0x283050)),
    (b'd', Color::hex(0x465278)),
    (b'g', Color::hex(0xd5deea)),
    (b'w', Color::WHITE),
    (b's', Color::hex(0xa8d8f8)),
    (b'c', Color::hex(0x7cc4e4)),
    (b'b', Ink::Blue.color()),
    (b'B', Color::hex(0x1f62a8)),
    (b'o', Ink::Orange.color()),
    (b'O', Color::hex(0xb5650f)),
    (b'y', Ink::Yellow.color()),
    (b'p', Color::hex(0xe0508c)),
    (b'l', Color::hex(0x7fe6c0)),
    (b't', Ink::Green.color()),
    (b'T', Color::hex(0x0f7a5c)),
];

/// A piece of art, how many texels wide each of its letters is, and the colour of its `#`.
pub struct Band(pub &'static str, pub usize, pub Ink);

pub struct Sheet {
    texels: Vec<Color>,
    width: usize,
}

impl Sheet {
    /// Stacks the bands from the top down.
    pub fn paint(width: usize, bands: &[Band]) -> Self {
        let mut texels = Vec::new();
        for &Band(art, scale, ink) in bands {
            for line in art.as_bytes().split_inclusive(|&letter| letter == b'\n') {
                let start = texels.len();
                for &letter in line.trim_ascii_end() {
                    let entry = PALETTE.iter().find(|entry| entry.0 == letter);
                    texels.resize(texels.len() + scale, entry.map_or(ink.color(), |entry| entry.1));
                }
                texels.resize(start + width, KEY);
                for _ in 1..scale {
                    texels.extend_from_within(start..start + width);
                }
            }
        }
        Self { texels, width }
    }

    /// A sheet knows no transparency but its key, so what is transparent in the image becomes that.
    pub fn from_image(image: &Image, key: Color) -> Self {
        let mut texels = image.pixels.clone();
        for texel in &mut texels {
            *texel = if texel.a < 128 { key } else { Color { a: 255, ..*texel } };
        }
        Self { texels, width: image.size.x as usize }
    }

    pub fn size(&self) -> IVec2 {
        ivec2(self.width as i32, (self.texels.len() / self.width) as i32)
    }

    pub fn opaque(&self, name: &'static str, source: Rect) -> Sprite<'_> {
        Sprite { name, sheet: &self.texels, sheet_width: self.width, source, key: None }
    }

    pub fn keyed(&self, name: &'static str, source: Rect) -> Sprite<'_> {
        Sprite { key: Some(KEY), ..self.opaque(name, source) }
    }
}
