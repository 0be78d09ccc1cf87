//! What is left of a model after culling and clipping, as a model that can be seen from outside.

use crate::labs::kit::{Model, Part};
use crate::labs::space::shapes::Builder;
use crate::labs::space::subject::{Subject, corners};
use crate::pipeline::clip::{Corner, Plane};
use crate::pipeline::normals::face_normal;
use crate::pipeline::{Cull, Mesh};
use glam::{DVec2, Mat3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};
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

impl Cut {
    /// Cuts a model, which `matrix` takes to clip space, with some of the [`planes`].
    pub fn new(model: &Rc<Model>, matrix: &Mat4, planes: &[Plane], cull: Cull) -> Self {
        let (mut cut, mut remains) = (Self::default(), Rc::clone(model));
        for part in Rc::make_mut(&mut remains).parts.iter_mut().filter(|part| corners(part) == 3) {
            cut.part(part, matrix, planes, cull);
        }
        Self { remains: Subject::in_place(remains), ..cut }
    }

    fn part(&mut self, Part { mesh, .. }: &mut Part, matrix: &Mat4, planes: &[Plane], cull: Cull) {
        let mut builder = Builder::default();
        let (mut polygon, mut before) = (Vec::new(), Vec::new());
        for vertices in mesh.triangles() {
            let clip = vertices.map(|vertex| *matrix * mesh.positions()[vertex].extend(1.0));
            if cull == if faces_front(clip) { Cull::Front } else { Cull::Back } {
                self.culled += 1;
                continue;
            }
            let triangle = Corner::triangle(clip);
            polygon.clear();
            polygon.extend(triangle);
            for plane in planes {
                std::mem::swap(&mut polygon, &mut before);
                polygon.clear();
                plane.clip_polygon(&before, &mut polygon);
            }
            match polygon.len() {
                0 => self.outside += 1,
                _ if polygon == triangle => self.whole += 1,
                _ => self.trimmed += 1,
            }
            if self.after.is_empty() || (!polygon.is_empty() && polygon != before) {
                self.before.clone_from(&before);
                self.after.clone_from(&polygon);
            }
            add_fan(&mut builder, mesh, vertices, &polygon);
        }
        *mesh = builder.finish().unwrap_or_default();
    }
}

/// Adds a clipped polygon as a fan of triangles. Its corners mix the attributes of `vertices`.
fn add_fan(builder: &mut Builder, mesh: &Mesh, vertices: [usize; 3], polygon: &[Corner]) {
    let [a, b, c] = vertices;
    let normal = face_normal(vertices.map(|vertex| mesh.positions()[vertex]));
    let uv = |vertex: usize| mesh.uvs().get(vertex).copied().unwrap_or(Vec2::ZERO);
    for (i, corner) in (0..).zip(polygon) {
        let Vec3 { x, y, z } = corner.weights.as_vec3();
        let mix = |all: &[Vec3], otherwise| {
            if all.is_empty() { otherwise } else { all[a] * x + all[b] * y + all[c] * z }
        };
        let latest = builder.vertex(
            mix(mesh.positions(), Vec3::ZERO),
            mix(mesh.normals(), normal),
            mix(mesh.colors(), Vec3::ONE),
            uv(a) * x + uv(b) * y + uv(c) * z,
        );
        if i >= 2 {
            builder.triangle([latest - i, latest - 1, latest]);
        }
    }
}
