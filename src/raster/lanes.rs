//! Four of everything at once. A *lane* is one of the four.
//!
//! Only operations that IEEE 754 defines exactly are used, with no fused multiply-add and no
//! estimated reciprocal, so every processor and browser draws the same picture.

use bytemuck::cast;
use glam::{Vec3, Vec4};
use std::ops::{Add, Mul, Sub};
use wide::{f32x4, i32x4};

pub const LANES: usize = 4;

/// Floats near 1.5 × 2²³ are one apart, so adding this rounds, and leaves the result in the low bits.
pub const ROUNDER: f32 = 12_582_912.0;

/// A constant in every lane, for inner loops: `constant!(f32x4, 0.5)`.
///
/// V8 rebuilds a vector constant from an integer register at each use, with three instructions in
/// place of one. So on wasm it is kept in a variable that the compiler cannot see through.
macro_rules! constant {
    ($lanes:ty, $value:expr) => {
        cfg_select! {
            target_arch = "wasm32" => {{
                #[used]
                static mut VALUE: $lanes = <$lanes>::splat($value);
                // SAFETY: nothing writes to it.
                unsafe { VALUE }
            }}
            _ => const { <$lanes>::splat($value) },
        }
    };
}
pub(crate) use constant;

#[inline(always)]
pub fn lane_numbers() -> f32x4 {
    f32x4::from_array([0.0, 1.0, 2.0, 3.0])
}

/// The nearest whole number, for values within ±2²².
#[inline(always)]
pub fn round(value: f32x4) -> f32x4 {
    let rounder = constant!(f32x4, ROUNDER);
    (value + rounder) - rounder
}

/// The nearest integer, for values within ±2²². Wasm's own conversion is several times slower.
#[inline(always)]
pub fn round_to_int(value: f32x4) -> i32x4 {
    let rounder = constant!(f32x4, ROUNDER);
    cast::<_, i32x4>(value + rounder) - cast::<_, i32x4>(rounder)
}

/// The smaller of the two, or `limit` if `value` is NaN. Processors differ in which operand their
/// one-instruction minimum returns for NaN.
#[inline(always)]
pub fn at_most(value: f32x4, limit: f32x4) -> f32x4 {
    cfg_select! {
        target_arch = "wasm32" => limit.fast_min(value),
        target_arch = "x86_64" => value.fast_min(limit),
        _ => value.min(limit),
    }
}

/// The larger of the two, or `limit` if `value` is NaN.
#[inline(always)]
pub fn at_least(value: f32x4, limit: f32x4) -> f32x4 {
    cfg_select! {
        target_arch = "wasm32" => limit.fast_max(value),
        target_arch = "x86_64" => value.fast_max(limit),
        _ => value.max(limit),
    }
}

/// Limits to between 0 and 1. NaN becomes 0.
#[inline(always)]
pub fn saturate(value: f32x4) -> f32x4 {
    at_most(at_least(value, f32x4::ZERO), constant!(f32x4, 1.0))
}

#[inline(always)]
pub fn reciprocal(value: f32x4) -> f32x4 {
    constant!(f32x4, 1.0) / value
}

/// The four values from an offset on.
#[inline(always)]
pub fn quad_at<T>(values: &mut [T], offset: usize) -> &mut [T; LANES] {
    // Put this way, the check is one comparison, and a loop that ends at the last quad needs none.
    assert!(values.len() >= LANES && offset <= values.len() - LANES);
    values[offset..].first_chunk_mut().unwrap()
}

/// Four vectors.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vec3x4 {
    pub x: f32x4,
    pub y: f32x4,
    pub z: f32x4,
}

impl Vec3x4 {
    #[inline(always)]
    pub fn splat(vector: Vec3) -> Self {
        Self { x: f32x4::splat(vector.x), y: f32x4::splat(vector.y), z: f32x4::splat(vector.z) }
    }

    /// From one vector for each lane. Their w is ignored.
    #[inline(always)]
    pub fn from_lanes(vectors: [Vec4; LANES]) -> Self {
        let [x, y, z, _] = f32x4::transpose(cast(vectors));
        Self { x, y, z }
    }

    /// The vector in each lane. Their w means nothing.
    #[inline(always)]
    pub fn to_lanes(self) -> [Vec4; LANES] {
        cast(f32x4::transpose([self.x, self.y, self.z, self.z]))
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32x4) -> f32x4) -> Self {
        Self { x: change(self.x), y: change(self.y), z: change(self.z) }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn length(self) -> f32x4 {
        self.dot(self).sqrt()
    }
}

impl Add for Vec3x4 {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl Sub for Vec3x4 {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl Mul<f32x4> for Vec3x4 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32x4) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }
}
