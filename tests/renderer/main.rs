//! The renderer against its definition. Runs natively, and on wasm with
//! `cargo test --target wasm32-unknown-unknown --test renderer`.

mod bad_input;
mod batching;
mod coverage;
mod history;
mod primitives;
mod shading;
mod support;
