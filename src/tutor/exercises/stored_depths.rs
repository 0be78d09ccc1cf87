//! A prediction about the depth test.

use super::case::{Answer, Case, inked, predicted};
use super::{Cases, boxed};
use crate::tutor::{Picture, Renderer};
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};

/// A square at one depth, about to be drawn over what the depth buffer holds.
struct StoredDepths;

impl StoredDepths {
    const SIZE: UVec2 = uvec2(8, 6);
    const DEPTH: f32 = 0.5;
    const CORNERS: [IVec2; 2] = [ivec2(2, 1), ivec2(6, 5)];
}

impl Case for StoredDepths {
    fn draw(&self, renderer: Renderer) -> Picture {
        let [first, end] = Self::CORNERS;
        let drawn = self.labels().into_iter().filter(|&(cell, stored)| {
            cell.cmpge(first).all() && cell.cmplt(end).all() && renderer.passes(Self::DEPTH, stored)
        });
        inked(Self::SIZE, &drawn.map(|(cell, _)| cell).collect::<Vec<_>>())
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        predicted(Self::SIZE, answers)
    }

    fn guides(&self) -> Vec<Vec<Vec2>> {
        let [a, b] = Self::CORNERS.map(|corner| corner.as_vec2());
        vec![vec![a, vec2(b.x, a.y), b, vec2(a.x, b.y), a]]
    }

    /// A slope that recedes to the right, with nothing yet above it.
    fn labels(&self) -> Vec<(IVec2, f32)> {
        let stored =
            |cell: IVec2| if cell.y < 2 { 1.0 } else { (cell.x - cell.y + 4) as f32 / 10.0 };
        (0..48).map(|i| ivec2(i % 8, i / 8)).map(|cell| (cell, stored(cell).max(0.1))).collect()
    }
}

pub fn predict_depth() -> Cases {
    boxed([StoredDepths])
}
