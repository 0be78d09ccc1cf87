use crate::space_support::*;
use crate::support::*;
use glam::{uvec2, vec2};
use rasterlab::labs::kit::{Asset, Figure, Image, Ink, Input, Panel};
use rasterlab::raster::Color;
use std::rc::Rc;

const RED: Color = Color::hex(0xff0000);
const GREEN: Color = Color::hex(0x00ff00);
const BLUE: Color = Color::hex(0x0000ff);

fn image(width: u32, pixels: Vec<Color>) -> Asset {
    let size = uvec2(width, pixels.len() as u32 / width);
    Asset::Image(Rc::new(Image { name: "test.png".into(), size, pixels }))
}

/// The square, with red and green above blue and white.
fn quarters(settings: &str) -> Figure {
    let mut figure = open("textures", "resolution=640&yaw=0&pitch=0&filter=nearest");
    figure.load(image(2, vec![RED, GREEN, BLUE, Color::WHITE])).unwrap();
    assert_eq!(apply(&mut figure, settings), []);
    figure
}

#[test]
fn the_readers_image_is_upright_and_keeps_its_proportions() {
    let mut figure = quarters("");
    let corners = [(250, 170), (390, 170), (250, 310), (390, 310)];
    assert_eq!(corners.map(|(x, y)| pixel(&mut figure, x, y)), [RED, GREEN, BLUE, Color::WHITE]);

    figure.load(image(4, vec![RED; 8])).unwrap();
    let (low, high) = extent(&mut figure);
    assert_near(&(high - low).as_vec2().to_array(), &[1.5 * FOCAL / 2.8, 0.75 * FOCAL / 2.8], 1.0);
}

#[test]
fn an_image_that_is_too_wide_is_refused() {
    let mut figure = quarters("");
    assert_eq!(figure.load(image(9000, vec![BLUE; 9000])).unwrap_err().key, "textures.bad-size");
    assert_eq!(pixel(&mut figure, 250, 170), RED);
}

#[test]
fn only_perspective_mapping_keeps_the_middle_of_the_image_in_the_middle() {
    let border = |settings| {
        let mut figure = quarters(settings);
        let row = &pixels(&mut figure)[640 * 200..][..640];
        row.iter().position(|&color| color == GREEN).unwrap() as f32
    };
    assert_eq!(border("yaw=60"), 320.0);
    // Affine mapping puts it halfway between the two sides.
    let (across, nearer) = (0.75 * 0.5, 0.75 * 0.866);
    let halfway = 320.0 + FOCAL * (across / (2.8 - nearer) - across / (2.8 + nearer)) / 2.0;
    assert_near(&[border("yaw=60&mapping=affine")], &[halfway], 1.0);
    assert_eq!(border("yaw=60&mapping=affine&cuts=2"), 320.0);
}

#[test]
fn bilinear_mixes_four_texels_equally_where_they_meet() {
    let Color { r, g, b, .. } = pixel(&mut quarters("filter=bilinear"), 320, 240);
    assert_near(&[r, g, b].map(f32::from), &[127.5; 3], 2.0);
}

#[test]
fn mipmaps_turn_the_far_floor_into_its_average() {
    let far_reds = |filter| {
        let mut figure = open("textures", &format!("scene=floor&image=checker&filter={filter}"));
        pixels(&mut figure)[320 * 84..][..200]
            .iter()
            .map(|color| f32::from(color.r))
            .collect::<Vec<_>>()
    };
    assert_near(&far_reds("trilinear"), &[(255.0 + 39.0) / 2.0; 200], 8.0);
    assert!(far_reds("nearest").iter().all(|red| [39.0, 255.0].contains(red)));
}

#[test]
fn two_texels_to_a_pixel_is_level_1() {
    // From 6.79 away, the square is 128 pixels wide.
    let mut figure = quarters("filter=trilinear&levels=on&distance=6.79");
    for (side, tint) in [(64, None), (256, Some(Ink::Yellow)), (512, Some(Ink::Orange))] {
        figure.load(image(side, vec![Color::BLACK; (side * side) as usize])).unwrap();
        let expected = tint.map_or(Color::BLACK, |ink| Color::BLACK.mix(ink.color(), 0.6));
        let actual = pixel(&mut figure, 320, 240);
        assert_near(
            &[actual.r, actual.g].map(f32::from),
            &[expected.r, expected.g].map(f32::from),
            2.0,
        );
    }
}

#[test]
fn dragging_the_pins_chooses_the_part_of_the_image() {
    let mut figure = quarters("uv=on");
    let (top_left, bottom_right) = (handle(&mut figure, 0), handle(&mut figure, 2));
    for (handle, uv) in [(1, vec2(0.5, -3.0)), (2, vec2(0.5, 0.5)), (3, vec2(0.0, 0.5))] {
        figure
            .input(Input::Drag { handle, to: top_left + (bottom_right - top_left) * uv })
            .unwrap();
    }
    assert_eq!(setting(&mut figure, "uvs"), "0,0 0.5,0 0.5,0.5 0,0.5");
    apply(&mut figure, "uv=off");
    assert_eq!(pixel(&mut figure, 390, 310), RED);
}

#[test]
fn every_level_of_the_ships_skin_has_a_tint_of_its_own() {
    let legend = panel(&mut open("textures", "scene=ship&levels=on"), "legend");
    let Panel::Facts { facts } = legend else { panic!("no legend") };
    assert_eq!(facts.len(), 9);
    for (level, fact) in facts.iter().enumerate() {
        assert!(facts[..level].iter().all(|finer| finer.swatch != fact.swatch), "{level}");
    }
}
