//! Images to paint triangles with, and how one colour is read from them.
//!
//! This is the definition. [`sampler`](super::sampler) does the same for four pixels in fixed
//! point, and is tested against it.

use super::Color;
use crate::error::{Error, check_length, check_size};
use crate::named_enum;
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2};
use serde::Serialize;

named_enum! {
    /// How a position between texels becomes a colour.
    pub enum Filter {
        /// A mix of the four nearest texels.
        Bilinear = "bilinear",
        Nearest = "nearest",
        /// A mix of bilinear samples from the two mip levels whose texels are nearest a pixel's size.
        Trilinear = "trilinear",
    }
}

/// An image that repeats in both directions, with ever smaller copies of it: its mip levels.
/// (0, 0) is the top left corner of the image and (1, 1) the bottom right.
#[derive(Clone, Debug)]
pub struct Texture {
    levels: Vec<MipLevel>,
}

impl Texture {
    /// The longest side, in texels.
    pub const MAX_SIDE: u32 = 8192;

    /// From four bytes a texel, top row first.
    pub fn new(width: u32, height: u32, rgba: &[u8]) -> Result<Self, Error> {
        check_size("the texture's", width, height, Self::MAX_SIDE)?;
        check_length("bytes of the texture", rgba.len(), (4 * width * height) as usize)?;
        let texels: &[Color] = bytemuck::cast_slice(rgba);
        let texel = |at: IVec2| texels[(at.y * width as i32 + at.x) as usize];
        let mut levels = vec![MipLevel::from_fn(uvec2(width, height), &texel)];
        while let Some(smaller) = levels.last().and_then(MipLevel::halved) {
            levels.push(smaller);
        }
        Ok(Self { levels })
    }

    /// A texture with mip levels of one's own: `paint(level, position, color)` replaces each texel.
    pub fn map_levels(&self, paint: impl Fn(usize, IVec2, Color) -> Color) -> Self {
        let repaint = |(number, level): (usize, &MipLevel)| {
            MipLevel::from_fn(level.size, &|at| paint(number, at, level.texel(at)))
        };
        Self { levels: self.levels.iter().enumerate().map(repaint).collect() }
    }

    #[inline]
    pub fn size(&self) -> UVec2 {
        self.levels[0].size
    }

    /// The image itself, then each copy at half the size of the last, down to one texel.
    #[inline]
    pub fn levels(&self) -> &[MipLevel] {
        &self.levels
    }

    /// The level whose texels are as large as a pixel, from how far uv moves with one pixel's step
    /// right and one down. 1.5 is halfway between levels 1 and 2.
    pub fn mip_level(&self, uv_per_x: Vec2, uv_per_y: Vec2) -> f32 {
        let squared_texels = |step: Vec2| (step * self.size().as_vec2()).length_squared();
        let longer = squared_texels(uv_per_x).max(squared_texels(uv_per_y));
        // A float's bits, read as an integer, are its logarithm to within 0.09.
        let log2 = longer.to_bits() as f32 / (1 << 23) as f32 - 127.0;
        (log2 / 2.0).max(0.0).min((self.levels.len() - 1) as f32)
    }

    /// The colour at `uv`. Only the trilinear filter looks at `mip_level`.
    pub fn sample(&self, uv: Vec2, filter: Filter, mip_level: f32) -> Color {
        let level = |number: f32| &self.levels[(number as usize).min(self.levels.len() - 1)];
        match filter {
            Filter::Nearest => self.levels[0].nearest(uv),
            Filter::Bilinear => self.levels[0].bilinear(uv),
            Filter::Trilinear => {
                let sharper = level(mip_level).bilinear(uv);
                let softer = level(mip_level + 1.0).bilinear(uv);
                sharper.mix(softer, mip_level.fract())
            }
        }
    }

    /// The texels that [`Self::sample`] mixes. `mip_level` is 0 unless the filter is trilinear.
    pub(crate) fn texels(&self, uv: Vec2, filter: Filter, mip_level: f32) -> Vec<Texel> {
        let mut texels = Vec::new();
        for (number, level) in self.levels.iter().enumerate() {
            let share = 1.0 - (number as f32 - mip_level).abs();
            let position = uv.fract_gl() * level.size.as_vec2() - 0.5;
            let position =
                if filter == Filter::Nearest { (position + 0.5).floor() } else { position };
            for neighbor in 0..4 {
                let at = position.floor() + ivec2(neighbor % 2, neighbor / 2).as_vec2();
                let weight = share * (1.0 - (position - at).abs()).element_product();
                if weight > 0.0 {
                    let place = at.as_ivec2().rem_euclid(level.size.as_ivec2());
                    texels.push(Texel { level: number, place, color: level.texel(place), weight });
                }
            }
        }
        texels
    }
}

/// One texel, and its share in a pixel's colour.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Texel {
    pub level: usize,
    pub place: IVec2,
    pub color: Color,
    pub weight: f32,
}

/// One size of a texture.
#[derive(Clone, Debug)]
pub struct MipLevel {
    size: UVec2,
    /// The image inside a border one texel wide that repeats the opposite side, so that any four
    /// neighbouring texels are neighbours in memory too.
    bordered: Vec<Color>,
}

impl MipLevel {
    fn from_fn(size: UVec2, texel: &dyn Fn(IVec2) -> Color) -> Self {
        let IVec2 { x: width, y: height } = size.as_ivec2();
        let mut bordered = Vec::with_capacity((size + 2).element_product() as usize);
        for y in (-1..=height).map(|y| y.rem_euclid(height)) {
            bordered.push(texel(ivec2(width - 1, y)));
            bordered.extend((0..width).map(|x| texel(ivec2(x, y))));
            bordered.push(texel(ivec2(0, y)));
        }
        Self { size, bordered }
    }

    /// The next level. Sampling midway between four texels averages them.
    fn halved(&self) -> Option<Self> {
        let size = (self.size / 2).max(UVec2::ONE);
        let average = |at: IVec2| self.bilinear((at.as_vec2() + 0.5) / size.as_vec2());
        (size != self.size).then(|| Self::from_fn(size, &average))
    }

    #[inline]
    pub fn size(&self) -> UVec2 {
        self.size
    }

    #[inline]
    pub(super) fn bordered(&self) -> &[Color] {
        &self.bordered
    }

    /// The texel in a column and row, which may lie in any repeat of the image.
    pub fn texel(&self, at: IVec2) -> Color {
        let UVec2 { x, y } = at.rem_euclid(self.size.as_ivec2()).as_uvec2() + 1;
        self.bordered[(y * (self.size.x + 2) + x) as usize]
    }

    /// The texel that `uv` falls in.
    pub fn nearest(&self, uv: Vec2) -> Color {
        self.texel((uv.fract_gl() * self.size.as_vec2()).as_ivec2())
    }

    /// The four texels whose centres surround `uv`, each counting the more the nearer it is.
    pub fn bilinear(&self, uv: Vec2) -> Color {
        let position = uv.fract_gl() * self.size.as_vec2() - 0.5;
        let (corner, t) = (position.floor().as_ivec2(), position.fract_gl());
        let texel = |right, down| self.texel(corner + ivec2(right, down));
        let upper = texel(0, 0).mix(texel(1, 0), t.x);
        let lower = texel(0, 1).mix(texel(1, 1), t.x);
        upper.mix(lower, t.y)
    }
}
