//! The renderer against its definition. Runs natively, and on wasm with
//! `cargo test --target wasm32-unknown-unknown --test renderer`.

mod coverage;
mod shading;
mod support;
