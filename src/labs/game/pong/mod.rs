//! Pong on a map of tiles, for one player, two or none, with a level editor.

pub mod ball;
pub mod game;
mod input;
pub mod levels;
pub mod map;
mod notes;
mod picture;
pub mod players;

use super::pair::{limit, pair};
use super::sheet::Sheet;
use crate::labs::chance::chance;
use crate::labs::kit::{Controls, Gesture, Input, Lab, Moment, Notes, Refusal, Stage, Text};
use crate::named_enum;
use crate::pipeline::{self, Device};
use ball::{BALL, TOP_SPEED};
use game::{BOTTOM, Game, LONGEST_IDLE, LOWEST, Rules, TOP, TRACK};
use glam::{IVec2, ivec2};
use levels::Levels;
use map::{Spelling, tile_at};
use players::{Hand, Player, Skill};
use std::any::Any;

const FIELD: IVec2 = ivec2(640, 480);
const CLOSE_UP: IVec2 = ivec2(160, 120);

named_enum! {
    enum Players {
        One = "1",
        Two = "2",
        None = "0",
    }
}

pub struct Pong {
    game: Game,
    levels: Levels,
    players: Players,
    computer: Skill,
    faster: bool,
    /// The score that wins.
    goal: u32,
    /// Until a game is started, the computer plays both ends.
    started: bool,
    editor: bool,
    probes: bool,
    close_up: bool,
    hands: [Hand; 2],
    /// Whether a pointer is down, and whether its lifting will count as a tap.
    held: bool,
    pressed: bool,
    /// The editor's tile.
    cursor: IVec2,
    sheet: Sheet,
}

impl Default for Pong {
    fn default() -> Self {
        Self {
            game: Game::default(),
            levels: Levels::default(),
            players: Players::One,
            computer: Skill::Normal,
            faster: false,
            goal: 5,
            started: false,
            editor: false,
            probes: false,
            close_up: false,
            hands: Default::default(),
            held: false,
            pressed: false,
            cursor: ivec2(4, 4),
            sheet: picture::sheet(),
        }
    }
}

impl Lab for Pong {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let (editing, probing) = (self.editor, self.probes);
        let has_computer = self.players != Players::Two;
        controls.choice("players", &mut self.players).when(!editing);
        controls.choice("level", &mut self.levels.level);
        controls.choice("computer", &mut self.computer).when(has_computer && !editing);
        controls.button("new-game").when(!editing);
        controls.switch("editor", &mut self.editor);
        controls.button("undo").when(editing);
        controls.switch("probes", &mut self.probes).when(!editing);
        controls.switch("close-up", &mut self.close_up).more().when(!editing);
        controls.switch("faster", &mut self.faster).more();
        controls.whole("goal", &mut self.goal, 1..=9).more();
        controls.setting("map", Box::new(Spelling(&mut self.levels.own))).more();
        controls.panel("readings").when(probing && !editing);

        let Game { ball, paddles, score, rally, idle, flown } = &mut self.game;
        controls.switch("started", &mut self.started).hidden();
        pair(controls, "ball", &mut ball.at, [(0, FIELD.x - BALL), (0, LOWEST)]).hidden();
        pair(controls, "velocity", &mut ball.velocity, [(-TOP_SPEED, TOP_SPEED); 2]).hidden();
        pair(controls, "paddles", paddles, [TRACK; 2]).hidden();
        pair(controls, "score", score, [(0, 9); 2]).hidden();
        controls.whole("rally", rally, 0..=u32::MAX).hidden();
        controls.whole("idle", idle, 0..=LONGEST_IDLE).hidden();
        controls.whole("flown", flown, 0..=LONGEST_IDLE).hidden();
    }

    fn stage(&self) -> Stage {
        Stage::Pixels(self.view().as_uvec2())
    }

    fn draw(&mut self, device: &mut Device, _now: &Moment) -> Result<(), pipeline::Error> {
        picture::draw(self, device);
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, _now: &Moment) {
        notes::annotate(self, notes);
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        self.levels.settle().map_err(|reason| Refusal { setting: "map", reason })?;
        if self.editor {
            self.stop();
        }
        // Another map may have a block where the ball is.
        let (ball, map) = (self.game.ball, &self.levels.map);
        if ball.contact(map).is_some() || map.is_block(tile_at(ball.at + BALL / 2)) {
            self.game.place_ball();
        }
        Ok(())
    }

    fn gesture(&self) -> Gesture {
        match self.players {
            _ if self.editor => Gesture::Tap,
            Players::None => Gesture::None,
            _ => Gesture::Point,
        }
    }

    fn keys(&self) -> &'static [&'static str] {
        match self.gesture() {
            Gesture::Tap => input::EDITOR_KEYS,
            Gesture::Point => input::GAME_KEYS,
            _ => &[],
        }
    }

    fn input(&mut self, input: Input, _now: &Moment) -> Result<(), Text> {
        match input {
            Input::Action { name: "new-game", .. } => self.stop(),
            _ if self.editor => self.edit(input)?,
            _ => self.play(input),
        }
        Ok(())
    }

    fn paused_after(&self, input: Input, paused: bool) -> bool {
        match input {
            Input::Key { code: "Escape", down: true } => !paused,
            _ => paused && !self.says_go(input),
        }
    }

    fn inherit(&mut self, earlier: &dyn Any) {
        if let Some(earlier) = earlier.downcast_ref::<Self>() {
            self.levels.inherit(&earlier.levels);
        }
    }

    fn is_animated(&self) -> bool {
        !self.editor && self.winner().is_none()
    }

    fn update(&mut self, now: &Moment) {
        if !self.is_animated() {
            return;
        }
        let mut players = [Player::Computer(self.computer); 2];
        for (end, player) in players[..self.people()].iter_mut().enumerate() {
            *player = Player::Person(self.hands[end]);
        }
        let rules = Rules { map: &self.levels.map, players, faster: self.faster };
        self.game.step(rules, &mut chance(now.seed, now.frame));
        if self.people() == 0 && self.game.score.max_element() >= self.goal as i32 {
            self.game.score = IVec2::ZERO; // The computer plays itself for ever.
        }
        self.pressed &= self.winner().is_none();
    }
}

impl Pong {
    /// How many ends are played by people just now, counting from the bottom.
    fn people(&self) -> usize {
        match self.players {
            Players::One if self.started => 1,
            Players::Two if self.started => 2,
            _ => 0,
        }
    }

    fn winner(&self) -> Option<usize> {
        let score = self.game.score;
        let leader = if score[BOTTOM] >= score[TOP] { BOTTOM } else { TOP };
        (self.people() > 0 && score[leader] >= self.goal as i32).then_some(leader)
    }

    fn start(&mut self) {
        if self.people() == 1 && self.winner() == Some(BOTTOM) {
            self.levels.advance();
        }
        (self.game, self.started) = (Game::default(), true);
    }

    fn stop(&mut self) {
        (self.game, self.started) = (Game::default(), false);
    }

    fn view(&self) -> IVec2 {
        if self.close_up && !self.editor { CLOSE_UP } else { FIELD }
    }

    /// The place on the field of the picture's corner.
    fn camera(&self) -> IVec2 {
        let room = FIELD - self.view();
        limit(self.game.ball.at + (BALL - self.view()) / 2, [(0, room.x), (0, room.y)])
    }
}
