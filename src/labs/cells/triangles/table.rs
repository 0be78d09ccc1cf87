//! The table of triangles: three vertices to a row, and a colour for each row.

use crate::raster::Color;
use fastrand::Rng;
use glam::{IVec2, Vec3, vec3};

#[derive(Clone, Default, PartialEq)]
pub struct Table {
    /// The last row may have only one or two yet.
    pub vertices: Vec<IVec2>,
    /// The colours of the first rows. Later rows get theirs by chance.
    pub colors: Vec<Color>,
}

impl Table {
    pub fn len(&self) -> usize {
        self.vertices.len().div_ceil(3)
    }

    /// The one, two or three vertices of a row.
    #[inline(never)]
    pub fn row(&self, row: usize) -> &[IVec2] {
        &self.vertices[3 * row..self.vertices.len().min(3 * row + 3)]
    }

    /// A colour for each row.
    #[inline(never)]
    pub fn all_colors(&self, seed: u32) -> Vec<Color> {
        let (mut colors, mut next_color) = (self.colors.clone(), random_colors(seed));
        while colors.len() < self.len() {
            let color = next_color();
            if !self.colors.contains(&color) {
                colors.push(color);
            }
        }
        colors.truncate(self.len());
        colors
    }

    /// Removes a row. The others keep their colours.
    pub fn delete(&mut self, row: usize, seed: u32) {
        if row < self.len() {
            self.colors = self.all_colors(seed);
            self.colors.remove(row);
            for _ in 0..self.row(row).len() {
                self.vertices.remove(3 * row);
            }
        }
    }
}

/// Bright colours, each far in hue from the few before it.
fn random_colors(seed: u32) -> impl FnMut() -> Color {
    // Turning by the golden ratio never comes back to the same hue, and always lands in a wide gap.
    const GOLDEN_TURN: f32 = 0.618_034;
    let mut rng = Rng::with_seed(seed.into());
    let mut hue = rng.f32();
    move || {
        hue = (hue + GOLDEN_TURN).fract();
        let pure = ((hue + vec3(0.0, 2.0, 1.0) / 3.0).fract() * 6.0 - 3.0).abs() - 1.0;
        let paleness = 0.3 + 0.15 * rng.f32();
        Color::from(pure.clamp(Vec3::ZERO, Vec3::ONE).lerp(Vec3::ONE, paleness) * 0.92)
    }
}
