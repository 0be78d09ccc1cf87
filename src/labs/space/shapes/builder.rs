//! Putting a mesh together.

use crate::labs::angle::direction;
use crate::pipeline::Mesh;
use glam::{Vec2, Vec3, Vec3A, vec2};
use std::f32::consts::TAU;

#[derive(Default)]
pub struct Builder {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    colors: Vec<Vec3>,
    uvs: Vec<Vec2>,
    indices: Vec<u32>,
}

/// An ellipse around a tube, which runs in the direction of `across × along`.
#[derive(Clone, Copy)]
pub struct Ring {
    pub centre: Vec3A,
    /// From the centre to where the ring starts, and to where it is a quarter turn later.
    pub across: Vec3A,
    pub along: Vec3A,
    pub color: Vec3,
    /// Its row of the texture.
    pub v: f32,
}

impl Ring {
    #[inline(always)]
    fn point(&self, turn: Vec2) -> Vec3A {
        self.centre + self.across * turn.x + self.along * turn.y
    }
}

impl Builder {
    /// With the vertices of a mesh, but none of its triangles.
    pub fn with_vertices_of(mesh: &Mesh) -> Self {
        Self {
            positions: mesh.positions().to_vec(),
            normals: mesh.normals().to_vec(),
            colors: mesh.colors().to_vec(),
            uvs: mesh.uvs().to_vec(),
            indices: Vec::new(),
        }
    }

    /// Adds a vertex and gives its number.
    #[inline(never)]
    pub fn vertex(&mut self, position: Vec3, normal: Vec3, color: Vec3, uv: Vec2) -> usize {
        self.positions.push(position);
        self.normals.push(normal);
        self.colors.push(color);
        self.uvs.push(uv);
        self.positions.len() - 1
    }

    /// The same for a vertex that is mixed from three earlier ones.
    pub fn mixed(&mut self, [a, b, c]: [usize; 3], Vec3 { x, y, z }: Vec3) -> usize {
        for all in &mut [&mut self.positions, &mut self.normals, &mut self.colors] {
            if !all.is_empty() {
                all.push(all[a] * x + all[b] * y + all[c] * z);
            }
        }
        if !self.uvs.is_empty() {
            self.uvs.push(self.uvs[a] * x + self.uvs[b] * y + self.uvs[c] * z);
        }
        self.positions.len() - 1
    }

    #[inline(never)]
    pub fn triangle(&mut self, vertices: [usize; 3]) {
        for &vertex in &vertices {
            self.indices.push(vertex as u32);
        }
    }

    /// Joins the latest `rows` × `columns` vertices into squares of two triangles each.
    pub fn stitch(&mut self, columns: usize, rows: usize) {
        let (first, start) = (self.positions.len() - rows * columns, self.indices.len());
        self.indices.resize(start + 6 * (rows - 1) * (columns - 1), 0);
        let (squares, _) = self.indices[start..].as_chunks_mut();
        for row in 1..rows {
            for column in 1..columns {
                let here = (first + row * columns + column) as u32;
                let (left, behind) = (here - 1, here - columns as u32);
                squares[(row - 1) * (columns - 1) + column - 1] =
                    [behind - 1, behind, here, behind - 1, here, left];
            }
        }
    }

    /// Stretches a skin over rings. The same ring twice makes a crease.
    pub fn tube(&mut self, rings: &[Ring], sides: usize) {
        let mut turns = Vec::new();
        for side in 0..sides + 1 {
            turns.push(direction(TAU * (side % sides) as f32 / sides as f32));
        }
        self.reserve(rings.len() * turns.len());
        let last = rings.len() - 1;
        let is_loop = rings[0].centre == rings[last].centre;
        for (i, ring) in rings.iter().enumerate() {
            let before = &rings[if i == 0 && is_loop { last - 1 } else { i.max(1) - 1 }];
            let after = &rings[if i == last && is_loop { 1 } else { last.min(i + 1) }];
            let tip = 2.0 * ring.centre - before.centre - after.centre;
            for (side, &turn) in turns.iter().enumerate() {
                // The normal is square to the way around the tube and to the way along it.
                let around = ring.point(turn.perp()) - ring.centre;
                let normal = around.cross(after.point(turn) - before.point(turn)).normalize_or(tip);
                let uv = vec2(side as f32 / sides as f32, ring.v);
                self.vertex(ring.point(turn).into(), normal.into(), ring.color, uv);
            }
        }
        self.stitch(turns.len(), rings.len());
    }

    /// Lists that grew by doubling would need up to twice the memory.
    fn reserve(&mut self, vertices: usize) {
        self.positions.reserve(vertices);
        self.normals.reserve(vertices);
        self.colors.reserve(vertices);
        self.uvs.reserve(vertices);
    }

    /// Removes the triangles with two corners in one place, as at a tip or a crease.
    pub fn drop_slivers(&mut self) {
        for &[a, b, c] in std::mem::take(&mut self.indices).as_chunks().0 {
            let at = |vertex: u32| Vec3A::from(self.positions[vertex as usize]);
            if at(a) != at(b) && at(b) != at(c) && at(c) != at(a) {
                self.triangle([a as usize, b as usize, c as usize]);
            }
        }
    }

    #[inline(never)]
    pub fn finish(self) -> Mesh {
        let mut mesh = Mesh::new(self.positions).with_indices(self.indices);
        if !self.normals.is_empty() {
            mesh = mesh.and_then(|mesh| mesh.with_normals(self.normals));
        }
        if !self.colors.is_empty() {
            mesh = mesh.and_then(|mesh| mesh.with_colors(self.colors));
        }
        if !self.uvs.is_empty() {
            mesh = mesh.and_then(|mesh| mesh.with_uvs(self.uvs));
        }
        debug_assert!(mesh.is_ok(), "the lists grow together");
        mesh.unwrap_or_default()
    }
}
