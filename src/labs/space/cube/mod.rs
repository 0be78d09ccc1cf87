//! A turning cube, and the matrices that bring it to the screen.

mod journey;
mod shape;

use super::orbit::Orbit;
use super::tally;
use crate::labs::kit::{
    Controls, Gesture, Ink, Input, Lab, Moment, Notes, Panel, Resolution, Stage, Text, text,
};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{self, Device, DrawOptions, Fill, Light, Shading, Stats};
use crate::raster::Color;
use glam::camera::rh::proj::opengl::{orthographic, perspective};
use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use journey::{Matrices, follow};

const YELLOW: Color = Color::hex(0xffff00);
const RADIANS_PER_SECOND: f32 = 0.4;
const AXIS: Vec3 = vec3(0.5, 1.0, 0.0);
const NEAR: f32 = 1.0;
const FAR: f32 = 100.0;
/// Toward the light, as the camera sees it: above its left shoulder.
const LIGHT: Vec3 = vec3(-0.45, 0.6, 0.8);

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

pub struct Cube {
    orbit: Orbit,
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
    stats: Stats,
}

impl Default for Cube {
    fn default() -> Self {
        Self {
            orbit: Orbit {
                yaw: 0.0,
                pitch: 0.0,
                distance: 10.0,
                distances: 3.0..=30.0,
                resolution: Resolution::Across320,
            },
            mode: Mode::Edges,
            projection: Projection::Perspective,
            fov: 45.0,
            meshes: 1,
            position: Vec3::ZERO,
            turn: 40.0,
            depth_test: true,
            numbers: false,
            vertex: 7,
            stats: Stats::default(),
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
        self.orbit.controls(controls);
        for panel in ["journey", "world-matrix", "view-matrix", "projection-matrix"] {
            controls.panel(panel);
        }
        tally::controls(controls);
    }

    fn stage(&self) -> Stage {
        self.orbit.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        device.clear(Color::BLACK);
        self.stats = Stats::default();
        let mesh = shape::mesh()?;
        for cube in 0..self.meshes as usize {
            let faces = now.step_limit().saturating_sub(cube * shape::FACES.len());
            let count = Some(3 * faces.min(shape::FACES.len()) as u32);
            let options = self.options(&self.matrices(cube, now));
            self.stats += device.draw(&mesh, &DrawOptions { count, ..options })?;
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let (mode, projection) = (self.mode.name(), self.projection.name());
        let Orbit { yaw, pitch, distance, .. } = self.orbit;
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
        let middle = follow(Vec3::ZERO, &matrices, now.size.as_vec2()).screen;
        for (number, vertex) in shape::VERTICES.into_iter().enumerate() {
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
        tally::annotate(notes, self.stats, now);
    }

    fn gesture(&self) -> Gesture {
        Gesture::Orbit
    }

    fn input(&mut self, input: Input, _now: &Moment) -> Result<(), Text> {
        self.orbit.input(input);
        Ok(())
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn step_count(&self) -> u32 {
        self.meshes * shape::FACES.len() as u32
    }
}

impl Cube {
    fn matrices(&self, cube: usize, now: &Moment) -> Matrices {
        let (position, axis) = if cube == 0 { (self.position, AXIS) } else { OTHERS[cube - 1] };
        let angle = self.turn.to_radians() + RADIANS_PER_SECOND * now.seconds();
        let rotation = Quat::from_axis_angle(axis.normalize(), angle);
        Matrices {
            world: Mat4::from_translation(position) * Mat4::from_quat(rotation),
            view: self.orbit.view(),
            projection: self.projection_matrix(now.size.x as f32 / now.size.y as f32),
        }
    }

    fn projection_matrix(&self, aspect: f32) -> Mat4 {
        let fov = self.fov.to_radians();
        match self.projection {
            Projection::Perspective => perspective(fov, aspect, NEAR, FAR),
            Projection::Orthographic => {
                // What stands at the origin keeps its size when the projection is switched.
                let top = self.orbit.distance * (fov / 2.0).tan();
                orthographic(-top * aspect, top * aspect, -top, top, NEAR, FAR)
            }
        }
    }

    fn options(&self, matrices: &Matrices) -> DrawOptions<'static> {
        let plain = DrawOptions { matrix: matrices.product(), color: YELLOW, ..Default::default() };
        match self.mode {
            Mode::Points => DrawOptions { fill: Fill::Points, ..plain },
            Mode::Edges => DrawOptions { fill: Fill::Wireframe, ..plain },
            Mode::Filled => {
                // A rotation's transpose undoes it, which takes the light into the cube's space.
                let to_model = (matrices.view * matrices.world).transpose();
                let direction = (to_model * LIGHT.extend(0.0)).truncate();
                let light = Some(Light { direction, ambient: 0.25, ..Light::default() });
                DrawOptions { light, shading: Shading::Flat, depth_test: self.depth_test, ..plain }
            }
        }
    }
}
