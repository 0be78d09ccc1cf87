//! The vertices of each scene, in pixels of the stage, with y down.
//!
//! The helpers are not inlined, since a copy in every scene would cost kilobytes.

use crate::labs::angle::direction;
use crate::labs::kit::Ink;
use crate::raster::Color;
use fastrand::Rng;
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::TAU;

/// The width and height of the stage.
pub const SIDE: f32 = 300.0;
pub const MIDDLE: Vec2 = Vec2::splat(SIDE / 2.0);
const RADIUS: f32 = 130.0;
const RED: Color = Color::hex(0xff0000);
const GREEN: Color = Color::hex(0x00ff00);
const BLUE: Color = Color::hex(0x0000ff);

/// The vertices of the reader's own list take these in turn.
pub const INKS: [Ink; 5] = [Ink::Blue, Ink::Orange, Ink::Green, Ink::Pink, Ink::Yellow];

#[derive(Default)]
pub struct Buffer {
    pub positions: Vec<Vec3>,
    pub colors: Vec<Vec3>,
}

impl Buffer {
    #[inline(never)]
    fn push(&mut self, position: Vec2, color: Color) {
        self.positions.push(position.extend(0.0));
        self.colors.push(color.into());
    }

    pub fn len(&self) -> u32 {
        self.positions.len() as u32
    }
}

/// A point on a circle about the middle of the stage, so many turns clockwise from its top.
#[inline(never)]
fn on_circle(radius: f32, turns: f32) -> Vec2 {
    MIDDLE - radius * direction(TAU * (turns - turns.floor())).perp()
}

pub fn list(buffer: &mut Buffer, vertices: &[Vec2]) {
    for (i, &position) in vertices.iter().enumerate() {
        buffer.push(position, INKS[i % INKS.len()].color());
    }
}

pub fn segments(buffer: &mut Buffer) {
    for &position in &[vec2(50.0, 150.0), vec2(200.0, 50.0), vec2(100.0, 250.0), vec2(250.0, 150.0)]
    {
        buffer.push(position, RED);
    }
}

/// A closed line strip: its last vertex is its first again.
#[inline(never)]
fn polygon(buffer: &mut Buffer, sides: u32, radius: f32, turns: f32, color: Color) {
    for i in 0..sides + 1 {
        let corner = (i % sides) as f32 / sides as f32;
        buffer.push(on_circle(radius, turns + corner), color);
    }
}

pub fn pentagon(buffer: &mut Buffer, turns: f32) {
    polygon(buffer, 5, RADIUS, turns, RED);
}

pub fn square(buffer: &mut Buffer, turns: f32) {
    polygon(buffer, 4, RADIUS / 2.0, -2.0 * turns, Ink::Yellow.color());
}

/// A line list that joins opposite sides of a quadrilateral.
pub fn surface(buffer: &mut Buffer, mut chance: Rng, frame: u32) {
    // The corners start far apart and crosswise, so that the sheet opens large and twisted.
    let mut corner =
        |right, low| vec2(bouncing(&mut chance, right, frame), bouncing(&mut chance, low, frame));
    let (a, b) = (corner(false, false), corner(true, false));
    let (c, d) = (corner(false, true), corner(true, true));
    for i in 0..11 {
        let t = i as f32 / 10.0;
        buffer.push(a.lerp(b, t), Ink::Blue.color());
        buffer.push(d.lerp(c, t), Ink::Blue.color());
        buffer.push(a.lerp(d, t), Ink::Orange.color());
        buffer.push(b.lerp(c, t), Ink::Orange.color());
    }
}

/// A coordinate that starts near 0 or near the `far` border, and runs between the two at one speed.
#[inline(never)]
fn bouncing(chance: &mut Rng, far: bool, frame: u32) -> f32 {
    // The whole range of an i32 is one trip there and back, and `abs` is the bounce.
    let start = (chance.u64(..) as i32 / 3).wrapping_add(if far { i32::MIN } else { 0 });
    let speed = 2_000_000 + (chance.u64(..) % 6_000_000) as i32;
    let phase = start.wrapping_add(speed.wrapping_mul(frame as i32));
    0.5 + (SIDE - 1.0) * (phase as f32 / i32::MAX as f32).abs()
}

pub fn triangle(buffer: &mut Buffer, turns: f32, three_colors: bool) {
    for (i, &color) in [RED, GREEN, BLUE].iter().enumerate() {
        let position = on_circle(RADIUS, turns + i as f32 / 3.0);
        buffer.push(position, if three_colors { color } else { RED });
    }
}

/// A triangle list: five for the pentagon, then five rays, each `blue_step` darker than the last.
pub fn star(buffer: &mut Buffer, turns: f32, blue_step: u8) {
    let pulse = 0.9 + 0.1 * direction(5.0 * TAU * turns).x;
    let at = |radius: f32, fifths: f32| on_circle(pulse * radius, turns + fifths / 5.0);
    for triangle in 0..10_u8 {
        let (side, part) = (f32::from(triangle % 5), triangle.saturating_sub(4));
        let color = Color::rgb(0, 0, 255 - part * blue_step);
        let (left, right) = (at(60.0, side - 0.5), at(60.0, side + 0.5));
        let corners =
            if part == 0 { [MIDDLE, left, right] } else { [at(145.0, side), right, left] };
        for &corner in &corners {
            buffer.push(corner, color);
        }
    }
}

/// What was drawn in this colour: 0 for the pentagon, 1 to 5 for a ray, or nothing.
pub fn part_of_star(pixel: Color, blue_step: u8) -> Option<u8> {
    (pixel != Color::BLACK).then(|| (255 - pixel.b) / blue_step)
}

/// A strip that zigzags between two rims until both have closed.
pub fn ring(buffer: &mut Buffer, level: u32) {
    for i in 0..level + 2 {
        let (radius, color, sides) = match i % 2 {
            0 => (RADIUS / 2.0, RED, level.div_ceil(2)),
            _ => (RADIUS, BLUE, level / 2),
        };
        buffer.push(on_circle(radius, (i / 2) as f32 / sides as f32), color);
    }
}

/// A fan whose rim ends where it began, but in another colour.
pub fn radar(buffer: &mut Buffer, turns: f32, level: u32) {
    buffer.push(MIDDLE, Color::BLACK);
    for i in 0..level + 1 {
        let position = on_circle(RADIUS, turns + (i % level) as f32 / level as f32);
        buffer.push(position, Color::rgb(0, (255 * i / level) as u8, 0));
    }
}
