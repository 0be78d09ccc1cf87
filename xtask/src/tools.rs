//! Finds a fitting copy of each tool, and installs the ones that are missing.

use crate::shell::{Shell, TOOLS, announce};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.22.1";
const OLDEST_WASM_OPT: u32 = 121;

/// A shell in which everything that a build needs can be run.
pub fn set_up() -> Result<Shell> {
    let mut shell = Shell::new()?;
    wasm_target(&shell)?;
    node_packages(&shell)?;
    cargo_tool(&shell, "trunk", "trunk", TRUNK)?;
    // The generator must be the very version that the crate was compiled with.
    cargo_tool(
        &shell,
        "wasm-bindgen",
        "wasm-bindgen-cli",
        &locked_version(&shell, "wasm-bindgen")?,
    )?;
    if wasm_opt_version(&shell).is_none_or(|version| version < OLDEST_WASM_OPT) {
        shell.prefer("node_modules/.bin")?;
    }
    Ok(shell)
}

/// Makes sure that the tests find a Chromium: the machine's own, or Playwright's.
pub fn browser(shell: &Shell) -> Result<()> {
    if shell.output("node tests/browser/has-chromium.js").is_none() {
        announce(&format!("Installing Chromium into {TOOLS}"));
        shell.run("npm exec --no -- playwright install chromium", &[])?;
    }
    Ok(())
}

fn wasm_target(shell: &Shell) -> Result<()> {
    let library = shell.output(&format!("rustc --print target-libdir --target {WASM_TARGET}"));
    if !library.is_some_and(|folder| Path::new(&folder).exists()) {
        announce("Adding Rust's WebAssembly target");
        shell.run("rustup target add", &[WASM_TARGET])?;
    }
    Ok(())
}

fn node_packages(shell: &Shell) -> Result<()> {
    let wanted = fs::read(shell.root.join("package-lock.json"))?;
    let receipt = shell.root.join("node_modules/.installed-lock.json");
    if fs::read(&receipt).ok().as_ref() != Some(&wanted) {
        announce("Installing the JavaScript tools into node_modules");
        shell.run("npm ci --ignore-scripts --no-audit --no-fund", &[])?;
        fs::write(receipt, wanted)?;
    }
    Ok(())
}

fn cargo_tool(shell: &Shell, program: &str, package: &str, version: &str) -> Result<()> {
    let found = shell.output(&format!("{program} --version")).unwrap_or_default();
    if !found.split(' ').any(|word| word == version) {
        announce(&format!("Installing {package} {version} into {TOOLS}; this takes minutes, once"));
        // Unoptimised, it compiles in under half the time and is still quick enough.
        let options = ["--root", TOOLS, "--version", version, package];
        shell.run("cargo install --locked --debug --force", &options)?;
    }
    Ok(())
}

fn locked_version(shell: &Shell, package: &str) -> Result<String> {
    let id = shell.output(&format!("cargo pkgid {package}"));
    let version = id.as_deref().and_then(|id| id.rsplit('@').next());
    version.map(String::from).with_context(|| format!("{package} is not in Cargo.lock"))
}

/// Reads the number out of `wasm-opt version 121 (version_121)`.
fn wasm_opt_version(shell: &Shell) -> Option<u32> {
    shell.output("wasm-opt --version")?.split(' ').nth(2)?.parse().ok()
}
