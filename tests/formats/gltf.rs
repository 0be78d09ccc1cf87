use crate::support::*;
use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{Vec2, Vec3};
use rasterlab::formats::{File, Model, side_files};
use rasterlab::pipeline::normals::face_normal;
use serde_json::{Value, json};

/// A square's corners in strip order, each followed by its u and v; then four bytes of indices.
fn buffer() -> Vec<u8> {
    let vertices =
        [[0., 0., 0., 0., 1.], [1., 0., 0., 1., 1.], [0., 1., 0., 0., 0.], [1., 1., 0., 1., 0.]];
    [floats(vertices.as_flattened()), vec![0, 1, 2, 3]].concat()
}

fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes))
}

/// One triangle, with `changes` in place of the top-level members that they name.
pub fn document(changes: Value) -> Value {
    let mut document = json!({
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": 84, "uri": data_uri(&buffer())}],
        "bufferViews": [
            {"buffer": 0, "byteLength": 80, "byteStride": 20},
            {"buffer": 0, "byteOffset": 80, "byteLength": 4},
        ],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
            {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "type": "VEC2", "count": 4},
            {"bufferView": 1, "componentType": 5121, "type": "SCALAR", "count": 3},
        ],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
        "materials": [{}],
        "nodes": [{"mesh": 0}],
        "scenes": [{"nodes": [0]}],
    });
    document.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    document
}

pub fn glb() -> Vec<u8> {
    let mut text = document(json!({"buffers": [{"byteLength": 84}]})).to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let chunk =
        |kind: &[u8], body: &[u8]| [&(body.len() as u32).to_le_bytes(), kind, body].concat();
    let chunks = [chunk(b"JSON", &text), chunk(b"BIN\0", &buffer())].concat();
    [b"glTF\x02\0\0\0", &(12 + chunks.len() as u32).to_le_bytes()[..], &chunks].concat()
}

fn read_with(changes: Value) -> Model {
    read("a.gltf", document(changes).to_string())
}

#[track_caller]
fn assert_refused_with(changes: Value, words: &[&str]) {
    assert_refused("a.gltf", document(changes).to_string(), words);
}

fn textured(image: Value, info: Value) -> Value {
    json!({"images": [image], "textures": [{"source": 0}], "materials": [{"pbrMetallicRoughness": {"baseColorTexture": info}}]})
}

#[test]
fn interleaved_data_is_read_from_a_data_uri_a_glb_or_a_side_file() {
    let gltf = document(json!({"buffers": [{"byteLength": 84, "uri": "my%20data.bin"}]}));
    let files = [File::new("a.gltf", gltf.to_string()), File::new("my data.bin", buffer())];
    assert_eq!(side_files(&files[0]), ["my data.bin"]);
    for model in [read_with(json!({})), read("a.glb", glb()), read_all(&files)] {
        assert_near(corners(&model), &TRIANGLE);
        assert_eq!(model.parts[0].mesh.uvs(), [Vec2::Y, Vec2::ONE, Vec2::ZERO]);
    }
    assert_refused("a.gltf", gltf.to_string(), &["my data.bin", "missing"]);
}

#[test]
fn a_sparse_accessor_replaces_elements_even_without_a_view_of_its_own() {
    let mut gltf = document(json!({}));
    gltf["accessors"][0] = json!({"componentType": 5126, "type": "VEC3", "count": 4, "sparse": {
        "count": 1,
        "indices": {"bufferView": 1, "byteOffset": 1, "componentType": 5121},
        "values": {"bufferView": 0, "byteOffset": 60},
    }});
    assert_eq!(corners(&read_with(gltf)), [Vec3::ZERO, Vec3::new(1.0, 1.0, 0.0), Vec3::ZERO]);
}

#[test]
fn strips_and_fans_become_lists() {
    let with_mode = |mode| {
        read_with(
            json!({"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": mode}]}]}),
        )
    };
    let [a, b, c, d] = [Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::X + Vec3::Y];
    assert_eq!(triangles(&with_mode(5)), [[a, b, c], [b, d, c]]);
    assert_eq!(triangles(&with_mode(6)), [[b, c, a], [c, d, a]]);
}

#[test]
fn a_mirrored_instance_still_faces_outward() {
    let model = read_with(json!({"nodes": [
        {"translation": [0, 0, 5], "mesh": 0, "children": [1]},
        {"scale": [-2, 1, 1], "mesh": 0},
    ]}));
    assert_eq!(model.bounds(), (Vec3::new(-2.0, 0.0, 5.0), Vec3::new(1.0, 1.0, 5.0)));
    assert_eq!(triangles(&model).into_iter().map(face_normal).collect::<Vec<_>>(), [Vec3::Z; 2]);
    assert_eq!(model.parts[0].mesh.normals(), [Vec3::Z; 6]);
}

