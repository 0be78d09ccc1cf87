//! Turning the uneven time between frames into even steps.

pub const STEPS_PER_SECOND: u32 = 60;

/// After a longer gap, such as a hidden tab, the missed time is dropped rather than raced through.
const LONGEST_GAP_SECONDS: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Time that has passed but has not been simulated yet, in steps.
    owed: f64,
}

impl Default for Clock {
    /// Starting halfway keeps the jitter of a 60 Hz display from flipping between 0 steps and 2.
    fn default() -> Self {
        Self { owed: 0.5 }
    }
}

impl Clock {
    /// How many steps are due now that `seconds` more have passed.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        if !(0.0..=LONGEST_GAP_SECONDS).contains(&seconds) {
            return 1;
        }
        self.owed += seconds * f64::from(STEPS_PER_SECOND);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }
}
