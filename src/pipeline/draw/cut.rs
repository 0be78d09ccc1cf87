//! Triangles that need clipping: what is left of each is drawn as a fan.

use super::{Draw, Scratch};
use crate::pipeline::clip::{Corner, Plane};
use crate::pipeline::vertex::{Projected, Projector, Shape};
use crate::raster::triangle::edge_function;
use glam::Vec3;

/// A corner that clipping has left, and how much of each of the primitive's vertices it holds.
#[derive(Clone, Copy)]
pub struct Cut {
    pub corner: Projected,
    pub weights: Vec3,
}

impl Draw<'_> {
    #[inline(never)]
    pub(super) fn clipped_triangle(&mut self, number: u32, vertices: [usize; 3]) {
        self.clip_triangle(vertices);
        let (apex, sides) = (fan_apex(&self.scratch.outline), self.scratch.outline.len());
        for i in 2..sides {
            let [a, b, c] = fan_triangle(&self.scratch.outline, apex, i);
            let shape = &Shape { number, vertices, corners: [a.corner, b.corner, c.corner] };
            self.triangle(shape, Some(&[a.weights, b.weights, c.weights]));
        }
    }

    /// Leaves what is in view of a triangle in [`Scratch::outline`].
    #[inline(never)]
    pub(super) fn clip_triangle(&mut self, vertices: [usize; 3]) {
        let triangle = self.in_clip_space(vertices);
        let Scratch { polygon, kept, outline, .. } = self.scratch;
        polygon.clear();
        if triangle.iter().all(|corner| corner.position.is_finite()) {
            polygon.extend(triangle);
        }
        for plane in Plane::frustum(self.projector.reach.as_dvec2()) {
            kept.clear();
            plane.clip_polygon(polygon, kept);
            std::mem::swap(polygon, kept);
        }
        outline.clear();
        outline.extend(polygon.iter().filter_map(|corner| project(self.projector, corner)));
    }
}

#[inline(never)]
pub fn project(projector: &Projector, corner: &Corner) -> Option<Cut> {
    let weights = corner.weights.as_vec3();
    Some(Cut { corner: projector.project_clipped(corner.position.as_vec4())?, weights })
}

fn fan_triangle(outline: &[Cut], apex: usize, i: usize) -> [Cut; 3] {
    [0, i - 1, i].map(|step| outline[(apex + step) % outline.len()])
}

/// Snapping can dent a clipped polygon. This finds a corner from which a fan still does not fold
/// over itself, which would draw some pixels twice.
fn fan_apex(outline: &[Cut]) -> usize {
    let is_unfolded = |&apex: &usize| {
        let areas = (2..outline.len()).map(|i| {
            let [a, b, c] = fan_triangle(outline, apex, i).map(|cut| cut.corner.position());
            edge_function(a, b, c)
        });
        let (least, most) =
            areas.fold((0, 0), |(least, most), area| (area.min(least), area.max(most)));
        least == 0 || most == 0
    };
    (0..outline.len()).find(is_unfolded).unwrap_or(0)
}
