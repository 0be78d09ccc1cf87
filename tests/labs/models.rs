use crate::space_support::*;
use crate::support::*;
use glam::{Vec2, Vec3, ivec2, vec2, vec3};
use rasterlab::labs::kit::{Asset, Ink, Input, Model};
use rasterlab::pipeline::normals::face_normal;
use rasterlab::pipeline::{Mesh, Topology};
use rasterlab::raster::{Color, Texture};
use std::rc::Rc;

/// Each lab in three dimensions, set to show a model solid and from the front.
const VIEWERS: [(&str, &str); 6] = [
    ("cube", "mode=filled&turn=0"),
    ("clipping", "view=camera&fov=50"),
    ("depth", ""),
    ("lighting", ""),
    ("textures", ""),
    ("models", ""),
];
const FRONT: &str = "yaw=0&pitch=0&resolution=640";

/// A flat rectangle of 8 × 6, whose corners are 5 from its centre.
fn plate(scale: f32, offset: Vec3) -> Vec<Vec3> {
    let corners = [(-4, -3), (4, -3), (4, 3), (-4, -3), (4, 3), (-4, 3)];
    corners.map(|(x, y)| vec3(x as f32, y as f32, 0.0) * scale + offset).into()
}

#[test]
fn a_model_is_scaled_to_a_ball_of_radius_1() {
    let mut figure = open("models", FRONT);
    load_triangles(&mut figure, plate(1.0, vec3(7.0, -20.0, 3.0)));
    let half = (vec2(0.8, 0.6) * FOCAL / 2.8).round().as_ivec2();
    assert_eq!(extent(&mut figure), (ivec2(320, 240) - half, ivec2(320, 240) + half));
    assert_eq!(numbers(&mut figure, "measures"), [vec![6., 2.], vec![8., 6., 0., 7., -20., 3.]]);
}

#[test]
fn every_lab_shows_a_model_alike_whatever_its_units_and_place() {
    for (lab, settings) in VIEWERS {
        let look = |scale, offset| {
            let mut figure = open(lab, &format!("{settings}&{FRONT}"));
            load_triangles(&mut figure, plate(scale, Vec3::splat(offset)));
            let (low, high) = extent(&mut figure);
            let grey = pixel(&mut figure, 330, 250).g;
            [low.x, low.y, high.x, high.y, grey.into()].map(|number| number as f32)
        };
        let usual @ [left, top, right, bottom, _] = look(1.0, 0.0);
        assert_near(&[left + right, top + bottom], &[640.0, 480.0], 1.0);
        assert!(left > 0.0 && top > 0.0 && right - left > 280.0, "{lab}: {usual:?}");
        for (scale, offset) in [(1e-6, 0.0), (1e6, 0.0), (1.0, 1e6), (1e-25, 0.0), (1e30, 1e31)] {
            assert_near(&look(scale, offset), &usual, 1.0);
        }
    }
}

#[test]
fn every_lab_shows_colours_and_textures_without_a_copy() {
    for (lab, settings) in VIEWERS {
        let mesh = Mesh::new(plate(1.0, Vec3::ZERO)).with_uvs(vec![Vec2::ZERO; 6]).unwrap();
        let mut own =
            model(mesh.with_colors(vec![vec3(1.0, 1.0, 0.0); 6]).unwrap(), Topology::TriangleList);
        let cyan = Texture::new(1, 1, &[0, 255, 255, 255]).unwrap();
        Rc::get_mut(&mut own).unwrap().parts[0].texture = Some(Rc::new(cyan));

        let mut figure = open(lab, &format!("{settings}&{FRONT}&specular=0"));
        figure.load(Asset::Model(own.clone())).unwrap();
        let Color { r, g, b, .. } = pixel(&mut figure, 330, 250);
        assert!(
            r == 0 && g > 150 && b < 20,
            "yellow times cyan is green, but {lab} has {r} {g} {b}"
        );
        // Ours, the figure's, the studio's, and the one on show.
        assert_eq!(Rc::strong_count(&own), 4, "{lab}");
    }
}

#[test]
fn every_lab_shows_a_point_cloud_and_even_a_single_point() {
    for (lab, settings) in VIEWERS {
        for (points, distinct) in [(plate(3.0, Vec3::X), 4), (vec![Vec3::splat(9.0)], 1)] {
            let mut figure = open(lab, &format!("{settings}&{FRONT}"));
            figure.load(Asset::Model(model(Mesh::new(points), Topology::PointList))).unwrap();
            assert_eq!(covered(&mut figure).len(), distinct, "{lab}");
            assert!(figure.view(0.0).notes.description.is_some());
        }
    }
}

#[test]
fn an_empty_model_is_refused_and_the_last_one_stays() {
    let mut figure = open("models", "scene=knot");
    let before = pixels(&mut figure);
    let refusal = figure.load(Asset::Model(Rc::new(Model::default()))).unwrap_err();
    assert_eq!(refusal.key, "space.empty-model");
    assert!(pixels(&mut figure) == before);
}

