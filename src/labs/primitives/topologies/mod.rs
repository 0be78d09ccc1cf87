//! One list of vertices, read in six ways; and scenes that put each way to use.

mod drawing;
mod notes;
mod scenes;

use crate::labs::chance::long_chance;
use crate::labs::kit::{Controls, Gesture, Input, Lab, Moment, Notes, Stage, Text, text};
use crate::named_enum;
use crate::pipeline::{self, Cull, Device, DrawOptions, Fill, Mesh, Shading, Topology};
use crate::raster::Color;
use drawing::{Call, Drawing};
use glam::camera::rh::proj::opengl::orthographic;
use glam::{UVec2, Vec2, vec2};
use scenes::{Buffer, SIDE};

const MOST_VERTICES: usize = 64;
const FRAMES_PER_TURN: u32 = 1200;
/// The radar sweeps this many times faster than the other scenes turn.
const RADAR_SPEED: f32 = 5.0;
/// How much the star's parts differ in blue when the difference is meant to be seen.
const REVEALING_STEP: u8 = 32;

named_enum! {
    enum Scene {
        /// The reader's own vertices.
        List = "list",
        Segments = "segments",
        Pentagon = "pentagon",
        Polygons = "polygons",
        Surface = "surface",
        Triangle = "triangle",
        Star = "star",
        Ring = "ring",
        Radar = "radar",
    }
}

named_enum! {
    /// How many buffers hold the two polygons.
    enum Buffers {
        One = "1",
        Two = "2",
    }
}

named_enum! {
    enum Corners {
        Rgb = "rgb",
        Red = "red",
    }
}

pub struct Primitives {
    scene: Scene,
    vertices: Vec<Vec2>,
    topology: Topology,
    fill: Fill,
    shading: Shading,
    cull: Cull,
    numbers: bool,
    buffers: Buffers,
    corners: Corners,
    level: u32,
    /// How often the surface has had new corners.
    throws: u32,
    reveal: bool,
    /// Where the star was tapped, if anywhere.
    pick: Vec<Vec2>,
    /// The pixel there, in the latest picture.
    picked: Option<Color>,
}

impl Default for Primitives {
    fn default() -> Self {
        Self {
            scene: Scene::List,
            vertices: vec![
                vec2(35.0, 215.0),
                vec2(50.0, 80.0),
                vec2(130.0, 255.0),
                vec2(150.0, 40.0),
                vec2(225.0, 235.0),
                vec2(265.0, 95.0),
            ],
            topology: Topology::TriangleStrip,
            fill: Fill::Solid,
            shading: Shading::Gouraud,
            cull: Cull::None,
            numbers: true,
            buffers: Buffers::One,
            corners: Corners::Rgb,
            level: 255,
            throws: 0,
            reveal: false,
            pick: Vec::new(),
            picked: None,
        }
    }
}

