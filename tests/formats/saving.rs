//! What is saved reads back the same.

use crate::support::*;
use glam::{Vec2, Vec3};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use rasterlab::formats::{Draft, Form, Image, Model, Part, write_model};
use rasterlab::pipeline::Topology;

fn part() -> impl Strategy<Value = Part> {
    let vectors =
        |range: std::ops::Range<f32>| vec(proptest::array::uniform3(range).prop_map(Vec3::from), 5);
    let attributes = (
        vectors(-1e3..1e3),
        vectors(0.1..1.0),
        option::of(vectors(0.0..1.0)),
        option::of(vectors(-2.0..2.0)),
    );
    (attributes, vec([0..5_u32, 0..5, 0..5], 1..6), "[a-cé#][a-c #]?[a-c]", any::<bool>()).prop_map(
        |((positions, normals, colors, uvs), triangles, name, is_textured)| {
            let texture = (is_textured && uvs.is_some()).then_some(0);
            let draft = Draft {
                positions,
                normals: normals.into_iter().map(Vec3::normalize).collect(),
                colors: colors.unwrap_or_default(),
                uvs: uvs.into_iter().flatten().map(Vec3::truncate).collect(),
                indices: triangles.into_flattened(),
            };
            Part {
                name,
                mesh: draft.try_into().unwrap(),
                topology: Topology::TriangleList,
                texture,
            }
        },
    )
}

fn model() -> impl Strategy<Value = Model> {
    let image = Image { name: "paint.png".into(), bytes: png(2, 2), width: 2, height: 2 };
    vec(part(), 1..4).prop_map(move |parts| Model {
        parts,
        images: vec![image.clone()],
        warnings: Vec::new(),
    })
}

/// An attribute's value at each corner of each triangle.
fn at_corners<T: Copy>(part: &Part, values: &[T]) -> Vec<Option<T>> {
    part.triangles().flatten().map(|vertex| values.get(vertex).copied()).collect()
}

fn corner_uvs(model: &Model) -> Vec<Vec2> {
    model
        .parts
        .iter()
        .flat_map(|part| at_corners(part, part.mesh.uvs()))
        .map(Option::unwrap_or_default)
        .collect()
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn obj_keeps_everything(model in model()) {
        let file = write_model(&model, Form::Obj).unwrap();
        let is_textured = model.parts.iter().any(|part| part.texture.is_some());
        prop_assert_eq!(&file.name, if is_textured { "model.zip" } else { "model.obj" });

        let again = read_all(&[file]);
        prop_assert_eq!((again.parts.len(), &again.warnings), (model.parts.len(), &model.warnings));
        prop_assert_eq!(corners(&again), corners(&model));
        prop_assert!(corner_uvs(&again).iter().zip(corner_uvs(&model)).all(|(a, b)| a.abs_diff_eq(b, 1e-6)));
        for (a, b) in again.parts.iter().zip(&model.parts) {
            prop_assert_eq!((&a.name, a.texture), (&b.name, b.texture));
            prop_assert_eq!(at_corners(a, a.mesh.colors()), at_corners(b, b.mesh.colors()));
            prop_assert_eq!(at_corners(a, a.mesh.normals()), at_corners(b, b.mesh.normals()));
        }
        prop_assert!(again.images.iter().all(|image| image.bytes == model.images[0].bytes));
    }

    #[test]
    fn the_prepared_form_keeps_the_shape_centred_and_the_uvs(model in model()) {
        let again = read_all(&[write_model(&model, Form::Prepared).unwrap()]);
        let (low, high) = model.bounds();
        let centred: Vec<Vec3> = corners(&model).iter().map(|corner| corner - low.midpoint(high)).collect();
        prop_assert_eq!(corners(&again), centred);
        prop_assert_eq!(corner_uvs(&again), corner_uvs(&model));
    }
}

#[test]
fn points_stay_points() {
    for form in [Form::Prepared, Form::Obj] {
        let again = read_all(&[write_model(&read("a.obj", CORNERS), form).unwrap()]);
        assert_eq!(
            (again.parts[0].topology, again.parts[0].mesh.positions().len()),
            (Topology::PointList, 3)
        );
    }
}
