//! Two triangles that share an edge, filled by asking of each sample which side of each edge it is on.

mod notes;
mod paint;
mod probe;
mod sampling;

use super::field::{Field, LARGEST_SIDE, LAST_CELL, centre};
use crate::labs::angle::direction;
use crate::labs::kit::{Controls, Gesture, Ink, Input, Lab, Moment, Notes, Stage, Text};
use crate::named_enum;
use crate::pipeline::{self, Device};
use crate::raster::Color;
use crate::raster::triangle::{SUBPIXELS, Triangle, snap};
use glam::{IVec2, Vec2, Vec3, ivec2, vec2};
use sampling::{Face, Sampling};

/// The vertices of each triangle. They share the edge from B to C.
const CORNERS: [[usize; 3]; 2] = [[0, 1, 2], [2, 1, 3]];
const VERTEX_NAMES: [&str; 4] = ["A", "B", "C", "D"];
const VERTEX_INKS: [Ink; 4] = [Ink::Yellow, Ink::Pink, Ink::Blue, Ink::Green];
const FACE_INKS: [Ink; 2] = [Ink::Blue, Ink::Orange];
/// What each triangle adds to a cell when overdraw is shown.
const COAT: Color = Color::hex(0x586070);
/// A dragged vertex stops at this many places across a cell, so that ties are easy to make.
const DRAG_STOPS: f32 = 8.0;
const SWAY_RADIANS: f32 = 0.2;
const SWAY_RADIANS_PER_SECOND: f32 = 0.5;

named_enum! {
    enum Mode {
        Filled = "filled",
        /// The function of the edge from A to B, in every cell.
        Edge = "edge",
        /// On the inner side of how many of the first triangle's edges each cell lies.
        Sides = "sides",
        Overdraw = "overdraw",
        Weights = "weights",
    }
}

named_enum! {
    /// What vertices are rounded to.
    enum Precision {
        SubPixel = "sub-pixel",
        WholePixel = "whole-pixel",
    }
}

pub struct Coverage {
    field: Field,
    vertices: Vec<Vec2>,
    /// Whether there is a second triangle.
    neighbour: bool,
    mode: Mode,
    sampling: Sampling,
    precision: Precision,
    moving: bool,
    outline: bool,
    bounding_box: bool,
    sample_points: bool,
    /// The one cell whose numbers are shown.
    probe: Vec<IVec2>,
}

impl Default for Coverage {
    fn default() -> Self {
        Self {
            field: Field::default(),
            vertices: vec![vec2(3.25, 7.75), vec2(20.5, 2.5), vec2(11.5, 20.5), vec2(28.75, 17.25)],
            neighbour: true,
            mode: Mode::Filled,
            sampling: Sampling::default(),
            precision: Precision::SubPixel,
            moving: false,
            outline: true,
            bounding_box: false,
            sample_points: false,
            probe: vec![ivec2(11, 10)],
        }
    }
}

impl Lab for Coverage {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let fills = self.fills();
        controls.choice("mode", &mut self.mode);
        controls.choice("rule", &mut self.sampling.rule).when(fills);
        controls.choice("samples", &mut self.sampling.samples).when(fills);
        controls.switch("moving", &mut self.moving);
        controls.switch("sample-points", &mut self.sample_points).when(fills);
        self.field.controls(controls);
        controls.choice("precision", &mut self.precision).more();
        controls.switch("neighbour", &mut self.neighbour).more().when(fills);
        controls.switch("outline", &mut self.outline).more();
        controls.switch("box", &mut self.bounding_box).more().when(fills);
        controls.points("vertices", &mut self.vertices, 4..=4, LARGEST_SIDE as f32).more();
        controls.cells("probe", &mut self.probe, 1..=1, LAST_CELL).hidden();
        controls.panel("values");
        controls.panel("counts").when(fills);
    }

    fn stage(&self) -> Stage {
        self.field.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        paint::paint(self, device, now)
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        notes::annotate(self, notes, now);
    }

    fn gesture(&self) -> Gesture {
        Gesture::Tap
    }

    fn input(&mut self, input: Input, now: &Moment) -> Result<(), Text> {
        match input {
            Input::Drag { handle, to } if handle < self.vertex_count() => {
                let at_rest = self.turned(to, -self.sway(now));
                self.vertices[handle] = match self.precision {
                    Precision::WholePixel => centre(self.field.cell_at(at_rest)),
                    Precision::SubPixel => {
                        let stop = (at_rest * DRAG_STOPS + 0.5).floor() / DRAG_STOPS;
                        stop.max(Vec2::ZERO).min(self.field.size.as_vec2())
                    }
                };
            }
            Input::Drag { to: at, .. } | Input::Tap(at) => self.probe[0] = self.field.cell_at(at),
            _ => {}
        }
        Ok(())
    }

    fn is_animated(&self) -> bool {
        self.moving
    }

    /// The boxes of moving triangles change from frame to frame, so only still ones are stepped.
    fn step_count(&self) -> u32 {
        let at_rest = Moment { size: self.field.size, ..Moment::default() };
        let mut count = 0;
        if self.fills() && !self.moving {
            for face in &self.faces(&at_rest) {
                count += face.bounds.size().element_product() as u32;
            }
        }
        count
    }
}

