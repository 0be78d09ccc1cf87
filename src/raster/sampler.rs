//! Reading a texture for four pixels at once. [`texture`](super::texture) says what the result is.

use super::MipLevel;
use super::color_lanes::{Colorx4, Weightx4};
use super::lanes::{LANES, at_least, at_most, constant, round_to_int};
use bytemuck::{cast, cast_slice};
use wide::{f32x4, i32x4, u32x4, u64x2};

/// Four texture positions, or steps between them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Uvx4 {
    pub u: f32x4,
    pub v: f32x4,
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
    width: f32x4,
    height: f32x4,
}

impl<'a> Sampler<'a> {
    #[inline(always)]
    pub fn new(level: &'a MipLevel) -> Self {
        let size = level.size();
        Self {
            bytes: cast_slice(level.bordered()),
            pitch: 4 * (size.x as usize + 2),
            width: f32x4::splat(size.x as f32 * 256.0),
            height: f32x4::splat(size.y as f32 * 256.0),
        }
    }

    /// `origin` is where uv (0, 0) lies within the level's border, in 256ths of a texel.
    #[inline(always)]
    fn locate(&self, uv: Uvx4, origin: i32) -> Footprint {
        let place = |t: f32x4, side: f32x4| {
            // The limit only matters for NaN.
            let in_first_repeat = at_most((t - t.floor()) * side, side);
            round_to_int(in_first_repeat) + origin
        };
        let (x, y) = (place(uv.u, self.width), place(uv.v, self.height));
        let fraction_bits = constant!(i32x4, 0xff);
        Footprint {
            offsets: cast(((y >> 8) * i32x4::splat(self.pitch as i32 / 4) + (x >> 8)) << 2),
            right: Weightx4::from_256ths(x & fraction_bits),
            down: Weightx4::from_256ths(y & fraction_bits),
        }
    }

    /// The texels that the positions fall in.
    #[inline(always)]
    pub fn nearest(&self, uv: Uvx4) -> Colorx4 {
        let [a, b, c, d] = self.locate(uv, 256).offsets;
        let texel = |offset| i32::from_ne_bytes(read(self.bytes, offset));
        Colorx4(i32x4::from_array([texel(a), texel(b), texel(c), texel(d)]))
    }

    /// Finds the texels whose centres are next above and left of the positions.
    #[inline(always)]
    pub fn footprint(&self, uv: Uvx4) -> Footprint {
        self.locate(uv, 128)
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

/// [`Texture::mip_level`](super::Texture::mip_level) for four pixels, not yet limited to the levels that there are.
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

/// Four mip levels in 256ths.
#[derive(Clone, Copy, Debug, Default)]
pub struct Levels {
    in_256ths: i32x4,
    /// The sharpest and the softest level that any visible pixel needs: usually two neighbours.
    pub needed: (u32, u32),
}

impl Levels {
    #[inline(always)]
    pub fn new(mip_level: f32x4, last: f32x4, visible: f32x4) -> Self {
        // Setting all of a float's bits makes it NaN, so pixels that are not visible get `last`.
        let level = at_most(mip_level | !visible, last);
        let in_256ths = round_to_int(level * constant!(f32x4, 256.0));
        let sharpest = in_256ths.reduce_min() as u32 / 256;
        let softest = ((in_256ths & cast::<_, i32x4>(visible)).reduce_max() as u32).div_ceil(256);
        Self { in_256ths, needed: (sharpest, softest) }
    }

    /// How far each pixel goes from what the sharper levels gave it toward `level`.
    #[inline(always)]
    pub fn weight(&self, level: u32) -> Weightx4 {
        let beyond = self.in_256ths - (level as i32 - 1) * 256;
        Weightx4::from_256ths(beyond.max(i32x4::ZERO).min(constant!(i32x4, 256)))
    }
}
