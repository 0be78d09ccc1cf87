//! Joining meshes, and taking them apart.

use super::{Distinct, Draft, Key};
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

/// Gives `mesh` a colour for each triangle.
pub fn with_face_colors(mesh: &Draft, colors: &[Vec3]) -> Draft {
    let (mesh, colors) = with_corner_values(mesh, |corner| colors.get(corner / 3).copied());
    Draft { colors, ..mesh }
}

/// Gives `mesh` texture coordinates for each corner.
pub fn with_corner_uvs(mesh: &Draft, uvs: &[Vec2]) -> Draft {
    let (mesh, uvs) = with_corner_values(mesh, |corner| Some(uvs.get(corner)?.extend(0.0)));
    Draft { uvs: uvs.iter().map(|uv| uv.truncate()).collect(), ..mesh }
}

/// Repeats a vertex where the corners at it have different values. Gives each vertex's value too.
fn with_corner_values(mesh: &Draft, value: impl Fn(usize) -> Option<Vec3>) -> (Draft, Vec<Vec3>) {
    let key = |(corner, &vertex): (usize, &u32)| {
        let [x, y, z] = bytemuck::cast(value(corner).unwrap_or_default());
        Key::from_array([x, y, z, vertex])
    };
    let keys = mesh.indices.iter().enumerate().map(key);
    let (indices, keys) = Distinct::of(keys, mesh.positions.len());
    let unpack = |key: &Key| {
        let [value @ .., vertex] = key.to_array();
        (vertex, Vec3::from(value.map(f32::from_bits)))
    };
    let (vertices, values): (Vec<u32>, _) = keys.iter().map(unpack).unzip();
    (Draft { indices, ..select_vertices(mesh, &vertices) }, values)
}
