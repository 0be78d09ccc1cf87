//! Ways to read small files, and to measure what comes out.

use glam::Vec3;
use rasterlab::formats::{File, Model, read_model};
use rasterlab::pipeline::normals::area_normal;

/// The corners of every triangle.
pub fn triangles(model: &Model) -> Vec<[Vec3; 3]> {
    let parts = model.parts.iter();
    parts
        .flat_map(|part| {
            part.triangles().map(|corners| corners.map(|at| part.mesh.positions()[at]))
        })
        .collect()
}

pub fn area(model: &Model) -> f32 {
    triangles(model).into_iter().map(|corners| area_normal(corners).length() / 2.0).sum()
}

#[track_caller]
pub fn read_all(files: &[File]) -> Model {
    read_model(files).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
pub fn read(name: &str, bytes: impl Into<Vec<u8>>) -> Model {
    read_all(&[File::new(name, bytes)])
}

/// Asserts that reading fails with a message that has each of `words`.
#[track_caller]
pub fn assert_refused(name: &str, bytes: impl Into<Vec<u8>>, words: &[&str]) {
    let message = read_model(&[File::new(name, bytes)]).expect_err("it was read").to_string();
    assert!(message.contains(name) && words.iter().all(|word| message.contains(word)), "{message}");
}

#[track_caller]
pub fn assert_near(found: impl IntoIterator<Item = Vec3>, expected: &[[f32; 3]]) {
    let found: Vec<Vec3> = found.into_iter().collect();
    let is_near = |(a, &b): (&Vec3, &[f32; 3])| a.abs_diff_eq(b.into(), 1e-4);
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(is_near), "{found:?}");
}

/// The colour of each triangle's first corner.
pub fn face_colors(model: &Model) -> Vec<Vec3> {
    let parts = model.parts.iter();
    parts.flat_map(|part| part.triangles().map(|[first, ..]| part.mesh.colors()[first])).collect()
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn floats(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn shorts(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// Three vertices, for the start of an OBJ file.
pub const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
pub const TRIANGLE: [[f32; 3]; 3] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];
/// [`TRIANGLE`] from a format with Z up.
pub const TRIANGLE_LAID_FLAT: [[f32; 3]; 3] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, -1.0]];

pub fn corners(model: &Model) -> Vec<Vec3> {
    triangles(model).into_flattened()
}

/// The same cases on every run. `FUZZ_SEED` and `FUZZ_CASES` choose others, and more of them.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let variable = |name| std::env::var(name).ok().map(|value| value.parse::<u32>().unwrap());
    proptest::test_runner::Config {
        cases: variable("FUZZ_CASES").unwrap_or(cases),
        rng_seed: proptest::test_runner::RngSeed::Fixed(variable("FUZZ_SEED").unwrap_or(1).into()),
        failure_persistence: None,
        ..Default::default()
    }
}
