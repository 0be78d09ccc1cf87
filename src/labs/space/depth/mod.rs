//! Which triangle is in front: sorting them, against a depth for every pixel.

mod painter;
mod range;

use super::orbit::{Orbit, aside, chain, times};
use super::shapes::Shape;
use super::stepping;
use super::studio::{BACKDROP, MODELS, Studio};
use crate::labs::kit::{
    Asset, Controls, Gesture, Input, Lab, Loads, Moment, Notes, Refusal, Resolution, Stage, Text,
    text,
};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{self, Device, DrawOptions, Stats};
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
    studio: Studio,
    scene: Scene,
    method: Method,
    show: Show,
    range: Range,
    /// Between the poster and the wall.
    gap: f32,
    graph: bool,
    /// The number of the triangle that was drawn last.
    latest: usize,
}

impl Default for Depth {
    fn default() -> Self {
        Self {
            studio: Studio::new(Orbit {
                distance: 3.0,
                ..Orbit::framing(12.0, 8.0, Resolution::Native)
            }),
            scene: Scene::Crossing,
            method: Method::Buffer,
            show: Show::Color,
            range: Range::default(),
            gap: 0.002,
            graph: false,
            latest: 0,
        }
    }
}

impl Lab for Depth {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let (buffered, is_poster) = (self.method == Method::Buffer, self.scene == Scene::Poster);
        controls.choice("scene", &mut self.scene);
        controls.choice("method", &mut self.method);
        controls.choice("show", &mut self.show).when(buffered);
        self.range.controls(controls);
        controls.number("gap", &mut self.gap, 0.0..=0.02, 0.001).more().when(is_poster);
        controls.switch("graph", &mut self.graph).more();
        controls.panel("precision").when(buffered);
        self.studio.controls(controls);
    }

    fn stage(&self) -> Stage {
        self.studio.orbit.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        let shows_depth = self.method == Method::Buffer && self.show == Show::Depth;
        device.clear(if shows_depth { Color::BLACK } else { BACKDROP });
        // The painter's order is that of the model's own triangles, which a stand-in does not have.
        let hurried = now.hurried && self.method != Method::Painter;
        self.studio.subject.keep_pace(&Moment { hurried, ..*now });
        let (options, subject) = (self.options(now), &self.studio.subject);
        let (order, run) = if self.method == Method::Painter {
            let to_view = times(&self.studio.orbit.view(), &self.studio.world(now));
            (painter::back_to_front(subject, &to_view), painter::run_length(subject))
        } else {
            (vec![0], subject.count())
        };

        let mut stats = Stats::default();
        for first in order {
            let left = now.step_limit() - stats.submitted as usize;
            let end = subject.count().min(first + run.min(left));
            if end > first {
                stats += subject.draw(device, &options, true, first..end)?;
                self.latest = end - 1;
            }
        }
        self.studio.stats = stats;
        if shows_depth {
            paint_depths(device);
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let (near, far) = self.range.planes();
        let (scene, method) = (self.scene.name(), self.method.name());
        notes.describe(text!("depth.description", scene, method, self.show.name(), near, far));
        let (subject, distance) = (&self.studio.subject, self.studio.orbit.distance);
        if self.method == Method::Painter && painter::run_length(subject) > 1 {
            notes.hint = Some(text!("depth.runs", painter::run_length(subject)));
        }
        if self.graph {
            self.range.graph(notes, distance, now.size.as_vec2());
        }
        notes.panel("precision", || self.range.precision(distance));
        stepping::annotate(notes, subject, self.latest, &self.options(now).matrix, now);
        self.studio.annotate(notes, now);
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        self.studio.show(match self.scene {
            Scene::Apart => Shape::Apart,
            Scene::Crossing => Shape::Crossing,
            Scene::Cycle => Shape::Cycle,
            Scene::Poster => Shape::Poster(self.gap),
            Scene::Ship => Shape::Ship,
            Scene::Own => Shape::Own,
        });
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
}

impl Depth {
    fn options(&self, now: &Moment) -> DrawOptions<'static> {
        let world = self.studio.world(now);
        let camera = chain(&aside(self.graph), &self.range.projection(), &self.studio.orbit.view());
        let depth_test = self.method == Method::Buffer;
        let lit = self.studio.options(&world);
        let light = lit.light.filter(|_| self.studio.is_model());
        DrawOptions { matrix: times(&camera, &world), depth_test, light, ..lit }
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
