//! Boxes of pixels, each in one vector.

use bytemuck::{Pod, Zeroable, cast};
use glam::IVec2;
use wide::i32x4;

/// The x and y of a box's first corner, and those just past its last.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Bounds(i32x4);

impl Bounds {
    /// Adds nothing to a [union](Self::union).
    pub const NONE: Self = Self(i32x4::from_array([i32::MAX, i32::MAX, i32::MIN, i32::MIN]));

    #[inline(always)]
    pub fn new(first: IVec2, end: IVec2) -> Self {
        Self(cast([first, end]))
    }

    #[inline(always)]
    pub fn corners(self) -> [IVec2; 2] {
        cast(self.0)
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        let (least, most) = (Self(self.0.min(other.0)), Self(self.0.max(other.0)));
        Self::new(least.corners()[0], most.corners()[1])
    }

    /// The part that lies in `picture`, which starts at (0, 0).
    #[inline(always)]
    pub fn within(self, picture: Self) -> Self {
        Self(self.0.max(i32x4::ZERO).min(picture.0.shuffle_consts::<2, 3, 2, 3>()))
    }
}
