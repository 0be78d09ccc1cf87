//! Putting matrices together, and applying them.

use crate::labs::angle::direction;
use glam::{Mat4, Quat, Vec2, Vec3, Vec4Swizzles, vec2};

/// `a × b × c`, which applies `c` first.
pub fn chain(a: &Mat4, b: &Mat4, c: &Mat4) -> Mat4 {
    times(&times(a, b), c)
}

#[inline(never)]
pub fn times(a: &Mat4, b: &Mat4) -> Mat4 {
    *a * *b
}

/// Turns about an axis of length 1.
#[inline(never)]
pub fn rotation(axis: Vec3, radians: f32) -> Mat4 {
    let half = direction(radians / 2.0);
    Mat4::from_quat(Quat::from_vec4((axis * half.y).extend(half.x)))
}

/// Scales and then moves.
pub fn placed(scale: Vec3, shift: Vec3) -> Mat4 {
    Mat4 { w_axis: shift.extend(1.0), ..Mat4::from_scale(scale) }
}

/// Shrinks a view into the right half of the picture, if the left is `needed` for something else.
pub fn aside(needed: bool) -> Mat4 {
    let (scale, shift) = if needed { (0.64, 0.46) } else { (1.0, 0.0) };
    placed(Vec3::new(scale, scale, 1.0), Vec3::X * shift)
}

/// Where a point lands in a picture of `size` pixels, unless it is behind the eye.
#[inline(never)]
pub fn on_screen(point: Vec3, matrix: &Mat4, size: Vec2) -> Option<Vec2> {
    let clip = *matrix * point.extend(1.0);
    let ndc = clip.xy() / clip.w;
    (clip.w > 0.0).then(|| vec2(ndc.x + 1.0, 1.0 - ndc.y) / 2.0 * size)
}

/// The direction that `matrix` would turn into this one. A rotation's transpose undoes it.
#[inline(never)]
pub fn turned_back(direction: Vec3, matrix: &Mat4) -> Vec3 {
    (matrix.transpose() * direction.extend(0.0)).truncate().normalize_or_zero()
}
