//! Textures, each a function from a texel's column and row to its colour.

use crate::raster::{Color, Error, Texture};

const NAVY: Color = Color::hex(0x27406e);

fn paint(side: i32, texel: fn(i32, i32) -> Color) -> Result<Texture, Error> {
    let texels: Vec<Color> = (0..side * side).map(|i| texel(i % side, i / side)).collect();
    Texture::new(side as u32, side as u32, bytemuck::cast_slice(&texels))
}

/// A number from 0 to 1 that looks random, and is always the same for the same place.
fn noise(x: i32, y: i32) -> f32 {
    let mixed = ((x * 7919 + y * 104_729) as u32).wrapping_mul(0x9e37_79b1);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 24) as f32 / 255.0
}

/// The ship's skin, in bands from the top: hull, wing, engine, and a blank one for the rest.
pub fn plating() -> Result<Texture, Error> {
    paint(256, |x, y| {
        // Both sides of a piece look alike, so count columns from the middle.
        let x = (2 * x - 255).abs() / 2;
        let (row, shifted) = (y / 16, x + y / 16 % 2 * 16);
        let (left, top) = (shifted % 32, y % 16);
        let is_stripe = match y {
            ..128 => (3..8).contains(&x) || (44..50).contains(&x),
            128..192 => (171..175).contains(&y) || (176..178).contains(&y),
            _ => (222..225).contains(&y),
        };
        let shade = match (left, top) {
            (0, _) | (_, 0) => 0.45,
            (3 | 29, 2 | 14) => 0.35,
            _ => 0.16 * noise(shifted / 32, row),
        };
        let paint = if is_stripe { Color::hex(0x2a7fe0) } else { Color::WHITE };
        if y >= 240 { Color::WHITE } else { paint.mix(NAVY, shade) }
    })
}
