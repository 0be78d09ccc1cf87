//! What a lab must be able to do.

use super::{
    Asset, Controls, Gesture, Input, Loads, Model, Notes, STEPS_PER_SECOND, Stage, Text, text,
};
use crate::pipeline::{self, Device};
use glam::UVec2;
use serde::Serialize;
use std::any::Any;

/// A lab's `Default` is its default settings. Only the first four methods are required.
pub trait Lab: Any {
    /// Declares the settings, buttons and panels, in the order in which they are shown.
    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>);

    fn stage(&self) -> Stage;

    /// Clears the device and draws the picture. Drawing twice must give the same picture twice.
    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error>;

    /// Says what the picture shows, and adds what goes above and below it.
    fn annotate(&self, notes: &mut Notes, now: &Moment);

    /// Runs after settings have changed, to check them against each other and to rebuild whatever
    /// follows from them. A refusal undoes the change.
    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        Ok(())
    }

    /// What a pointer on the picture means.
    fn gesture(&self) -> Gesture {
        Gesture::None
    }

    /// The keys that the lab takes while it has the focus, named as in `KeyboardEvent.code`.
    fn keys(&self) -> &'static [&'static str] {
        &[]
    }

    /// Acts on the reader's input, or says why not.
    fn input(&mut self, _input: Input, _now: &Moment) -> Result<(), Text> {
        Ok(())
    }

    /// Whether the figure is to be paused after this input. A game has keys of its own for that.
    fn paused_after(&self, _input: Input, paused: bool) -> bool {
        paused
    }

    /// Whether the picture changes with time.
    fn is_animated(&self) -> bool {
        false
    }

    /// Moves on by one fixed step, to `now`. A picture that follows from `now` alone needs none.
    fn update(&mut self, _now: &Moment) {}

    /// How many steps drawing the picture takes, if the reader can go through them one by one.
    fn step_count(&self) -> u32 {
        0
    }

    /// The files that the reader may open in this lab.
    fn loads(&self) -> Loads {
        Loads::default()
    }

    /// Shows an asset of a kind that it [`loads`](Self::loads), or says why not and stays as it was.
    fn load(&mut self, _asset: &Asset) -> Result<(), Text> {
        Ok(())
    }

    /// Keeps within reach what the reader made in the lab that this one replaces, as on Reset.
    fn inherit(&mut self, _earlier: &dyn Any) {}

    /// What the buttons `save-prepared` and `save-obj` write, if the lab declares them.
    fn model_to_save(&self) -> Option<Model> {
        None
    }
}

/// A lab's line in the list of labs.
pub struct Entry {
    pub name: &'static str,
    pub create: fn() -> Box<dyn Lab>,
}

impl Entry {
    pub const fn new<L: Lab + Default + 'static>(name: &'static str) -> Self {
        Self { name, create: || Box::new(L::default()) }
    }
}

/// Everything beside its own settings that a lab's picture depends on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub seed: u32,
    /// How many fixed steps of time have passed.
    pub frame: u32,
    /// How many steps of the drawing to show, if not all.
    pub step: Option<u32>,
    /// The picture's size in pixels.
    pub size: UVec2,
    /// Whether the device cannot keep up with a moving picture. It is drawn again at rest.
    pub hurried: bool,
    /// If so, the share of the usual detail that it can afford.
    pub detail: f32,
}

impl Moment {
    pub fn seconds(&self) -> f32 {
        self.frame as f32 / STEPS_PER_SECOND as f32
    }

    /// For `take`, on an iterator of steps.
    pub fn step_limit(&self) -> usize {
        self.step.map_or(usize::MAX, |step| step as usize)
    }
}

/// Why a setting was not changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Refusal {
    pub setting: &'static str,
    pub reason: Text,
}

impl Refusal {
    pub fn bad_value(setting: &'static str, value: &str, accepts: Text) -> Self {
        const LONGEST_QUOTE: usize = 40;
        let mut characters = value.chars();
        let mut quote: String = characters.by_ref().take(LONGEST_QUOTE).collect();
        quote.extend(characters.next().map(|_| '…'));
        Self { setting, reason: text!("refusal.bad-value", setting, quote, accepts) }
    }
}
