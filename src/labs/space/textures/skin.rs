//! The image on the square and the floor: one of ours, or the reader's.

use crate::labs::kit::{Image, Text, text};
use crate::labs::space::cached::Cached;
use crate::labs::space::shapes::images;
use crate::named_enum;
use crate::raster::Texture;
use std::rc::Rc;

named_enum! {
    pub enum Source {
        Sunset = "sunset",
        Checker = "checker",
        Bricks = "bricks",
        Own = "own",
    }
}

#[derive(Default)]
pub struct Skin {
    pub source: Source,
    own: Option<Rc<Texture>>,
    painted: Cached<Source, Option<Rc<Texture>>>,
}

impl Skin {
    pub fn load(&mut self, image: &Image) -> Result<(), Text> {
        let Some(texture) = images::texture(image.size.x, image.size.y, &image.pixels) else {
            return Err(text!("textures.bad-size", image.name.as_str(), Texture::MAX_SIDE));
        };
        (self.own, self.source) = (Some(texture), Source::Own);
        Ok(())
    }

    /// Whether the reader's image is chosen, but there is none yet.
    pub fn is_missing(&self) -> bool {
        self.source == Source::Own && self.own.is_none()
    }

    pub fn texture(&mut self) -> Option<Rc<Texture>> {
        let paint = match self.source {
            Source::Own if self.own.is_some() => return self.own.clone(),
            Source::Sunset | Source::Own => images::sunset,
            Source::Checker => images::checker,
            Source::Bricks => images::bricks,
        };
        self.painted.get(self.source, paint).clone()
    }
}
