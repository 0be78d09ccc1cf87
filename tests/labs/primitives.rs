use crate::facts::{facts, numbers};
use crate::support::*;
use glam::{IVec2, Vec2, vec2};
use rasterlab::labs::kit::{Argument, Figure, Ink, Input, Mark};
use rasterlab::raster::Color;

const RED: Color = Color::hex(0xff0000);

fn scene(settings: &str) -> Figure {
    open("primitives", &format!("scene={settings}"))
}

/// How many vertices the scene draws, and how many primitives they make.
fn counts(figure: &mut Figure) -> Vec<f64> {
    facts(figure, "calls").concat()
}

/// Where the numbered vertices are.
fn vertices(figure: &mut Figure) -> Vec<Vec2> {
    let marks = figure.view(0.0).notes.marks.into_iter();
    marks
        .filter_map(|mark| if let Mark::Label { at, .. } = mark { Some(at.into()) } else { None })
        .collect()
}

/// From the middle of the stage: the distance, and degrees clockwise from the top.
fn polar(at: Vec2) -> (i32, i32) {
    let offset = at - 150.0;
    (offset.length().round() as i32, offset.x.atan2(-offset.y).to_degrees().round() as i32)
}

fn pixel_at(figure: &mut Figure, radius: f32, degrees: f32) -> Color {
    let (sin, cos) = degrees.to_radians().sin_cos();
    pixel(figure, (150.0 + radius * sin) as i32, (150.0 - radius * cos) as i32)
}

#[test]
fn six_topologies_read_one_list() {
    // Two squares side by side: 100 × 100 pixels each.
    let mut figure = scene("list&vertices=0,0 0,100 100,0 100,100 200,0 200,100");
    for (topology, primitives, pixels) in [
        ("point-list", 6, 6),
        ("line-list", 3, 3 * 101),
        ("line-strip", 5, 5 * 100 + 1),
        ("triangle-list", 2, 10_000),
        ("triangle-strip", 4, 20_000),
    ] {
        apply(&mut figure, &format!("topology={topology}"));
        assert_eq!(counts(&mut figure), [6.0, primitives.into()], "{topology}");
        assert_eq!(lit(&mut figure).len(), pixels, "{topology}");
    }
    apply(&mut figure, "topology=triangle-fan&vertices=100,100 0,100 100,0 200,100 100,200 0,100");
    assert_eq!(counts(&mut figure), [6.0, 4.0]);
    assert_eq!(lit(&mut figure).len(), 20_000);
}

#[test]
fn fill_shading_and_culling_are_the_devices() {
    let mut figure = scene("list&vertices=0,0 0,100 100,0 100,100&shading=flat");
    assert_eq!(pixel(&mut figure, 10, 80), Ink::Blue.color());
    assert_eq!(pixel(&mut figure, 90, 20), Ink::Orange.color());
    for (settings, pixels) in [
        ("cull=front", 0),
        ("cull=back", 10_000),
        ("fill=wireframe", 4 * 100 + 99),
        ("fill=points", 4),
    ] {
        apply(&mut figure, settings);
        assert_eq!(lit(&mut figure).len(), pixels, "{settings}");
    }
}

#[test]
fn the_list_can_be_edited_up_to_its_limit() {
    let mut figure = scene("list");
    press(&mut figure, "erase");
    for x in 0..64 {
        tap(&mut figure, x, 7).unwrap();
    }
    assert_eq!(tap(&mut figure, 99, 7).unwrap_err().key, "primitives.full");
    (0..62).for_each(|_| press(&mut figure, "remove"));
    figure.input(Input::Drag { handle: 1, to: vec2(500.0, 20.5) }).unwrap();
    assert_eq!(setting(&mut figure, "vertices"), "0,7 299,20");

    for list in ["1,2 3", "1,2 3,400", &"1,1 ".repeat(65)] {
        assert_eq!(apply(&mut figure, &format!("vertices={list}"))[0].setting, "vertices");
        assert_eq!(setting(&mut figure, "vertices"), "0,7 299,20");
    }
}

#[test]
fn segments_are_two_parallel_red_lines() {
    let mut figure = scene("segments");
    assert_eq!(counts(&mut figure), [4.0, 2.0]);
    let both = lit(&mut figure);
    assert!(both.iter().all(|at| pixel(&mut figure, at.x, at.y) == RED));
    apply(&mut figure, "step=1");
    let first = lit(&mut figure);
    assert_eq!((first.len(), both.len()), (151, 302));
    assert!(first.iter().all(|at| both.contains(&(at + IVec2::new(50, 100)))));
}

#[test]
fn the_pentagon_ends_where_it_starts() {
    let mut figure = scene("pentagon");
    assert_eq!(counts(&mut figure), [6.0, 5.0]);
    let corners: Vec<_> = vertices(&mut figure).into_iter().map(polar).collect();
    assert_eq!(corners, [0, 72, 144, -144, -72, 0].map(|degrees| (130, degrees)));
}

