//! Autodesk 3DS: a tree of chunks that holds materials, meshes, and the nodes that place them.

mod chunks;
mod materials;
mod nodes;

use super::error::{Error, Result};
use super::geometry::{self, Draft, Smoothing};
use super::limits::Tally;
use super::reading::{FLIP_V, Material, Reading};
use super::text;
use chunks::{Body, id};
use glam::{Affine3A, Mat4, Vec2, Vec4};
use materials::StoredMaterial;
use nodes::Node;
use std::collections::HashMap;

/// (x, y, z) → (x, z, −y)
const Z_UP_TO_Y_UP: Mat4 = Mat4::from_cols(Vec4::X, Vec4::NEG_Z, Vec4::Y, Vec4::W);

#[derive(Default)]
struct Scene<'a> {
    materials: Vec<StoredMaterial<'a>>,
    objects: Vec<Object<'a>>,
    nodes: Vec<Node<'a>>,
}

#[derive(Default)]
struct Object<'a> {
    name: &'a [u8],
    /// Already in world space.
    mesh: Draft,
    /// What took it there from its own space.
    matrix: Mat4,
    smoothing_masks: Vec<u32>,
    /// Materials by name, each with the faces that have it.
    face_lists: Vec<(&'a [u8], Vec<[u16; 1]>)>,
}

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<()> {
    let scene = Scene::parse(bytes)?;
    let placements = nodes::placements(&scene.nodes, &scene.objects)?;
    let mut tally = Tally::default();
    for (Object { mesh, .. }, transforms) in scene.objects.iter().zip(&placements) {
        tally.add(mesh.indices.len() as u64 / 3, mesh.positions.len() as u64, transforms.len())?;
    }

    let material_numbers: HashMap<&[u8], u32> =
        scene.materials.iter().map(|material| material.name).zip(0..).collect();
    let object_count = scene.objects.len();
    for (number, (mut object, transforms)) in scene.objects.into_iter().zip(placements).enumerate()
    {
        (reading.progress)(number as f32 / object_count as f32);
        let face_materials = object.face_materials(&material_numbers);
        object.smoothing_masks.resize(face_materials.len(), 0);
        geometry::finish(&mut object.mesh, Smoothing::Masks(&object.smoothing_masks))?;

        let transforms: Vec<Mat4> =
            transforms.iter().map(|transform| Z_UP_TO_Y_UP * transform).collect();
        for (material, mesh) in geometry::split(object.mesh, &face_materials) {
            let material = scene
                .materials
                .get(material as usize)
                .map(|stored| stored.resolve(reading))
                .unwrap_or_default();
            let material = Material { uv_transform: FLIP_V * material.uv_transform, ..material };
            reading.add(
                &text::name(object.name),
                geometry::instantiate(mesh, &transforms),
                material,
            )?;
        }
    }
    Ok(())
}

pub(super) fn side_files(bytes: &[u8]) -> Vec<String> {
    let materials = Scene::parse(bytes).unwrap_or_default().materials;
    materials.iter().filter_map(|material| material.texture.map(text::name)).collect()
}

impl<'a> Scene<'a> {
    fn parse(bytes: &'a [u8]) -> Result<Self> {
        if !bytes.starts_with(&id::MAIN.to_le_bytes()) {
            return Err(Error::new(
                "this is not a 3DS file: it does not start with the main chunk",
            ));
        }
        let mut scene = Self::default();
        let (_, mut main) =
            Body::new(bytes).chunk()?.ok_or_else(|| Error::cut_off("its first chunk"))?;
        while let Some((section, mut body)) = main.chunk()? {
            while matches!(section, id::EDITOR | id::KEYFRAMER)
                && let Some((kind, body)) = body.chunk()?
            {
                match kind {
                    id::MATERIAL => scene.materials.push(StoredMaterial::parse(body)?),
                    id::OBJECT => scene.objects.extend(Object::parse(body)?),
                    id::FIRST_NODE..=id::LAST_NODE => {
                        scene.nodes.push(Node::parse(kind, body, scene.nodes.len())?)
                    }
                    _ => {}
                }
            }
        }
        Ok(scene)
    }
}

impl<'a> Object<'a> {
    /// `None` for a camera or a light.
    fn parse(mut body: Body<'a>) -> Result<Option<Self>> {
        let mut object = Self { name: body.name()?, ..Self::default() };
        while let Some((kind, mut mesh)) = body.chunk()? {
            while kind == id::MESH
                && let Some((kind, body)) = mesh.chunk()?
            {
                object.parse_mesh_chunk(kind, body)?;
            }
        }
        // Some exporters write more or fewer texture coordinates than vertices.
        if !object.mesh.uvs.is_empty() {
            object.mesh.uvs.resize(object.mesh.positions.len(), Vec2::ZERO);
        }
        Ok(Some(object).filter(|object| !object.mesh.indices.is_empty()))
    }

    fn parse_mesh_chunk(&mut self, kind: u16, mut body: Body<'a>) -> Result<()> {
        match kind {
            id::VERTICES => {
                self.mesh.positions = bytemuck::cast_vec(body.list::<f32, 3>("vertices")?)
            }
            id::UVS => {
                self.mesh.uvs = bytemuck::cast_vec(body.list::<f32, 2>("texture coordinates")?)
            }
            id::MESH_MATRIX => self.matrix = Affine3A::from_cols_array(&body.values()?).into(),
            id::FACES => {
                // The fourth number says which edges an editor shows.
                let faces = body.list::<u16, 4>("faces")?;
                self.mesh.indices =
                    faces.iter().flat_map(|&[a, b, c, _]| [a, b, c].map(u32::from)).collect();
                while let Some((kind, mut body)) = body.chunk()? {
                    match kind {
                        id::FACE_MATERIAL => {
                            self.face_lists.push((body.name()?, body.list("faces of a material")?))
                        }
                        id::SMOOTHING => self.smoothing_masks = body.rest(),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Each face's material number, or `u32::MAX` for none.
    fn face_materials(&self, numbers: &HashMap<&[u8], u32>) -> Vec<u32> {
        let mut materials = vec![u32::MAX; self.mesh.indices.len() / 3];
        for (name, faces) in &self.face_lists {
            let Some(&number) = numbers.get(name) else { continue };
            for &[face] in faces {
                if let Some(material) = materials.get_mut(usize::from(face)) {
                    *material = number;
                }
            }
        }
        materials
    }
}
