//! What the labs in three dimensions have in common: a camera, a subject, and the reader's model.

use super::matrices::{rotation, times, turned_back};
use super::orbit::Orbit;
use super::parts::primitives;
use super::shapes::Shape;
use super::subject::Subject;
use crate::labs::angle::direction;
use crate::labs::kit::{Controls, Fact, Model, Moment, Notes, Panel, Text, text};
use crate::named_enum;
use crate::pipeline::{Device, DrawOptions, Error, Filter, Light, Stats};
use crate::raster::Color;
use glam::{Mat4, Vec3, Vec4, vec3};
use std::ops::Range;
use std::rc::Rc;

/// Light enough for a black model to stand out.
pub const BACKDROP: Color = Color::hex(0x232938);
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
    fn rotation(self) -> Mat4 {
        match self {
            Self::Y => Mat4::IDENTITY,
            Self::Z => Mat4::from_cols(Vec4::X, Vec4::NEG_Z, Vec4::Y, Vec4::W),
            Self::X => Mat4::from_cols(Vec4::Y, Vec4::NEG_X, Vec4::Z, Vec4::W),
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
    /// The number of the primitive that it drew last, and how.
    pub latest: Option<(usize, DrawOptions<'static>)>,
    up: Up,
    /// What the subject was made from.
    shape: Option<Shape>,
    own: Option<Rc<Model>>,
}

impl Studio {
    pub fn new(orbit: Orbit) -> Self {
        let (subject, stats) = Default::default();
        Self { orbit, subject, edition: 0, stats, latest: None, up: Up::Y, shape: None, own: None }
    }

    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>, is_model: bool) {
        controls.choice("up", &mut self.up).more().when(is_model);
        self.orbit.controls(controls);
        controls.panel("stats");
    }

    /// Keeps the reader's model, to be shown as [`Shape::Own`].
    pub fn load(&mut self, model: &Rc<Model>) -> Result<(), Text> {
        if model.parts.iter().all(|part| primitives(part) == 0) {
            return Err(text!("space.empty-model", model.name.as_str()));
        }
        (self.own, self.shape) = (Some(model.clone()), None);
        Ok(())
    }

    /// Makes `shape` the subject, building it unless it is the subject already.
    pub fn begin_picture(&mut self, shape: Shape) {
        (self.stats, self.latest) = (Stats::default(), None);
        if self.shape.replace(shape) == Some(shape) {
            return;
        }
        self.edition += 1;
        // Let go of the old one first: it may be a million triangles.
        self.subject = Subject::default();
        self.subject = Subject::new(self.model_of(shape));
        if shape.is_model() {
            self.subject.frame();
        }
        // Being long and flat, the ship would leave most of its ball empty.
        if matches!(shape, Shape::Ship) {
            self.subject.radius *= 0.76;
        }
    }

    /// In the units that it came in.
    fn model_of(&self, shape: Shape) -> Rc<Model> {
        match (shape, &self.own) {
            (Shape::Own, Some(own)) => own.clone(),
            _ => Rc::new(shape.build()),
        }
    }

    pub fn upright_copy(&self, shape: Shape) -> Model {
        let (mut model, rotation) = (Rc::unwrap_or_clone(self.model_of(shape)), self.up.rotation());
        let turn = |vectors: &mut [Vec3]| {
            for vector in vectors {
                *vector = rotation.transform_vector3(*vector);
            }
        };
        for part in &mut model.parts {
            turn(part.mesh.positions_mut());
            turn(part.mesh.normals_mut());
        }
        model
    }

    pub fn is_model(&self) -> bool {
        self.shape.is_some_and(Shape::is_model)
    }

    /// Stands the subject upright at the origin.
    #[inline(never)]
    pub fn fit(&self) -> Mat4 {
        let up = if self.is_model() { self.up } else { Up::Y };
        times(&up.rotation(), &self.subject.fit())
    }

    /// The subject's world matrix. A model turns, and a flat scene sways so as to keep facing us.
    #[inline(never)]
    pub fn world(&self, now: &Moment) -> Mat4 {
        let turn = match self.shape {
            Some(Shape::Triangle(..)) => 0.0,
            _ if self.is_model() => RADIANS_PER_SECOND * now.seconds(),
            _ => SWAY * direction(RADIANS_PER_SECOND / SWAY * now.seconds()).y,
        };
        times(&rotation(Vec3::Y, turn), &self.fit())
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

    /// Draws those of the subject's primitives whose numbers are in `range`, and keeps count.
    #[inline(never)]
    pub fn draw(
        &mut self,
        device: &mut Device,
        options: &DrawOptions<'static>,
        textured: bool,
        range: Range<usize>,
    ) -> Result<(), Error> {
        let end = range.end.min(self.subject.count());
        if range.start < end {
            self.stats += self.subject.draw(device, options, textured, range)?;
            self.latest = Some((end - 1, *options));
        }
        Ok(())
    }

    pub fn annotate(&self, notes: &mut Notes, now: &Moment) {
        if matches!(self.shape, Some(Shape::Own)) && self.own.is_none() {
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
