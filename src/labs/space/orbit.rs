//! A camera that looks at the origin, and that the reader swings around it.

use crate::labs::kit::{Controls, Input, Resolution, Stage};
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Quat, Vec3};
use std::ops::RangeInclusive;

/// A drag across the whole picture turns the view this far.
const DEGREES_PER_WIDTH: f32 = 270.0;
/// Straight above or below, "up" would have no meaning.
const STEEPEST_PITCH: f32 = 89.0;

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
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        controls.choice("resolution", &mut self.resolution).more();
        controls.number("distance", &mut self.distance, self.distances.clone(), 0.1).more();
        controls.number("yaw", &mut self.yaw, -180.0..=180.0, 1.0).more();
        controls.number("pitch", &mut self.pitch, -STEEPEST_PITCH..=STEEPEST_PITCH, 1.0).more();
    }

    pub fn stage(&self) -> Stage {
        Stage::Scalable(self.resolution)
    }

    /// The scene follows the finger, so the camera goes the other way.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Orbit(drag) => {
                let yaw = self.yaw - drag.x * DEGREES_PER_WIDTH;
                self.yaw = yaw - 360.0 * (yaw / 360.0).round();
                let pitch = self.pitch + drag.y * DEGREES_PER_WIDTH;
                self.pitch = pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
            }
            Input::Zoom(factor) => {
                let (nearest, farthest) = (*self.distances.start(), *self.distances.end());
                self.distance = (self.distance / factor).max(nearest).min(farthest);
            }
            _ => {}
        }
    }

    pub fn eye(&self) -> Vec3 {
        let around = Quat::from_rotation_y(self.yaw.to_radians());
        let up = Quat::from_rotation_x(-self.pitch.to_radians());
        around * up * Vec3::Z * self.distance
    }

    pub fn view(&self) -> Mat4 {
        look_at_mat4(self.eye(), Vec3::ZERO, Vec3::Y)
    }
}
