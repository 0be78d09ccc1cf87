//! A turning cube, and the matrices that bring it to the screen.

mod journey;

use super::orbit::{ASPECT, FOV, Orbit, chain, lens, placed, times};
use super::shapes::Shape;
use super::stepping;
use super::studio::{MODELS, Studio, shoulder_light};
use crate::labs::kit::{
    Asset, Controls, Gesture, Ink, Input, Lab, Loads, Moment, Notes, Panel, Refusal, Resolution,
    Stage, Text, text,
};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{self, Device, DrawOptions, Fill, Light, Stats};
use crate::raster::Color;
use glam::camera::rh::proj::opengl::orthographic;
use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use journey::{Matrices, follow};

const YELLOW: Color = Color::hex(0xffff00);
const RADIANS_PER_SECOND: f32 = 0.4;
const AXIS: Vec3 = vec3(0.5, 1.0, 0.0);
const NEAR: f32 = 1.0;
const FAR: f32 = 100.0;

/// The position and the axis of each cube after the first.
const OTHERS: [(Vec3, Vec3); 4] = [
    (vec3(-3.6, 1.6, -1.5), vec3(1.0, 0.0, 0.4)),
    (vec3(3.4, -1.4, 0.0), vec3(0.0, -1.0, 0.6)),
    (vec3(3.8, 3.0, -6.0), vec3(-1.0, 0.7, 0.0)),
    (vec3(-3.0, -3.4, -4.0), vec3(0.3, 0.5, -1.0)),
];

named_enum! {
    enum Mode {
        Points = "points",
        Edges = "edges",
        Filled = "filled",
    }
}

named_enum! {
    enum Projection {
        Perspective = "perspective",
        Orthographic = "orthographic",
    }
}

named_enum! {
    enum Scene {
        Cube = "cube",
        Own = "own",
    }
}

pub struct Cube {
    studio: Studio,
    scene: Scene,
    mode: Mode,
    projection: Projection,
    /// The field of view from top to bottom, in degrees.
    fov: f32,
    meshes: u32,
    /// Where the first cube is.
    position: Vec3,
    /// How many degrees the cubes have turned at frame 0.
    turn: f32,
    depth_test: bool,
    numbers: bool,
    /// The vertex that the journey follows.
    vertex: u32,
}

impl Default for Cube {
    fn default() -> Self {
        Self {
            studio: Studio::new(Orbit {
                yaw: 0.0,
                pitch: 0.0,
                distance: 10.0,
                distances: 3.0..=30.0,
                resolution: Resolution::Across320,
            }),
            scene: Scene::Cube,
            mode: Mode::Edges,
            projection: Projection::Perspective,
            fov: FOV,
            meshes: 1,
            position: Vec3::ZERO,
            turn: 40.0,
            depth_test: true,
            numbers: false,
            vertex: 7,
        }
    }
}

