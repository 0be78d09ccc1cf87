//! The vertex stage: from model space through clip space to the screen, four vertices at a time.

use super::Primitive;
use crate::raster::lanes::{LANES, Vec3x4, constant, reciprocal, round_to_int, saturate};
use crate::raster::triangle::SUBPIXELS;
use bytemuck::{Pod, Zeroable, cast};
use glam::{IVec2, Mat4, UVec2, Vec2, Vec3, Vec4};
use wide::{f32x4, i32x4};

/// How many pixels from the middle of the picture a vertex may lie and still need no clipping.
const GUARD_BAND: f32 = 16_000.0;

/// Below this, w counts as at or behind the eye: 1/w times a colour would overflow.
const LEAST_W: f32 = 1e-30;
/// Above this, the guard band times w would overflow.
const MOST_W: f32 = 1e33;

/// A vertex on the screen.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Projected {
    /// Snapped, in subpixels. If x is [`Self::OUTSIDE`], y has a bit for each plane it is beyond.
    pub position: IVec2,
    pub depth: f32,
    pub inverse_w: f32,
}

impl Projected {
    /// Marks a vertex that is beyond the near or far plane or the guard band, or is not a number.
    pub const OUTSIDE: i32 = i32::MIN;

    /// The pixel that it lies in.
    #[inline(always)]
    pub fn pixel(&self) -> IVec2 {
        self.position >> SUBPIXELS.ilog2()
    }
}

/// A primitive, or a piece that clipping has left of one. A line or point repeats its last vertex.
pub struct Shape<'a> {
    /// Which primitive of the draw it is.
    pub number: u32,
    /// The numbers of the primitive's vertices in the mesh.
    pub vertices: [usize; 3],
    pub corners: [&'a Projected; 3],
}

impl Shape<'_> {
    #[inline(always)]
    pub fn positions(&self) -> [IVec2; 3] {
        let [a, b, c] = self.corners;
        [a.position, b.position, c.position]
    }

    #[inline(always)]
    pub fn needs_clipping(&self) -> bool {
        let [a, b, c] = self.positions();
        a.x.min(b.x).min(c.x) == Projected::OUTSIDE
    }
}

/// Takes vertices to a picture of some size.
pub struct Projector<'a> {
    matrix: &'a Mat4,
    /// In subpixels.
    half_size: IVec2,
    /// The guard band, with 1 as the edge of the picture.
    pub reach: Vec2,
}

impl<'a> Projector<'a> {
    #[inline]
    pub fn new(matrix: &'a Mat4, size: UVec2) -> Self {
        let half_size = size.as_ivec2() * (SUBPIXELS / 2);
        Self { matrix, half_size, reach: 2.0 * GUARD_BAND / size.as_vec2() }
    }

    #[inline(always)]
    pub fn project(&self, model: &[Vec3; LANES]) -> [Projected; LANES] {
        let clip = self.transform(*model);
        let [x, y, depth, inverse_w] = self.divide(clip);
        let beyond = self.planes_crossed(clip);
        let inside: f32x4 = cast(beyond.simd_eq(i32x4::ZERO));
        let x = inside.bitselect(x, cast(i32x4::splat(Projected::OUTSIDE)));
        cast(f32x4::transpose([x, inside.bitselect(y, cast(beyond)), depth, inverse_w]))
    }

    /// The very clip-space positions that [`Self::project`] works from.
    pub fn to_clip(&self, [a, b, c]: [Vec3; 3]) -> [Vec4; 3] {
        let [a, b, c, _] = cast::<_, [Vec4; LANES]>(f32x4::transpose(self.transform([a, b, c, c])));
        [a, b, c]
    }

    /// Projects a corner that clipping has left. `None` if it is the eye itself, or if rounding
    /// errors from enormous coordinates have left it far outside.
    pub fn project_clipped(&self, clip: Vec4) -> Option<Projected> {
        let within = Vec2::new(clip.x, clip.y).abs().cmple(self.reach * 1.01 * clip.w).all();
        let [x, y, depth, inverse_w] = self.divide(clip.to_array().map(f32x4::splat));
        let lanes = f32x4::transpose([x, y, saturate(depth), inverse_w]);
        (within && clip.w >= LEAST_W && clip.is_finite()).then(|| cast(lanes[0]))
    }

    #[inline(always)]
    fn transform(&self, [a, b, c, d]: [Vec3; LANES]) -> [f32x4; 4] {
        let model = Vec3x4 {
            x: f32x4::from_array([a.x, b.x, c.x, d.x]),
            y: f32x4::from_array([a.y, b.y, c.y, d.y]),
            z: f32x4::from_array([a.z, b.z, c.z, d.z]),
        };
        let cells: &[f32; 16] = self.matrix.as_ref();
        let row = |i: usize| {
            model.dot(Vec3x4::splat(Vec3::new(cells[i], cells[4 + i], cells[8 + i])))
                + cells[12 + i]
        };
        [row(0), row(1), row(2), row(3)]
    }