#[test]
fn the_square_is_half_as_large_and_turns_back_twice_as_fast() {
    let mut figure = scene("polygons&frame=100");
    let corners = vertices(&mut figure);
    assert_eq!([polar(corners[0]), polar(corners[6])], [(130, 30), (65, -60)]);
    assert_eq!(facts(&mut figure, "calls"), [[1.0, 0.0, 6.0], [1.0, 6.0, 5.0]]);

    let mut two = scene("polygons&frame=100&buffers=2");
    assert_eq!(facts(&mut two, "calls"), [[1.0, 0.0, 6.0], [2.0, 0.0, 5.0]]);
    assert!(pixels(&mut two) == pixels(&mut figure));
    apply(&mut figure, "step=5");
    assert!(pixels(&mut figure) == pixels(&mut scene("pentagon&frame=100")));
}

#[test]
fn the_surface_bounces_within_the_stage() {
    let mut figure = scene("surface&fill=points&step=1");
    assert_eq!(counts(&mut figure), [44.0, 22.0]);
    let mut lowest_rows = Vec::new();
    for frame in (0..2200).step_by(10).chain([u32::MAX]) {
        apply(&mut figure, &format!("frame={frame}"));
        let ends = lit(&mut figure);
        assert_eq!(ends.len(), 2, "frame {frame}");
        lowest_rows.push(ends[1].y);
    }
    assert!(lowest_rows.iter().any(|&y| y > 290));
    assert!(lowest_rows[..220].windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 12));
}

#[test]
fn space_and_the_button_throw_the_same_new_corners() {
    let (mut by_key, mut by_button) = (scene("surface"), scene("surface"));
    let before = pixels(&mut by_key);
    for down in [true, false] {
        by_key.input(Input::Key { code: "Space", down }).unwrap();
    }
    press(&mut by_button, "throw");
    assert!(pixels(&mut by_key) != before && pixels(&mut by_key) == pixels(&mut by_button));
}

#[test]
fn the_triangle_is_red_or_grey_in_the_middle() {
    let middle = pixel(&mut scene("triangle"), 150, 150);
    assert!([middle.r, middle.g, middle.b].iter().all(|level| level.abs_diff(85) <= 1));
    assert!(pixel_at(&mut scene("triangle"), 125.0, 120.0).g > 240);
    for settings in ["triangle&corners=red", "triangle&shading=flat"] {
        assert_eq!(pixel_at(&mut scene(settings), 125.0, 120.0), RED);
    }
}

#[test]
fn the_parts_of_the_star_differ_by_one_step_of_blue() {
    let mut figure = scene("star");
    assert_eq!(counts(&mut figure), [30.0, 10.0]);
    let mut blues: Vec<_> = pixels(&mut figure).iter().map(|color| color.b).collect();
    blues.sort();
    blues.dedup();
    assert_eq!(blues, [0, 250, 251, 252, 253, 254, 255]);
    let large = lit(&mut figure).len() as f32;
    let small = lit(&mut scene("star&frame=120")).len() as f32;
    assert!((small / large - 0.8 * 0.8).abs() < 0.01);
}

#[test]
fn a_tap_on_the_star_names_the_part() {
    for (reveal, step) in [("off", 1.0), ("on", 32.0)] {
        let mut figure = scene(&format!("star&reveal={reveal}"));
        let mut pick = |x, y| {
            tap(&mut figure, x, y).unwrap();
            figure.draw().unwrap();
            let Some(Mark::Label { text, .. }) = figure.view(0.0).notes.marks.pop() else {
                panic!()
            };
            let [Argument::Number(blue), Argument::Text(part)] = &text.arguments[..] else {
                panic!()
            };
            (*blue, part.key, numbers(part))
        };
        assert_eq!(pick(5, 5), (0.0, "primitives.background", vec![]));
        assert_eq!(pick(150, 150), (255.0, "primitives.pentagon", vec![]));
        let rays = [(150, 60), (235, 122), (203, 223), (97, 223), (65, 122)];
        for (ray, (x, y)) in (1..).map(f64::from).zip(rays) {
            assert_eq!(pick(x, y), (255.0 - ray * step, "primitives.ray", vec![ray]));
        }
    }
}

#[test]
fn the_ring_closes_at_even_and_odd_levels() {
    for level in [16, 17, 255] {
        let mut figure = scene(&format!("ring&level={level}"));
        assert_eq!(counts(&mut figure), [level + 2, level].map(f64::from));
        assert!(
            (0..360).all(|degrees| pixel_at(&mut figure, 97.0, degrees as f32) != Color::BLACK)
        );
    }
    let mut figure = scene("ring");
    let [hole, inner, outer, beyond] =
        [63.0, 67.0, 128.0, 132.0].map(|r| pixel_at(&mut figure, r, 40.0));
    assert!(hole == Color::BLACK && inner.r > 240 && outer.b > 240 && beyond == Color::BLACK);
}

#[test]
fn the_radar_grows_greener_outward_and_around() {
    let mut figure = scene("radar");
    assert_eq!(counts(&mut figure), [257.0, 255.0]);
    for (radius, degrees) in
        [(0.0, 0.0), (120.0, 10.0), (65.0, 180.0), (120.0, 270.0), (128.0, 355.0)]
    {
        let expected = 255.0 * (radius / 130.0) * (degrees / 360.0);
        let color = pixel_at(&mut figure, radius, degrees);
        assert!((f32::from(color.g) - expected).abs() < 3.0 && color.r == 0 && color.b == 0);
    }
    assert!(pixel_at(&mut scene("radar&frame=60"), 128.0, 85.0).g > 240);
}
