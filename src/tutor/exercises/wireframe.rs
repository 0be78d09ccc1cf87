//! Cases about where a vertex goes: into the world, and onto the screen.

use super::case::{Answer, Case, Value, inked};
use super::space::{MEDIUM, SMALL};
use super::{Cases, boxed};
use crate::raster::Color;
use crate::tutor::scene::Vertex;
use crate::tutor::shapes::{cube, vertex};
use crate::tutor::{Mistake, Picture, Renderer, Scene};
use glam::{IVec2, Quat, Vec2, Vec3, Vec4, uvec2, vec2, vec3};

/// In pixels. A rounded constant, such as 2.41, must not tip a corner into the next cell.
const LEEWAY: f32 = 0.25;

/// Triangles shown by their edges, so that only the places of their corners count.
struct Wireframe {
    scene: Scene,
    /// Whether the learner projects the corners, or else places them in the world.
    projects: bool,
}

impl Wireframe {
    fn on_screen(&self, renderer: Renderer, world: Vec3) -> Vec2 {
        let scene = &self.scene;
        let clip: Vec4 = scene.projection(scene.near) * scene.view() * world.extend(1.0);
        renderer.to_screen(scene, clip).truncate()
    }

    fn corners(&self, renderer: Renderer) -> Vec<Vec2> {
        let world = renderer.world(&self.scene);
        let corner = |v: &Vertex| self.on_screen(renderer, world.transform_point3(v.position));
        self.scene.vertices.iter().map(corner).collect()
    }

    fn picture(&self, corners: &[Vec2]) -> Picture {
        let cell = |at: Vec2| at.floor().as_ivec2().clamp(IVec2::splat(-999), IVec2::splat(999));
        let mut lines = Vec::new();
        for shape in corners.chunks(3) {
            for (i, &from) in shape.iter().enumerate() {
                lines
                    .extend(Renderer::CORRECT.line(cell(from), cell(shape[(i + 1) % shape.len()])));
            }
        }
        inked(self.scene.size, &lines)
    }
}

impl Case for Wireframe {
    fn draw(&self, renderer: Renderer) -> Picture {
        let mut corners = self.corners(renderer);
        if renderer.makes(Mistake::UpsideDown) {
            corners.iter_mut().for_each(|corner| corner.y = self.scene.size.y as f32 - corner.y);
        }
        self.picture(&corners)
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        let scene = &self.scene;
        let point = |point: Vec3| Value::numbers(&point.to_array());
        let call = |v: &Vertex| {
            if self.projects {
                let seen = scene.view().transform_point3(scene.turn * v.position + scene.place);
                let [width, height] = scene.size.as_vec2().to_array().map(Value::Number);
                return vec![point(seen), width, height];
            }
            let angle = scene.turn.to_scaled_axis().z;
            vec![point(v.position), Value::Number(angle), point(scene.place)]
        };
        scene.vertices.iter().map(call).collect()
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        let corner = |answer: &Answer| match answer[..] {
            [x, y] if self.projects => Some(vec2(x, y)),
            [x, y, z] if !self.projects => Some(self.on_screen(Renderer::CORRECT, vec3(x, y, z))),
            _ => None,
        };
        let forgiven = |(answer, right): (&Answer, Vec2)| {
            corner(answer).map(|at| if at.distance(right) < LEEWAY { right } else { at })
        };
        let corners = answers.iter().zip(self.corners(Renderer::CORRECT)).map(forgiven);
        Some(self.picture(&corners.collect::<Option<Vec<_>>>()?))
    }
}

pub fn wireframes(projects: bool) -> Cases {
    let point = |x, y, z| vec![vertex(vec3(x, y, z), Color::WHITE)];
    let shapes = [
        (SMALL, point(0.3, 0.0, 0.0), 0.0, vec3(0.1, 0.2, 6.0)),
        (SMALL, point(1.0, 0.0, 0.0), 1.2, vec3(0.0, 0.0, 3.0)),
        (SMALL, point(1.0, 0.5, 0.0), 1.5, vec3(1.5, 0.0, 1.0)),
        (MEDIUM, cube(Color::WHITE)[..3].to_vec(), 2.5, vec3(-1.5, 0.5, 1.0)),
        (uvec2(128, 96), cube(Color::WHITE), 0.5, vec3(1.4, 0.6, 1.5)),
    ];
    boxed(shapes.map(|(size, vertices, angle, place)| {
        let scene = Scene::solid(size, vertices, vec3(0.0, 0.0, 8.0));
        Wireframe { scene: Scene { turn: Quat::from_rotation_z(angle), place, ..scene }, projects }
    }))
}
