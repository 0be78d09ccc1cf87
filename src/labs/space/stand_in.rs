//! A model with fewer triangles, to show while the view moves on a device that cannot keep up.
//!
//! Space is cut into cells, and each vertex moves onto the first one found in its cell. Most
//! triangles then have two corners in one place, and are left out. The rest still fit together,
//! and keep their own colours, normals and places on the texture.

use super::parts::{corners, primitives, vertices};
use crate::labs::kit::Part;
use crate::pipeline::Mesh;
use glam::{Vec3, Vec3A};

/// A cube of so many cells each way, around `centre`.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    pub centre: Vec3,
    pub radius: f32,
    pub cells: u32,
}

impl Grid {
    fn cell(&self, position: Vec3) -> usize {
        let n = self.cells as f32;
        let within = (Vec3A::from(position) - Vec3A::from(self.centre)) / self.radius * 0.5 + 0.5;
        let cell = (within * n).floor().max(Vec3A::ZERO).min(Vec3A::splat(n - 1.0));
        ((cell.z * n + cell.y) * n + cell.x) as usize
    }

    /// One mesh for each part.
    pub fn simplify(&self, parts: &[Part]) -> Vec<Mesh> {
        // For each cell, its place in `firsts`, counted from 1.
        let mut found = vec![0_u32; self.cells.pow(3) as usize];
        let (mut firsts, mut meshes) = (Vec::new(), Vec::new());
        for part in parts {
            let (mesh, corners) = (&part.mesh, corners(part));
            let mut homes = Vec::with_capacity(mesh.positions().len());
            // Of a point cloud, one point is kept for each cell that an earlier part left empty.
            let mut newest = firsts.len() as u32;
            for &position in mesh.positions() {
                let home = &mut found[self.cell(position)];
                if *home == 0 {
                    firsts.push(position);
                    *home = firsts.len() as u32;
                }
                homes.push(*home);
            }

            let mut kept = Vec::new();
            for number in 0..primitives(part) {
                let [a, b, c] = vertices(part, number);
                let is_apart = homes[a] != homes[b] && homes[b] != homes[c] && homes[c] != homes[a];
                if is_apart || (corners == 1 && homes[a] > newest) {
                    newest = homes[a];
                    kept.extend_from_slice(&[a, b, c][..corners]);
                }
            }
            let mut simple = mesh.picked(&kept);
            for (place, position) in simple.positions_mut().iter_mut().enumerate() {
                *position = firsts[homes[kept[place]] as usize - 1];
            }
            meshes.push(simple);
        }
        meshes
    }
}
