//! The reader's choice of line algorithm.

use crate::labs::kit::Trace;
use crate::named_enum;
use crate::raster::line::{self, Step, Walk};

named_enum! {
    pub enum LineAlgorithm {
        Bresenham = "bresenham",
        Dda = "dda",
        DdaRound = "dda-round",
        Wu = "wu",
    }
}

impl LineAlgorithm {
    #[inline(never)]
    pub fn steps(self, walk: Walk) -> Vec<Step> {
        let mut steps = Vec::with_capacity((walk.to.x - walk.from.x + 1) as usize);
        let snap = if self == Self::DdaRound { f64::round } else { f64::floor };
        match self {
            Self::Bresenham => line::bresenham(walk).for_each(|step| steps.push(step)),
            Self::Dda | Self::DdaRound => line::dda(walk, snap).for_each(|step| steps.push(step)),
            Self::Wu => line::wu(walk).for_each(|step| steps.push(step)),
        }
        steps
    }

    /// The code and the variables behind the last of `steps`, in the walk's mirrored terms.
    pub fn trace(self, walk: Walk, steps: &[Step]) -> Trace {
        let unstarted = Step { cell: walk.mirror(walk.from), coverage: 0.0, carried: 0.0 };
        let latest = steps.last().unwrap_or(&unstarted);
        let (cell, delta) = (walk.mirror(latest.cell), walk.to - walk.from);
        let mut trace = Trace::of(match self {
            Self::Bresenham => "src/raster/line.rs#bresenham",
            Self::Dda | Self::DdaRound => "src/raster/line.rs#dda",
            Self::Wu => "src/raster/line.rs#wu",
        });
        trace.note("x", cell.x);
        let lines: &[_] = match self {
            Self::Bresenham => {
                trace.note("y", cell.y);
                trace.note("error", latest.carried);
                trace.note("dx", delta.x);
                trace.note("dy", delta.y);
                match steps {
                    [.., before, _] if walk.mirror(before.cell).y != cell.y => {
                        &["y += dy", "error -= 2", "walk.plot"]
                    }
                    _ => &["walk.plot"],
                }
            }
            Self::Dda | Self::DdaRound => {
                trace.note("y", if steps.is_empty() { cell.y.into() } else { latest.carried });
                trace.note("snap(y)", cell.y);
                trace.note("slope", walk.slope());
                &["walk.plot"]
            }
            Self::Wu => {
                trace.note("y", cell.y);
                trace.note("coverage", latest.coverage);
                if steps.len() % 2 == 1 { &["1.0 - share"] } else { &["coverage: share"] }
            }
        };
        if !steps.is_empty() {
            trace.lines = lines;
        }
        trace
    }
}
