//! Chance that a link can replay.

use fastrand::Rng;

/// Random numbers for one occasion, such as a frame, that do not depend on any earlier occasion.
pub fn chance(seed: u32, occasion: u32) -> Rng {
    Rng::with_seed(u64::from(seed) << 32 | u64::from(occasion))
}

/// The same with a scrambled seed, for long runs that must have nothing in common.
#[inline(never)]
pub fn long_chance(seed: u32, occasion: u32) -> Rng {
    chance(seed, occasion).fork()
}
