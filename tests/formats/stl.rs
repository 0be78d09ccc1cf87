use crate::support::*;
use glam::Vec3;
use rasterlab::formats::{File, Inbox};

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
fn corners_are_shared_in_any_order_and_whatever_the_sign_of_zero() {
    // Far more vertices than a closed surface has, each used twice and far apart.
    let mut bytes = [&[0; 80][..], &6000_u32.to_le_bytes()].concat();
    for zero in [0.0, -0.0] {
        for x in (0..3000).map(|x| x as f32) {
            bytes.extend(floats(&[0.0, 0.0, 0.0, x, zero, zero, x, 1.0, zero, x, zero, 1.0]));
            bytes.extend([0, 0]);
        }
    }
    let mesh = &read("a.stl", bytes).parts[0].mesh;
    assert_eq!(mesh.positions().len(), 9000);
    assert!(mesh.indices().unwrap().iter().copied().eq((0..9000).chain(0..9000)));
}

#[test]
fn a_file_in_pieces_of_any_size_reads_as_it_does_whole() {
    let spares: Vec<u16> = (0..200).map(|number| 0x8000 | number).collect();
    for bytes in [binary(b"solid", &spares), text("solid", "0 0 1").into_bytes()] {
        let whole = read("a.stl", &*bytes);
        for (size, expected) in (1..200).zip([bytes.len(), bytes.len(), 0].into_iter().cycle()) {
            let mut inbox = Inbox::default();
            let file = inbox.create("a.stl".into(), expected);
            bytes.chunks(size).for_each(|piece| inbox.append(file, piece));
            assert_eq!(inbox.read(&|_| {}).unwrap().parts[0].mesh, whole.parts[0].mesh);
        }
    }
}

#[test]
fn a_file_in_pieces_may_be_cut_off_or_give_way_to_a_better_one() {
    let bytes = binary(b"", &[0, 0]);
    let receive = |others: &[File]| {
        let mut inbox = Inbox::default();
        let file = inbox.create("a.stl".into(), bytes.len());
        inbox.append(file, &bytes[..150]);
        for other in others {
            let file = inbox.create(other.name.clone(), 0);
            inbox.append(file, &other.bytes);
        }
        inbox.read(&|_| {})
    };
    assert!(receive(&[]).unwrap_err().to_string().starts_with("a.stl: the file is cut off"));
    let model = receive(&[File::new("b.obj", format!("{CORNERS}f 1 2 3"))]).unwrap();
    assert_near(corners(&model), &TRIANGLE);
}

#[test]
fn a_file_in_pieces_that_is_past_the_limit_is_refused_by_its_header() {
    let mut inbox = Inbox::default();
    let file = inbox.create("a.stl".into(), 84 + 50 * 5_000_001);
    inbox.append(file, &[&[0; 80][..], &5_000_001_u32.to_le_bytes(), &[0; 50]].concat());
    assert!(inbox.read(&|_| {}).unwrap_err().to_string().contains("5 million triangles"));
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
    assert_refused("a.stl", good.replace("1 0 0", "1 0 0 0"), &["line 5"]);
    assert_refused("a.stl", good.replace("1 0 0", "1 nan 0"), &["line 5"]);
    assert_refused("a.stl", good.replace("endloop", "vertex 1 1 0"), &["line 7", "vertex 1 1 0"]);
    assert_refused("a.stl", good.replace("endsolid", ""), &["cut off"]);
    assert_refused("a.stl", &good[..70], &["line 5", "cut off"]);
    assert_refused("a.stl", &binary(b"solid", &[0, 0])[..150], &["cut off", "2 triangles"]);
    assert_refused("a.stl", [&[0; 80][..], &[0xff; 54]].concat(), &["4294967295 triangles"]);
    assert_refused("a.stl", binary(b"", &[]), &["no triangles"]);
}
