//! A fire on a grid of colours, drawn as 22,201 shaded squares.

mod flames;
mod sparks;

use crate::labs::kit::{
    Controls, Fact, Gesture, Ink, Input, Lab, Moment, Notes, Panel, Stage, Text, text,
};
use crate::named_enum;
use crate::pipeline::{self, Device, DrawOptions, Fill, Mesh, Shading, Topology};
use crate::raster::Color;
use flames::{Flames, Rules, SIDE};
use glam::camera::rh::proj::opengl::orthographic;
use glam::{IVec2, UVec2, Vec2, Vec3, uvec2, vec2, vec3};
use sparks::{Spark, Sparks};

/// How many squares lie between the nodes, across and down.
const SQUARES: u32 = SIDE as u32 - 1;
/// A pointer that rests on the picture adds a spark once in this many steps.
const RESTING_STEPS: u32 = 3;

named_enum! {
    /// What one call of [`Device::draw`] draws.
    enum Strips {
        Rows = "rows",
        Squares = "squares",
    }
}

pub struct Fire {
    rules: Rules,
    sparks: Sparks,
    /// The side of a square in pixels, before zooming.
    size: u32,
    zoom: u32,
    wireframe: bool,
    shading: Shading,
    strips: Strips,
    /// Where the pointer last was, from (0, 0) at the picture's top left to (1, 1).
    torch: Vec2,
    torch_is_held: bool,
    flames: Flames,
    mesh: Mesh,
}

impl Default for Fire {
    fn default() -> Self {
        Self {
            rules: Rules { fade: 4, blur: true, gaps: 0, ember: true },
            sparks: Sparks::default(),
            size: 2,
            zoom: 1,
            wireframe: false,
            shading: Shading::Gouraud,
            strips: Strips::Rows,
            torch: vec2(0.2, 0.25),
            torch_is_held: false,
            flames: Flames::default(),
            mesh: Mesh::default(),
        }
    }
}

impl Lab for Fire {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        controls.whole("fade", &mut self.rules.fade, 0..=16);
        controls.whole("gaps", &mut self.rules.gaps, 0..=100);
        controls.whole("zoom", &mut self.zoom, 1..=30);
        controls.switch("wireframe", &mut self.wireframe);
        controls.switch("blur", &mut self.rules.blur);
        controls.switch("ember", &mut self.rules.ember);
        controls.choice("shading", &mut self.shading).more();
        controls.choice("strips", &mut self.strips).more();
        controls.whole("size", &mut self.size, 1..=6).more();
        self.sparks.controls(controls);
        controls.panel("cost");
    }

    fn stage(&self) -> Stage {
        Stage::Pixels(UVec2::splat(SQUARES * self.size))
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        self.flames.reach(now.frame, self.rules, now.seed, &self.sparks.0);
        let stride = self.stride(now);
        let side = nodes_across(stride) as usize;
        if self.mesh.positions().len() != side * side {
            self.mesh = grid(side as u32)?;
        }
        let node = |index: usize| (index * stride as usize).min(SIDE - 1);
        let colors = self.mesh.colors_mut();
        for y in 0..side {
            let row = self.flames.row(node(y));
            for x in 0..side {
                colors[y * side + x] = (row[node(x)] * (1.0 / 255.0)).into();
            }
        }
        device.clear(Color::BLACK);
        self.draw_strips(device, stride)
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let stride = self.stride(now);
        let (_, squares) = self.squares_in_sight(stride);
        let (count, side) = (squares.element_product(), self.size * self.zoom * stride);
        notes.describe(text!("fire.description", count, side, self.rules.fade));
        let size = now.size.as_vec2();
        notes.handle(self.torch * size, text!("fire.torch"), Ink::Yellow, size.x / 40.0);

        let calls = if self.strips == Strips::Rows { squares.y } else { count };
        let milliseconds = notes.draw_milliseconds;
        notes.panel("cost", || {
            let triangles = if stride == 1 { "fire.triangles" } else { "fire.fewer-triangles" };
            Panel::facts([
                Fact::plain(text!(triangles, count, 2 * count)),
                Fact::plain(text!("fire.calls", calls, milliseconds)),
            ])
        });
    }

    fn gesture(&self) -> Gesture {
        Gesture::Point
    }

    fn input(&mut self, input: Input, now: &Moment) -> Result<(), Text> {
        self.torch_is_held = match input {
            Input::Point { .. } => true,
            Input::Leave => false,
            _ => self.torch_is_held,
        };
        if let Input::Point { at, .. } | Input::Drag { to: at, .. } = input {
            let side = (SQUARES * self.size) as f32;
            self.torch = (at / side).max(Vec2::ZERO).min(Vec2::ONE);
            self.add_spark(now);
        }
        Ok(())
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn update(&mut self, now: &Moment) {
        self.sparks.forget(now.frame);
        if self.torch_is_held && now.frame.is_multiple_of(RESTING_STEPS) {
            self.add_spark(now);
        }
    }
}

