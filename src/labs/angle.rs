//! Sines and cosines.
//!
//! Those of the standard library would add 2 kB to the download, most of it to stay exact at angles
//! far larger than any here. They also differ in the last bit from one system to another.

use glam::{DVec2, Vec2};
use std::f64::consts::TAU;

/// The cosine and the sine of an angle, as x and y.
#[inline(never)]
pub fn direction(radians: f32) -> Vec2 {
    let angle = f64::from(radians) - TAU * (f64::from(radians) / TAU).round_ties_even();
    // Taylor's series for both at once: each term stands at a right angle to the one before.
    let (mut sum, mut term) = (DVec2::ZERO, DVec2::X);
    for n in 1..30 {
        sum += term;
        term = term.perp() * (angle / f64::from(n));
    }
    sum.as_vec2()
}

#[cfg(test)]
#[test]
fn agrees_with_the_standard_library() {
    for i in -2000..2000_i16 {
        for radians in [f32::from(i) / 100.0, f32::from(i) * 1234.5] {
            let error = direction(radians) - Vec2::from_angle(radians);
            assert!(error.abs().max_element() <= f32::EPSILON, "{radians}");
        }
    }
}
