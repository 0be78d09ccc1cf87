//! Running other programs from the project's root, with the project's own tools in reach.

use anyhow::{Context, Result, ensure};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where tools that the machine lacks are installed. Git ignores it.
pub const TOOLS: &str = ".tools";

pub fn announce(what: &str) {
    eprintln!("\n==> {what}");
}

pub struct Shell {
    pub root: PathBuf,
    path: OsString,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let manifest = env::var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&manifest).parent().context("xtask has no parent folder")?;
        let mut shell = Self { root: root.into(), path: env::var_os("PATH").unwrap_or_default() };
        shell.prefer(&format!("{TOOLS}/bin"))?;
        Ok(shell)
    }

    /// Looks for programs in this folder of the project before anywhere else.
    pub fn prefer(&mut self, folder: &str) -> Result<()> {
        let others = env::split_paths(&self.path);
        self.path = env::join_paths([self.root.join(folder)].into_iter().chain(others))?;
        Ok(())
    }

    /// Runs `words`, split at spaces, followed by `arguments` as they are.
    pub fn run(&self, words: &str, arguments: &[&str]) -> Result<()> {
        let status = self.command(words)?.args(arguments).status()?;
        ensure!(status.success(), "`{words}` failed ({status})");
        Ok(())
    }

    /// What a command prints, or nothing if it is missing or fails.
    pub fn output(&self, words: &str) -> Option<String> {
        let output = self.command(words).ok()?.output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    fn command(&self, words: &str) -> Result<Command> {
        let mut words = words.split(' ');
        let name = words.next().unwrap_or_default();
        let program = which::which_in(name, Some(&self.path), &self.root)
            .with_context(|| format!("`{name}` is not installed, or not on PATH"))?;
        let mut command = Command::new(program);
        command.args(words).current_dir(&self.root).env("PATH", &self.path);
        command.env("PLAYWRIGHT_BROWSERS_PATH", self.root.join(TOOLS).join("browsers"));
        Ok(command)
    }
}
