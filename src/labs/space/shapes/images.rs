//! Textures, each a function from a texel's column and row to its colour.

use crate::raster::{Color, Texture};
use std::rc::Rc;

const NAVY: Color = Color::hex(0x27406e);

#[inline(never)]
fn paint(side: i32, texel: fn(i32, i32) -> Color) -> Option<Rc<Texture>> {
    let mut texels = Vec::new();
    for i in 0..side * side {
        texels.push(texel(i % side, i / side));
    }
    texture(side as u32, side as u32, &texels)
}

/// Unless it is too large.
#[inline(never)]
pub fn texture(width: u32, height: u32, texels: &[Color]) -> Option<Rc<Texture>> {
    Texture::new(width, height, bytemuck::cast_slice(texels)).ok().map(Rc::new)
}

/// A number from 0 to 1 that looks random, and is always the same for the same place.
#[inline(never)]
fn noise(x: i32, y: i32) -> f32 {
    let mixed = ((x * 7919 + y * 104_729) as u32).wrapping_mul(0x9e37_79b1);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 24) as f32 / 255.0
}

/// The ship's skin, in bands from the top: hull, wing, engine, and a blank one for the rest.
pub fn plating() -> Option<Rc<Texture>> {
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

/// 64 × 64 texels in 8 × 8 squares.
pub fn checker() -> Option<Rc<Texture>> {
    paint(64, |x, y| if (x / 8 + y / 8) % 2 == 0 { Color::WHITE } else { NAVY })
}

/// 64 × 64 texels that join up with themselves on every side.
pub fn bricks() -> Option<Rc<Texture>> {
    paint(64, |x, y| {
        let (row, shifted) = (y / 8, (x + y / 8 % 2 * 8) % 64);
        let brick = Color::hex(0x9c3f2a).mix(Color::hex(0xe08a4c), noise(shifted / 16, row));
        let is_mortar = shifted % 16 == 0 || y % 8 == 0;
        if is_mortar { Color::hex(0xe6dccb) } else { brick }.mix(Color::BLACK, 0.2 * noise(x, y))
    })
}

/// 64 × 64 texels with a plain top, bottom, left and right.
pub fn sunset() -> Option<Rc<Texture>> {
    const HORIZON: i32 = 42;
    const SUN: Color = Color::hex(0xfff2b0);
    paint(64, |x, y| {
        // The water shows the sky upside down, shaken by ripples.
        let is_water = y >= HORIZON;
        let ripple = (noise(0, y) * 5.0) as i32 - 2;
        let (x, y) = if is_water { (x + ripple, 2 * HORIZON - 1 - y) } else { (x, y) };
        let peak = |column: i32, height: i32| HORIZON - y < height - (x - column).abs();
        let color = if peak(8, 15) || peak(62, 8) {
            Color::hex(0x2b2350)
        } else if peak(20, 21) {
            if y < 26 + x % 2 { Color::hex(0xffe3e0) } else { Color::hex(0x5d3f80) }
        } else if (x - 44) * (x - 44) + (y - 27) * (y - 27) < 60 {
            SUN
        } else if y < 14 && noise(x, y) > 0.99 {
            Color::WHITE
        } else if y < 22 {
            NAVY.mix(Color::hex(0xd9608c), y as f32 / 22.0)
        } else {
            Color::hex(0xd9608c).mix(Color::hex(0xffb347), (y - 22) as f32 / 20.0)
        };
        color.mix(Color::hex(0x16508c), if is_water { 0.4 } else { 0.0 })
    })
}
