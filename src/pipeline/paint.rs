//! The colours of a primitive: its vertices' attributes, light and texture.
//!
//! Nothing here runs until a primitive is known to cover a pixel, which most of a dense mesh's
//! triangles do not.

use super::normals::area_normal;
use super::vertex::Projected;
use super::{DrawOptions, Filter, Light, Mesh, Shading};
use crate::raster::fragment::{Fragments, Merge, Shader, Varyings, fill};
use crate::raster::lanes::{Colorx4, Vec3x4, saturate};
use crate::raster::span::{Slopes, Span};
use crate::raster::{Framebuffer, Texture, sampler};
use bytemuck::cast;
use glam::{Vec3, Vec4, vec4};
use wide::f32x4;

/// A primitive, or a piece of one, whose pixels are known.
pub struct Piece<'a> {
    /// The primitive's vertices in the mesh. A line or point repeats its last.
    pub vertices: [usize; 3],
    /// The piece's corners.
    pub corners: [Projected; 3],
    /// How much of each vertex each corner holds, unless the corners are just the vertices.
    pub weights: Option<&'a [Vec3; 3]>,
    pub spans: &'a [Span],
    pub slopes: Slopes,
}

/// Colours the pieces of one draw.
pub struct Painter<'a> {
    mesh: &'a Mesh,
    options: &'a DrawOptions<'a>,
    /// The draw's colour, from 0 to 255.
    tint: Vec4,
    light: Option<Light>,
    eye: Vec4,
    merge: Merge,
    paint: fn(&Self, &Piece, &mut Framebuffer),
}

impl<'a> Painter<'a> {
    #[inline]
    pub fn new(mesh: &'a Mesh, options: &'a DrawOptions<'a>) -> Self {
        let DrawOptions { color, depth_test, blend, alpha, shading, ref light, .. } = *options;
        let is_uniform = light.is_none() && mesh.colors().is_empty();
        Self {
            mesh,
            options,
            tint: vec4(color.r.into(), color.g.into(), color.b.into(), 0.0),
            light: light.as_ref().map(Light::normalized),
            eye: light.as_ref().map_or(Vec4::W, |light| light.homogeneous_eye(&options.matrix)),
            merge: Merge { depth_test, blend, alpha: alpha.clamp(0.0, 1.0) },
            paint: match shading {
                _ if is_uniform => Self::flat,
                Shading::Flat => Self::flat,
                Shading::Phong if light.is_some() => Self::phong,
                Shading::Gouraud | Shading::Phong => Self::gouraud,
            },
        }
    }

    #[inline(always)]
    pub fn paint(&self, piece: &Piece, frame: &mut Framebuffer) {
        (self.paint)(self, piece, frame);
    }

    fn flat(&self, piece: &Piece, frame: &mut Framebuffer) {
        let [first, ..] = self.lit_colors(piece.vertices);
        let shader = Flat(Colorx4::from_levels(Vec3x4::splat(first.truncate())));
        self.finish(piece, Default::default(), shader, frame);
    }

    fn gouraud(&self, piece: &Piece, frame: &mut Framebuffer) {
        let [a, b, c] = self.lit_colors(piece.vertices);
        let vertex = |color| Varyings { color, ..Varyings::default() };
        self.finish(piece, [vertex(a), vertex(b), vertex(c)], Gouraud, frame);
    }

    fn phong(&self, piece: &Piece, frame: &mut Framebuffer) {
        let Some(light) = &self.light else { return };
        let colors = self.colors(piece.vertices);
        let (normals, to_eye) = self.surface(light, piece.vertices);
        let (normals, to_eye) =
            ((normals * (1.0 / normals.length())).to_lanes(), to_eye.to_lanes());
        let vertex = |i: usize| Varyings {
            color: colors[i],
            normal: normals[i],
            to_eye: to_eye[i],
            ..Varyings::default()
        };
        self.finish(piece, [vertex(0), vertex(1), vertex(2)], Phong(*light), frame);
    }

    /// Adds the texture, if there is one, and fills the piece in.
    #[inline(always)]
    fn finish(
        &self,
        piece: &Piece,
        mut vertices: [Varyings; 3],
        shader: impl Shader,
        frame: &mut Framebuffer,
    ) {
        let Piece { spans, slopes, .. } = *piece;
        let Some(texture) = self.options.texture else {
            return fill(frame, spans, slopes, &at_corners(piece, vertices), &shader, self.merge);
        };
        let uv = |i: usize| self.mesh.uvs().get(piece.vertices[i]).copied().unwrap_or_default();
        vertices[0].uv_depth = (uv(0), 0.0, 0.0).into();
        vertices[1].uv_depth = (uv(1), 0.0, 0.0).into();
        vertices[2].uv_depth = (uv(2), 0.0, 0.0).into();
        let shader = Textured { base: shader, texture, filter: self.options.filter };
        fill(frame, spans, slopes, &at_corners(piece, vertices), &shader, self.merge);
    }

    #[inline(always)]
    fn colors(&self, [a, b, c]: [usize; 3]) -> [Vec4; 3] {
        [self.color(a), self.color(b), self.color(c)]
    }

