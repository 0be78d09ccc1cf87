//! One white light, far away, by the Blinn–Phong model. It is given in model space.

use super::history::Lighting;
use crate::raster::lanes::{Vec3x4, at_most, constant, saturate};
use glam::{Mat4, Vec3, Vec4};
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Toward the light; of any length.
    pub direction: Vec3,
    /// Where highlights are seen from. `None` finds the camera from the draw's matrix.
    pub eye: Option<Vec3>,
    /// The brightness, from 0 to 1, of a surface that faces away from the light.
    pub ambient: f32,
    /// The brightness of the highlight, from 0 to 1.
    pub specular: f32,
    /// The higher, the smaller the highlight.
    pub shininess: u32,
    /// Lights whichever side of a triangle is seen, however it is wound and its normals point.
    pub two_sided: bool,
    /// Uses each triangle's face normal even if the mesh has normals, so that its facets show.
    pub face_normals: bool,
}

impl Default for Light {
    fn default() -> Self {
        Self {
            direction: Vec3::Z,
            eye: None,
            ambient: 0.2,
            specular: 0.0,
            shininess: 32,
            two_sided: false,
            face_normals: false,
        }
    }
}

/// The light at a point: a surface of some colour shows `color × diffuse + highlight`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brightness<T = f32> {
    /// Includes the ambient light.
    pub diffuse: T,
    pub highlight: T,
}

/// How four points of a surface are turned, from −1 (away) to 1 (squarely).
#[derive(Clone, Copy, Default)]
pub(super) struct Cosines {
    /// Toward the light.
    facing: f32x4,
    /// So as to mirror the light into the eye.
    mirroring: f32x4,
}

impl Cosines {
    /// For directions of any length, in the [`Lamp`]'s space.
    #[inline(always)]
    pub(super) fn new(normal: Vec3x4, to_eye: Vec3x4) -> Self {
        // A surface catches light by the cosine of the angle at which it arrives.
        let facing = normal.z / normal.length();

        // It mirrors the light into the eye where its normal is halfway between the two.
        let halfway = Vec3x4 { z: to_eye.z + to_eye.length(), ..to_eye };
        Self { facing, mirroring: normal.dot(halfway) / (normal.length() * halfway.length()) }
    }
}

impl Light {
    /// The light on a surface with this normal, seen from this direction.
    pub fn brightness(&self, normal: Vec3, to_eye: Vec3) -> Brightness {
        let lamp = Lamp::new(self);
        let [normal, to_eye] = [normal, to_eye].map(|way| lamp.turn(Vec3x4::splat(way)));
        let lanes = lamp.shine(Cosines::new(normal, to_eye));
        Brightness {
            diffuse: lanes.diffuse.to_array()[0],
            highlight: lanes.highlight.to_array()[0],
        }
    }

    /// The eye in homogeneous coordinates: with w = 0 it is an orthographic camera's direction.
    pub(super) fn homogeneous_eye(&self, matrix: &Mat4) -> Vec4 {
        // The eye is the one point with x = y = w = 0 in clip space.
        self.eye
            .map_or_else(|| -matrix.as_dmat4().inverse().z_axis.as_vec4(), |eye| eye.extend(1.0))
    }
}

/// A [`Light`], ready to shine on four points at a time.
#[derive(Clone, Copy)]
pub(super) struct Lamp {
    /// Of the lamp's space, in which z points to the light.
    axes: [Vec3; 3],
    ambient: f32,
    specular: f32,
    shininess: u32,
    /// Up to this [`Cosines::mirroring`] the highlight is under e⁻⁸, which no pixel can show, and
    /// heading for denormal numbers, which some processors crawl through.
    dullest: f32,
}

impl Lamp {
    #[inline(always)]
    pub(super) fn new(&Light { direction, ambient, specular, shininess, .. }: &Light) -> Self {
        let dullest = if specular == 0.0 { 1.0 } else { (1.0 - 8.0 / shininess as f32).max(0.0) };
        let z = direction.normalize_or_zero();
        let (x, y) = z.any_orthonormal_pair();
        Self { axes: [x, y, z], ambient, specular, shininess, dullest }
    }

    /// From model space to the lamp's.
    #[inline(always)]
    pub(super) fn turn(&self, directions: Vec3x4) -> Vec3x4 {
        let along = |axis: usize| directions.dot(Vec3x4::splat(self.axes[axis]));
        Vec3x4 { x: along(0), y: along(1), z: along(2) }
    }

    #[inline(always)]
    fn shine(&self, Cosines { facing, mirroring }: Cosines) -> Brightness<f32x4> {
        let is_lit = facing.simd_gt(f32x4::ZERO);
        let glints = is_lit & mirroring.simd_gt(f32x4::splat(self.dullest));
        let mut highlight = f32x4::ZERO;
        if glints.to_bitmask() != 0 {
            let mirroring = at_most(mirroring, constant!(f32x4, 1.0)) & glints;
            highlight = (self.specular * power(mirroring, self.shininess)) & glints;
        }
        Brightness { diffuse: self.ambient + (1.0 - self.ambient) * saturate(facing), highlight }
    }

    /// The light at four points, mixed by `shares`.
    pub(super) fn explain(&self, cosines: Cosines, shares: Vec4, per_pixel: bool) -> Lighting {
        let Brightness { diffuse, highlight } = self.shine(cosines);
        let mix = |lanes: f32x4| shares.dot(lanes.to_array().into());
        let facing = mix(saturate(cosines.facing));
        Lighting { per_pixel, facing, diffuse: mix(diffuse), highlight: mix(highlight) }
    }

    /// Four colours, from 0 to 255, in this light. A highlight can take them beyond.
    #[inline(always)]
    pub(super) fn illuminate(&self, color: Vec3x4, cosines: Cosines) -> Vec3x4 {
        let Brightness { diffuse, highlight } = self.shine(cosines);
        let white = constant!(f32x4, 255.0) * highlight;
        color * diffuse + Vec3x4 { x: white, y: white, z: white }
    }
}

/// By repeated squaring.
#[inline(always)]
fn power(mut base: f32x4, mut exponent: u32) -> f32x4 {
    let mut result = constant!(f32x4, 1.0);
    while exponent != 0 {
        while exponent.is_multiple_of(2) {
            base *= base;
            exponent /= 2;
        }
        result *= base;
        exponent -= 1;
    }
    result
}
