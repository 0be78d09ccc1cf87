//! Primitive assembly: which vertices make up each point, line or triangle.

use crate::named_enum;

named_enum! {
    /// How a list of vertices is read.
    pub enum Topology {
        TriangleList = "triangle-list",
        TriangleStrip = "triangle-strip",
        TriangleFan = "triangle-fan",
        LineList = "line-list",
        LineStrip = "line-strip",
        PointList = "point-list",
    }
}

/// A shape, as places in the list of vertices. Flat shading takes its colour from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    Point(u32),
    Line([u32; 2]),
    Triangle([u32; 3]),
}

impl Primitive {
    pub fn vertices(&self) -> &[u32] {
        match self {
            Self::Point(vertex) => std::slice::from_ref(vertex),
            Self::Line(ends) => ends,
            Self::Triangle(corners) => corners,
        }
    }
}

impl Topology {
    /// How many primitives so many vertices make. Vertices left over are ignored.
    #[inline]
    pub fn primitive_count(self, vertices: u32) -> u32 {
        match self {
            Self::PointList => vertices,
            Self::LineList => vertices / 2,
            Self::LineStrip => vertices.saturating_sub(1),
            Self::TriangleList => vertices / 3,
            Self::TriangleStrip | Self::TriangleFan => vertices.saturating_sub(2),
        }
    }

    /// How many vertices each primitive has.
    #[inline]
    pub(super) fn sides(self) -> usize {
        self.primitive(0).vertices().len()
    }

    /// Primitive number `i`.
    #[inline(always)]
    pub fn primitive(self, i: u32) -> Primitive {
        match self {
            Self::PointList => Primitive::Point(i),
            Self::LineList => Primitive::Line([2 * i, 2 * i + 1]),
            Self::LineStrip => Primitive::Line([i, i + 1]),
            Self::TriangleList => Primitive::Triangle([3 * i, 3 * i + 1, 3 * i + 2]),
            // Every other triangle of a strip runs the other way round, until two corners swap.
            Self::TriangleStrip => Primitive::Triangle([i, i + 1 + i % 2, i + 2 - i % 2]),
            Self::TriangleFan => Primitive::Triangle([i + 1, i + 2, 0]),
        }
    }

    /// All the primitives that so many vertices make, in the order in which they are drawn.
    pub fn assemble(self, vertices: u32) -> impl Iterator<Item = Primitive> {
        (0..self.primitive_count(vertices)).map(move |i| self.primitive(i))
    }
}
