use crate::support::*;
use glam::{Vec2, Vec3};
use rasterlab::formats::File;
use rasterlab::pipeline::normals::face_normal;
use std::f32::consts::FRAC_PI_2;

const NO_PARENT: u16 = 0xffff;

fn chunk(id: u16, contents: &[&[u8]]) -> Vec<u8> {
    let body = contents.concat();
    [&id.to_le_bytes()[..], &(6 + body.len() as u32).to_le_bytes(), &body].concat()
}

fn file(editor: &[&[u8]], nodes: &[&[u8]]) -> Vec<u8> {
    chunk(0x4d4d, &[&chunk(0x3d3d, editor), &chunk(0xb000, nodes)])
}

fn object(vertices: &[[f32; 3]], faces: &[[u16; 4]], in_faces: &[u8], in_mesh: &[u8]) -> Vec<u8> {
    let vertices =
        chunk(0x4110, &[&shorts(&[vertices.len() as u16]), &floats(vertices.as_flattened())]);
    let faces =
        chunk(0x4120, &[&shorts(&[faces.len() as u16]), &shorts(faces.as_flattened()), in_faces]);
    chunk(0x4000, &[b"mesh\0", &chunk(0x4100, &[&vertices, &faces, in_mesh])])
}

/// [`TRIANGLE`], stored with a matrix whose axes have these lengths.
fn triangle(x_scale: f32, origin: [f32; 3]) -> Vec<u8> {
    let matrix =
        floats([[x_scale, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], origin].as_flattened());
    object(&TRIANGLE, &[[0, 1, 2, 0]], b"", &chunk(0x4160, &[&matrix]))
}

/// One key, with two spline values before its own.
fn track(id: u16, value: &[f32]) -> Vec<u8> {
    chunk(
        id,
        &[
            &[0; 10],
            &[1, 0, 0, 0],
            &[0; 4],
            &shorts(&[0b101]),
            &floats(&[9.0, 9.0]),
            &floats(value),
        ],
    )
}

fn node(id: u16, parent: u16, name: &str, contents: &[&[u8]]) -> Vec<u8> {
    let header = chunk(0xb010, &[name.as_bytes(), b"\0", &shorts(&[0, 0, parent])]);
    chunk(0xb002, &[&chunk(0xb030, &[&shorts(&[id])]), &header, &contents.concat()])
}

/// Two faces, one red and one textured, shown by a child node.
pub fn sample() -> Vec<u8> {
    let material = |name: &[u8], rest: &[u8]| chunk(0xafff, &[&chunk(0xa000, &[name]), rest]);
    let red = chunk(0xa020, &[&chunk(0x0011, &[&[255, 0, 0]])]);
    let map = chunk(0xa200, &[&chunk(0xa300, &[b"WOOD.PNG\0"])]);
    let lists = [
        chunk(0x4130, &[b"red\0", &shorts(&[1, 0])]),
        chunk(0x4130, &[b"wood\0", &shorts(&[1, 1])]),
    ];
    let uvs = chunk(0x4140, &[&shorts(&[3]), &floats(&[0.0, 0.0, 1.0, 0.0, 0.0, 1.0])]);
    let mesh = object(
        &TRIANGLE,
        &[[0, 1, 2, 0]; 2],
        &[lists.concat(), chunk(0x4150, &[&[1; 8]])].concat(),
        &uvs,
    );
    let nodes = [
        node(0, NO_PARENT, "$$$DUMMY", &[]),
        node(1, 0, "mesh", &[&track(0xb021, &[0.0, 0.0, 0.0, 1.0])]),
    ];
    file(
        &[&material(b"red\0", &red), &material(b"wood\0", &[red.clone(), map].concat()), &mesh],
        &[&nodes.concat()],
    )
}

#[test]
fn without_a_node_vertices_stay_where_they_are_turned_to_y_up() {
    assert_near(
        corners(&read("a.3ds", file(&[&triangle(2.0, [7.0; 3])], &[]))),
        &TRIANGLE_LAID_FLAT,
    );
}

#[test]
fn materials_divide_a_mesh_into_parts() {
    let model = read_all(&[File::new("A.3DS", sample()), File::new("wood.png", png(1, 1))]);
    let [red, wood] = &model.parts[..] else { panic!("{:?}", model.parts) };
    assert_eq!((red.mesh.colors(), red.texture), (&[Vec3::X; 3][..], None));
    assert_eq!((wood.mesh.colors(), wood.texture), (&[][..], Some(0)));
    assert_eq!(wood.mesh.uvs(), [Vec2::Y, Vec2::ONE, Vec2::ZERO]);
}

