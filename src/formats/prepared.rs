//! The prepared form: a count of vertices, each `x y z u v` (centred, Y up), then a count of
//! triangles, each three vertex numbers and the face normal.

use super::error::{Error, Result};
use super::geometry::{self, Draft, Smoothing};
use super::limits;
use super::model::Model;
use super::reading::{Material, Reading};
use super::text::{self, Values};
use glam::{Vec2, Vec3};
use std::fmt::Write;

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<()> {
    let text = text::without_bom(bytes);
    let mut values = Values::new(&text, reading.progress);
    let mut mesh = Draft::default();

    let vertices = values.list_length("vertices", 5)?;
    limits::check_vertices(vertices as u64).map_err(|error| values.blame(error))?;
    mesh.positions.reserve_exact(vertices);
    mesh.uvs.reserve_exact(vertices);
    for _ in 0..vertices {
        mesh.positions.push(values.numbers("a vertex's x y z")?.into());
        mesh.uvs.push(values.numbers("a vertex's u v")?.into());
    }

    let triangles = values.list_length("triangles", 6)?;
    limits::check_triangles(triangles as u64).map_err(|error| values.blame(error))?;
    mesh.indices.reserve_exact(3 * triangles);
    for _ in 0..triangles {
        mesh.indices.extend(values.triangle(vertices)?);
        values.skip_numbers(3, "a triangle's normal")?;
    }
    if let Some(word) = values.word() {
        let cause =
            format!("found {} after the last of the {triangles} triangles", text::quote(word));
        return Err(values.blame(Error::new(cause)));
    }

    geometry::finish(&mut mesh, Smoothing::ByAngle)?;
    reading.add("", mesh, Material::default())
}

/// All parts become one mesh. The form has no place for names, colours or images.
pub(super) fn write(model: &Model) -> String {
    let (low, high) = model.bounds();
    let centre = low.midpoint(high);
    let mut out = String::new();

    let vertices: usize = model.parts.iter().map(|part| part.mesh.positions().len()).sum();
    let _ = writeln!(out, "{vertices}");
    for mesh in model.parts.iter().map(|part| &part.mesh) {
        for (vertex, position) in mesh.positions().iter().enumerate() {
            let Vec3 { x, y, z } = position - centre;
            let Vec2 { x: u, y: v } = mesh.uvs().get(vertex).copied().unwrap_or_default();
            let _ = writeln!(out, "{x} {y} {z} {u} {v}");
        }
    }

    let triangles: usize = model.parts.iter().map(|part| part.triangles().count()).sum();
    let _ = writeln!(out, "{triangles}");
    let mut first_vertex = 0;
    for part in &model.parts {
        for triangle in part.triangles() {
            let [p, q, r] = triangle.map(|vertex| part.mesh.positions()[vertex].as_dvec3());
            // Adding zero turns −0 into 0.
            let Vec3 { x, y, z } = (q - p).cross(r - p).normalize_or_zero().as_vec3() + 0.0;
            let [a, b, c] = triangle.map(|vertex| first_vertex + vertex);
            let _ = writeln!(out, "{a} {b} {c} {x} {y} {z}");
        }
        first_vertex += part.mesh.positions().len();
    }
    out
}
