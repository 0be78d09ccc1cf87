//! A camera that looks at the origin, and that the reader swings around it.

use super::matrices::times;
use crate::labs::angle::direction;
use crate::labs::kit::{Controls, Resolution};
use glam::camera::rh::proj::opengl::frustum;
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Vec2, Vec3, vec3};
use std::ops::RangeInclusive;

/// A drag across the whole picture turns the view this far.
const DEGREES_PER_WIDTH: f32 = 270.0;
/// Straight above or below, "up" would have no meaning.
const STEEPEST_PITCH: f32 = 89.0;
/// The picture's width over its height.
pub const ASPECT: f32 = 4.0 / 3.0;
/// The usual field of view from top to bottom, in degrees.
pub const FOV: f32 = 45.0;

pub struct Orbit {
    /// Degrees around the y axis; 0 is on the positive z axis.
    pub yaw: f32,
    /// Degrees above the horizon.
    pub pitch: f32,
    pub distance: f32,
    pub distances: RangeInclusive<f32>,
    pub resolution: Resolution,
}

impl Orbit {
    /// From a direction, and just far enough away to see all of a ball of radius 1.
    pub fn framing(yaw: f32, pitch: f32, resolution: Resolution) -> Self {
        Self { yaw, pitch, distance: 2.8, distances: 1.1..=12.0, resolution }
    }

    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        controls.choice("resolution", &mut self.resolution).more();
        controls.number("distance", &mut self.distance, self.distances.clone(), 0.1).more();
        controls.number("yaw", &mut self.yaw, -180.0..=180.0, 1.0).more();
        controls.number("pitch", &mut self.pitch, -STEEPEST_PITCH..=STEEPEST_PITCH, 1.0).more();
    }

    /// By a drag in widths of the picture. The scene follows the finger, so the camera goes the
    /// other way.
    pub fn swing(&mut self, drag: Vec2) {
        let yaw = self.yaw - drag.x * DEGREES_PER_WIDTH;
        self.yaw = yaw - 360.0 * (yaw / 360.0).round();
        let pitch = self.pitch + drag.y * DEGREES_PER_WIDTH;
        self.pitch = pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
    }

    pub fn zoom(&mut self, factor: f32) {
        let (nearest, farthest) = (*self.distances.start(), *self.distances.end());
        self.distance = (self.distance / factor).max(nearest).min(farthest);
    }

    fn eye(&self) -> Vec3 {
        let (around, up) = (direction(self.yaw.to_radians()), direction(self.pitch.to_radians()));
        vec3(up.x * around.y, up.y, up.x * around.x) * self.distance
    }

    #[inline(never)]
    pub fn view(&self) -> Mat4 {
        look_at_mat4(self.eye(), Vec3::ZERO, Vec3::Y)
    }

    /// From world space to clip space, with room for whatever stands around the origin.
    #[inline(never)]
    pub fn camera(&self) -> Mat4 {
        times(&lens(FOV, self.distance / 20.0, self.distance + 30.0), &self.view())
    }
}

/// The projection matrix for a field of view in degrees.
#[inline(never)]
pub fn lens(fov: f32, near: f32, far: f32) -> Mat4 {
    let top = half_height(fov, near);
    frustum(-top * ASPECT, top * ASPECT, -top, top, near, far)
}

/// How far up a field of view reaches at a distance.
#[inline(never)]
pub fn half_height(fov: f32, distance: f32) -> f32 {
    let edge = direction(fov.to_radians() / 2.0);
    distance * edge.y / edge.x
}
