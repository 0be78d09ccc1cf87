//! The colours of a primitive: its vertices' attributes, light and texture.
//!
//! Nothing here runs until a primitive is known to cover a pixel, which most of a dense mesh's
//! triangles do not.

mod explain;

use super::light::{Cosines, Lamp};
use super::normals::area_normal;
use super::queue::{Effects, Enqueue, Queue};
use super::vertex::Shape;
use super::{Blend, DrawOptions, Mesh, Shading};
use crate::raster::color_lanes::Colorx4;
use crate::raster::fragment::fill;
use crate::raster::lanes::{Vec3x4, at_most, constant, reciprocal, round, saturate};
use crate::raster::run::{Course, Run};
use crate::raster::shaders::{Colors, Direct, Gouraud, Ramp};
use crate::raster::varyings::{Gradients, Varyings};
use crate::raster::{Color, Framebuffer};
use bytemuck::cast;
use glam::{Vec3, Vec4, vec4};
use wide::f32x4;

/// How much of each of a primitive's vertices each corner of a piece holds.
pub type Mix = [Vec3; 3];

/// A primitive, or a piece of one, whose pixels are known.
#[derive(Clone, Copy, Default)]
pub struct Piece {
    pub shape: Shape,
    /// `None` if its corners are just the vertices.
    pub mix: Option<Mix>,
    pub course: Course,
    /// Where its runs begin and end, among those that it is painted with.
    pub runs: [usize; 2],
}

impl Piece {
    #[inline(always)]
    fn runs<'a>(&self, all: &'a [Run]) -> &'a [Run] {
        &all[self.runs[0]..self.runs[1]]
    }
}

/// A draw's light, and where it is seen from.
#[derive(Clone, Copy)]
struct Lighting {
    lamp: Lamp,
    eye: Vec4,
    two_sided: bool,
    face_normals: bool,
}

/// Colours the pieces of one draw.
pub struct Painter<'a> {
    mesh: &'a Mesh,
    /// The draw's colour, from 0 to 255.
    tint: Vec4,
    lighting: Option<Lighting>,
    is_flat: bool,
    pub depth_test: bool,
    effects: Effects<'a>,
    paint: fn(&Self, &[Piece], &[Run], &mut Framebuffer, &mut Queue),
}

impl<'a> Painter<'a> {
    #[inline(always)]
    pub fn new(mesh: &'a Mesh, options: &DrawOptions<'a>) -> Self {
        let DrawOptions { color, depth_test, blend, alpha, shading, texture, filter, .. } =
            *options;
        let lighting = options.light.as_ref().map(|light| Lighting {
            lamp: Lamp::new(light),
            eye: light.homogeneous_eye(&options.matrix),
            two_sided: light.two_sided,
            face_normals: light.face_normals,
        });
        let is_uniform = lighting.is_none() && mesh.colors().is_empty();
        let is_white = is_uniform && color == Color::WHITE && texture.is_some();
        let is_flat = is_uniform || shading == Shading::Flat;
        let lamp = lighting.filter(|_| shading == Shading::Phong).map(|lighting| lighting.lamp);
        Self {
            mesh,
            tint: vec4(color.r.into(), color.g.into(), color.b.into(), 0.0),
            lighting,
            is_flat,
            depth_test,
            effects: Effects { lamp, texture, filter, is_white, blend, alpha },
            paint: match (texture, blend) {
                _ if lamp.is_some() => Self::queued::<true, true>,
                _ if is_white => Self::queued::<false, false>,
                (Some(_), _) => Self::queued::<true, false>,
                (None, Blend::None) => Self::direct::<false>,
                (None, _) => Self::direct::<true>,
            },
        }
    }

    /// Some of the piece's pixels may wait in `queue` until [`Self::finish`].
    #[inline(always)]
    pub fn paint(
        &self,
        pieces: &[Piece],
        runs: &[Run],
        frame: &mut Framebuffer,
        queue: &mut Queue,
    ) {
        (self.paint)(self, pieces, runs, frame, queue);
    }

    #[inline(always)]
    pub fn finish(&self, frame: &mut Framebuffer, queue: &mut Queue) {
        queue.flush_if_over(0, &self.effects, frame);
    }

    fn direct<const BLENDED: bool>(
        &self,
        pieces: &[Piece],
        runs: &[Run],
        frame: &mut Framebuffer,
        _: &mut Queue,
    ) {
        for piece in pieces {
            let corners = at_corners(piece, self.flat_or_gouraud(piece));
            let [a, b, c] = corners;
            if Ramp::suits([a.color, b.color, c.color], [a.uv_depth.w, b.uv_depth.w, c.uv_depth.w])
            {
                self.fill::<Ramp, BLENDED>(piece, runs, &corners, frame);
            } else {
                self.fill::<Gouraud, BLENDED>(piece, runs, &in_perspective(corners), frame);
            }
        }
    }

    #[inline(always)]
    fn fill<C: Colors, const BLENDED: bool>(
        &self,
        piece: &Piece,
        runs: &[Run],
        corners: &[Varyings; 3],
        frame: &mut Framebuffer,
    ) {
        let Effects { blend, alpha, .. } = self.effects;
        let opacity = Colorx4::default().opaque().alpha(saturate(f32x4::splat(alpha)));
        let gradients = &Gradients::new(corners, &piece.course);
        let shader =
            Direct::<C, BLENDED> { colors: C::new(gradients, &piece.course), blend, opacity };
        fill(frame, piece.runs(runs), &piece.course, gradients, self.depth_test, shader);
    }

