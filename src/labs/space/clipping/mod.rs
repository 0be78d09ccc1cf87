//! A camera's frustum from outside, and what the camera itself sees.

mod cut;
mod notes;
mod views;

use super::corners::{self, Corners};
use super::experiment::{Drawn, Experiment};
use super::matrices::{chain, rotation, times};
use super::orbit::{Orbit, lens};
use super::shapes::Shape;
use super::studio::Studio;
use super::subject::ALL;
use crate::labs::kit::{Controls, Gesture, Ink, Moment, Notes, Resolution, text};
use crate::named_enum;
use crate::pipeline::{Cull, Device};
use crate::raster::Color;
use cut::{Cut, planes};
use glam::{Mat4, Vec2, Vec3, vec3};
use notes::PLANES;
use views::onlooker;

/// Where the camera under study stands.
const EYE: Vec3 = vec3(0.0, 0.0, 2.6);
/// Cutting a copy of a larger model would take too long, so from outside it is shown whole.
const MOST_TRIANGLES: usize = 5000;

named_enum! {
    enum Scene {
        Ship = "ship",
        Triangle = "triangle",
        Sphere = "sphere",
        Own = "own",
    }
}

named_enum! {
    enum View {
        Both = "both",
        Outside = "outside",
        Camera = "camera",
    }
}

pub struct Clipping {
    scene: Scene,
    view: View,
    near: f32,
    far: f32,
    fov: f32,
    /// How many degrees the camera has turned to its right.
    pan: f32,
    cull: Cull,
    corners: Corners,
    /// Of the latest picture, unless the subject is too large.
    cut: Option<Cut>,
    inset: Option<Device>,
}

impl Default for Clipping {
    fn default() -> Self {
        Self {
            scene: Scene::Ship,
            view: View::Both,
            near: 2.0,
            far: 3.5,
            fov: 30.0,
            pan: 0.0,
            cull: Cull::None,
            corners: Corners(vec![
                vec3(-0.1, -0.4, 1.3),
                vec3(1.4, -0.3, -0.2),
                vec3(-0.5, 1.5, -1.5),
            ]),
            cut: None,
            inset: None,
        }
    }
}

impl Experiment for Clipping {
    /// The onlooker's.
    fn orbit(&self) -> Orbit {
        let orbit = Orbit::framing(62.0, 24.0, Resolution::Native);
        Orbit { distance: 4.4, distances: 3.0..=14.0, ..orbit }
    }

    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let is_triangle = self.scene == Scene::Triangle;
        controls.choice("scene", &mut self.scene);
        // The two ranges do not meet, so the near plane is always the nearer.
        controls.number("near", &mut self.near, 0.1..=2.6, 0.05);
        controls.number("far", &mut self.far, 2.7..=6.0, 0.05);
        controls.choice("cull", &mut self.cull).more();
        controls.number("fov", &mut self.fov, 10.0..=90.0, 1.0).more();
        controls.number("pan", &mut self.pan, -45.0..=45.0, 1.0).more();
        controls.choice("view", &mut self.view).more();
        corners::points(controls, "vertices", &mut self.corners.0).more().when(is_triangle);
        controls.panel("fates");
        controls.panel("polygon").when(is_triangle);
    }

    fn shape(&self) -> Shape {
        match self.scene {
            Scene::Ship => Shape::Ship,
            Scene::Triangle => self.corners.shape([Ink::Orange, Ink::Blue, Ink::Pink]),
            Scene::Sphere => Shape::Sphere(10),
            Scene::Own => Shape::Own,
        }
    }

    fn show_own_model(&mut self) {
        self.scene = Scene::Own;
    }

    fn draw(&mut self, studio: &mut Studio, device: &mut Device, now: &Moment) -> Drawn {
        let world = studio.world(now);
        let mut options = studio.options(&world);
        options.light.take_if(|_| !studio.is_model());
        let seen = times(&self.camera(), &world);
        self.cut = (studio.subject.count() <= MOST_TRIANGLES)
            .then(|| Cut::new(&studio.subject.model, &seen, &planes()[..applied(now)], self.cull));

        if self.view != View::Camera {
            options.matrix = times(&onlooker(studio), &world);
            self.draw_from_outside(studio, device, &options, now)?;
        }
        (options.matrix, options.cull) = (seen, self.cull);
        if self.view != View::Camera {
            return self.draw_inset(studio, device, &options, now);
        }
        device.clear(Color::BLACK);
        studio.draw(device, &options, true, ALL)
    }

    fn annotate(&self, studio: &Studio, notes: &mut Notes, now: &Moment) {
        notes.describe(text!("clipping.description", self.near, self.far, self.fov, self.pan));
        if self.view != View::Camera {
            self.annotate_outside(studio, notes, now);
        }
        if let Some(cut) = &self.cut {
            notes.panel("fates", || notes::fates(cut));
            notes.panel("polygon", || notes::polygon(cut));
            notes.panel("source", || notes::trace(cut, applied(now)));
        } else if self.view != View::Camera {
            notes.hint = Some(text!("clipping.too-large", MOST_TRIANGLES));
        }
    }

    fn gesture(&self) -> Gesture {
        if self.view == View::Camera { Gesture::None } else { Gesture::Orbit }
    }

    fn drag(&mut self, studio: &Studio, corner: usize, to: Vec2, size: Vec2) {
        if corner < 3 {
            self.corners.drag(corner, to, &onlooker(studio), size);
        }
    }

    fn step_count(&self, primitives: u32) -> u32 {
        if primitives as usize <= MOST_TRIANGLES { PLANES.len() as u32 } else { 0 }
    }
}

/// How many of the planes have had their turn.
fn applied(now: &Moment) -> usize {
    now.step_limit().min(PLANES.len())
}

impl Clipping {
    /// From world space to the clip space of the camera under study.
    #[inline(never)]
    fn camera(&self) -> Mat4 {
        let turn = rotation(Vec3::Y, self.pan.to_radians());
        chain(&lens(self.fov, self.near, self.far), &turn, &Mat4::from_translation(-EYE))
    }
}
