//! Cases from fire and from the game: heat, the loop, sprites and the ball.

use super::case::{Answer, Case, Value, cells, inked};
use super::{Cases, boxed};
use crate::labs::kit::Ink;
use crate::raster::Color;
use crate::tutor::shapes::{SKY, paint};
use crate::tutor::{Mistake, Picture, Renderer};
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};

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

/// A sprite about to be copied onto the screen, with its top left corner here.
pub struct Blit(pub IVec2);

impl Blit {
    const SCREEN: UVec2 = uvec2(16, 12);
    const WIDTH: u32 = 7;
    /// Dots are the key, black. The eyes are nearly black, and the feet have no red in them.
    const SPRITE: &str = "..ooo..\
                          .ooooo.\
                          oxxoxxo\
                          oxwoxwo\
                          ooooooo\
                          ooRRRoo\
                          nn...nn";

    fn sprite() -> Picture {
        Picture {
            size: UVec2::splat(Self::WIDTH),
            pixels: Self::SPRITE.chars().map(paint).collect(),
        }
    }

    fn screen() -> Picture {
        Picture::filled(Self::SCREEN, SKY)
    }
}

impl Case for Blit {
    fn draw(&self, renderer: Renderer) -> Picture {
        let (sprite, mut screen) = (Self::sprite(), Self::screen());
        for (offset, &texel) in sprite.pixels.iter().enumerate() {
            let is_key = match renderer.mistake {
                Some(Mistake::LooseKey) if renderer.second_way => texel.r == 0,
                Some(Mistake::LooseKey) => texel.r.max(texel.g).max(texel.b) < 16,
                _ => texel == Color::BLACK,
            };
            let pixel = self.0 + sprite.pixel(offset);
            let target = if renderer.makes(Mistake::UnclippedSprite) {
                usize::try_from(pixel.y * Self::SCREEN.x as i32 + pixel.x).ok()
            } else {
                screen.offset(pixel)
            };
            if let Some(target) = target.and_then(|i| screen.pixels.get_mut(i)).filter(|_| !is_key)
            {
                *target = texel;
            }
        }
        screen
    }

    fn calls(&self) -> Vec<Vec<Value>> {
        let image = |picture: Picture| {
            Value::Object(vec![
                ("width", Value::Number(picture.size.x as f32)),
                ("height", Value::Number(picture.size.y as f32)),
                ("pixels", Value::list(picture.pixels, Value::color)),
            ])
        };
        let [left, top] = self.0.as_vec2().to_array().map(Value::Number);
        vec![vec![left, top, image(Self::sprite()), image(Self::screen())]]
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        let color =
            |levels: &[f32; 3]| Color::rgb(levels[0] as u8, levels[1] as u8, levels[2] as u8);
        let pixels: Vec<_> = answers.first()?.as_chunks().0.iter().map(color).collect();
        (pixels.len() == Self::screen().pixels.len())
            .then_some(Picture { size: Self::SCREEN, pixels })
    }
}

pub fn blits() -> Cases {
    boxed(
        [(0, 0), (12, 2), (-3, 3), (4, -2), (5, 8), (13, 9), (-2, -3), (20, 2), (5, 3)]
            .map(|at| Blit(at.into())),
    )
}

/// A ball one cell wide between four walls. Which cells does it visit?
struct Bounce;

impl Bounce {
    const SIZE: UVec2 = uvec2(8, 6);
    const START: IVec2 = ivec2(3, 2);
    const VELOCITY: IVec2 = ivec2(1, -1);
    const STEPS: u32 = 8;
}

impl Case for Bounce {
    fn draw(&self, _: Renderer) -> Picture {
        let (mut ball, mut velocity) = (Self::START, Self::VELOCITY);
        let step = |_| {
            let ahead = ball + velocity;
            let blocked = ahead.cmplt(IVec2::ZERO) | ahead.cmpge(Self::SIZE.as_ivec2());
            velocity = IVec2::select(blocked, -velocity, velocity);
            ball += velocity;
            ball
        };
        inked(Self::SIZE, &(0..Self::STEPS).map(step).collect::<Vec<_>>())
    }

    fn paint(&self, answers: &[Answer]) -> Option<Picture> {
        Some(inked(Self::SIZE, &cells(answers.first()?)))
    }

    /// An arrow from the ball.
    fn guides(&self) -> Vec<Vec<Vec2>> {
        let from = Self::START.as_vec2() + 0.5;
        let tip = from + 0.7 * Self::VELOCITY.as_vec2();
        vec![vec![from, tip], vec![tip - vec2(0.3, 0.0), tip, tip + vec2(0.0, 0.3)]]
    }
}

pub fn predict_bounce() -> Cases {
    boxed([Bounce])
}
