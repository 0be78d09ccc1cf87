use glam::{IVec2, ivec2, vec2};
use proptest::test_runner::{Config, RngSeed};
use rasterlab::labs::kit::{BACKGROUND, Figure, Input, Refusal, Text};
use rasterlab::raster::Color;

/// A lab with settings written as in a link: `mode=edges&grid=off`.
pub fn open(lab: &str, settings: &str) -> Figure {
    let mut figure = rasterlab::labs::open(lab).unwrap();
    assert_eq!(apply(&mut figure, settings), []);
    figure
}

pub fn apply(figure: &mut Figure, settings: &str) -> Vec<Refusal> {
    let pairs = settings.split('&').filter_map(|pair| pair.split_once('='));
    figure.apply(&pairs.map(|(name, value)| (name, Some(value))).collect::<Vec<_>>())
}

/// A new figure with the same settings, as a link would make it.
pub fn reopen(figure: &mut Figure) -> Figure {
    let settings = figure.settings();
    let changes: Vec<_> = settings.iter().map(|(name, value)| (*name, Some(&**value))).collect();
    let mut copy = open(figure.name(), "");
    assert_eq!(copy.apply(&changes), []);
    copy
}

pub fn setting(figure: &mut Figure, name: &str) -> String {
    figure.settings().into_iter().find(|setting| setting.0 == name).unwrap().1
}

pub fn tap(figure: &mut Figure, x: i32, y: i32) -> Result<(), Text> {
    figure.input(Input::Tap(vec2(x as f32 + 0.5, y as f32 + 0.5)))
}

pub fn press(figure: &mut Figure, name: &str) {
    figure.input(Input::Action { name, row: 0 }).unwrap();
}

pub fn pixels(figure: &mut Figure) -> Vec<Color> {
    figure.draw().unwrap().pixels().to_vec()
}

pub fn pixel(figure: &mut Figure, x: i32, y: i32) -> Color {
    figure.draw().unwrap().get(ivec2(x, y)).unwrap()
}

/// The pixels that are neither black nor an empty cell, row by row.
pub fn lit(figure: &mut Figure) -> Vec<IVec2> {
    let frame = figure.draw().unwrap();
    let width = frame.size().x as i32;
    let lit = (0..).zip(frame.pixels()).filter(|(_, c)| ![BACKGROUND, Color::BLACK].contains(c));
    lit.map(|(index, _)| ivec2(index % width, index / width)).collect()
}

/// Compares with ASCII art: `.` is an empty cell, and `a`, `b`, … are colours as they first appear.
#[track_caller]
pub fn assert_picture(figure: &mut Figure, expected: &str) {
    let frame = figure.draw().unwrap();
    let mut colors = vec![BACKGROUND];
    let mut letter = |color: &Color| {
        if !colors.contains(color) {
            colors.push(*color);
        }
        b".abcdefghijklmnopqrstuvwxyz"[colors.iter().position(|c| c == color).unwrap()] as char
    };
    let rows = frame.pixels().chunks(frame.size().x as usize);
    let actual: Vec<String> = rows.map(|row| row.iter().map(&mut letter).collect()).collect();
    let expected: Vec<&str> = expected.split_whitespace().collect();
    assert!(actual == expected, "the picture is\n{}", actual.join("\n"));
}

/// Property tests take the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