    #[inline(always)]
    fn color(&self, vertex: usize) -> Vec4 {
        let Some(color) = self.mesh.colors().get(vertex) else { return self.tint };
        self.tint * cast::<_, Vec4>(saturate(cast(color.extend(color.z)), 1.0))
    }

    /// Lights the three vertices together, one in each lane.
    #[inline(always)]
    fn lit_colors(&self, vertices: [usize; 3]) -> [Vec4; 3] {
        let [a, b, c] = self.colors(vertices);
        let Some(light) = &self.light else { return [a, b, c] };
        let (normals, to_eye) = self.surface(light, vertices);
        let [a, b, c, _] = lit(Vec3x4::from_lanes([a, b, c, c]), light, normals, to_eye).to_lanes();
        [a, b, c]
    }

    /// The normal at each vertex, and the way from there to the eye.
    #[inline(always)]
    fn surface(&self, light: &Light, [a, b, c]: [usize; 3]) -> (Vec3x4, Vec3x4) {
        let gather = |all: &[Vec3]| [all[a], all[b], all[c]];
        let lanes = |[a, b, c]: [Vec3; 3]| Vec3x4 {
            x: f32x4::from_array([a.x, b.x, c.x, c.x]),
            y: f32x4::from_array([a.y, b.y, c.y, c.y]),
            z: f32x4::from_array([a.z, b.z, c.z, c.z]),
        };
        let positions = gather(self.mesh.positions());
        let to_eye =
            Vec3x4::splat(self.eye.truncate()) - lanes(positions) * f32x4::splat(self.eye.w);
        let has_face = b != c;
        let face = || if has_face { Vec3x4::splat(area_normal(positions)) } else { to_eye };
        let use_face = self.mesh.normals().is_empty() || (light.face_normals && has_face);
        let normals = if use_face { face() } else { lanes(gather(self.mesh.normals())) };
        if !light.two_sided {
            return (normals, to_eye);
        }
        let is_behind = |vector: Vec3x4| vector.dot(face()).simd_lt(f32x4::ZERO);
        let hidden = is_behind(normals) ^ is_behind(to_eye);
        (normals * hidden.bitselect(-f32x4::ONE, f32x4::ONE), to_eye)
    }
}

/// Takes attributes from a primitive's vertices to a piece's corners, and divides them by w.
#[inline(always)]
fn at_corners(piece: &Piece, vertices: [Varyings; 3]) -> [Varyings; 3] {
    [at_corner(piece, &vertices, 0), at_corner(piece, &vertices, 1), at_corner(piece, &vertices, 2)]
}

#[inline(always)]
fn at_corner(piece: &Piece, vertices: &[Varyings; 3], corner: usize) -> Varyings {
    let Projected { depth, inverse_w, .. } = piece.corners[corner];
    let mixed = match piece.weights {
        None => vertices[corner],
        Some(weights) => {
            let Vec3 { x, y, z } = weights[corner];
            Varyings::zip(vertices, |a, b, c| a * x + b * y + c * z)
        }
    };
    let uv = mixed.uv_depth * inverse_w;
    Varyings {
        uv_depth: vec4(uv.x, uv.y, depth, inverse_w),
        color: mixed.color * inverse_w,
        normal: mixed.normal * inverse_w,
        to_eye: mixed.to_eye * inverse_w,
    }
}

#[inline(always)]
fn lit(color: Vec3x4, light: &Light, normal: Vec3x4, to_eye: Vec3x4) -> Vec3x4 {
    let brightness = light.shine(normal, to_eye);
    let channel =
        |level: f32x4| saturate(level * brightness.diffuse + brightness.highlight * 255.0, 255.0);
    Vec3x4 { x: channel(color.x), y: channel(color.y), z: channel(color.z) }
}

struct Flat(Colorx4);

impl Shader for Flat {
    #[inline(always)]
    fn shade(&self, _: &Fragments) -> Colorx4 {
        self.0
    }
}

struct Gouraud;

impl Shader for Gouraud {
    #[inline(always)]
    fn shade(&self, fragments: &Fragments) -> Colorx4 {
        Colorx4::from_levels(fragments.color())
    }
}

struct Phong(Light);

impl Shader for Phong {
    #[inline(always)]
    fn shade(&self, fragments: &Fragments) -> Colorx4 {
        Colorx4::from_levels(lit(
            fragments.color(),
            &self.0,
            fragments.normal(),
            fragments.to_eye(),
        ))
    }
}

struct Textured<'a, S> {
    base: S,
    texture: &'a Texture,
    filter: Filter,
}

impl<S: Shader> Shader for Textured<'_, S> {
    #[inline(always)]
    fn shade(&self, fragments: &Fragments) -> Colorx4 {
        let (texture, uv) = (self.texture, fragments.uv());
        let texel = match self.filter {
            Filter::Nearest => sampler::nearest(&texture.levels()[0], uv),
            Filter::Bilinear => sampler::bilinear(&texture.levels()[0], uv),
            Filter::Trilinear => {
                let (per_x, per_y) = fragments.uv_slopes();
                sampler::trilinear(texture, uv, sampler::mip_level(texture, per_x, per_y))
            }
        };
        texel.modulate(self.base.shade(fragments))
    }
}
