//! Normals for a mesh whose file has none.
//!
//! A corner's normal is the mean, weighted by area, of the faces around its position that are
//! smoothed with its own face. At most positions that is all of them, and one sum serves. Only the
//! rest, the creases, are worked out corner by corner, and their vertices repeated.

use super::vectors::{bounds, direction, load};
use super::{Distinct, Draft, position_key};
use glam::{Mat3A, Vec3, Vec3A};

/// The cosine of 40°. Faces that turn by more stay sharp: a 45° chamfer does, a ten-sided rod does not.
const COS_CREASE: f32 = 0.766;
/// The cosine of 20°. Faces within this of their mean are within 40° of each other.
const COS_HALF_CREASE: f32 = 0.9397;
/// A corner on a crease looks at this many faces to each side, which keeps a cone's tip linear in time.
const REACH: usize = 32;

/// Which of the faces that meet at a position are smoothed together.
#[derive(Clone, Copy)]
pub enum Smoothing<'a> {
    ByAngle,
    /// Those whose masks, one for each triangle, share a bit.
    Masks(&'a [u32]),
    /// Those whose groups, one for each triangle, are equal and not zero.
    Groups(&'a [u32]),
}

/// Makes the file's normals unit length, and supplies those that it lacks.
pub(super) fn complete(mesh: &mut Draft, smoothing: Smoothing) {
    let mut unusable = 0;
    for normal in &mut mesh.normals {
        if !normal.is_normalized() {
            *normal = direction(*normal).unwrap_or_default().into();
            unusable += usize::from(*normal == Vec3::ZERO);
        }
    }
    if unusable == mesh.normals.len() {
        mesh.normals = Vec::new();
        if !mesh.indices.is_empty() {
            // Vertices at one position are one point, even if a texture's seam runs between them.
            let keys = mesh.positions.iter().map(|&position| position_key(position.into()));
            let point_of = Distinct::of(keys, mesh.positions.len()).0;
            generate(mesh, smoothing, |vertex| point_of[vertex as usize] as usize);
        }
    } else if unusable > 0 {
        let means = Faces::new(mesh).mean_normals(|vertex| vertex as usize);
        for (normal, mean) in mesh.normals.iter_mut().zip(means) {
            *normal = direction(*normal).unwrap_or(mean).into();
        }
    }
}

/// Normals by angle, for a mesh that has only one vertex at each position.
pub fn add_normals_to_welded(mesh: &mut Draft) {
    generate(mesh, Smoothing::ByAngle, |vertex| vertex as usize);
}

struct Faces<'a> {
    positions: &'a [Vec3],
    triangles: &'a [[u32; 3]],
    /// Brings the model near unit size, so that squared areas neither overflow nor vanish.
    scale: f32,
}

impl<'a> Faces<'a> {
    fn new(mesh: &'a Draft) -> Self {
        let (low, high) = bounds(&mesh.positions);
        let scale = (high - low).max_element().recip();
        Self { positions: &mesh.positions, triangles: mesh.indices.as_chunks().0, scale }
    }

    /// The cross product of two sides: along the normal, and as long as the face is large.
    #[inline(always)]
    fn area_normal(&self, &[a, b, c]: &[u32; 3]) -> Vec3A {
        let at = |vertex: u32| load(self.positions, vertex as usize);
        let (a, b, c) = (at(a), at(b), at(c));
        ((b - a) * self.scale).cross((c - a) * self.scale)
    }

    #[inline(never)]
    fn mean_normals(&self, point_of: impl Fn(u32) -> usize) -> Vec<Vec3A> {
        let mut sums = vec![Vec3A::ZERO; self.positions.len()];
        for triangle @ &[a, b, c] in self.triangles {
            let normal = self.area_normal(triangle);
            sums[point_of(a)] += normal;
            sums[point_of(b)] += normal;
            sums[point_of(c)] += normal;
        }
        sums.iter_mut().for_each(|sum| *sum = direction(*sum).unwrap_or(Vec3A::Y));
        sums
    }

    /// For each point, whether its faces may not all be smoothed together.
    #[inline(never)]
    fn creases(
        &self,
        means: &[Vec3A],
        smoothing: Smoothing,
        point_of: impl Fn(u32) -> usize,
    ) -> Vec<bool> {
        let mut is_crease = vec![false; means.len()];
        if let Smoothing::Masks(groups) | Smoothing::Groups(groups) = smoothing {
            let mut first_group = vec![None; means.len()];
            for (triangle, &group) in self.triangles.iter().zip(groups) {
                for point in triangle.map(&point_of) {
                    is_crease[point] |=
                        group == 0 || *first_group[point].get_or_insert(group) != group;
                }
            }
        } else {
            for triangle @ &[a, b, c] in self.triangles {
                let normal = self.area_normal(triangle);
                let [a, b, c] = [point_of(a), point_of(b), point_of(c)];
                let agreement = Mat3A::from_cols(means[a], means[b], means[c]).transpose() * normal;
                let strays = agreement.cmplt(Vec3A::splat(COS_HALF_CREASE * normal.length()));
                if strays.any() {
                    is_crease[a] |= strays.test(0);
                    is_crease[b] |= strays.test(1);
                    is_crease[c] |= strays.test(2);
                }
            }
        }
        is_crease
    }

