//! The labs, driven as the page drives them: by settings and input, with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod clipping;
mod coverage;
mod cube;
mod depth;
mod every_lab;
mod facts;
mod fire;
mod game_loop;
mod lighting;
mod lines;
mod memory;
mod models;
mod pong;
mod pong_rules;
mod primitives;
mod settings;
mod space_support;
mod sprites;
mod support;
mod textures;
mod triangles;
