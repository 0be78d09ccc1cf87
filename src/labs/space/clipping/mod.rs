//! A camera's frustum from outside, and what the camera itself sees.

mod cut;
mod notes;
mod views;

use super::cached::Cached;
use super::corners::{self, Corners};
use super::orbit::{Orbit, chain, lens, times};
use super::shapes::Shape;
use super::studio::{MODELS, Studio};
use crate::labs::kit::{
    Asset, Controls, Gesture, Ink, Input, Lab, Loads, Moment, Notes, Refusal, Resolution, Stage,
    Text, text,
};
use crate::named_enum;
use crate::pipeline::{self, Cull, Device, DrawOptions};
use crate::raster::Color;
use cut::{Cut, planes};
use glam::{Mat4, Vec3, vec3};
use notes::PLANES;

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
    /// Its orbit is the onlooker's.
    studio: Studio,
    scene: Scene,
    view: View,
    near: f32,
    far: f32,
    fov: f32,
    /// How many degrees the camera has turned to its right.
    pan: f32,
    cull: Cull,
    corners: Corners,
    cut: Cached<(u32, Mat4, usize, Cull), Cut>,
    inset: Option<Device>,
}

impl Default for Clipping {
    fn default() -> Self {
        let orbit = Orbit::framing(62.0, 24.0, Resolution::Native);
        Self {
            studio: Studio::new(Orbit { distance: 4.4, distances: 3.0..=14.0, ..orbit }),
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
            cut: Cached::default(),
            inset: None,
        }
    }
}

impl Lab for Clipping {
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
        self.studio.controls(controls);
    }

    fn stage(&self) -> Stage {
        self.studio.orbit.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        self.show();
        self.studio.subject.keep_pace(now);
        let seen = self.options(self.camera(), now);
        let (subject, cull) = (&self.studio.subject, self.cull);
        let (applied, is_small) = (applied(now), subject.count() <= MOST_TRIANGLES);
        self.cut.get((self.studio.edition, seen.matrix, applied, cull), || {
            if is_small {
                Cut::new(&subject.model, &seen.matrix, &planes()[..applied], cull)
            } else {
                Cut::default()
            }
        });

        let seen = DrawOptions { cull, ..seen };
        if self.view == View::Camera {
            device.clear(Color::BLACK);
            self.studio.stats = subject.draw(device, &seen, true, 0..usize::MAX)?;
            return Ok(());
        }
        self.draw_from_outside(device, now)?;
        self.draw_inset(device, &seen, now)
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        notes.describe(text!("clipping.description", self.near, self.far, self.fov, self.pan));
        if self.view != View::Camera {
            self.annotate_outside(notes, now);
        }
        if let Some(cut) = self.small_cut() {
            notes.panel("fates", || notes::fates(cut));
            notes.panel("polygon", || notes::polygon(cut));
            notes.panel("source", || notes::trace(cut, applied(now)));
        } else if self.view != View::Camera {
            notes.hint = Some(text!("clipping.too-large", MOST_TRIANGLES));
        }
        self.studio.annotate(notes, now);
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        self.show();
        Ok(())
    }

    fn gesture(&self) -> Gesture {
        if self.view == View::Camera { Gesture::None } else { Gesture::Orbit }
    }

    fn input(&mut self, input: Input, now: &Moment) -> Result<(), Text> {
        if let Input::Drag { handle: corner @ 0..3, to } = input {
            self.corners.drag(corner, to, &self.onlooker(), now.size.as_vec2());
        }
        self.studio.orbit.input(input);
        Ok(())
    }

    fn is_animated(&self) -> bool {
        self.scene != Scene::Triangle
    }

    fn step_count(&self) -> u32 {
        if self.studio.subject.count() <= MOST_TRIANGLES { PLANES.len() as u32 } else { 0 }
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

/// How many of the planes have had their turn.
fn applied(now: &Moment) -> usize {
    now.step_limit().min(PLANES.len())
}

impl Clipping {
    #[inline(never)]
    fn show(&mut self) {
        self.studio.show(match self.scene {
            Scene::Ship => Shape::Ship,
            Scene::Triangle => self.corners.shape([Ink::Orange, Ink::Blue, Ink::Pink]),
            Scene::Sphere => Shape::Sphere(10),
            Scene::Own => Shape::Own,
        });
    }

    #[inline(never)]
    fn small_cut(&self) -> Option<&Cut> {
        self.cut.latest().filter(|_| self.step_count() > 0)
    }

    /// From world space to the clip space of the camera under study.
    #[inline(never)]
    fn camera(&self) -> Mat4 {
        let turn = Mat4::from_rotation_y(self.pan.to_radians());
        chain(&lens(self.fov, self.near, self.far), &turn, &Mat4::from_translation(-EYE))
    }

    /// The same for the onlooker, who looks at the middle of the frustum and leaves the inset room.
    #[inline(never)]
    fn onlooker(&self) -> Mat4 {
        let room = vec3(0.0, -0.14, 0.0);
        let middle = vec3(0.2, 0.0, 0.7);
        chain(
            &Mat4::from_translation(room),
            &self.studio.orbit.camera(),
            &Mat4::from_translation(-middle),
        )
    }

    #[inline(never)]
    fn options(&self, camera: Mat4, now: &Moment) -> DrawOptions<'static> {
        let world = self.studio.world(now);
        let options = self.studio.options(&world);
        let light = options.light.filter(|_| self.studio.is_model());
        DrawOptions { matrix: times(&camera, &world), light, ..options }
    }
}
