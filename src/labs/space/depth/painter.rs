//! The painter's algorithm: draw the farthest triangle first.

use crate::labs::space::subject::Subject;
use glam::Mat4;
use std::collections::BinaryHeap;

/// Sorting more than this on every frame would be too slow.
const MOST_SORTED: usize = 1500;

/// How many neighbouring triangles are sorted as one: 1, unless the subject is large.
pub fn run_length(subject: &Subject) -> usize {
    subject.count().div_ceil(MOST_SORTED).max(1)
}

/// The numbers of the triangles, by the distance of their centres, from the farthest.
pub fn back_to_front(subject: &Subject, to_view: &Mat4) -> Vec<usize> {
    let mut farthest_first = BinaryHeap::new();
    for number in (0..subject.count()).step_by(run_length(subject)) {
        let Some((mesh, vertices)) = subject.primitive(number) else { break };
        let [a, b, c] = vertices.map(|vertex| mesh.positions()[vertex]);
        let distance = -to_view.transform_point3((a + b + c) / 3.0).z;
        // The bits of positive floats are in the same order as the floats.
        farthest_first.push((distance.max(0.0).to_bits(), number));
    }
    std::iter::from_fn(|| Some(farthest_first.pop()?.1)).collect()
}
