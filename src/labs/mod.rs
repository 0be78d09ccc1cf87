//! The labs: state, input and drawing in plain Rust, with no browser in sight.
//!
//! [`kit`] is what every lab is made from; the other public modules are the parts of the course.

mod angle;
pub mod cells;
mod chance;
pub mod game;
pub mod kit;
pub mod primitives;
pub mod space;

use kit::{Entry, Figure, Refusal, Text};

/// Every lab there is.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    [cells::LABS, primitives::LABS, space::LABS, game::LABS].into_iter().flatten()
}

pub fn names() -> Vec<&'static str> {
    let mut names = Vec::new();
    entries().for_each(|entry| names.push(entry.name));
    names
}

/// Starts the lab called `name` with its default settings.
pub fn open(name: &str) -> Result<Figure, Refusal> {
    let entry = entries().find(|entry| entry.name.eq_ignore_ascii_case(name.trim()));
    entry.map(Figure::new).ok_or_else(|| Refusal::bad_value("lab", name, Text::one_of(&names())))
}
