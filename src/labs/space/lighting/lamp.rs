//! The direction of the light, and the handle that turns it.
//!
//! The handle sits on a ball around the subject, where the light would fall on it squarely.

use crate::labs::kit::{Controls, Ink, Notes, text};
use crate::labs::space::corners::{self, KEY_STEP};
use crate::labs::space::matrices::turned_back;
use glam::{Mat4, Vec2, Vec3, vec2, vec3};

/// The ball's radius, as a share of the picture's height.
const RADIUS: f32 = 0.44;
/// On the ball's outline the light counts as in front, so that a drag there can fetch it back.
const BEHIND: f32 = -0.02;

/// One vector toward the light, in world space.
pub struct Lamp(Vec<Vec3>);

impl Default for Lamp {
    fn default() -> Self {
        Self(vec![vec3(-0.36, 0.48, 0.8)])
    }
}

/// From the ball's middle to the picture: y is flipped.
fn ball(size: Vec2) -> Vec2 {
    vec2(RADIUS, -RADIUS) * size.y
}

impl Lamp {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        corners::points(controls, "light", &mut self.0).more();
    }

    pub fn direction(&self) -> Vec3 {
        self.0[0].normalize_or_zero()
    }

    /// Adds the handle and says where it is. `middle` is where the ball is in the picture.
    pub fn annotate(&self, notes: &mut Notes, view: &Mat4, middle: Vec2, size: Vec2) -> Vec2 {
        let seen = view.transform_vector3(self.direction());
        let (at, is_behind) = (middle + seen.truncate() * ball(size), seen.z < BEHIND);
        if is_behind {
            notes.label(at, Vec2::NEG_Y * 1.5, text!("lighting.behind"), Ink::Yellow);
        }
        notes.dots(&[at], Ink::Yellow);
        notes.handle(at, text!("lighting.lamp"), Ink::Yellow, KEY_STEP * size.x);
        at
    }

    pub fn drag(&mut self, to: Vec2, view: &Mat4, middle: Vec2, size: Vec2) {
        let across = ((to - middle) / ball(size)).clamp_length_max(1.0);
        let toward = (1.0 - across.length_squared()).max(0.0).sqrt();
        let is_behind = view.transform_vector3(self.direction()).z < BEHIND;
        self.0[0] = turned_back(across.extend(if is_behind { -toward } else { toward }), view);
    }
}
