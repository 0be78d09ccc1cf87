use crate::support::*;
use glam::{IVec2, ivec2, vec2};
use proptest::prelude::*;
use rasterlab::labs::kit::Input;

#[test]
fn taps_make_a_point_then_a_line_then_a_triangle() {
    let mut figure = open("triangles", "columns=5&rows=4");
    tap(&mut figure, 0, 0).unwrap();
    assert_picture(&mut figure, "a.... ..... ..... .....");
    tap(&mut figure, 3, 0).unwrap();
    assert_picture(&mut figure, "aaaa. ..... ..... .....");
    tap(&mut figure, 0, 3).unwrap();
    assert_picture(&mut figure, "aaaa. aaa.. aa... a....");
    tap(&mut figure, 4, 3).unwrap();
    assert_picture(&mut figure, "aaaa. aaa.. aa... a...b");
}

#[test]
fn each_mode_adds_to_the_one_before() {
    let picture =
        |mode| open("triangles", &format!("columns=7&rows=4&vertices=3,0 0,3 6,3&mode={mode}"));
    assert_picture(
        &mut picture("points"),
        "...a...
         .......
         .......
         a.....a",
    );
    assert_picture(
        &mut picture("edges"),
        "...a...
         ..a.a..
         .a...a.
         aaaaaaa",
    );
    assert_picture(
        &mut picture("filled"),
        "...a...
         ..aaa..
         .aaaaa.
         aaaaaaa",
    );
}

#[test]
fn later_triangles_cover_earlier_ones() {
    assert_picture(
        &mut open("triangles", "columns=5&rows=5&vertices=0,0 4,0 0,4 1,1 4,1 4,4"),
        "aaaaa
         abbbb
         aabbb
         aa.bb
         a...b",
    );
}

#[test]
fn three_points_in_a_row_are_a_line() {
    assert_picture(
        &mut open("triangles", "columns=5&rows=5&vertices=2,0 4,0 0,0 0,1 3,4 1,2"),
        "aaaaa
         b....
         .b...
         ..b..
         ...b.",
    );
}

#[test]
fn a_taken_cell_and_a_full_table_refuse_a_tap() {
    let mut figure = open("triangles", "capacity=1&vertices=1,1 5,1");
    assert_eq!(tap(&mut figure, 5, 1).unwrap_err().key, "triangles.taken");
    tap(&mut figure, 3, 4).unwrap();
    assert_eq!(tap(&mut figure, 9, 9).unwrap_err().key, "triangles.full");
    assert_eq!(setting(&mut figure, "vertices"), "1,1 5,1 3,4");
}

#[test]
fn lowering_the_capacity_loses_no_triangle() {
    let mut figure = open("triangles", "vertices=0,0 1,0 0,1 5,5 6,5 5,6");
    assert_eq!(apply(&mut figure, "capacity=1").len(), 1);
    assert_eq!(setting(&mut figure, "capacity"), "8");
    assert_eq!(lit(&mut figure).len(), 6);
}

#[test]
fn zooming_in_and_out_again_keeps_the_drawing() {
    let mut figure = open("triangles", "vertices=2,2 20,5 8,16");
    let before = pixels(&mut figure);
    apply(&mut figure, "columns=4&rows=4");
    pixels(&mut figure);
    apply(&mut figure, "columns=32&rows=24");
    assert_eq!(pixels(&mut figure), before);
}

#[test]
fn deleting_a_triangle_leaves_the_others_their_colours() {
    let mut figure = open("triangles", "vertices=0,0 1,0 0,1 5,5 6,5 5,6");
    let kept = pixel(&mut figure, 5, 5);
    press(&mut figure, "delete");
    tap(&mut figure, 9, 9).unwrap();
    assert_eq!(setting(&mut figure, "vertices"), "5,5 6,5 5,6 9,9");
    assert_eq!(pixel(&mut reopen(&mut figure), 5, 5), kept);
    assert_ne!(pixel(&mut figure, 9, 9), kept);
}

#[test]
fn undo_takes_back_an_erase_a_whole_drag_and_a_tap() {
    let mut figure = open("triangles", "vertices=1,1 5,1");
    tap(&mut figure, 3, 4).unwrap();
    figure.input(Input::Grab(0)).unwrap();
    for x in [7.0, 8.0, 9.0] {
        figure.input(Input::Drag { handle: 0, to: vec2(x, 9.0) }).unwrap();
    }
    press(&mut figure, "erase");
    for expected in ["9,9 5,1 3,4", "1,1 5,1 3,4", "1,1 5,1", "1,1", ""] {
        press(&mut figure, "undo");
        assert_eq!(setting(&mut figure, "vertices"), expected);
    }
}

#[test]
fn a_full_table_of_256_has_256_colours() {
    let cells = (0..256).flat_map(|i| [format!("{i},0"), format!("{i},1"), format!("{i},2")]);
    let vertices = cells.collect::<Vec<_>>().join(" ");
    let mut figure = open("triangles", &format!("columns=256&vertices={vertices}&capacity=256"));
    let mut colors: Vec<_> = pixels(&mut figure)[..256].iter().map(|c| [c.r, c.g, c.b]).collect();
    colors.sort();
    colors.dedup();
    assert_eq!(colors.len(), 256);
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The oracle tests every cell against the three sides, which the scanline fill never does.
    #[test]
    fn filled_is_the_edges_and_every_cell_inside(corners in [[0..32, 0..24], [0..32, 0..24], [0..32, 0..24]]) {
        let [a, b, c] = corners.map(IVec2::from);
        let vertices = corners.map(|[x, y]| format!("{x},{y}")).join(" ");
        let edges = lit(&mut open("triangles", &format!("mode=edges&vertices={vertices}")));
        let inside = |cell: IVec2| {
            let sides = [(a, b), (b, c), (c, a)].map(|(p, q)| (q - p).perp_dot(cell - p).signum());
            sides == [1; 3] || sides == [-1; 3]
        };
        let field = (0..24).flat_map(|y| (0..32).map(move |x| ivec2(x, y)));
        let expected: Vec<_> = field.filter(|cell| inside(*cell) || edges.contains(cell)).collect();
        prop_assert_eq!(lit(&mut open("triangles", &format!("vertices={vertices}"))), expected);
    }
}

#[test]
fn undo_brings_a_drawing_back_after_reset() {
    let mut figure = open("triangles", "");
    figure.inherit(&open("triangles", "vertices=1,1 9,2 4,8")).unwrap();
    assert_eq!(setting(&mut figure, "vertices"), "");
    press(&mut figure, "undo");
    assert_eq!(setting(&mut figure, "vertices"), "1,1 9,2 4,8");
}

#[test]
fn in_a_crowded_table_selecting_a_row_gives_it_handles() {
    let cells: Vec<_> = (0..120).map(|i| format!("{},{}", i % 30, i / 30)).collect();
    let mut figure = open("triangles", &format!("capacity=40&vertices={}", cells.join(" ")));
    let mut drag_first = |selected: &str, to| {
        apply(&mut figure, selected);
        assert_eq!(figure.view(0.0).notes.handles.len(), 3 * 32);
        figure.input(Input::Drag { handle: 0, to }).unwrap();
    };
    drag_first("selected=0", vec2(5.5, 20.5));
    drag_first("selected=1", vec2(6.5, 20.5));
    let vertices = setting(&mut figure, "vertices");
    let vertices: Vec<_> = vertices.split(' ').collect();
    assert_eq!([vertices[0], vertices[3 * 8]], ["6,20", "5,20"]);
}