impl Lab for Cube {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let filled = self.mode == Mode::Filled;
        controls.choice("mode", &mut self.mode);
        controls.choice("projection", &mut self.projection);
        controls.whole("meshes", &mut self.meshes, 1..=1 + OTHERS.len() as u32);
        controls.whole("vertex", &mut self.vertex, 0..=7).more();
        controls.switch("numbers", &mut self.numbers).more();
        controls.switch("depth-test", &mut self.depth_test).more().when(filled);
        controls.number("x", &mut self.position.x, -5.0..=5.0, 0.1).more();
        controls.number("y", &mut self.position.y, -5.0..=5.0, 0.1).more();
        controls.number("z", &mut self.position.z, -20.0..=5.0, 0.1).more();
        controls.number("turn", &mut self.turn, -180.0..=180.0, 1.0).more();
        controls.number("fov", &mut self.fov, 10.0..=120.0, 1.0).more();
        controls.choice("scene", &mut self.scene).more();
        for panel in ["journey", "world-matrix", "view-matrix", "projection-matrix"] {
            controls.panel(panel);
        }
        self.studio.controls(controls);
    }

    fn stage(&self) -> Stage {
        self.studio.orbit.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        device.clear(Color::BLACK);
        self.studio.subject.keep_pace(now);
        self.studio.stats = Stats::default();
        let subject = &self.studio.subject;
        for cube in 0..self.meshes as usize {
            let faces = now.step_limit().saturating_sub(cube * subject.count());
            let options = self.options(&self.matrices(cube, now));
            self.studio.stats += subject.draw(device, &options, true, 0..faces)?;
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let (mode, projection) = (self.mode.name(), self.projection.name());
        let Orbit { yaw, pitch, distance, .. } = self.studio.orbit;
        notes.describe(text!(
            "cube.description",
            self.meshes,
            mode,
            projection,
            distance,
            yaw,
            pitch
        ));

        let matrices = self.matrices(0, now);
        let subject = &self.studio.subject;
        let middle = follow(subject.centre, &matrices, now.size.as_vec2()).screen;
        for (number, &vertex) in subject.parts()[0].mesh.positions().iter().take(8).enumerate() {
            let journey = follow(vertex, &matrices, now.size.as_vec2());
            let followed = number == self.vertex as usize && notes.shows("journey");
            if followed {
                notes.panel("journey", || journey.table());
            }
            if followed && journey.is_in_front() {
                notes.dots(&[journey.screen], Ink::Pink);
            }
            if (followed || self.numbers) && journey.is_in_front() {
                let outward = (journey.screen - middle).normalize_or(Vec2::NEG_Y) * 1.1;
                let ink = if followed { Ink::Pink } else { Ink::White };
                notes.label(journey.screen, outward, Text::plain(number), ink);
            }
        }

        for (name, title, matrix) in [
            ("world-matrix", "cube.world-matrix", matrices.world),
            ("view-matrix", "cube.view-matrix", matrices.view),
            ("projection-matrix", "cube.projection-matrix", matrices.projection),
        ] {
            notes.panel(name, || Panel::matrix(text!(title), matrix));
        }
        let latest = stepping::latest(now, self.step_count());
        let matrix = self.matrices(latest / subject.count(), now).product();
        stepping::annotate(notes, subject, latest % subject.count(), &matrix, now);
        self.studio.annotate(notes, now);
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        self.studio.show(match self.scene {
            Scene::Cube => Shape::Cube,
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
        self.meshes * self.studio.subject.count() as u32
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

impl Cube {
    fn matrices(&self, cube: usize, now: &Moment) -> Matrices {
        let (position, axis) = if cube == 0 { (self.position, AXIS) } else { OTHERS[cube - 1] };
        let angle = self.turn.to_radians() + RADIANS_PER_SECOND * now.seconds();
        let rotation = Quat::from_axis_angle(axis.normalize(), angle);
        // A model has no size that means anything here, so it takes what room there is.
        let size = if self.scene == Scene::Own && self.meshes == 1 { 3.2 } else { 1.0 };
        let placing = placed(Vec3::splat(size), position);
        Matrices {
            world: chain(&placing, &Mat4::from_quat(rotation), &self.studio.fit()),
            view: self.studio.orbit.view(),
            projection: self.projection_matrix(),
        }
    }

    fn projection_matrix(&self) -> Mat4 {
        match self.projection {
            Projection::Perspective => lens(self.fov, NEAR, FAR),
            Projection::Orthographic => {
                // What stands at the origin keeps its size when the projection is switched.
                let top = self.studio.orbit.distance * (self.fov.to_radians() / 2.0).tan();
                orthographic(-top * ASPECT, top * ASPECT, -top, top, NEAR, FAR)
            }
        }
    }

    fn options(&self, matrices: &Matrices) -> DrawOptions<'static> {
        let color = if self.scene == Scene::Cube { YELLOW } else { Color::WHITE };
        let plain = DrawOptions { matrix: matrices.product(), color, ..Default::default() };
        match self.mode {
            Mode::Points => DrawOptions { fill: Fill::Points, ..plain },
            Mode::Edges => DrawOptions { fill: Fill::Wireframe, ..plain },
            Mode::Filled => {
                let light = shoulder_light(&times(&matrices.view, &matrices.world));
                // The cube's far sides stay dark, which gives them away when they are drawn last.
                let light = Some(Light { two_sided: self.scene == Scene::Own, ..light });
                DrawOptions { light, depth_test: self.depth_test, ..plain }
            }
        }
    }
}