    fn queued<const COLOR: bool, const LIGHT: bool>(
        &self,
        pieces: &[Piece],
        runs: &[Run],
        frame: &mut Framebuffer,
        queue: &mut Queue,
    ) {
        for piece in pieces {
            let vertices = match (LIGHT, &self.lighting) {
                (true, Some(light)) => self.unlit(light, piece),
                _ if COLOR && !LIGHT => self.flat_or_gouraud(piece),
                _ => Default::default(),
            };
            let corners = in_perspective(at_corners(piece, self.with_uvs(piece, vertices)));
            let gradients = &Gradients::new(&corners, &piece.course);
            let shader = Enqueue::<COLOR, LIGHT>::new(queue, &self.effects);
            fill(frame, piece.runs(runs), &piece.course, gradients, self.depth_test, shader);
        }
    }

    /// What it takes to light each pixel.
    #[inline(always)]
    fn unlit(&self, light: &Lighting, piece: &Piece) -> [Varyings; 3] {
        let mut vertices = colored(self.colors(piece.shape.vertices));
        let (normals, to_eye) = self.surface(light, piece.shape.vertices);
        let (normals, to_eye) =
            ((normals * reciprocal(normals.length())).to_lanes(), to_eye.to_lanes());
        for (i, vertex) in vertices.iter_mut().enumerate() {
            (vertex.normal, vertex.to_eye) = (normals[i], to_eye[i]);
        }
        vertices
    }

    #[inline(always)]
    fn flat_or_gouraud(&self, piece: &Piece) -> [Varyings; 3] {
        let colors = match &self.lighting {
            None => self.colors(piece.shape.vertices),
            Some(light) => self.lit_colors(light, &piece.shape.vertices),
        };
        // Rounded now, or a level ending in .5 could go either way from pixel to pixel.
        colored(if self.is_flat { [cast(round(cast(colors[0]))); 3] } else { colors })
    }

    #[inline(always)]
    fn with_uvs(&self, piece: &Piece, mut vertices: [Varyings; 3]) -> [Varyings; 3] {
        for (vertex, &number) in vertices.iter_mut().zip(&piece.shape.vertices) {
            vertex.uv_depth =
                (self.mesh.uvs().get(number).copied().unwrap_or_default(), 0.0, 0.0).into();
        }
        vertices
    }

    #[inline(always)]
    fn colors(&self, [a, b, c]: [usize; 3]) -> [Vec4; 3] {
        [self.color(a), self.color(b), self.color(c)]
    }

    #[inline(always)]
    fn color(&self, vertex: usize) -> Vec4 {
        let Some(color) = self.mesh.colors().get(vertex) else { return self.tint };
        self.tint * cast::<_, Vec4>(saturate(cast(color.extend(color.z))))
    }

    /// Lights the three vertices together, one in each lane.
    #[inline(never)]
    fn lit_colors(&self, light: &Lighting, vertices: &[usize; 3]) -> [Vec4; 3] {
        let [a, b, c] = self.colors(*vertices);
        let lit =
            light.lamp.illuminate(Vec3x4::from_lanes([a, b, c, c]), self.cosines(light, vertices));
        let [a, b, c, _] =
            lit.to_lanes().map(|color| cast(at_most(cast(color), constant!(f32x4, 255.0))));
        [a, b, c]
    }

    #[inline(always)]
    fn cosines(&self, light: &Lighting, vertices: &[usize; 3]) -> Cosines {
        let (normals, to_eye) = self.surface(light, *vertices);
        light.lamp.cosines(normals, to_eye)
    }

    /// The normal at each vertex, and the way from there to the eye.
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
        let normals = if use_face { face() } else { lanes(gather(self.mesh.normals())) };
        if !light.two_sided {
            return (normals, to_eye);
        }
        let is_behind = |vector: Vec3x4| vector.dot(face()).simd_lt(f32x4::ZERO);
        let hidden = is_behind(normals) ^ is_behind(to_eye);
        (normals * hidden.bitselect(-f32x4::ONE, f32x4::ONE), to_eye)
    }
}

/// Takes attributes from a primitive's vertices to a piece's corners.
#[inline(always)]
fn at_corners(piece: &Piece, vertices: [Varyings; 3]) -> [Varyings; 3] {
    [at_corner(piece, &vertices, 0), at_corner(piece, &vertices, 1), at_corner(piece, &vertices, 2)]
}

#[inline(always)]
fn at_corner(piece: &Piece, vertices: &[Varyings; 3], corner: usize) -> Varyings {
    let mut mixed = vertices[corner];
    if let Some(mix) = &piece.mix {
        let Vec3 { x, y, z } = mix[corner];
        mixed = Varyings::zip(vertices, |a, b, c| a * x + b * y + c * z);
    }
    let (uv, depths) = (mixed.uv_depth, piece.shape.corners[corner].depths());
    Varyings { uv_depth: vec4(uv.x, uv.y, depths.z, depths.w), ..mixed }
}

#[inline(always)]
fn in_perspective([a, b, c]: [Varyings; 3]) -> [Varyings; 3] {
    let divided = |Varyings { uv_depth, color, normal, to_eye }| {
        let inverse_w = uv_depth.w;
        let uv = uv_depth * inverse_w;
        Varyings {
            uv_depth: vec4(uv.x, uv.y, uv_depth.z, inverse_w),
            color: color * inverse_w,
            normal: normal * inverse_w,
            to_eye: to_eye * inverse_w,
        }
    };
    [divided(a), divided(b), divided(c)]
}

#[inline(always)]
fn colored([a, b, c]: [Vec4; 3]) -> [Varyings; 3] {
    let vertex = |color| Varyings { color, ..Varyings::default() };
    [vertex(a), vertex(b), vertex(c)]
}
