use crate::space_support::*;
use crate::support::*;
use glam::{ivec2, vec2};
use rasterlab::labs::kit::Input;
use rasterlab::raster::Color;

/// The eye is at z = 2.6, so the near plane is at z = 0.6. The first corner is twice as near.
const THROUGH_NEAR: &str = "scene=triangle&fov=90&near=2&far=6&vertices=0,0,1.6 1,0,-0.4 0,1,-0.4";

#[test]
fn the_near_plane_cuts_two_edges_halfway() {
    let rows = numbers(&mut open("clipping", THROUGH_NEAR), "polygon");
    // At 90°, x is scaled by 3/4 and y by 1; z is 2d − 6, and w is the distance d.
    let expected = [[0.375, 0., -2., 2.], [0.75, 0., 0., 3.], [0., 1., 0., 3.], [0., 0.5, -2., 2.]];
    assert_near(&rows.concat(), expected.as_flattened(), 1e-5);
}

#[test]
fn the_trace_marks_the_cases_that_the_plane_met() {
    let mut figure = open("clipping", &format!("{THROUGH_NEAR}&step=1"));
    let near = trace(&mut figure);
    assert_eq!(near.lines, ["(true, true)", "(true, false)", "(false, true)"]);
    let values: Vec<_> = near.variables.into_iter().map(|(_, value)| value).collect();
    assert_near(&numbers_in(&values), &[3.0, 4.0, -3.0, 3.0, 3.0], 1e-5);
    apply(&mut figure, "step=2");
    assert_eq!(trace(&mut figure).lines, ["(true, true)"]);
}

#[test]
fn the_triangle_of_the_lesson_is_cut_by_four_planes_and_ends_inside_all() {
    let polygon =
        |step| numbers(&mut open("clipping", &format!("scene=triangle&step={step}")), "polygon");
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(|step| polygon(step).len()), [3, 4, 5, 5, 6, 6, 7]);
    assert!(polygon(6).iter().all(|row| row[..3].iter().all(|x| x.abs() <= row[3] + 1e-5)));
}

#[test]
fn the_camera_sees_only_what_is_beyond_the_near_plane() {
    let mut figure = open("clipping", &format!("{THROUGH_NEAR}&view=camera"));
    // The cut runs from 60 pixels right of the middle to 60 above it, and the far edge from 80 to 80.
    assert_eq!(extent(&mut figure).0.x, 320);
    assert_eq!(pixel(&mut figure, 345, 215), Color::BLACK);
    assert_ne!(pixel(&mut figure, 355, 205), Color::BLACK);
    apply(&mut figure, "near=0.5");
    assert_ne!(pixel(&mut figure, 345, 215), Color::BLACK);
}

#[test]
fn the_inset_is_the_cameras_own_picture() {
    let mut both = open("clipping", "scene=triangle");
    let mut camera = open("clipping", "scene=triangle&view=camera");
    let inset = both.draw().unwrap();
    let lit = (0..182 * 243).filter(|i| inset.get(ivec2(i % 243, i / 243)) != Some(Color::BLACK));
    let share = lit.count() as f32 / (182.0 * 243.0);
    assert_near(&[share], &[covered(&mut camera).len() as f32 / (640.0 * 480.0)], 0.005);
}

#[test]
fn culling_takes_most_of_a_ball_and_the_camera_cannot_tell() {
    let ball = |more: &str| open("clipping", &format!("scene=sphere&near=1&far=4&fov=50&{more}"));
    assert!(pixels(&mut ball("view=camera&cull=back")) == pixels(&mut ball("view=camera")));
    let mut figure = ball("cull=back");
    let [whole, 0.0, 0.0, culled] = numbers(&mut figure, "fates")[0][..] else { panic!() };
    assert!(whole + culled == 360.0 && culled > 180.0);
    assert_eq!(numbers(&mut figure, "stats")[1], [360.0, whole, culled, 0.0]);
}

#[test]
fn a_corner_follows_the_finger() {
    let mut figure = open("clipping", "scene=triangle");
    let to = handle(&mut figure, 1) + vec2(-40.0, 25.0);
    figure.input(Input::Drag { handle: 1, to }).unwrap();
    assert!(handle(&mut figure, 1).distance(to) < 0.1);
}
