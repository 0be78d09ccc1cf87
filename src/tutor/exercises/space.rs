//! Cases in three dimensions. The learner writes one stage, and the correct renderer does the rest.

use super::case::{Answer, Case, Value};
use super::flat::{painted, per_triangle};
use super::{Cases, boxed};
use crate::labs::kit::Ink;
use crate::raster::Color;
use crate::tutor::renderer::{Face, Fragment, Varying};
use crate::tutor::scene::{Camera, Vertex};
use crate::tutor::shapes::{
    ball, cube, floor, house, house_texture, letter, lettered_texture, quad,
};
use crate::tutor::{Picture, Renderer, Scene};
use glam::{UVec2, Vec3, uvec2, vec2, vec3, vec4};

pub const SMALL: UVec2 = uvec2(32, 24);
pub const MEDIUM: UVec2 = uvec2(64, 48);

/// The part of drawing a scene that is the learner's.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Clip,
    DepthTest,
    Light,
    Texture,
    All,
}

struct Staged(Stage, Scene);

impl Staged {
    fn fragments(&self, value: impl Fn(Fragment) -> Value) -> Value {
        let (scene, mut list) = (&self.1, Vec::new());
        let faces = Renderer::CORRECT.faces(scene);
        Renderer::CORRECT.fragments(scene, &faces, &mut |fragment| list.push(value(fragment)));
        Value::List(list)
    }

    fn texture(&self) -> Value {
        Value::list(self.1.texels(), |row| Value::list(row, Value::color))
    }
}

impl Case for Staged {
    fn draw(&self, renderer: Renderer) -> Picture {
        renderer.render(&self.1)
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        let Self(stage, scene) = self;
        let matrix = scene.matrix();
        let clip = |vertex: &Vertex| matrix * vertex.position.extend(1.0);
        let [width, height] = scene.size.as_vec2().to_array().map(Value::Number);
        let to_light =
            Value::numbers(&(scene.turn.inverse() * scene.light.unwrap_or_default()).to_array());
        match stage {
            Stage::Clip => {
                let corner = |v: &Vertex| {
                    Value::numbers(&[&clip(v).to_array()[..], &v.uv.to_array()].concat())
                };
                per_triangle(scene, corner).into_iter().map(|c| vec![Value::List(c)]).collect()
            }
            Stage::DepthTest => {
                let fragments = self.fragments(|Fragment { pixel, depth, color, .. }| {
                    Value::point(
                        pixel.as_vec2(),
                        [("depth", Value::Number(depth)), ("color", Value::color(color))],
                    )
                });
                vec![vec![fragments, width, height]]
            }
            Stage::Light => {
                let mut calls = per_triangle(scene, |v| Value::numbers(&v.position.to_array()));
                calls.iter_mut().for_each(|call| call.push(to_light.clone()));
                calls
            }
            Stage::Texture => {
                let corner = |v: &Vertex| {
                    let members = [("u", v.uv.x), ("v", v.uv.y), ("w", clip(v).w)];
                    Value::Object(members.map(|(name, n)| (name, Value::Number(n))).to_vec())
                };
                let call = |corners: &[Vertex]| {
                    let alone = Self(*stage, Scene { vertices: corners.to_vec(), ..scene.clone() });
                    let pixels = alone.fragments(|Fragment { pixel, weights, .. }| {
                        Value::point(
                            pixel.as_vec2(),
                            [("weights", Value::numbers(&weights.to_array()))],
                        )
                    });
                    vec![Value::list(corners, corner), pixels, self.texture()]
                };
                scene.vertices.chunks(3).map(call).collect()
            }
            Stage::All => {
                let triangles = per_triangle(scene, |v| {
                    let (position, uv) = (v.position.to_array(), v.uv.to_array());
                    Value::Object(vec![
                        ("position", Value::numbers(&position)),
                        ("uv", Value::numbers(&uv)),
                    ])
                });
                vec![vec![Value::Object(vec![
                    ("width", width),
                    ("height", height),
                    ("matrix", Value::list(0..4, |i| Value::numbers(&matrix.row(i).to_array()))),
                    ("toLight", to_light),
                    ("triangles", Value::list(triangles, Value::List)),
                    ("texture", self.texture()),
                ])]]
            }
        }
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        let Self(stage, scene) = self;
        let faces: Option<Vec<Face>> = match stage {
            Stage::Clip => answers.iter().map(polygon).collect(),
            Stage::Light => {
                let lit = |(face, answer): (Face, &Answer)| match answer[..] {
                    [brightness] => Some(Face { brightness, ..face }),
                    _ => None,
                };
                Renderer::CORRECT.faces(scene).into_iter().zip(answers).map(lit).collect()
            }
            _ => return Some(painted(scene, answers)),
        };
        Some(Renderer::CORRECT.fill(scene, &faces?))
    }

    fn forgives_edges(&self) -> bool {
        self.0 != Stage::Light
    }
}

/// Six numbers a corner. One plane leaves at most four; a few repeated ones do no harm.
fn polygon(answer: &Answer) -> Option<Face> {
    let (corners, []) = answer.as_chunks() else { return None };
    let corner = |&[x, y, z, w, u, v]: &[f32; 6]| Varying {
        clip: vec4(x, y, z, w),
        color: Vec3::ONE,
        uv: vec2(u, v),
    };
    (corners.len() <= 9)
        .then(|| Face { polygon: corners.iter().map(corner).collect(), brightness: 1.0 })
}

