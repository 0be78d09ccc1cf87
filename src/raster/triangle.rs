//! Which pixels a triangle covers, decided one pixel at a time with edge functions.
//!
//! This is the definition, by Direct3D 11's rules. `large_triangle` and `small_triangle` find the
//! same pixels many at a time, and are tested against it.

use glam::{IVec2, Vec2, Vec3, ivec2};

/// Corners lie on a grid this many times finer than the pixels, so all that follows is exact.
pub const SUBPIXELS: i32 = 256;

/// The grid point nearest to a position given in pixels.
pub fn snap(position: Vec2) -> IVec2 {
    let nearest = |pixels: f32| (pixels * SUBPIXELS as f32).round_ties_even() as i32;
    ivec2(nearest(position.x), nearest(position.y))
}

/// The grid point at which a pixel is sampled.
#[inline]
pub fn center(pixel: IVec2) -> IVec2 {
    pixel * SUBPIXELS + SUBPIXELS / 2
}

/// Twice the signed area of the triangle `from`, `to`, `point`. With y down, it is positive if
/// `point` is to the right of someone who walks along the edge, and zero if it is on the edge.
#[inline]
pub fn edge_function(from: IVec2, to: IVec2, point: IVec2) -> i64 {
    let along = (to - from).as_i64vec2();
    let across = (point - from).as_i64vec2();
    along.x * across.y - along.y * across.x
}

/// Whether an edge of a clockwise triangle is its level top or on its left. Of two triangles that
/// share an edge, this holds for just one, which gets the samples that lie exactly on it.
#[inline]
pub fn is_top_left(from: IVec2, to: IVec2) -> bool {
    let is_top = to.y == from.y && to.x > from.x;
    let is_left = to.y < from.y;
    is_top || is_left
}

/// A triangle with snapped corners and some area.
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    pub corners: [IVec2; 3],
    /// Twice the area; positive if the corners run clockwise on the screen.
    pub signed_area: i64,
}

/// How one point lies in a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The function of the edge opposite each corner; positive on the triangle's side.
    pub edges: [i64; 3],
    pub covered: bool,
    /// The barycentric weight of each corner. They sum to 1.
    pub weights: Vec3,
}

impl Triangle {
    /// `None` if the corners are in a row, for then nothing is covered.
    #[inline]
    pub fn new(corners: [IVec2; 3]) -> Option<Self> {
        let signed_area = edge_function(corners[0], corners[1], corners[2]);
        (signed_area != 0).then_some(Self { corners, signed_area })
    }

    /// The edge opposite a corner, directed clockwise.
    #[inline]
    pub fn edge(&self, corner: usize) -> (IVec2, IVec2) {
        let (from, to) = (self.corners[(corner + 1) % 3], self.corners[(corner + 2) % 3]);
        if self.signed_area > 0 { (from, to) } else { (to, from) }
    }

    /// The first pixel of the bounding box and the one past its last, within a picture of `size`.
    #[inline]
    pub fn bounds(&self, size: IVec2) -> (IVec2, IVec2) {
        let [a, b, c] = self.corners;
        let next_pixel = |point: IVec2| (point + (SUBPIXELS / 2 - 1)) >> SUBPIXELS.ilog2();
        (next_pixel(a.min(b).min(c)).max(IVec2::ZERO), next_pixel(a.max(b).max(c)).min(size))
    }

    /// Tests a grid point against the three edges.
    pub fn sample(&self, point: IVec2) -> Sample {
        let mut edges = [0; 3];
        let mut covered = true;
        for (corner, value) in edges.iter_mut().enumerate() {
            let (from, to) = self.edge(corner);
            *value = edge_function(from, to, point);
            covered &= *value > 0 || (*value == 0 && is_top_left(from, to));
        }
        let weights = Vec3::from(edges.map(|value| value as f32)) / self.signed_area.abs() as f32;
        Sample { edges, covered, weights }
    }

    /// Tests every pixel of the bounding box, row by row.
    pub fn samples(self, size: IVec2) -> impl Iterator<Item = (IVec2, Sample)> {
        let (first, end) = self.bounds(size);
        (first.y..end.y)
            .flat_map(move |y| (first.x..end.x).map(move |x| ivec2(x, y)))
            .map(move |pixel| (pixel, self.sample(center(pixel))))
    }
}
