//! Writes `dist/`: Trunk compiles the wasm, esbuild bundles the scripts, and `site` adds the pages.

use crate::shell::{Shell, announce};
use crate::site;
use anyhow::Result;
use std::fs;

#[derive(Clone, Copy)]
pub enum Profile {
    Web,
    Draft,
}

pub fn build(shell: &Shell, profile: Profile) -> Result<()> {
    compile_wasm(shell, profile)?;

    let dist = shell.root.join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    announce("Bundling the scripts");
    shell.run("node www/bundle.js", &[])?;
    shell.run("npm exec --no -- tsc --project www/tsconfig.types.json", &[])?;

    announce("Writing the pages");
    site::write(&shell.root, &dist)?;
    shell.run("node target/finish.mjs", &[])
}

/// Leaves all that the scripts import from the Rust side in `target/trunk`.
pub fn compile_wasm(shell: &Shell, profile: Profile) -> Result<()> {
    announce("Compiling to WebAssembly");
    let options = match profile {
        Profile::Web => "--release --cargo-profile web",
        Profile::Draft => "--cargo-profile draft",
    };
    shell.run(&format!("trunk build {options}"), &[])?;
    site::write_listings(&shell.root)
}
