//! Which way a surface faces.

use super::Mesh;
use glam::Vec3;

/// Points out of the side from which the corners run counter-clockwise, and is twice as long as
/// the triangle is large.
#[inline]
pub fn area_normal([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a)
}

/// The unit normal of a triangle, or zero if it has no area.
pub fn face_normal(corners: [Vec3; 3]) -> Vec3 {
    area_normal(corners).normalize_or_zero()
}

/// For each vertex of a triangle list, the mean normal of the faces around it. Large faces count
/// for more.
pub fn vertex_normals(mesh: &Mesh) -> Vec<Vec3> {
    let mut normals = vec![Vec3::ZERO; mesh.positions().len()];
    for triangle in mesh.triangles() {
        let normal = area_normal(triangle.map(|vertex| mesh.positions()[vertex]));
        for vertex in triangle {
            normals[vertex] += normal;
        }
    }
    for normal in &mut normals {
        *normal = normal.normalize_or_zero();
    }
    normals
}
