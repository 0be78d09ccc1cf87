//! What the renderer refuses to do.

use std::fmt;

/// A refused request. Whatever refused it is unchanged, and still works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// A picture or texture that is empty or too large.
    Size { what: &'static str, width: u32, height: u32, limit: u32 },
    /// An array whose length does not fit the rest of its mesh or texture.
    Length { what: &'static str, found: usize, expected: usize },
    /// An index that names no vertex.
    Index { position: usize, index: u32, vertices: usize },
    /// A range that ends past the last vertex or index.
    Range { first: u32, count: u32, available: usize },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Size { what, width, height, limit } => {
                write!(f, "{what} size is {width} × {height}, but each side must be 1 to {limit}")
            }
            Self::Length { what, found, expected } => {
                write!(f, "{what}: expected {expected}, found {found}")
            }
            Self::Index { position, index, vertices } => {
                write!(f, "indices[{position}] is {index}, but the mesh has {vertices} vertices")
            }
            Self::Range { first, count, available } => {
                write!(f, "first {first} and count {count} go past the mesh's end at {available}")
            }
        }
    }
}

impl std::error::Error for Error {}

pub(crate) fn check_size(
    what: &'static str,
    width: u32,
    height: u32,
    limit: u32,
) -> Result<(), Error> {
    let fits = |side| (1..=limit).contains(&side);
    if fits(width) && fits(height) {
        Ok(())
    } else {
        Err(Error::Size { what, width, height, limit })
    }
}

pub(crate) fn check_length(what: &'static str, found: usize, expected: usize) -> Result<(), Error> {
    if found == expected { Ok(()) } else { Err(Error::Length { what, found, expected }) }
}
