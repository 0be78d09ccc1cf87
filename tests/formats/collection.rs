//! Other people's models, with answers measured by other programs. They are not part of the
//! project: these tests run when `../shared/models` is there.

use crate::support::*;
use rasterlab::formats::{File, Form, write_model};
use serde::Deserialize;
use std::io::Write;
use std::path::Path;

#[derive(Deserialize)]
struct Expected {
    file: String,
    with: Vec<String>,
    triangles: usize,
    /// The bounding box's sides, shortest first.
    size: [f32; 3],
    area: Option<f32>,
}

fn collection() -> Vec<(Expected, Vec<File>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/models");
    let Ok(listing) = std::fs::read(folder.join("expected.json")) else {
        // Unlike `eprintln!`, this is shown for a test that passes.
        std::io::stderr().write_all(b"skipped: ../shared/models is not there\n").unwrap();
        return Vec::new();
    };
    let with_files = |expected: Expected| {
        let names = [&expected.file].into_iter().chain(&expected.with);
        let files =
            names.map(|name| File::new(name, std::fs::read(folder.join(name)).unwrap())).collect();
        (expected, files)
    };
    serde_json::from_slice::<Vec<Expected>>(&listing).unwrap().into_iter().map(with_files).collect()
}

#[test]
fn every_model_measures_as_expected_before_and_after_saving() {
    for (expected, files) in collection() {
        let model = read_all(&files);
        let saved =
            [Form::Prepared, Form::Obj].map(|form| read_all(&[write_model(&model, form).unwrap()]));
        for model in [&model].into_iter().chain(&saved) {
            let name = &expected.file;
            assert_eq!(triangles(model).len(), expected.triangles, "{name}");

            let (low, high) = model.bounds();
            let mut size = (high - low).to_array();
            size.sort_by(f32::total_cmp);
            let is_close = |(a, b): (&f32, f32)| (a - b).abs() <= 1e-4 * expected.size[2];
            assert!(
                size.iter().zip(expected.size).all(is_close),
                "{name}: {size:?}, not {:?}",
                expected.size
            );
            if let Some(right) = expected.area {
                assert!((area(model) / right - 1.0).abs() < 1e-4, "{name}: area {}", area(model));
            }
        }
    }
}

#[test]
fn every_model_that_comes_with_images_finds_them() {
    for (expected, files) in collection() {
        if expected.with.iter().any(|name| name.ends_with(".png") || name.ends_with(".jpg")) {
            let model = read_all(&files);
            assert!(model.parts.iter().any(|part| part.texture.is_some()), "{}", expected.file);
            assert_eq!(model.warnings, [""; 0]);
        }
    }
}
