//! A pretend display, as slow and as uneven as the reader likes, with the real clock behind it.

use crate::labs::chance::chance;
use crate::labs::kit::Clock;

/// One frame in this many, on average, is late.
const LATE_ONE_IN: u32 = 6;

pub struct Display {
    /// Frames a second, when none is late.
    pub rate: u32,
    /// How much longer a late frame takes, in milliseconds.
    pub stutter: u32,
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// When it is shown, in seconds.
    pub time: f64,
    /// The seconds since the frame before.
    pub gap: f64,
    /// How many fixed steps the clock asks for in it.
    pub steps: u32,
}

impl Display {
    /// Every frame that is shown in the first `seconds`.
    pub fn frames(&self, seconds: f64, seed: u32) -> Vec<Frame> {
        let (mut frames, mut time) = (Vec::new(), 0.0);
        let (mut clock, mut chance) = (Clock::default(), chance(seed, 0));
        loop {
            let delay = if chance.u32(0..LATE_ONE_IN) == 0 { self.stutter } else { 0 };
            let gap = 1.0 / f64::from(self.rate) + f64::from(delay) / 1000.0;
            time += gap;
            // Sixty sixtieths may add up to a hair more than one.
            if time > seconds + 1e-9 {
                return frames;
            }
            frames.push(Frame { time, gap, steps: clock.advance(gap) });
        }
    }
}

pub fn total_steps(frames: &[Frame]) -> u32 {
    frames.iter().map(|frame| frame.steps).sum()
}
