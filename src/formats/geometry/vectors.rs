//! Points and directions.

use glam::{Vec3, Vec3A, Vec4};

/// A quarter turn about X. Swapping Y and Z instead would mirror the model.
pub fn z_up_to_y_up(Vec3 { x, y, z }: Vec3) -> Vec3 {
    Vec3::new(x, z, 0.0 - y)
}

/// `None` for a vector too short, or too long, to have a direction that can be trusted.
#[inline]
pub fn direction(vector: impl Into<Vec3A>) -> Option<Vec3A> {
    let vector = vector.into();
    let square = vector.length_squared();
    (f32::MIN_POSITIVE..=f32::MAX).contains(&square).then(|| vector / square.sqrt())
}

/// One of `vectors`, in a single load that takes a number of the next one along.
#[inline(always)]
pub fn load(vectors: &[Vec3], index: usize) -> Vec3A {
    match vectors.get(index..index + 2) {
        Some(pair) => Vec3A::from_vec4(Vec4::from_slice(bytemuck::cast_slice(pair))),
        None => vectors[index].into(),
    }
}

/// The lowest and the highest corner of a box around `points`.
#[inline(never)]
pub fn bounds(points: &[Vec3]) -> (Vec3, Vec3) {
    let include = |(low, high): (Vec3A, Vec3A), point| (low.min(point), high.max(point));
    let points = (0..points.len()).map(|index| load(points, index));
    let (low, high) = points.fold((Vec3A::INFINITY, Vec3A::NEG_INFINITY), include);
    (low.into(), high.into())
}
