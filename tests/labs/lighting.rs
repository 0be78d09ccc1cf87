use crate::space_support::*;
use crate::support::*;
use glam::vec2;
use rasterlab::labs::kit::{Ink, Input};
use std::collections::HashSet;

/// The red of the orange that the sphere and the triangle are painted in.
const RED: f32 = 240.0;

#[test]
fn the_normal_is_the_normalised_cross_product_of_two_sides() {
    let mut figure = open("lighting", "scene=triangle&vertices=0,0,0 2,0,0 0,0.6,-0.8");
    let expected = [[2.0, 0.0, 0.0], [0.0, 0.6, -0.8], [0.0, 1.6, 1.2], [0.0, 0.8, 0.6]];
    assert_near(&numbers(&mut figure, "normal").concat(), expected.as_flattened(), 1e-6);
}

#[test]
fn a_face_is_lit_by_the_cosine_from_wherever_it_is_seen() {
    let facing_us =
        "scene=triangle&shading=flat&specular=0&ambient=0.2&vertices=-1,-1,0 1,-1,0 0,1,0";
    for (light, cosine) in [("0,0,1", 1.0), ("1.732,0,1", 0.5), ("0,1,0", 0.0), ("0,0,-1", 0.0)] {
        for yaw in [-50, 0, 30] {
            let mut figure = open("lighting", &format!("{facing_us}&light={light}&yaw={yaw}"));
            let red = pixel(&mut figure, 320, 240).r;
            assert_near(&[red.into()], &[RED * (0.2 + 0.8 * cosine)], 1.0);
        }
    }
}

#[test]
fn phong_shading_matches_a_true_ball() {
    let settings = "shading=phong&detail=32&specular=0&ambient=0&yaw=0&pitch=0&light=0.6,0,0.8";
    let mut figure = open("lighting", settings);
    for degrees in [-40.0, -10.0, 20.0, 50.0_f32] {
        let (x, z) = degrees.to_radians().sin_cos();
        let red = pixel(&mut figure, (320.0 + x * FOCAL / (3.2 - z)) as i32, 240).r;
        assert_near(&[red.into()], &[RED * (0.6 * x + 0.8 * z)], 2.0);
    }
}

#[test]
fn each_shading_has_more_shades_than_the_last() {
    let shades = |shading| {
        let picture = pixels(&mut open("lighting", &format!("detail=4&shading={shading}")));
        picture.iter().map(|color| [color.r, color.g, color.b]).collect::<HashSet<_>>().len() - 1
    };
    assert_eq!(shades("silhouette"), 1);
    assert!((5..=24).contains(&shades("flat")), "half of the 48 faces show at most");
    assert!(shades("gouraud") > 100);
    assert_eq!(pixel(&mut open("lighting", "shading=silhouette"), 320, 240), Ink::Orange.color());
}

#[test]
fn gouraud_misses_a_highlight_between_the_vertices() {
    let settings =
        "scene=triangle&vertices=-1,-1,0 1,-1,0 0,1,0&yaw=0&pitch=0&light=0,0,1&specular=1";
    let blue = |shading| {
        pixel(
            &mut open("lighting", &format!("{settings}&shininess=256&shading={shading}")),
            320,
            240,
        )
        .b
    };
    assert!(blue("gouraud") < 50 && blue("phong") == 255);
}

#[test]
fn the_light_follows_the_finger_and_stays_in_the_world() {
    let mut figure = open("lighting", "yaw=0&pitch=0");
    let to = vec2(320.0 + 0.6 * 0.44 * 480.0, 240.0);
    figure.input(Input::Drag { handle: 0, to }).unwrap();
    assert_eq!(setting(&mut figure, "light"), "0.6,0,0.8");
    assert!(handle(&mut figure, 0).distance(to) < 0.1);

    apply(&mut figure, "yaw=90");
    assert!(pixel(&mut figure, 200, 240).r > pixel(&mut figure, 440, 240).r + 100);
}
