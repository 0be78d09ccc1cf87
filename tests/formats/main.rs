//! The model readers and writers, through `rasterlab::formats`.

#![cfg(not(target_arch = "wasm32"))]

mod collection;
mod damage;
mod files;
mod gltf;
mod normals;
mod obj;
mod plain_text;
mod ply;
mod saving;
mod stl;
mod support;
mod three_ds;
