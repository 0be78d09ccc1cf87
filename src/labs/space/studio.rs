//! What the labs in three dimensions have in common: a camera, a subject, and the reader's model.

use super::orbit::{Orbit, times};
use super::shapes::Shape;
use super::subject::{Subject, primitives};
use crate::labs::kit::{Asset, Controls, Fact, Loads, Model, Moment, Notes, Panel, Text, text};
use crate::named_enum;
use crate::pipeline::{DrawOptions, Filter, Light, Stats};
use crate::raster::Color;
use glam::{Mat3, Mat4, Vec3, vec3};
use std::rc::Rc;

/// Light enough for a black model to stand out.
pub const BACKDROP: Color = Color::hex(0x232938);
pub const MODELS: Loads = Loads { model: true, image: false };
const RADIANS_PER_SECOND: f32 = 0.3;
/// In radians to each side.
const SWAY: f32 = 0.45;

named_enum! {
    /// The axis of the model that is shown pointing up.
    pub enum Up {
        Y = "y",
        Z = "z",
        X = "x",
    }
}

impl Up {
    /// A quarter turn. Merely swapping two axes would mirror the model.
    pub fn rotation(self) -> Mat3 {
        match self {
            Self::Y => Mat3::IDENTITY,
            Self::Z => Mat3::from_cols(Vec3::X, Vec3::NEG_Z, Vec3::Y),
            Self::X => Mat3::from_cols(Vec3::Y, Vec3::NEG_X, Vec3::Z),
        }
    }
}

pub struct Studio {
    pub orbit: Orbit,
    pub subject: Subject,
    /// Goes up whenever the subject changes, so that what was made from it can be made again.
    pub edition: u32,
    /// Of the latest picture.
    pub stats: Stats,
    up: Up,
    shape: Option<Shape>,
    own: Option<Rc<Model>>,
}

impl Studio {
    #[inline(never)]
    pub fn new(orbit: Orbit) -> Self {
        let (subject, stats) = Default::default();
        Self { orbit, subject, edition: 0, stats, up: Up::Y, shape: None, own: None }
    }

    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let is_model = self.is_model();
        controls.choice("up", &mut self.up).more().when(is_model);
        self.orbit.controls(controls);
        controls.panel("stats");
    }

    /// Makes `shape` the subject, building it unless it is the subject already.
    pub fn show(&mut self, shape: Shape) {
        if self.shape.replace(shape) == Some(shape) {
            return;
        }
        self.edition += 1;
        // Let go of the old one first: it may be a million triangles.
        self.subject = Subject::default();
        let model = self.own().cloned().unwrap_or_else(|| Rc::new(shape.build()));
        self.subject =
            if shape.is_model() { Subject::framed(model) } else { Subject::in_place(model) };
        // Being long and flat, the ship would leave most of its ball empty.
        if shape == Shape::Ship {
            self.subject.radius *= 0.76;
        }
    }

    /// Keeps the reader's model, to be shown as [`Shape::Own`].
    #[inline(never)]
    pub fn load(&mut self, asset: &Asset) -> Result<(), Text> {
        if let Asset::Model(model) = asset {
            if model.parts.iter().all(|part| primitives(part) == 0) {
                return Err(text!("space.empty-model", model.name.as_str()));
            }
            (self.own, self.shape) = (Some(model.clone()), None);
        }
        Ok(())
    }

    fn wants_own(&self) -> bool {
        self.shape == Some(Shape::Own)
    }

    pub fn is_model(&self) -> bool {
        self.shape.is_some_and(Shape::is_model)
    }

    /// The reader's model, if that is the subject.
    fn own(&self) -> Option<&Rc<Model>> {
        self.own.as_ref().filter(|_| self.wants_own())
    }

    /// The subject in the units that it came in.
    pub fn model(&self) -> &Model {
        self.own().unwrap_or(&self.subject.model)
    }

    #[inline(never)]
    pub fn upright(&self) -> Mat3 {
        if self.is_model() { self.up.rotation() } else { Mat3::IDENTITY }
    }

    /// Stands the subject upright at the origin.
    #[inline(never)]
    pub fn fit(&self) -> Mat4 {
        times(&Mat4::from_mat3(self.upright()), &self.subject.fit())
    }

    /// The subject's world matrix. A model turns, and a flat scene sways so as to keep facing us.
    #[inline(never)]
    pub fn world(&self, now: &Moment) -> Mat4 {
        let turn = match self.shape {
            // Its corners are handles, which must stand still.
            Some(Shape::Triangle(..)) => 0.0,
            _ if self.is_model() => RADIANS_PER_SECOND * now.seconds(),
            _ => SWAY * (RADIANS_PER_SECOND / SWAY * now.seconds()).sin(),
        };
        times(&Mat4::from_rotation_y(turn), &self.fit())
    }

    /// For drawing the subject solid and lit. Real files mix their windings, so nothing is culled.
    pub fn options(&self, world: &Mat4) -> DrawOptions<'static> {
        DrawOptions {
            matrix: times(&self.orbit.camera(), world),
            light: Some(shoulder_light(&times(&self.orbit.view(), world))),
            depth_test: true,
            filter: Filter::Trilinear,
            ..DrawOptions::default()
        }
    }

    pub fn annotate(&self, notes: &mut Notes, now: &Moment) {
        if self.wants_own() && self.own.is_none() {
            notes.hint = Some(text!("space.no-model"));
        }
        let milliseconds = notes.draw_milliseconds;
        notes.panel("stats", || {
            let Stats { submitted, drawn, culled, clipped, .. } = self.stats;
            Panel::facts([
                Fact::plain(text!("stats.time", now.size.x, now.size.y, milliseconds)),
                Fact::plain(text!("stats.triangles", submitted, drawn, culled, clipped)),
            ])
        });
    }
}

/// A light above the camera's left shoulder, for a model that `to_view` takes to view space.
pub fn shoulder_light(to_view: &Mat4) -> Light {
    let direction = turned_back(vec3(-0.45, 0.6, 0.8), to_view);
    Light { direction, ambient: 0.25, two_sided: true, ..Light::default() }
}

/// The direction that `matrix` would turn into this one. A rotation's transpose undoes it.
#[inline(never)]
pub fn turned_back(direction: Vec3, matrix: &Mat4) -> Vec3 {
    (matrix.transpose() * direction.extend(0.0)).truncate().normalize_or_zero()
}