impl Lab for Primitives {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let scene = self.scene;
        let is_list = scene == Scene::List;
        controls.choice("scene", &mut self.scene);
        controls.choice("topology", &mut self.topology).when(is_list);
        controls.choice("buffers", &mut self.buffers).when(scene == Scene::Polygons);
        controls.choice("corners", &mut self.corners).when(scene == Scene::Triangle);
        let has_level = matches!(scene, Scene::Ring | Scene::Radar);
        controls.whole("level", &mut self.level, 3..=360).when(has_level);
        controls.choice("fill", &mut self.fill);
        controls.choice("shading", &mut self.shading).more();
        controls.choice("cull", &mut self.cull).more();
        controls.switch("numbers", &mut self.numbers).more();
        controls.switch("reveal", &mut self.reveal).when(scene == Scene::Star);
        controls.button("throw").when(scene == Scene::Surface);
        controls.button("remove").when(is_list);
        controls.button("erase").when(is_list);
        controls
            .points("vertices", &mut self.vertices, 0..=MOST_VERTICES, SIDE)
            .more()
            .when(is_list);
        controls.whole("throws", &mut self.throws, 0..=u32::MAX).hidden();
        controls.points("pick", &mut self.pick, 0..=1, SIDE).hidden();
        controls.panel("calls");
    }

    fn stage(&self) -> Stage {
        Stage::Pixels(UVec2::splat(SIDE as u32))
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        device.clear(Color::BLACK);
        let Drawing { topology, buffers: [one, other], calls } = self.drawing(now);
        let mesh = |buffer: Buffer| Mesh::new(buffer.positions).with_colors(buffer.colors);
        let meshes = [mesh(one)?, mesh(other)?];
        let options = DrawOptions {
            topology,
            matrix: orthographic(0.0, SIDE, SIDE, 0.0, -1.0, 1.0),
            fill: self.fill,
            shading: self.shading,
            cull: self.cull,
            ..DrawOptions::default()
        };

        let mut steps = now.step.unwrap_or(u32::MAX);
        for call in &calls {
            let (first, count) = (call.first, Some(call.count_for(topology, steps)));
            device.draw(&meshes[call.buffer], &DrawOptions { first, count, ..options })?;
            steps = steps.saturating_sub(call.primitives);
        }
        self.picked = self.pick.first().and_then(|at| device.frame().get(at.as_ivec2()));
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        notes::annotate(self, notes, now);
    }

    fn gesture(&self) -> Gesture {
        match self.scene {
            Scene::List | Scene::Star => Gesture::Tap,
            _ => Gesture::None,
        }
    }

    fn keys(&self) -> &'static [&'static str] {
        if self.scene == Scene::Surface { &["Space"] } else { &[] }
    }

    fn input(&mut self, input: Input, _now: &Moment) -> Result<(), Text> {
        let pixel = |at: Vec2| at.floor().max(Vec2::ZERO).min(Vec2::splat(SIDE - 1.0));
        match (self.scene, input) {
            (Scene::Star, Input::Tap(at)) => self.pick = vec![pixel(at)],
            (Scene::List, Input::Tap(_)) if self.vertices.len() == MOST_VERTICES => {
                return Err(text!("primitives.full", MOST_VERTICES));
            }
            (Scene::List, Input::Tap(at)) => self.vertices.push(pixel(at)),
            (_, Input::Drag { handle, to }) if handle < self.vertices.len() => {
                self.vertices[handle] = pixel(to);
            }
            (_, Input::Action { name: "remove", .. }) => drop(self.vertices.pop()),
            (_, Input::Action { name: "erase", .. }) => self.vertices.clear(),
            (_, Input::Action { name: "throw", .. } | Input::Key { down: true, .. }) => {
                self.throws = self.throws.wrapping_add(1);
            }
            _ => {}
        }
        Ok(())
    }

    fn is_animated(&self) -> bool {
        !matches!(self.scene, Scene::List | Scene::Segments | Scene::Ring)
    }

    fn step_count(&self) -> u32 {
        let any_time = Moment { size: UVec2::ONE, ..Moment::default() };
        let [first, second] = self.drawing(&any_time).calls;
        first.primitives + second.primitives
    }
}

impl Primitives {
    #[inline(never)]
    fn drawing(&self, now: &Moment) -> Drawing {
        let turns = (now.frame % FRAMES_PER_TURN) as f32 / FRAMES_PER_TURN as f32;
        let mut buffers = <[Buffer; 2]>::default();
        let topology = self.fill_buffer(&mut buffers[0], turns, now);
        let mut calls = [Call::new(topology, &buffers, 0, 0), Call::default()];
        if self.scene == Scene::Polygons {
            let buffer = self.buffers as usize;
            let first = buffers[buffer].len();
            scenes::square(&mut buffers[buffer], turns);
            calls[1] = Call::new(topology, &buffers, buffer, first);
        }
        Drawing { topology, buffers, calls }
    }

    /// Adds the vertices of the scene's first shape, and says how to read them.
    fn fill_buffer(&self, buffer: &mut Buffer, turns: f32, now: &Moment) -> Topology {
        match self.scene {
            Scene::List => scenes::list(buffer, &self.vertices),
            Scene::Segments => scenes::segments(buffer),
            Scene::Pentagon | Scene::Polygons => scenes::pentagon(buffer, turns),
            Scene::Surface => {
                scenes::surface(buffer, long_chance(now.seed, self.throws), now.frame)
            }
            Scene::Triangle => scenes::triangle(buffer, turns, self.corners == Corners::Rgb),
            Scene::Star => scenes::star(buffer, turns, self.blue_step()),
            Scene::Ring => scenes::ring(buffer, self.level),
            Scene::Radar => scenes::radar(buffer, RADAR_SPEED * turns, self.level),
        }
        match self.scene {
            Scene::List => self.topology,
            Scene::Segments | Scene::Surface => Topology::LineList,
            Scene::Pentagon | Scene::Polygons => Topology::LineStrip,
            Scene::Triangle | Scene::Star => Topology::TriangleList,
            Scene::Ring => Topology::TriangleStrip,
            Scene::Radar => Topology::TriangleFan,
        }
    }

    fn blue_step(&self) -> u8 {
        if self.reveal { REVEALING_STEP } else { 1 }
    }
}
