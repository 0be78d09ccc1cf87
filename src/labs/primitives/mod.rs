//! Labs on what a list of vertices can be made into.

mod fire;
mod topologies;

use super::kit::Entry;
use fastrand::Rng;

pub const LABS: &[Entry] =
    &[Entry::new::<topologies::Primitives>("primitives"), Entry::new::<fire::Fire>("fire")];

/// Random numbers for one occasion, such as a frame, that do not depend on any earlier occasion.
#[inline(never)]
fn chance(seed: u32, occasion: u32) -> Rng {
    // Forking scrambles the seed, so that neighbouring occasions have nothing in common.
    Rng::with_seed(u64::from(seed) << 32 | u64::from(occasion)).fork()
}
