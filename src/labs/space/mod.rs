//! Labs in three dimensions. Each has a `Studio`: a camera, and the model that it looks at.
//!
//! None of this runs per pixel, and all of it is downloaded, so helpers with several callers are
//! `#[inline(never)]`.

mod cached;
mod clipping;
mod corners;
mod cube;
mod depth;
mod lighting;
mod models;
mod orbit;
mod shapes;
mod spikes;
mod stand_in;
mod stepping;
mod studio;
mod subject;
mod textures;
mod wording;

use super::kit::Entry;

pub const LABS: &[Entry] = &[
    Entry::new::<cube::Cube>("cube"),
    Entry::new::<clipping::Clipping>("clipping"),
    Entry::new::<depth::Depth>("depth"),
    Entry::new::<lighting::Lighting>("lighting"),
    Entry::new::<textures::Textures>("textures"),
    Entry::new::<models::Models>("models"),
];
