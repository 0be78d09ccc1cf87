//! One light on a surface, worked out for each face, each vertex or each pixel.

mod face;
mod lamp;

use super::corners::{self, Corners};
use super::experiment::{Drawn, Experiment};
use super::matrices::{on_screen, turned_back};
use super::orbit::Orbit;
use super::parts::centroid;
use super::shapes::Shape;
use super::spikes::Spikes;
use super::stepping;
use super::studio::{BACKDROP, Studio};
use super::wording::triple;
use crate::labs::kit::{Controls, Ink, Moment, Notes, Resolution, Stroke, text};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{Device, DrawOptions, Light, Shading};
use glam::{Mat4, Vec2, Vec3, vec3};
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
        Self {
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

impl Experiment for Lighting {
    fn orbit(&self) -> Orbit {
        Orbit { distance: 3.2, ..Orbit::framing(20.0, 15.0, Resolution::Native) }
    }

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
    }

    fn shape(&self) -> Shape {
        match self.scene {
            Scene::Triangle => self.corners.shape([Ink::Orange; 3]),
            Scene::Sphere => Shape::Sphere(self.detail),
            Scene::Knot => Shape::Knot(self.detail),
            Scene::Ship => Shape::Ship,
            Scene::Own => Shape::Own,
        }
    }

    fn show_own_model(&mut self) {
        self.scene = Scene::Own;
    }

    fn draw(&mut self, studio: &mut Studio, device: &mut Device, now: &Moment) -> Drawn {
        device.clear(BACKDROP);
        let options = self.options(studio, now);
        // Our own models go without their textures here, to leave only the light to look at.
        studio.draw(device, &options, self.scene == Scene::Own, 0..now.step_limit())?;
        self.spikes.draw(device, studio, &options.matrix)
    }

    fn annotate(&self, studio: &Studio, notes: &mut Notes, now: &Moment) {
        let (scene, to_light) = (self.scene.name(), self.lamp.direction());
        notes.describe(text!("lighting.description", scene, self.mode.name(), triple(to_light)));
        let (camera, size) = (studio.orbit.camera(), now.size.as_vec2());
        if self.scene == Scene::Triangle {
            face::annotate(notes, self.corners.array(), to_light, &camera, size);
            self.corners.annotate(notes, &camera, size);
        }
        // A figure that is only about the normal is clearer without the light.
        let is_about_normal = notes.shows("normal") && !notes.shows("cosine");
        if self.mode != Mode::Silhouette && !is_about_normal {
            let middle = self.middle(&camera, size);
            let lamp = self.lamp.annotate(notes, &studio.orbit.view(), middle, size);
            if self.scene == Scene::Triangle {
                notes.path(&[middle, lamp], Ink::Yellow, Stroke::Arrow);
            }
        }
        stepping::annotate(studio, notes, now);
    }

    fn drag(&mut self, studio: &Studio, handle: usize, to: Vec2, size: Vec2) {
        let camera = studio.orbit.camera();
        if self.scene == Scene::Triangle && handle < 3 {
            self.corners.drag(handle, to, &camera, size);
        } else {
            self.lamp.drag(to, &studio.orbit.view(), self.middle(&camera, size), size);
        }
    }

    fn step_count(&self, primitives: u32) -> u32 {
        if self.scene == Scene::Triangle { 0 } else { primitives }
    }
}

impl Lighting {
    /// Where the subject's centre is in the picture.
    fn middle(&self, camera: &Mat4, size: Vec2) -> Vec2 {
        let is_triangle = self.scene == Scene::Triangle;
        let centre = if is_triangle { centroid(self.corners.array()) } else { Vec3::ZERO };
        on_screen(centre, camera, size).unwrap_or(size / 2.0)
    }

    fn options(&self, studio: &Studio, now: &Moment) -> DrawOptions<'static> {
        let world = studio.world(now);
        let light = Light {
            direction: turned_back(self.lamp.direction(), &world),
            ambient: self.ambient,
            specular: self.specular,
            shininess: self.shininess,
            two_sided: self.scene == Scene::Own,
            face_normals: self.mode == Mode::Flat,
            ..Light::default()
        };
        let mut options = studio.options(&world);
        options.light = (self.mode != Mode::Silhouette).then_some(light);
        options.shading = match self.mode {
            Mode::Silhouette | Mode::Gouraud => Shading::Gouraud,
            Mode::Flat => Shading::Flat,
            Mode::Phong => Shading::Phong,
        };
        options
    }
}
