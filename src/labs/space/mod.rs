//! Labs in three dimensions.

mod cube;
mod orbit;
mod tally;

use super::kit::Entry;

pub const LABS: &[Entry] = &[Entry::new::<cube::Cube>("cube")];
