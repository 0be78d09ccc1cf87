//! From a scene's vertices to lit, clipped polygons on the screen.

use super::{Mistake, Renderer, Scene};
use crate::pipeline::clip::{Corner, Plane};
use crate::pipeline::normals::{area_normal, face_normal};
use crate::pipeline::{Light, Primitive, Topology};
use crate::tutor::scene::Vertex;
use glam::{DVec2, Mat3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, vec2, vec3};

/// A corner in clip space, with all that is interpolated from it.
#[derive(Clone, Copy, Debug)]
pub struct Varying {
    pub clip: Vec4,
    pub color: Vec3,
    pub uv: Vec2,
}

/// What clipping has left of a triangle.
pub struct Face {
    pub polygon: Vec<Varying>,
    pub brightness: f32,
}

impl Renderer {
    /// The faces that are left to draw, in order.
    pub(in crate::tutor) fn faces(self, scene: &Scene) -> Vec<Face> {
        let (world, camera) = (self.world(scene), self.projection(scene) * scene.view());
        let mut faces = Vec::new();
        for triangle in self.assemble(scene) {
            let placed = triangle.map(|v| world.transform_point3(self.import(scene, v.position)));
            let clip = placed.map(|position| camera * position.extend(1.0));
            if !self.culls(scene, placed, clip) {
                let polygon = self.clip(scene, clip).iter().map(|c| mix(&triangle, c)).collect();
                faces.push(Face { polygon, brightness: self.brightness(scene, placed, clip) });
            }
        }
        faces
    }

    fn assemble(self, scene: &Scene) -> Vec<[Vertex; 3]> {
        let count = scene.topology.primitive_count(scene.vertices.len() as u32);
        let places = |i| match scene.topology.primitive(i) {
            _ if self.makes(Mistake::StripWinding) && scene.topology == Topology::TriangleStrip => {
                Some([i, i + 1, i + 2])
            }
            Primitive::Triangle(places) => Some(places),
            _ => None,
        };
        let vertices = |places: [u32; 3]| places.map(|place| scene.vertices[place as usize]);
        (0..count).filter_map(places).map(vertices).collect()
    }

    fn import(self, scene: &Scene, position: Vec3) -> Vec3 {
        if self.makes(Mistake::SwappedAxes) && scene.z_up {
            return vec3(position.x, position.z, position.y);
        }
        scene.upright(position)
    }

    pub(in crate::tutor) fn world(self, scene: &Scene) -> Mat4 {
        let (turn, shift) = (Mat4::from_quat(scene.turn), Mat4::from_translation(scene.place));
        if self.makes(Mistake::MatrixOrder) { turn * shift } else { shift * turn }
    }

    fn projection(self, scene: &Scene) -> Mat4 {
        scene.projection(if self.makes(Mistake::TinyNearPlane) { 1e-5 } else { scene.near })
    }

    fn culls(self, scene: &Scene, placed: [Vec3; 3], clip: [Vec4; 3]) -> bool {
        let [a, b, c] = clip.map(Vec4::xyw);
        let faces_front = Mat3::from_cols(a, b, c).determinant() > 0.0;
        match (self.mistake, scene.light) {
            (Some(Mistake::CullingByLight), Some(light)) => area_normal(placed).dot(light) <= 0.0,
            _ => scene.cull_back && !faces_front,
        }
    }

    fn clip(self, scene: &Scene, triangle: [Vec4; 3]) -> Vec<Corner> {
        let mut polygon = Corner::triangle(triangle).to_vec();
        if self.makes(Mistake::NoNearClipping) {
            return polygon;
        }
        for plane in Plane::frustum(DVec2::splat(scene.reach)) {
            let mut kept = Vec::new();
            if self.makes(Mistake::UnclippedAttributes) {
                self.clip_positions_only(plane, &polygon, &mut kept);
            } else {
                plane.clip_polygon(&polygon, &mut kept);
            }
            polygon = kept;
        }
        polygon
    }

    /// Moves a corner onto the plane, and leaves it the attributes of one end of its edge.
    fn clip_positions_only(self, plane: Plane, polygon: &[Corner], kept: &mut Vec<Corner>) {
        for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            if plane.keeps(from) {
                kept.push(*from);
            }
            if plane.keeps(from) != plane.keeps(to) {
                let (inside, outside) = if plane.keeps(from) { (from, to) } else { (to, from) };
                let weights = if self.second_way { from.weights } else { outside.weights };
                kept.push(Corner { weights, ..plane.crossing(inside, outside) });
            }
        }
    }

    /// A position in pixels, and a depth from 0 to 1.
    pub(in crate::tutor) fn to_screen(self, scene: &Scene, clip: Vec4) -> Vec3 {
        let ndc = match self.mistake {
            // Dividing by z instead, which is negative in front of the eye.
            Some(Mistake::NoDivide) if self.second_way => {
                clip.xyz() / vec3(-clip.w, -clip.w, clip.w)
            }
            Some(Mistake::NoDivide) => clip.xyz() / vec3(1.0, 1.0, clip.w),
            _ => clip.xyz() / clip.w,
        };
        (vec2(ndc.x + 1.0, 1.0 - ndc.y) * scene.size.as_vec2()).extend(ndc.z + 1.0) / 2.0
    }

    fn brightness(self, scene: &Scene, placed: [Vec3; 3], clip: [Vec4; 3]) -> f32 {
        let Some(direction) = scene.light else { return 1.0 };
        let light = Light { direction, ..Light::default() };
        let normal = match self.mistake {
            Some(Mistake::InwardNormals) => -face_normal(placed),
            Some(Mistake::ScreenNormals) => {
                // Some programs stretch depth to a byte's range, and some leave it from 0 to 1.
                let scale = vec3(1.0, -1.0, if self.second_way { -1.0 } else { -255.0 });
                face_normal(clip.map(|corner| self.to_screen(scene, corner) * scale))
            }
            Some(Mistake::LongNormals) => {
                let facing = area_normal(placed).dot(direction).max(0.0);
                return light.ambient + (1.0 - light.ambient) * facing;
            }
            _ => face_normal(placed),
        };
        light.brightness(normal, Vec3::Z).diffuse
    }
}

fn mix([a, b, c]: &[Vertex; 3], corner: &Corner) -> Varying {
    let Vec3 { x, y, z } = corner.weights.as_vec3();
    Varying {
        clip: corner.position.as_vec4(),
        color: a.color * x + b.color * y + c.color * z,
        uv: a.uv * x + b.uv * y + c.uv * z,
    }
}
