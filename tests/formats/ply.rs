use crate::support::*;
use glam::{Vec2, Vec3};
use rasterlab::formats::File;
use rasterlab::pipeline::Topology;

const VERTICES: &str = "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n";
const FACE: &str = "element face 1\nproperty list uchar int vertex_indices\n";
const COLORS: &str = "property uchar red\nproperty uchar green\nproperty uchar blue\n";

fn text(declarations: &str, rows: &str) -> String {
    format!("ply\nformat ascii 1.0\n{declarations}end_header\n{rows}")
}

pub fn sample() -> String {
    text(&format!("{VERTICES}{FACE}{COLORS}"), "0 0 0\n1 0 0\n0 1 0\n3 0 1 2 255 0 0\n")
}

pub fn binary(order: &str, line_end: &str, first_x: f32) -> Vec<u8> {
    let header =
        format!("ply\nformat binary_{order}_endian 1.0\n{VERTICES}{FACE}end_header{line_end}");
    let word = |bits: u32| if order == "big" { bits.to_be_bytes() } else { bits.to_le_bytes() };
    let mut coordinates = TRIANGLE;
    coordinates[0][0] = first_x;
    let vertices = coordinates.as_flattened().iter().flat_map(|value| word(value.to_bits()));
    header.bytes().chain(vertices).chain([3]).chain([0, 1, 2].into_iter().flat_map(word)).collect()
}

#[test]
fn binary_data_starts_right_after_the_line_end_in_either_byte_order() {
    let like_a_line_feed = f32::from_bits(0x0a00_000a);
    for order in ["little", "big"] {
        for line_end in ["\n", "\r\n"] {
            let model = read("a.ply", binary(order, line_end, like_a_line_feed));
            assert_eq!(corners(&model), [Vec3::X * like_a_line_feed, Vec3::X, Vec3::Y]);
        }
    }
}

#[test]
fn remarks_unknown_elements_and_loose_numbers_do_no_harm() {
    let declarations =
        format!("Made by hand é\n{VERTICES}element edge 1\nproperty int a\n\n{FACE}");
    let model = read("a.ply", text(&declarations, "0 0 0\n\n1. 0 0\n.0 1,0 0\n7\n3 0 1.0 2"));
    assert_near(corners(&model), &TRIANGLE);
}

#[test]
fn faces_that_share_vertices_keep_their_own_colours() {
    let declarations = format!("{VERTICES}{}{COLORS}", FACE.replace('1', "2"));
    let model =
        read("a.ply", text(&declarations, "0 0 0\n1 0 0\n0 1 0\n3 0 1 2 255 0 0\n3 0 1 2 0 0 255"));
    assert_eq!(face_colors(&model), [Vec3::X, Vec3::Z]);
}

#[test]
fn a_texture_is_mapped_by_the_corners_of_faces() {
    let declarations = format!(
        "comment TextureFile my map.png\n{VERTICES}{FACE}property list uchar float texcoord\n"
    );
    let ply = text(&declarations, "0 0 0\n1 0 0\n0 1 0\n3 0 1 2 6 0 0 1 0 0 1");
    let model = read_all(&[File::new("a.ply", ply), File::new("my map.png", png(1, 1))]);
    assert_eq!(model.parts[0].texture, Some(0));
    assert_eq!(model.parts[0].mesh.uvs(), [Vec2::Y, Vec2::ONE, Vec2::ZERO]);
}

#[test]
fn a_thousand_differently_coloured_faces_each_get_their_own_vertices() {
    let declarations = format!("{VERTICES}{}{COLORS}", FACE.replace('1', "2000"));
    let face = |number| format!("3 0 1 2 {} {} 0\n", number % 250, number % 1000 / 250);
    let faces: String = (0..2000).map(face).collect();
    let model = read("a.ply", text(&declarations, &format!("0 0 0\n1 0 0\n0 1 0\n{faces}")));
    assert_eq!(model.parts[0].mesh.positions().len(), 3000);
    assert_near([face_colors(&model)[1999] * 255.0], &[[249.0, 3.0, 0.0]]);
}

#[test]
fn a_point_cloud_keeps_its_colours_and_loses_unmeasured_points() {
    let rows = "0 0 0 255 0 0\nnan nan nan 0 0 0\n0 1 0 0 255 0\n";
    let part = &read("a.ply", text(&format!("{VERTICES}{COLORS}"), rows)).parts[0];
    assert_eq!(part.topology, Topology::PointList);
    assert_eq!(part.mesh.positions(), [Vec3::ZERO, Vec3::Y]);
    assert_eq!(part.mesh.colors(), [Vec3::X, Vec3::Y]);
}

#[test]
fn strips_are_separated_by_minus_one() {
    let declarations =
        format!("{VERTICES}element tristrips 1\nproperty list int int vertex_indices\n");
    let model = read("a.ply", text(&declarations, "0 0 0\n1 0 0\n0 1 0\n7 0 1 2 -1 0 1 2"));
    assert_near(corners(&model), &[TRIANGLE, TRIANGLE].concat());
}

#[test]
fn faults_are_named() {
    assert_refused("a.ply", sample().replace("1 0 0\n", "1 zero 0\n"), &["line 14", "1 zero 0"]);
    assert_refused("a.ply", sample().replace("3 0 1 2", "3 0 1 3"), &["line 16", "vertex 3"]);
    assert_refused("a.ply", sample().replace("float y", "real y"), &["line 5", "property real y"]);
    assert_refused(
        "a.ply",
        sample().replace("vertex 3", "vertex 4000000000"),
        &["4000000000 vertex rows"],
    );
    assert_refused("a.ply", &sample()[..40], &["cut off"]);
    assert_refused("a.ply", binary("big", "\n", 0.0).split_last().unwrap().1, &["cut off"]);
}
