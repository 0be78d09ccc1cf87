use crate::facts::facts;
use crate::support::*;
use glam::vec2;
use rasterlab::labs::kit::{Figure, Input};
use rasterlab::raster::Color;

fn fire(settings: &str) -> Figure {
    open("fire", settings)
}

/// The nodes, but for the last row and column: flat shading shows each square's top left one.
fn nodes(settings: &str) -> Vec<Vec<Color>> {
    let picture = pixels(&mut fire(&format!("shading=flat&size=2&{settings}")));
    let rows = picture.chunks(298).step_by(2);
    rows.map(|row| row.iter().copied().step_by(2).collect()).collect()
}

fn levels(color: Color) -> [u32; 3] {
    [color.r, color.g, color.b].map(u32::from)
}

#[test]
fn fuel_is_red_with_green_and_blue_in_proportion() {
    let fuel = &nodes("fade=0&ember=off")[148];
    for node in fuel {
        assert_eq!(node.r, 255);
        assert!((f32::from(node.g) * 1.4 - f32::from(node.b) * 2.0).abs() < 4.0, "{node:?}");
    }
    // A random byte has a mean of 127.5 and a deviation of 74; the mean of three deviates by 43.
    let bytes: Vec<_> = fuel.iter().map(|node| 2.0 * f32::from(node.b)).collect();
    let mean = bytes.iter().sum::<f32>() / 149.0;
    let deviation = (bytes.iter().map(|f| (f - mean).powi(2)).sum::<f32>() / 149.0).sqrt();
    assert!((mean - 127.5).abs() < 20.0 && (deviation - 43.0).abs() < 10.0, "{mean} {deviation}");
}

#[test]
fn a_node_is_the_mean_of_six_risen_and_faded() {
    let (before, after) = (nodes("ember=off&frame=9"), nodes("ember=off&frame=10"));
    for y in 1..148 {
        for x in 1..148 {
            let six = [&before[y][x - 1..=x + 1], &before[y + 1][x - 1..=x + 1]].concat();
            let mean = |channel: usize| six.iter().map(|&c| levels(c)[channel]).sum::<u32>() / 6;
            let expected = [0, 1, 2].map(|channel| mean(channel).saturating_sub(4));
            assert_eq!(levels(after[y - 1][x]), expected, "at {x}, {y}");
        }
    }
}

#[test]
fn without_blur_red_lasts_for_63_rows() {
    let grid = nodes("ember=off&blur=off");
    let reds: Vec<_> = grid.iter().rev().map(|row| row[70].r).take_while(|&red| red > 0).collect();
    assert_eq!(reds, (1..=63).map(|rows| 255 - 4 * rows).collect::<Vec<u8>>());
}

#[test]
fn it_opens_fully_burning() {
    let glow = |settings| nodes(settings).concat().iter().map(|c| f64::from(c.r)).sum::<f64>();
    assert!((glow("frame=0") / glow("frame=5000") - 1.0).abs() < 0.02);
    assert!(glow("gaps=50") < 0.7 * glow("gaps=0"));
    assert!(nodes("seed=1") != nodes("seed=2"));
}

#[test]
fn the_ember_is_two_by_two_and_sways_as_it_falls() {
    let ember = |frame: u32| {
        let grid = nodes(&format!("frame={frame}")).concat();
        let red: Vec<_> = (0..grid.len()).filter(|&i| grid[i] == Color::hex(0xff0000)).collect();
        assert_eq!(red, [0, 1, 149, 150].map(|offset| red[0] + offset));
        (red[0] % 149, red[0] / 149)
    };
    let [first, second, third] = [12, 50, 86].map(ember);
    assert_eq!([first.1, second.1, third.1], [46, 65, 83]);
    assert!(first.0 > 80 && second.0 < 70 && third.0 > 80);
}

#[test]
fn a_strip_for_each_square_gives_the_same_pixels() {
    assert_eq!(facts(&mut fire(""), "cost"), [[22_201.0, 44_402.0], [149.0, 0.0]]);
    assert_eq!(facts(&mut fire("strips=squares"), "cost")[1][0], 22_201.0);
    for zoom in [1, 7] {
        let picture = |strips| pixels(&mut fire(&format!("zoom={zoom}&strips={strips}")));
        assert!(picture("rows") == picture("squares"));
    }
}

#[test]
fn squares_are_gouraud_shaded() {
    // With squares of 3 pixels, the middle one lies halfway from bottom left to top right.
    let (grid, picture) = (nodes(""), pixels(&mut fire("size=3")));
    for (x, y) in [(20, 147), (70, 140), (100, 100)] {
        let (a, b) = (levels(grid[y + 1][x]), levels(grid[y][x + 1]));
        let middle = levels(picture[(3 * y + 1) * 447 + 3 * x + 1]);
        assert!((0..3).all(|channel| (2 * middle[channel]).abs_diff(a[channel] + b[channel]) <= 1));
    }
}

#[test]
fn every_zoom_fills_the_picture_and_wireframe_shows_the_squares() {
    let mut figure = fire("fade=0");
    for zoom in 2..=30 {
        apply(&mut figure, &format!("zoom={zoom}"));
        assert_eq!(lit(&mut figure).len(), 298 * 298, "zoom {zoom}");
    }
    apply(&mut figure, "zoom=10&wireframe=on");
    let row: Vec<_> = lit(&mut figure).iter().filter(|at| at.y == 283).map(|at| at.x).collect();
    assert_eq!(row[..5], [0, 15, 20, 35, 40]);
}

#[test]
fn the_pointer_adds_fire_that_rises_and_is_forgotten() {
    let mut figure = fire("ember=off");
    assert_eq!(pixel(&mut figure, 60, 80), Color::BLACK);
    figure.input(Input::Point { at: vec2(60.0, 80.0), pressed: true }).unwrap();
    figure.input(Input::Leave).unwrap();
    assert_eq!(setting(&mut figure, "sparks"), "0,30,40");
    assert_eq!(pixel(&mut figure, 60, 80).r, 255);

    (0..10).for_each(|_| press(&mut figure, "next-frame"));
    assert!(pixel(&mut figure, 60, 50).r > 150 && pixel(&mut figure, 60, 84) == Color::BLACK);
    (0..140).for_each(|_| press(&mut figure, "next-frame"));
    assert_eq!(setting(&mut figure, "sparks"), "");
}

#[test]
fn a_replay_gives_the_frame_that_playing_did() {
    // With no fade, nothing but rising can make the fire forget. The frame count wraps on the way.
    let mut figure = fire("fade=0&gaps=30&size=1&frame=4294967200");
    for step in 0..240 {
        let at = vec2((step * 7 % 149) as f32, (148 - step * 3 % 149) as f32);
        if step % 50 < 30 {
            figure.input(Input::Point { at, pressed: true }).unwrap();
        }
        let played = pixels(&mut figure);
        assert!(step % 40 != 39 || played == pixels(&mut reopen(&mut figure)), "step {step}");
        figure.advance(f64::from(step % 3) / 60.0);
    }
    apply(&mut figure, "sparks=");
    assert!(pixels(&mut figure) == pixels(&mut reopen(&mut figure)));
}

#[test]
fn bad_sparks_are_refused() {
    for sparks in ["1,2", "0,150,3", "0,-1,3", &"0,1,1 ".repeat(401)] {
        assert_eq!(apply(&mut fire(""), &format!("sparks={sparks}"))[0].setting, "sparks");
    }
}