#[test]
fn nodes_are_instances_that_inherit_a_transform_but_not_a_pivot() {
    let quarter_turn = track(0xb021, &[-FRAC_PI_2, 0.0, 0.0, 1.0]);
    let parent =
        node(9, NO_PARENT, "mesh", &[&chunk(0xb013, &[&floats(&[0.0, 0.0, 1.0])]), &quarter_turn]);
    let child =
        node(4, 9, "mesh", &[&track(0xb020, &[10.0, 0.0, 0.0]), &track(0xb022, &[2.0, 2.0, 2.0])]);
    let model = read("a.3ds", file(&[&triangle(1.0, [0.0, 0.0, -3.0])], &[&child, &parent]));
    let of_child = [[0.0, 6.0, -10.0], [0.0, 6.0, -12.0], [-2.0, 6.0, -10.0]];
    let of_parent = [[0.0, 2.0, 0.0], [0.0, 2.0, -1.0], [-1.0, 2.0, 0.0]];
    assert_near(corners(&model), &[of_child, of_parent].concat());
}

#[test]
fn a_mirrored_matrix_leaves_the_mesh_as_stored_and_a_mirrored_node_keeps_it_facing_out() {
    let scaled = |x| node(0, NO_PARENT, "mesh", &[&track(0xb022, &[x, 1.0, 1.0])]);
    assert_near(
        corners(&read("a.3ds", file(&[&triangle(-1.0, [0.0; 3])], &[&scaled(1.0)]))),
        &TRIANGLE_LAID_FLAT,
    );
    let mirrored = read("a.3ds", file(&[&triangle(1.0, [0.0; 3])], &[&scaled(-1.0)]));
    assert_eq!((mirrored.bounds().0.x, face_normal(triangles(&mirrored)[0])), (-1.0, Vec3::Y));
}

#[test]
fn faces_that_share_a_mask_bit_are_smoothed() {
    let normal_at_fold = |first: u8, second: u8| {
        let vertices = [TRIANGLE[0], TRIANGLE[1], TRIANGLE[2], [0.0, 0.0, 1.0]];
        let masks = chunk(0x4150, &[&[first, 0, 0, 0, second, 0, 0, 0]]);
        let model = read(
            "a.3ds",
            file(&[&object(&vertices, &[[0, 1, 2, 0], [0, 2, 3, 0]], &masks, b"")], &[]),
        );
        let mesh = &model.parts[0].mesh;
        mesh.normals()[mesh.indices().unwrap()[0] as usize]
    };
    let half = 0.5_f32.sqrt();
    assert_near([normal_at_fold(0b011, 0b110), normal_at_fold(1, 1)], &[[half, half, 0.0]; 2]);
    assert_near([normal_at_fold(0b01, 0b10), normal_at_fold(0, 1)], &[[0.0, 1.0, 0.0]; 2]);
}

#[test]
fn faults_and_limits_are_named() {
    assert_refused("a.3ds", &sample()[..100], &["cut off"]);
    assert_refused("a.3ds", "hello", &["not a 3DS file"]);
    assert_refused(
        "a.3ds",
        file(&[&object(&TRIANGLE, &[[0, 1, 3, 0]], b"", b"")], &[]),
        &["vertex 3"],
    );
    assert_refused(
        "a.3ds",
        file(&[&object(&[], &[], b"", &chunk(0x4110, &[&[255, 255]]))], &[]),
        &["65535 vertices"],
    );

    let placed = |id, parent| node(id, parent, "mesh", &[&track(0xb020, &[0.0; 3])]);
    assert_refused(
        "a.3ds",
        file(&[&triangle(1.0, [0.0; 3])], &[&placed(0, 1), &placed(1, 0)]),
        &["loop"],
    );
    let crowd: Vec<u8> = (0..100).flat_map(|id| placed(id, NO_PARENT)).collect();
    let large = object(&TRIANGLE, &vec![[0, 1, 2, 0]; 60_000], b"", b"");
    assert_refused("a.3ds", file(&[&large], &[&crowd]), &["5 million triangles"]);
}
