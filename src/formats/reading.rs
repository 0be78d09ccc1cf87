//! A model as it is being read: its side files, and the parts, images and warnings so far.

use super::error::{Error, Result};
use super::files::{self, File, Folder};
use super::geometry::{self, Draft};
use super::limits;
use super::model::{Image, Model, Part};
use crate::pipeline::Topology;
use glam::{Affine2, Vec2, Vec3};
use std::collections::{HashMap, HashSet};

/// Told how much of the file is read, from 0 to 1.
pub(super) type Progress<'a> = &'a dyn Fn(f32);

/// A list of more would not be read.
const MAX_WARNINGS: usize = 100;
/// A browser needs a gigabyte to decode an image of this many pixels.
const MAX_IMAGE_PIXELS: u64 = 16_384 * 16_384;

/// As much of a material as the pipeline can draw.
#[derive(Clone, Copy, Default)]
pub(super) struct Material {
    pub color: Option<Vec3>,
    pub texture: Option<usize>,
    /// From the mesh's texture coordinates to the image's.
    pub uv_transform: Affine2,
}

/// For formats where v = 0 is the image's bottom row.
pub(super) const FLIP_V: Affine2 = Affine2::from_cols(Vec2::X, Vec2::NEG_Y, Vec2::Y);

pub(super) struct Reading<'a> {
    /// The model's own file.
    pub file: &'a File,
    pub progress: Progress<'a>,
    files: &'a [&'a File],
    folder: Folder<'a>,
    image_by_name: HashMap<String, Option<usize>>,
    image_bytes: usize,
    names_textures: bool,
    warned: HashSet<String>,
    model: Model,
}

impl<'a> Reading<'a> {
    pub fn new(file: &'a File, files: &'a [&'a File], progress: Progress<'a>) -> Self {
        Self {
            file,
            progress,
            files,
            folder: Folder::new(files),
            image_by_name: HashMap::new(),
            image_bytes: 0,
            names_textures: false,
            warned: HashSet::new(),
            model: Model::default(),
        }
    }

    /// Adds a warning about the model's file.
    pub fn warn(&mut self, problem: impl AsRef<str>) {
        let warning = format!("{}: {}", self.file.name, problem.as_ref());
        if self.warned.len() < MAX_WARNINGS && self.warned.insert(warning.clone()) {
            self.model.warnings.push(warning);
        }
    }

    pub fn side_file(&self, path: &str, named_by: &File) -> Option<&'a File> {
        self.folder.find(path, named_by)
    }

    /// The image in the side file at `path`, or a warning that it is missing.
    pub fn texture(&mut self, path: &str, named_by: &File) -> Option<usize> {
        self.names_textures = true;
        let Some(file) = self.side_file(path, named_by) else {
            self.warn(format!("the texture {} is missing", files::base_name(path)));
            return None;
        };
        self.image(&file.name, &file.bytes)
    }

    /// Keeps an image, once for each name, or warns that it cannot be used.
    pub fn image(&mut self, name: &str, bytes: &[u8]) -> Option<usize> {
        if let Some(&known) = self.image_by_name.get(name) {
            return known;
        }
        // Many of a glTF's images may be the same bytes, and each is copied.
        self.image_bytes = self.image_bytes.saturating_add(bytes.len());
        if self.image_bytes > limits::MAX_BYTES {
            self.warn("textures past the limit of 256 MB are left out");
            return None;
        }
        let index = match imagesize::blob_size(bytes)
            .map(|size| (size.width as u32, size.height as u32))
        {
            Ok((width @ 1.., height @ 1..))
                if u64::from(width) * u64::from(height) <= MAX_IMAGE_PIXELS =>
            {
                self.model.images.push(Image {
                    name: name.to_owned(),
                    bytes: bytes.to_vec(),
                    width,
                    height,
                });
                Some(self.model.images.len() - 1)
            }
            Ok((width @ 1.., height @ 1..)) => {
                self.warn(format!("the texture {name} is too large to open ({width} × {height})"));
                None
            }
            _ => {
                self.warn(format!(
                    "the texture {name} is corrupt or in a format that is not supported"
                ));
                None
            }
        };
        self.image_by_name.insert(name.to_owned(), index);
        index
    }

    /// Adds a finished mesh as a part: triangles if it has indices, and points if not.
    pub fn add(&mut self, name: &str, mut mesh: Draft, material: Material) -> Result<()> {
        if mesh.positions.is_empty() {
            return Ok(());
        }
        // Transforms can overflow coordinates that were finite in the file.
        geometry::check_finite(&mesh.positions)?;
        for color in &mut mesh.colors {
            *color = displayable(*color * material.color.unwrap_or(Vec3::ONE));
        }
        if let (Some(color), []) = (material.color, &mesh.colors[..]) {
            mesh.colors = vec![displayable(color); mesh.positions.len()];
        }
        if material.uv_transform != Affine2::IDENTITY {
            mesh.uvs.iter_mut().for_each(|uv| *uv = material.uv_transform.transform_point2(*uv));
        }
        if !geometry::are_finite(bytemuck::cast_slice(&mesh.uvs)) {
            mesh.uvs.iter_mut().filter(|uv| !uv.is_finite()).for_each(|uv| *uv = Vec2::ZERO);
        }
        self.model.parts.push(Part {
            name: if name.is_empty() { files::stem(&self.file.name) } else { name }.to_owned(),
            topology: if mesh.indices.is_empty() {
                Topology::PointList
            } else {
                Topology::TriangleList
            },
            texture: material.texture.filter(|_| !mesh.uvs.is_empty()),
            mesh: mesh
                .try_into()
                .map_err(|error| Error::new(format!("the file is corrupt: {error}")))?,
        });
        Ok(())
    }

    pub fn finish(mut self) -> Result<Model> {
        let is_points = |part: &Part| part.topology == Topology::PointList;
        let point_parts = self.model.parts.iter().filter(|part| is_points(part)).count();
        if self.model.parts.is_empty() {
            return Err(Error::new("the file holds no triangles or points"));
        } else if point_parts == self.model.parts.len() {
            self.warn("there are no faces, so the vertices are shown as points");
        } else if point_parts > 0 {
            self.model.parts.retain(|part| !is_points(part));
            self.warn("lines and points are left out");
        }
        self.adopt_lone_image();
        Ok(self.model)
    }

    /// A model that has texture coordinates, names no texture and comes with one image means that one.
    fn adopt_lone_image(&mut self) {
        let is_mapped = |part: &Part| part.mesh.uvs().iter().any(|uv| *uv != part.mesh.uvs()[0]);
        let is_bare = |part: &Part| part.mesh.colors().is_empty();
        let parts = &self.model.parts;
        if self.names_textures || !self.image_by_name.is_empty() || !parts.iter().all(is_bare) {
            return;
        }
        let mut images = self
            .files
            .iter()
            .filter(|file| files::is_image(&file.name) && !super::is_never_read(&file.name));
        if let (Some(image), None) = (images.next(), images.next())
            && parts.iter().any(is_mapped)
        {
            let texture = self.image(&image.name, &image.bytes);
            self.model
                .parts
                .iter_mut()
                .filter(|part| is_mapped(part))
                .for_each(|part| part.texture = texture);
        }
    }
}

/// Within 0 to 1, and white where the file's colour is not a number.
fn displayable(color: Vec3) -> Vec3 {
    if color.is_nan() { Vec3::ONE } else { color.clamp(Vec3::ZERO, Vec3::ONE) }
}
