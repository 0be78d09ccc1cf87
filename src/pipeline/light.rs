//! One white light, far away, by the Blinn–Phong model. All of it happens in model space.

use super::history::Lighting;
use crate::raster::lanes::{Vec3x4, at_most, constant, reciprocal, saturate};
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

/// What lighting compares, at four points of a surface.
#[derive(Clone, Copy, Default)]
pub(super) struct Directions {
    /// Of unit length.
    normal: Vec3x4,
    /// Midway between the ways to the light and to the eye; of any length.
    halfway: Vec3x4,
}

/// How four points of a surface are turned, from 0 (away) to 1 (squarely).
#[derive(Clone, Copy, Default)]
pub(super) struct Cosines {
    /// Toward the light.
    facing: f32x4,
    /// So as to mirror the light into the eye.
    mirroring: f32x4,
}

impl Light {
    /// The light on a surface with this normal, seen from this direction.
    pub fn brightness(&self, normal: Vec3, to_eye: Vec3) -> Brightness {
        let light = self.normalized();
        let directions = light.directions(Vec3x4::splat(normal), Vec3x4::splat(to_eye));
        let lanes = light.shine(light.cosines(directions));
        Brightness {
            diffuse: lanes.diffuse.to_array()[0],
            highlight: lanes.highlight.to_array()[0],
        }
    }

    /// With a direction of unit length, as [`Self::cosines`] needs.
    pub(super) fn normalized(&self) -> Self {
        Self { direction: self.direction.normalize_or_zero(), ..*self }
    }

    /// The eye in homogeneous coordinates: with w = 0 it is an orthographic camera's direction.
    pub(super) fn homogeneous_eye(&self, matrix: &Mat4) -> Vec4 {
        // The eye is the one point with x = y = w = 0 in clip space.
        self.eye
            .map_or_else(|| -matrix.as_dmat4().inverse().z_axis.as_vec4(), |eye| eye.extend(1.0))
    }

    #[inline(always)]
    pub(super) fn directions(&self, normal: Vec3x4, to_eye: Vec3x4) -> Directions {
        Directions {
            normal: normal * reciprocal(normal.length()),
            halfway: Vec3x4::splat(self.direction) * to_eye.length() + to_eye,
        }
    }

    #[inline(always)]
    pub(super) fn cosines(&self, Directions { normal, halfway }: Directions) -> Cosines {
        // A surface catches light by the cosine of the angle at which it arrives.
        let facing = saturate(normal.dot(Vec3x4::splat(self.direction)));

        // It mirrors the light into the eye where its normal is halfway between the two.
        let mirroring = saturate(normal.dot(halfway) / halfway.length());
        Cosines { facing, mirroring: mirroring & facing.simd_gt(f32x4::ZERO) }
    }

    #[inline(always)]
    fn shine(&self, Cosines { facing, mirroring }: Cosines) -> Brightness<f32x4> {
        Brightness {
            diffuse: self.ambient + (1.0 - self.ambient) * facing,
            highlight: match self.specular {
                0.0 => f32x4::ZERO,
                specular => specular * power(mirroring, self.shininess),
            },
        }
    }

    /// The light at four points, mixed by `shares`.
    pub(super) fn explain(&self, cosines: Cosines, shares: Vec4, per_pixel: bool) -> Lighting {
        let Brightness { diffuse, highlight } = self.shine(cosines);
        let mix = |lanes: f32x4| shares.dot(lanes.to_array().into());
        let facing = mix(cosines.facing);
        Lighting { per_pixel, facing, diffuse: mix(diffuse), highlight: mix(highlight) }
    }

    /// Four colours, from 0 to 255, in this light.
    #[inline(always)]
    pub(super) fn illuminate(&self, color: Vec3x4, cosines: Cosines) -> Vec3x4 {
        let Brightness { diffuse, highlight } = self.shine(cosines);
        let white = constant!(f32x4, 255.0);
        let lit = |level: f32x4| at_most(level * diffuse + white * highlight, white);
        Vec3x4 { x: lit(color.x), y: lit(color.y), z: lit(color.z) }
    }
}

/// By repeated squaring, for bases from 0 to 1.
#[inline(always)]
fn power(base: f32x4, mut exponent: u32) -> f32x4 {
    // Below this the result is under e⁻⁸, which no pixel can show, and heading for denormal
    // numbers, which some processors crawl through.
    let matters = base.simd_gt(f32x4::splat((1.0 - 8.0 / exponent as f32).max(0.0)));
    let mut square = base & matters;
    if matters.to_bitmask() == 0 {
        return square;
    }
    // The usual exponents are powers of two, and end here.
    while exponent.is_multiple_of(2) && exponent > 0 {
        (square, exponent) = (square * square, exponent / 2);
    }
    let mut result = if exponent == 0 { constant!(f32x4, 1.0) & matters } else { square };
    while exponent > 1 {
        (square, exponent) = (square * square, exponent / 2);
        if exponent % 2 == 1 {
            result *= square;
        }
    }
    result
}
