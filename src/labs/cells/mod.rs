//! Labs on a field of large cells, one for each pixel.

mod coverage;
mod field;
mod line_algorithm;
mod lines;
mod triangles;

use super::kit::Entry;

pub const LABS: &[Entry] = &[
    Entry::new::<lines::Lines>("lines"),
    Entry::new::<triangles::Triangles>("triangles"),
    Entry::new::<coverage::Coverage>("coverage"),
];