    /// The perspective divide, the viewport and snapping: the members of four [`Projected`]s.
    #[inline(always)]
    fn divide(&self, [x, y, z, w]: [f32x4; 4]) -> [f32x4; 4] {
        let inverse_w = reciprocal(w);
        let snap = |ndc: f32x4, half: i32| cast(round_to_int(ndc * half as f32) + half);
        let depth = z * inverse_w * 0.5 + 0.5;
        [
            snap(x * inverse_w, self.half_size.x),
            snap(-y * inverse_w, self.half_size.y),
            depth,
            inverse_w,
        ]
    }

    /// A bit for each plane that a vertex is not inside. NaN is inside none.
    #[inline(always)]
    fn planes_crossed(&self, [x, y, z, w]: [f32x4; 4]) -> i32x4 {
        // True is −1, so each plane that a vertex is inside takes its bit away from 0xff.
        let pair = |bits: i32x4, value: f32x4, least: f32x4, most: f32x4| {
            let push = |bits: i32x4, inside| bits + bits + cast::<_, i32x4>(inside);
            push(push(bits, value.simd_ge(least)), value.simd_le(most))
        };
        let (across, down) = (w * self.reach.x, w * self.reach.y);
        let bits = pair(i32x4::ZERO, z, -w, w);
        let bits = pair(bits, x, -across, across);
        let bits = pair(bits, y, -down, down);
        pair(bits, w, constant!(f32x4, LEAST_W), constant!(f32x4, MOST_W)) + constant!(i32x4, 0xff)
    }
}

/// The projected vertices of one draw, found by their place in its range.
pub struct Vertices<'a> {
    projected: &'a [Projected],
    /// The range's indices, if the mesh has any.
    indices: Option<&'a [u32]>,
    /// The vertex that `projected` starts with.
    base: u32,
    /// Whether `projected` goes by vertex number, so that shared vertices are projected once. For
    /// a few indices scattered over a large mesh it is cheaper to go by place.
    shared: bool,
}

impl<'a> Vertices<'a> {
    /// Projects the vertices that `places` of a mesh refer to, into `store`.
    #[inline(always)]
    pub fn project(
        mesh: &'a super::Mesh,
        places: std::ops::Range<usize>,
        projector: &Projector,
        store: &'a mut Vec<[Projected; LANES]>,
    ) -> Self {
        let positions = mesh.positions();
        let indices = mesh.indices().map(|indices| &indices[places.clone()]);
        let used = indices.map_or(places.clone(), |indices| used_range(indices, positions.len()));
        let shared = indices.is_some() && used.len() <= places.len();
        let scattered = indices.filter(|_| !shared);
        let count = used.len().min(places.len());
        let position = |slot: usize| {
            let slot = slot.min(count - 1);
            positions[scattered.map_or(used.start + slot, |indices| indices[slot] as usize)]
        };
        let groups = count.div_ceil(LANES);
        if store.len() < groups {
            store.resize(groups, Zeroable::zeroed());
        }
        for (group, projected) in store[..groups].iter_mut().enumerate() {
            let i = group * LANES;
            let in_order =
                positions[used.clone()][i..].first_chunk().filter(|_| scattered.is_none());
            let gathered;
            *projected = projector.project(match in_order {
                Some(four) => four,
                None => {
                    gathered = std::array::from_fn(|lane| position(i + lane));
                    &gathered
                }
            });
        }
        Self { projected: store.as_flattened(), indices, base: used.start as u32, shared }
    }

    /// A primitive as it lies on the screen, and how many vertices it has.
    #[inline(always)]
    pub fn shape(&self, number: u32, primitive: Primitive) -> (Shape<'a>, usize) {
        let (sides, [a, b, c]) = match primitive {
            Primitive::Point(a) => (1, [a, a, a]),
            Primitive::Line([a, b]) => (2, [a, b, b]),
            Primitive::Triangle(places) => (3, places),
        };
        let [a, b, c] = [self.get(a), self.get(b), self.get(c)];
        (Shape { number, vertices: [a.0, b.0, c.0], corners: [a.1, b.1, c.1] }, sides)
    }

    /// The vertex at a place: its number in the mesh, and where it is on the screen.
    #[inline(always)]
    fn get(&self, place: u32) -> (usize, &'a Projected) {
        let number = self.indices.map_or(self.base + place, |indices| indices[place as usize]);
        let slot = if self.shared { number - self.base } else { place };
        (number as usize, &self.projected[slot as usize])
    }
}

/// A range that holds all of `indices`. If they outnumber the vertices, looking is not worth it.
fn used_range(indices: &[u32], vertices: usize) -> std::ops::Range<usize> {
    if indices.len() >= vertices {
        return 0..vertices;
    }
    let widen = |(least, end): (u32, u32), &index: &u32| (least.min(index), end.max(index + 1));
    let (least, end) = indices.iter().fold((u32::MAX, 0), widen);
    least as usize..end as usize
}
