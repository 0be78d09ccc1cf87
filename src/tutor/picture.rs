//! Finished pictures, and how two of them differ.

use crate::labs::kit::BACKGROUND;
use crate::raster::Color;
use glam::{IVec2, UVec2, uvec2};

/// Levels of a channel by which two honest ways of rounding may differ.
const LEEWAY: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub size: UVec2,
    /// Row after row, from the top.
    pub pixels: Vec<Color>,
}

impl Picture {
    /// How [`Self::difference`] marks a pixel.
    pub const MARK: Color = Color::hex(0xff4fa3);

    pub fn filled(size: UVec2, color: Color) -> Self {
        Self { size, pixels: vec![color; size.element_product() as usize] }
    }

    pub fn blank(size: UVec2) -> Self {
        Self::filled(size, BACKGROUND)
    }

    pub fn offset(&self, pixel: IVec2) -> Option<usize> {
        let UVec2 { x, y } = pixel.as_uvec2();
        (x < self.size.x && y < self.size.y).then(|| (y * self.size.x + x) as usize)
    }

    pub fn pixel(&self, offset: usize) -> IVec2 {
        uvec2(offset as u32 % self.size.x, offset as u32 / self.size.x).as_ivec2()
    }

    pub fn get(&self, pixel: IVec2) -> Option<Color> {
        self.offset(pixel).map(|offset| self.pixels[offset])
    }

    /// Ignored outside the picture.
    pub fn set(&mut self, pixel: IVec2, color: Color) {
        if let Some(offset) = self.offset(pixel) {
            self.pixels[offset] = color;
        }
    }

    /// Adds light to a pixel, so that drawing it twice shows.
    pub fn add(&mut self, pixel: IVec2, color: Color) {
        if let Some(Color { r, g, b, .. }) = self.get(pixel) {
            let sum = u8::saturating_add;
            self.set(pixel, Color::rgb(sum(r, color.r), sum(g, color.g), sum(b, color.b)));
        }
    }

    pub fn upside_down(&self) -> Self {
        let rows: Vec<_> = self.pixels.rchunks(self.size.x as usize).collect();
        Self { size: self.size, pixels: rows.concat() }
    }

    pub fn with_red_and_blue_swapped(&self) -> Self {
        let swap = |color: &Color| Color::rgb(color.b, color.g, color.r);
        Self { size: self.size, pixels: self.pixels.iter().map(swap).collect() }
    }

    /// The offsets of the pixels that differ by more than rounding.
    pub fn differing<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> + 'a {
        (0..self.pixels.len()).filter(|&i| !alike(self.pixels[i], other.pixels[i]))
    }

    /// A ghost of this picture, with the pixels that differ marked.
    pub fn difference(&self, other: &Self) -> Self {
        let ghost = |color: &Color| {
            let grey = ((u16::from(color.r) + u16::from(color.g) + u16::from(color.b)) / 3) as u8;
            BACKGROUND.mix(Color::rgb(grey, grey, grey), 0.35)
        };
        let mut pixels: Vec<_> = self.pixels.iter().map(ghost).collect();
        self.differing(other).for_each(|offset| pixels[offset] = Self::MARK);
        Self { size: self.size, pixels }
    }

    /// Sides with `theirs` on every pixel on which one of the equally good `others` does.
    pub fn conceding(&self, theirs: &Self, others: &[Self]) -> Self {
        let mut conceded = self.clone();
        for i in self.differing(theirs) {
            if others.iter().any(|other| alike(other.pixels[i], theirs.pixels[i])) {
                conceded.pixels[i] = theirs.pixels[i];
            }
        }
        conceded
    }
}

fn alike(a: Color, b: Color) -> bool {
    a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) <= LEEWAY
}
