use crate::facts::facts;
use crate::support::*;
use glam::vec2;
use proptest::prelude::*;
use rasterlab::labs::kit::{BACKGROUND, Figure, Ink, Input, Panel, Widget};
use rasterlab::raster::Color;

/// A square whose sides and diagonal all pass through sample points.
const SQUARE: &str = "columns=6&rows=6&vertices=0.5,0.5 4.5,0.5 0.5,4.5 4.5,4.5";

fn coverage(settings: &str) -> Figure {
    open("coverage", settings)
}

#[test]
fn the_top_left_rule_gives_each_tie_to_one_triangle() {
    let mut figure = coverage(SQUARE);
    assert_picture(&mut figure, "aaaa.. aaab.. aabb.. abbb.. ...... ......");
    assert_eq!(facts(&mut figure, "counts"), [[32.0], [16.0], [0.0]]);
    apply(&mut figure, "mode=overdraw");
    assert_picture(&mut figure, "aaaa.. aaaa.. aaaa.. aaaa.. ...... ......");
}

#[test]
fn without_the_rule_there_is_a_seam_or_a_crack() {
    let mut figure = coverage(&format!("{SQUARE}&mode=overdraw&rule=both"));
    assert_picture(&mut figure, "aaaab. aaaba. aabaa. abaaa. baaaa. ......");
    assert_eq!(facts(&mut figure, "counts")[1..], [[25.0], [5.0]]);
    apply(&mut figure, "rule=neither");
    assert_picture(&mut figure, "...... .aa... .a.a.. ..aa.. ...... ......");
}

#[test]
fn the_seam_of_the_lesson_is_ten_cells_long() {
    let mut figure = coverage("vertices=1.5,7.5 3.5,1.5 12.5,10.5 14.5,4.5&rule=both");
    assert_eq!(facts(&mut figure, "counts")[2], [10.0]);
}

#[test]
fn an_edge_function_is_twice_the_signed_area() {
    let mut figure = coverage("mode=edge&vertices=1.5,4.5 7.5,2.5 0,0 0,0&probe=5,5");
    assert_eq!(facts(&mut figure, "values"), [vec![6.0, 1.0, -2.0, 4.0, 14.0], vec![7.0]]);
    tap(&mut figure, 1, 1).unwrap();
    assert_eq!(facts(&mut figure, "values")[1], [-9.0]);

    let [right, on, left] = [4, 3, 2].map(|y| pixel(&mut figure, 4, y));
    assert!(right.b > right.r && left.r > left.b);
    assert_eq!(on, pixel(&mut figure, 1, 4));
}

#[test]
fn all_three_edges_must_agree() {
    let mut figure = coverage("mode=sides&columns=6&rows=5&vertices=1,1 4.2,1 1,4.2 0,0");
    assert_picture(&mut figure, ".aaaa. abbbaa abbaaa abaaaa aaaaaa");
}

#[test]
fn weights_are_shares_of_the_area_and_mix_the_colours() {
    let mut figure = coverage("mode=weights&vertices=0.5,0.5 8.5,0.5 0.5,8.5 9,9&probe=2,1");
    let expected = [[40.0, 64.0, 0.625], [16.0, 64.0, 0.25], [8.0, 64.0, 0.125]];
    assert_eq!(facts(&mut figure, "values")[..3], expected);
    assert_eq!(pixel(&mut figure, 0, 0), Ink::Yellow.color());
    // 5/8 of (240, 228, 66), 1/4 of (238, 143, 196) and 1/8 of (61, 155, 224).
    assert_eq!(pixel(&mut figure, 2, 1), Color::rgb(217, 198, 118));
}

#[test]
fn samples_measure_how_much_of_a_cell_is_covered() {
    for (samples, edge, share) in
        [(1, 2.3, 0.0), (4, 2.3, 0.25), (4, 2.7, 0.75), (16, 2.3, 5.0 / 16.0), (16, 2.1, 0.125)]
    {
        let vertices = format!("{edge},0 {edge},20 0,10 0,0");
        let mut figure = coverage(&format!("neighbour=off&samples={samples}&vertices={vertices}"));
        let expected = BACKGROUND.mix(Ink::Blue.color(), share);
        assert_eq!(pixel(&mut figure, 2, 10), expected, "{samples} samples, edge at {edge}");
    }
}

#[test]
fn no_background_leaks_between_multisampled_triangles() {
    for samples in [4, 16] {
        let settings = "columns=5&rows=4&vertices=0,0 5,0 0,4 5,4&mode=overdraw";
        let mut figure = coverage(&format!("{settings}&samples={samples}"));
        assert_picture(&mut figure, "aaaaa aaaaa aaaaa aaaaa");
    }
}

#[test]
fn whole_pixels_lose_small_moves() {
    let changes = |precision: &str| {
        let mut figure = coverage(&format!("moving=on&precision={precision}"));
        let pictures: Vec<_> = (0..60)
            .map(|frame| {
                apply(&mut figure, &format!("frame={frame}"));
                pixels(&mut figure)
            })
            .collect();
        pictures.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert!(changes("sub-pixel") > 4 * changes("whole-pixel"));
    assert!(changes("whole-pixel") > 0);
}

#[test]
fn steps_go_through_each_bounding_box() {
    let mut figure = coverage(&format!("{SQUARE}&step=8"));
    assert_picture(&mut figure, "aaaa.. aaa... ...... ...... ...... ......");
    let view = figure.view(0.0);
    let stepper = Widget::Stepper { count: 32, playing: false };
    assert!(view.controls.iter().any(|control| control.widget == stepper));
    let Some((_, Panel::Trace(trace))) = view.notes.panels.last() else { panic!("no trace") };
    assert_eq!(trace.source, "src/raster/triangle.rs#sample");
    assert_eq!(trace.variables[2], ("covered", "false".into()));
}

#[test]
fn vertices_in_a_row_cover_nothing() {
    assert_eq!(lit(&mut coverage("vertices=1.5,1.5 3.5,3.5 6.5,6.5 9.5,9.5&rule=both")), []);
}

#[test]
fn a_dragged_vertex_stops_between_cell_centres() {
    let mut figure = coverage(SQUARE);
    figure.input(Input::Drag { handle: 3, to: vec2(5.13, 99.0) }).unwrap();
    assert_eq!(setting(&mut figure, "vertices"), "0.5,0.5 4.5,0.5 0.5,4.5 5.125,6");
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Half cells make many ties.
    #[test]
    fn the_steps_end_in_the_picture_that_the_pipeline_draws(
        halves in prop::array::uniform4((0..40, 0..40)),
        mode in prop::sample::select(&["filled", "overdraw", "weights"]),
    ) {
        let vertices = halves.map(|(x, y)| format!("{},{}", x as f32 / 2.0, y as f32 / 2.0));
        let settings = format!("columns=17&rows=13&mode={mode}&vertices={}", vertices.join(" "));
        let whole = pixels(&mut coverage(&settings));
        let stepped = pixels(&mut coverage(&format!("{settings}&step=9999")));
        for (a, b) in whole.iter().zip(stepped) {
            prop_assert!(a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) <= 1);
        }
    }
}
