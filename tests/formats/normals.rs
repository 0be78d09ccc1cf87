//! Normals for files that have none.

use crate::support::*;
use glam::Vec3;
use rasterlab::formats::Model;
use std::f32::consts::TAU;

/// A rod around the Y axis with flat ends. `statement` comes before its sides.
fn rod(sides: usize, size: f32, statement: &str) -> Model {
    let mut obj = String::new();
    for side in 0..sides {
        let (x, z) = (TAU * side as f32 / sides as f32).sin_cos();
        obj += &format!("v {0} 0 {1}\nv {0} {size} {1}\n", x * size, z * size);
    }
    let ring = |first: usize| (0..sides).map(move |side| format!(" {}", 2 * side + first));
    obj += &format!(
        "f{}\nf{}\n{statement}\n",
        ring(1).rev().collect::<String>(),
        ring(2).collect::<String>()
    );
    for side in 0..sides {
        let (here, next) = (2 * side + 1, 2 * ((side + 1) % sides) + 1);
        obj += &format!("f {here} {next} {} {}\n", next + 1, here + 1);
    }
    read("rod.obj", obj)
}

fn vertex_count(model: &Model) -> usize {
    model.parts[0].mesh.positions().len()
}

#[test]
fn a_round_rod_has_smooth_sides_and_sharp_ends_at_any_size() {
    for size in [1e-15, 1.0, 1e15] {
        let model = rod(24, size, "");
        assert_eq!(vertex_count(&model), 4 * 24);
        let mesh = &model.parts[0].mesh;
        for (position, normal) in mesh.positions().iter().zip(mesh.normals()) {
            let along_axis = Vec3::Y * if position.y > 0.0 { 1.0 } else { -1.0 };
            let outward = position.with_y(0.0) / size;
            assert!(
                normal.abs_diff_eq(along_axis, 1e-5) || normal.abs_diff_eq(outward, 0.05),
                "{normal}"
            );
        }
    }
}

#[test]
fn turns_of_45_degrees_stay_sharp_unless_a_smoothing_group_joins_them() {
    assert_eq!(vertex_count(&rod(8, 1.0, "")), 6 * 8);
    assert_eq!(vertex_count(&rod(8, 1.0, "s 1")), 4 * 8);
}

#[test]
fn the_files_normals_are_kept_at_unit_length_and_zero_ones_replaced() {
    let model = read("a.obj", format!("{CORNERS}vn 3 0 0\nvn 0 0 0\nf 1//1 2//1 3//2"));
    assert_eq!(model.parts[0].mesh.normals(), [Vec3::X, Vec3::X, Vec3::Z]);
}

#[test]
fn smoothing_crosses_a_seam_where_vertices_are_repeated() {
    let model = read("a.obj", format!("{CORNERS}v 0 0 0\nv 0 1 0\nv -1 0 0.2\nf 1 2 3\nf 4 5 6"));
    let normals = model.parts[0].mesh.normals();
    assert_eq!(normals[0], normals[3]);
    assert!(normals[0].x > 0.05);
}
