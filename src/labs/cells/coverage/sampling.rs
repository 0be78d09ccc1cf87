//! What can be varied about the edge-function rasterizer: who gets a tie, and where it samples.
//!
//! Little here or in the rest of the lab is inlined: a field of cells is small, and so must the code be.

use super::in_cells;
use crate::labs::kit::BACKGROUND;
use crate::named_enum;
use crate::raster::Color;
use crate::raster::sprite::Rect;
use crate::raster::triangle::{SUBPIXELS, Sample, Triangle, center};
use glam::{IVec2, Vec2, Vec3, ivec2};

named_enum! {
    /// Which of two triangles gets a sample that lies exactly on the edge between them.
    pub enum Rule {
        TopLeft = "top-left",
        Both = "both",
        Neither = "neither",
    }
}

named_enum! {
    pub enum Samples {
        One = "1",
        Four = "4",
        Sixteen = "16",
    }
}

impl Samples {
    /// Direct3D's standard patterns, in sixteenths of a pixel from its centre.
    #[rustfmt::skip]
    fn pattern(self) -> &'static [[i8; 2]] {
        match self {
            Self::One => &[[0, 0]],
            Self::Four => &[[-2, -6], [6, -2], [-6, 2], [2, 6]],
            Self::Sixteen => &[
                [1, 1], [-1, -3], [-3, 2], [4, -1], [-5, -2], [2, 5], [5, 3], [3, -5],
                [-2, 6], [0, -7], [-4, -6], [-6, 4], [-8, 0], [7, -4], [6, 7], [-7, -8],
            ],
        }
    }

    pub fn count(self) -> usize {
        self.pattern().len()
    }

    /// The grid points at which a cell is sampled.
    pub fn points(self, cell: IVec2) -> impl Iterator<Item = IVec2> {
        let offset = |&[x, y]: &[i8; 2]| ivec2(x.into(), y.into()) * (SUBPIXELS / 16);
        self.pattern().iter().map(move |sample| center(cell) + offset(sample))
    }
}

/// A triangle to draw.
#[derive(Clone, Copy)]
pub struct Face {
    pub triangle: Triangle,
    /// Of each corner, from 0 to 1.
    pub colors: [Vec3; 3],
    /// 0 for ABC, 1 for CBD.
    pub number: usize,
    /// The cells to test.
    pub bounds: Rect,
}

impl Face {
    /// In cells.
    #[inline(never)]
    pub fn corners(&self) -> [Vec2; 3] {
        let [a, b, c] = self.triangle.corners;
        [in_cells(a), in_cells(b), in_cells(c)]
    }

    /// How the centre of a cell lies in the triangle.
    #[inline(never)]
    pub fn at_centre(&self, cell: IVec2) -> Sample {
        self.triangle.sample(center(cell))
    }

    /// The corners' colours, mixed by their weights at the centre of a cell.
    #[inline(never)]
    pub fn shade(&self, cell: IVec2) -> Vec3 {
        let weights = self.at_centre(cell).weights;
        let [a, b, c] = self.colors;
        weights.x * a + weights.y * b + weights.z * c
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sampling {
    pub rule: Rule,
    pub samples: Samples,
}

impl Sampling {
    /// Whether this is how `Device` samples.
    pub fn is_standard(self) -> bool {
        self == Self::default()
    }

    /// The cells to test, in a field of this size.
    pub fn bounds(self, triangle: &Triangle, size: IVec2) -> Rect {
        let (first, end) = triangle.bounds(size);
        // The triangle's own box allows for neither samples off centre nor ties at its far sides.
        let before = i32::from(self.samples != Samples::One);
        let after = i32::from(!self.is_standard());
        let min = (first - before).max(IVec2::ZERO);
        Rect { min, max: (end + after).min(size).max(min) }
    }

    #[inline(never)]
    pub fn covers(self, triangle: &Triangle, point: IVec2) -> bool {
        let sample = triangle.sample(point);
        match self.rule {
            Rule::TopLeft => sample.covered,
            Rule::Both => sample.edges.iter().all(|&e| e >= 0),
            Rule::Neither => sample.edges.iter().all(|&e| e > 0),
        }
    }

    /// How many of a cell's samples a triangle covers.
    #[inline(never)]
    pub fn hits(self, triangle: &Triangle, cell: IVec2) -> usize {
        self.samples.points(cell).filter(|&point| self.covers(triangle, point)).count()
    }

    /// The colour of a cell: the mean of its samples, each painted by the faces that cover it.
    #[inline(never)]
    pub fn resolve(self, faces: &[Face], cell: IVec2, adding: bool) -> Color {
        let mut sum = Vec3::ZERO;
        for point in self.samples.points(cell) {
            let mut color = Vec3::from(BACKGROUND);
            for face in faces {
                if self.covers(&face.triangle, point) {
                    let below = if adding { color } else { Vec3::ZERO };
                    color = below + face.shade(cell);
                }
            }
            sum += color;
        }
        Color::from(sum / self.samples.count() as f32)
    }
}
