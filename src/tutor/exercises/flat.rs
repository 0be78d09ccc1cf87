//! Cases of triangles in the plane of the screen: coverage, weights and strips.

use super::case::{Answer, Case, Value, cells, inked, plotted, predicted};
use super::{Cases, boxed};
use crate::labs::kit::Ink;
use crate::pipeline::Topology;
use crate::raster::Color;
use crate::tutor::scene::Vertex;
use crate::tutor::shapes::{PRIMARIES, arch, shaded, triangle, wheel};
use crate::tutor::{Picture, Renderer, Scene};
use glam::{UVec2, Vec2, uvec2, vec2};

const FIELD: UVec2 = uvec2(16, 12);

/// Dim enough to add up to something brighter.
pub const GLASS: [Color; 2] = [Color::hex(0x1a6cb0), Color::hex(0xb8740a)];

/// Triangles whose colours add up, so that a pixel drawn twice shows as plainly as one left out.
struct Coverage(Scene);

impl Case for Coverage {
    fn draw(&self, renderer: Renderer) -> Picture {
        renderer.render(&self.0)
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        per_triangle(&self.0, |vertex| Value::point(vertex.position.truncate(), []))
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        let mut picture = Picture::blank(self.0.size);
        for (answer, corners) in answers.iter().zip(self.0.vertices.chunks(3)) {
            // A triangle that sets a pixel twice has still covered it only once.
            let (own, blank) = (inked(self.0.size, &cells(answer)), Picture::blank(self.0.size));
            for offset in own.differing(&blank) {
                picture.add(own.pixel(offset), corners[0].color.into());
            }
        }
        Some(picture)
    }

    fn guides(&self) -> Vec<Vec<Vec2>> {
        outlines(&self.0)
    }
}

pub fn coverage() -> Cases {
    let single = |corners: [(f32, f32); 3]| triangle(corners.map(Vec2::from), GLASS[0]);
    let around = |hub: (f32, f32), rim: &[(f32, f32)]| {
        wheel(hub.into(), &rim.iter().map(|&corner| corner.into()).collect::<Vec<_>>(), &GLASS)
    };
    let shapes = [
        single([(6.25, 4.25), (9.75, 5.0), (7.0, 7.75)]),
        single([(5.5, 3.5), (9.5, 3.5), (5.5, 7.5)]),
        single([(9.5, 3.5), (9.5, 7.5), (5.5, 7.5)]),
        single([(2.75, 1.25), (13.25, 4.75), (5.25, 10.75)]),
        around((7.5, 5.5), &[(7.5, 2.5), (10.5, 5.5), (7.5, 8.5), (4.5, 5.5)]),
        around(
            (7.5, 5.5),
            &[(2.5, 0.5), (13.5, 2.5), (14.5, 5.5), (12.5, 10.5), (7.5, 10.5), (1.5, 8.5)],
        ),
    ];
    let case = |vertices| Coverage(Scene { additive: true, ..Scene::flat(FIELD, vertices) });
    boxed(shapes.into_iter().flat_map(|shape| [case(shape.clone()), case(reversed(shape))]))
}

/// One triangle, whose cells are to be predicted.
struct Covered(Scene);

impl Case for Covered {
    fn draw(&self, renderer: Renderer) -> Picture {
        renderer.render(&self.0)
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        predicted(self.0.size, answers)
    }

    fn guides(&self) -> Vec<Vec<Vec2>> {
        outlines(&self.0)
    }
}

pub fn predict_ties() -> Cases {
    let corners = [vec2(1.5, 1.5), vec2(6.5, 1.5), vec2(4.5, 4.5)];
    boxed([Covered(Scene::flat(uvec2(8, 6), triangle(corners, Ink::Blue.color())))])
}

/// A triangle with a colour at each corner.
struct Weights(Scene);

impl Case for Weights {
    fn draw(&self, renderer: Renderer) -> Picture {
        renderer.render(&self.0)
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        per_triangle(&self.0, |vertex| {
            Value::point(vertex.position.truncate(), [("color", Value::color(vertex.color.into()))])
        })
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        Some(painted(&self.0, answers))
    }

    fn forgives_edges(&self) -> bool {
        true
    }

    fn guides(&self) -> Vec<Vec<Vec2>> {
        outlines(&self.0)
    }
}

pub fn weights() -> Cases {
    let inks = [Ink::Blue, Ink::Yellow, Ink::Pink].map(Ink::color);
    let shapes = [
        (FIELD, shaded([vec2(5.25, 3.25), vec2(10.75, 4.0), vec2(7.0, 8.75)], PRIMARIES)),
        (FIELD, shaded([vec2(2.25, 1.5), vec2(12.75, 1.5), vec2(2.25, 9.75)], inks)),
        (
            uvec2(32, 24),
            shaded([vec2(14.25, 1.5), vec2(30.0, 17.75), vec2(2.25, 22.25)], PRIMARIES),
        ),
    ];
    boxed(shapes.into_iter().flat_map(|(size, shape)| {
        [shape.clone(), reversed(shape)].map(|vertices| Weights(Scene::flat(size, vertices)))
    }))
}

/// A strip whose back faces are culled.
struct Strip(Scene);

impl Case for Strip {
    fn draw(&self, renderer: Renderer) -> Picture {
        renderer.render(&self.0)
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        vec![vec![Value::Number(self.0.vertices.len() as f32)]]
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        let places =
            answers.first().filter(|places| places.len() == 3 * (self.0.vertices.len() - 2))?;
        let vertex = |&place: &f32| {
            self.0.vertices.get(place as usize).copied().filter(|_| place as usize as f32 == place)
        };
        let vertices = places.iter().map(vertex).collect::<Option<_>>()?;
        let list = Scene { vertices, topology: Topology::TriangleList, ..self.0.clone() };
        Some(Renderer::CORRECT.render(&list))
    }
}

pub fn strip(count: u32, size: UVec2, sweep: f32) -> Scene {
    let vertices = arch(count, size.as_vec2(), sweep);
    Scene { topology: Topology::TriangleStrip, cull_back: true, ..Scene::flat(size, vertices) }
}

pub fn strips() -> Cases {
    let case = |count| Strip(strip(count, uvec2(64, 48), (0.4 * count as f32).min(2.95)));
    boxed([3, 4, 5, 6, 9, 14].map(case))
}

/// The pixels that the answers set, over a scene's background.
pub fn painted(scene: &Scene, answers: &[Answer]) -> Picture {
    let mut picture = Picture::filled(scene.size, scene.background);
    answers.iter().flat_map(plotted).for_each(|(pixel, color)| picture.set(pixel, color));
    picture
}

/// One call for each triangle, with an argument for each corner.
pub fn per_triangle(scene: &Scene, corner: impl Fn(&Vertex) -> Value) -> Vec<Vec<Value>> {
    scene.vertices.chunks(3).map(|corners| corners.iter().map(&corner).collect()).collect()
}

pub fn outlines(scene: &Scene) -> Vec<Vec<Vec2>> {
    let outline =
        |corners: &[Vertex]| [0, 1, 2, 0].map(|i| corners[i].position.truncate()).to_vec();
    scene.vertices.chunks(3).map(outline).collect()
}

/// The same triangles, wound the other way.
fn reversed(mut vertices: Vec<Vertex>) -> Vec<Vertex> {
    vertices.chunks_mut(3).for_each(<[Vertex]>::reverse);
    vertices
}
