//! The renderer as `www/api/device.ts` calls it. That file checks types and names; this one only
//! converts. A draw passes plain numbers, so that it allocates nothing on either side.

use crate::arrays;
use bytemuck::cast_slice;
use glam::{Mat4, vec3};
use rasterlab::named::Named;
use rasterlab::pipeline::{
    Blend, Cull, Device, DrawOptions, Error, Fill, Filter, Light, Mesh, Shading, Stats, Topology,
};
use rasterlab::raster::Texture;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// The values of one of `draw`'s options, separated by spaces. Each is passed as its place here.
#[wasm_bindgen(js_name = optionValues)]
pub fn option_values(option: &str) -> String {
    let names = match option {
        "topology" => Topology::NAMES,
        "fill" => Fill::NAMES,
        "shading" => Shading::NAMES,
        "cull" => Cull::NAMES,
        "blend" => Blend::NAMES,
        "filter" => Filter::NAMES,
        _ => &[],
    };
    names.join(" ")
}

#[wasm_bindgen]
pub struct RawMesh(Mesh);

#[wasm_bindgen]
impl RawMesh {
    #[wasm_bindgen(constructor)]
    pub fn new(
        positions: Vec<f32>,
        colors: Option<Vec<f32>>,
        normals: Option<Vec<f32>>,
        uvs: Option<Vec<f32>>,
        indices: Option<Vec<u32>>,
    ) -> Result<Self, JsError> {
        Ok(Self(arrays::mesh(positions, colors, normals, uvs, indices)?))
    }

    /// Where an attribute lies in the module's memory, for editing in place.
    pub fn address(&mut self, attribute: &str) -> *mut f32 {
        match attribute {
            "colors" => self.0.colors_mut().as_mut_ptr().cast(),
            "normals" => self.0.normals_mut().as_mut_ptr().cast(),
            "uvs" => self.0.uvs_mut().as_mut_ptr().cast(),
            _ => self.0.positions_mut().as_mut_ptr().cast(),
        }
    }
}

#[wasm_bindgen]
pub struct RawTexture(Rc<Texture>);

#[wasm_bindgen]
impl RawTexture {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, rgba: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Rc::new(Texture::new(width, height, rgba)?)))
    }
}

#[wasm_bindgen]
pub struct RawDevice {
    device: Device,
    /// Since the last clear.
    stats: Stats,
    // These three are set ahead of the draw that uses them.
    matrix: Mat4,
    light: Light,
    texture: Option<Rc<Texture>>,
    refusal: Option<Error>,
}

#[wasm_bindgen]
impl RawDevice {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32) -> Result<Self, JsError> {
        let device = Device::new(width, height)?;
        Ok(Self {
            device,
            stats: Stats::default(),
            matrix: Mat4::IDENTITY,
            light: Light::default(),
            texture: None,
            refusal: None,
        })
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), JsError> {
        Ok(self.device.resize(width, height)?)
    }

    pub fn clear(&mut self, red: f32, green: f32, blue: f32) {
        self.device.clear(vec3(red, green, blue).into());
        self.stats = Stats::default();
    }

    #[wasm_bindgen(js_name = pixelsAddress)]
    pub fn pixels_address(&self) -> *const u8 {
        cast_slice(self.device.frame().pixels()).as_ptr()
    }

    pub fn stats(&self) -> Vec<u32> {
        vec![self.stats.submitted, self.stats.culled, self.stats.clipped, self.stats.drawn]
    }

    /// Where to write the next draw's 16 numbers. It stays the same for the device's life.
    #[wasm_bindgen(js_name = matrixAddress)]
    pub fn matrix_address(&mut self) -> *mut f32 {
        self.matrix.as_mut().as_mut_ptr()
    }

    #[wasm_bindgen(js_name = setTexture)]
    pub fn set_texture(&mut self, texture: &RawTexture) {
        self.texture = Some(Rc::clone(&texture.0));
    }

    #[wasm_bindgen(js_name = setLight)]
    #[expect(clippy::too_many_arguments, reason = "an object would cost an allocation")]
    pub fn set_light(
        &mut self,
        x: f32,
        y: f32,
        z: f32,
        ambient: f32,
        specular: f32,
        shininess: u32,
        two_sided: bool,
        face_normals: bool,
    ) {
        let direction = vec3(x, y, z);
        self.light =
            Light { direction, eye: None, ambient, specular, shininess, two_sided, face_normals };
    }

    /// Says whether it drew; if not, [`Self::take_refusal`] says why. A `Result` would be two values,
    /// which V8 returns in a new array.
    #[expect(clippy::too_many_arguments, reason = "an object would cost an allocation")]
    pub fn draw(
        &mut self,
        mesh: &RawMesh,
        first: u32,
        count: Option<u32>,
        topology: usize,
        fill: usize,
        shading: usize,
        cull: usize,
        blend: usize,
        filter: usize,
        depth_test: bool,
        lit: bool,
        textured: bool,
        red: f32,
        green: f32,
        blue: f32,
        alpha: f32,
    ) -> bool {
        let texture = self.texture.take().filter(|_| textured);
        let options = DrawOptions {
            topology: Topology::ALL[topology],
            first,
            count,
            matrix: self.matrix,
            fill: Fill::ALL[fill],
            shading: Shading::ALL[shading],
            light: lit.then_some(self.light),
            cull: Cull::ALL[cull],
            depth_test,
            blend: Blend::ALL[blend],
            texture: texture.as_deref(),
            filter: Filter::ALL[filter],
            color: vec3(red, green, blue).into(),
            alpha,
        };
        match self.device.draw(&mesh.0, &options) {
            Ok(stats) => self.stats += stats,
            Err(error) => self.refusal = Some(error),
        }
        self.refusal.is_none()
    }

    #[wasm_bindgen(js_name = takeRefusal)]
    pub fn take_refusal(&mut self) -> Option<String> {
        self.refusal.take().map(|error| error.to_string())
    }
}
