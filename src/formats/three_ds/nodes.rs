//! The keyframer's nodes, which place the meshes as they are at the first key of each track.

use super::Object;
use super::chunks::{Body, id};
use crate::formats::error::Result;
use crate::formats::limits;
use glam::{Mat4, Quat, Vec3};
use std::collections::HashMap;

const NO_PARENT: u16 = 0xFFFF;

pub(super) struct Node<'a> {
    id: u16,
    parent: u16,
    /// The name of the mesh that it shows.
    object: Option<&'a [u8]>,
    pivot: Vec3,
    /// Relative to its parent.
    transform: Mat4,
}

impl<'a> Node<'a> {
    /// Old files give no ids, and count the nodes instead: this one is number `ordinal`.
    pub fn parse(node_kind: u16, mut body: Body<'a>, ordinal: usize) -> Result<Self> {
        let (mut id, mut parent, mut object, mut pivot) =
            (ordinal as u16, NO_PARENT, None, Vec3::ZERO);
        let (mut position, mut rotation, mut scale) = (None, None, None);
        while let Some((kind, mut body)) = body.chunk()? {
            match kind {
                id::NODE_ID => id = body.value()?,
                id::NODE_HEADER => {
                    object = (node_kind == id::MESH_NODE).then_some(body.name()?);
                    [_, _, parent] = body.values()?;
                }
                id::PIVOT => pivot = Vec3::from_array(body.values()?),
                id::POSITION_TRACK => position = first_key(body)?.map(Vec3::from_array),
                id::SCALE_TRACK => scale = first_key(body)?.map(Vec3::from_array),
                id::ROTATION_TRACK => {
                    rotation = first_key(body)?.and_then(|[angle, x, y, z]| {
                        Some(Quat::from_axis_angle(Vec3::new(x, y, z).try_normalize()?, -angle))
                    });
                }
                _ => {}
            }
        }
        // A node without keys says nothing of where its mesh is, so the mesh stays as stored.
        let object = object.filter(|_| position.is_some() || rotation.is_some() || scale.is_some());
        let transform = Mat4::from_scale_rotation_translation(
            scale.unwrap_or(Vec3::ONE),
            rotation.unwrap_or_default(),
            position.unwrap_or_default(),
        );
        Ok(Self { id, parent, object, pivot, transform })
    }
}

fn first_key<const N: usize>(mut track: Body) -> Result<Option<[f32; N]>> {
    track.bytes(10)?;
    if track.value::<u32>()? == 0 {
        return Ok(None);
    }
    let (_frame, flags): (u32, u16) = (track.value()?, track.value()?);
    // Each of the five low flags announces a float that shapes the spline.
    track.bytes(4 * (flags & 0b11111).count_ones() as usize)?;
    track.values().map(Some)
}

/// For each object, the transforms that take its stored vertices to each place where it appears.
pub(super) fn placements(nodes: &[Node], objects: &[Object]) -> Result<Vec<Vec<Mat4>>> {
    let node_by_id: HashMap<u16, usize> = nodes.iter().map(|node| node.id).zip(0..).collect();
    let parent_of =
        |node: &Node| node_by_id.get(&node.parent).copied().filter(|_| node.parent != NO_PARENT);
    let parents: Vec<Option<usize>> = nodes.iter().map(parent_of).collect();

    // Names are cut to ten letters, so objects may share one. They then take its nodes in turn.
    let mut namesakes: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (number, object) in objects.iter().enumerate().rev() {
        namesakes.entry(object.name).or_default().push(number);
    }

    let mut placements = vec![Vec::new(); objects.len()];
    for (index, node) in nodes.iter().enumerate() {
        let Some(waiting) = node.object.and_then(|name| namesakes.get_mut(name)) else { continue };
        let number = waiting[waiting.len() - 1];
        waiting.truncate((waiting.len() - 1).max(1));

        // Children inherit a node's transform, but not its pivot.
        let mut world = Mat4::from_translation(-node.pivot);
        for (level, ancestor) in
            (1..).zip(std::iter::successors(Some(index), |&child| parents[child]))
        {
            limits::check_depth(level)?;
            world = nodes[ancestor].transform * world;
        }
        placements[number]
            .push(to_own_space(objects[number].matrix).map_or(Mat4::IDENTITY, |back| world * back));
    }
    for transforms in placements.iter_mut().filter(|transforms| transforms.is_empty()) {
        transforms.push(Mat4::IDENTITY);
    }
    Ok(placements)
}

/// Undoes a mesh's matrix, if it can be undone. A mirrored mesh keeps its mirroring, along x.
fn to_own_space(matrix: Mat4) -> Option<Mat4> {
    let mirror = Mat4::from_scale(Vec3::new(matrix.determinant().signum(), 1.0, 1.0));
    Some(mirror * matrix.inverse()).filter(Mat4::is_finite)
}
