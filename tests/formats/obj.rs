use crate::support::*;
use glam::{Vec2, Vec3};
use rasterlab::formats::File;
use rasterlab::pipeline::{Topology, normals::face_normal};

pub const SAMPLE: &str = "mtllib a.mtl\no plate\nv 0 0 0 1 0 0\nv 2 0 0\nv 2 2 0\nv 1 0.5 0\nv 0 2 0\n\
    vt 0 0\nvt 1 1\nvn 0 0 1\nusemtl red\ns 1\nf 1/1/1 2/2/1 3/1/1 4/2/1 5/1/1\ng b\nf -1 -2 -3\n";

fn with_mtl(faces: &str, mtl: &str) -> Vec<File> {
    let obj = format!("mtllib a.mtl\n{CORNERS}vt 0 0\nvt 1 0\nvt 0 0.75\n{faces}");
    vec![File::new("a.obj", obj), File::new("a.mtl", mtl), File::new("wood grain.png", png(4, 2))]
}

#[test]
fn a_concave_polygon_is_covered_once_from_any_corner_and_keeps_its_winding() {
    for (reverse, normal) in [(false, Vec3::X), (true, Vec3::NEG_X)] {
        for start in 0..5 {
            let mut order = ["1", "2", "3", "4", "5"];
            order.rotate_left(start);
            if reverse {
                order.reverse();
            }
            let model = read(
                "a.obj",
                format!("v 0 0 0\nv 0 2 0\nv 0 2 2\nv 0 1 0.5\nv 0 0 2\nf {}", order.join(" ")),
            );
            assert_eq!(area(&model), 2.5);
            assert_eq!(
                triangles(&model).into_iter().map(face_normal).collect::<Vec<_>>(),
                [normal; 3]
            );
        }
    }
}

#[test]
fn other_spellings_give_the_same_triangle() {
    for obj in [
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1",
        "v 0 0 \\\n0\nv 1 0 0\nv 0 1 0\nf 1 \\\r\n 2 \\\n 3\n",
        "# from C:\\models\\\nv 0 0 0 # origin\nv 1,0 0 0\nv 0 1 0 1\nf 1 2 3 # face\n",
        "v 0 0 0\rv 1 0 0\rv 0 1 0\rvt 0.5\rf 1/1 2 3/1\r\x1a",
        "  g\nv 0 0 0\nv +1. 0 0\nv .0 1e0 0\nusemtl\nf 1/0/0 2/0/0 3/0/0\n",
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn -1.#IND -1.#IND -1.#IND\nf 1//1 2//1 3//1",
        "f 1// 2// 3//\nv 0 0 0\nv 1 0 0\nv 0 1 0\n",
    ] {
        assert_near(corners(&read("a.obj", obj)), &TRIANGLE);
    }
}

#[test]
fn faces_with_and_without_uvs_each_keep_their_own() {
    let model = read_all(&with_mtl("f 3 2 1\nf 1/1 2/2 3/3\nf 2 1 3\n", ""));
    assert_eq!(triangles(&model).len(), 3);
    let mapped: Vec<_> =
        model.parts.iter().map(|part| part.mesh.uvs()).filter(|uvs| !uvs.is_empty()).collect();
    assert_eq!(mapped, [[Vec2::new(0.0, 1.0), Vec2::new(1.0, 1.0), Vec2::new(0.0, 0.25)]]);
}

#[test]
fn vertex_colours_may_be_bytes_have_opacity_or_be_on_some_vertices_only() {
    for obj in [
        "v 0 0 0\nv 1 0 0 1 0 0\nv 0 1 0 0 0 1 0.5\n",
        "v 0 0 0\nv 1 0 0 255 0 0\nv 0 1 0 0 0 255\n",
    ] {
        let model = read("a.obj", format!("{obj}f 1 2 3"));
        assert_eq!(model.parts[0].mesh.colors(), [Vec3::ONE, Vec3::X, Vec3::Z]);
    }
}

#[test]
fn materials_colour_their_faces() {
    let mtl = "newmtl Material #1\nKd 0.5\nKa spectral x.rfl\nillum\nnewmtl Material #2\n\tkd 1 0 0 # red\n";
    let model =
        read_all(&with_mtl("usemtl Material #1\nf 1 2 3\nusemtl\tMaterial #2\nf 3 2 1\n", mtl));
    assert_eq!(face_colors(&model), [Vec3::splat(0.5), Vec3::X]);
    assert_eq!(model.warnings, [""; 0]);
}

#[test]
fn material_names_that_are_not_utf8_stay_distinct() {
    let obj =
        [b"mtllib a.mtl\n", CORNERS.as_bytes(), b"usemtl \xe0\nf 1 2 3\nusemtl \xe1\nf 3 2 1"]
            .concat();
    let mtl = b"newmtl \xe0\nKd 1 0 0\nnewmtl \xe1\nKd 0 1 0";
    let model = read_all(&[File::new("a.obj", obj), File::new("a.mtl", mtl)]);
    assert_eq!(face_colors(&model), [Vec3::X, Vec3::Y]);
}

#[test]
fn options_before_a_texture_scale_and_shift_it() {
    let mtl = "newmtl m\nKd 0 0 0\nmap_Kd -clamp on -s 2 1 1 -o 0.5 -mm 0 1 wood grain.png\n";
    let model = read_all(&with_mtl("usemtl m\nf 1/1 2/2 3/3\n", mtl));
    let part = &model.parts[0];
    assert_eq!((part.texture, model.images[0].width, model.images[0].height), (Some(0), 4, 2));
    assert_eq!(part.mesh.uvs(), [Vec2::new(0.5, 1.0), Vec2::new(2.5, 1.0), Vec2::new(0.5, 0.25)]);
    assert!(part.mesh.colors().is_empty(), "black would hide the texture");
}

#[test]
fn vertices_without_faces_are_points() {
    let model = read("scan.obj", CORNERS);
    assert_eq!(model.parts[0].topology, Topology::PointList);
    assert_near(model.parts[0].mesh.positions().to_vec(), &TRIANGLE);
}

#[test]
fn faults_are_named_with_their_line() {
    let obj = |rest: &str| format!("{CORNERS}\n{rest}");
    assert_refused("a.obj", obj("v 1 x 0\nf 1 2 3"), &["line 5", "v 1 x 0"]);
    assert_refused("a.obj", obj("v 1 0\nf 1 2 3"), &["line 5", "three numbers"]);
    assert_refused("a.obj", obj("v 1 nan 0\nf 1 2 4"), &["line 5", "nan"]);
    assert_refused("a.obj", obj("f 1 2 3\nf 1 2 9\nf 1 2 3"), &["line 6", "no vertex 9"]);
    assert_refused("a.obj", obj("f 0 1 2"), &["line 5", "no vertex 0"]);
    assert_refused("a.obj", obj("vt 0 0\nf 1/1 2/1 3/-4"), &["line 6", "no texture coordinate -4"]);
    assert_refused("a.obj", obj("f 1 2 3\nf 1 2"), &["line 6", "cut off"]);
    assert_refused("a.obj", obj("vt 0 0"), &["cut off"]);
    assert_refused("a.obj", "# nothing here", &["no triangles"]);
}

#[test]
fn too_many_triangles_are_refused() {
    assert_refused("a.obj", format!("{CORNERS}f{}", " 1".repeat(5_000_003)), &["5 million"]);
}
