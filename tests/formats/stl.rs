use crate::support::*;
use glam::Vec3;

pub fn text(start: &str, normal: &str) -> String {
    format!(
        "{start}\n facet normal {normal}\n  outer loop\n   vertex 0 0 0\n   vertex 1 0 0\n   \
         vertex 0 1 0\n  endloop\n endfacet\nendsolid\n"
    )
}

/// One triangle for each value of the two spare bytes.
pub fn binary(header: &[u8], spare: &[u16]) -> Vec<u8> {
    let mut bytes = header.to_vec();
    bytes.resize(80, b' ');
    bytes.extend((spare.len() as u32).to_le_bytes());
    for &bits in spare {
        bytes.extend(
            [floats(&[f32::NAN; 3]), floats(TRIANGLE.as_flattened()), shorts(&[bits])].concat(),
        );
    }
    bytes
}

#[test]
fn every_kind_of_file_gives_the_triangle_with_a_true_normal() {
    for bytes in [
        text("solid part", "0 0 1").into_bytes(),
        text("solid", "0 0 0").into_bytes(),
        text("\nsolid\tx", "nan -1.#IND00 NaN").into_bytes(),
        text("solid x", "0 0 1").to_uppercase().replace(" 1 ", " 1,0 ").into_bytes(),
        binary(b"made by hand", &[0]),
        binary(b"solid but binary\n", &[0]),
        [binary(b"solid and padded", &[0]), vec![0; 7]].concat(),
    ] {
        let model = read("a.stl", bytes);
        assert_near(corners(&model), &TRIANGLE_LAID_FLAT);
        assert_eq!(model.parts[0].mesh.normals(), [Vec3::Y; 3]);
    }
}

#[test]
fn several_solids_are_all_read_and_equal_corners_shared() {
    let model = read("a.stl", text("solid a", "0 0 1") + &text("solid b", "0 0 1"));
    assert_eq!((triangles(&model).len(), model.parts[0].mesh.positions().len()), (2, 3));
}

#[test]
fn both_conventions_for_colour_are_read() {
    assert_eq!(face_colors(&read("a.stl", binary(b"", &[0x801f, 0xfc00]))), [Vec3::Z, Vec3::X]);
    let materialise = binary(b"COLOR=\x00\xff\x00\xff", &[0x001f, 0x8000]);
    assert_eq!(face_colors(&read("a.stl", materialise)), [Vec3::X, Vec3::Y]);
}

#[test]
fn faults_are_named() {
    let good = text("solid", "0 0 1");
    assert_refused(
        "a.stl",
        good.replace("vertex 1 0 0", "vertex 1 O 0"),
        &["line 5", "vertex 1 O 0"],
    );
    assert_refused("a.stl", good.replace("endsolid", ""), &["cut off"]);
    assert_refused("a.stl", &good[..70], &["line 5", "cut off"]);
    assert_refused("a.stl", &binary(b"solid", &[0, 0])[..150], &["cut off", "2 triangles"]);
    assert_refused("a.stl", [&[0; 80][..], &[0xff; 54]].concat(), &["4294967295 triangles"]);
    assert_refused("a.stl", binary(b"", &[]), &["no triangles"]);
}
