//! The rules: everything that happens in one step of 1/60 s.

use super::ball::{BALL, Ball, TOP_SPEED};
use super::map::Map;
use super::players::Player;
use fastrand::Rng;
use glam::{IVec2, ivec2};

/// The two ends, as indices of `paddles` and `score`.
pub const BOTTOM: usize = 0;
pub const TOP: usize = 1;

pub const PADDLE: IVec2 = ivec2(80, 20);
pub const PADDLE_Y: [i32; 2] = [460, 0];
pub const PADDLE_SPEED: i32 = 5;
/// The least and the most x of a paddle.
pub const TRACK: (i32, i32) = (40, 520);
/// The ball's y when it touches the bottom of the field.
pub const LOWEST: i32 = 480 - BALL;

const SPEED: i32 = 5;
const RETURNS_PER_SPEED_UP: u32 = 4;
/// The steps for which the ball rests before a serve.
const SERVE_DELAY: u32 = 45;
/// After this many steps away from the paddles, bounces turn random, to break any orbit.
const RESTLESS: u32 = 240;
/// After this many the ball is served again, and nobody scores.
pub const LONGEST_IDLE: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    pub ball: Ball,
    /// The x of each end's paddle.
    pub paddles: IVec2,
    pub score: IVec2,
    /// Returns since the serve.
    pub rally: u32,
    /// Steps since the ball was placed, served or returned.
    pub idle: u32,
    /// Steps for which it has flown straight.
    pub flown: u32,
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub map: &'a Map,
    pub players: [Player; 2],
    /// Whether the ball gains speed in a long rally.
    pub faster: bool,
}

impl Default for Game {
    fn default() -> Self {
        let (ball, paddles) = (Ball::UNSERVED, IVec2::splat(280));
        Self { ball, paddles, score: IVec2::ZERO, rally: 0, idle: 0, flown: 0 }
    }
}

impl Game {
    pub fn step(&mut self, rules: Rules, chance: &mut Rng) {
        for &end in &[BOTTOM, TOP] {
            let push = rules.players[end].steer(self, end);
            self.paddles[end] = (self.paddles[end] + push).clamp(TRACK.0, TRACK.1);
        }
        self.idle += 1;
        if self.ball.velocity.y != 0 {
            self.move_ball(rules.map, chance);
            self.meet_paddle(rules, chance);
        } else if self.idle >= SERVE_DELAY {
            self.serve(rules, chance);
        }
    }

    pub fn place_ball(&mut self) {
        (self.ball, self.rally, self.idle, self.flown) = (Ball::UNSERVED, 0, 0, 0);
    }

    /// Upward, except that two people take turns to receive.
    fn serve(&mut self, rules: Rules, chance: &mut Rng) {
        let downward = rules.players[TOP].is_person() && self.score.element_sum() % 2 == 1;
        self.ball.velocity = ivec2(sideways(chance), if downward { SPEED } else { -SPEED });
        self.idle = 0;
    }

    fn move_ball(&mut self, map: &Map, chance: &mut Rng) {
        self.flown = (self.flown + 1).min(self.idle);
        if self.ball.fly(map) {
            self.flown = 0;
            if self.idle > RESTLESS {
                self.ball.velocity.x = sideways(chance);
            }
        }
        if self.idle >= LONGEST_IDLE {
            self.place_ball();
        }
    }

    /// Returns the ball, or scores it once it is past saving.
    fn meet_paddle(&mut self, rules: Rules, chance: &mut Rng) {
        let Ball { at, velocity } = self.ball;
        let (end, line, away) = match at.y {
            440.. if velocity.y > 0 => (BOTTOM, 440, -1),
            ..=20 if velocity.y < 0 => (TOP, 20, 1),
            _ => return,
        };
        let paddle = self.paddles[end];
        if at.x + 15 >= paddle && at.x + 5 <= paddle + PADDLE.x {
            let off_centre = (at.x + BALL / 2) - (paddle + PADDLE.x / 2);
            let across =
                if rules.players[end].is_person() { off_centre / 8 } else { sideways(chance) };
            (self.rally, self.idle, self.flown) = (self.rally.saturating_add(1), 0, 0);
            self.ball.at.y = line;
            self.ball.velocity = ivec2(across, away * self.speed(rules));
        } else if !(0..=LOWEST).contains(&at.y) {
            self.score[1 - end] += 1;
            self.place_ball();
        }
    }

    fn speed(&self, rules: Rules) -> i32 {
        let gain = if rules.faster { self.rally / RETURNS_PER_SPEED_UP } else { 0 };
        (SPEED + gain as i32).min(TOP_SPEED)
    }
}

fn sideways(chance: &mut Rng) -> i32 {
    chance.u32(0..11) as i32 - 5
}
