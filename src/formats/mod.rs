//! Model files: 3DS, OBJ with MTL, STL, PLY, glTF, GLB and two plain text forms.
//!
//! ```
//! use rasterlab::formats::{File, read_model};
//!
//! let file = File::new("plate.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
//! let model = read_model(&[file])?;
//! assert_eq!(model.parts[0].triangles().count(), 2);
//! # Ok::<(), rasterlab::formats::Error>(())
//! ```
//!
//! Readers see only the bytes they are given: a name inside a model is looked up among those
//! files, never on a disk or a network. Each reader turns its format into meshes; what they all
//! need next (polygons, normals, instances) is in `geometry`.

mod archive;
mod blocks;
mod detect;
mod error;
mod files;
mod geometry;
mod gltf;
mod inbox;
pub mod limits;
mod model;
mod obj;
mod ply;
mod prepared;
mod reading;
mod stl;
mod text;
mod three_ds;

pub use detect::is_never_read;
pub use error::Error;
pub use files::File;
pub use geometry::Draft;
pub use inbox::Inbox;
pub use model::{Image, Model, Part};

use detect::Format;
use error::Result;
use reading::Reading;

/// Reads the model among `files`, which may also hold its materials and textures, or zip archives.
pub fn read_model(files: &[File]) -> Result<Model> {
    read_model_with_progress(files, &|_| {})
}

/// As [`read_model`], telling `progress` now and then how much is read, from 0 to 1.
pub fn read_model_with_progress(files: &[File], progress: &dyn Fn(f32)) -> Result<Model> {
    read_chosen(files, progress, Format::read)
}

/// Finds the model among `files`, and has `read` read it.
fn read_chosen(
    files: &[File],
    progress: &dyn Fn(f32),
    read: impl FnOnce(Format, &mut Reading) -> Result<()>,
) -> Result<Model> {
    let unpacked = archive::unpack_all(files)?;
    let files: Vec<&File> =
        files.iter().filter(|file| !archive::is_zip(file)).chain(&unpacked).collect();
    let (file, format, others) = detect::choose_model(&files)?;

    let mut reading = Reading::new(file, &files, progress);
    if !others.is_empty() {
        let more = if others.len() > 5 { ", …" } else { "" };
        let names = others[..others.len().min(5)].join(", ");
        reading.warn(format!("only this model is shown, not {names}{more}"));
    }
    read(format, &mut reading)
        .and_then(|()| reading.finish())
        .map_err(|error| error.in_file(&file.name))
}

impl Format {
    fn read(self, reading: &mut Reading) -> Result<()> {
        let read = match self {
            Self::Gltf => gltf::read,
            Self::Obj => obj::read,
            Self::ThreeDs => three_ds::read,
            Self::Ply => ply::read,
            Self::Stl => stl::read,
            Self::Blocks => blocks::read,
            Self::Prepared => prepared::read,
        };
        read(&reading.file.bytes, reading)
    }
}

/// The materials, buffers and textures that `file` names, for a caller that has to fetch them.
/// A side file may name more. A damaged file names none: [`read_model`] says what is wrong with it.
pub fn side_files(file: &File) -> Vec<String> {
    match Format::of(file) {
        Some(Format::Gltf) => gltf::side_files(&file.bytes),
        Some(Format::Obj) => obj::side_files(&file.bytes),
        Some(Format::ThreeDs) => three_ds::side_files(&file.bytes),
        Some(Format::Ply) => ply::side_files(&file.bytes),
        _ if file.extension() == "mtl" => obj::mtl::side_files(&file.bytes),
        _ => Vec::new(),
    }
}

crate::named_enum! {
    /// The forms in which a model can be saved.
    pub enum Form {
        Prepared = "prepared",
        Obj = "obj",
    }
}

/// Writes `model` as one file: `model.txt`, `model.obj`, or `model.zip` for an OBJ with textures.
pub fn write_model(model: &Model, form: Form) -> Result<File> {
    if model.parts.iter().all(|part| part.mesh.positions().is_empty()) {
        return Err(Error::new("there is nothing to save"));
    }
    model.parts.iter().try_for_each(|part| geometry::check_finite(part.mesh.positions()))?;
    match form {
        Form::Prepared => Ok(File::new("model.txt", prepared::write(model))),
        Form::Obj => match obj::write(model) {
            (obj, side_files) if side_files.is_empty() => Ok(obj),
            (obj, side_files) => archive::pack("model.zip", [obj].iter().chain(&side_files)),
        },
    }
}
