//! Screen space: how points, lines and triangles become pixels. Pixel (0, 0) is top left.

pub mod line;
pub mod scanline;
