//! How large a model may be. Readers check these before they allocate.

use super::error::{Error, Result};

/// All files together, with archives unpacked.
pub const MAX_BYTES: usize = 256 << 20;
/// Counting every instance.
pub const MAX_TRIANGLES: usize = 5_000_000;
/// Counting every instance: enough for the most triangles, with no corner shared.
pub const MAX_VERTICES: usize = 3 * MAX_TRIANGLES;
/// Levels of nodes in a scene.
pub const MAX_DEPTH: usize = 256;
/// A name is copied for each part that has it, so only this many of its bytes are kept.
pub(super) const MAX_NAME: usize = 256;

pub(super) fn short_name(name: &[u8]) -> &[u8] {
    &name[..name.len().min(MAX_NAME)]
}

pub fn check_bytes(count: u64) -> Result<()> {
    check(count, MAX_BYTES, "the files come to more than the limit of 256 MB unpacked")
}

pub(super) fn check_triangles(count: u64) -> Result<()> {
    check(count, MAX_TRIANGLES, "the model has more than the limit of 5 million triangles")
}

pub(super) fn check_vertices(count: u64) -> Result<()> {
    check(count, MAX_VERTICES, "the model has more than the limit of 15 million vertices")
}

pub(super) fn check_depth(levels: usize) -> Result<()> {
    check(levels as u64, MAX_DEPTH, "the nodes form a loop or nest past the limit of 256 levels")
}

fn check(count: u64, limit: usize, cause: &str) -> Result<()> {
    if count > limit as u64 { Err(Error::new(cause)) } else { Ok(()) }
}

/// Refuses a header that promises `count` of `things`, of at least `size` bytes each, in `room` bytes.
pub(super) fn check_room(count: u64, things: &str, size: usize, room: usize) -> Result<()> {
    if count.saturating_mul(size as u64) > room as u64 {
        return Err(Error::cut_off(format_args!("the {count} {things} that it declares")));
    }
    Ok(())
}

/// The size of a model so far, for formats with several meshes.
#[derive(Default)]
pub(super) struct Tally {
    triangles: u64,
    vertices: u64,
}

impl Tally {
    pub fn add(&mut self, triangles: u64, vertices: u64, instances: usize) -> Result<()> {
        let total =
            |so_far: u64, each: u64| each.saturating_mul(instances as u64).saturating_add(so_far);
        self.triangles = total(self.triangles, triangles);
        self.vertices = total(self.vertices, vertices);
        check_triangles(self.triangles)?;
        check_vertices(self.vertices)
    }
}
