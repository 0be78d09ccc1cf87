use crate::support::*;
use glam::{IVec2, ivec2, vec2};
use rasterlab::labs::kit::{Figure, Input, Mark};
use rasterlab::raster::Color;

/// Where the camera of the lab sees a point, by the formulas of the lesson and no matrices.
fn on_screen([x, y, z]: [f64; 3]) -> [f64; 2] {
    let pixels_per_unit = 120.0 / 22.5_f64.to_radians().tan() / (10.0 - z);
    [160.0 + x * pixels_per_unit, 120.0 - y * pixels_per_unit]
}

fn followed_vertex(figure: &mut Figure) -> [f32; 2] {
    figure.draw().unwrap();
    let marks = figure.view(0.0).notes.marks;
    let Mark::Dots { points, .. } = &marks[0] else { panic!("the first mark is {:?}", marks[0]) };
    points[0]
}

#[test]
fn the_eight_vertices_land_where_perspective_puts_them() {
    let mut figure = open("cube", "mode=points&turn=0");
    let corners = (0..8).map(|bits| [1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }));
    let mut expected: Vec<IVec2> =
        corners.map(on_screen).map(|[x, y]| ivec2(x as i32, y as i32)).collect();
    expected.sort_by_key(|pixel| (pixel.y, pixel.x));
    assert_eq!(lit(&mut figure), expected);
    assert_eq!(pixel(&mut figure, expected[0].x, expected[0].y), Color::hex(0xffff00));
}

#[test]
fn it_turns_by_0_4_radians_a_second_about_its_axis() {
    let mut figure = open("cube", "turn=0&vertex=7");
    for _ in 0..120 {
        figure.advance(1.0 / 60.0);
    }
    // Rodrigues' formula for (1, 1, 1) about the unit axis (p, q, 0).
    let (p, q) = (0.5 / 1.25_f64.sqrt(), 1.0 / 1.25_f64.sqrt());
    let (sin, cos) = 0.8_f64.sin_cos();
    let along = (p + q) * (1.0 - cos);
    let turned = [cos + q * sin + p * along, cos - p * sin + q * along, cos + (p - q) * sin];
    let (expected, actual) = (on_screen(turned), followed_vertex(&mut figure));
    assert!((0..2).all(|i| (expected[i] - f64::from(actual[i])).abs() < 0.01), "{actual:?}");
}

#[test]
fn face_on_it_fills_the_square_of_its_front() {
    let [left, top] = on_screen([-1.0, 1.0, 1.0]).map(|edge| edge.round() as i32);
    let square = (top..240 - top).flat_map(|y| (left..320 - left).map(move |x| ivec2(x, y)));
    assert_eq!(lit(&mut open("cube", "mode=filled&turn=0")), square.collect::<Vec<_>>());
}

#[test]
fn the_depth_buffer_keeps_the_front_in_front() {
    let centre = |settings| pixel(&mut open("cube", settings), 150, 115);
    let front_alone = centre("mode=filled&turn=0&step=2");
    assert_eq!(centre("mode=filled&turn=0"), front_alone);
    assert_ne!(centre("mode=filled&turn=0&depth-test=off"), front_alone);
}

#[test]
fn without_perspective_front_and_back_coincide() {
    assert_eq!(lit(&mut open("cube", "mode=points&turn=0&projection=orthographic")).len(), 4);
}

#[test]
fn the_near_side_follows_a_drag() {
    let mut figure = open("cube", "turn=0&vertex=7");
    let [x, y] = followed_vertex(&mut figure);
    figure.input(Input::Orbit(vec2(0.02, 0.02))).unwrap();
    let [dragged_x, dragged_y] = followed_vertex(&mut figure);
    assert!(dragged_x > x && dragged_y > y);
}
