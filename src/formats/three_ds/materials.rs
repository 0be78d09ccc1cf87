//! A 3DS material's diffuse colour and texture.

use super::chunks::{Body, id};
use crate::formats::error::Result;
use crate::formats::reading::{Material, Reading};
use crate::formats::text;
use glam::{Affine2, Vec3};

#[derive(Default)]
pub(super) struct StoredMaterial<'a> {
    pub name: &'a [u8],
    pub texture: Option<&'a [u8]>,
    color: Option<Vec3>,
    uv_transform: Affine2,
}

impl<'a> StoredMaterial<'a> {
    pub fn parse(mut body: Body<'a>) -> Result<Self> {
        let mut material = Self::default();
        while let Some((kind, mut body)) = body.chunk()? {
            match kind {
                id::MATERIAL_NAME => material.name = body.name()?,
                id::DIFFUSE => material.color = parse_color(body)?,
                id::TEXTURE => material.parse_texture(body)?,
                _ => {}
            }
        }
        Ok(material)
    }

    fn parse_texture(&mut self, mut body: Body<'a>) -> Result<()> {
        let Affine2 { matrix2: scale, translation: offset } = &mut self.uv_transform;
        let mut factors = [1.0; 2];
        while let Some((kind, mut body)) = body.chunk()? {
            match kind {
                id::MAP_FILE => self.texture = Some(body.name()?).filter(|name| !name.is_empty()),
                id::MAP_U_SCALE => factors[0] = body.value()?,
                id::MAP_V_SCALE => factors[1] = body.value()?,
                id::MAP_U_OFFSET => offset.x = body.value()?,
                id::MAP_V_OFFSET => offset.y = body.value()?,
                _ => {}
            }
        }
        // A scale of zero is an exporter's way of giving none.
        *scale = glam::Mat2::from_diagonal(
            factors.map(|factor: f32| if factor == 0.0 { 1.0 } else { factor }).into(),
        );
        Ok(())
    }

    /// A texture takes the place of the colour rather than being tinted by it.
    pub fn resolve(&self, reading: &mut Reading) -> Material {
        match self.texture.and_then(|path| reading.texture(&text::name(path), reading.file)) {
            Some(texture) => {
                Material { color: None, texture: Some(texture), uv_transform: self.uv_transform }
            }
            None => Material { color: self.color, ..Material::default() },
        }
    }
}

/// The first colour in a chunk. Another may follow it, without gamma correction.
fn parse_color(mut body: Body) -> Result<Option<Vec3>> {
    while let Some((kind, mut body)) = body.chunk()? {
        match kind {
            id::COLOR_FLOATS | id::LINEAR_COLOR_FLOATS => {
                return Ok(Some(Vec3::from_array(body.values()?)));
            }
            id::COLOR_BYTES | id::LINEAR_COLOR_BYTES => {
                return Ok(Some(Vec3::from(body.values::<u8, 3>()?.map(f32::from)) / 255.0));
            }
            _ => {}
        }
    }
    Ok(None)
}
