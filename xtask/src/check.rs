//! Every check that a change must pass, the quickest first.

use crate::build::{self, Profile};
use crate::shell::{Shell, announce};
use crate::tools::{self, WASM_TARGET};
use anyhow::Result;

pub fn lint(shell: &Shell) -> Result<()> {
    lint_without_glue(shell)?;
    build::compile_wasm(shell, Profile::Draft)?;
    check_types(shell)
}

pub fn test(shell: &Shell) -> Result<()> {
    tools::browser(shell)?;
    lint_without_glue(shell)?;

    announce("Testing natively");
    shell.run("cargo test --workspace", &[])?;
    announce("Testing the rasterizer on wasm");
    shell.run("cargo test --tests --target", &[WASM_TARGET])?;

    build::build(shell, Profile::Web)?;
    check_types(shell)?;
    announce("Testing in the browser");
    shell.run("npm exec --no -- playwright test", &[])
}

fn lint_without_glue(shell: &Shell) -> Result<()> {
    announce("Checking format and lints");
    shell.run("cargo fmt --all --check", &[])?;
    shell.run("npm exec --no -- biome ci --error-on-warnings", &[])?;
    shell.run("cargo clippy --workspace --all-targets -- -D warnings", &[])?;
    shell.run("cargo clippy --lib --bins --tests --target", &[WASM_TARGET, "--", "-D", "warnings"])
}

/// The scripts import the glue that wasm-bindgen writes, so this comes after compiling.
fn check_types(shell: &Shell) -> Result<()> {
    announce("Checking types");
    shell.run("npm exec --no -- tsc", &[])
}
