//! What went into a watched fragment's colour, read back from the stages that painted it.

use super::{Painter, Piece, at_corners, colored, in_perspective};
use crate::pipeline::history::{Fragment, Lookup};
use crate::pipeline::queue::Queue;
use crate::pipeline::{Blend, Filter};
use crate::raster::run::Run;
use crate::raster::varyings::Gradients;
use glam::{Vec3, Vec4, Vec4Swizzles};
use wide::f32x4;

impl Painter<'_> {
    /// For the pixel at `offset`, whose `run` is the last thing to have gone through `queue`.
    pub fn explain(
        &self,
        piece: &Piece,
        run: &Run,
        offset: usize,
        (lane, distance): (usize, f32x4),
        queue: &Queue,
        fragment: &mut Fragment,
    ) {
        // With one primary colour at each vertex, a pixel's colour is its weights.
        let corners = at_corners(piece, colored([Vec4::X, Vec4::Y, Vec4::Z]));
        let gradients = Gradients::new(&in_perspective(corners), &piece.course);
        let here = gradients.fragments(run, distance);
        fragment.weights = here.color().to_lanes()[lane].xyz();
        fragment.depth = here.depth().to_array()[lane];
        if !fragment.passed {
            return;
        }

        fragment.blended = self.effects.blend != Blend::None;
        let workings = || queue.workings(offset - lane, lane);
        fragment.light = self.lighting.map(|light| {
            let per_pixel = self.effects.lamp.is_some();
            let (cosines, shares) = if per_pixel {
                (workings().cosines, Vec4::AXES[lane])
            } else {
                let shares = if self.is_flat { Vec3::X } else { fragment.weights };
                (self.cosines(&light, &piece.shape.vertices), shares.extend(0.0))
            };
            light.lamp.explain(cosines, shares, per_pixel)
        });
        if let Some(texture) = self.effects.texture {
            let (found, filter) = (workings(), self.effects.filter);
            let last = if filter == Filter::Trilinear { texture.levels().len() - 1 } else { 0 };
            let mip_level = found.mip_level.max(0.0).min(last as f32);
            fragment.texture = Some(Lookup { uv: found.uv, mip_level, color: found.texel });
            fragment.texels = texture.texels(found.uv, filter, mip_level);
        }
    }
}
