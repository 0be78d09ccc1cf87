//! The functions that figures show beside their steps, each as a text file in `dist/source/`.

use super::excerpt::cut_from;
use anyhow::Result;
use std::fs;
use std::path::Path;

/// Finds every literal such as `"src/raster/line.rs#dda"` in the labs, and writes that function
/// to `source/src-raster-line-rs-dda.txt`.
pub fn write(root: &Path, dist: &Path) -> Result<()> {
    fs::create_dir_all(dist.join("source"))?;
    for entry in walkdir::WalkDir::new(root.join("src/labs")) {
        let entry = entry?;
        if !entry.file_type().is_file() {
            continue;
        }
        let code = fs::read_to_string(entry.path())?;
        for literal in code.split('"').filter(|literal| literal.starts_with("src/")) {
            if let Some((file, function)) = literal.split_once('#') {
                let name = format!("source/{}.txt", literal.replace(['/', '.', '#'], "-"));
                fs::write(dist.join(name), cut_from(root, file, function)?)?;
            }
        }
    }
    Ok(())
}
