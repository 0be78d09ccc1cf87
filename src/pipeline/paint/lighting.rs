//! The light at a primitive's three vertices, which are worked on together, one in each lane.

use super::{Painter, Piece, colored};
use crate::pipeline::Light;
use crate::pipeline::light::{Cosines, Lamp};
use crate::pipeline::normals::area_normal;
use crate::raster::lanes::{Vec3x4, at_most, constant, reciprocal};
use crate::raster::varyings::Varyings;
use bytemuck::cast;
use glam::{Mat4, Vec3, Vec4};
use wide::f32x4;

/// A draw's light, and where it is seen from.
#[derive(Clone, Copy)]
pub struct Lighting {
    pub(super) lamp: Lamp,
    eye: Vec4,
    two_sided: bool,
    face_normals: bool,
}

impl Lighting {
    #[inline(always)]
    pub fn new(light: &Light, matrix: &Mat4) -> Self {
        let Light { two_sided, face_normals, .. } = *light;
        Self { lamp: Lamp::new(light), eye: light.homogeneous_eye(matrix), two_sided, face_normals }
    }
}

impl Painter<'_> {
    /// What it takes to light each pixel.
    #[inline(always)]
    pub(super) fn unlit(&self, light: &Lighting, piece: &Piece) -> [Varyings; 3] {
        let mut vertices = colored(self.colors(piece.shape.vertices));
        let (normals, to_eye) = self.surface(light, piece.shape.vertices);
        let (normals, to_eye) =
            ((normals * reciprocal(normals.length())).to_lanes(), to_eye.to_lanes());
        for (i, vertex) in vertices.iter_mut().enumerate() {
            (vertex.normal, vertex.to_eye) = (normals[i], to_eye[i]);
        }
        vertices
    }

    #[inline(never)]
    pub(super) fn lit_colors(&self, light: &Lighting, vertices: &[usize; 3]) -> [Vec4; 3] {
        let [a, b, c] = self.colors(*vertices);
        let lit =
            light.lamp.illuminate(Vec3x4::from_lanes([a, b, c, c]), self.cosines(light, vertices));
        let [a, b, c, _] =
            lit.to_lanes().map(|color| cast(at_most(cast(color), constant!(f32x4, 255.0))));
        [a, b, c]
    }

    #[inline(always)]
    pub(super) fn cosines(&self, light: &Lighting, vertices: &[usize; 3]) -> Cosines {
        let (normals, to_eye) = self.surface(light, *vertices);
        Cosines::new(normals, to_eye)
    }

    /// The normal at each vertex, and the way from there to the eye, in the lamp's space.
    #[inline(never)]
    fn surface(&self, light: &Lighting, [a, b, c]: [usize; 3]) -> (Vec3x4, Vec3x4) {
        let gather = |all: &[Vec3]| [all[a], all[b], all[c]];
        let lanes = |[a, b, c]: [Vec3; 3]| Vec3x4 {
            x: f32x4::from_array([a.x, b.x, c.x, c.x]),
            y: f32x4::from_array([a.y, b.y, c.y, c.y]),
            z: f32x4::from_array([a.z, b.z, c.z, c.z]),
        };
        let positions = gather(self.mesh.positions());
        let to_eye =
            Vec3x4::splat(light.eye.truncate()) - lanes(positions) * f32x4::splat(light.eye.w);
        let has_face = b != c;
        let face = || if has_face { Vec3x4::splat(area_normal(positions)) } else { to_eye };
        let use_face = self.mesh.normals().is_empty() || (light.face_normals && has_face);
        let mut normals = if use_face { face() } else { lanes(gather(self.mesh.normals())) };
        if light.two_sided {
            let is_behind = |vector: Vec3x4| vector.dot(face()).simd_lt(f32x4::ZERO);
            let hidden = is_behind(normals) ^ is_behind(to_eye);
            normals = normals * hidden.bitselect(-f32x4::ONE, f32x4::ONE);
        }
        (light.lamp.turn(normals), light.lamp.turn(to_eye))
    }
}
