//! Which vertices a draw uses, and which of them make each primitive.

use super::vertex::{Projected, Projector, Shape};
use super::{Mesh, Primitive, Topology};
use crate::raster::lanes::LANES;
use bytemuck::{Zeroable, cast};
use std::ops::Range;
use wide::i32x4;

/// The projected vertices of one draw.
#[derive(Clone, Copy)]
pub struct Vertices<'a> {
    projected: &'a [Projected],
    /// The number of the vertex that `projected` starts with.
    base: usize,
    /// The range's indices, if the mesh has any.
    indices: Option<&'a [u32]>,
}

impl<'a> Vertices<'a> {
    /// Projects the vertices that `places` of a mesh refer to, into `store`.
    #[inline(always)]
    pub fn project(
        mesh: &'a Mesh,
        places: Range<usize>,
        projector: &Projector,
        store: &'a mut Vec<[Projected; LANES]>,
    ) -> Self {
        let indices = mesh.indices().map(|indices| &indices[places.clone()]);
        let used = indices.map_or(places, |indices| used_range(indices, mesh.positions().len()));
        let positions = &mesh.positions()[used.clone()];
        let groups = positions.len().div_ceil(LANES);
        if store.len() < groups {
            store.resize(groups, Zeroable::zeroed());
        }
        // For a few indices scattered over a large mesh, it is cheaper to go by them.
        let scattered = indices.filter(|indices| indices.len() < groups);
        for i in 0..scattered.map_or(groups, <[u32]>::len) {
            let group = scattered.map_or(i, |indices| (indices[i] as usize - used.start) / LANES);
            let rest = &positions[group * LANES..];
            let padded;
            store[group] = projector.project(match rest.first_chunk() {
                Some(four) => four,
                None => {
                    padded = std::array::from_fn(|lane| rest[lane.min(rest.len() - 1)]);
                    &padded
                }
            });
        }
        Self { projected: store.as_flattened(), base: used.start, indices }
    }

    /// The vertex numbers of a primitive. A line or point repeats its last.
    #[inline(always)]
    pub fn assemble(&self, topology: Topology, number: u32) -> [u32; 3] {
        let [a, b, c] = match topology.primitive(number) {
            Primitive::Point(a) => [a, a, a],
            Primitive::Line([a, b]) => [a, b, b],
            Primitive::Triangle(places) => places,
        };
        match self.indices {
            Some(indices) => [indices[a as usize], indices[b as usize], indices[c as usize]],
            None => [a + self.base as u32, b + self.base as u32, c + self.base as u32],
        }
    }

    /// For [`Self::assemble_four`]: four primitives that are safe to look at, if the draw has any.
    #[inline(always)]
    pub fn room(&self) -> [[u32; 3]; LANES] {
        [[self.base as u32; 3]; LANES]
    }

    /// Those of four primitives from `first` on. For any from `end` on, `room` keeps what it has.
    #[inline(always)]
    pub fn assemble_four<'b>(
        &'b self,
        topology: Topology,
        first: u32,
        end: u32,
        room: &'b mut [[u32; 3]; LANES],
    ) -> &'b [[u32; 3]; LANES] {
        if let (Topology::TriangleList, Some(indices)) = (topology, self.indices)
            && let Some(four) = indices.as_chunks().0[first as usize..].first_chunk()
        {
            return four;
        }
        for (vertices, number) in room.iter_mut().zip(first..end) {
            *vertices = self.assemble(topology, number);
        }
        room
    }

    /// The x of each corner of four primitives, and the y.
    #[inline(always)]
    pub fn positions(&self, four: &[[u32; 3]; LANES]) -> ([i32x4; 3], [i32x4; 3]) {
        let [a, b, c] = [self.corner(four, 0), self.corner(four, 1), self.corner(four, 2)];
        ([a[0], b[0], c[0]], [a[1], b[1], c[1]])
    }

    #[inline(always)]
    fn corner(&self, [a, b, c, d]: &[[u32; 3]; LANES], corner: usize) -> [i32x4; 4] {
        let get = |primitive: &[u32; 3]| cast(*self.get(primitive[corner]));
        i32x4::transpose([get(a), get(b), get(c), get(d)])
    }

    /// A primitive as it lies on the screen.
    #[inline(always)]
    pub fn shape(&self, number: u32, [a, b, c]: [u32; 3]) -> Shape {
        let vertices = [a as usize, b as usize, c as usize];
        let [a, b, c] = [self.get(a), self.get(b), self.get(c)];
        Shape { number, vertices, corners: [*a, *b, *c] }
    }

    #[inline(always)]
    fn get(&self, vertex: u32) -> &Projected {
        &self.projected[vertex as usize - self.base]
    }
}

/// A range that holds all of `indices`. If they outnumber the vertices, looking is not worth it.
fn used_range(indices: &[u32], vertices: usize) -> Range<usize> {
    if indices.len() >= vertices {
        return 0..vertices;
    }
    let widen = |(least, end): (u32, u32), &index: &u32| (least.min(index), end.max(index + 1));
    let (least, end) = indices.iter().fold((u32::MAX, 0), widen);
    least.min(end) as usize..end as usize
}
