//! Annotations: what the page draws above a picture and writes below it. None of it is pixels.

use super::{Argument, Text};
use crate::raster::Color;
use glam::{Mat4, Vec2};
use serde::Serialize;

/// The colour of an empty cell.
pub const BACKGROUND: Color = Color::hex(0x14171f);

/// The course's palette, after Okabe and Ito, which colour-blind readers can tell apart.
/// A lesson gives a word the same ink with `[word](ink:blue)`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "Swatch")]
pub enum Ink {
    Blue,
    Orange,
    Green,
    Pink,
    Yellow,
    White,
    Grey,
}

impl Ink {
    pub const fn color(self) -> Color {
        Color::hex(match self {
            Self::Blue => 0x3d9be0,
            Self::Orange => 0xf0a020,
            Self::Green => 0x1fbf8f,
            Self::Pink => 0xee8fc4,
            Self::Yellow => 0xf0e442,
            Self::White => 0xffffff,
            Self::Grey => 0x8b93a5,
        })
    }
}

/// A colour as the page gets it: 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Swatch(pub u32);

impl From<Color> for Swatch {
    fn from(color: Color) -> Self {
        Self(u32::from_be_bytes([0, color.r, color.g, color.b]))
    }
}

impl From<Ink> for Swatch {
    fn from(ink: Ink) -> Self {
        ink.color().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    Solid,
    Dashed,
    /// Solid, with an arrowhead at the end.
    Arrow,
    /// A closed outline.
    Outline,
    /// A closed outline, tinted inside.
    Region,
}

/// Positions are in the picture's pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Mark {
    /// Lines between all the pixels.
    Grid,
    Path {
        points: Vec<[f32; 2]>,
        ink: Ink,
        stroke: Stroke,
    },
    Dots {
        points: Vec<[f32; 2]>,
        ink: Ink,
    },
    /// Centred on `at`, moved by `nudge` lines of text so that it clears what it names.
    Label {
        at: [f32; 2],
        nudge: [f32; 2],
        text: Text,
        ink: Ink,
    },
}

/// A point that the reader can drag, or focus and move with the arrow keys.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Handle {
    pub at: [f32; 2],
    pub name: Text,
    pub ink: Ink,
    /// How far an arrow key moves it.
    pub step: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Panel {
    Facts {
        facts: Vec<Fact>,
    },
    /// Each of `actions` is a button in every row.
    Table {
        head: Vec<Text>,
        rows: Vec<Row>,
        actions: &'static [&'static str],
    },
    Matrix {
        title: Text,
        columns: Vec<f32>,
    },
    Trace(Trace),
}

/// The code that made the latest step of a drawing, for the panel `source`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trace {
    /// A file of this crate, `#` and a function, written as one literal so that the build finds it.
    pub source: &'static str,
    /// A piece of each line to mark.
    pub lines: &'static [&'static str],
    pub variables: Vec<(&'static str, Argument)>,
}

impl Trace {
    /// With no line marked and no variables yet.
    pub fn of(source: &'static str) -> Self {
        Self { source, lines: &[], variables: Vec::new() }
    }

    #[inline(never)]
    pub fn note(&mut self, variable: &'static str, value: impl Into<Argument>) {
        self.variables.push((variable, value.into()));
    }
}

impl Panel {
    pub fn facts(facts: impl Into<Vec<Fact>>) -> Self {
        Self::Facts { facts: facts.into() }
    }

    pub fn matrix(title: Text, matrix: Mat4) -> Self {
        Self::Matrix { title, columns: matrix.as_ref().to_vec() }
    }
}

/// A short live statement, with the colour of the thing that it is about.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fact {
    pub text: Text,
    pub swatch: Option<Swatch>,
}

impl Fact {
    pub fn new(text: Text, color: impl Into<Swatch>) -> Self {
        Self { text, swatch: Some(color.into()) }
    }

    pub fn plain(text: Text) -> Self {
        Self { text, swatch: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Row {
    pub cells: Vec<Text>,
    /// A patch of colour before the first cell.
    pub swatch: Option<Swatch>,
    pub selected: bool,
}

#[derive(Debug, Default, Serialize)]
pub struct Notes {
    /// The picture in words, for readers who cannot see it.
    pub description: Option<Text>,
    /// An invitation written across the picture.
    pub hint: Option<Text>,
    pub marks: Vec<Mark>,
    pub handles: Vec<Handle>,
    pub panels: Vec<(&'static str, Panel)>,
    /// How long the picture took to draw, for a lab that wants to show it.
    #[serde(skip)]
    pub draw_milliseconds: f32,
    #[serde(skip)]
    pub is_paused: bool,
    #[serde(skip)]
    pub(super) shown: Vec<&'static str>,
}

// Labs call these from many places, where inlining them would cost kilobytes.
impl Notes {
    #[inline(never)]
    pub fn describe(&mut self, description: Text) {
        self.description = Some(description);
    }

    #[inline(never)]
    pub fn path(&mut self, points: &[Vec2], ink: Ink, stroke: Stroke) {
        self.marks.push(Mark::Path { points: bytemuck::cast_slice(points).to_vec(), ink, stroke });
    }

    #[inline(never)]
    pub fn rectangle(&mut self, min: Vec2, max: Vec2, ink: Ink, stroke: Stroke) {
        self.path(&[min, min.with_x(max.x), max, min.with_y(max.y)], ink, stroke);
    }

    /// A line with an arrowhead part of the way along, clear of any handles at its ends.
    #[inline(never)]
    pub fn directed_edge(&mut self, from: Vec2, to: Vec2, ink: Ink) {
        self.path(&[from, to], ink, Stroke::Solid);
        self.path(&[from, from.lerp(to, 0.65)], ink, Stroke::Arrow);
    }

    #[inline(never)]
    pub fn dots(&mut self, points: &[Vec2], ink: Ink) {
        self.marks.push(Mark::Dots { points: bytemuck::cast_slice(points).to_vec(), ink });
    }

    #[inline(never)]
    pub fn label(&mut self, at: Vec2, nudge: Vec2, text: Text, ink: Ink) {
        self.marks.push(Mark::Label { at: at.into(), nudge: nudge.into(), text, ink });
    }

    #[inline(never)]
    pub fn handle(&mut self, at: Vec2, name: Text, ink: Ink, step: f32) {
        self.handles.push(Handle { at: at.into(), name, ink, step });
    }

    /// Whether the figure shows this control, so that marks can come and go with it.
    #[inline(never)]
    pub fn shows(&self, control: &str) -> bool {
        self.shown.contains(&control)
    }

    /// Fills in a declared panel, if the figure shows it.
    pub fn panel(&mut self, name: &'static str, content: impl FnOnce() -> Panel) {
        if self.shows(name) {
            self.panels.push((name, content()));
        }
    }
}
