//! Copying a rectangle of one image into another: a *blit*.
//!
//! Nothing is scaled or turned, so a row of the sprite is a run of memory and so is its place in
//! the picture. Clipping is done once, on rectangles, which leaves the loops nothing to check.

use super::lanes::LANES;
use super::{Color, Framebuffer};
use bytemuck::cast;
use glam::IVec2;
use wide::i32x4;

/// The pixels from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub min: IVec2,
    pub max: IVec2,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::at(IVec2::new(x, y), IVec2::new(width, height))
    }

    pub const fn at(min: IVec2, size: IVec2) -> Self {
        Self { min, max: min.saturating_add(size) }
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn contains(self, pixel: IVec2) -> bool {
        pixel.cmpge(self.min).all() && pixel.cmplt(self.max).all()
    }

    /// The pixels that are in both, if there are any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (min, max) = (self.min.max(other.min), self.max.min(other.max));
        (min.x < max.x && min.y < max.y).then_some(Self { min, max })
    }
}

/// A rectangle of a larger image, the *sheet*, whose pixels are called *texels*.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    pub name: &'static str,
    /// The whole sheet, row by row from the top.
    pub sheet: &'a [Color],
    pub sheet_width: usize,
    /// The part of the sheet to copy, which must lie within it.
    pub source: Rect,
    /// Texels of exactly this colour are not copied.
    pub key: Option<Color>,
}

impl Sprite<'_> {
    /// The part that shows through `window` when the sprite's corner is `at`, and where that goes.
    pub fn clip(self, at: IVec2, window: Rect) -> Option<(Self, IVec2)> {
        let visible = Rect::at(at, self.source.size()).overlap(window)?;
        // What is cut from the top and left of the target is cut from the source too.
        let source = Rect::at(self.source.min + (visible.min - at), visible.size());
        Some((Self { source, ..self }, visible.min))
    }

    /// The place on the sheet and the colour of the texel that lands on `pixel`, keyed out or not.
    pub fn texel_on(self, at: IVec2, pixel: IVec2) -> Option<(IVec2, Color)> {
        let (texel, _) = self.clip(at, Rect::at(pixel, IVec2::ONE))?;
        Some((texel.source.min, texel.row(0)[0]))
    }

    fn row(&self, y: usize) -> &[Color] {
        let corner = self.source.min.as_usizevec2();
        let start = (corner.y + y) * self.sheet_width + corner.x;
        &self.sheet[start..][..self.source.size().x as usize]
    }
}

/// Copies a sprite into the picture, with its top left corner `at`.
pub fn blit(frame: &mut Framebuffer, sprite: Sprite, at: IVec2) {
    let screen = Rect::at(IVec2::ZERO, frame.size().as_ivec2());
    frame.touch(frame.bounds());
    let Some((sprite, at)) = sprite.clip(at, screen) else { return };
    let (at, width) = (at.as_usizevec2(), screen.max.x as usize);
    for y in 0..sprite.source.size().y as usize {
        let texels = sprite.row(y);
        let pixels = &mut frame.colors[(at.y + y) * width + at.x..][..texels.len()];
        match sprite.key {
            None => pixels.copy_from_slice(texels),
            Some(key) => copy_keyed_by_fours(pixels, texels, key),
        }
    }
}

/// Copies every texel that is not the key.
fn copy_keyed(pixels: &mut [Color], texels: &[Color], key: Color) {
    for (pixel, &texel) in pixels.iter_mut().zip(texels) {
        if texel != key {
            *pixel = texel;
        }
    }
}

/// The same without a branch: compare four texels at once, and keep the old pixel where they match.
fn copy_keyed_by_fours(pixels: &mut [Color], texels: &[Color], key: Color) {
    let (pixels, last_pixels) = pixels.as_chunks_mut::<LANES>();
    let (texels, last_texels) = texels.as_chunks::<LANES>();
    let keys = i32x4::splat(cast(key));
    for (pixels, &texels) in pixels.iter_mut().zip(texels) {
        let (old, new): (i32x4, i32x4) = (cast(*pixels), cast(texels));
        let keyed_out = new.simd_eq(keys);
        *pixels = cast(old & keyed_out | new & !keyed_out);
    }
    copy_keyed(last_pixels, last_texels, key);
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::ivec2;

    #[test]
    fn every_placement_agrees_with_a_pixel_by_pixel_copy() {
        let sheet: Vec<Color> = (0..13 * 6).map(|index| Color::hex(index % 5 * index)).collect();
        let source = Rect::new(1, 2, 11, 3);
        for key in [None, Some(Color::BLACK)] {
            let sprite = Sprite { name: "", sheet: &sheet, sheet_width: 13, source, key };
            let near = (-12..11).flat_map(|x| (-4..6).map(move |y| ivec2(x, y)));
            for at in near.chain([IVec2::MIN, IVec2::MAX]) {
                let mut frame = Framebuffer::new(9, 4).unwrap();
                frame.clear(Color::WHITE);
                blit(&mut frame, sprite, at);
                for pixel in (0..36).map(|index| ivec2(index % 9, index / 9)) {
                    let place = pixel.saturating_sub(at).saturating_add(source.min);
                    let inside = (1..12).contains(&place.x) && (2..5).contains(&place.y);
                    let texel = inside.then(|| sheet[(place.y * 13 + place.x) as usize]);
                    let expected = texel.filter(|&texel| Some(texel) != key);
                    assert_eq!(frame.get(pixel), expected.or(Some(Color::WHITE)), "{at} {pixel}");
                    assert_eq!(sprite.texel_on(at, pixel), texel.map(|texel| (place, texel)));
                }
            }
        }
    }
}
