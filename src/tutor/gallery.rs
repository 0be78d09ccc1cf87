//! For each mistake, something to draw in which it shows.

use super::exercises::Case;
use super::exercises::blit::Blit;
use super::exercises::cells::{Lines, Scanlines};
use super::exercises::flat::{GLASS, outlines, strip};
use super::exercises::frames::Frames;
use super::exercises::space::{card, cottage, underfoot};
use super::scene::Camera;
use super::shapes::{
    INKS, PRIMARIES, SKY, ball, block, compass, cube, letter, quad, shaded, triangle, wheel,
};
use super::{Mistake, Picture, Renderer, Scene};
use crate::labs::kit::Ink;
use glam::{IVec2, Quat, UVec2, Vec2, Vec3, ivec2, uvec2, vec2, vec3};
use std::f32::consts::TAU;

const CELLS: UVec2 = uvec2(32, 24);
const CHUNKY: UVec2 = uvec2(64, 48);
const FINE: UVec2 = uvec2(128, 96);

pub enum Exhibit {
    Scene(Scene),
    /// A scene with the ideal edges of its triangles laid over it.
    Outlined(Scene),
    Case(Box<dyn Case>),
}

impl Exhibit {
    pub fn draw(&self, renderer: Renderer) -> Picture {
        match self {
            Self::Scene(scene) | Self::Outlined(scene) => renderer.render(scene),
            Self::Case(case) => case.draw(renderer),
        }
    }

    pub fn guides(&self) -> Vec<Vec<Vec2>> {
        match self {
            Self::Scene(_) => Vec::new(),
            Self::Outlined(scene) => outlines(scene),
            Self::Case(case) => case.guides(),
        }
    }
}

/// The exhibit at one `moment` of its motion, which repeats from 0 to 1.
pub fn exhibit(mistake: Mistake, moment: f32) -> Exhibit {
    use Mistake::*;
    let (degrees, sway) = (360.0 * moment, (TAU * moment).sin());
    let case = |case: Box<dyn Case>| Exhibit::Case(case);
    Exhibit::Scene(match mistake {
        AlwaysAlongX | OneWayLoop => return case(Box::new(spokes(moment))),
        DirectedTies => return case(Box::new(tied_lines(sway))),
        Truncation => return case(Box::new(sagging_line(sway))),
        ShortSpan => return case(Box::new(cell_wheel(sway))),
        UpdatePerFrame | LostRemainder => {
            let frames = (0..32).map(|i| (7.0 + 0.9 * sway + (i % 3) as f32 / 3.0) as u32);
            return case(Box::new(Frames(frames.collect())));
        }
        LooseKey => return case(Box::new(Blit(ivec2((4.5 + 4.0 * sway) as i32, 2)))),
        UnclippedSprite => return case(Box::new(Blit(ivec2((12.5 + 2.4 * sway) as i32, 2)))),
        CornerSamples | WholePixelVertices => return Exhibit::Outlined(drifting_triangle(moment)),

        ExcludedEdges | NoFillRule => glass_wheel(sway),
        EdgeOverflow => {
            let corners =
                [vec2(64.0 + 20.0 * sway, 6.0), vec2(1500.0, 2400.0), vec2(-700.0, 1300.0)];
            Scene::flat(FINE, triangle(corners, Ink::Blue.color()))
        }
        OneWinding => {
            let mut vertices = wheel(
                vec2(32.0, 24.0),
                &rim(vec2(32.0, 24.0), 22.0, moment),
                &INKS.map(Ink::color),
            );
            vertices.chunks_mut(6).for_each(|pair| pair.swap(0, 1));
            Scene::flat(CHUNKY, vertices)
        }
        MisplacedWeights | SwappedChannels => {
            Scene::flat(CHUNKY, shaded(turning(vec2(32.0, 24.0), 23.0, moment - 0.25), PRIMARIES))
        }
        StripWinding => strip(14, FINE, 2.6 + 0.35 * (TAU * moment).cos()),
        CullingByLight => {
            let light = Quat::from_rotation_y(0.9 + 0.7 * sway) * vec3(0.0, 0.6, 0.8);
            Scene { light: Some(light), ..orb(0.0) }
        }
        InwardNormals => Scene { light: Some(vec3(-0.8, 0.48, 0.36)), ..orb(degrees / 4.0) },
        LongNormals => orb(degrees / 4.0),
        ScreenNormals => {
            let eye = Quat::from_rotation_y(1.3 + TAU * moment) * vec3(0.0, 1.0, 4.5);
            Scene { camera: Camera::Perspective { eye, target: Vec3::ZERO }, ..orb(0.0) }
        }
        NoDepthTest | ReversedDepth | DepthClearedNear | UpsideDown => {
            // Unlit, since the insides that these reveal would all be dark.
            Scene { light: None, background: SKY, ..cottage(FINE, degrees - 30.0) }
        }
        TinyNearPlane => {
            let wall = block(vec3(-1.6, -1.2, -0.3), vec3(1.6, 1.2, 0.0), Ink::Blue.color());
            let poster =
                quad(vec3(-1.1, -0.8, 0.03), 2.2 * Vec3::X, 1.6 * Vec3::Y, Ink::Yellow.color());
            Scene::solid(FINE, [wall, poster].concat(), vec3(0.0, 0.5, 4.5))
                .lit()
                .turned(25.0 + 20.0 * sway)
        }
        MatrixOrder => {
            let scene = Scene::solid(FINE, cube(Ink::Yellow.color()), vec3(0.0, 4.5, 7.0)).lit();
            Scene { place: vec3(2.2, 0.0, 0.0), ..scene.turned(2.0 * degrees + 160.0) }
        }
        SwappedAxes => standing_letter(FINE, 20.0 + 30.0 * sway),
        NoDivide => {
            let small = block(Vec3::splat(-0.22), Vec3::splat(0.22), Ink::Yellow.color());
            let scene = Scene::solid(FINE, small, vec3(0.0, 0.8, 1.9)).lit().turned(degrees + 30.0);
            Scene { place: vec3(0.0, 0.4, 0.95) * -(0.5 + 0.8 * sway), ..scene }
        }
        NoNearClipping => underfoot(FINE, degrees + 20.0),
        UnclippedAttributes => {
            Scene { place: (1.5 + 0.5 * sway) * Vec3::X, reach: 1.0, ..card(FINE, 0.0) }
        }
        AffineTextures => card(FINE, 45.0 + 20.0 * sway),
        FlippedV => card(FINE, 25.0 * sway),
    })
}

