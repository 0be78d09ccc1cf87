//! Who moves a paddle: a person, or the computer.

use super::ball::BALL;
use super::game::{BOTTOM, Game, PADDLE, PADDLE_SPEED, PADDLE_Y};
use crate::named_enum;

named_enum! {
    pub enum Skill {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        Perfect = "perfect",
    }
}

/// What a person is asking of a paddle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub left: bool,
    pub right: bool,
    /// Where a pointer wants the paddle's middle.
    pub target: Option<i32>,
}

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Person(Hand),
    Computer(Skill),
}

impl Player {
    pub fn is_person(self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// How far the paddle at this end moves in this step.
    pub fn steer(self, game: &Game, end: usize) -> i32 {
        let wish = match self {
            Self::Computer(skill) => return follow(game, end, skill),
            Self::Person(Hand { target: Some(x), .. }) => x - (game.paddles[end] + PADDLE.x / 2),
            Self::Person(hand) => PADDLE_SPEED * (i32::from(hand.right) - i32::from(hand.left)),
        };
        wish.clamp(-PADDLE_SPEED, PADDLE_SPEED)
    }
}

/// Keeps the ball between the paddle's ends, as far as the computer's speed and sight allow.
fn follow(game: &Game, end: usize, skill: Skill) -> i32 {
    let (speed, sight) = match skill {
        Skill::Easy => (3, 240),
        Skill::Normal => (4, 220),
        Skill::Hard => (5, 200),
        Skill::Perfect => (5, 480),
    };
    let (ball, paddle) = (game.ball, game.paddles[end]);
    let coming = (ball.velocity.y > 0) == (end == BOTTOM);
    let sees = skill == Skill::Perfect || coming && (ball.at.y - PADDLE_Y[end]).abs() <= sight;
    let wish = if !sees {
        (280 - paddle) / 16 // Drift back to the middle.
    } else if ball.at.x < paddle {
        ball.at.x - paddle
    } else {
        (ball.at.x + BALL - (paddle + PADDLE.x)).max(0)
    };
    wish.max(-speed).min(speed)
}
