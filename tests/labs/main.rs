//! The labs, driven as the page drives them: by settings and input, with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod coverage;
mod cube;
mod every_lab;
mod facts;
mod fire;
mod lines;
mod primitives;
mod settings;
mod support;
mod triangles;