impl Coverage {
    fn fills(&self) -> bool {
        !matches!(self.mode, Mode::Edge | Mode::Sides)
    }

    /// How many of A, B, C and D the picture uses.
    fn vertex_count(&self) -> usize {
        match self.mode {
            Mode::Edge => 2,
            _ if self.fills() && self.neighbour => 4,
            _ => 3,
        }
    }

    #[inline(never)]
    fn sway(&self, now: &Moment) -> f32 {
        let angle = SWAY_RADIANS * direction(SWAY_RADIANS_PER_SECOND * now.seconds()).y;
        if self.moving { angle } else { 0.0 }
    }

    /// Turns a position about the middle of the field.
    #[inline(never)]
    fn turned(&self, position: Vec2, angle: f32) -> Vec2 {
        let middle = self.field.size.as_vec2() / 2.0;
        middle + direction(angle).rotate(position - middle)
    }

    /// Where a vertex truly is.
    #[inline(never)]
    fn position(&self, vertex: usize, now: &Moment) -> Vec2 {
        self.turned(self.vertices[vertex], self.sway(now))
    }

    /// The grid point that the rasterizer gets for a vertex.
    #[inline(never)]
    fn corner(&self, vertex: usize, now: &Moment) -> IVec2 {
        let position = self.position(vertex, now);
        match self.precision {
            Precision::SubPixel => snap(position),
            Precision::WholePixel => snap(position.floor() + 0.5),
        }
    }

    /// The triangles that have any area.
    #[inline(never)]
    fn faces(&self, now: &Moment) -> Vec<Face> {
        let mut faces = Vec::new();
        for (number, vertices) in CORNERS[..self.vertex_count() - 2].iter().enumerate() {
            let (mut corners, mut colors) = ([IVec2::ZERO; 3], [Vec3::ZERO; 3]);
            for (corner, &vertex) in vertices.iter().enumerate() {
                corners[corner] = self.corner(vertex, now);
                colors[corner] = Vec3::from(match self.mode {
                    Mode::Weights => VERTEX_INKS[vertex].color(),
                    Mode::Overdraw => COAT,
                    _ => FACE_INKS[number].color(),
                });
            }
            if let Some(triangle) = Triangle::new(corners) {
                let bounds = self.sampling.bounds(&triangle, self.field.size.as_ivec2());
                faces.push(Face { triangle, colors, number, bounds });
            }
        }
        faces
    }

    /// The step on show, unless the drawing is shown whole.
    fn step(&self, now: &Moment) -> Option<u32> {
        now.step.filter(|_| self.fills() && !self.moving)
    }

    /// Visits the cells of each face's bounding box, one a step, up to the step on show.
    #[inline(never)]
    fn walk(&self, faces: &[Face], now: &Moment, visit: &mut dyn FnMut(usize, IVec2)) {
        let mut steps_left = self.step(now).unwrap_or(u32::MAX);
        for (index, Face { bounds, .. }) in faces.iter().enumerate() {
            for y in bounds.min.y..bounds.max.y {
                let count = steps_left.min(bounds.size().x as u32);
                for x in bounds.min.x..bounds.min.x + count as i32 {
                    visit(index, ivec2(x, y));
                }
                steps_left -= count;
            }
        }
    }
}

/// A grid point, in cells.
fn in_cells(point: IVec2) -> Vec2 {
    point.as_vec2() / SUBPIXELS as f32
}

/// The value of an edge function, with a cell as the unit of length.
fn in_square_cells(value: i64) -> f32 {
    value as f32 / (SUBPIXELS * SUBPIXELS) as f32
}
