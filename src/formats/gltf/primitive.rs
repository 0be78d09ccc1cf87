//! A primitive is the part of a glTF mesh that has one material.

use super::accessor::Accessor;
use super::document::Document;
use super::scene::Placement;
use crate::formats::error::{Error, Result};
use crate::formats::geometry::{self, Distinct, Draft, Key, Smoothing};
use crate::pipeline::Topology;
use bytemuck::{Pod, cast_vec};
use glam::{Mat4, Vec3};
use gltf::json::mesh::{Mode, Semantic};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};

pub(super) struct Primitive<'a> {
    pub source: &'a json::mesh::Primitive,
    document: &'a Document<'a>,
    mode: Mode,
    positions: Accessor<'a>,
    indices: Option<Accessor<'a>>,
}

impl<'a> Primitive<'a> {
    /// `None` if it has no positions, which means that it is not drawn.
    pub fn open(source: &'a json::mesh::Primitive, document: &'a Document) -> Result<Option<Self>> {
        let Some(&positions) = source.attributes.get(&Checked::Valid(Semantic::Positions)) else {
            return Ok(None);
        };
        let Checked::Valid(mode) = source.mode else {
            return Err(Error::new("the file is corrupt: a primitive has an unknown mode"));
        };
        let positions = Accessor::open(positions, document)?;
        let indices =
            source.indices.map(|indices| Accessor::open(indices, document)).transpose()?;
        Ok(Some(Self { source, document, mode, positions, indices }))
    }

    fn corner_count(&self) -> usize {
        self.indices.as_ref().unwrap_or(&self.positions).count
    }

    pub fn triangle_count(&self) -> u64 {
        match self.mode {
            Mode::Triangles => self.corner_count() as u64 / 3,
            Mode::TriangleStrip | Mode::TriangleFan => self.corner_count().saturating_sub(2) as u64,
            _ => 0,
        }
    }

    pub fn vertex_count(&self) -> u64 {
        match self.triangle_count() {
            0 => self.positions.count as u64,
            _ => self.positions.count.min(self.corner_count()) as u64,
        }
    }

    /// The mesh in its pose, with the texture coordinates of `uv_set`. Lines become points.
    pub fn read(&self, uv_set: u32, placement: &Placement) -> Result<Draft> {
        let mut indices = self.triangle_list();

        // Many primitives may share one long list of vertices. Each takes only those that it uses.
        let mut used = None;
        if !indices.is_empty() && self.corner_count() < self.positions.count {
            geometry::check_indices(&indices, self.positions.count)?;
            let keys = indices.iter().map(|&vertex| Key::from_array([vertex, 0, 0, 0]));
            let (numbers, keys) = Distinct::of(keys, indices.len() / 3);
            indices = numbers;
            used = Some(keys.iter().map(|key| key.to_array()[0]).collect::<Vec<_>>());
        }
        let only = used.as_deref();

        let mut mesh = Draft {
            positions: cast_vec(self.positions.vectors::<3>(only)?),
            colors: cast_vec(self.attribute::<3>(Semantic::Colors(0), only)?),
            normals: cast_vec(self.attribute::<3>(Semantic::Normals, only)?),
            uvs: cast_vec(self.attribute::<2>(Semantic::TexCoords(uv_set), only)?),
            indices,
        };
        self.morph(&mut mesh, placement.morph_weights, only)?;
        self.skin(&mut mesh, &placement.joints, only)?;
        geometry::finish(&mut mesh, Smoothing::ByAngle)?;
        Ok(mesh)
    }

    fn triangle_list(&self) -> Vec<u32> {
        if self.triangle_count() == 0 {
            return Vec::new();
        }
        let mut corners = match &self.indices {
            Some(indices) => indices.indices(),
            None => (0..self.positions.count as u32).collect(),
        };
        match self.mode {
            Mode::TriangleStrip => geometry::to_triangle_list(Topology::TriangleStrip, &corners),
            Mode::TriangleFan => geometry::to_triangle_list(Topology::TriangleFan, &corners),
            _ => {
                corners.truncate(corners.len() / 3 * 3);
                corners
            }
        }
    }

    fn attribute<const N: usize>(
        &self,
        semantic: Semantic,
        only: Option<&[u32]>,
    ) -> Result<Vec<[f32; N]>>
    where
        [f32; N]: Pod,
    {
        self.per_vertex(self.source.attributes.get(&Checked::Valid(semantic)).copied(), only)
    }

    /// One value for each vertex, or none without an accessor.
    fn per_vertex<const N: usize>(
        &self,
        accessor: Option<Index<json::Accessor>>,
        only: Option<&[u32]>,
    ) -> Result<Vec<[f32; N]>>
    where
        [f32; N]: Pod,
    {
        let Some(index) = accessor else { return Ok(Vec::new()) };
        let accessor = Accessor::open(index, self.document)?;
        if accessor.count != self.positions.count {
            return Err(Error::new(format!(
                "the file is corrupt: accessor {index} does not have one value for each vertex"
            )));
        }
        accessor.vectors(only)
    }

    fn morph(&self, mesh: &mut Draft, weights: &[f32], only: Option<&[u32]>) -> Result<()> {
        let targets = self.source.targets.iter().flatten().zip(weights);
        for (target, &weight) in targets.filter(|&(_, &weight)| weight != 0.0) {
            for (vectors, offsets) in
                [(&mut mesh.positions, target.positions), (&mut mesh.normals, target.normals)]
            {
                for (vector, offset) in vectors.iter_mut().zip(self.per_vertex(offsets, only)?) {
                    *vector += weight * Vec3::from_array(offset);
                }
            }
        }
        Ok(())
    }

    /// Moves each vertex by a blend of up to four joints.
    fn skin(&self, mesh: &mut Draft, joints: &[Mat4], only: Option<&[u32]>) -> Result<()> {
        if joints.is_empty() {
            return Ok(());
        }
        let numbers = self.attribute::<4>(Semantic::Joints(0), only)?;
        let weights = self.attribute::<4>(Semantic::Weights(0), only)?;
        for (vertex, (numbers, weights)) in numbers.iter().zip(weights).enumerate() {
            let total: f32 = weights.iter().sum();
            if total > 0.0 {
                let joint = |number: f32| joints.get(number as usize).copied().unwrap_or_default();
                let blend: Mat4 = numbers
                    .iter()
                    .zip(weights)
                    .map(|(&number, weight)| joint(number) * (weight / total))
                    .sum();
                mesh.positions[vertex] = blend.transform_point3(mesh.positions[vertex]);
                if let Some(normal) = mesh.normals.get_mut(vertex) {
                    *normal = blend.transform_vector3(*normal);
                }
            }
        }
        Ok(())
    }
}
