//! glTF 2.0 and GLB, parsed by the `gltf` crate.
//!
//! This uses the crate's plain data structures and checks each index as it follows it. Its
//! validation refuses files that other programs open, and its iterators panic on damaged ones.

mod accessor;
mod document;
mod material;
mod primitive;
mod scene;

use super::error::Result;
use super::geometry;
use super::limits::Tally;
use super::reading::Reading;
use document::Document;
use gltf::json::Root;
use material::Materials;
use primitive::Primitive;
use scene::Scene;

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<()> {
    let document = Document::open(bytes, reading)?;
    let scene = Scene::walk(&document)?;

    // Measure the whole model before reading any of it.
    let mut tally = Tally::default();
    let mut primitives = Vec::new();
    for placement in &scene.placements {
        for source in &placement.mesh.primitives {
            // What is empty costs time too, so it counts as one vertex in one place.
            let primitive = Primitive::open(source, &document)?;
            let (triangles, vertices) = primitive
                .as_ref()
                .map_or((0, 0), |primitive| (primitive.triangle_count(), primitive.vertex_count()));
            tally.add(triangles, vertices.max(1), placement.transforms.len().max(1))?;
            primitives
                .extend(primitive.filter(|_| vertices > 0).map(|primitive| (placement, primitive)));
        }
    }

    let mut materials = Materials::default();
    for (number, (placement, primitive)) in primitives.iter().enumerate() {
        (reading.progress)(number as f32 / primitives.len() as f32);
        let (mut material, uv_set) =
            materials.read(primitive.source.material, &document, reading)?;
        let mut mesh = primitive.read(uv_set, placement)?;
        material::to_display_colors(&mut mesh, &mut material);
        reading.add(
            placement.name,
            geometry::instantiate(mesh, &placement.transforms),
            material,
        )?;
    }
    Ok(())
}

pub(super) fn side_files(bytes: &[u8]) -> Vec<String> {
    let root: Root = document::parse(bytes).map(|(root, _)| root).unwrap_or_default();
    let buffers = root.buffers.iter().map(|buffer| &buffer.uri);
    let images = root.materials.iter().filter_map(|material| material::base_image(material, &root));
    let uris = buffers.chain(images.map(|(_, image)| &image.uri)).flatten();
    uris.filter(|uri| !uri.starts_with("data:")).map(|uri| document::path_of(uri)).collect()
}
