//! The colours of a primitive: its vertices' attributes, light and texture.
//!
//! Nothing here runs until a primitive is known to cover a pixel, which most of a dense mesh's
//! triangles do not.

mod explain;
mod lighting;

use super::queue::{Effects, Enqueue, Queue};
use super::vertex::Shape;
use super::{Blend, DrawOptions, Mesh, Shading};
use crate::raster::color_lanes::Colorx4;
use crate::raster::fragment::fill;
use crate::raster::lanes::{round, saturate};
use crate::raster::run::{Course, Run};
use crate::raster::shaders::{Colors, Direct, Gouraud, Ramp};
use crate::raster::varyings::{Gradients, Varyings};
use crate::raster::{Color, Framebuffer};
use bytemuck::cast;
use glam::{Vec3, Vec4, vec4};
use lighting::Lighting;
use std::range::Range;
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
    /// Among those that it is painted with.
    pub runs: Range<usize>,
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
        let lighting = options.light.as_ref().map(|light| Lighting::new(light, &options.matrix));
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
            paint: if lamp.is_some() || texture.is_some() { Self::queued } else { Self::direct },
        }
    }

    /// Some of the pieces' pixels may wait in `queue` until [`Self::finish`].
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

    fn direct(&self, pieces: &[Piece], runs: &[Run], frame: &mut Framebuffer, _: &mut Queue) {
        for piece in pieces {
            let corners = at_corners(piece, self.flat_or_gouraud(piece));
            let [a, b, c] = corners;
            if Ramp::suits([a.color, b.color, c.color], [a.uv_depth.w, b.uv_depth.w, c.uv_depth.w])
            {
                self.fill::<Ramp>(piece, runs, &corners, frame);
            } else {
                self.fill::<Gouraud>(piece, runs, &in_perspective(corners), frame);
            }
        }
    }

    #[inline(always)]
    fn fill<C: Colors>(
        &self,
        piece: &Piece,
        runs: &[Run],
        corners: &[Varyings; 3],
        frame: &mut Framebuffer,
    ) {
        let Effects { blend, alpha, .. } = self.effects;
        let gradients = &Gradients::new(corners, &piece.course);
        let (colors, runs) = (C::new(gradients, &piece.course), &runs[piece.runs]);
        if blend == Blend::None {
            let shader = Direct::<C, false> { colors, blend, opacity: Default::default() };
            fill(frame, runs, &piece.course, gradients, self.depth_test, shader);
        } else {
            let opacity = Colorx4::default().opaque().alpha(saturate(f32x4::splat(alpha)));
            let shader = Direct::<C, true> { colors, blend, opacity };
            fill(frame, runs, &piece.course, gradients, self.depth_test, shader);
        }
    }

    fn queued(&self, pieces: &[Piece], runs: &[Run], frame: &mut Framebuffer, queue: &mut Queue) {
        for piece in pieces {
            let vertices = match &self.lighting {
                Some(light) if self.effects.lamp.is_some() => self.unlit(light, piece),
                _ if self.effects.is_white => Default::default(),
                _ => self.flat_or_gouraud(piece),
            };
            let corners = in_perspective(at_corners(piece, self.with_uvs(piece, vertices)));
            let gradients = &Gradients::new(&corners, &piece.course);
            let shader = Enqueue::new(queue, &self.effects);
            fill(frame, &runs[piece.runs], &piece.course, gradients, self.depth_test, shader);
        }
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
