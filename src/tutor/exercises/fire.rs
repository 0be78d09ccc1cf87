//! One step of the fire.

use super::case::{Answer, Case, Value};
use super::{Cases, boxed};
use crate::raster::Color;
use crate::tutor::{Picture, Renderer};
use glam::{UVec2, ivec2, uvec2};

/// A grid of heat from 0 to 255, about to take one step.
struct Fire {
    size: UVec2,
    heat: Vec<f32>,
}

impl Fire {
    const FADE: f32 = 4.0;

    fn next(&self) -> Vec<f32> {
        let grid = Picture::blank(self.size);
        let heat = |cell| grid.offset(cell).map_or(0.0, |offset| self.heat[offset]);
        let risen = |offset| {
            let below = (0..6).map(|i| heat(grid.pixel(offset) + ivec2(i % 3 - 1, i / 3 + 1)));
            (below.sum::<f32>() / 6.0 - Self::FADE).max(0.0)
        };
        (0..self.heat.len()).map(risen).collect()
    }

    fn picture(&self, heat: &[f32]) -> Picture {
        // Heat below zero shows as blue.
        let color = |&f: &f32| Color::rgb(f as u8, (f * f / 320.0) as u8, (-40.0 * f) as u8);
        Picture { size: self.size, pixels: heat.iter().map(color).collect() }
    }
}

impl Case for Fire {
    fn draw(&self, _: Renderer) -> Picture {
        self.picture(&self.next())
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        vec![vec![Value::list(self.heat.chunks(self.size.x as usize), Value::numbers)]]
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        answers.first().filter(|heat| heat.len() == self.heat.len()).map(|heat| self.picture(heat))
    }
}

pub fn fire() -> Cases {
    let spark = |offset: usize| {
        let mut heat = vec![0.0; 12];
        heat[offset] = 240.0;
        Fire { size: uvec2(4, 3), heat }
    };
    let burning = |size: UVec2| {
        let mut random = fastrand::Rng::with_seed(3);
        let mut fire = Fire { size, heat: vec![0.0; size.element_product() as usize] };
        for _ in 0..size.y {
            fire.heat = fire.next().iter().map(|heat| heat.round()).collect();
            let embers = fire.heat.iter_mut().rev().take(2 * size.x as usize);
            embers.for_each(|heat| *heat = if random.u8(..3) == 0 { 40.0 } else { 255.0 });
        }
        fire
    };
    boxed([spark(9), spark(8), spark(7), burning(uvec2(8, 6)), burning(uvec2(32, 24))])
}
