//! The tree of nodes, flattened into where each mesh appears.

use super::accessor::Accessor;
use super::document::Document;
use crate::formats::error::{Error, Result};
use crate::formats::limits;
use bytemuck::Pod;
use glam::{Mat4, Quat, Vec3};
use gltf::json::{self, Index, Node};
use std::collections::HashMap;

/// Nodes should form a tree. Those shared between parents can multiply without end, so the
/// visits beyond one for each node are limited.
const MAX_REPEAT_VISITS: usize = 1 << 20;

pub(super) struct Scene<'a> {
    pub placements: Vec<Placement<'a>>,
}

/// A mesh in one pose, and every place where it appears so.
pub(super) struct Placement<'a> {
    pub name: &'a str,
    pub mesh: &'a json::Mesh,
    pub transforms: Vec<Mat4>,
    /// How much of each morph target to add.
    pub morph_weights: &'a [f32],
    /// For a skinned mesh, each joint's transform from the mesh's space to the world.
    pub joints: Vec<Mat4>,
}

struct Walk<'a> {
    document: &'a Document<'a>,
    /// Each node with a mesh that was reached, and its transform.
    found: Vec<(Index<Node>, Mat4)>,
    /// For each node, its transform to the world.
    world: Vec<Mat4>,
    visits: usize,
}

impl<'a> Scene<'a> {
    pub fn walk(document: &'a Document) -> Result<Self> {
        let root = &document.root;
        let mut walk = Walk {
            document,
            found: Vec::new(),
            world: vec![Mat4::IDENTITY; root.nodes.len()],
            visits: 0,
        };
        for node in top_nodes(document)? {
            walk.visit(node, Mat4::IDENTITY, 1)?;
        }

        // A file without nodes is a library of meshes.
        let loose_meshes = root.meshes.iter().filter(|_| root.nodes.is_empty());
        let mut placements: Vec<_> = loose_meshes
            .map(|mesh| Placement { transforms: vec![Mat4::IDENTITY], ..Placement::of(mesh, None) })
            .collect();

        let mut placement_numbers = HashMap::new();
        let mut instance_count = 0;
        for &(index, world) in &walk.found {
            let node = document.get(index)?;
            let Some(mesh_index) = node.mesh else { continue };
            let mesh = document.get(mesh_index)?;
            let own_pose = (node.skin.is_some() || node.weights.is_some()).then_some(index.value());
            let number =
                *placement_numbers.entry((mesh_index.value(), own_pose)).or_insert_with(|| {
                    placements.push(Placement::of(mesh, Some(node)));
                    placements.len() - 1
                });
            let placement = &mut placements[number];
            if let Some(skin) = node.skin {
                // Joints alone place a skinned mesh.
                placement.joints = walk.joints(document.get(skin)?)?;
                placement.transforms = vec![Mat4::IDENTITY];
                instance_count += placement.joints.len() as u64;
                limits::check_triangles(instance_count)?;
            } else {
                let instances = gpu_instances(node, document, &mut instance_count)?;
                placement.transforms.extend(instances.iter().map(|instance| world * instance));
            }
        }
        Ok(Self { placements })
    }
}

impl<'a> Placement<'a> {
    fn of(mesh: &'a json::Mesh, node: Option<&'a Node>) -> Self {
        let name =
            node.and_then(|node| node.name.as_deref()).or(mesh.name.as_deref()).unwrap_or_default();
        let weights = node.and_then(|node| node.weights.as_deref()).or(mesh.weights.as_deref());
        Self {
            name: &name[..name.floor_char_boundary(limits::MAX_NAME)],
            mesh,
            transforms: Vec::new(),
            morph_weights: weights.unwrap_or_default(),
            joints: Vec::new(),
        }
    }
}

