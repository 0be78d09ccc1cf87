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
    pub fn steps(self, walk: Walk) -> Box<dyn Iterator<Item = Step>> {
        match self {
            Self::Bresenham => Box::new(line::bresenham(walk)),
            Self::Dda => Box::new(line::dda(walk, f64::floor)),
            Self::DdaRound => Box::new(line::dda(walk, f64::round)),
            Self::Wu => Box::new(line::wu(walk)),
        }
    }

    /// The code and the variables behind the last of `steps`, in the walk's mirrored terms.
    pub fn trace(self, walk: Walk, steps: &[Step]) -> Trace {
        let mut latest_first = steps.iter().rev().map(|step| (walk.mirror(step.cell), step));
        let (latest, before) = (latest_first.next(), latest_first.next());
        let cell = latest.map_or(walk.from, |(cell, _)| cell);
        let (x, delta) = (("x", cell.x.into()), walk.to - walk.from);

        let (source, lines, variables): (_, &[_], _) = match self {
            Self::Bresenham => {
                let changed_row = before.is_some_and(|(before, _)| before.y != cell.y);
                let error = latest.map_or(0.0, |(_, step)| step.carried);
                let (dx, dy) = (("dx", delta.x.into()), ("dy", delta.y.into()));
                (
                    "src/raster/line.rs#bresenham",
                    if changed_row {
                        &["y += dy", "error -= 2", "walk.plot"]
                    } else {
                        &["walk.plot"]
                    },
                    vec![x, ("y", cell.y.into()), ("error", error.into()), dx, dy],
                )
            }
            Self::Dda | Self::DdaRound => {
                let y = latest.map_or(cell.y.into(), |(_, step)| step.carried);
                let snapped = ("snap(y)", cell.y.into());
                let variables = vec![x, ("y", y.into()), snapped, ("slope", walk.slope().into())];
                ("src/raster/line.rs#dda", &["walk.plot"], variables)
            }
            Self::Wu => {
                let is_upper = steps.len() % 2 == 1;
                let coverage = latest.map_or(0.0, |(_, step)| step.coverage);
                (
                    "src/raster/line.rs#wu",
                    if is_upper { &["1.0 - share"] } else { &["coverage: share"] },
                    vec![x, ("y", cell.y.into()), ("coverage", coverage.into())],
                )
            }
        };
        Trace { source, lines: if steps.is_empty() { &[] } else { lines }, variables }
    }
}
