//! Keys, mouse and fingers, in the game and in the editor.

use super::game::{BOTTOM, TOP};
use super::map::{COLUMNS, ROWS, tile_at};
use super::{FIELD, Players, Pong};
use crate::labs::game::pair::limit;
use crate::labs::kit::{Input, Text};
use glam::{IVec2, ivec2};

pub const GAME_KEYS: &[&str] =
    &["ArrowLeft", "ArrowRight", "KeyA", "KeyD", "Space", "Enter", "Escape"];
pub const EDITOR_KEYS: &[&str] =
    &["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter"];

impl Pong {
    /// A tap counts when it lifts, since a finger that scrolls the page never does.
    pub(super) fn says_go(&self, input: Input) -> bool {
        match input {
            _ if self.editor || self.players == Players::None => false,
            Input::Key { code: "Space" | "Enter", down } => down,
            Input::Point { pressed, .. } => self.pressed && !pressed,
            _ => false,
        }
    }

    pub(super) fn play(&mut self, input: Input) {
        if self.says_go(input) && (!self.started || self.winner().is_some()) {
            self.start();
        }
        match input {
            Input::Key { code: code @ ("ArrowLeft" | "ArrowRight" | "KeyA" | "KeyD"), down } => {
                let hand = &mut self.hands[self.end_for(code.starts_with("Key"))];
                let leftward = matches!(code, "ArrowLeft" | "KeyA");
                *(if leftward { &mut hand.left } else { &mut hand.right }) = down;
                hand.target = None;
                if down && !self.started && self.players != Players::None {
                    self.start();
                }
            }
            Input::Point { at, pressed } => {
                // Each finger belongs to the half that it is in, so two can steer at once.
                let at = self.camera() + at.as_ivec2().min(FIELD).max(IVec2::ZERO);
                self.hands[self.end_for(at.y < FIELD.y / 2)].target = Some(at.x);
                // A finger that is still down from the last rally must not wipe the result away.
                self.pressed = pressed && (self.pressed || !self.held);
                self.held = pressed;
            }
            Input::Leave => (self.pressed, self.held) = (false, false),
            _ => {}
        }
    }

    fn end_for(&self, second_player: bool) -> usize {
        if second_player && self.players == Players::Two { TOP } else { BOTTOM }
    }

    pub(super) fn edit(&mut self, input: Input) -> Result<(), Text> {
        let (tile, toggles) = match input {
            Input::Action { name: "undo", .. } => return self.levels.undo(),
            Input::Tap(at) => (tile_at(at.as_ivec2()), true),
            Input::Key { code, down: true } => match code {
                "ArrowLeft" => (self.cursor + ivec2(-1, 0), false),
                "ArrowRight" => (self.cursor + ivec2(1, 0), false),
                "ArrowUp" => (self.cursor + ivec2(0, -1), false),
                "ArrowDown" => (self.cursor + ivec2(0, 1), false),
                _ => (self.cursor, true),
            },
            _ => return Ok(()),
        };
        self.cursor = limit(tile, [(0, COLUMNS - 1), (0, ROWS - 1)]);
        if toggles { self.levels.toggle(self.cursor) } else { Ok(()) }
    }
}
