//! What is left of a model after culling and clipping, as a model that can be seen from outside.

use crate::labs::kit::{Model, Part};
use crate::labs::space::parts::{corners, positions, primitives, vertices};
use crate::labs::space::shapes::Builder;
use crate::labs::space::subject::Subject;
use crate::pipeline::clip::{Corner, Plane};
use crate::pipeline::{Cull, Mesh};
use glam::{DVec2, Mat3, Mat4, Vec3, Vec4, Vec4Swizzles};
use std::rc::Rc;

#[derive(Default)]
pub struct Cut {
    pub remains: Subject,
    /// How many triangles met each fate.
    pub whole: u32,
    pub trimmed: u32,
    pub outside: u32,
    pub culled: u32,
    /// A polygon before and after the last plane: one that the plane crosses, if any does.
    pub before: Vec<Corner>,
    pub after: Vec<Corner>,
}

/// Near, far, left, right, bottom and top.
pub fn planes() -> [Plane; 6] {
    Plane::frustum(DVec2::ONE)
}

/// Whether a triangle's corners run counter-clockwise for the camera, even if some are behind it.
fn faces_front([a, b, c]: [Vec4; 3]) -> bool {
    Mat3::from_cols(a.xyw(), b.xyw(), c.xyw()).determinant() > 0.0
}

fn is_in_view(clip: Vec4) -> bool {
    clip.abs().cmple(clip.wwww()).all()
}

impl Cut {
    /// Cuts a model, which `matrix` takes to clip space, with some of the [`planes`].
    pub fn new(model: &Model, matrix: &Mat4, planes: &[Plane], cull: Cull) -> Self {
        let (mut cut, mut remains) = (Self::default(), model.clone());
        for part in &mut remains.parts {
            if corners(part) == 3 {
                part.mesh = cut.part(part, matrix, planes, cull);
            }
        }
        cut.remains = Subject::new(Rc::new(remains));
        cut
    }

    fn part(&mut self, part: &Part, matrix: &Mat4, planes: &[Plane], cull: Cull) -> Mesh {
        let mut builder = Builder::with_vertices_of(&part.mesh);
        let to_clip = |position: Vec3| *matrix * position.extend(1.0);
        for number in 0..primitives(part) {
            let vertices = vertices(part, number);
            let [a, b, c] = positions(&part.mesh, vertices);
            let clip = [to_clip(a), to_clip(b), to_clip(c)];
            if cull != Cull::None && faces_front(clip) == (cull == Cull::Front) {
                self.culled += 1;
            } else if !self.after.is_empty() && clip.iter().all(|&corner| is_in_view(corner)) {
                // Most triangles end here, once there is a polygon to show.
                self.whole += 1;
                builder.triangle(vertices);
            } else {
                add_fan(&mut builder, vertices, &self.clip(Corner::triangle(clip), planes));
            }
        }
        builder.finish()
    }

    fn clip(&mut self, triangle: [Corner; 3], planes: &[Plane]) -> Vec<Corner> {
        let (mut polygon, mut before) = (triangle.to_vec(), Vec::new());
        for plane in planes {
            std::mem::swap(&mut polygon, &mut before);
            polygon.clear();
            plane.clip_polygon(&before, &mut polygon);
        }
        match polygon.len() {
            0 => self.outside += 1,
            _ if polygon[..] == triangle[..] => self.whole += 1,
            _ => self.trimmed += 1,
        }
        if self.after.is_empty() || (!polygon.is_empty() && polygon != before) {
            (self.before, self.after) = (before, polygon.clone());
        }
        polygon
    }
}

/// Adds a clipped polygon as a fan of triangles. Its corners mix the attributes of `vertices`.
fn add_fan(builder: &mut Builder, vertices: [usize; 3], polygon: &[Corner]) {
    for (i, corner) in polygon.iter().enumerate() {
        let latest = builder.mixed(vertices, corner.weights.as_vec3());
        if i >= 2 {
            builder.triangle([latest - i, latest - 1, latest]);
        }
    }
}
