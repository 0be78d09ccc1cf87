//! A viewer for whole models: ours, or the reader's own.

use super::orbit::{Orbit, placed, times};
use super::shapes::{Shape, cube};
use super::spikes::{Spikes, draw_lines};
use super::stepping;
use super::studio::{BACKDROP, MODELS, Studio};
use super::subject::measure;
use super::wording::triple;
use crate::labs::kit::{
    Asset, Controls, Fact, Gesture, Ink, Input, Lab, Loads, Model, Moment, Notes, Panel, Refusal,
    Resolution, Stage, Text, text,
};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{self, Cull, Device, DrawOptions, Fill, Light, Shading};
use crate::raster::Color;
use glam::{Mat3, Vec3};

/// What a silhouette stands against.
const SKY: Color = Color::hex(0xdfe6f0);

named_enum! {
    enum Scene {
        Ship = "ship",
        Sphere = "sphere",
        Knot = "knot",
        Own = "own",
    }
}

named_enum! {
    enum Mode {
        Points = "points",
        Wireframe = "wireframe",
        Silhouette = "silhouette",
        Flat = "flat",
        Smooth = "smooth",
        Textured = "textured",
    }
}

pub struct Models {
    studio: Studio,
    scene: Scene,
    detail: u32,
    mode: Mode,
    spikes: Spikes,
    bounding_box: bool,
    cull: Cull,
    /// The bounding box's centre and size in the model's own units, and the edition measured.
    measured: (Vec3, Vec3, u32),
}

impl Default for Models {
    fn default() -> Self {
        Self {
            studio: Studio::new(Orbit::framing(35.0, 24.0, Resolution::Native)),
            scene: Scene::Ship,
            detail: 12,
            mode: Mode::Textured,
            spikes: Spikes::default(),
            bounding_box: false,
            cull: Cull::None,
            measured: Default::default(),
        }
    }
}

impl Lab for Models {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let has_detail = matches!(self.scene, Scene::Sphere | Scene::Knot);
        controls.choice("scene", &mut self.scene);
        controls.choice("mode", &mut self.mode);
        controls.whole("detail", &mut self.detail, 2..=100).when(has_detail);
        self.spikes.controls(controls);
        controls.switch("box", &mut self.bounding_box).more();
        controls.choice("cull", &mut self.cull).more();
        controls.button("save-prepared").more();
        controls.button("save-obj").more();
        controls.panel("measures");
        self.studio.controls(controls);
    }

    fn stage(&self) -> Stage {
        self.studio.orbit.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        device.clear(if self.mode == Mode::Silhouette { SKY } else { BACKDROP });
        self.studio.subject.keep_pace(now);
        let (options, subject) = (self.options(now), &self.studio.subject);
        let textured = self.mode == Mode::Textured;
        self.studio.stats = subject.draw(device, &options, textured, 0..now.step_limit())?;
        if self.bounding_box {
            let around = placed(subject.reach, subject.centre);
            draw_lines(device, &cube::edges(), times(&options.matrix, &around), Ink::Yellow)?;
        }
        self.spikes.draw(device, &self.studio, options.matrix)
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let (model, subject) = (self.studio.model(), &self.studio.subject);
        let Orbit { yaw, pitch, .. } = self.studio.orbit;
        let (name, mode, count) = (model.name.as_str(), self.mode.name(), subject.count());
        notes.describe(text!("models.description", name, count, mode, yaw, pitch));
        notes.panel("measures", || {
            let vertices: usize = model.parts.iter().map(|part| part.mesh.positions().len()).sum();
            let (centre, size, _) = self.measured;
            Panel::facts([
                Fact::plain(text!("models.counts", name, vertices, count)),
                Fact::new(box_text(centre, size), Ink::Yellow),
            ])
        });
        let latest = stepping::latest(now, self.step_count());
        stepping::annotate(notes, subject, latest, &self.options(now).matrix, now);
        self.studio.annotate(notes, now);
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        self.studio.show(match self.scene {
            Scene::Ship => Shape::Ship,
            Scene::Sphere => Shape::Sphere(self.detail),
            Scene::Knot => Shape::Knot(self.detail),
            Scene::Own => Shape::Own,
        });
        if self.measured.2 != self.studio.edition {
            let (centre, reach, _) = measure(self.studio.model());
            self.measured = (centre, 2.0 * reach, self.studio.edition);
        }
        Ok(())
    }

    fn gesture(&self) -> Gesture {
        Gesture::Orbit
    }

    fn input(&mut self, input: Input, _now: &Moment) -> Result<(), Text> {
        self.studio.orbit.input(input);
        Ok(())
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn step_count(&self) -> u32 {
        self.studio.subject.count() as u32
    }

    fn loads(&self) -> Loads {
        MODELS
    }

    fn load(&mut self, asset: &Asset) -> Result<(), Text> {
        self.studio.load(asset)?;
        self.scene = Scene::Own;
        Ok(())
    }

    fn model_to_save(&self) -> Option<Model> {
        let (mut model, upright) = (self.studio.model().clone(), self.studio.upright());
        for part in &mut model.parts {
            turn(part.mesh.positions_mut(), &upright);
            turn(part.mesh.normals_mut(), &upright);
        }
        Some(model)
    }
}

impl Models {
    fn options(&self, now: &Moment) -> DrawOptions<'static> {
        let world = self.studio.world(now);
        let lit = DrawOptions { cull: self.cull, ..self.studio.options(&world) };
        let unlit = DrawOptions { light: None, ..lit };
        let light = |specular, face_normals| {
            lit.light.map(|light| Light { specular, face_normals, shininess: 16, ..light })
        };
        match self.mode {
            Mode::Points => DrawOptions { fill: Fill::Points, ..unlit },
            Mode::Wireframe => DrawOptions { fill: Fill::Wireframe, ..unlit },
            Mode::Silhouette => {
                DrawOptions { color: Color::BLACK, shading: Shading::Flat, ..unlit }
            }
            Mode::Flat => DrawOptions { light: light(0.0, true), shading: Shading::Flat, ..lit },
            Mode::Smooth | Mode::Textured => DrawOptions { light: light(0.15, false), ..lit },
        }
    }
}

#[inline(never)]
fn turn(vectors: &mut [Vec3], rotation: &Mat3) {
    for vector in vectors {
        *vector = *rotation * *vector;
    }
}

/// A very small model is measured in thousandths or millionths, so that it does not read as 0.
fn box_text(centre: Vec3, size: Vec3) -> Text {
    let (key, scale) = match size.max_element() {
        ..1e-4 => ("models.box-millionths", 1e6),
        ..0.1 => ("models.box-thousandths", 1e3),
        _ => ("models.box-size", 1.0),
    };
    let size = size * scale;
    text!(key, size.x, size.y, size.z, triple(centre * scale))
}
