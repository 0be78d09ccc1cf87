//! Normals, drawn as spikes that stand on the surface.

use super::cached::Cached;
use super::parts::{centroid, positions};
use super::studio::Studio;
use super::subject::Subject;
use crate::labs::kit::{Controls, Ink};
use crate::named_enum;
use crate::pipeline::normals::face_normal;
use crate::pipeline::{Device, DrawOptions, Error, Mesh, Topology};
use glam::{Mat4, Vec3};

/// More would be fur, so of a larger mesh only a sample of the triangles gets any.
const MOST_TRIANGLES: usize = 2500;
/// As a share of the subject's radius.
const LENGTH: f32 = 0.1;

named_enum! {
    enum Roots {
        None = "none",
        Faces = "faces",
        Vertices = "vertices",
    }
}

#[derive(Default)]
pub struct Spikes {
    roots: Roots,
    lines: Cached<(u32, Roots), Mesh>,
}

impl Spikes {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        controls.choice("normals", &mut self.roots).more();
    }

    #[inline(never)]
    pub fn draw(
        &mut self,
        device: &mut Device,
        studio: &Studio,
        matrix: &Mat4,
    ) -> Result<(), Error> {
        let roots = self.roots;
        if roots != Roots::None {
            let lines = self.lines.get((studio.edition, roots), || grow(&studio.subject, roots));
            draw_lines(device, lines, matrix, Ink::Green)?;
        }
        Ok(())
    }
}

fn grow(subject: &Subject, roots: Roots) -> Mesh {
    let mut ends = Vec::new();
    let mut spike = |root: Vec3, normal: Vec3| {
        ends.push(root);
        ends.push(root + normal.normalize_or_zero() * LENGTH * subject.radius);
    };
    let (mut number, apart) = (0, 1 + subject.count() / MOST_TRIANGLES);
    while let Some((mesh, vertices)) = subject.primitive(number) {
        number += apart;
        if roots == Roots::Faces {
            let corners = positions(mesh, vertices);
            spike(centroid(corners), face_normal(corners));
        } else if !mesh.normals().is_empty() {
            for &vertex in &vertices {
                spike(mesh.positions()[vertex], mesh.normals()[vertex]);
            }
        }
    }
    Mesh::new(ends)
}

/// Draws a line list that the scene can hide.
#[inline(never)]
pub fn draw_lines(device: &mut Device, lines: &Mesh, matrix: &Mat4, ink: Ink) -> Result<(), Error> {
    let (topology, matrix, color) = (Topology::LineList, *matrix, ink.color());
    let options = DrawOptions { topology, matrix, color, depth_test: true, ..Default::default() };
    device.draw(lines, &options).map(drop)
}
