//! A scene as `native.js` describes it.

use anyhow::Result;
use bytemuck::Pod;
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    #[serde(skip)]
    pub folder: PathBuf,
    pub width: u32,
    pub height: u32,
    pub background: [f32; 3],
    pub options: Options,
    pub image_size: Option<[u32; 2]>,
    pub opengl: OpenGl,
    pub frames: Vec<Vec<Draw>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Options {
    pub topology: String,
    pub fill: String,
    pub shading: String,
    pub cull: String,
    pub blend: String,
    pub filter: String,
    pub depth_test: bool,
    pub alpha: Option<f32>,
    pub light: Option<Light>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Light {
    pub direction: [f32; 3],
    pub ambient: f32,
    pub specular: f32,
    pub shininess: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OpenGl {
    pub vertex_shader: String,
    pub fragment_shader: String,
    pub mode: u32,
    pub cull_face: u32,
    pub blend_factors: Option<[u32; 2]>,
    pub min_filter: i32,
    pub mag_filter: i32,
}

#[derive(Deserialize)]
pub struct Draw {
    pub matrix: [f32; 16],
    pub eye: [f32; 3],
    #[serde(default)]
    pub first: u32,
    pub count: Option<u32>,
}

impl Scene {
    pub fn read(folder: &Path) -> Result<Self> {
        let scene = serde_json::from_slice(&fs::read(folder.join("scene.json"))?)?;
        Ok(Self { folder: folder.into(), ..scene })
    }

    /// One of the scene's arrays, if it has it.
    pub fn array<T: Pod>(&self, name: &str) -> Result<Option<Vec<T>>> {
        let bytes = fs::read(self.folder.join(name))?;
        Ok((!bytes.is_empty()).then(|| bytemuck::pod_collect_to_vec(&bytes)))
    }
}
