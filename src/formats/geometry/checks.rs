//! Checks on whole lists of numbers, four at a time.

use crate::formats::error::{Error, Result};
use glam::{Vec3, Vec4};
use wide::u32x4;

pub fn check_indices(indices: &[u32], vertex_count: usize) -> Result<()> {
    let (fours, rest) = indices.as_chunks();
    let highest = fours.iter().fold(u32x4::ZERO, |highest, &four| highest.max(four.into()));
    let vertex = rest.iter().chain(highest.as_array()).fold(0, |highest, &one| one.max(highest));
    if vertex as usize >= vertex_count && !indices.is_empty() {
        let cause = format!("a face uses vertex {vertex}, but there are only {vertex_count}");
        return Err(Error::new(cause));
    }
    Ok(())
}

pub fn check_finite(positions: &[Vec3]) -> Result<()> {
    match are_finite(bytemuck::cast_slice(positions)) {
        true => Ok(()),
        false => Err(Error::new("a vertex's position is infinite or not a number")),
    }
}

pub fn are_finite(numbers: &[f32]) -> bool {
    // Zero times a number is zero, unless it is infinite or not a number.
    let (fours, rest) = numbers.as_chunks();
    let zeros: Vec4 = fours.iter().map(|&four| Vec4::from_array(four) * 0.0).sum();
    zeros == Vec4::ZERO && rest.iter().all(|number| number.is_finite())
}
