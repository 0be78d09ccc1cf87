//! Cuts a polygon of n corners into n − 2 triangles that cover it and keep its winding.

use crate::pipeline::Topology;
use earcut::Earcut;
use glam::{DVec3, Vec3};

/// Keeps its buffers from one polygon to the next.
#[derive(Default)]
pub struct Triangulator {
    earcut: Earcut<f64>,
    outline: Vec<DVec3>,
    corners: Vec<u32>,
}

impl Triangulator {
    /// Three for each triangle: places in `polygon`, whose entries are indices into `positions`.
    pub fn triangulate(&mut self, polygon: &[u32], positions: &[Vec3]) -> &[u32] {
        match polygon.len() {
            ..3 => return &[],
            3 => return &[0, 1, 2],
            _ => {}
        }
        let origin = positions[polygon[0] as usize].as_dvec3();
        self.outline.clear();
        self.outline
            .extend(polygon.iter().map(|&vertex| positions[vertex as usize].as_dvec3() - origin));

        // A fan from the first corner is right if all its triangles face the way the whole does.
        let fan_normals = self.outline[1..].windows(2).map(|side| side[0].cross(side[1]));
        let normal: DVec3 = fan_normals.clone().sum();
        let is_fan = fan_normals.clone().all(|part| part.dot(normal) >= 0.0);
        self.corners.clear();
        match normal.try_normalize() {
            Some(normal) if !is_fan => self.clip_ears(normal),
            _ => self
                .corners
                .extend((2..polygon.len() as u32).flat_map(|corner| [0, corner - 1, corner])),
        }
        &self.corners
    }

    fn clip_ears(&mut self, normal: DVec3) {
        let right = normal.any_orthonormal_vector();
        let up = normal.cross(right);
        let flat = self.outline.iter().map(|point| [point.dot(right), point.dot(up)]);
        self.earcut.earcut(flat, &[], &mut self.corners);

        for triangle in self.corners.as_chunks_mut::<3>().0 {
            let [a, b, c] = triangle.map(|corner| self.outline[corner as usize]);
            if (b - a).cross(c - a).dot(normal) < 0.0 {
                triangle.swap(1, 2);
            }
        }
        // Earcut drops triangles without area; other programs count them.
        self.corners.resize(3 * (self.outline.len() - 2), 0);
    }
}

/// The vertices of a strip or a fan as a triangle list.
pub fn to_triangle_list(topology: Topology, vertices: &[u32]) -> Vec<u32> {
    let mut list = Vec::with_capacity(3 * vertices.len());
    for triangle in topology.assemble(vertices.len() as u32) {
        list.extend(triangle.vertices().iter().map(|&place| vertices[place as usize]));
    }
    list
}
