//! Copying a sprite with a colour key.

use super::case::{Answer, Case, Value};
use super::{Cases, boxed};
use crate::raster::Color;
use crate::tutor::shapes::{SKY, paint};
use crate::tutor::{Mistake, Picture, Renderer};
use glam::{IVec2, UVec2, uvec2};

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
