//! Wavefront OBJ. `tobj` parses the vertices and faces; `outline` tidies what it is fed and
//! notes what it ignores.

mod faults;
mod feed;
pub(super) mod mtl;
mod outline;
mod statements;
mod survey;
mod write;

pub(super) use write::write;

use super::error::Result;
use super::geometry::{self, Draft, Smoothing, Triangulator};
use super::reading::{FLIP_V, Material, Reading};
use super::text;
use feed::Feed;
use outline::Outline;
use statements::Statements;
use survey::Survey;

/// All the triangles that have the same attributes, so that smoothing can cross between materials.
#[derive(Default)]
struct Surface {
    mesh: Draft,
    /// For each triangle, its place in [`Outline::groups`].
    groups: Vec<u32>,
    smoothing_groups: Vec<u32>,
}

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<()> {
    let text = text::without_bom(bytes);
    let survey = Survey::of(&text)?;
    let (meshes, outline) = parse(&text, &survey, reading)?;
    if !survey.has_faces {
        for mut mesh in meshes.into_iter().map(vertices_of) {
            geometry::finish(&mut mesh, Smoothing::ByAngle)?;
            reading.add("", mesh, Material::default())?;
        }
        return Ok(());
    }
    if survey.has_lines {
        reading.warn("lines and points are left out");
    }

    let mut parts = Vec::new();
    for mut surface in triangulate(meshes, &outline) {
        geometry::finish(&mut surface.mesh, Smoothing::Groups(&surface.smoothing_groups))?;
        parts.extend(geometry::split(surface.mesh, &surface.groups));
    }
    parts.sort_by_key(|&(group, _)| group);

    let library = mtl::Library::read(&outline.libraries, reading);
    for (group, mut mesh) in parts {
        let group = &outline.groups[group as usize];
        let material = library.material(&group.material, reading);
        if mesh.colors.iter().all(|color| color.is_nan()) {
            mesh.colors.clear();
        }
        // Exporters write a material's colour beside vertex colours only because they must.
        let color = material.color.filter(|_| mesh.colors.is_empty());
        let uv_transform = FLIP_V * material.uv_transform;
        reading.add(
            &text::name(&group.name),
            mesh,
            Material { color, uv_transform, ..material },
        )?;
    }
    Ok(())
}

pub(super) fn side_files(bytes: &[u8]) -> Vec<String> {
    let text = text::without_bom(bytes);
    let mut statements = Statements::new(text::Lines::new(&text));
    let mut names = Vec::new();
    while let Some((keyword, rest)) = statements.next() {
        if keyword == b"mtllib" {
            names.extend(mtl::library_names(rest));
        }
    }
    names
}

fn parse(text: &[u8], survey: &Survey, reading: &Reading) -> Result<(Vec<tobj::Mesh>, Outline)> {
    let mut statements = Statements::new(text::Lines::new(text).reporting_to(reading.progress));
    let mut outline = Outline::default();
    let mut feed = Feed::new(|out| {
        while out.is_empty()
            && let Some((keyword, rest)) = statements.next()
        {
            outline.take(keyword, rest, survey, out);
        }
    });
    // With only positions both ways give the same, and a single index is slower.
    let options = tobj::LoadOptions { single_index: survey.has_attributes, ..Default::default() };
    let loaded = tobj::load_obj_buf(&mut feed, &options, |_| Err(tobj::LoadError::OpenFileFailed));
    let (models, _) = loaded.map_err(|error| faults::explain(error, text, &statements))?;

    let mut meshes: Vec<tobj::Mesh> = models.into_iter().map(|model| model.mesh).collect();
    // Scanners write colours from 0 to 255.
    if meshes.iter().flat_map(|mesh| &mesh.vertex_color).any(|&channel| channel >= 2.0) {
        meshes
            .iter_mut()
            .flat_map(|mesh| &mut mesh.vertex_color)
            .for_each(|channel| *channel /= 255.0);
    }
    let is_finite =
        |mesh: &tobj::Mesh| geometry::check_finite(bytemuck::cast_slice(&mesh.positions));
    if survey.has_faces
        && let Err(error) = meshes.iter().try_for_each(is_finite)
    {
        return Err(faults::find(text).unwrap_or(error));
    }
    Ok((meshes, outline))
}

fn vertices_of(mesh: tobj::Mesh) -> Draft {
    fn vectors<T: bytemuck::Pod>(numbers: Vec<f32>, count: usize) -> Vec<T> {
        let vectors = bytemuck::cast_slice_box(numbers.into_boxed_slice()).into_vec();
        if vectors.len() == count { vectors } else { Vec::new() }
    }
    let count = mesh.positions.len() / 3;
    Draft {
        positions: vectors(mesh.positions, count),
        colors: vectors(mesh.vertex_color, count),
        normals: vectors(mesh.normals, count),
        uvs: vectors(mesh.texcoords, count),
        indices: Vec::new(),
    }
}

fn triangulate(meshes: Vec<tobj::Mesh>, outline: &Outline) -> [Surface; 4] {
    let mut surfaces: [Surface; 4] = Default::default();
    let mut triangulator = Triangulator::default();
    let mut styles = outline.face_styles();
    for mut source in meshes {
        let (corners, sizes) =
            (std::mem::take(&mut source.indices), std::mem::take(&mut source.face_arities));
        let mut mesh = vertices_of(source);
        let surface = &mut surfaces
            [2 * usize::from(mesh.uvs.is_empty()) + usize::from(mesh.normals.is_empty())];

        // `tobj` lists no sizes when all faces are triangles.
        let triangles = if sizes.is_empty() { corners.len() / 3 } else { 0 };
        let mut corners = &corners[..];
        for (size, style) in
            sizes.into_iter().chain(std::iter::repeat_n(3, triangles)).zip(&mut styles)
        {
            let polygon;
            (polygon, corners) = corners.split_at(size as usize);
            for triangle in triangulator.triangulate(polygon, &mesh.positions).as_chunks::<3>().0 {
                mesh.indices.extend(triangle.map(|corner| polygon[corner as usize]));
                surface.groups.push(style.group);
                surface.smoothing_groups.push(style.smoothing);
            }
        }
        geometry::append(&mut surface.mesh, mesh);
    }
    surfaces
}
