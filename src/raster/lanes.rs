//! Four of everything at once. A *lane* is one of the four.
//!
//! Only operations that IEEE 754 defines exactly are used, with no fused multiply-add and no
//! estimated reciprocal, so every processor and browser draws the same picture.

use bytemuck::cast;
use glam::{Vec3, Vec4};
use std::ops::{Add, Mul, Sub};
use wide::{f32x4, i16x8, i32x4, u8x16, u16x8};

pub const LANES: usize = 4;

/// The number of each lane.
pub const LANE_NUMBERS: f32x4 = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);

/// Floats near 1.5 × 2²³ are one apart, so adding this rounds, and leaves the result in the low bits.
const ROUNDER: f32x4 = f32x4::splat(12_582_912.0);

/// The nearest whole number, for values within ±2²².
#[inline(always)]
pub fn round(value: f32x4) -> f32x4 {
    (value + ROUNDER) - ROUNDER
}

/// The nearest integer, for values within ±2²². Wasm's own conversion is several times slower.
#[inline(always)]
pub fn round_to_int(value: f32x4) -> i32x4 {
    cast::<_, i32x4>(value + ROUNDER) - cast::<_, i32x4>(ROUNDER)
}

/// Limits to between 0 and `most`. NaN becomes 0.
#[inline(always)]
pub fn saturate(value: f32x4, most: f32) -> f32x4 {
    (value & value.simd_gt(f32x4::ZERO)).fast_min(f32x4::splat(most))
}

/// Four vectors.
#[derive(Clone, Copy, Debug)]
pub struct Vec3x4 {
    pub x: f32x4,
    pub y: f32x4,
    pub z: f32x4,
}

impl Vec3x4 {
    #[inline(always)]
    pub fn splat(vector: Vec3) -> Self {
        Self { x: f32x4::splat(vector.x), y: f32x4::splat(vector.y), z: f32x4::splat(vector.z) }
    }

    /// From one vector for each lane. Their w is ignored.
    #[inline(always)]
    pub fn from_lanes(vectors: [Vec4; LANES]) -> Self {
        let [x, y, z, _] = f32x4::transpose(cast(vectors));
        Self { x, y, z }
    }

    /// The vector in each lane. Their w means nothing.
    #[inline(always)]
    pub fn to_lanes(self) -> [Vec4; LANES] {
        cast(f32x4::transpose([self.x, self.y, self.z, self.z]))
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn length(self) -> f32x4 {
        self.dot(self).sqrt()
    }
}

impl Add for Vec3x4 {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl Sub for Vec3x4 {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl Mul<f32x4> for Vec3x4 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32x4) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }
}

/// Four colours with 16 bits for each channel, which leaves room to compute.
#[derive(Clone, Copy, Debug)]
pub struct Colorx4 {
    red_blue: i16x8,
    green_alpha: i16x8,
}

/// Four numbers from 0 to 1 in 15-bit fixed point, each held twice to line up with [`Colorx4`].
#[derive(Clone, Copy, Debug)]
pub struct Fractionx4(i16x8);

impl Fractionx4 {
    /// 1, as nearly as it fits. Multiplying a channel by it changes nothing.
    pub const ONE: f32 = i16::MAX as f32;

    /// From integers between 0 and [`Self::ONE`].
    #[inline(always)]
    pub fn from_fixed(fixed: i32x4) -> Self {
        Self(cast(fixed | (fixed << 16)))
    }

    #[inline(always)]
    pub fn new(fraction: f32x4) -> Self {
        Self::from_fixed(round_to_int(fraction * Self::ONE))
    }
}

impl Colorx4 {
    /// Opaque colours from red, green and blue between 0 and 255.
    #[inline(always)]
    pub fn from_levels(levels: Vec3x4) -> Self {
        let low_half = |level: f32x4| cast::<_, i32x4>(level + ROUNDER) & i32x4::splat(0xffff);
        Self {
            red_blue: cast(low_half(levels.x) | (low_half(levels.z) << 16)),
            green_alpha: cast(low_half(levels.y) | i32x4::splat(255 << 16)),
        }
    }

    /// From four [`Color`](super::Color)s as they lie in memory.
    #[inline(always)]
    pub fn unpack(bytes: u8x16) -> Self {
        let pairs: u16x8 = cast(bytes);
        Self { red_blue: cast(pairs & u16x8::splat(0xff)), green_alpha: cast(pairs >> 8) }
    }

    /// The reverse of [`Self::unpack`]. Channels that have strayed past 0 or 255 are clamped.
    #[inline(always)]
    pub fn pack(self) -> u8x16 {
        let red_blue = u8x16::narrow_i16x8(self.red_blue, self.red_blue);
        red_blue.interleave_low(u8x16::narrow_i16x8(self.green_alpha, self.green_alpha))
    }

    #[inline(always)]
    pub fn alpha(self) -> f32x4 {
        f32x4::from_i32x4(cast::<_, i32x4>(self.green_alpha) >> 16) * (1.0 / 255.0)
    }

    /// These colours at `t` = 0, `other` at 1.
    #[inline(always)]
    pub fn mix(self, other: Self, t: Fractionx4) -> Self {
        let mix = |from: i16x8, to: i16x8| from + (to - from).mul_scale_round(t.0);
        Self {
            red_blue: mix(self.red_blue, other.red_blue),
            green_alpha: mix(self.green_alpha, other.green_alpha),
        }
    }

    /// The product, with 255 standing for 1.
    #[inline(always)]
    pub fn modulate(self, other: Self) -> Self {
        // 4 × 32 / 2¹⁵ would divide by 256; the extra eighth makes it 255.
        let product =
            |a: i16x8, b: i16x8| (a << 2_u32).mul_scale_round((b << 5_u32) + (b >> 3_u32));
        Self {
            red_blue: product(self.red_blue, other.red_blue),
            green_alpha: product(self.green_alpha, other.green_alpha),
        }
    }
}
