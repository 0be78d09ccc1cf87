//! A glTF material's base colour and texture.

use super::document::{self, Document};
use crate::formats::error::Result;
use crate::formats::geometry::Draft;
use crate::formats::reading::{Material, Reading};
use glam::{Affine2, Vec3};
use gltf::json::{self, Index, Root, texture::Info};
use std::collections::HashMap;

/// Remembers images, because many materials may share one that has to be decoded from base64.
#[derive(Default)]
pub(super) struct Materials {
    textures: HashMap<usize, Option<usize>>,
}

impl Materials {
    /// The material, with a linear colour, and which set of texture coordinates it uses.
    pub fn read(
        &mut self,
        index: Option<Index<json::Material>>,
        document: &Document,
        reading: &mut Reading,
    ) -> Result<(Material, u32)> {
        let Some(index) = index else { return Ok((Material::default(), 0)) };
        let source = document.get(index)?;
        let (color, info) = base_color(source);
        let mut material = Material { color: Some(color), ..Material::default() };
        let Some(info) = info else { return Ok((material, 0)) };

        match base_image(source, &document.root) {
            Some((number, image)) => {
                material.texture = *self
                    .textures
                    .entry(number)
                    .or_insert_with(|| load(number, image, document, reading));
            }
            None => reading.warn(format!("texture {} has no image", info.index)),
        }
        let transform =
            info.extensions.as_ref().and_then(|extensions| extensions.texture_transform.as_ref());
        if let Some(transform) = transform {
            // With v pointing down, the specification's counter-clockwise turn is a negative angle.
            let (scale, angle, offset) =
                (transform.scale.0.into(), -transform.rotation.0, transform.offset.0.into());
            material.uv_transform = Affine2::from_scale_angle_translation(scale, angle, offset);
        }
        Ok((
            material,
            transform.and_then(|transform| transform.tex_coord).unwrap_or(info.tex_coord),
        ))
    }
}

fn base_color(material: &json::Material) -> (Vec3, Option<&Info>) {
    let metallic = &material.pbr_metallic_roughness;
    let glossy = material
        .extensions
        .as_ref()
        .and_then(|extensions| extensions.pbr_specular_glossiness.as_ref());
    let (factor, texture) = match glossy {
        Some(glossy) => (glossy.diffuse_factor.0, &glossy.diffuse_texture),
        None => (metallic.base_color_factor.0, &metallic.base_color_texture),
    };
    match Vec3::from_slice(&factor) {
        // A black material that glows is how some exporters say “unlit”.
        Vec3::ZERO => (material.emissive_factor.0.into(), material.emissive_texture.as_ref()),
        color => (color, texture.as_ref()),
    }
}

/// The image of a material's base colour, with its number.
pub(super) fn base_image<'a>(
    material: &json::Material,
    root: &'a Root,
) -> Option<(usize, &'a json::Image)> {
    let texture = root.get(base_color(material).1?.index)?;
    // WebP, AVIF and KTX2 images are named in an extension.
    let extensions = texture.extensions.iter().flat_map(|extensions| extensions.others.values());
    let alternatives =
        extensions.filter_map(|extension| usize::try_from(extension["source"].as_u64()?).ok());
    [texture.source.value()]
        .into_iter()
        .chain(alternatives)
        .find_map(|number| Some((number, root.images.get(number)?)))
}

fn load(
    number: usize,
    image: &json::Image,
    document: &Document,
    reading: &mut Reading,
) -> Option<usize> {
    let kind =
        image.mime_type.as_ref().and_then(|mime| mime.0.strip_prefix("image/")).unwrap_or("png");
    let name = format!("image{number}.{kind}");
    match (image.buffer_view, image.uri.as_deref()) {
        (Some(view), _) => reading.image(&name, document.view(view, 0).unwrap_or_default()),
        (_, Some(uri)) if !uri.starts_with("data:") => {
            reading.texture(&document::path_of(uri), reading.file)
        }
        (_, uri) => reading
            .image(&name, &document::decode_data_uri(uri.unwrap_or_default()).unwrap_or_default()),
    }
}

/// glTF's colours are linear in light, but the pipeline's are as the screen takes them: sRGB.
pub(super) fn to_display_colors(mesh: &mut Draft, material: &mut Material) {
    let encode = |linear: f32| match linear {
        ..0.003_130_8 => 12.92 * linear,
        1.0.. => 1.0,
        _ => 1.055 * linear.powf(1.0 / 2.4) - 0.055,
    };
    if mesh.colors.is_empty() {
        material.color = material.color.map(|color| color.map(encode));
    } else {
        let factor = material.color.take().unwrap_or(Vec3::ONE);
        mesh.colors.iter_mut().for_each(|color| *color = (*color * factor).map(encode));
    }
}
