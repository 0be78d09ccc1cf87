//! Sprites: copying rectangles from a sheet, and what can be built from nothing else.

mod copy;
mod interface;
mod memory;
mod tiles;

use super::winter::Winter;
use crate::labs::kit::{
    Asset, BACKGROUND, Controls, Fact, Gesture, Input, Lab, Loads, Moment, Notes, Panel, Refusal,
    Stage, Text,
};
use crate::named_enum;
use crate::pipeline::{self, Device};

named_enum! {
    enum Scene {
        Copy = "copy",
        Memory = "memory",
        Tiles = "tiles",
        Interface = "interface",
    }
}

pub struct Sprites {
    scene: Scene,
    copy: copy::Copying,
    memory: memory::Memory,
    tiles: tiles::Tiles,
    interface: interface::Interface,
    winter: Winter,
}

impl Default for Sprites {
    fn default() -> Self {
        Self {
            scene: Scene::Copy,
            copy: Default::default(),
            memory: Default::default(),
            tiles: Default::default(),
            interface: Default::default(),
            winter: Winter::new(1),
        }
    }
}

impl Lab for Sprites {
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let scene = self.scene;
        controls.choice("scene", &mut self.scene);
        self.copy.controls(controls, scene == Scene::Copy);
        self.memory.controls(controls, scene == Scene::Memory);
        self.tiles.controls(controls, scene == Scene::Tiles);
        controls.panel("facts");
        self.interface.controls(controls, scene == Scene::Interface);
    }

    fn stage(&self) -> Stage {
        match self.scene {
            Scene::Copy => Stage::Pixels(self.copy.size()),
            Scene::Memory => Stage::Cells(memory::SIZE),
            Scene::Tiles => Stage::Cells(tiles::SIZE),
            Scene::Interface => Stage::Cells(interface::SIZE),
        }
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        device.clear(BACKGROUND);
        match self.scene {
            Scene::Copy => self.copy.draw(device, now),
            Scene::Memory => self.memory.draw(device),
            Scene::Tiles => self.tiles.draw(device, &self.winter),
            Scene::Interface => self.interface.draw(device, &self.winter),
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let fact = match self.scene {
            Scene::Copy => self.copy.annotate(notes, now),
            Scene::Memory => self.memory.annotate(notes),
            Scene::Tiles => self.tiles.annotate(notes),
            Scene::Interface => self.interface.annotate(notes),
        };
        notes.describe(fact.clone());
        notes.panel("facts", || Panel::facts([Fact::plain(fact)]));
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        self.copy.settle();
        Ok(())
    }

    fn gesture(&self) -> Gesture {
        Gesture::Tap
    }

    fn input(&mut self, input: Input, _now: &Moment) -> Result<(), Text> {
        match (self.scene, input) {
            (Scene::Copy, Input::Drag { handle, to }) => self.copy.drag(handle, to),
            (Scene::Copy, Input::Tap(at)) => self.copy.pick_key(at.as_ivec2()),
            (Scene::Memory, Input::Tap(at) | Input::Drag { to: at, .. }) => self.memory.choose(at),
            (Scene::Tiles, Input::Tap(at)) => self.tiles.change(at.as_ivec2()),
            (Scene::Interface, Input::Tap(at)) => self.interface.tap(at.as_ivec2()),
            _ => {}
        }
        Ok(())
    }

    fn step_count(&self) -> u32 {
        if self.scene == Scene::Copy { self.copy.visible_size().y as u32 } else { 0 }
    }

    fn loads(&self) -> Loads {
        Loads { image: true, model: false }
    }

    fn load(&mut self, asset: &Asset) -> Result<(), Text> {
        if let Asset::Image(image) = asset {
            self.copy.load(image);
            self.scene = Scene::Copy;
        }
        Ok(())
    }
}
