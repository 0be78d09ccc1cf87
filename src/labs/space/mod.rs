//! Labs in three dimensions. Each has a `Studio`: a camera, and the model that it looks at.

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
mod stepping;
mod studio;
mod subject;
mod textures;

use super::kit::Entry;

pub const LABS: &[Entry] = &[
    Entry::new::<cube::Cube>("cube"),
    Entry::new::<clipping::Clipping>("clipping"),
    Entry::new::<depth::Depth>("depth"),
    Entry::new::<lighting::Lighting>("lighting"),
    Entry::new::<textures::Textures>("textures"),
    Entry::new::<models::Models>("models"),
];
