//! A lab in three dimensions is an experiment in a studio. This is all that they do alike.

use super::orbit::Orbit;
use super::shapes::Shape;
use super::studio::Studio;
use crate::labs::kit::{
    Asset, Controls, Gesture, Image, Input, Lab, Loads, Model, Moment, Notes, Stage, Text,
};
use crate::pipeline::{Device, Error};
use glam::Vec2;

pub type Drawn = Result<(), Error>;

/// What sets one of these labs apart. Methods that [`Lab`] has too mean the same here.
pub trait Experiment {
    /// Where the camera starts.
    fn orbit(&self) -> Orbit;

    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>);

    /// What the studio is to show.
    fn shape(&self) -> Shape;

    /// Switches to the model that the reader has just opened.
    fn show_own_model(&mut self);

    fn draw(&mut self, studio: &mut Studio, device: &mut Device, now: &Moment) -> Drawn;

    fn annotate(&self, studio: &Studio, notes: &mut Notes, now: &Moment);

    fn gesture(&self) -> Gesture {
        Gesture::Orbit
    }

    /// Moves a handle to a place in a picture of `size` pixels.
    fn drag(&mut self, _studio: &Studio, _handle: usize, _to: Vec2, _size: Vec2) {}

    /// For a subject of so many primitives.
    fn step_count(&self, primitives: u32) -> u32 {
        primitives
    }

    /// Whether a simpler model would do while the device cannot keep up.
    fn allows_stand_in(&self) -> bool {
        true
    }

    fn loads_images(&self) -> bool {
        false
    }

    fn load_image(&mut self, _image: &Image) -> Result<(), Text> {
        Ok(())
    }
}

struct StudioLab {
    experiment: Box<dyn Experiment>,
    studio: Studio,
}

pub fn in_studio(experiment: Box<dyn Experiment>) -> Box<dyn Lab> {
    Box::new(StudioLab { studio: Studio::new(experiment.orbit()), experiment })
}

impl Lab for StudioLab {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let is_model = self.experiment.shape().is_model();
        self.experiment.controls(controls);
        self.studio.controls(controls, is_model);
    }

    fn stage(&self) -> Stage {
        Stage::Scalable(self.studio.orbit.resolution)
    }

    /// The subject is built here, where the page expects to wait, and not when a setting changes.
    fn draw(&mut self, device: &mut Device, now: &Moment) -> Drawn {
        self.studio.begin_picture(self.experiment.shape());
        let is_sketch = now.hurried && now.step.is_none() && self.experiment.allows_stand_in();
        self.studio.subject.keep_pace(is_sketch, now.size.y);
        self.experiment.draw(&mut self.studio, device, now)
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        self.experiment.annotate(&self.studio, notes, now);
        self.studio.annotate(notes, now);
    }

    fn gesture(&self) -> Gesture {
        self.experiment.gesture()
    }

    fn input(&mut self, input: Input, now: &Moment) -> Result<(), Text> {
        match input {
            Input::Drag { handle, to } => {
                self.experiment.drag(&self.studio, handle, to, now.size.as_vec2());
            }
            Input::Orbit(drag) => self.studio.orbit.swing(drag),
            Input::Zoom(factor) => self.studio.orbit.zoom(factor),
            _ => {}
        }
        Ok(())
    }

    /// A lone triangle stands still, since its corners are handles.
    fn is_animated(&self) -> bool {
        !matches!(self.experiment.shape(), Shape::Triangle(..))
    }

    fn step_count(&self) -> u32 {
        self.experiment.step_count(self.studio.subject.count() as u32)
    }

    fn loads(&self) -> Loads {
        Loads { model: true, image: self.experiment.loads_images() }
    }

    fn load(&mut self, asset: &Asset) -> Result<(), Text> {
        match asset {
            Asset::Image(image) => self.experiment.load_image(image)?,
            Asset::Model(model) => {
                self.studio.load(model)?;
                self.experiment.show_own_model();
            }
        }
        Ok(())
    }

    fn model_to_save(&self) -> Option<Model> {
        Some(self.studio.upright_copy(self.experiment.shape()))
    }
}
