//! One light on a surface, worked out for each face, each vertex or each pixel.

mod face;
mod lamp;

use super::corners::{self, Corners};
use super::orbit::{Orbit, on_screen};
use super::shapes::Shape;
use super::spikes::Spikes;
use super::stepping;
use super::studio::{BACKDROP, MODELS, Studio, turned_back};
use super::wording::triple;
use crate::labs::kit::{
    Asset, Controls, Gesture, Ink, Input, Lab, Loads, Moment, Notes, Refusal, Resolution, Stage,
    Stroke, Text, text,
};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{self, Device, DrawOptions, Light, Shading};
use glam::{Vec2, Vec3, vec3};
use lamp::Lamp;

named_enum! {
    enum Scene {
        Triangle = "triangle",
        Sphere = "sphere",
        Knot = "knot",
        Ship = "ship",
        Own = "own",
    }
}

named_enum! {
    enum Mode {
        /// No light at all.
        Silhouette = "silhouette",
        Flat = "flat",
        Gouraud = "gouraud",
        Phong = "phong",
    }
}

pub struct Lighting {
    studio: Studio,
    scene: Scene,
    mode: Mode,
    detail: u32,
    lamp: Lamp,
    ambient: f32,
    specular: f32,
    shininess: u32,
    spikes: Spikes,
    corners: Corners,
}

impl Default for Lighting {
    fn default() -> Self {
        let orbit = Orbit::framing(20.0, 15.0, Resolution::Native);
        Self {
            studio: Studio::new(Orbit { distance: 3.2, ..orbit }),
            scene: Scene::Sphere,
            mode: Mode::Phong,
            detail: 10,
            lamp: Lamp::default(),
            ambient: 0.15,
            specular: 0.6,
            shininess: 48,
            spikes: Spikes::default(),
            corners: Corners(vec![
                vec3(-1.0, -0.5, 0.5),
                vec3(1.0, -0.5, 0.5),
                vec3(0.0, 0.5, -0.5),
            ]),
        }
    }
}

impl Lab for Lighting {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let (is_lit, is_triangle) = (self.mode != Mode::Silhouette, self.scene == Scene::Triangle);
        let has_detail = matches!(self.scene, Scene::Sphere | Scene::Knot);
        controls.choice("scene", &mut self.scene);
        controls.choice("shading", &mut self.mode);
        controls.whole("detail", &mut self.detail, 2..=32).when(has_detail);
        controls.number("ambient", &mut self.ambient, 0.0..=1.0, 0.05).more().when(is_lit);
        controls.number("specular", &mut self.specular, 0.0..=1.0, 0.05).more().when(is_lit);
        controls.whole("shininess", &mut self.shininess, 1..=256).more().when(is_lit);
        self.spikes.controls(controls);
        self.lamp.controls(controls);
        corners::points(controls, "vertices", &mut self.corners.0).more().when(is_triangle);
        controls.panel("normal").when(is_triangle);
        controls.panel("cosine").when(is_triangle);
        self.studio.controls(controls);
    }

    fn stage(&self) -> Stage {
        self.studio.orbit.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        self.show();
        self.studio.subject.keep_pace(now);
        device.clear(BACKDROP);
        let options = self.options(now);
        // Our own models go without their textures here, to leave only the light to look at.
        let textured = self.scene == Scene::Own;
        self.studio.stats =
            self.studio.subject.draw(device, &options, textured, 0..now.step_limit())?;
        self.spikes.draw(device, &self.studio, options.matrix)
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let (scene, to_light) = (self.scene.name(), self.lamp.direction());
        notes.describe(text!("lighting.description", scene, self.mode.name(), triple(to_light)));
        let (matrix, size) = (self.options(now).matrix, now.size.as_vec2());
        if self.scene == Scene::Triangle {
            face::annotate(notes, self.corners.array(), to_light, &matrix, size);
            self.corners.annotate(notes, &matrix, size);
        }
        // A figure that is only about the normal is clearer without the light.
        let is_about_normal = notes.shows("normal") && !notes.shows("cosine");
        if self.mode != Mode::Silhouette && !is_about_normal {
            let middle = self.middle(size);
            let lamp = self.lamp.annotate(notes, &self.studio.orbit.view(), middle, size);
            if self.scene == Scene::Triangle {
                notes.path(&[middle, lamp], Ink::Yellow, Stroke::Arrow);
            }
        }
        let latest = stepping::latest(now, self.step_count());
        stepping::annotate(notes, &self.studio.subject, latest, &matrix, now);
        self.studio.annotate(notes, now);
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        self.show();
        Ok(())
    }

    fn gesture(&self) -> Gesture {
        Gesture::Orbit
    }

    fn input(&mut self, input: Input, now: &Moment) -> Result<(), Text> {
        let (orbit, size) = (&self.studio.orbit, now.size.as_vec2());
        match input {
            Input::Drag { handle: corner @ 0..3, to } if self.scene == Scene::Triangle => {
                self.corners.drag(corner, to, &orbit.camera(), size);
            }
            Input::Drag { to, .. } => self.lamp.drag(to, &orbit.view(), self.middle(size), size),
            _ => self.studio.orbit.input(input),
        }
        Ok(())
    }

    fn is_animated(&self) -> bool {
        self.scene != Scene::Triangle
    }

    fn step_count(&self) -> u32 {
        if self.scene == Scene::Triangle { 0 } else { self.studio.subject.count() as u32 }
    }

    fn loads(&self) -> Loads {
        MODELS
    }

    fn load(&mut self, asset: &Asset) -> Result<(), Text> {
        self.studio.load(asset)?;
        self.scene = Scene::Own;
        Ok(())
    }
}

impl Lighting {
    fn show(&mut self) {
        self.studio.show(match self.scene {
            Scene::Triangle => self.corners.shape([Ink::Orange; 3]),
            Scene::Sphere => Shape::Sphere(self.detail),
            Scene::Knot => Shape::Knot(self.detail),
            Scene::Ship => Shape::Ship,
            Scene::Own => Shape::Own,
        });
    }

    /// Where the subject's centre is in the picture.
    fn middle(&self, size: Vec2) -> Vec2 {
        let [a, b, c] = self.corners.array();
        let centre = if self.scene == Scene::Triangle { (a + b + c) / 3.0 } else { Vec3::ZERO };
        on_screen(centre, &self.studio.orbit.camera(), size).unwrap_or(size / 2.0)
    }

    fn options(&self, now: &Moment) -> DrawOptions<'static> {
        let world = self.studio.world(now);
        let light = Light {
            direction: turned_back(self.lamp.direction(), &world),
            ambient: self.ambient,
            specular: self.specular,
            shininess: self.shininess,
            two_sided: self.scene == Scene::Own,
            face_normals: self.mode == Mode::Flat,
            ..Light::default()
        };
        let (light, shading) = match self.mode {
            Mode::Silhouette => (None, Shading::Gouraud),
            Mode::Flat => (Some(light), Shading::Flat),
            Mode::Gouraud => (Some(light), Shading::Gouraud),
            Mode::Phong => (Some(light), Shading::Phong),
        };
        DrawOptions { light, shading, ..self.studio.options(&world) }
    }
}