    /// The corners (places in the index list) that lie on creases, those at one point together.
    fn crease_corners(&self, is_crease: &[bool], point_of: impl Fn(u32) -> usize) -> Vec<u32> {
        let points = self.triangles.as_flattened().iter().map(|&vertex| point_of(vertex));
        let on_creases = (0..).zip(points).filter(|&(_, point)| is_crease[point]);

        // A counting sort by point.
        let mut next = vec![0_u32; is_crease.len()];
        on_creases.clone().for_each(|(_, point)| next[point] += 1);
        let total = next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        let mut corners = vec![0; total as usize];
        for (corner, point) in on_creases {
            corners[next[point] as usize] = corner;
            next[point] += 1;
        }
        corners
    }
}

fn generate(mesh: &mut Draft, smoothing: Smoothing, point_of: impl Fn(u32) -> usize + Copy) {
    // Exporters that know nothing of smoothing write zero for every face.
    let smoothing = match smoothing {
        Smoothing::Masks(groups) | Smoothing::Groups(groups)
            if groups.iter().all(|&group| group == 0) =>
        {
            Smoothing::ByAngle
        }
        given => given,
    };
    let faces = Faces::new(mesh);
    let means = faces.mean_normals(point_of);
    let is_crease = faces.creases(&means, smoothing, point_of);
    let corners = if is_crease.contains(&true) {
        faces.crease_corners(&is_crease, point_of)
    } else {
        Vec::new()
    };

    let mut corner_normals = Vec::with_capacity(corners.len());
    let mut fan = Vec::new();
    let point_at = |corner: u32| point_of(mesh.indices[corner as usize]);
    for around_point in corners.chunk_by(|&a, &b| point_at(a) == point_at(b)) {
        fan.clear();
        fan.extend(around_point.iter().map(|&corner| Face::new(corner as usize / 3, &faces)));
        corner_normals.extend((0..fan.len()).map(|own| corner_normal(&fan, own, smoothing)));
    }

    mesh.normals =
        (0..mesh.positions.len() as u32).map(|vertex| means[point_of(vertex)].into()).collect();
    drop(means);
    if !corners.is_empty() {
        assign(mesh, &corners, &corner_normals);
    }
}

struct Face {
    number: usize,
    area_normal: Vec3A,
    unit_normal: Vec3A,
}

impl Face {
    fn new(number: usize, faces: &Faces) -> Self {
        let area_normal = faces.area_normal(&faces.triangles[number]);
        Self { number, area_normal, unit_normal: direction(area_normal).unwrap_or_default() }
    }
}

/// The normal at the corner of face `own`, among the faces of `fan`, which meet at one point.
fn corner_normal(fan: &[Face], own: usize, smoothing: Smoothing) -> Vec3 {
    let face = &fan[own];
    let is_smoothed = |other: &&Face| match smoothing {
        Smoothing::ByAngle => face.unit_normal.dot(other.unit_normal) > COS_CREASE,
        Smoothing::Masks(masks) => masks[face.number] & masks[other.number] != 0,
        Smoothing::Groups(groups) => {
            groups[face.number] != 0 && groups[face.number] == groups[other.number]
        }
    };
    let nearby = &fan[own.saturating_sub(REACH)..fan.len().min(own + REACH)];
    let sum: Vec3A = nearby.iter().filter(is_smoothed).map(|other| other.area_normal).sum();
    direction(sum).or_else(|| direction(face.unit_normal)).map_or(Vec3::Y, Vec3::from)
}

/// Gives each corner its normal. A vertex keeps the first that it is given, and is copied for others.
fn assign(mesh: &mut Draft, corners: &[u32], normals: &[Vec3]) {
    let mut is_taken = vec![false; mesh.positions.len()];
    // The latest (original, copy) pairs. Corners at one point come together, so a few are enough.
    let mut recent = [(u32::MAX, 0); 8];
    for (&corner, &normal) in corners.iter().zip(normals) {
        let vertex = mesh.indices[corner as usize];
        let at = vertex as usize;
        if !std::mem::replace(&mut is_taken[at], true) {
            mesh.normals[at] = normal;
        }
        let fits = |other: u32| mesh.normals[other as usize].abs_diff_eq(normal, 1e-4);
        if fits(vertex) {
            continue;
        }
        let copy = recent.iter().find(|&&(original, copy)| original == vertex && fits(copy));
        mesh.indices[corner as usize] = copy.map(|&(_, copy)| copy).unwrap_or_else(|| {
            let copy = mesh.positions.len();
            mesh.positions.push(mesh.positions[at]);
            mesh.colors.extend(mesh.colors.get(at).copied());
            mesh.uvs.extend(mesh.uvs.get(at).copied());
            mesh.normals.push(normal);
            recent[copy % recent.len()] = (vertex, copy as u32);
            copy as u32
        });
    }
}
