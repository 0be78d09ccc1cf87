//! Reading a texture for four pixels at once. [`texture`](super::texture) says what the result is.

use super::lanes::{Colorx4, Fractionx4, LANES, round, round_to_int, saturate};
use super::{Color, MipLevel, Texture};
use bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

/// Four texture positions, or steps between them.
#[derive(Clone, Copy, Debug)]
pub struct Uvx4 {
    pub u: f32x4,
    pub v: f32x4,
}

impl Uvx4 {
    /// The same places in the first repeat of the image.
    #[inline(always)]
    fn wrapped(self) -> Self {
        let wrap = |t: f32x4| saturate(t - round(t - 0.5), 1.0);
        Self { u: wrap(self.u), v: wrap(self.v) }
    }
}

/// Positions between texels are kept to this many bits, as Direct3D does.
const FRACTION_BITS: u32 = 8;

/// The positions in fixed point, in texels from the corner of the border, less `shift`.
#[inline(always)]
fn locate(level: &MipLevel, uv: Uvx4, shift: f32) -> (i32x4, i32x4) {
    let one = (1 << FRACTION_BITS) as f32;
    let fixed = |t: f32x4, side: u32| round_to_int(t * (side as f32 * one) + (1.0 - shift) * one);
    (fixed(uv.u, level.size().x), fixed(uv.v, level.size().y))
}

#[inline(always)]
fn pitch(level: &MipLevel) -> usize {
    level.size().x as usize + 2
}

/// Where in memory the texels at fixed-point positions lie.
#[inline(always)]
fn offsets(level: &MipLevel, x: i32x4, y: i32x4) -> [u32; LANES] {
    cast((y >> FRACTION_BITS) * i32x4::splat(pitch(level) as i32) + (x >> FRACTION_BITS))
}

#[inline(always)]
pub fn nearest(level: &MipLevel, uv: Uvx4) -> Colorx4 {
    let (x, y) = locate(level, uv.wrapped(), 0.0);
    let [a, b, c, d] = offsets(level, x, y);
    let texel = |offset: u32| level.bordered()[offset as usize];
    Colorx4::unpack(cast([texel(a), texel(b), texel(c), texel(d)]))
}

#[inline(always)]
pub fn bilinear(level: &MipLevel, uv: Uvx4) -> Colorx4 {
    bilinear_wrapped(level, uv.wrapped())
}

#[inline(always)]
fn bilinear_wrapped(level: &MipLevel, uv: Uvx4) -> Colorx4 {
    let (x, y) = locate(level, uv, 0.5);
    let offsets = offsets(level, x, y);
    let (upper_left, upper_right) = neighbors(level.bordered(), offsets);
    let (lower_left, lower_right) = neighbors(&level.bordered()[pitch(level)..], offsets);
    let upper = upper_left.mix(upper_right, fraction(x));
    let lower = lower_left.mix(lower_right, fraction(x));
    upper.mix(lower, fraction(y))
}

#[inline(always)]
fn fraction(fixed: i32x4) -> Fractionx4 {
    let bits = fixed & i32x4::splat((1 << FRACTION_BITS) - 1);
    Fractionx4::from_fixed(bits << (15 - FRACTION_BITS))
}

/// The texels at four offsets, and those to their right. One load fetches both.
#[inline(always)]
fn neighbors(texels: &[Color], [a, b, c, d]: [u32; LANES]) -> (Colorx4, Colorx4) {
    let pair = |at: u32| -> u64 { cast([texels[at as usize], texels[at as usize + 1]]) };
    let (ac, bd): (u32x4, u32x4) = (cast([pair(a), pair(c)]), cast([pair(b), pair(d)]));
    let (ab, cd) = (ac.interleave_low(bd), ac.interleave_high(bd));
    let (ab, cd): (wide::u64x2, wide::u64x2) = (cast(ab), cast(cd));
    (Colorx4::unpack(cast(ab.interleave_low(cd))), Colorx4::unpack(cast(ab.interleave_high(cd))))
}

/// [`Texture::mip_level`] for four pixels.
#[inline(always)]
pub fn mip_level(texture: &Texture, per_x: Uvx4, per_y: Uvx4) -> f32x4 {
    let size = texture.size().as_vec2();
    let squared_texels = |step: Uvx4| {
        let (across, down) = (step.u * size.x, step.v * size.y);
        saturate(across * across + down * down, f32::MAX)
    };
    let longer = squared_texels(per_x).fast_max(squared_texels(per_y));
    let half_log2 = f32x4::from_i32x4(cast(longer)) * (0.5 / (1 << 23) as f32) - 63.5;
    saturate(half_log2, (texture.levels().len() - 1) as f32)
}

/// Starts from the sharpest level that any of the pixels needs, and mixes in softer ones for as
/// long as some pixel needs them: usually one.
#[inline(always)]
pub fn trilinear(texture: &Texture, uv: Uvx4, mip_level: f32x4) -> Colorx4 {
    let uv = uv.wrapped();
    let [a, b, c, d] = round_to_int(mip_level - 0.5).to_array();
    let mut level = a.min(b).min(c).min(d);
    let mut color = bilinear_wrapped(&texture.levels()[level as usize], uv);
    loop {
        let beyond = mip_level - f32x4::from_i32x4(i32x4::splat(level));
        if beyond.simd_gt(f32x4::ZERO).none() {
            return color;
        }
        level += 1;
        let softer = bilinear_wrapped(&texture.levels()[level as usize], uv);
        color = color.mix(softer, Fractionx4::new(saturate(beyond, 1.0)));
    }
}
