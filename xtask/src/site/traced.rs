//! The functions that figures show beside their steps.

use super::excerpt::cut_from;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Finds every literal such as `"src/raster/line.rs#dda"` in the labs, and writes the functions
/// that they name to a file for the bundler.
pub fn write_listings(root: &Path) -> Result<()> {
    let mut listings = BTreeMap::new();
    for entry in WalkDir::new(root.join("src/labs")) {
        let path = entry?.into_path();
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let code = fs::read_to_string(path)?;
        for literal in code.split('"').filter(|literal| literal.starts_with("src/")) {
            if let Some((file, function)) = literal.split_once('#') {
                listings.insert(literal.to_owned(), cut_from(root, file, function)?);
            }
        }
    }
    Ok(fs::write(root.join("target/trunk/listings.json"), serde_json::to_string(&listings)?)?)
}
