//! `formats`, as the worker's script sees it.

use bytemuck::{Pod, cast_slice, try_cast_vec};
use js_sys::{Array, Float32Array, Function, Object, Reflect, Uint8Array, Uint32Array};
use rasterlab::formats::{self, Draft, Form, Image, Inbox, Model, Part, limits};
use rasterlab::named::Named;
use rasterlab::pipeline::Topology;
use wasm_bindgen::prelude::*;

/// Throws if `total` bytes, the last of them in the file `name`, are past the limit.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(name: &str, total: f64) -> Result<(), JsValue> {
    limits::check_bytes(total as u64).map_err(|error| thrown(error.in_file(name)))
}

#[wasm_bindgen(js_name = isNeverRead)]
pub fn is_never_read(path: &str) -> bool {
    formats::is_never_read(path)
}

/// The files of one model.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(Inbox);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a file of about `size` bytes, and gives its number.
    pub fn create(&mut self, name: String, size: usize) -> usize {
        self.0.create(name, size)
    }

    pub fn append(&mut self, file: usize, bytes: &[u8]) {
        self.0.append(file, bytes);
    }

    #[wasm_bindgen(js_name = sideFiles)]
    pub fn side_files(&self, file: usize) -> Vec<String> {
        self.0.side_files(file)
    }

    /// Gives `{ parts, images, warnings }`.
    pub fn read(self, progress: &Function) -> Result<JsValue, JsValue> {
        let report = |fraction: f32| drop(progress.call1(&JsValue::NULL, &fraction.into()));
        let model = self.0.read(&report).map_err(thrown)?;
        Ok(object([
            ("parts", Some(model.parts.iter().map(part_object).collect::<Array>().into())),
            ("images", Some(model.images.iter().map(image_object).collect::<Array>().into())),
            ("warnings", Some(model.warnings.into())),
        ]))
    }
}

fn part_object(Part { name, mesh, topology, texture }: &Part) -> JsValue {
    let floats = |values: &[f32]| (!values.is_empty()).then(|| Float32Array::from(values).into());
    object([
        ("name", Some(name.into())),
        ("topology", Some(topology.name().into())),
        ("positions", floats(cast_slice(mesh.positions()))),
        ("colors", floats(cast_slice(mesh.colors()))),
        ("normals", floats(cast_slice(mesh.normals()))),
        ("uvs", floats(cast_slice(mesh.uvs()))),
        ("indices", mesh.indices().map(|indices| Uint32Array::from(indices).into())),
        ("image", texture.map(JsValue::from)),
    ])
}

fn image_object(Image { name, bytes, width, height }: &Image) -> JsValue {
    object([
        ("name", Some(name.into())),
        ("bytes", Some(Uint8Array::from(&bytes[..]).into())),
        ("width", Some((*width).into())),
        ("height", Some((*height).into())),
    ])
}

/// A model that is being put together to be saved.
#[wasm_bindgen]
#[derive(Default)]
pub struct Export(Model);

#[wasm_bindgen]
impl Export {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addPng)]
    pub fn add_png(&mut self, bytes: Vec<u8>, width: u32, height: u32) {
        self.0.images.push(Image { name: "texture.png".into(), bytes, width, height });
    }

    #[wasm_bindgen(js_name = addPart)]
    pub fn add_part(&mut self, part: ScriptPart, texture: Option<usize>) -> Result<(), JsError> {
        fn vectors<T: Pod>(numbers: Option<Vec<f32>>, what: &str) -> Result<Vec<T>, JsError> {
            let width = size_of::<T>() / size_of::<f32>();
            try_cast_vec(numbers.unwrap_or_default())
                .map_err(|_| JsError::new(&format!("{what} needs {width} numbers for each vertex")))
        }
        let topology = match part.topology().as_deref().map(Topology::from_name) {
            None => Topology::TriangleList,
            Some(Some(topology @ (Topology::TriangleList | Topology::PointList))) => topology,
            _ => return Err(JsError::new("only a triangle-list or a point-list can be saved")),
        };
        let draft = Draft {
            positions: vectors(part.positions(), "positions")?,
            colors: vectors(part.colors(), "colors")?,
            normals: vectors(part.normals(), "normals")?,
            uvs: vectors(part.uvs(), "uvs")?,
            indices: part.indices().unwrap_or_default(),
        };
        let name = part.name().unwrap_or_default();
        self.0.parts.push(Part { name, mesh: draft.try_into()?, topology, texture });
        Ok(())
    }

    /// Gives `{ name, bytes }`.
    pub fn write(&self, form: &str) -> Result<JsValue, JsValue> {
        let unknown = || JsError::new(&format!("form must be {}", Form::NAMES.join(" or ")));
        let file = formats::write_model(&self.0, Form::from_name(form).ok_or_else(unknown)?)
            .map_err(thrown)?;
        Ok(object([
            ("name", Some(file.name.into())),
            ("bytes", Some(Uint8Array::from(&file.bytes[..]).into())),
        ]))
    }
}

#[wasm_bindgen]
extern "C" {
    /// A part as `readModel` gives it.
    pub type ScriptPart;
    #[wasm_bindgen(method, getter)]
    fn name(part: &ScriptPart) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn topology(part: &ScriptPart) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn positions(part: &ScriptPart) -> Option<Vec<f32>>;
    #[wasm_bindgen(method, getter)]
    fn colors(part: &ScriptPart) -> Option<Vec<f32>>;
    #[wasm_bindgen(method, getter)]
    fn normals(part: &ScriptPart) -> Option<Vec<f32>>;
    #[wasm_bindgen(method, getter)]
    fn uvs(part: &ScriptPart) -> Option<Vec<f32>>;
    #[wasm_bindgen(method, getter)]
    fn indices(part: &ScriptPart) -> Option<Vec<u32>>;
}

fn thrown(error: formats::Error) -> JsValue {
    let details =
        object([("file", Some((&error.file).into())), ("line", error.line.map(JsValue::from))]);
    Object::assign(&js_sys::Error::new(&error.to_string()), details.unchecked_ref()).into()
}

/// A plain object with the fields that have a value.
fn object<const N: usize>(fields: [(&str, Option<JsValue>); N]) -> JsValue {
    let object = Object::new().into();
    for (key, value) in fields {
        if let Some(value) = value {
            let _ = Reflect::set(&object, &key.into(), &value);
        }
    }
    object
}
