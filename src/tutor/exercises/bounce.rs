//! A prediction about a bouncing ball.

use super::case::{Answer, Case, inked, predicted};
use super::{Cases, boxed};
use crate::tutor::{Picture, Renderer};
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};

/// A ball one cell wide between four walls. Which cells does it visit?
struct Bounce;

impl Bounce {
    const SIZE: UVec2 = uvec2(8, 6);
    const START: IVec2 = ivec2(3, 2);
    const VELOCITY: IVec2 = ivec2(1, -1);
    const STEPS: u32 = 8;
}

impl Case for Bounce {
    fn draw(&self, _: Renderer) -> Picture {
        let (mut ball, mut velocity) = (Self::START, Self::VELOCITY);
        let step = |_| {
            let ahead = ball + velocity;
            let blocked = ahead.cmplt(IVec2::ZERO) | ahead.cmpge(Self::SIZE.as_ivec2());
            velocity = IVec2::select(blocked, -velocity, velocity);
            ball += velocity;
            ball
        };
        inked(Self::SIZE, &(0..Self::STEPS).map(step).collect::<Vec<_>>())
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        predicted(Self::SIZE, answers)
    }

    /// An arrow from the ball.
    fn guides(&self) -> Vec<Vec<Vec2>> {
        let from = Self::START.as_vec2() + 0.5;
        let tip = from + 0.7 * Self::VELOCITY.as_vec2();
        vec![vec![from, tip], vec![tip - vec2(0.3, 0.0), tip, tip + vec2(0.0, 0.3)]]
    }
}

pub fn predict_bounce() -> Cases {
    boxed([Bounce])
}
