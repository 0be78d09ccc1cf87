//! Two pictures and their difference, as the page shows them.

use glam::Vec2;
use js_sys::Uint8ClampedArray;
use rasterlab::named::Named;
use rasterlab::tutor::{Mistake, Picture, Renderer, gallery};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, preserve};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[derive(Serialize)]
pub struct Comparison {
    #[serde(with = "preserve")]
    right: JsValue,
    #[serde(with = "preserve")]
    theirs: JsValue,
    #[serde(with = "preserve")]
    difference: JsValue,
    /// The offsets of the pixels that differ.
    differing: Vec<u32>,
    guides: Vec<Vec<[f32; 2]>>,
}

impl Comparison {
    pub fn new(right: &Picture, theirs: &Picture, guides: &[Vec<Vec2>]) -> Result<Self, JsValue> {
        Ok(Self {
            right: image(right)?,
            theirs: image(theirs)?,
            difference: image(&right.difference(theirs))?,
            differing: right.differing(theirs).map(|offset| offset as u32).collect(),
            guides: guides.iter().map(|line| line.iter().map(Vec2::to_array).collect()).collect(),
        })
    }
}

/// A mistake of the gallery, at a moment from 0 to 1. `undefined` if there is no such mistake.
#[wasm_bindgen]
pub fn exhibit(name: &str, moment: f32) -> Result<JsValue, JsValue> {
    let Some(mistake) = Mistake::from_name(name) else { return Ok(JsValue::UNDEFINED) };
    let exhibit = gallery::exhibit(mistake, moment);
    let [right, wrong] =
        [Renderer::CORRECT, Renderer::making(mistake)].map(|way| exhibit.draw(way));
    to_js(&Comparison::new(&right, &wrong, &exhibit.guides())?)
}

fn image(picture: &Picture) -> Result<JsValue, JsValue> {
    let bytes = Uint8ClampedArray::from(bytemuck::cast_slice(&picture.pixels));
    Ok(ImageData::new_with_js_u8_clamped_array(&bytes, picture.size.x)?.into())
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}