impl Fire {
    /// How many nodes apart a square's corners are. A slow device draws fewer, larger squares.
    fn stride(&self, now: &Moment) -> u32 {
        // A square's six edges cost several times as much as filling it.
        let least = if self.wireframe { 4 } else { 2 };
        if now.hurried && self.zoom == 1 { least + u32::from(now.detail < 0.45) } else { 1 }
    }

    fn draw_strips(&self, device: &mut Device, stride: u32) -> Result<(), pipeline::Error> {
        let (corner, side) = self.window();
        let (far, (first, squares)) =
            (corner + side / stride as f32, self.squares_in_sight(stride));
        let squares_per_strip = if self.strips == Strips::Rows { squares.x } else { 1 };
        let mut options = DrawOptions {
            topology: Topology::TriangleStrip,
            count: Some(2 * squares_per_strip + 2),
            matrix: orthographic(corner.x, far.x, far.y, corner.y, -1.0, 1.0),
            fill: if self.wireframe { Fill::Wireframe } else { Fill::Solid },
            shading: self.shading,
            ..DrawOptions::default()
        };
        for y in first.y..first.y + squares.y {
            for strip in 0..squares.x / squares_per_strip {
                options.first = 2 * (y * nodes_across(stride) + first.x + strip);
                device.draw(&self.mesh, &options)?;
            }
        }
        Ok(())
    }

    /// The top left corner and the side of what is in sight, in squares. Zooming closes in on the
    /// middle of the bottom row, with a node on the left border so that squares fall on whole pixels.
    fn window(&self) -> (Vec2, f32) {
        let side = SQUARES as f32 / self.zoom as f32;
        let hidden = SQUARES as f32 - side;
        (vec2((hidden / 2.0).floor(), hidden), side)
    }

    /// The first square in sight, and how many there are across and down.
    fn squares_in_sight(&self, stride: u32) -> (UVec2, UVec2) {
        let count = SQUARES.div_ceil(self.zoom * stride);
        (uvec2(self.window().0.x as u32, nodes_across(stride) - 1 - count), UVec2::splat(count))
    }

    #[inline(never)]
    fn add_spark(&mut self, now: &Moment) {
        let (corner, side) = self.window();
        let nearest = (corner + self.torch * side + 0.5).as_ivec2();
        self.sparks
            .add(Spark { frame: now.frame, node: nearest.min(IVec2::splat(SQUARES as i32)) });
    }
}

/// A vertex for each node, and indices that zigzag along each row of squares.
fn grid(side: u32) -> Result<Mesh, pipeline::Error> {
    let (mut positions, mut indices) = (Vec::new(), Vec::new());
    for node in 0..side * side {
        positions.push(vec3((node % side) as f32, (node / side) as f32, 0.0));
    }
    for node in 0..side * (side - 1) {
        indices.push(node);
        indices.push(node + side); // the node below
    }
    let colors = vec![Vec3::ZERO; positions.len()];
    Mesh::new(positions).with_colors(colors)?.with_indices(indices)
}

fn nodes_across(stride: u32) -> u32 {
    SQUARES.div_ceil(stride) + 1
}
