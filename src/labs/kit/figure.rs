//! A running lab: its settings, its time and its picture.

use super::common::Common;
use super::{
    Asset, Clock, Control, Controls, Entry, Gesture, Input, Lab, Loads, Model, Notes, Place,
    Refusal, Stage, Text, Viewport, Widget,
};
use crate::pipeline::{self, Device, History};
use crate::raster::Framebuffer;
use glam::{IVec2, UVec2};
use serde::Serialize;
use std::mem::discriminant;

/// Longer text is refused unread. The longest list that a lab takes is a tenth of this.
const LONGEST_VALUE: usize = 100_000;
/// While a drawing plays, it moves on after this many fixed steps of time.
const FRAMES_PER_STEP: u32 = 10;
/// A longer drawing plays several steps at a time, so as to end within this many moves.
const LONGEST_PLAY: u32 = 100;

/// A setting's name, and its new value or `None` for its default.
pub type Change<'a> = (&'a str, Option<&'a str>);

/// All that the page shows beside the pixels.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    pub size: [u32; 2],
    /// The size at full detail, which decides the room that the picture takes.
    pub full_size: [u32; 2],
    pub cells: bool,
    pub running: bool,
    pub gesture: Gesture,
    pub keys: &'static [&'static str],
    pub loads: Loads,
    pub controls: Vec<ShownControl>,
    pub notes: Notes,
    /// Of the picked pixel.
    pub history: Option<&'a History>,
}

#[derive(Serialize)]
pub struct ShownControl {
    pub name: &'static str,
    pub widget: Widget,
    pub place: Place,
    pub value: Option<String>,
}

pub struct Figure {
    entry: &'static Entry,
    lab: Box<dyn Lab>,
    common: Common,
    clock: Clock,
    frames_played: u32,
    viewport: Viewport,
    device: Option<Device>,
    /// The latest image and the latest model that the reader has opened.
    assets: Vec<Asset>,
}

impl Figure {
    pub fn new(entry: &'static Entry) -> Self {
        let mut figure = Self {
            entry,
            lab: (entry.create)(),
            common: Common::default(),
            clock: Clock::default(),
            frames_played: 0,
            viewport: Viewport::default(),
            device: None,
            assets: Vec::new(),
        };
        let refusal = figure.settle().err();
        debug_assert_eq!(refusal, None, "a lab must accept its own defaults");
        figure
    }

