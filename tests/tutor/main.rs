//! The mistaken renderers, the judge of exercises and the checker, with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod checker;
mod exercises;
mod gallery;
mod words;
