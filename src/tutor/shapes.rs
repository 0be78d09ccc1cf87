//! The models and textures that the scenes are made from. Faces run counter-clockwise.

use super::scene::Vertex;
use crate::labs::kit::Ink;
use crate::raster::{Color, Texture};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

pub const INKS: [Ink; 4] = [Ink::Blue, Ink::Orange, Ink::Green, Ink::Pink];

pub const PRIMARIES: [Color; 3] =
    [Color::hex(0xff0000), Color::hex(0x00ff00), Color::hex(0x0000ff)];

/// A background against which unlit faces show.
pub const SKY: Color = Color::hex(0x8fb8dc);

pub fn vertex(position: Vec3, color: Color) -> Vertex {
    Vertex { position, color: color.into(), uv: Vec2::ZERO }
}

/// A triangle in the plane of the screen, with a colour for each corner.
pub fn shaded(corners: [Vec2; 3], colors: [Color; 3]) -> Vec<Vertex> {
    (0..3).map(|i| vertex(corners[i].extend(0.0), colors[i])).collect()
}

pub fn triangle(corners: [Vec2; 3], color: Color) -> Vec<Vertex> {
    shaded(corners, [color; 3])
}

/// Triangles from `hub` to each side of the polygon `rim`, taking `colors` in turn.
pub fn wheel(hub: Vec2, rim: &[Vec2], colors: &[Color]) -> Vec<Vertex> {
    let slice = |i| triangle([hub, rim[i], rim[(i + 1) % rim.len()]], colors[i % colors.len()]);
    (0..rim.len()).flat_map(slice).collect()
}

/// A wheel with spokes to the eight points of the compass, each through the centres of pixels if the
/// hub is on one. The level and upright ones are `straight` long; the others go `slanted` each way.
pub fn compass(hub: Vec2, straight: f32, slanted: f32, colors: &[Color]) -> Vec<Vertex> {
    let mut spokes = vec![vec2(0.0, -straight), vec2(slanted, -slanted)];
    for i in 0..6 {
        spokes.push(spokes[i].perp());
    }
    wheel(hub, &spokes.iter().map(|spoke| hub + spoke).collect::<Vec<_>>(), colors)
}

/// A strip of `count` vertices along an arch, in a picture of `size`.
pub fn arch(count: u32, size: Vec2, sweep: f32) -> Vec<Vertex> {
    let corner = |i: u32| {
        let angle = TAU / 2.0 + 0.1 + sweep * i as f32 / (count - 1) as f32;
        let radius = size.x * if i.is_multiple_of(2) { 0.46 } else { 0.24 };
        let position = size * vec2(0.5, 0.85) + radius * Vec2::from_angle(angle);
        vertex(position.extend(0.0), INKS[i as usize % 3].color())
    };
    (0..count).map(corner).collect()
}