/// The F, as a program in which z points up would save it.
fn standing_letter(size: UVec2, degrees: f32) -> Scene {
    let mut vertices = letter();
    // It faces along x, so that mirroring z turns it from an F into its mirror image.
    let sideways = Quat::from_rotation_z(TAU / 4.0);
    for vertex in &mut vertices {
        vertex.position = sideways * vec3(vertex.position.x, -vertex.position.z, vertex.position.y);
    }
    Scene {
        z_up: true,
        background: SKY,
        ..Scene::solid(size, vertices, vec3(0.0, 1.0, 4.5)).lit().turned(degrees - 90.0)
    }
}

fn orb(degrees: f32) -> Scene {
    let scene = Scene::solid(FINE, ball(1.6, 8, Ink::Orange.color()), vec3(0.0, 1.0, 4.5));
    Scene { background: SKY, ..scene.lit().turned(degrees) }
}

/// The corners of an equilateral triangle.
fn turning(center: Vec2, radius: f32, turns: f32) -> [Vec2; 3] {
    [0.0, 1.0, 2.0].map(|i| center + radius * Vec2::from_angle(TAU * (turns + i / 3.0)))
}

/// The corners of an octagon.
fn rim(center: Vec2, radius: f32, turns: f32) -> Vec<Vec2> {
    (0..8).map(|i| center + radius * Vec2::from_angle(TAU * (turns + i as f32 / 8.0))).collect()
}

fn spokes(moment: f32) -> Lines {
    let hub = ivec2(16, 12);
    let tips = rim(hub.as_vec2(), 11.0, 0.05 + moment / 4.0);
    let ends = tips.iter().map(|tip| [hub, tip.round().as_ivec2()]).collect();
    Lines { size: CELLS, ends, both_ways: false }
}

/// Lines twice as wide as they are tall, which tie in every other column.
fn tied_lines(sway: f32) -> Lines {
    let half = (5.0 + 1.6 * sway).round() as i32;
    let ends = vec![[ivec2(1, 1), ivec2(1 + 2 * half, 1 + half)], [ivec2(2, 10), ivec2(14, 9)]];
    Lines { size: uvec2(16, 12), ends, both_ways: true }
}

fn sagging_line(sway: f32) -> Lines {
    let ends = vec![[ivec2(1, 2), ivec2(14, (7.0 + 3.0 * sway).round() as i32)]];
    Lines { size: uvec2(16, 12), ends, both_ways: false }
}

fn cell_wheel(sway: f32) -> Scanlines {
    let hub = ivec2(15 + (5.0 * sway) as i32, 11);
    let rim = [(3, 3), (14, 1), (28, 4), (29, 19), (18, 22), (2, 20)].map(IVec2::from);
    Scanlines { size: CELLS, triangles: (0..6).map(|i| [hub, rim[i], rim[(i + 1) % 6]]).collect() }
}

fn glass_wheel(sway: f32) -> Scene {
    let hub = vec2(15.5 + (4.0 * sway).round(), 11.5);
    Scene { additive: true, ..Scene::flat(CELLS, compass(hub, 11.0, 8.0, &GLASS)) }
}

fn drifting_triangle(moment: f32) -> Scene {
    let center = vec2(16.0, 12.0) + 0.8 * Vec2::from_angle(TAU * moment);
    Scene::flat(CELLS, triangle(turning(center, 10.5, 0.04 + moment / 3.0), Ink::Blue.color()))
}
