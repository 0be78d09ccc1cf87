//! Labs on what a list of vertices can be made into.

mod fire;
mod topologies;

use super::kit::Entry;

pub const LABS: &[Entry] =
    &[Entry::new::<topologies::Primitives>("primitives"), Entry::new::<fire::Fire>("fire")];
