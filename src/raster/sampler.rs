//! Reading a texture for four pixels at once. [`texture`](super::texture) says what the result is.

use super::color_lanes::{Colorx4, Weightx4};
use super::lanes::{LANES, at_least, at_most, constant, round, round_to_int, saturate};
use super::{MipLevel, Texture};
use bytemuck::{cast, cast_slice};
use wide::{f32x4, i32x4, u32x4, u64x2};

/// Four texture positions, or steps between them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Uvx4 {
    pub u: f32x4,
    pub v: f32x4,
}

impl Uvx4 {
    /// The same places in the first repeat of the image.
    #[inline(always)]
    pub fn wrapped(self) -> Self {
        let half = constant!(f32x4, 0.5);
        let wrap = |t: f32x4| saturate(t - round(t - half));
        Self { u: wrap(self.u), v: wrap(self.v) }
    }
}

/// Four places in a mip level: a texel each, and how far on toward the next ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Footprint {
    /// In bytes.
    offsets: [u32; LANES],
    right: Weightx4,
    down: Weightx4,
}

/// What it takes to read one mip level.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    bytes: &'a [u8],
    /// From one row to the next, in bytes.
    pitch: usize,
    /// The level's size in 256ths of a texel, which is as finely as Direct3D tells positions apart.
    scale: Uvx4,
}

impl<'a> Sampler<'a> {
    #[inline(always)]
    pub fn new(level: &'a MipLevel) -> Self {
        let scale = |side: u32| f32x4::from_i32x4(i32x4::splat(side as i32 * 256));
        let size = level.size();
        Self {
            bytes: cast_slice(level.bordered()),
            pitch: 4 * (size.x as usize + 2),
            scale: Uvx4 { u: scale(size.x), v: scale(size.y) },
        }
    }

    /// `origin` is where uv (0, 0) lies within the level's border, in 256ths of a texel.
    #[inline(always)]
    fn locate(&self, wrapped: Uvx4, origin: i32x4) -> Footprint {
        let x = round_to_int(wrapped.u * self.scale.u) + origin;
        let y = round_to_int(wrapped.v * self.scale.v) + origin;
        let fraction_bits = constant!(i32x4, 0xff);
        Footprint {
            offsets: cast((y >> 8) * i32x4::splat(self.pitch as i32) + ((x >> 8) << 2)),
            right: Weightx4::from_256ths(x & fraction_bits),
            down: Weightx4::from_256ths(y & fraction_bits),
        }
    }

    /// The texels that the positions fall in.
    #[inline(always)]
    pub fn nearest(&self, wrapped: Uvx4) -> Colorx4 {
        let [a, b, c, d] = self.locate(wrapped, constant!(i32x4, 256)).offsets;
        let texel = |offset| i32::from_ne_bytes(read(self.bytes, offset));
        Colorx4(i32x4::from_array([texel(a), texel(b), texel(c), texel(d)]))
    }

    /// Finds the texels whose centres are next above and left of the positions.
    #[inline(always)]
    pub fn footprint(&self, wrapped: Uvx4) -> Footprint {
        self.locate(wrapped, constant!(i32x4, 128))
    }

    /// Weighs each of four texels by the area of the rectangle opposite it.
    #[inline(always)]
    pub fn bilinear(&self, &Footprint { offsets, right, down }: &Footprint) -> Colorx4 {
        let lower_rows = &self.bytes[self.pitch..];
        let (upper_left, upper_right) = neighbors(&self.bytes[..lower_rows.len()], offsets);
        let (lower_left, lower_right) = neighbors(lower_rows, offsets);
        let both = right * down;
        let upper = upper_left * (down.rest() - (right - both)) + upper_right * (right - both);
        (upper + lower_left * (down - both) + lower_right * both).round()
    }
}

#[inline(always)]
fn read<const N: usize>(bytes: &[u8], offset: u32) -> [u8; N] {
    assert!(bytes.len() >= N && offset as usize <= bytes.len() - N);
    *bytes[offset as usize..].first_chunk().unwrap()
}

/// The texels at four offsets, and those to their right. One load fetches both.
#[inline(always)]
fn neighbors(bytes: &[u8], [a, b, c, d]: [u32; LANES]) -> (Colorx4, Colorx4) {
    let pair = |offset| -> u32x4 { cast(u64x2::splat(u64::from_ne_bytes(read(bytes, offset)))) };
    let (ab, cd): (u64x2, u64x2) =
        (cast(pair(a).interleave_low(pair(b))), cast(pair(c).interleave_low(pair(d))));
    (Colorx4(cast(ab.interleave_low(cd))), Colorx4(cast(ab.interleave_high(cd))))
}

/// [`Texture::mip_level`] for four pixels, not yet limited to the levels that there are.
#[inline(always)]
pub fn mip_level(size: Uvx4, per_x: Uvx4, per_y: Uvx4) -> f32x4 {
    let squared_texels = |step: Uvx4| {
        let (across, down) = (step.u * size.u, step.v * size.v);
        across * across + down * down
    };
    let longer =
        at_least(squared_texels(per_x), at_least(squared_texels(per_y), constant!(f32x4, 1.0)));
    f32x4::from_i32x4(cast(longer)) * constant!(f32x4, 0.5 / (1 << 23) as f32)
        - constant!(f32x4, 63.5)
}

/// Starts from the sharpest level that any of the pixels needs, and mixes in softer ones for as
/// long as some pixel needs them: usually one.
#[inline(always)]
pub fn trilinear(texture: &Texture, wrapped: Uvx4, mip_level: f32x4, visible: f32x4) -> Colorx4 {
    let sample = |level: i32| {
        let sampler = Sampler::new(&texture.levels()[level as usize]);
        sampler.bilinear(&sampler.footprint(wrapped))
    };
    let last = f32x4::from_i32x4(i32x4::splat(texture.levels().len() as i32 - 1));
    let in_256ths = round_to_int(at_most(mip_level | !visible, last) * constant!(f32x4, 256.0));
    let mut level = in_256ths.reduce_min() >> 8;
    let mut color = sample(level);
    loop {
        let beyond =
            (in_256ths - i32x4::splat(level << 8)).max(i32x4::ZERO) & cast::<_, i32x4>(visible);
        if beyond.simd_gt(i32x4::ZERO).to_bitmask() == 0 {
            return color;
        }
        level += 1;
        color = color.mix(sample(level), Weightx4::from_256ths(beyond.min(constant!(i32x4, 256))));
    }
}
