use crate::support::*;
use glam::{uvec2, vec2};
use rasterlab::labs::kit::{Argument, Asset, BACKGROUND, Figure, Image, Input};
use rasterlab::raster::Color;
use std::rc::Rc;

const SKY: Color = Color::hex(0xa8d8f8);

fn description(figure: &mut Figure) -> (&'static str, Vec<i32>) {
    let text = figure.view(0.0).notes.description.unwrap();
    let numbers = text.arguments.iter().filter_map(|argument| match argument {
        Argument::Number(number) => Some(*number as i32),
        _ => None,
    });
    (text.key, numbers.collect())
}

/// Our own sheet is shown at (4, 10), and the screen at (45, 14).
fn on_screen(figure: &mut Figure, x: i32, y: i32) -> Color {
    pixel(figure, 45 + x, 14 + y)
}

fn load(figure: &mut Figure, width: u32, height: u32, texel: impl Fn(u32, u32) -> Color) {
    let pixels = (0..width * height).map(|index| texel(index % width, index / width)).collect();
    let image = Image { name: "sheet.png".into(), size: uvec2(width, height), pixels };
    figure.load(Asset::Image(Rc::new(image))).unwrap();
}

#[test]
fn black_is_keyed_out_and_near_black_stays() {
    let mut figure = open("sprites", "position=0,16");
    assert_eq!(on_screen(&mut figure, 0, 16), SKY);
    assert_eq!(on_screen(&mut figure, 6, 16), Color::rgb(12, 12, 12));
    apply(&mut figure, "keyed=off");
    for (x, y) in (0..256).map(|index| (index % 16, index / 16)) {
        assert_eq!(on_screen(&mut figure, x, 16 + y), pixel(&mut figure, 4 + x, 10 + y));
    }
}

#[test]
fn a_tap_on_the_sheet_picks_the_key() {
    let mut figure = open("sprites", "position=0,16");
    tap(&mut figure, 4 + 6, 10).unwrap();
    assert_eq!(setting(&mut figure, "key"), "0c0c0c");
    assert_eq!([on_screen(&mut figure, 0, 16), on_screen(&mut figure, 6, 16)], [Color::BLACK, SKY]);
}

#[test]
fn clipping_cuts_source_and_target_alike() {
    let mut figure = open("sprites", "position=-6,-4&keyed=off");
    assert_eq!(description(&mut figure).1, [10, 12, 6, 4, 0, 0]);
    assert_eq!(on_screen(&mut figure, 0, 0), pixel(&mut figure, 4 + 6, 10 + 4));
    assert_eq!([on_screen(&mut figure, -1, 0), on_screen(&mut figure, 0, -1)], [BACKGROUND; 2]);
    apply(&mut figure, "position=45,38");
    assert_eq!(description(&mut figure).1, [3, 2, 0, 0, 45, 38]);
    apply(&mut figure, "position=48,0");
    assert_eq!(description(&mut figure).0, "sprites.nothing-copied");
}

#[test]
fn each_step_copies_one_row() {
    let mut figure = open("sprites", "position=0,16&keyed=off&step=3");
    assert_eq!([on_screen(&mut figure, 0, 18), on_screen(&mut figure, 0, 19)], [Color::BLACK, SKY]);
}

#[test]
fn what_is_transparent_in_the_readers_sheet_is_keyed_out_whatever_the_key() {
    let mut figure = open("sprites", "position=0,16");
    let row = [Color { a: 0, ..Color::WHITE }, Color::hex(0xff0000), Color::BLACK];
    load(&mut figure, 3, 1, |x, _| row[x as usize]);
    assert_eq!([0, 1, 2].map(|x| on_screen(&mut figure, x, 16)), [SKY, row[1], SKY]);
    apply(&mut figure, "key=ff00ff");
    assert_eq!([0, 1, 2].map(|x| on_screen(&mut figure, x, 16)), [SKY, row[1], Color::BLACK]);
}

#[test]
fn the_far_corner_of_a_large_sheet_can_be_dragged_to() {
    let mut figure = open("sprites", "position=0,0");
    load(&mut figure, 2000, 1500, |x, y| Color::rgb((x / 8) as u8, (y / 8) as u8, 9));
    figure.input(Input::Drag { handle: 1, to: vec2(999.0, 639.0) }).unwrap();
    assert_eq!(setting(&mut figure, "corner"), "1840,1340");
    assert_eq!(pixel(&mut figure, 450 + 159, 140 + 159), Color::rgb(249, 187, 9));
}

#[test]
fn offsets_in_a_canvas_and_in_a_bmp_file() {
    for (layout, pixel, pitch, offset) in [
        ("canvas", "3,1", 20, 32),
        ("canvas", "4,2", 20, 56),
        ("bmp", "3,1", 16, 25),
        ("bmp", "0,0", 16, 32),
    ] {
        let mut figure = open("sprites", &format!("scene=memory&layout={layout}&chosen={pixel}"));
        assert_eq!(description(&mut figure).1[2..], [pitch, offset]);
    }
    // Pixel (0, 0) is 3d9be0, and its first byte is red in a canvas and blue in a file.
    assert_eq!(pixel(&mut open("sprites", "scene=memory"), 2, 33), Color::hex(0x3d0000));
    assert_eq!(
        pixel(&mut open("sprites", "scene=memory&layout=bmp"), 34, 33),
        Color::hex(0x0000e0)
    );
}

#[test]
fn the_camera_slides_the_map_and_a_tap_changes_a_tile() {
    let mut still = open("sprites", "scene=tiles");
    let mut moved = open("sprites", "scene=tiles&camera=13");
    assert_eq!(pixels(&mut still)[32 * 80 + 13..][..67], pixels(&mut moved)[32 * 80..][..67]);
    assert_eq!(description(&mut moved).1, [1, 5, 77]);
    tap(&mut moved, 3, 0).unwrap();
    assert!(setting(&mut moved, "map").starts_with("00100001"));
    for bad in ["012".into(), "8".repeat(112), "0".repeat(113)] {
        assert_eq!(apply(&mut moved, &format!("map={bad}")).len(), 1);
    }
}

#[test]
fn only_visible_and_active_elements_take_a_tap() {
    let mut figure = open("sprites", "scene=interface");
    let (left, right, pause, resume, restart) = ((5, 36), (15, 36), (50, 36), (21, 14), (33, 14));
    for ((x, y), outcome, state, place) in [
        (resume, "sprites.no-hit", "run", "2"),
        (right, "sprites.hit", "run", "3"),
        (pause, "sprites.hit", "menu", "3"),
        (left, "sprites.ignored", "menu", "3"),
        (restart, "sprites.hit", "run", "2"),
        (left, "sprites.hit", "run", "1"),
        (left, "sprites.hit", "run", "0"),
        (left, "sprites.ignored", "run", "0"),
    ] {
        tap(&mut figure, x, y).unwrap();
        assert_eq!(description(&mut figure).0, outcome);
        assert_eq!([setting(&mut figure, "state"), setting(&mut figure, "place")], [state, place]);
    }
}
