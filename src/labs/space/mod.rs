//! Labs in three dimensions. Each is an `Experiment` in a `Studio`: a camera, and the model that
//! it looks at.
//!
//! None of this runs per pixel, and all of it is downloaded, so helpers with several callers are
//! `#[inline(never)]`.

mod cached;
mod clipping;
mod corners;
mod cube;
mod depth;
mod experiment;
mod lighting;
mod matrices;
mod models;
mod orbit;
mod parts;
mod shapes;
mod spikes;
mod stand_in;
mod stepping;
mod studio;
mod subject;
mod textures;
mod wording;

use super::kit::Entry;
use experiment::in_studio;

pub const LABS: &[Entry] = &[
    Entry { name: "cube", create: || in_studio(Box::<cube::Cube>::default()) },
    Entry { name: "clipping", create: || in_studio(Box::<clipping::Clipping>::default()) },
    Entry { name: "depth", create: || in_studio(Box::<depth::Depth>::default()) },
    Entry { name: "lighting", create: || in_studio(Box::<lighting::Lighting>::default()) },
    Entry { name: "textures", create: || in_studio(Box::<textures::Textures>::default()) },
    Entry { name: "models", create: || in_studio(Box::<models::Models>::default()) },
];
