//! Which triangle is in front: sorting them, against a depth for every pixel.

mod painter;
mod range;

use super::experiment::{Drawn, Experiment};
use super::matrices::{aside, chain, times};
use super::orbit::Orbit;
use super::shapes::Shape;
use super::stepping;
use super::studio::{BACKDROP, Studio};
use crate::labs::kit::{Controls, Moment, Notes, Resolution, text};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::Device;
use crate::raster::Color;
use glam::{Vec3, ivec2};
use range::Range;

named_enum! {
    enum Scene {
        Apart = "apart",
        Crossing = "crossing",
        Cycle = "cycle",
        Poster = "poster",
        Ship = "ship",
        Own = "own",
    }
}

named_enum! {
    enum Method {
        /// In the order of the mesh.
        Unsorted = "unsorted",
        Painter = "painter",
        Buffer = "buffer",
    }
}

named_enum! {
    enum Show {
        Color = "color",
        Depth = "depth",
    }
}

pub struct Depth {
    scene: Scene,
    method: Method,
    show: Show,
    range: Range,
    /// Between the poster and the wall.
    gap: f32,
    graph: bool,
}

impl Default for Depth {
    fn default() -> Self {
        Self {
            scene: Scene::Crossing,
            method: Method::Buffer,
            show: Show::Color,
            range: Range::default(),
            gap: 0.002,
            graph: false,
        }
    }
}

impl Experiment for Depth {
    fn orbit(&self) -> Orbit {
        Orbit { distance: 3.0, ..Orbit::framing(12.0, 8.0, Resolution::Native) }
    }

    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let (buffered, is_poster) = (self.method == Method::Buffer, self.scene == Scene::Poster);
        controls.choice("scene", &mut self.scene);
        controls.choice("method", &mut self.method);
        controls.choice("show", &mut self.show).when(buffered);
        self.range.controls(controls);
        controls.number("gap", &mut self.gap, 0.0..=0.02, 0.001).more().when(is_poster);
        controls.switch("graph", &mut self.graph).more();
        controls.panel("precision").when(buffered);
    }

    fn shape(&self) -> Shape {
        match self.scene {
            Scene::Apart => Shape::Apart,
            Scene::Crossing => Shape::Crossing,
            Scene::Cycle => Shape::Cycle,
            Scene::Poster => Shape::Poster(self.gap),
            Scene::Ship => Shape::Ship,
            Scene::Own => Shape::Own,
        }
    }

    fn show_own_model(&mut self) {
        self.scene = Scene::Own;
    }

    fn draw(&mut self, studio: &mut Studio, device: &mut Device, now: &Moment) -> Drawn {
        let shows_depth = self.method == Method::Buffer && self.show == Show::Depth;
        device.clear(if shows_depth { Color::BLACK } else { BACKDROP });
        let (world, view) = (studio.world(now), studio.orbit.view());
        let mut options = studio.options(&world);
        options.matrix = times(&chain(&aside(self.graph), &self.range.projection(), &view), &world);
        options.depth_test = self.method == Method::Buffer;
        options.light.take_if(|_| !studio.is_model());

        if self.method == Method::Painter {
            let run = painter::run_length(&studio.subject);
            for &(_, first) in &painter::back_to_front(&studio.subject, &times(&view, &world)) {
                let steps_left = now.step_limit() - studio.stats.submitted as usize;
                studio.draw(device, &options, true, first..first + run.min(steps_left))?;
            }
        } else {
            studio.draw(device, &options, true, 0..now.step_limit())?;
        }
        if shows_depth {
            paint_depths(device);
        }
        Ok(())
    }

    fn annotate(&self, studio: &Studio, notes: &mut Notes, now: &Moment) {
        let (near, far) = self.range.planes();
        let (scene, method) = (self.scene.name(), self.method.name());
        notes.describe(text!("depth.description", scene, method, self.show.name(), near, far));
        let (run, distance) = (painter::run_length(&studio.subject), studio.orbit.distance);
        if self.method == Method::Painter && run > 1 {
            notes.hint = Some(text!("depth.runs", run));
        }
        if self.graph {
            self.range.graph(notes, distance, now.size.as_vec2());
        }
        notes.panel("precision", || self.range.precision(distance));
        stepping::annotate(studio, notes, now);
    }

    /// The painter's order is that of the model's own triangles.
    fn allows_stand_in(&self) -> bool {
        self.method != Method::Painter
    }
}

/// Replaces each drawn pixel by its depth, from white at 0 to black at 1.
fn paint_depths(device: &mut Device) {
    let size = device.frame().size().as_ivec2();
    for y in 0..size.y {
        for x in 0..size.x {
            if let Some(depth @ ..1.0) = device.frame().depth(ivec2(x, y)) {
                device.plot(ivec2(x, y), Vec3::splat(1.0 - depth).into(), 1.0);
            }
        }
    }
}
