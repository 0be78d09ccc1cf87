//! What labs are made from. A lab implements [`Lab`]; a [`Figure`] runs one.

mod asset;
mod clock;
mod common;
mod controls;
pub mod decimal;
mod figure;
mod input;
mod lab;
mod list;
mod notes;
mod stage;
mod text;
mod values;

pub use asset::{Asset, Image, Loads, Model, Part};
pub use clock::{Clock, STEPS_PER_SECOND};
pub use controls::{Control, Controls, Place, Widget};
pub use figure::{Change, Figure, View};
pub use input::{Gesture, Input};
pub use lab::{Entry, Lab, Moment, Refusal};
pub use list::{List, Word};
pub use notes::{BACKGROUND, Fact, Handle, Ink, Mark, Notes, Panel, Row, Stroke, Swatch, Trace};
pub use stage::{Resolution, Stage, Viewport};
pub(crate) use text::text;
pub use text::{Argument, Text};
pub use values::Value;
