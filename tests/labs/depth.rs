use crate::space_support::*;
use crate::support::*;
use glam::{Vec3, vec3};
use rasterlab::labs::kit::{Figure, Ink};

const FRONT: &str = "yaw=0&pitch=0";

fn ink_at(figure: &mut Figure, point: Vec3) -> Option<Ink> {
    let scale = FOCAL / (3.0 - point.z);
    let color = pixel(figure, (320.0 + point.x * scale) as i32, (240.0 - point.y * scale) as i32);
    [Ink::Orange, Ink::Blue, Ink::Green].into_iter().find(|ink| ink.color() == color)
}

#[test]
fn sorting_is_enough_for_triangles_that_are_apart() {
    let picture = |method| pixels(&mut open("depth", &format!("scene=apart&method={method}")));
    assert!(picture("painter") == picture("buffer"));
    assert!(picture("unsorted") != picture("buffer"));
}

#[test]
fn only_the_buffer_lets_one_triangle_through_another() {
    // The orange triangle meets the blue one's plane at x = 0.2.
    let sides = |method| {
        let mut figure = open("depth", &format!("{FRONT}&scene=crossing&method={method}"));
        [0.19, 0.21].map(|x| ink_at(&mut figure, vec3(x, 0.1, 0.0)).unwrap())
    };
    assert_eq!(sides("buffer"), [Ink::Orange, Ink::Blue]);
    assert_eq!(sides("painter"), [Ink::Orange, Ink::Orange]);
}

#[test]
fn the_painter_gets_one_corner_of_a_cycle_wrong() {
    let corners = |method| {
        let mut figure = open("depth", &format!("{FRONT}&scene=cycle&method={method}"));
        [0.0, 120.0, 240.0_f32].map(|degrees| {
            ink_at(&mut figure, vec3(0.5, -0.28, 0.153).rotate_z(degrees.to_radians())).unwrap()
        })
    };
    let right = [Ink::Orange, Ink::Blue, Ink::Green];
    assert_eq!(corners("buffer"), right);
    assert_ne!(corners("painter"), right);
}

#[test]
fn the_buffer_holds_one_over_the_distance() {
    // At distance 3, between planes at 2 and 4: (1/2 − 1/3) / (1/2 − 1/4) = 2/3.
    let mut figure = open("depth", &format!("{FRONT}&scene=poster&gap=0&show=depth&near=2&far=4"));
    assert_eq!(pixel(&mut figure, 320, 240).g, 85);
    assert_near(&numbers(&mut figure, "precision")[0], &[3.0, 2.0 / 3.0], 1e-6);
}

#[test]
fn a_very_close_near_plane_makes_the_poster_fight_the_wall() {
    let orange = |near| {
        let picture = pixels(&mut open("depth", &format!("scene=poster&near={near}")));
        picture.into_iter().filter(|&color| color == Ink::Orange.color()).count()
    };
    assert_eq!(orange("0.01"), orange("1"));
    assert!(orange("0.0001") < orange("1") * 9 / 10);
    let step = numbers(&mut open("depth", "near=0.0001"), "precision")[1][0];
    assert_near(&[step], &[9.0 / 0.0001 / 16_777_216.0 * 1e6], 1.0);
}

#[test]
fn the_painter_steps_from_the_back_from_either_side() {
    let first = |yaw| {
        let mut figure = open("depth", &format!("scene=apart&method=painter&step=1&yaw={yaw}"));
        ink_at(&mut figure, Vec3::ZERO)
    };
    assert_eq!([first(0), first(180)], [Some(Ink::Blue), Some(Ink::Orange)]);
}

#[test]
fn the_painter_draws_all_of_a_large_model_once() {
    let mut figure = open("depth", "method=painter");
    let corner = |i: u32| vec3((i % 97) as f32, (i % 89) as f32, (i / 300) as f32);
    load_triangles(&mut figure, (0..3 * 5003).map(corner).collect());
    assert_eq!(numbers(&mut figure, "stats")[1][0], 5003.0);
}
