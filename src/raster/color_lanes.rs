//! Arithmetic on four colours at once, in 16-bit fixed point.

use super::Color;
use super::lanes::{LANES, ROUNDER, Vec3x4, constant, round_to_int};
use bytemuck::cast;
use glam::Vec4;
use std::ops::{Add, Mul, Sub};
use wide::{f32x4, i16x8, i32x4, u8x16, u16x8};

/// Adding this leaves a level in the low 16 bits of a float, in 256ths.
const FINE_ROUNDER: f32 = ROUNDER / 256.0;

/// Four [`Color`]s, as they lie in memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colorx4(pub i32x4);

/// Four numbers from 0 to 1 in 256ths, each held twice so as to multiply two channels at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weightx4(u16x8);

/// Colours times weights: channels of 16 bits, in 256ths of a level.
#[derive(Clone, Copy, Debug)]
pub struct Weighted {
    red_blue: u16x8,
    green_alpha: u16x8,
}

impl Colorx4 {
    #[inline(always)]
    pub fn load(colors: &[Color; LANES]) -> Self {
        Self(cast(*colors))
    }

    /// Overwrites those of `colors` that `mask` selects.
    #[inline(always)]
    pub fn store(self, mask: f32x4, colors: &mut [Color; LANES]) {
        *colors = cast(cast::<_, i32x4>(mask).bitselect(self.0, cast(*colors)));
    }

    /// Opaque colours from red, green and blue, which are rounded and clamped to 0 to 255.
    #[inline(always)]
    pub fn from_levels(levels: Vec3x4) -> Self {
        // Adding the rounder leaves a level in the low 16 bits, and these in the high 16. Blue, which
        // is then added into that half, is given that much less; alpha is clamped from there to 255.
        const HIGH_BITS: u32 = ROUNDER.to_bits() >> 16;
        let rounder = constant!(f32x4, ROUNDER);
        let red: i32x4 = cast(levels.x + rounder);
        let blue: i32x4 = cast(levels.z + constant!(f32x4, ROUNDER - HIGH_BITS as f32));
        let most = constant!(i16x8, 255);
        let red_blue = cast::<_, i16x8>(red + (blue << 16)).max(i16x8::ZERO).min(most);
        let least: i16x8 = cast(constant!(i32x4, 255 << 16));
        let green_alpha = cast::<_, i16x8>(levels.y + rounder).max(least).min(most);
        Self(cast(red_blue | (green_alpha << 8_u32)))
    }

    /// The same for levels that need no clamping.
    #[inline(always)]
    pub fn from_levels_in_range(levels: Vec3x4) -> Self {
        // What the rounder leaves above the three levels, and what turns that into an alpha of 255.
        const BITS: u32 = ROUNDER.to_bits();
        const TO_OPAQUE: u32 = 0xff00_0000 - BITS - (BITS << 8);
        let rounder = constant!(f32x4, ROUNDER);
        let [red, green]: [i32x4; 2] = cast([levels.x + rounder, levels.y + rounder]);
        let blue: i32x4 = cast(levels.z + constant!(f32x4, ROUNDER + (TO_OPAQUE >> 16) as f32));
        Self(red + (green << 8) + (blue << 16))
    }

    #[inline(always)]
    pub fn opaque(self) -> Self {
        Self(self.0 | constant!(i32x4, 0xff << 24))
    }

    /// Alpha times `opacity`.
    #[inline(always)]
    pub fn alpha(self, opacity: f32x4) -> Weightx4 {
        let alpha = f32x4::from_i32x4((self.0.cast_unsigned() >> 24_u32).cast_signed());
        Weightx4::from_256ths(round_to_int(alpha * (opacity * (256.0 / 255.0))))
    }

    #[inline(always)]
    pub fn saturating_add(self, other: Self) -> Self {
        Self(cast(cast::<_, u8x16>(self.0).saturating_add(cast(other.0))))
    }

