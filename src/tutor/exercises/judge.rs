//! Whether a learner's pictures are right, and if not, which mistake would explain them.

use super::{Case, Exercise};
use crate::tutor::{Mistake, Picture, Renderer};
use std::cell::OnceCell;

pub struct Judge {
    trials: Vec<Trial>,
    suspects: Vec<Renderer>,
}

/// A case, and its pictures, each drawn when it is first needed.
struct Trial {
    case: Box<dyn Case>,
    right: Picture,
    nudged: OnceCell<Vec<Picture>>,
    /// One for each suspect.
    mistaken: Vec<OnceCell<Picture>>,
}

/// How a learner did on one case.
pub struct Outcome {
    /// The right picture, with every fair choice made as the learner made it.
    pub right: Picture,
    /// `None` if the answer made no picture.
    pub theirs: Option<Picture>,
    pub differing: usize,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.theirs.is_some() && self.differing == 0
    }
}

pub struct Verdict {
    pub outcomes: Vec<Outcome>,
    /// The smallest case that failed.
    pub failure: Option<usize>,
    pub mistake: Option<Mistake>,
}

impl Judge {
    pub fn new(exercise: &Exercise) -> Self {
        let suspects = Renderer::suspects(exercise.mistakes);
        let trial = |case: Box<dyn Case>| Trial {
            right: case.draw(Renderer::CORRECT),
            nudged: OnceCell::new(),
            mistaken: vec![OnceCell::new(); suspects.len()],
            case,
        };
        Self { trials: (exercise.cases)().into_iter().map(trial).collect(), suspects }
    }

    pub fn cases(&self) -> impl Iterator<Item = &dyn Case> {
        self.trials.iter().map(|trial| &*trial.case)
    }

    /// Draws one of the pictures that a verdict may need, ahead of time. False once none is left.
    pub fn prepare(&self) -> bool {
        self.trials.iter().any(|trial| {
            if trial.nudged.get().is_none() {
                trial.nudged();
                return true;
            }
            let missing = trial.mistaken.iter().position(|picture| picture.get().is_none());
            missing.map(|suspect| self.mistaken(trial, suspect)).is_some()
        })
    }

    /// Takes the learner's picture for each case.
    pub fn judge(&self, pictures: Vec<Option<Picture>>) -> Verdict {
        let outcomes: Vec<_> =
            self.trials.iter().zip(pictures).map(|(trial, theirs)| trial.outcome(theirs)).collect();
        let failure = outcomes.iter().position(|outcome| !outcome.passed());
        let mistake = failure.and_then(|failure| self.diagnose(&outcomes, failure));
        Verdict { outcomes, failure, mistake }
    }

    /// The mistake that spoils the smallest failing case, and that gives the learner's picture in
    /// the largest share of the cases that it spoils. That share need not be all: beginners seldom
    /// make just one mistake.
    fn diagnose(&self, outcomes: &[Outcome], failure: usize) -> Option<Mistake> {
        let drew_nothing = outcomes
            .iter()
            .filter_map(|outcome| outcome.theirs.as_ref())
            .all(|picture| picture.pixels.iter().all(|&color| color == picture.pixels[0]));
        let least = if drew_nothing { 1.0 } else { 1.0 / 3.0 };
        let mut best: Option<(f32, usize)> = None;
        for suspect in (0..self.suspects.len()).filter(|&i| self.spoils(&self.trials[failure], i)) {
            let (mut spoiled, mut explained, mut passed) = (0, 0, 0);
            for (trial, outcome) in self.trials.iter().zip(outcomes) {
                if self.spoils(trial, suspect) || drew_nothing {
                    spoiled += 1;
                    passed += usize::from(outcome.passed());
                    explained +=
                        usize::from(trial.explains(self.mistaken(trial, suspect), outcome));
                }
            }
            let share = explained as f32 / spoiled as f32;
            if share >= least && 4 * passed <= spoiled && best.is_none_or(|(most, _)| share > most)
            {
                best = Some((share, suspect));
            }
        }
        best.and_then(|(_, suspect)| self.suspects[suspect].mistake)
    }

    fn spoils(&self, trial: &Trial, suspect: usize) -> bool {
        let mistaken = self.mistaken(trial, suspect);
        trial.fairest(mistaken).differing(mistaken).next().is_some()
    }

    fn mistaken<'a>(&self, trial: &'a Trial, suspect: usize) -> &'a Picture {
        trial.mistaken[suspect].get_or_init(|| trial.case.draw(self.suspects[suspect]))
    }
}

impl Trial {
    fn outcome(&self, theirs: Option<Picture>) -> Outcome {
        let right =
            theirs.as_ref().map_or_else(|| self.right.clone(), |theirs| self.fairest(theirs));
        let differing = theirs.as_ref().map_or(0, |theirs| right.differing(theirs).count());
        Outcome { right, theirs, differing }
    }

    fn fairest(&self, theirs: &Picture) -> Picture {
        self.with_their_ties(self.right.conceding(theirs, self.nudged()), theirs)
    }

    fn nudged(&self) -> &[Picture] {
        self.nudged.get_or_init(|| {
            let renderers = Renderer::NUDGED.iter().filter(|_| self.case.forgives_edges());
            renderers.map(|&renderer| self.case.draw(renderer)).collect()
        })
    }

    fn with_their_ties(&self, mut picture: Picture, theirs: &Picture) -> Picture {
        for [a, b] in self.case.ties() {
            if let (Some(at_a), Some(at_b)) = (picture.get(a), picture.get(b))
                && (theirs.get(a), theirs.get(b)) == (Some(at_b), Some(at_a))
            {
                picture.set(a, at_b);
                picture.set(b, at_a);
            }
        }
        picture
    }

    /// Whether a mistaken picture accounts for nine in ten of the pixels that are wrong.
    fn explains(&self, mistaken: &Picture, outcome: &Outcome) -> bool {
        outcome.theirs.as_ref().is_some_and(|theirs| {
            let unexplained =
                self.with_their_ties(mistaken.clone(), theirs).differing(theirs).count();
            !outcome.passed() && 10 * unexplained <= outcome.differing
        })
    }
}
