//! Placing a mesh in the world, once for each node that shows it.

use super::vectors::direction;
use super::{Draft, append};
use glam::{Mat3, Mat4, Vec3};

/// One mesh that holds a copy of `mesh` for each transform.
pub fn instantiate(mesh: Draft, transforms: &[Mat4]) -> Draft {
    let mut all = Draft::default();
    if let Some((last, others)) = transforms.split_last() {
        others.iter().for_each(|transform| append(&mut all, transformed(mesh.clone(), transform)));
        append(&mut all, transformed(mesh, last));
    }
    all
}

fn transformed(mut mesh: Draft, transform: &Mat4) -> Draft {
    if *transform == Mat4::IDENTITY {
        return mesh;
    }
    let linear = Mat3::from_mat4(*transform);
    for position in &mut mesh.positions {
        *position = linear * *position + transform.w_axis.truncate();
    }

    // The cofactor matrix turns normals as the inverse transpose does, but always exists.
    let largest =
        linear.to_cols_array().iter().fold(f32::MIN_POSITIVE, |most, value| value.abs().max(most));
    let Mat3 { x_axis: x, y_axis: y, z_axis: z } = linear / largest;
    let is_mirrored = x.cross(y).dot(z) < 0.0;
    let cofactors =
        Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * if is_mirrored { -1.0 } else { 1.0 };
    for normal in &mut mesh.normals {
        *normal = direction(cofactors * *normal).map_or(Vec3::Y, Vec3::from);
    }

    // A mirror turns counter-clockwise faces clockwise.
    if is_mirrored {
        mesh.indices.as_chunks_mut::<3>().0.iter_mut().for_each(|triangle| triangle.swap(1, 2));
    }
    mesh
}
