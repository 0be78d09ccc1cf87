use crate::support::*;
use glam::{IVec2, ivec2};
use proptest::prelude::*;
use rasterlab::labs::kit::{Ink, Input};
use rasterlab::raster::line::{Walk, bresenham, dda, wu};

#[test]
fn dda_gives_the_known_answer() {
    let between = [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2), (6, 3), (7, 3), (8, 4), (9, 4)];
    let expected: Vec<_> = [(0, 0)].into_iter().chain(between).chain([(10, 5)]).collect();
    let cells = lit(&mut open("lines", "line=dda&vertices=0,0 10,5"));
    assert_eq!(cells.into_iter().map(<(i32, i32)>::from).collect::<Vec<_>>(), expected);
}

#[test]
fn bresenham_takes_the_nearest_rows() {
    assert_picture(
        &mut open("lines", "columns=11&rows=5&vertices=0,0 10,4"),
        "aa.........
         ..aa.......
         ....aaa....
         .......aa..
         .........aa",
    );
}

#[test]
fn the_slower_axis_leaves_gaps() {
    assert_picture(
        &mut open("lines", "columns=4&rows=7&line=dda-round&axis=x&vertices=0,0 2,6"),
        "a...
         ....
         ....
         .a..
         ....
         ....
         ..a.",
    );
}

#[test]
fn comparing_marks_where_two_algorithms_differ() {
    let mut figure = open("lines", "columns=6&rows=4&compare=dda&vertices=0,0 5,2");
    assert_picture(
        &mut figure,
        "aab...
         ..cab.
         ....ca
         ......",
    );
    assert_eq!(pixel(&mut figure, 2, 0), Ink::Pink.color());
}

#[test]
fn a_step_shows_that_many_cells() {
    assert_eq!(
        lit(&mut open("lines", "vertices=0,0 10,4&step=3")),
        [(0, 0), (1, 0), (2, 1)].map(IVec2::from)
    );
}

#[test]
fn an_end_dragged_off_the_field_stops_at_its_border() {
    let mut figure = open("lines", "vertices=1,1 5,5");
    figure.input(Input::Drag { handle: 1, to: glam::vec2(900.0, -7.0) }).unwrap();
    assert_eq!(setting(&mut figure, "vertices"), "1,1 31,0");
}

/// The cells of each algorithm that sets whole cells, and how far from the line they may be.
fn whole_cell_lines(a: IVec2, b: IVec2) -> [(Vec<IVec2>, f64); 3] {
    let walk = Walk::new(a, b);
    [
        (bresenham(walk).map(|step| step.cell).collect(), 0.5),
        (dda(walk, f64::round).map(|step| step.cell).collect(), 0.5),
        (dda(walk, f64::floor).map(|step| step.cell).collect(), 1.0),
    ]
}

/// From a cell's centre to the line, measured along the line's shorter axis.
fn distance(cell: IVec2, a: IVec2, b: IVec2) -> f64 {
    f64::from((b - a).perp_dot(cell - a).abs()) / f64::from((b - a).abs().max_element().max(1))
}

fn check_line(a: IVec2, b: IVec2) {
    for (cells, tolerance) in whole_cell_lines(a, b) {
        assert!(cells.contains(&a) && cells.contains(&b), "{a} to {b} lacks an end");
        assert_eq!(cells.len() as i32, (b - a).abs().max_element() + 1);
        assert!(cells.windows(2).all(|pair| (pair[1] - pair[0]).abs().max_element() == 1));
        assert!(cells.iter().all(|&cell| distance(cell, a, b) <= tolerance), "{a} to {b} strays");
    }
    assert_eq!(whole_cell_lines(a, b), whole_cell_lines(b, a));

    let steps: Vec<_> = wu(Walk::new(a, b)).collect();
    for pair in steps.chunks(2) {
        assert!((pair[0].coverage + pair[1].coverage - 1.0).abs() < 1e-6);
        for step in pair {
            assert!(
                (f64::from(step.coverage) - (1.0 - distance(step.cell, a, b))).abs() < 1e-5
                    || a == b
            );
        }
    }
}

#[test]
fn short_lines_in_every_octant_are_whole_and_close() {
    for x in -12..=12 {
        for y in -12..=12 {
            check_line(ivec2(20, 20), ivec2(20 + x, 20 + y));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn long_lines_are_whole_and_close(a in [0..256, 0..256], b in [0..256, 0..256]) {
        check_line(a.into(), b.into());
    }
}
