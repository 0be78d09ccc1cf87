//! Labs in three dimensions. Each has a `Studio`: a camera, and the model that it looks at.

mod cached;
mod cube;
mod models;
mod orbit;
mod shapes;
mod spikes;
mod stepping;
mod studio;
mod subject;

use super::kit::Entry;

pub const LABS: &[Entry] =
    &[Entry::new::<cube::Cube>("cube"), Entry::new::<models::Models>("models")];
