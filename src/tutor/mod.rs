//! Answers "my picture differs from yours; why?" by making the usual mistakes on purpose.
//!
//! A [`Renderer`] is the course's pipeline put together again from its public pieces, slowly and
//! plainly, so that any one stage can be swapped for a [`Mistake`]. The [`gallery`] shows what each
//! mistake looks like. The [`exercises`] and the [`checker`] look for the one that explains a
//! learner's picture. Nothing else in the crate depends on this module.

pub mod checker;
pub mod exercises;
pub mod gallery;
mod mistake;
mod picture;
mod renderer;
mod scene;
mod shapes;
mod test_scene;

pub use mistake::Mistake;
pub use picture::Picture;
pub use renderer::Renderer;
pub use scene::Scene;