/// The nodes of the file's chosen scene or, without scenes, those that have no parent.
fn top_nodes(document: &Document) -> Result<Vec<Index<Node>>> {
    let root = &document.root;
    if !root.scenes.is_empty() {
        return Ok(document.get(root.scene.unwrap_or(Index::new(0)))?.nodes.clone());
    }
    let mut is_top = vec![true; root.nodes.len()];
    for &child in root.nodes.iter().flat_map(|node| node.children.iter().flatten()) {
        document.get(child)?;
        is_top[child.value()] = false;
    }
    Ok((0..).zip(is_top).filter(|&(_, is_top)| is_top).map(|(node, _)| Index::new(node)).collect())
}

impl Walk<'_> {
    fn visit(&mut self, index: Index<Node>, parent: Mat4, level: usize) -> Result<()> {
        limits::check_depth(level)?;
        self.visits += 1;
        if self.visits > self.world.len() + MAX_REPEAT_VISITS {
            return Err(Error::new(
                "nodes with several parents make more than the limit of a million instances",
            ));
        }
        let node = self.document.get(index)?;
        let local = match &node.matrix {
            Some(matrix) => Mat4::from_cols_array(matrix),
            None => compose(node.translation, node.rotation.map(|rotation| rotation.0), node.scale),
        };
        let world = parent * local;
        self.world[index.value()] = world;
        if node.mesh.is_some() {
            self.found.push((index, world));
        }
        node.children.iter().flatten().try_for_each(|&child| self.visit(child, world, level + 1))
    }

    fn joints(&self, skin: &json::Skin) -> Result<Vec<Mat4>> {
        let all: Vec<u32> = (0..skin.joints.len() as u32).collect();
        let inverse_binds = match skin.inverse_bind_matrices {
            Some(accessor) => Accessor::open(accessor, self.document)?.vectors(Some(&all))?,
            None => vec![Mat4::IDENTITY.to_cols_array(); all.len()],
        };
        let joint = |(&node, inverse_bind): (&Index<Node>, [f32; 16])| {
            self.document.get(node)?;
            Ok(self.world[node.value()] * Mat4::from_cols_array(&inverse_bind))
        };
        skin.joints.iter().zip(inverse_binds).map(joint).collect()
    }
}

fn compose(
    translation: Option<[f32; 3]>,
    rotation: Option<[f32; 4]>,
    scale: Option<[f32; 3]>,
) -> Mat4 {
    let rotation = rotation.and_then(|rotation| glam::Vec4::from(rotation).try_normalize());
    Mat4::from_scale_rotation_translation(
        scale.map_or(Vec3::ONE, Vec3::from),
        rotation.map_or(Quat::IDENTITY, Quat::from_vec4),
        translation.map_or(Vec3::ZERO, Vec3::from),
    )
}

/// The copies that `EXT_mesh_gpu_instancing` asks for, or else one in place. Adds them to `total`.
fn gpu_instances(node: &Node, document: &Document, total: &mut u64) -> Result<Vec<Mat4>> {
    let extension = node
        .extensions
        .as_ref()
        .and_then(|extensions| extensions.others.get("EXT_mesh_gpu_instancing"));
    let open = |name: &str| {
        let index = extension.and_then(|extension| extension["attributes"][name].as_u64());
        index.map(|index| Accessor::open(Index::new(index as u32), document)).transpose()
    };
    let (translations, rotations, scales) =
        (open("TRANSLATION")?, open("ROTATION")?, open("SCALE")?);
    let count = [&translations, &rotations, &scales]
        .into_iter()
        .flatten()
        .map(|accessor| accessor.count)
        .max()
        .unwrap_or(1);
    *total = total.saturating_add(count as u64);
    limits::check_triangles(*total)?;

    fn read<const N: usize>(accessor: Option<Accessor>) -> Result<Vec<[f32; N]>>
    where
        [f32; N]: Pod,
    {
        accessor.map_or(Ok(Vec::new()), |accessor| accessor.vectors(None))
    }
    let (translations, rotations, scales) = (read(translations)?, read(rotations)?, read(scales)?);
    Ok((0..count)
        .map(|i| {
            compose(translations.get(i).copied(), rotations.get(i).copied(), scales.get(i).copied())
        })
        .collect())
}
