//! The labs, driven as the page drives them: by settings and input, with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod coverage;
mod cube;
mod every_lab;
mod facts;
mod fire;
mod game_loop;
mod lines;
mod pong;
mod pong_rules;
mod primitives;
mod settings;
mod sprites;
mod support;
mod triangles;
