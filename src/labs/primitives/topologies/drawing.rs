//! Buffers of vertices, and the calls that draw ranges of them.

use super::scenes::Buffer;
use crate::pipeline::Topology;

/// One call of `Device::draw`: a range of one of the scene's buffers.
#[derive(Clone, Copy, Default)]
pub struct Call {
    pub buffer: usize,
    pub first: u32,
    pub count: u32,
    /// How many primitives the range makes.
    pub primitives: u32,
}

impl Call {
    /// From `first` to the end of the buffer as it is now.
    #[inline(never)]
    pub fn new(topology: Topology, buffers: &[Buffer; 2], buffer: usize, first: u32) -> Self {
        let count = buffers[buffer].len() - first;
        Self { buffer, first, count, primitives: topology.primitive_count(count) }
    }

    /// How many vertices make the first so many primitives.
    #[inline(never)]
    pub fn count_for(self, topology: Topology, primitives: u32) -> u32 {
        let mut count = self.count;
        while topology.primitive_count(count) > primitives {
            count -= 1;
        }
        count
    }
}

/// What a scene hands to the pipeline.
pub struct Drawing {
    pub topology: Topology,
    pub buffers: [Buffer; 2],
    /// Only the two polygons need the second.
    pub calls: [Call; 2],
}
