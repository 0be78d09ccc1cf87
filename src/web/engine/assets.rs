//! The reader's images and models on their way into a figure, and out again to be saved.

use crate::arrays;
use crate::figure::Figure;
use crate::to_js::{Record, name, to_js};
use bytemuck::{Pod, cast_slice};
use glam::{ivec2, uvec2};
use js_sys::{Array, Float32Array, Uint8ClampedArray, Uint32Array};
use rasterlab::labs::kit::{Asset, Image, Model, Part};
use rasterlab::named::Named;
use rasterlab::pipeline::Topology;
use rasterlab::raster::Texture;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// A model that is being put together.
#[wasm_bindgen]
pub struct RawModel {
    model: Model,
    textures: Vec<Rc<Texture>>,
}

#[wasm_bindgen]
impl RawModel {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String) -> Self {
        Self { model: Model { name, parts: Vec::new() }, textures: Vec::new() }
    }

    #[wasm_bindgen(js_name = addTexture)]
    pub fn add_texture(&mut self, width: u32, height: u32, rgba: &[u8]) -> Result<(), JsError> {
        self.textures.push(Rc::new(Texture::new(width, height, rgba)?));
        Ok(())
    }

    /// `texture` is a place among those added, or -1 for none.
    #[wasm_bindgen(js_name = addPart)]
    #[expect(clippy::too_many_arguments, reason = "reading an object would take more code")]
    pub fn add_part(
        &mut self,
        topology: &str,
        positions: Vec<f32>,
        colors: Option<Vec<f32>>,
        normals: Option<Vec<f32>>,
        uvs: Option<Vec<f32>>,
        indices: Option<Vec<u32>>,
        texture: isize,
    ) -> Result<(), JsError> {
        self.model.parts.push(Part {
            mesh: arrays::mesh(positions, colors, normals, uvs, indices)?,
            topology: Topology::from_name(topology).unwrap_or_default(),
            texture: self.textures.get(texture as usize).cloned(),
        });
        Ok(())
    }
}

/// Loading returns `undefined`, or the `Text` that says why the lab refused.
#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(js_name = loadImage)]
    pub fn load_image(&mut self, name: String, width: u32, rgba: &[u8]) -> JsValue {
        let pixels = cast_slice(rgba).to_vec();
        let size = uvec2(width, pixels.len() as u32 / width);
        to_js(&self.0.load(Asset::Image(Rc::new(Image { name, size, pixels }))).err())
    }

    /// Leaves `model` empty.
    #[wasm_bindgen(js_name = loadModel)]
    pub fn load_model(&mut self, model: &mut RawModel) -> JsValue {
        to_js(&self.0.load(Asset::Model(Rc::new(std::mem::take(&mut model.model)))).err())
    }

    pub fn inherit(&mut self, earlier: &Self) -> JsValue {
        to_js(&self.0.inherit(&earlier.0).err())
    }

    /// As `writeModel` takes them.
    #[wasm_bindgen(js_name = partsToSave)]
    pub fn parts_to_save(&self) -> Result<Array, JsValue> {
        let model = self.0.model_to_save().unwrap_or_default();
        let parts = Array::new();
        let mut images: Vec<(&Rc<Texture>, JsValue)> = Vec::new();
        for Part { mesh, topology, texture } in &model.parts {
            let mut image = JsValue::UNDEFINED;
            if let Some(texture) = texture {
                let known = images.iter().find(|(known, _)| Rc::ptr_eq(known, texture));
                image = known.map_or_else(|| image_of(texture), |(_, image)| Ok(image.clone()))?;
                images.push((texture, image.clone()));
            }
            let part = Record::default();
            for (key, value) in &[
                ("topology", name(topology.name())),
                ("positions", floats(mesh.positions())),
                ("colors", floats(mesh.colors())),
                ("normals", floats(mesh.normals())),
                ("uvs", floats(mesh.uvs())),
                ("indices", mesh.indices().map(Uint32Array::from).into()),
                ("texture", image),
            ] {
                part.set(&name(key), value);
            }
            parts.push(&part);
        }
        Ok(parts)
    }
}

fn floats<Vector: Pod>(vectors: &[Vector]) -> JsValue {
    (!vectors.is_empty()).then(|| Float32Array::from(cast_slice(vectors))).into()
}

fn image_of(texture: &Texture) -> Result<JsValue, JsValue> {
    let size = texture.size().as_ivec2();
    let texel = |index| texture.levels()[0].texel(ivec2(index % size.x, index / size.x));
    let texels: Vec<_> = (0..size.x * size.y).map(texel).collect();
    let rgba = Uint8ClampedArray::from(cast_slice(&texels));
    Ok(ImageData::new_with_js_u8_clamped_array(&rgba, size.x as u32)?.into())
}
