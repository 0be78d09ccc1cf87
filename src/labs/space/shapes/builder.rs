//! Putting a mesh together.

use crate::pipeline::{Error, Mesh};
use glam::{Vec2, Vec3, vec2};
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
    pub centre: Vec3,
    /// From the centre to where the ring starts, and to where it is a quarter turn later.
    pub across: Vec3,
    pub along: Vec3,
    pub color: Vec3,
    /// Its row of the texture.
    pub v: f32,
}

impl Ring {
    fn point(&self, turn: Vec2) -> Vec3 {
        self.centre + self.across * turn.x + self.along * turn.y
    }
}

impl Builder {
    #[inline(never)]
    pub fn vertex(&mut self, position: Vec3, normal: Vec3, color: Vec3, uv: Vec2) -> u32 {
        self.positions.push(position);
        self.normals.push(normal);
        self.colors.push(color);
        self.uvs.push(uv);
        self.positions.len() as u32 - 1
    }

    /// Leaves out a triangle with two corners in one place, as at the tip of a cone.
    #[inline(never)]
    pub fn triangle(&mut self, vertices: [u32; 3]) {
        let at = |corner: usize| self.positions[vertices[corner] as usize];
        if at(0) != at(1) && at(1) != at(2) && at(2) != at(0) {
            self.indices.extend(vertices);
        }
    }

    /// Joins the latest `rows` × `columns` vertices into squares of two triangles each.
    pub fn stitch(&mut self, columns: u32, rows: u32) {
        let first = self.positions.len() as u32 - rows * columns;
        for row in 1..rows {
            for column in 1..columns {
                let here = first + row * columns + column;
                let (left, behind) = (here - 1, here - columns);
                self.triangle([behind - 1, behind, here]);
                self.triangle([behind - 1, here, left]);
            }
        }
    }

    /// Stretches a skin over rings. The same ring twice makes a crease.
    pub fn tube(&mut self, rings: &[Ring], sides: u32) {
        let turn = |side| Vec2::from_angle(TAU * (side % sides) as f32 / sides as f32);
        let turns: Vec<Vec2> = (0..=sides).map(turn).collect();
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
                self.vertex(ring.point(turn), normal, ring.color, uv);
            }
        }
        self.stitch(sides + 1, rings.len() as u32);
    }

    pub fn finish(self) -> Result<Mesh, Error> {
        let mesh = Mesh::new(self.positions).with_normals(self.normals)?.with_uvs(self.uvs)?;
        mesh.with_colors(self.colors)?.with_indices(self.indices)
    }
}
