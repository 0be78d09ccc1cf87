//! The settings and tools that every lab has.

use super::{Controls, Lab, Moment, Place, Text, Value, Widget, Word, text};
use crate::named_enum;
use glam::{IVec2, UVec2};

named_enum! {
    pub enum Theme {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
    }
}

pub struct Common {
    pub now: Moment,
    pub paused: bool,
    /// Whether the steps of the drawing are advancing by themselves.
    pub playing: bool,
    /// The controls to show, if not all.
    pub chosen: Option<Vec<&'static str>>,
    /// The pixel whose history is on show.
    pub pixel: Option<IVec2>,
    theme: Theme,
}

impl Default for Common {
    fn default() -> Self {
        let now = Moment { seed: 1, size: UVec2::ONE, ..Moment::default() };
        Self { now, paused: false, playing: false, chosen: None, pixel: None, theme: Theme::Auto }
    }
}

impl Common {
    /// The lab's own controls, followed by the common ones.
    pub fn controls_with<'a>(&'a mut self, lab: &'a mut dyn Lab) -> Controls<'a> {
        let (animated, count, loads) = (lab.is_animated(), lab.step_count(), lab.loads());
        let stepping = self.now.step.is_some() || self.chosen.is_some();
        let mut controls = Controls::default();
        lab.controls(&mut controls);

        controls.button("open").when(loads.image || loads.model);
        let stepper = Stepper { step: &mut self.now.step, count, playing: self.playing };
        controls.setting("step", Box::new(stepper)).when(count > 0);
        controls.panel("source").when(count > 0 && stepping);
        controls.switch("paused", &mut self.paused).at(Place::Tools).when(animated);
        controls.button("next-frame").at(Place::Tools).when(animated);
        for tool in ["inspect", "reset", "fullscreen", "png", "record", "share"] {
            controls.button(tool).at(Place::Tools);
        }
        controls.setting("pixel", Box::new(Picked(&mut self.pixel))).hidden();
        controls.whole("frame", &mut self.now.frame, 0..=u32::MAX).hidden();
        controls.whole("seed", &mut self.now.seed, 0..=u32::MAX).hidden();
        controls.choice("theme", &mut self.theme).hidden();

        let known = controls.0.iter().map(|control| control.name).collect();
        controls.setting("controls", Box::new(Chosen { chosen: &mut self.chosen, known })).hidden();
        controls
    }
}

struct Stepper<'a> {
    step: &'a mut Option<u32>,
    count: u32,
    playing: bool,
}

impl Value for Stepper<'_> {
    fn write(&self) -> String {
        self.step.map_or("all".into(), |step| step.to_string())
    }

    /// A step past the end is taken, since the end moves with the other settings.
    fn read(&mut self, text: &str) -> Option<()> {
        *self.step = if text == "all" { None } else { Some(text.parse().ok()?) };
        Some(())
    }

    fn accepts(&self) -> Text {
        text!("accepts.step")
    }

    fn widget(&self) -> Widget {
        Widget::Stepper { count: self.count, playing: self.playing }
    }
}

struct Picked<'a>(&'a mut Option<IVec2>);

impl Value for Picked<'_> {
    fn write(&self) -> String {
        self.0.map_or("none".into(), |pixel| pixel.write())
    }

    /// A pixel past the picture's edge is taken, since the edge moves with the screen's size.
    fn read(&mut self, text: &str) -> Option<()> {
        let pixel = IVec2::read(text).filter(|pixel| pixel.min_element() >= 0);
        *self.0 = if text == "none" { None } else { Some(pixel?) };
        Some(())
    }

    fn accepts(&self) -> Text {
        text!("accepts.pixel")
    }
}

struct Chosen<'a> {
    chosen: &'a mut Option<Vec<&'static str>>,
    known: Vec<&'static str>,
}

impl Value for Chosen<'_> {
    fn write(&self) -> String {
        match self.chosen.as_deref() {
            None => "all".into(),
            Some([]) => "none".into(),
            Some(names) => names.join(" "),
        }
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let mut names = Vec::new();
        if text != "all" && text != "none" {
            let words = text.split(|c: char| c.is_whitespace() || c == ',');
            for word in words.filter(|word| !word.is_empty()) {
                names.push(*self.known.iter().find(|&&name| name == word)?);
            }
        }
        *self.chosen = (text != "all").then_some(names);
        Some(())
    }

    fn accepts(&self) -> Text {
        text!("accepts.controls", self.known.join(", "))
    }
}
