//! One problem that an exercise sets.

use crate::labs::kit::Ink;
use crate::raster::Color;
use crate::tutor::{Picture, Renderer};
use glam::{IVec2, UVec2, Vec2, ivec2};
use serde::{Serialize, Serializer};

/// What one call of a learner's function gave: x, y, red, green and blue for each pixel that it
/// set, or else all the numbers in what it returned.
pub type Answer = Vec<f32>;

pub trait Case {
    /// The right picture, or the one that a mistake leads to.
    fn draw(&self, renderer: Renderer) -> Picture;

    /// The arguments of each call of the learner's function. A prediction has none.
    fn calls(&self) -> Vec<Vec<Value>> {
        Vec::new()
    }

    /// The picture that the answers to those calls make, unless they have the wrong shape.
    fn paint(&self, answers: &[Answer]) -> Option<Picture>;

    /// Whether a pixel that is all but on an edge may fall on either side of it.
    fn forgives_edges(&self) -> bool {
        false
    }

    /// Pairs of cells that are equally good, so that either may be taken in place of the other.
    fn ties(&self) -> Vec<[IVec2; 2]> {
        Vec::new()
    }

    /// Lines to show over the picture, in pixels.
    fn guides(&self) -> Vec<Vec<Vec2>> {
        Vec::new()
    }

    /// Numbers to show in cells.
    fn labels(&self) -> Vec<(IVec2, f32)> {
        Vec::new()
    }
}

/// The pixels that a call set.
pub fn plotted(answer: &Answer) -> impl Iterator<Item = (IVec2, Color)> {
    answer.as_chunks().0.iter().map(|&[x, y, r, g, b]| {
        let [r, g, b] = [r, g, b].map(|level| level.round() as u8);
        (ivec2(x as i32, y as i32), Color::rgb(r, g, b))
    })
}

/// The cells that a call set, whatever their colour.
pub fn cells(answer: &Answer) -> Vec<IVec2> {
    plotted(answer).map(|(cell, _)| cell).collect()
}

/// A blank picture with these cells set.
pub fn inked(size: UVec2, cells: &[IVec2]) -> Picture {
    let mut picture = Picture::blank(size);
    cells.iter().for_each(|&cell| picture.set(cell, Ink::Blue.color()));
    picture
}

/// The cells that the learner has tapped, as a picture.
pub fn predicted(size: UVec2, answers: &[Answer]) -> Option<Picture> {
    Some(inked(size, &cells(answers.first()?)))
}

/// An argument, as JavaScript will see it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f32),
    List(Vec<Value>),
    Object(Vec<(&'static str, Value)>),
}

impl Value {
    pub fn numbers(numbers: &[f32]) -> Self {
        Self::list(numbers, |&number| Self::Number(number))
    }

    pub fn list<T>(items: impl IntoIterator<Item = T>, value: impl FnMut(T) -> Self) -> Self {
        Self::List(items.into_iter().map(value).collect())
    }

    pub fn color(color: Color) -> Self {
        Self::numbers(&[color.r, color.g, color.b].map(f32::from))
    }

    /// An object with an `x`, a `y` and some more members.
    pub fn point<const N: usize>(at: Vec2, more: [(&'static str, Self); N]) -> Self {
        let place = [("x", Self::Number(at.x)), ("y", Self::Number(at.y))];
        Self::Object(place.into_iter().chain(more).collect())
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Object(members) => serializer.collect_map(members.iter().map(|(k, v)| (k, v))),
        }
    }
}