/// A floor that runs from behind the camera into the distance.
pub fn underfoot(size: UVec2, degrees: f32) -> Scene {
    let camera = Camera::Perspective { eye: vec3(0.1, 0.0, 1.5), target: vec3(0.0, -0.6, -2.0) };
    let scene = Scene::solid(size, floor(3.0, -0.7), Vec3::Z).turned(degrees);
    Scene { camera, texture: lettered_texture(), ..scene }
}

pub fn clipping() -> Cases {
    let case = |first: usize, count: usize, degrees: f32| {
        let mut scene = Scene { near: 1.6, ..underfoot(MEDIUM, degrees) };
        scene.vertices = scene.vertices[first..first + count].to_vec();
        Staged(Stage::Clip, scene)
    };
    // Wholly in front of the near plane, wholly behind it, and then cut by it.
    let moved = |z: f32| {
        let vertices =
            quad(vec3(-0.5, -0.4, z), vec3(1.1, 0.1, 0.0), Vec3::Y, Color::WHITE)[..3].to_vec();
        let scene = Scene::solid(MEDIUM, vertices, vec3(0.0, 0.0, 3.0));
        Staged(Stage::Clip, Scene { texture: lettered_texture(), near: 1.6, ..scene })
    };
    let cut = [
        (3, 3, 7.0),
        (0, 3, 7.0),
        (0, 3, 100.0),
        (0, 6, 130.0),
        (0, 6, 200.0),
        (0, 6, 290.0),
        (0, 6, 20.0),
    ];
    boxed(
        [moved(0.0), moved(2.0)]
            .into_iter()
            .chain(cut.map(|(first, count, degrees)| case(first, count, degrees))),
    )
}

pub fn depth() -> Cases {
    let card = |x: f32, z: f32, lean: f32, ink: Ink| {
        quad(vec3(x, x / 2.0 - 0.4, z), vec3(1.5, 0.1, lean), vec3(0.1, 1.3, 0.0), ink.color())
    };
    let (near, far) = (card(-1.2, 0.5, 0.0, Ink::Blue), card(-0.3, -0.5, 0.0, Ink::Orange));
    let crossing = [card(-1.0, -0.7, 1.6, Ink::Blue), card(-0.6, 0.7, -1.5, Ink::Orange)].concat();
    let seen = |size, vertices| Scene::solid(size, vertices, vec3(0.0, 0.0, 4.5));
    let scenes = [
        seen(uvec2(16, 12), near.clone()),
        seen(uvec2(16, 12), [&near[..], &far].concat()),
        seen(uvec2(16, 12), [&far[..], &near].concat()),
        seen(uvec2(16, 12), [&far[..], &near, &card(-0.7, 0.0, 0.0, Ink::Green)].concat()),
        seen(SMALL, crossing),
        Scene::solid(MEDIUM, letter(), vec3(2.3, 1.4, 3.9)).lit(),
    ];
    boxed(scenes.map(|scene| Staged(Stage::DepthTest, scene)))
}

pub fn lighting() -> Cases {
    let orange = Ink::Orange.color();
    let card = quad(vec3(-1.0, -0.9, 0.0), 2.2 * Vec3::X, 2.0 * Vec3::Y, orange)[..3].to_vec();
    let seen = |vertices| Scene::solid(MEDIUM, vertices, vec3(0.9, 1.3, 4.6)).lit();
    let scenes = [
        seen(card.clone()),
        seen(card).turned(72.0),
        seen(cube(orange)).turned(40.0),
        seen(ball(1.7, 6, orange)).turned(10.0),
    ];
    boxed(scenes.map(|scene| Staged(Stage::Light, scene)))
}

/// A lettered card, turned about its upright axis.
pub fn card(size: UVec2, degrees: f32) -> Scene {
    let vertices = quad(vec3(-1.0, -1.0, 0.0), 2.0 * Vec3::X, 2.0 * Vec3::Y, Color::WHITE);
    let scene = Scene::solid(size, vertices, vec3(0.13, 0.21, 3.5)).turned(degrees);
    Scene { texture: lettered_texture(), ..scene }
}

pub fn textures() -> Cases {
    let scenes = [card(SMALL, 2.0), card(SMALL, 50.0), card(MEDIUM, -40.0), card(MEDIUM, 55.0)];
    boxed(scenes.map(|scene| Staged(Stage::Texture, scene)))
}

pub fn cottage(size: UVec2, degrees: f32) -> Scene {
    let scene = Scene::solid(size, house(), vec3(0.3, 1.3, 4.5)).turned(degrees);
    Scene { texture: house_texture(), light: Some(vec3(-0.64, 0.6, 0.48)), ..scene }
}

pub fn renderer() -> Cases {
    let mut one = card(SMALL, 12.0).lit();
    one.vertices.truncate(3);
    let first = [one, card(SMALL, 50.0).lit()];
    let turning = (1..6).map(|i| cottage(MEDIUM, -33.0 + 61.0 * i as f32));
    let scenes = first.into_iter().chain(turning).chain([cottage(uvec2(128, 96), -31.0)]);
    boxed(scenes.map(|scene| Staged(Stage::All, scene)))
}
