//! What all formats share: text as people save it, side files, folders and archives.

use crate::support::*;
use crate::{gltf, obj, plain_text, ply, stl, three_ds};
use rasterlab::formats::{File, Model, read_model};
use std::io::{Cursor, Write};

fn zip(files: &[File]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&file.name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&file.bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An OBJ file and its MTL file, which names `texture`.
fn textured(texture: &[u8]) -> Vec<File> {
    let obj = format!("mtllib .\\My Car.MTL\n{CORNERS}vt 0 0\nusemtl m\nf 1/1 2/1 3/1");
    vec![
        File::new("car/car.obj", obj),
        File::new("car/my car.mtl", [b"newmtl m\nmap_Kd ", texture].concat()),
    ]
}

fn with_images(texture: &[u8], names: &[&str]) -> Model {
    let images = names.iter().map(|&name| File::new(name, png(1, 1)));
    read_all(&textured(texture).into_iter().chain(images).collect::<Vec<_>>())
}

#[test]
fn text_gives_the_same_model_however_it_was_saved_or_named() {
    for (name, text) in [
        ("a.obj", obj::SAMPLE.to_owned()),
        ("a.stl", stl::text("solid", "0 0 1")),
        ("a.ply", ply::sample()),
        ("a.gltf", format!("{:#}", gltf::document(serde_json::json!({})))),
        ("a.txt", plain_text::BLOCKS.to_owned()),
        ("a.txt", plain_text::PREPARED.to_owned()),
    ] {
        let clean = corners(&read(name, &*text));
        let marked = format!("\u{feff}{text}");
        for bytes in [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace(' ', "\t").replace('\n', "  \n\n ").into_bytes(),
        ] {
            assert_eq!(corners(&read(&name.to_uppercase(), &*bytes)), clean, "{name}");
            assert_eq!(corners(&read("download", bytes)), clean, "{name}");
        }
    }
}

#[test]
fn binary_files_are_known_by_their_contents() {
    for bytes in
        [three_ds::sample(), gltf::glb(), stl::binary(b"", &[0]), ply::binary("big", "\n", 0.0)]
    {
        assert!(area(&read("download.bin", bytes)) >= 0.5);
    }
}

#[test]
fn side_files_are_found_however_they_are_named() {
    for (written, actual) in [
        (&b"C:\\Users\\me\\My Pictures\\Paint.PNG"[..], "paint.png"),
        (b"/home/me/paint.png", "textures/paint.png"),
        (b"\"red paint.png\"", "red_paint.png"),
        (b"paint.tif", "paint.png"),
        (b"caf\xe9.png", "café.png"),
        ("café.png".as_bytes(), "cafe\u{301}.png"),
    ] {
        let model = with_images(written, &["other.png", actual]);
        assert_eq!((&*model.images[0].name, model.warnings.len()), (actual, 0));
    }
    assert!(with_images("木.png".as_bytes(), &["石.png"]).images.is_empty());
}

#[test]
fn of_namesakes_the_one_in_the_named_folder_is_taken() {
    let names = ["bus/a/paint.png", "car/b/paint.png", "car/a/paint.png", "car/paint.png"];
    assert_eq!(with_images(b"a/paint.png", &names).images[0].name, "car/a/paint.png");
    assert_eq!(with_images(b"paint.png", &names).images[0].name, "car/paint.png");
    assert_eq!(with_images(b"../bus/a/paint.png", &names).images[0].name, "bus/a/paint.png");
}

#[test]
fn a_missing_or_broken_side_file_is_named_and_the_model_still_read() {
    let mut files = textured(b"maps/paint.png");
    assert_eq!(
        read_all(&files[..1]).warnings,
        ["car/car.obj: the material file My Car.MTL is missing"]
    );
    assert_eq!(read_all(&files).warnings, ["car/car.obj: the texture paint.png is missing"]);
    files.push(File::new("paint.png", "this is not an image"));
    assert!(read_all(&files).warnings[0].contains("paint.png is corrupt"));
}

#[test]
fn a_model_without_materials_takes_the_one_image_that_comes_with_it() {
    let model =
        read_all(&[File::new("a.txt", plain_text::BLOCKS), File::new("skin.png", png(1, 1))]);
    assert_eq!(model.parts[0].texture, Some(0));
}

#[test]
fn an_archive_within_an_archive_is_opened_and_clutter_ignored() {
    let outer = zip(&[
        File::new("__MACOSX/._a.glb", "resource fork"),
        File::new("license.txt", "Free to use."),
        File::new("source/car.zip", zip(&textured(b"paint.png"))),
        File::new("source/car.fbx", "Kaydara"),
        File::new("textures/paint.png", png(1, 1)),
    ]);
    let model = read("car.zip", outer);
    assert_eq!((model.parts[0].texture, model.warnings.len()), (Some(0), 0));
}

#[test]
fn of_several_models_the_richest_format_is_shown() {
    let model =
        read_all(&[File::new("a.stl", stl::binary(b"", &[0])), File::new("a.glb", gltf::glb())]);
    assert!(model.warnings[0].starts_with("a.glb") && model.warnings[0].contains("a.stl"));
}

#[test]
fn an_archive_is_judged_by_its_declared_size_and_held_to_it() {
    let declaring = |size: u32| {
        let mut bytes = zip(&[File::new("a.obj", obj::SAMPLE)]);
        let listing = bytes.windows(4).position(|magic| magic == b"PK\x01\x02").unwrap();
        bytes[listing + 24..][..4].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    assert_refused("a.zip", declaring(300 << 20), &["256 MB"]);
    assert_refused("a.zip", declaring(10), &["corrupt"]);
    assert_refused("a.zip", &declaring(10)[..100], &["cut off"]);
}

#[test]
fn what_is_not_a_model_is_explained() {
    for name in ["a.obj", "a.stl", "a.glb", "a.3ds", "a.ply", "a.txt", "a.zip"] {
        assert_refused(name, "", &["empty"]);
    }
    assert_refused("a.fbx", "Kaydara", &[".fbx", "not supported", "glTF"]);
    assert_refused("a.txt", "Dear reader", &["not supported"]);
    assert_refused("a.mtl", "newmtl m", &["not a model"]);
    assert_refused("a.obj", "\n<!DOCTYPE html>", &["web page"]);
    assert_refused("a.glb", "version https://git-lfs.github.com/spec/v1", &["Git LFS"]);
    assert_eq!(read_model(&[]).unwrap_err().to_string(), "no files were given");
}
