//! Cases whose corners are whole cells: lines and scanlines.

use super::case::{Answer, Case, Value, cells, inked};
use super::{Cases, boxed};
use crate::labs::kit::Ink;
use crate::tutor::shapes::INKS;
use crate::tutor::{Mistake, Picture, Renderer};
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2};

const FIELD: UVec2 = uvec2(16, 12);

pub struct Lines {
    pub size: UVec2,
    pub ends: Vec<[IVec2; 2]>,
    /// Whether each line is drawn from either end, to see if the two agree.
    pub both_ways: bool,
}

impl Lines {
    fn directed(&self) -> Vec<[IVec2; 2]> {
        let backward = self.ends.iter().filter(|_| self.both_ways).map(|&[a, b]| [b, a]);
        self.ends.iter().copied().chain(backward).collect()
    }

    fn picture(&self, lines: Vec<Vec<IVec2>>) -> Picture {
        let (forward, backward) = lines.split_at(self.ends.len().min(lines.len()));
        let (forward, backward) = (forward.concat(), backward.concat());
        let mut picture = inked(self.size, &forward);
        if self.both_ways {
            let ways = [(&forward, &backward, Ink::Orange), (&backward, &forward, Ink::Green)];
            for (this, other, ink) in ways {
                let own = this.iter().filter(|&&cell| picture.offset(cell).is_some());
                let own: Vec<_> = own.filter(|cell| !other.contains(cell)).collect();
                own.into_iter().for_each(|&cell| picture.set(cell, ink.color()));
            }
        }
        picture
    }
}

impl Case for Lines {
    fn draw(&self, renderer: Renderer) -> Picture {
        self.picture(self.directed().iter().map(|&[a, b]| renderer.line(a, b)).collect())
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        let arguments = |[a, b]: [IVec2; 2]| [a.x, a.y, b.x, b.y].map(|n| Value::Number(n as f32));
        self.directed().into_iter().map(|ends| arguments(ends).to_vec()).collect()
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        Some(self.picture(answers.iter().map(cells).collect()))
    }

    /// A walk from the other end takes the other cell of every tie, and differs nowhere else.
    fn ties(&self) -> Vec<[IVec2; 2]> {
        let walker = Renderer::making(Mistake::DirectedTies);
        let pairs = self.ends.iter().flat_map(|&[a, b]| {
            walker.line(a, b).into_iter().zip(walker.line(b, a).into_iter().rev())
        });
        pairs.filter(|(one, other)| one != other).map(Into::into).collect()
    }

    fn guides(&self) -> Vec<Vec<Vec2>> {
        self.ends.iter().map(|ends| centers(ends)).collect()
    }
}

/// Lines in every direction, from a single cell upward.
pub fn lines(both_ways: bool) -> Cases {
    let shapes = [
        (0, 0),
        (1, 0),
        (1, 1),
        (2, 1),
        (3, 1),
        (3, 2),
        (4, 1),
        (5, 2),
        (6, 3),
        (7, 3),
        (8, 3),
        (9, 7),
    ];
    let mut deltas = Vec::new();
    for (long, short) in shapes {
        for (sx, sy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            for delta in [ivec2(sx * long, sy * short), ivec2(sx * short, sy * long)] {
                if !deltas.contains(&delta) {
                    deltas.push(delta);
                }
            }
        }
    }
    deltas.push(ivec2(13, 5));
    boxed(deltas.into_iter().map(|delta| {
        let from = (FIELD.as_ivec2() - 1 - delta) / 2;
        Lines { size: FIELD, ends: vec![[from, from + delta]], both_ways }
    }))
}

pub fn predict_line() -> Cases {
    let ends = vec![[ivec2(1, 0), ivec2(7, 5)]];
    boxed([Lines { size: uvec2(8, 6), ends, both_ways: false }])
}

pub struct Scanlines {
    pub size: UVec2,
    pub triangles: Vec<[IVec2; 3]>,
}

impl Scanlines {
    fn picture(&self, triangles: impl Iterator<Item = Vec<IVec2>>) -> Picture {
        let mut picture = Picture::blank(self.size);
        for (cells, ink) in triangles.zip(INKS.iter().cycle()) {
            cells.into_iter().for_each(|cell| picture.set(cell, ink.color()));
        }
        picture
    }
}

impl Case for Scanlines {
    fn draw(&self, renderer: Renderer) -> Picture {
        self.picture(self.triangles.iter().map(|&corners| renderer.scanlines(corners)))
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        let point = |corner: IVec2| Value::point(corner.as_vec2(), []);
        self.triangles.iter().map(|corners| corners.map(point).to_vec()).collect()
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        Some(self.picture(answers.iter().map(cells)))
    }

    fn guides(&self) -> Vec<Vec<Vec2>> {
        self.triangles.iter().map(|&[a, b, c]| centers(&[a, b, c, a])).collect()
    }
}

/// Triangles with their corners in every order. An edge that passes through a cell's centre has a
/// height of 1, 2, 4 or 8, so that floats find that centre exactly, however they are used.
pub fn scanlines() -> Cases {
    let shapes = [
        [(6, 4), (9, 5), (5, 6)],
        [(6, 4), (9, 4), (7, 6)],
        [(7, 4), (5, 6), (10, 6)],
        [(8, 3), (4, 5), (9, 7)],
        [(3, 2), (12, 2), (3, 10)],
        [(10, 1), (2, 6), (13, 9)],
        [(6, 1), (14, 5), (2, 9)],
    ];
    let orders = [[2, 1, 0], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]];
    boxed(shapes.iter().flat_map(|shape| {
        let corners = |order: &[usize; 3]| order.map(|i| IVec2::from(shape[i]));
        orders
            .iter()
            .rev()
            .map(move |order| Scanlines { size: FIELD, triangles: vec![corners(order)] })
    }))
}

pub fn predict_spans() -> Cases {
    boxed([Scanlines {
        size: uvec2(8, 6),
        triangles: vec![[ivec2(3, 0), ivec2(6, 2), ivec2(1, 4)]],
    }])
}

fn centers(cells: &[IVec2]) -> Vec<Vec2> {
    cells.iter().map(|cell| cell.as_vec2() + 0.5).collect()
}
