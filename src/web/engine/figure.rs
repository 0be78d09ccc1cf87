//! A running lab, as `www/element/` drives it. `www/element/protocol.ts` types what is returned.

use crate::to_js::to_js;
use glam::{ivec2, vec2};
use js_sys::{Array, Error};
use rasterlab::labs;
use rasterlab::labs::kit::{self, Change, Control, Input, Viewport};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

#[wasm_bindgen(js_name = labNames)]
pub fn lab_names() -> JsValue {
    to_js(&labs::names())
}

#[wasm_bindgen]
pub struct Figure(pub(crate) kit::Figure);

#[wasm_bindgen]
impl Figure {
    /// Throws a `Refusal` if there is no such lab.
    #[wasm_bindgen(constructor)]
    pub fn new(lab: &str) -> Result<Self, JsValue> {
        labs::open(lab).map(Self).map_err(|refusal| to_js(&refusal))
    }

    /// Each value is a string, or `null` for the default.
    pub fn apply(&mut self, names: &Array, values: &Array) -> JsValue {
        let mut texts = Vec::new();
        for i in 0..names.length() {
            texts.push((names.get(i).as_string().unwrap_or_default(), values.get(i).as_string()));
        }
        let changes: Vec<Change> =
            texts.iter().map(|(name, value)| (name.as_str(), value.as_deref())).collect();
        to_js(&self.0.apply(&changes))
    }

    pub fn settings(&mut self) -> JsValue {
        let mut settings = self.0.settings();
        settings.insert(0, ("lab", self.0.name().to_owned()));
        to_js(&settings)
    }

    /// The name of each control and, for a setting, its value and what it accepts.
    pub fn declarations(&mut self) -> Array {
        let declarations = Array::new();
        for Control { name, value, .. } in &self.0.controls().0 {
            let setting = value.as_ref().map(|value| (value.write(), value.accepts()));
            declarations.push(&to_js(&(name, setting)));
        }
        declarations
    }

    pub fn advance(&mut self, seconds: f64) -> bool {
        self.0.advance(seconds)
    }

    #[wasm_bindgen(js_name = setViewport)]
    pub fn set_viewport(&mut self, width: u32, detail: f32, hurried: bool) {
        self.0.set_viewport(Viewport { width, detail, hurried });
    }

    /// Draws the picture and hands it to the canvas, without a copy in between.
    pub fn paint(&mut self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let frame = self.0.draw().map_err(|error| Error::new(&error.to_string()))?;
        let size = frame.size();
        if let Some(canvas) = context.canvas()
            && (canvas.width(), canvas.height()) != size.into()
        {
            canvas.set_width(size.x);
            canvas.set_height(size.y);
        }
        // The image is a view of wasm memory, which an allocation may move: use it at once.
        let pixels = Clamped(bytemuck::cast_slice(frame.pixels()));
        context.put_image_data(&ImageData::new_with_u8_clamped_array(pixels, size.x)?, 0.0, 0.0)
    }

    /// Draws the picture and returns a copy that lasts.
    pub fn image(&mut self) -> Result<ImageData, JsValue> {
        let frame = self.0.draw().map_err(|error| Error::new(&error.to_string()))?;
        let pixels = js_sys::Uint8ClampedArray::from(bytemuck::cast_slice(frame.pixels()));
        ImageData::new_with_js_u8_clamped_array(&pixels, frame.size().x)
    }

    /// `undefined` outside the picture.
    pub fn inspect(&mut self, x: i32, y: i32) -> Result<JsValue, JsError> {
        Ok(self.0.inspect(ivec2(x, y))?.map_or(JsValue::UNDEFINED, to_js))
    }

    pub fn view(&mut self, draw_milliseconds: f32) -> JsValue {
        to_js(&self.0.view(draw_milliseconds))
    }

    pub fn release(&mut self) {
        self.0.release();
    }
}

/// Each kind of input returns `undefined`, or the `Text` that says why it was refused.
#[wasm_bindgen]
impl Figure {
    pub fn tap(&mut self, x: f32, y: f32) -> JsValue {
        self.input(Input::Tap(vec2(x, y)))
    }

    pub fn grab(&mut self, handle: usize) -> JsValue {
        self.input(Input::Grab(handle))
    }

    pub fn drag(&mut self, handle: usize, x: f32, y: f32) -> JsValue {
        self.input(Input::Drag { handle, to: vec2(x, y) })
    }

    pub fn orbit(&mut self, x: f32, y: f32) -> JsValue {
        self.input(Input::Orbit(vec2(x, y)))
    }

    pub fn zoom(&mut self, factor: f32) -> JsValue {
        self.input(Input::Zoom(factor))
    }

    pub fn point(&mut self, x: f32, y: f32, pressed: bool) -> JsValue {
        self.input(Input::Point { at: vec2(x, y), pressed })
    }

    pub fn leave(&mut self) -> JsValue {
        self.input(Input::Leave)
    }

    pub fn key(&mut self, code: &str, down: bool) -> JsValue {
        self.input(Input::Key { code, down })
    }

    pub fn action(&mut self, name: &str, row: usize) -> JsValue {
        self.input(Input::Action { name, row })
    }

    fn input(&mut self, input: Input) -> JsValue {
        to_js(&self.0.input(input).err())
    }
}
