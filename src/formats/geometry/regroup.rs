//! Joining meshes, and taking them apart.

use super::Distinct;
use super::Draft;
use glam::{Vec2, Vec3};

/// Adds `other`, which has the same attributes, to `mesh`.
pub fn append(mesh: &mut Draft, other: Draft) {
    let first_vertex = mesh.positions.len() as u32;
    if first_vertex == 0 {
        *mesh = other;
        return;
    }
    mesh.indices.extend(other.indices.iter().map(|vertex| first_vertex + vertex));
    mesh.positions.extend(other.positions);
    mesh.colors.extend(other.colors);
    mesh.normals.extend(other.normals);
    mesh.uvs.extend(other.uvs);
}

/// The listed vertices of `mesh`, without indices.
pub fn select_vertices(mesh: &Draft, vertices: &[u32]) -> Draft {
    fn select<T: Copy>(values: &[T], vertices: &[u32]) -> Vec<T> {
        let vertices = if values.is_empty() { &[] } else { vertices };
        vertices.iter().map(|&vertex| values[vertex as usize]).collect()
    }
    Draft {
        positions: select(&mesh.positions, vertices),
        colors: select(&mesh.colors, vertices),
        normals: select(&mesh.normals, vertices),
        uvs: select(&mesh.uvs, vertices),
        indices: Vec::new(),
    }
}

/// One mesh for each group that has triangles, in order, given the group of each triangle.
pub fn split(mesh: Draft, groups: &[u32]) -> Vec<(u32, Draft)> {
    if groups.iter().all(|&group| group == groups[0]) {
        return groups.first().map(|&group| (group, mesh)).into_iter().collect();
    }
    let mut triangles: Vec<usize> = (0..groups.len()).collect();
    triangles.sort_by_key(|&triangle| groups[triangle]);

    // For each vertex, the latest group to use it and its number there.
    let mut renumbered = vec![None; mesh.positions.len()];
    let extract = |triangles: &[usize]| {
        let group = groups[triangles[0]];
        let mut vertices = Vec::new();
        let renumber = |&vertex: &u32| match renumbered[vertex as usize] {
            Some((user, number)) if user == group => number,
            _ => {
                let number = vertices.len() as u32;
                renumbered[vertex as usize] = Some((group, number));
                vertices.push(vertex);
                number
            }
        };
        let indices = triangles
            .iter()
            .flat_map(|triangle| &mesh.indices[3 * triangle..][..3])
            .map(renumber)
            .collect();
        (group, Draft { indices, ..select_vertices(&mesh, &vertices) })
    };
    triangles.chunk_by(|&a, &b| groups[a] == groups[b]).map(extract).collect()
}

/// Gives `mesh` a colour for each triangle, texture coordinates for each corner, or both.
/// A vertex is repeated where the triangles around it disagree.
pub fn with_corner_values(mesh: &Draft, face_colors: &[Vec3], corner_uvs: &[Vec2]) -> Draft {
    let mut distinct = Distinct::with_capacity(mesh.positions.len());
    let number = |(corner, &vertex): (usize, &u32)| {
        let [r, g, b] = bytemuck::cast(face_colors.get(corner / 3).copied().unwrap_or_default());
        let [u, v] = bytemuck::cast(corner_uvs.get(corner).copied().unwrap_or_default());
        distinct.number([vertex, r, g, b, u, v])
    };
    let indices = mesh.indices.iter().enumerate().map(number).collect();

    let keys = distinct.into_keys();
    let vertices: Vec<u32> = keys.iter().map(|key| key[0]).collect();
    let mut result = Draft { indices, ..select_vertices(mesh, &vertices) };
    if !face_colors.is_empty() {
        result.colors = keys.iter().map(|&[_, r, g, b, _, _]| bytemuck::cast([r, g, b])).collect();
    }
    if !corner_uvs.is_empty() {
        result.uvs = keys.iter().map(|&[.., u, v]| bytemuck::cast([u, v])).collect();
    }
    result
}
