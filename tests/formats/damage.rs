//! A damaged file gives an error that names it, or a model that can be drawn: never a panic.

use crate::support::*;
use crate::{gltf, obj, plain_text, ply, stl, three_ds};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rasterlab::formats::{File, read_model, side_files};
use rasterlab::pipeline::Topology;

/// Values that parsers trip over, as text and as little-endian numbers.
#[rustfmt::skip]
const AWKWARD: &[&[u8]] = &[
    b"0", b"1", b"2", b"-", b"-1", b" ", b"\n", b"\r", b"\\\n", b"/", b"#", b",", b"nan", b"1e39", b"3e38",
    b"4294967295", b"18446744073709551616", b"V 1 ", b"P 0 ", b"\xef\xbb\xbf", b"\xff\xfe", b"\xc2\xa0",
    b"\0", b"\x01", b"\x06\0\0\0", b"\xff\xff", b"\xff\xff\xff\xff", b"\0\0\x80\x7f", b"\xff\xff\x7f\x7f",
];

/// Where, how many bytes to remove (`None`: as many as are put in), and what to put there.
type Edit = (Index, Option<usize>, Vec<u8>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let insert = prop_oneof![select(AWKWARD).prop_map(<[u8]>::to_vec), vec(any::<u8>(), 0..3)];
    vec((any::<Index>(), proptest::option::weighted(0.3, 0..8_usize), insert), 1..4)
}

fn check(name: &str, bytes: Vec<u8>) {
    let files = [File::new(name, bytes), File::new("a.mtl", "newmtl red\nKd 1 0 0")];
    side_files(&files[0]);
    let model = match read_model(&files) {
        Ok(model) => model,
        Err(error) => return assert!(error.file == name && !error.cause.is_empty(), "{error}"),
    };
    for part in &model.parts {
        let mesh = &part.mesh;
        assert!(mesh.positions().iter().all(|position| position.is_finite()));
        assert!(mesh.uvs().iter().all(|uv| uv.is_finite()));
        assert!(
            mesh.colors()
                .iter()
                .all(|color| color.min_element() >= 0.0 && color.max_element() <= 1.0)
        );
        if part.topology == Topology::TriangleList {
            assert!(
                !mesh.normals().is_empty()
                    && mesh.normals().iter().all(|normal| normal.is_normalized())
            );
        }
    }
}

fn samples() -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("a.3ds", three_ds::sample()),
        ("a.txt", plain_text::BLOCKS.into()),
        ("a.txt", plain_text::PREPARED.into()),
        ("a.obj", obj::SAMPLE.into()),
        ("a.stl", stl::text("solid", "0 0 1").into()),
        ("a.stl", stl::binary(b"COLOR=", &[1, 2])),
        ("a.ply", ply::sample().into()),
        ("a.ply", ply::binary("little", "\n", 0.0)),
        ("a.glb", gltf::glb()),
    ]
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn edited_files((name, mut bytes) in select(samples()), edits in edits()) {
        for (place, removed, insert) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed.unwrap_or(insert.len())), insert);
        }
        check(name, bytes);
    }
}

#[test]
fn files_cut_off_at_every_length() {
    for (name, bytes) in samples() {
        (0..bytes.len()).for_each(|length| check(name, bytes[..length].to_vec()));
    }
}
