//! The labs, driven as the page drives them: by settings and input, with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod cube;
mod every_lab;
mod lines;
mod settings;
mod support;
mod triangles;
