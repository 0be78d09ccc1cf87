//! PLY, as text or binary in either byte order, parsed by `ply-rs-bw` one row at a time.

mod header;
mod rows;

use super::error::{Error, Result};
use super::geometry::{self, Draft, Smoothing, Triangulator};
use super::limits;
use super::reading::{FLIP_V, Material, Reading};
use super::text;
use crate::pipeline::Topology;
use glam::{Vec2, Vec3};
use header::{Element, Header};
use rows::{Field, Row, Rows};

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<()> {
    let bytes = text::without_bom(bytes);
    let (header, lines) = Header::read(&bytes)?;
    let mut rows = Rows::new(header.encoding, lines, reading.progress);

    let mut builder = Builder::default();
    for element in &header.elements {
        match &*element.definition.name {
            "vertex" => builder.read_vertices(element, &mut rows)?,
            "face" | "tristrips" => builder.read_faces(element, &mut rows)?,
            _ => rows.for_each(element, |_| Ok(()))?,
        }
    }
    let Builder { mut mesh, mut face_colors, corner_uvs, texture_numbers, .. } = builder;

    geometry::finish(&mut mesh, Smoothing::ByAngle)?;

    // Colours beside a texture are a coarse copy of it, not a tint.
    let textures: Vec<_> =
        header.textures.iter().map(|path| reading.texture(path, reading.file)).collect();
    if textures.iter().any(Option::is_some) && !(mesh.uvs.is_empty() && corner_uvs.is_empty()) {
        mesh.colors.clear();
        face_colors.clear();
    }
    // Where there are both, colours that vary from vertex to vertex say more than the faces' do.
    if mesh.colors.iter().any(|&color| color != mesh.colors[0]) {
        face_colors.clear();
    }
    if !face_colors.is_empty() {
        mesh = geometry::with_face_colors(&mesh, &face_colors);
    }
    if !corner_uvs.is_empty() {
        mesh = geometry::with_corner_uvs(&mesh, &corner_uvs);
    }

    let parts = if texture_numbers.is_empty() {
        vec![(0, mesh)]
    } else {
        geometry::split(mesh, &texture_numbers)
    };
    for (number, mesh) in parts {
        let texture = textures.get(number as usize).copied().flatten();
        reading.add("", mesh, Material { color: None, texture, uv_transform: FLIP_V })?;
    }
    Ok(())
}

pub(super) fn side_files(bytes: &[u8]) -> Vec<String> {
    Header::read(&text::without_bom(bytes)).map(|(header, _)| header.textures).unwrap_or_default()
}

#[derive(Default)]
struct Builder {
    mesh: Draft,
    face_colors: Vec<Vec3>,
    corner_uvs: Vec<Vec2>,
    texture_numbers: Vec<u32>,
    triangulator: Triangulator,
}

impl Builder {
    fn read_vertices(&mut self, element: &Element, rows: &mut Rows) -> Result<()> {
        if ![Field::X, Field::Y, Field::Z].iter().all(|&field| element.has(field)) {
            return Err(Error::new("the vertices have no x, y and z"));
        }
        let mesh = &mut self.mesh;
        mesh.positions.reserve_exact(element.definition.count);
        rows.for_each(element, |row| {
            mesh.positions.push(row.vector(Field::X));
            if element.has(Field::NormalX) {
                mesh.normals.push(row.vector(Field::NormalX));
            }
            if element.has(Field::Red) {
                mesh.colors.push(row.vector(Field::Red));
            }
            if element.has(Field::U) {
                mesh.uvs.push(row.vector(Field::U).truncate());
            }
            Ok(())
        })?;
        element.scale_colors(&mut mesh.colors);
        Ok(())
    }

    fn read_faces(&mut self, element: &Element, rows: &mut Rows) -> Result<()> {
        if element.definition.count > 0 && !element.has(Field::Corners) {
            return Err(Error::new("the faces have no list of vertex_indices"));
        }
        self.mesh.indices.reserve_exact(3 * element.definition.count);
        let is_strips = element.definition.name == "tristrips";
        let extras = [Field::Red, Field::CornerUvs, Field::Texture];
        let is_bare = !extras.into_iter().any(|field| element.has(field));
        rows.for_each(element, |row| {
            let Draft { positions, indices, .. } = &mut self.mesh;
            limits::check_triangles(
                (indices.len() / 3 + row.corners().len()).saturating_sub(2) as u64
            )?;
            match *row.corners() {
                // Nearly every row is a triangle and nothing else.
                [a, b, c] if is_bare && (a.max(b).max(c) as usize) < positions.len() => {
                    indices.extend([a, b, c]);
                    Ok(())
                }
                _ if is_strips => self.add_strips(row),
                _ => self.add_polygon(row, element),
            }
        })?;
        element.scale_colors(&mut self.face_colors);
        Ok(())
    }

    fn add_polygon(&mut self, row: &Row, element: &Element) -> Result<()> {
        geometry::check_indices(row.corners(), self.mesh.positions.len())?;
        for triangle in
            self.triangulator.triangulate(row.corners(), &self.mesh.positions).as_chunks::<3>().0
        {
            self.mesh.indices.extend(triangle.map(|corner| row.corners()[corner as usize]));
            if element.has(Field::Red) {
                self.face_colors.push(row.vector(Field::Red));
            }
            if element.has(Field::CornerUvs) {
                let uv = |corner| {
                    row.corner_uvs.as_chunks().0.get(corner as usize).copied().unwrap_or_default()
                };
                self.corner_uvs.extend(triangle.map(uv).map(Vec2::from_array));
            }
            if element.has(Field::Texture) {
                self.texture_numbers.push(row.vector(Field::Texture).x as u32);
            }
        }
        Ok(())
    }

    /// An index of −1 separates one strip from the next.
    fn add_strips(&mut self, row: &Row) -> Result<()> {
        for strip in row.corners().split(|&vertex| vertex == u32::MAX) {
            geometry::check_indices(strip, self.mesh.positions.len())?;
            self.mesh.indices.extend(geometry::to_triangle_list(Topology::TriangleStrip, strip));
        }
        Ok(())
    }
}
