//! "Check your own renderer", as `www/tutor/` drives it.

use crate::comparison::{Comparison, to_js};
use glam::ivec2;
use rasterlab::named::Named;
use rasterlab::raster::Color;
use rasterlab::tutor::Picture;
use rasterlab::tutor::checker::{self, TestScene};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Checker {
    test: TestScene,
    checker: checker::Checker,
}

#[derive(Serialize)]
struct Finding {
    undone: Vec<&'static str>,
    mistake: Option<&'static str>,
    original: Comparison,
    mended: Comparison,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &str) -> Result<Self, JsError> {
        let test = TestScene::from_name(scene).ok_or_else(|| JsError::new(scene))?;
        Ok(Self { test, checker: checker::Checker::new(test) })
    }

    pub fn file(&self) -> String {
        self.test.file()
    }

    /// The right picture, compared with itself.
    pub fn reference(&self) -> Result<JsValue, JsValue> {
        to_js(&Comparison::new(&self.checker.right, &self.checker.right, &[])?)
    }

    /// How the right picture came by a pixel.
    pub fn history(&self, x: i32, y: i32) -> Result<JsValue, JsValue> {
        to_js(&self.test.history(ivec2(x, y)).map_err(JsError::from)?)
    }

    /// Takes four bytes for each pixel of the scene, of which the last is ignored.
    pub fn check(&self, rgba: &[u8]) -> Result<JsValue, JsValue> {
        let pixels = rgba.as_chunks().0.iter().map(|&[r, g, b, _]| Color::rgb(r, g, b)).collect();
        let theirs = Picture { size: self.checker.right.size, pixels };
        let finding = self.checker.check(&theirs);
        let compare = |picture| Comparison::new(&self.checker.fairest(picture), picture, &[]);
        to_js(&Finding {
            undone: finding.undone.iter().map(|mistake| mistake.name()).collect(),
            mistake: finding.mistake.map(Named::name),
            original: compare(&theirs)?,
            mended: compare(&finding.mended)?,
        })
    }
}