/// Two triangles that show the whole texture, from their bottom left corner.
pub fn quad(corner: Vec3, right: Vec3, up: Vec3, color: Color) -> Vec<Vertex> {
    let at = |[s, t]: [f32; 2]| Vertex {
        uv: vec2(s, 1.0 - t),
        ..vertex(corner + s * right + t * up, color)
    };
    [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(at).to_vec()
}

/// A level square around the y axis.
pub fn floor(half_side: f32, height: f32) -> Vec<Vertex> {
    let (corner, side) = (vec3(-half_side, height, half_side), 2.0 * half_side);
    quad(corner, side * Vec3::X, -side * Vec3::Z, Color::WHITE)
}

pub fn block(low: Vec3, high: Vec3, color: Color) -> Vec<Vertex> {
    let [x, y, z] = Vec3::AXES.map(|axis| axis * (high - low));
    let sides = [
        (low + z, x, y),
        (low + x + z, -z, y),
        (low + x, -x, y),
        (low, z, y),
        (low + y + z, x, -z),
        (low, x, z),
    ];
    sides.iter().flat_map(|&(corner, right, up)| quad(corner, right, up, color)).collect()
}

pub fn cube(color: Color) -> Vec<Vertex> {
    block(Vec3::NEG_ONE, Vec3::ONE, color)
}

/// A capital F, which looks right in only one of its mirror images.
pub fn letter() -> Vec<Vertex> {
    let stroke =
        |low: Vec2, high: Vec2, ink: Ink| block(low.extend(-0.3), high.extend(0.3), ink.color());
    [
        stroke(vec2(-0.9, -1.4), vec2(-0.3, 1.4), Ink::Blue),
        stroke(vec2(-0.3, 0.8), vec2(1.1, 1.4), Ink::Orange),
        stroke(vec2(-0.3, -0.3), vec2(0.7, 0.3), Ink::Green),
    ]
    .concat()
}

/// A ball of flat faces, `rings` from pole to pole.
pub fn ball(radius: f32, rings: u32, color: Color) -> Vec<Vertex> {
    let at = |ring: u32, slice: u32| {
        let [down, around] =
            [ring, slice].map(|i| Vec2::from_angle(TAU * i as f32 / (2 * rings) as f32));
        vertex(radius * vec3(down.y * around.y, down.x, down.y * around.x), color)
    };
    let mut vertices = Vec::new();
    for (ring, slice) in (0..rings).flat_map(|ring| (0..2 * rings).map(move |slice| (ring, slice)))
    {
        if ring + 1 < rings {
            vertices.extend([at(ring, slice), at(ring + 1, slice), at(ring + 1, slice + 1)]);
        }
        if ring > 0 {
            vertices.extend([at(ring, slice), at(ring + 1, slice + 1), at(ring, slice + 1)]);
        }
    }
    vertices
}

/// Walls, a roof and a chimney, painted from [`house_texture`].
pub fn house() -> Vec<Vertex> {
    let mapped = |mut part: Vec<Vertex>, corner: Vec2, size: Vec2| {
        part.iter_mut().for_each(|vertex| vertex.uv = corner + size * vertex.uv);
        part
    };
    let eaves = [vec2(-1.2, 1.2), vec2(1.2, 1.2), vec2(1.2, -1.2), vec2(-1.2, -1.2)];
    let eave = |i: usize| vec3(eaves[i % 4].x, 0.2, eaves[i % 4].y);
    let slope = |i: usize| {
        [(eave(i), Vec2::Y), (eave(i + 1), Vec2::ONE), (vec3(0.0, 1.4, 0.0), vec2(0.5, 0.0))]
            .map(|(position, uv)| Vertex { uv, ..vertex(position, Color::WHITE) })
    };
    let walls = block(vec3(-1.0, -1.1, -1.0), vec3(1.0, 0.25, 1.0), Color::WHITE);
    let chimney = block(vec3(0.4, 0.3, -0.2), vec3(0.75, 1.3, 0.2), Color::WHITE);
    [
        mapped((0..4).flat_map(slope).collect(), vec2(0.01, 0.01), vec2(0.98, 0.35)),
        mapped(walls, vec2(0.01, 0.38), vec2(0.98, 0.61)),
        mapped(chimney, vec2(0.01, 0.38), vec2(0.1, 0.6)),
    ]
    .concat()
}

pub fn house_texture() -> Option<Texture> {
    texture(&[
        "rrRRrrRRrrRRrrRR",
        "RRrrRRrrRRrrRRrr",
        "rrRRrrRRrrRRrrRR",
        "RRrrRRrrRRrrRRrr",
        "rrRRrrRRrrRRrrRR",
        "RRrrRRrrRRrrRRrr",
        "wwwwwwwwwwwwwwww",
        "wwwwwwwwwwwwwwww",
        "wwbbwbbwwwwwwwww",
        "wwbbwbbwwwggggww",
        "wwwwwwwwwwggggww",
        "wwbbwbbwwwggggww",
        "wwbbwbbwwwogggww",
        "wwwwwwwwwwggggww",
        "wwwwwwwwwwggggww",
        "kkkkkkkkkkggggkk",
    ])
}

/// A chequerboard with an F on it.
pub fn lettered_texture() -> Option<Texture> {
    texture(&[
        "bwbwbwbw", "wboooowb", "bwowbwbw", "wbooobwb", "bwowbwbw", "wbobwbwb", "bwowbwbw",
        "wbwbwbwb",
    ])
}

fn texture(rows: &[&str]) -> Option<Texture> {
    let texels: Vec<Color> = rows.concat().chars().map(paint).collect();
    Texture::new(rows[0].len() as u32, rows.len() as u32, bytemuck::cast_slice(&texels)).ok()
}

/// The colour that a letter stands for in a picture written as text.
pub fn paint(letter: char) -> Color {
    match letter {
        'b' => Ink::Blue.color(),
        'o' => Ink::Orange.color(),
        'g' => Ink::Green.color(),
        'k' => Ink::Grey.color(),
        'r' => Color::hex(0xd9603b),
        'R' => Color::hex(0xa83f28),
        'w' => Color::hex(0xf3ead8),
        'x' => Color::rgb(12, 12, 12),
        'n' => Color::rgb(0, 40, 120),
        _ => Color::BLACK,
    }
}