    pub fn name(&self) -> &'static str {
        self.entry.name
    }

    pub fn controls(&mut self) -> Controls<'_> {
        self.common.controls_with(&mut *self.lab)
    }

    /// Every setting as text. Applied to a new figure, they give the same picture.
    pub fn settings(&mut self) -> Vec<(&'static str, String)> {
        let mut settings = Vec::new();
        self.controls().settings().for_each(|(name, value)| settings.push((name, value.write())));
        settings
    }

    /// Makes the changes that can be made and says why the others cannot.
    /// Names that are not settings, such as `class`, are passed over.
    pub fn apply(&mut self, changes: &[Change]) -> Vec<Refusal> {
        let before = self.settings();
        let mut refusals = Vec::new();
        for &(name, text) in changes {
            refusals.extend(self.set(name, text).err());
        }

        if let Err(refusal) = self.settle() {
            // Undo the setting at fault and keep the rest, if that is enough.
            self.restore(&before, Some(refusal.setting));
            if self.settle().is_err() {
                self.restore(&before, None);
                refusals.extend(self.settle().err());
            }
            refusals.push(refusal);
        }
        refusals
    }

    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Refusal> {
        let entry = self.entry;
        let mut controls = self.controls();
        let mut settings = controls.settings().enumerate();
        let Some((index, (name, value))) = settings.find(|(_, setting)| setting.0 == name) else {
            return Ok(());
        };
        let text = match text {
            Some(text) => text,
            None => &Self::new(entry).settings()[index].1,
        };
        let taken =
            text.len() <= LONGEST_VALUE && value.read(&text.trim().to_ascii_lowercase()).is_some();
        if taken { Ok(()) } else { Err(Refusal::bad_value(name, text, value.accepts())) }
    }

    /// Puts back `only` one setting, or all.
    fn restore(&mut self, settings: &[(&str, String)], only: Option<&str>) {
        for ((name, value), (_, text)) in self.controls().settings().zip(settings) {
            if only.is_none_or(|only| only == name) {
                value.read(text);
            }
        }
    }

    fn settle(&mut self) -> Result<(), Refusal> {
        self.common.now.size = self.lab.stage().size(self.viewport);
        self.lab.settle(&self.common.now)
    }

    pub fn input(&mut self, input: Input) -> Result<(), Text> {
        self.common.paused = self.lab.paused_after(input, self.common.paused);
        match input {
            Input::Action { name: "next-frame", .. } => {
                self.common.paused = true;
                self.next_frame();
            }
            Input::Action { name: "inspect", .. } => self.toggle_inspector(),
            Input::Action { name: "play-steps", .. } => self.play_steps(!self.common.playing),
            Input::Action { name: "stop-steps", .. } => self.play_steps(false),
            _ => self.lab.input(input, &self.common.now)?,
        }
        // Round what a drag has left to what the settings can spell, so that a link is exact.
        let settings = self.settings();
        self.restore(&settings, None);
        Ok(())
    }

    /// Starts on the middle pixel, and stops time so that its history can be read.
    fn toggle_inspector(&mut self) {
        if self.common.pixel.take().is_none() {
            self.common.pixel = Some(self.full_size().as_ivec2() / 2);
            self.common.paused |= self.lab.is_animated();
        }
    }

    /// Shows an asset, if the lab takes its kind, and keeps it for [`Self::inherit`].
    pub fn load(&mut self, asset: Asset) -> Result<(), Text> {
        let loads = self.lab.loads();
        if matches!(
            (&asset, loads),
            (Asset::Image(_), Loads { image: true, .. })
                | (Asset::Model(_), Loads { model: true, .. })
        ) {
            self.lab.load(&asset)?;
            self.settle().map_err(|refusal| refusal.reason)?;
        }
        self.assets.retain(|kept| discriminant(kept) != discriminant(&asset));
        self.assets.push(asset);
        Ok(())
    }

    /// Takes over what the reader opened or made in an earlier figure.
    pub fn inherit(&mut self, earlier: &Self) -> Result<(), Text> {
        self.lab.inherit(&*earlier.lab);
        earlier.assets.iter().try_for_each(|asset| self.load(asset.clone()))
    }

    pub fn model_to_save(&self) -> Option<Model> {
        self.lab.model_to_save()
    }

    /// Lets `seconds` pass, and says whether the picture must be drawn again.
    pub fn advance(&mut self, seconds: f64) -> bool {
        let mut changed = false;
        for _ in 0..self.clock.advance(seconds) {
            if self.is_moving() {
                self.next_frame();
                changed = true;
            }
            if self.common.playing {
                changed |= self.play_one_frame();
            }
        }
        changed
    }

    fn is_moving(&self) -> bool {
        self.lab.is_animated() && !self.common.paused
    }

    fn next_frame(&mut self) {
        self.common.now.frame = self.common.now.frame.wrapping_add(1);
        self.lab.update(&self.common.now);
    }

    fn play_steps(&mut self, playing: bool) {
        let step = &mut self.common.now.step;
        if playing && step.is_none_or(|step| step >= self.lab.step_count()) {
            *step = Some(0);
        }
        self.common.playing = playing;
        self.frames_played = 0;
    }

    fn play_one_frame(&mut self) -> bool {
        self.frames_played += 1;
        if !self.frames_played.is_multiple_of(FRAMES_PER_STEP) {
            return false;
        }
        let count = self.lab.step_count();
        let step =
            self.common.now.step.map(|step| step.saturating_add(count.div_ceil(LONGEST_PLAY)));
        self.common.now.step = step.filter(|&step| step < count);
        self.common.playing = self.common.now.step.is_some();
        true
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
    }

    pub fn draw(&mut self) -> Result<&Framebuffer, pipeline::Error> {
        let last = self.full_size().as_ivec2() - 1;
        Ok(self.draw_watching(self.common.pixel.map(|pixel| pixel.min(last)))?.frame())
    }

    /// The history of any pixel of the picture, whichever the reader has picked.
    pub fn inspect(&mut self, pixel: IVec2) -> Result<Option<&History>, pipeline::Error> {
        Ok(self.draw_watching(Some(pixel))?.history())
    }

    fn draw_watching(&mut self, pixel: Option<IVec2>) -> Result<&Device, pipeline::Error> {
        // With less detail, the same numbers would name another place.
        let size =
            if pixel.is_some() { self.full_size() } else { self.lab.stage().size(self.viewport) };
        self.common.now.size = size;
        self.common.now.detail = self.viewport.detail;
        self.common.now.hurried = self.viewport.hurried && pixel.is_none();
        let device = match &mut self.device {
            Some(device) => device,
            none => none.insert(Device::new(size.x, size.y)?),
        };
        device.resize(size.x, size.y)?;
        device.watch(pixel);
        self.lab.draw(device, &self.common.now)?;
        Ok(device)
    }

    fn full_size(&self) -> UVec2 {
        self.lab.stage().size(Viewport { detail: 1.0, ..self.viewport })
    }

    /// Gives back the pixel buffers until the next [`Self::draw`].
    pub fn release(&mut self) {
        self.device = None;
    }

    /// What goes with the picture that was drawn last.
    pub fn view(&mut self, draw_milliseconds: f32) -> View<'_> {
        let controls = self.shown_controls();
        let shown = controls.iter().map(|control| control.name).collect();
        let mut notes = Notes { shown, draw_milliseconds, ..Notes::default() };
        notes.is_paused = self.common.paused;
        self.lab.annotate(&mut notes, &self.common.now);
        let (stage, mut gesture) = (self.lab.stage(), self.lab.gesture());
        let history = self.common.pixel.and(self.device.as_ref()).and_then(Device::history);
        // Taps and arrow keys now pick a pixel, but the view can still be dragged round.
        if history.is_some() && gesture != Gesture::Orbit {
            (gesture, notes.hint) = (Gesture::None, None);
        }
        View {
            size: self.common.now.size.into(),
            full_size: self.full_size().into(),
            cells: matches!(stage, Stage::Cells(_)),
            running: self.is_moving() || self.common.playing,
            gesture,
            keys: self.lab.keys(),
            loads: self.lab.loads(),
            controls,
            notes,
            history,
        }
    }

    fn shown_controls(&mut self) -> Vec<ShownControl> {
        let chosen = self.common.chosen.clone();
        let mut shown = Vec::new();
        for Control { name, widget, place, value } in &self.controls().0 {
            let place = match (*place, &chosen) {
                (Place::Nowhere, _) => continue,
                (_, Some(names)) if !names.contains(name) => continue,
                // What an author asks for by name is not folded away.
                (Place::More, Some(_)) => Place::Main,
                (place, _) => place,
            };
            let value = value.as_ref().map(|value| value.write());
            shown.push(ShownControl { name, widget: *widget, place, value });
        }
        shown
    }
}