#[test]
fn joints_morph_targets_and_gpu_instances_move_vertices() {
    let mut skinned = document(json!({
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4}, "indices": 2}]}],
        "nodes": [{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"translation": [0, 0, 2]}],
        "scenes": [{"nodes": [0, 1]}],
        "skins": [{"joints": [1]}],
    }));
    skinned["accessors"].as_array_mut().unwrap().extend([
        json!({"componentType": 5121, "type": "VEC4", "count": 4}),
        json!({"bufferView": 0, "byteOffset": 4, "componentType": 5126, "type": "VEC4", "count": 4}),
    ]);
    assert_near(corners(&read_with(skinned)), &TRIANGLE.map(|[x, y, _]| [x, y, 2.0]));

    let primitive =
        json!({"attributes": {"POSITION": 0}, "indices": 2, "targets": [{"POSITION": 0}]});
    assert_eq!(
        area(&read_with(json!({"meshes": [{"primitives": [primitive], "weights": [1]}]}))),
        2.0
    );

    let extensions = json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}});
    let model = read_with(json!({"nodes": [{"mesh": 0, "extensions": extensions}]}));
    assert_eq!((triangles(&model).len(), model.bounds().1), (4, Vec3::new(2.0, 2.0, 0.0)));
}

#[test]
fn linear_colours_become_srgb() {
    let material = json!({"pbrMetallicRoughness": {"baseColorFactor": [1, 0.214_041, 0, 1]}});
    assert_near(face_colors(&read_with(json!({"materials": [material]}))), &[[1.0, 0.5, 0.0]]);
}

#[test]
fn an_image_may_be_a_data_uri_and_its_coordinates_transformed() {
    let transform = json!({"KHR_texture_transform": {"offset": [0.5, 0], "scale": [2, 3]}});
    let model = read_with(textured(
        json!({"uri": data_uri(&png(3, 5))}),
        json!({"index": 0, "extensions": transform}),
    ));
    assert_eq!((model.parts[0].texture, &model.images[0].bytes), (Some(0), &png(3, 5)));
    assert_eq!(model.parts[0].mesh.uvs()[1], Vec2::new(2.5, 3.0));
}

#[test]
fn an_image_elsewhere_is_only_named() {
    let model =
        read_with(textured(json!({"uri": "https://example.org/paint.png"}), json!({"index": 0})));
    assert_eq!(model.warnings, ["a.gltf: the texture paint.png is missing"]);
}

#[test]
fn faults_are_named() {
    assert_refused_with(json!({"extensionsRequired": ["KHR_draco_mesh_compression"]}), &["Draco"]);
    assert_refused_with(json!({"extensionsRequired": ["EXT_meshopt_compression"]}), &["meshopt"]);
    assert_refused_with(json!({"asset": {"version": "1.0"}, "nodes": {}}), &["version 2"]);
    assert_refused_with(json!({"nodes": [{"mesh": 7}]}), &["no mesh 7"]);
    assert_refused_with(json!({"nodes": [{"children": [0]}]}), &["loop"]);
    assert_refused("a.gltf", "{\n\"asset\": {\n", &["line 3", "cut off"]);
    assert_refused("a.glb", &glb()[..300], &["cut off"]);

    let mut gltf = document(json!({}));
    gltf["accessors"][0]["count"] = json!(4_000_000_000_u32);
    assert_refused_with(gltf, &["4000000000"]);
}

#[test]
fn nodes_may_nest_256_deep_but_not_multiply_past_the_limits() {
    let chain = |levels: usize, copies| {
        let parents = (1..levels).map(|child| json!({"children": vec![child; copies]}));
        json!({"nodes": parents.chain([json!({"mesh": 0})]).collect::<Vec<_>>()})
    };
    assert_eq!(triangles(&read_with(chain(256, 1))).len(), 1);
    assert_refused_with(chain(257, 1), &["256 levels"]);
    assert_refused_with(chain(40, 2), &["limit"]);

    let mut crowd = document(chain(11, 2));
    crowd["accessors"][2] = json!({"componentType": 5121, "type": "SCALAR", "count": 15_000});
    assert_refused_with(crowd, &["5 million triangles"]);
}
