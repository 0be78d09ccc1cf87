//! A turning cube, and the matrices that bring it to the screen.

mod journey;

use super::experiment::{Drawn, Experiment};
use super::matrices::{chain, placed, rotation, times};
use super::orbit::{ASPECT, FOV, Orbit, half_height, lens};
use super::shapes::Shape;
use super::stepping;
use super::studio::{Studio, shoulder_light};
use crate::labs::kit::{Controls, Ink, Moment, Notes, Panel, Resolution, Text, text};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{Device, DrawOptions, Fill};
use crate::raster::Color;
use glam::camera::rh::proj::opengl::orthographic;
use glam::{Mat4, Vec2, Vec3, vec3};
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

impl Experiment for Cube {
    fn orbit(&self) -> Orbit {
        let orbit = Orbit::framing(0.0, 0.0, Resolution::Across320);
        Orbit { distance: 10.0, distances: 3.0..=30.0, ..orbit }
    }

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
        for panel in &["journey", "world-matrix", "view-matrix", "projection-matrix"] {
            controls.panel(panel);
        }
    }

    fn shape(&self) -> Shape {
        match self.scene {
            Scene::Cube => Shape::Cube,
            Scene::Own => Shape::Own,
        }
    }

    fn show_own_model(&mut self) {
        self.scene = Scene::Own;
    }

    fn draw(&mut self, studio: &mut Studio, device: &mut Device, now: &Moment) -> Drawn {
        device.clear(Color::BLACK);
        for cube in 0..self.meshes as usize {
            let faces = now.step_limit().saturating_sub(cube * studio.subject.count());
            let options = self.options(&self.matrices(cube, studio, now));
            studio.draw(device, &options, true, 0..faces)?;
        }
        Ok(())
    }

    fn annotate(&self, studio: &Studio, notes: &mut Notes, now: &Moment) {
        let (meshes, mode, projection) = (self.meshes, self.mode.name(), self.projection.name());
        let Orbit { yaw, pitch, distance, .. } = studio.orbit;
        notes.describe(text!("cube.description", meshes, mode, projection, distance, yaw, pitch));

        let matrices = self.matrices(0, studio, now);
        self.annotate_vertices(studio, &matrices, notes, now.size.as_vec2());
        for &(name, title, matrix) in &[
            ("world-matrix", "cube.world-matrix", &matrices.world),
            ("view-matrix", "cube.view-matrix", &matrices.view),
            ("projection-matrix", "cube.projection-matrix", &matrices.projection),
        ] {
            notes.panel(name, || Panel::matrix(text!(title), *matrix));
        }
        stepping::annotate(studio, notes, now);
    }

    fn step_count(&self, primitives: u32) -> u32 {
        self.meshes * primitives
    }
}

impl Cube {
    /// Numbers the first eight, and follows one of them.
    fn annotate_vertices(
        &self,
        studio: &Studio,
        matrices: &Matrices,
        notes: &mut Notes,
        size: Vec2,
    ) {
        let Some(part) = studio.subject.parts().first() else { return };
        let middle = follow(studio.subject.centre, matrices, size).screen;
        for number in 0..part.mesh.positions().len().min(8) {
            let journey = follow(part.mesh.positions()[number], matrices, size);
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
    }

    fn matrices(&self, cube: usize, studio: &Studio, now: &Moment) -> Matrices {
        let (position, axis) = if cube == 0 { (self.position, AXIS) } else { OTHERS[cube - 1] };
        let angle = self.turn.to_radians() + RADIANS_PER_SECOND * now.seconds();
        // A model has no size that means anything here, so it takes what room there is.
        let size = if self.scene == Scene::Own && self.meshes == 1 { 3.2 } else { 1.0 };
        let placing = placed(Vec3::splat(size), position);
        Matrices {
            world: chain(&placing, &rotation(axis.normalize(), angle), &studio.fit()),
            view: studio.orbit.view(),
            projection: self.projection_matrix(studio.orbit.distance),
        }
    }

    fn projection_matrix(&self, distance: f32) -> Mat4 {
        match self.projection {
            Projection::Perspective => lens(self.fov, NEAR, FAR),
            Projection::Orthographic => {
                // What stands at the origin keeps its size when the projection is switched.
                let top = half_height(self.fov, distance);
                orthographic(-top * ASPECT, top * ASPECT, -top, top, NEAR, FAR)
            }
        }
    }

    fn options(&self, matrices: &Matrices) -> DrawOptions<'static> {
        let color = if self.scene == Scene::Cube { YELLOW } else { Color::WHITE };
        let mut options = DrawOptions { matrix: matrices.product(), color, ..Default::default() };
        match self.mode {
            Mode::Points => options.fill = Fill::Points,
            Mode::Edges => options.fill = Fill::Wireframe,
            Mode::Filled => {
                let mut light = shoulder_light(&times(&matrices.view, &matrices.world));
                // The cube's far sides stay dark, which gives them away when they are drawn last.
                light.two_sided = self.scene == Scene::Own;
                (options.light, options.depth_test) = (Some(light), self.depth_test);
            }
        }
        options
    }
}