#[test]
fn both_windings_are_lit_alike_until_one_is_culled() {
    let mut corners = plate(1.0, Vec3::ZERO);
    corners.swap(3, 4);
    let mut figure = open("models", &format!("{FRONT}&mode=flat"));
    load_triangles(&mut figure, corners);
    assert_eq!(pixel(&mut figure, 400, 300), pixel(&mut figure, 240, 180));
    apply(&mut figure, "cull=back");
    assert_eq!(numbers(&mut figure, "stats")[1], [2.0, 1.0, 1.0, 0.0]);
}

#[test]
fn saving_turns_the_model_upright_in_its_own_units() {
    let mut figure = open("models", "up=z");
    load_triangles(
        &mut figure,
        vec![vec3(1e6, 2.0, 3.0), vec3(1e6, 5.0, 6.0), vec3(1e6, 8.0, 0.0)],
    );
    let saved = figure.model_to_save().unwrap();
    let turned = [vec3(1e6, 3.0, -2.0), vec3(1e6, 6.0, -5.0), vec3(1e6, 0.0, -8.0)];
    assert_eq!(saved.parts[0].mesh.positions(), turned);
}

#[test]
fn the_built_in_models_face_outward() {
    for scene in ["ship", "sphere", "knot"] {
        let model = open("models", &format!("scene={scene}")).model_to_save().unwrap();
        let (mesh, mut volume) = (&model.parts[0].mesh, 0.0);
        for vertices in mesh.triangles() {
            let [a, b, c] = vertices.map(|vertex| mesh.positions()[vertex]);
            let normal: Vec3 = vertices.iter().map(|&vertex| mesh.normals()[vertex]).sum();
            assert!(normal.dot(face_normal([a, b, c])) > 0.0, "{scene} at {a}");
            volume += a.dot(b.cross(c)) / 6.0;
        }
        assert!(volume > 0.0, "{scene}");
        if scene == "sphere" {
            assert_near(&[volume], &[4.0 / 3.0 * std::f32::consts::PI], 0.15);
        }
    }
}

#[test]
fn the_knot_goes_up_to_a_million_triangles() {
    for (detail, triangles) in [(3, 900), (100, 1_000_000)] {
        let model = open("models", &format!("scene=knot&detail={detail}")).model_to_save().unwrap();
        assert_eq!(model.parts[0].mesh.element_count(), 3 * triangles);
    }
}

#[test]
fn steps_add_one_triangle_at_a_time() {
    let mut figure = open("models", &format!("{FRONT}&step=1"));
    load_triangles(&mut figure, plate(1.0, Vec3::ZERO));
    let half = covered(&mut figure).len() as f32;
    apply(&mut figure, "step=2");
    assert_near(&[covered(&mut figure).len() as f32 / half], &[2.0], 0.01);

    let latest = |figure: &mut _| {
        let trace = trace(figure);
        let vertex = |(_, value): &(_, _)| numbers_in(std::slice::from_ref(value))[0];
        (trace.variables.iter().map(vertex).collect::<Vec<_>>(), trace.lines[0])
    };
    apply(&mut figure, "cull=back");
    assert_eq!(latest(&mut figure), (vec![1.0, 3.0, 4.0, 5.0], "self.triangle("));
    apply(&mut figure, "mode=wireframe");
    assert_eq!(latest(&mut figure).1, "self.outline(");
    figure.input(Input::Orbit(vec2(0.6, 0.0))).unwrap();
    assert_eq!(latest(&mut figure).1, "culled += 1");

    let cube = |settings| latest(&mut open("cube", &format!("mode=filled&step=1&{settings}")));
    assert_eq!(cube("turn=0"), (vec![0.0, 4.0, 5.0, 7.0], "self.triangle("));
    assert_eq!(cube("x=5&fov=10").1, "clipped += 1");
    assert_eq!(cube("distance=3&z=1&turn=20").1, "self.clipped_triangle(");
}

#[test]
fn spikes_stand_on_the_faces_and_the_box_encloses_the_model() {
    let mut figure = open("models", "yaw=90&pitch=0&normals=faces");
    load_triangles(
        &mut figure,
        vec![vec3(-1.0, -1.0, 0.0), vec3(1.0, -1.0, 0.0), vec3(0.0, 1.0, 0.0)],
    );
    // Seen edge on, only the spike is left: a tenth of a unit toward positive z, which is leftward.
    let (low, high) = extent(&mut figure);
    assert_near(&[low.x as f32, high.x as f32], &[320.0 - 0.1 * FOCAL / 2.8, 320.0], 1.5);

    // From the front the box is a square, whose corners are 1 from the middle.
    apply(&mut figure, "yaw=0&normals=none&box=on");
    let top = 240.0 - 0.5_f32.sqrt() * FOCAL / 2.8;
    assert_eq!(pixel(&mut figure, 200, top as i32), Ink::Yellow.color());
}
