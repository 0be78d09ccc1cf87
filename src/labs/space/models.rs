//! A viewer for whole models: ours, or the reader's own.

use super::experiment::{Drawn, Experiment};
use super::matrices::{placed, times};
use super::orbit::Orbit;
use super::shapes::{Shape, cube};
use super::spikes::{Spikes, draw_lines};
use super::stepping;
use super::studio::{BACKDROP, Studio};
use super::wording::triple;
use crate::labs::kit::{Controls, Fact, Ink, Moment, Notes, Panel, Resolution, Text, text};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{Cull, Device, DrawOptions, Fill, Shading};
use crate::raster::Color;
use glam::Vec3;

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
    scene: Scene,
    detail: u32,
    mode: Mode,
    spikes: Spikes,
    bounding_box: bool,
    cull: Cull,
}

impl Default for Models {
    fn default() -> Self {
        Self {
            scene: Scene::Ship,
            detail: 12,
            mode: Mode::Textured,
            spikes: Spikes::default(),
            bounding_box: false,
            cull: Cull::None,
        }
    }
}

impl Experiment for Models {
    fn orbit(&self) -> Orbit {
        Orbit::framing(35.0, 24.0, Resolution::Native)
    }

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
    }

    fn shape(&self) -> Shape {
        match self.scene {
            Scene::Ship => Shape::Ship,
            Scene::Sphere => Shape::Sphere(self.detail),
            Scene::Knot => Shape::Knot(self.detail),
            Scene::Own => Shape::Own,
        }
    }

    fn show_own_model(&mut self) {
        self.scene = Scene::Own;
    }

    fn draw(&mut self, studio: &mut Studio, device: &mut Device, now: &Moment) -> Drawn {
        device.clear(if self.mode == Mode::Silhouette { SKY } else { BACKDROP });
        let options = self.options(studio, now);
        studio.draw(device, &options, self.mode == Mode::Textured, 0..now.step_limit())?;
        if self.bounding_box {
            let around = placed(studio.subject.reach, studio.subject.centre);
            draw_lines(device, &cube::edges(), &times(&options.matrix, &around), Ink::Yellow)?;
        }
        self.spikes.draw(device, studio, &options.matrix)
    }

    fn annotate(&self, studio: &Studio, notes: &mut Notes, now: &Moment) {
        let (subject, Orbit { yaw, pitch, .. }) = (&studio.subject, &studio.orbit);
        let (name, mode, count) = (subject.model.name.as_str(), self.mode.name(), subject.count());
        notes.describe(text!("models.description", name, count, mode, *yaw, *pitch));
        notes.panel("measures", || {
            let parts = subject.parts().iter();
            let vertices: usize = parts.map(|part| part.mesh.positions().len()).sum();
            let [centre, reach] = subject.as_measured;
            Panel::facts([
                Fact::plain(text!("models.counts", name, vertices, count)),
                Fact::new(box_text(centre, 2.0 * reach), Ink::Yellow),
            ])
        });
        stepping::annotate(studio, notes, now);
    }
}

impl Models {
    fn options(&self, studio: &Studio, now: &Moment) -> DrawOptions<'static> {
        let mut options = studio.options(&studio.world(now));
        options.cull = self.cull;
        let mut light = options.light.take().unwrap_or_default();
        match self.mode {
            Mode::Points => options.fill = Fill::Points,
            Mode::Wireframe => options.fill = Fill::Wireframe,
            Mode::Silhouette => (options.color, options.shading) = (Color::BLACK, Shading::Flat),
            Mode::Flat => {
                light.face_normals = true;
                (options.light, options.shading) = (Some(light), Shading::Flat);
            }
            Mode::Smooth | Mode::Textured => {
                (light.specular, light.shininess) = (0.15, 16);
                options.light = Some(light);
            }
        }
        options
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