    /// These colours at `t` = 0, `other` at 1.
    #[inline(always)]
    pub fn mix(self, other: Self, t: Weightx4) -> Self {
        (self * t.rest() + other * t).round()
    }

    /// The product, with 255 standing for 1.
    #[inline(always)]
    pub fn modulate(self, other: Self) -> Self {
        // Adding a 256th of the product makes up for dividing by 256 instead of 255.
        let product = |a: u16x8, b: u16x8| a * b + ((a * b) >> 8_u32);
        let ((red_blue, green_alpha), other) = (self.channels(), other.channels());
        Weighted {
            red_blue: product(red_blue, other.0),
            green_alpha: product(green_alpha, other.1),
        }
        .round()
    }

    /// Red with blue and green with alpha, each with room to be multiplied.
    #[inline(always)]
    fn channels(self) -> (u16x8, u16x8) {
        let pairs: u16x8 = cast(self.0);
        (pairs & constant!(u16x8, 0xff), pairs >> 8_u32)
    }
}

impl Weightx4 {
    #[inline(always)]
    pub fn from_256ths(weight: i32x4) -> Self {
        Self(cast(weight | (weight << 16)))
    }

    /// 1 minus these.
    #[inline(always)]
    pub fn rest(self) -> Self {
        Self(constant!(u16x8, 256) - self.0)
    }
}

/// For weights below 1.
impl Mul for Weightx4 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self((self.0 * other.0 + constant!(u16x8, 128)) >> 8_u32)
    }
}

impl Sub for Weightx4 {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<Weightx4> for Colorx4 {
    type Output = Weighted;
    #[inline(always)]
    fn mul(self, weight: Weightx4) -> Weighted {
        let (red_blue, green_alpha) = self.channels();
        Weighted { red_blue: red_blue * weight.0, green_alpha: green_alpha * weight.0 }
    }
}

impl Add for Weighted {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            red_blue: self.red_blue + other.red_blue,
            green_alpha: self.green_alpha + other.green_alpha,
        }
    }
}

impl Weighted {
    /// Opaque colours, half a level lighter, so that [`Self::floor`] rounds them. Levels within
    /// ±2¹⁴ wrap around, and come back as they are added to.
    #[inline(always)]
    pub fn from_levels(levels: Vec3x4) -> Self {
        let rounder = constant!(f32x4, FINE_ROUNDER + 0.5);
        let fixed = |level: f32x4| cast::<_, i32x4>(level + rounder);
        let low_half = constant!(i32x4, 0xffff);
        Self {
            red_blue: cast(fixed(levels.x) & low_half | (fixed(levels.z) << 16)),
            green_alpha: cast(fixed(levels.y) | constant!(i32x4, !0xffff)),
        }
    }

    /// One colour in all lanes, with an alpha of 0: adding it leaves a colour opaque.
    #[inline(always)]
    pub fn splat(levels: Vec4) -> Self {
        let fixed: i32x4 = cast(cast::<_, f32x4>(levels) + constant!(f32x4, FINE_ROUNDER));
        let fixed = fixed & i32x4::from_array([0xffff, 0xffff, 0xffff, 0]);
        let blue_alpha = fixed.shuffle_consts::<2, 3, 2, 3>();
        let [red_blue, green_alpha, ..] = (fixed | (blue_alpha << 16_u32)).to_array();
        Self {
            red_blue: cast(i32x4::splat(red_blue)),
            green_alpha: cast(i32x4::splat(green_alpha)),
        }
    }

    /// The nearest colours, given that the weights added up to at most 1.
    #[inline(always)]
    pub fn round(self) -> Colorx4 {
        let half = constant!(u16x8, 128);
        (self + Self { red_blue: half, green_alpha: half }).floor()
    }

    #[inline(always)]
    pub fn floor(self) -> Colorx4 {
        Colorx4(cast((self.red_blue >> 8_u32) | (self.green_alpha & constant!(u16x8, 0xff00))))
    }
}
