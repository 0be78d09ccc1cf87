//! Long games of Pong, played on its rules alone.

use fastrand::Rng;
use glam::{IVec2, ivec2};
use rasterlab::labs::game::pong::game::{BOTTOM, Game, Rules, TOP};
use rasterlab::labs::game::pong::levels::Level;
use rasterlab::labs::game::pong::map::Map;
use rasterlab::labs::game::pong::players::{Hand, Player, Skill};
use rasterlab::named::Named;

fn in_block(map: &Map, pixel: IVec2) -> bool {
    map.0[pixel.y as usize / 40] >> (15 - pixel.x / 40) & 1 == 1
}

/// Checks every step, and returns how many points were scored and how many serves were repeated.
fn soak(map: &Map, steps: u32, seed: u64) -> (i32, i32) {
    let (mut game, mut chance) = (Game::default(), Rng::with_seed(seed));
    let (mut hand, mut away, mut lets) = (Hand::default(), 0, 0);
    for step in 0..steps {
        if step % 50 == 0 {
            hand.target = Some(chance.i32(0..640));
        }
        let players =
            [Player::Person(hand), Player::Computer(Skill::ALL[step as usize / 5000 % 4])];
        let before = game;
        game.step(Rules { map, players, faster: step / 20_000 % 2 == 1 }, &mut chance);

        let at = game.ball.at;
        assert!((0..=620).contains(&at.x) && (0..=460).contains(&at.y), "{game:?} {map:x?}");
        for offset in [ivec2(10, 10), ivec2(10, 0), ivec2(19, 10), ivec2(10, 19), ivec2(0, 10)] {
            assert!(!in_block(map, at + offset), "{before:?} {game:?} {map:x?}");
        }
        let placed = game.ball.velocity == IVec2::ZERO;
        if !placed {
            // The centre never slips between two blocks that touch at a corner, or jumps one.
            let (from, to) = (before.ball.at + 10, at + 10);
            assert!((to - from).abs().max_element() <= 20, "{before:?} {game:?}");
            assert!(!in_block(map, from.with_x(to.x)) || !in_block(map, from.with_y(to.y)));
            assert!(game.ball.velocity.y.abs() >= 5);
        }
        let just_placed = placed && before.ball.velocity != IVec2::ZERO;
        lets += i32::from(just_placed && game.score == before.score);
        away = if just_placed || game.rally > before.rally { 0 } else { away + 1 };
        assert!(away < 11 * 60, "no paddle, point or new serve for 11 s: {game:?} {map:x?}");
    }
    (game.score.element_sum(), lets)
}

#[test]
fn a_million_steps_on_every_level() {
    let maps: Vec<Map> = Level::ALL.iter().filter_map(|level| level.built_in()).collect();
    assert!(maps.len() >= 5);
    for (seed, map) in (0..).zip(&maps) {
        assert_eq!(map.check(), Ok(()));
        let (points, lets) = soak(map, 1_000_000, seed);
        assert!(points > 1500 && lets < points / 20, "{points} points, {lets} lets on {map:x?}");
    }
}

#[test]
fn two_million_steps_on_random_maps() {
    let mut rng = Rng::with_seed(1);
    let (mut played, mut points) = (0, 0);
    while played < 200 {
        let density = rng.f32() * 0.45;
        let mut row = || (0..16).fold(0, |row, _| row << 1 | u16::from(rng.f32() < density));
        let map = Map(std::array::from_fn(|y| if y % 11 == 0 { row() & 0x8001 } else { row() }));
        if map.check().is_ok() {
            points += soak(&map, 10_000, played).0;
            played += 1;
        }
    }
    assert!(points > 2000, "{points}");
}

#[test]
fn a_ball_that_bounces_straight_up_and_down_is_shaken_free() {
    let mut map = Level::Court.built_in().unwrap();
    (map.0[4], map.0[8]) = (0x8081, 0x8081);
    let mut game = Game::default();
    game.ball.velocity = ivec2(0, -5);
    let rules = Rules { map: &map, players: [Player::Computer(Skill::Perfect); 2], faster: false };
    let mut chance = Rng::with_seed(1);
    for _ in 0..590 {
        game.step(rules, &mut chance);
    }
    assert!(game.rally > 0, "{game:?}");
}

/// The score after an hour against a person who follows the ball and hits it off centre.
fn score_against(skill: Skill) -> IVec2 {
    let (map, mut game, mut chance) =
        (Level::Court.built_in().unwrap(), Game::default(), Rng::with_seed(1));
    for _ in 0..60 * 3600 {
        let ball = game.ball;
        let target =
            Some(ball.at.x + 10 + 4 * ball.velocity.x + [-30, 30][game.rally as usize / 2 % 2]);
        let players = [Player::Person(Hand { target, ..Hand::default() }), Player::Computer(skill)];
        game.step(Rules { map: &map, players, faster: false }, &mut chance);
    }
    game.score
}

#[test]
fn easier_computers_can_be_beaten_and_the_perfect_one_cannot() {
    let scores = [Skill::Easy, Skill::Normal, Skill::Hard, Skill::Perfect].map(score_against);
    assert!(scores[..3].iter().all(|score| score[BOTTOM] > score[TOP]), "{scores:?}");
    assert!(scores.windows(2).all(|pair| pair[0][BOTTOM] > pair[1][BOTTOM]), "{scores:?}");
    assert_eq!(scores[3][BOTTOM], 0);
}
