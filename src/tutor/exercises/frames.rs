//! How many updates the game loop runs in each frame.

use super::case::{Answer, Case, Value};
use super::{Cases, boxed};
use crate::labs::kit::Ink;
use crate::tutor::{Mistake, Picture, Renderer};
use glam::uvec2;

/// Frames of so many milliseconds each. The picture has a column for each, as high as the number
/// of updates so far.
pub struct Frames(pub Vec<u32>);

impl Frames {
    /// A power of two, so that an answer that counts in fractions of a step is exact too.
    const STEP: u32 = 8;

    fn picture(&self, updates: &[f32]) -> Picture {
        let size = uvec2(self.0.len() as u32, self.0.len() as u32 * 3 / 4);
        let (mut picture, mut total) = (Picture::blank(size), 0.0);
        for (x, count) in updates.iter().enumerate() {
            let before = total;
            total += count;
            for y in (0..size.y).filter(|&y| (y as f32) < total) {
                let ink = if (y as f32) < before { Ink::Blue } else { Ink::Orange };
                picture.set(uvec2(x as u32, size.y - 1 - y).as_ivec2(), ink.color());
            }
        }
        picture
    }
}

impl Case for Frames {
    fn draw(&self, renderer: Renderer) -> Picture {
        let mut owed = 0;
        let updates = self.0.iter().map(|milliseconds| {
            owed += milliseconds;
            let count = if renderer.makes(Mistake::UpdatePerFrame) { 1 } else { owed / Self::STEP };
            let forgets = renderer.makes(Mistake::LostRemainder) && count > 0;
            owed = if forgets { 0 } else { owed % Self::STEP };
            count as f32
        });
        self.picture(&updates.collect::<Vec<_>>())
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        let times = Value::list(&self.0, |&milliseconds| Value::Number(milliseconds as f32));
        vec![vec![times, Value::Number(Self::STEP as f32)]]
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        let updates = answers.first().filter(|updates| updates.len() == self.0.len())?;
        updates.iter().all(|count| count.fract() == 0.0).then(|| self.picture(updates))
    }
}

pub fn frames() -> Cases {
    let uneven = [6, 5, 6, 6, 2, 3, 20, 2, 5, 6, 7, 3, 4, 10, 5, 2];
    let times = [
        vec![4; 4],
        vec![6; 4],
        vec![2, 16, 3, 3],
        vec![3; 8],
        vec![6; 16],
        uneven.to_vec(),
        uneven.repeat(2),
    ];
    boxed(times.map(Frames))
}
