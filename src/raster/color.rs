//! The colour of one pixel.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, vec3};
use serde::Serialize;

/// Four bytes, in the order in which a canvas wants them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[serde(into = "[u8; 3]")]
#[repr(C)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// This colour at `t` = 0, `other` at 1.
    pub fn mix(self, other: Self, t: f32) -> Self {
        let mix = |from: u8, to: u8| nearest_byte(f32::from(from) * (1.0 - t) + f32::from(to) * t);
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }
}

/// From red, green and blue between 0 and 1. Values beyond are clamped.
impl From<Vec3> for Color {
    fn from(rgb: Vec3) -> Self {
        let levels = rgb * 255.0;
        Self::rgb(nearest_byte(levels.x), nearest_byte(levels.y), nearest_byte(levels.z))
    }
}

impl From<Color> for Vec3 {
    #[inline]
    fn from(color: Color) -> Self {
        vec3(color.r.into(), color.g.into(), color.b.into()) / 255.0
    }
}

impl From<Color> for [u8; 3] {
    fn from(color: Color) -> Self {
        [color.r, color.g, color.b]
    }
}

fn nearest_byte(level: f32) -> u8 {
    (level + 0.5) as u8
}
