//! The painter's algorithm: draw the farthest triangle first.

use crate::labs::space::parts::{centroid, positions};
use crate::labs::space::subject::Subject;
use glam::Mat4;

/// Sorting more than this on every frame would be too slow.
const MOST_SORTED: usize = 1500;

/// How many neighbouring triangles are sorted as one: 1, unless the subject is large.
pub fn run_length(subject: &Subject) -> usize {
    subject.count().div_ceil(MOST_SORTED).max(1)
}

/// The distance of each triangle's centre, and its number, from the farthest to the nearest.
pub fn back_to_front(subject: &Subject, to_view: &Mat4) -> Vec<(f32, usize)> {
    let (mut sorted, mut number) = (Vec::new(), 0);
    while let Some((mesh, vertices)) = subject.primitive(number) {
        let distance = -to_view.transform_point3(centroid(positions(mesh, vertices))).z;
        let place = sorted.partition_point(|&(other, _)| other > distance);
        sorted.insert(place, (distance, number));
        number += run_length(subject);
    }
    sorted
}
