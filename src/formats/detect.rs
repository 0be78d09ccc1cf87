//! Which of the files is the model, and in what format.

use super::error::{Error, Result};
use super::files::{self, File};
use super::{stl, text};

/// In order of preference, for a download that holds one model in several formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Format {
    Gltf,
    Obj,
    ThreeDs,
    Ply,
    Stl,
    Blocks,
    Prepared,
}

const SUPPORTED: &str = "glTF, GLB, OBJ, STL, PLY, 3DS and the two text formats";

/// Other programs' files, which often come in one download with a model that can be read.
const UNSUPPORTED: &[&str] = &[
    "3dm", "3mf", "7z", "abc", "blend", "blend1", "c4d", "dae", "dwg", "dxf", "exr", "f3d", "fbx",
    "hdr", "iges", "igs", "ma", "max", "mb", "mp4", "pdf", "psd", "rar", "skp", "sldprt", "spp",
    "step", "stp", "usd", "usda", "usdc", "usdz", "wrl", "x3d", "ztl",
];

/// Whether only this file's name matters, so that its contents can be left out.
pub fn is_never_read(path: &str) -> bool {
    is_hidden(path) || UNSUPPORTED.contains(&&*files::extension(path))
}

/// Such as `__MACOSX/._cube.obj`, which is not a model.
fn is_hidden(path: &str) -> bool {
    let is_hidden_step =
        |step: &str| step.starts_with("._") || step == "__MACOSX" || step == ".git";
    path.split(['/', '\\']).any(is_hidden_step)
}

impl Format {
    pub fn of(file: &File) -> Option<Self> {
        let by_extension = match &*file.extension() {
            _ if is_never_read(&file.name) || files::is_image(&file.name) => return None,
            "mtl" => return None,
            "gltf" | "glb" => Some(Self::Gltf),
            "obj" => Some(Self::Obj),
            "3ds" => Some(Self::ThreeDs),
            "ply" => Some(Self::Ply),
            "stl" => Some(Self::Stl),
            _ => None,
        };
        by_extension.or_else(|| Self::by_content(&file.bytes))
    }

    fn by_content(bytes: &[u8]) -> Option<Self> {
        let start = text::without_bom(&bytes[..bytes.len().min(4096)]);
        let contains = |part: &[u8]| memchr::memmem::find(&start, part).is_some();
        let mut words = text::words(&start);
        let (first, second) = (words.next()?, words.next().unwrap_or_default());
        let is_count = |word: &[u8]| text::count(word).is_some();
        Some(match first {
            _ if bytes.starts_with(b"glTF") => Self::Gltf,
            [b'{', ..] if contains(b"\"asset\"") || contains(b"\"accessors\"") => Self::Gltf,
            b"ply" => Self::Ply,
            _ if bytes.starts_with(b"MM") && bytes.get(5).is_some_and(|&high| high < 0x10) => {
                Self::ThreeDs
            }
            _ if stl::has_binary_length(bytes, bytes.len()) => Self::Stl,
            b"solid" if contains(b"facet") => Self::Stl,
            [b'A'..=b'Z'] if is_count(second) => Self::Blocks,
            _ if is_count(first) && (second.is_empty() || text::number(second).is_some()) => {
                Self::Prepared
            }
            b"v" | b"mtllib" => Self::Obj,
            _ if contains(b"\nv ") => Self::Obj,
            _ => return None,
        })
    }
}

/// The model's file, its format, and the names of the other models.
pub(super) fn choose_model<'a>(files: &[&'a File]) -> Result<(&'a File, Format, Vec<&'a str>)> {
    let models: Vec<_> = files.iter().filter_map(|&file| Some((file, Format::of(file)?))).collect();
    let Some(&(file, format)) = models.iter().min_by_key(|(file, format)| (*format, &file.name))
    else {
        return Err(explain_no_model(files));
    };
    match stand_in(&file.bytes) {
        Some(cause) => Err(Error::new(cause).in_file(&file.name)),
        None => {
            let names = models.iter().map(|(other, _)| &*other.name);
            Ok((file, format, names.filter(|&name| name != file.name).collect()))
        }
    }
}

/// What a failed download leaves under the model's name.
fn stand_in(bytes: &[u8]) -> Option<&'static str> {
    let start = bytes.trim_ascii_start();
    let starts_with = |prefix: &[u8]| {
        start.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
    };
    if start.is_empty() {
        Some("the file is empty")
    } else if starts_with(b"<!doctype html") || starts_with(b"<html") {
        Some("this is a web page, not the model; download the file itself")
    } else if starts_with(b"version https://git-lfs") {
        Some("this is a Git LFS pointer, not the model; download the file itself")
    } else {
        None
    }
}

fn explain_no_model(files: &[&File]) -> Error {
    let is_unsupported = |file: &File| UNSUPPORTED.contains(&&*file.extension());
    let likeliest = files.iter().min_by_key(|file| (is_hidden(&file.name), !is_unsupported(file)));
    let Some(file) = likeliest else {
        return Error::new("no files were given");
    };
    let extension = file.extension();
    let cause = if is_unsupported(file) {
        format!(".{extension} files are not supported; Rasterlab reads {SUPPORTED}")
    } else if let Some(cause) = stand_in(&file.bytes) {
        cause.to_owned()
    } else if extension == "mtl" || extension == "bin" || files::is_image(&file.name) {
        "this is not a model, though it may belong to one; open them together".to_owned()
    } else {
        format!("this format is not supported; Rasterlab reads {SUPPORTED}")
    };
    Error::new(cause).in_file(&file.name)
}
