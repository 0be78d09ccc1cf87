//! Lines between two cells, four ways.
//!
//! Each algorithm is an iterator of [`Step`]s and handles one case only: a line that runs left to
//! right and is no steeper than a diagonal. [`Walk`] turns every other line into that case.

use glam::{IVec2, Vec2Swizzles, ivec2};

/// A line, mirrored and reordered so that a loop can walk it with a growing x.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    pub from: IVec2,
    pub to: IVec2,
    /// Whether x and y have traded places.
    pub mirrored: bool,
}

impl Walk {
    /// Walks along the axis on which the line is longer.
    pub fn new(a: IVec2, b: IVec2) -> Self {
        let size = (b - a).abs();
        Self::with_mirror(a, b, size.y > size.x)
    }

    /// Walks along y if `mirrored`, else along x, however steep the line is.
    pub fn with_mirror(a: IVec2, b: IVec2, mirrored: bool) -> Self {
        let (a, b) = if mirrored { (a.yx(), b.yx()) } else { (a, b) };
        // Starting from the same end every time makes A→B and B→A the same cells.
        let (from, to) = if a.x <= b.x { (a, b) } else { (b, a) };
        Self { from, to, mirrored }
    }

    /// How much y changes for each step in x.
    pub fn slope(&self) -> f64 {
        let delta = self.to - self.from;
        f64::from(delta.y) / f64::from(delta.x.max(1))
    }

    /// Does the mirroring, or undoes it.
    #[inline]
    pub fn mirror(&self, cell: IVec2) -> IVec2 {
        if self.mirrored { cell.yx() } else { cell }
    }

    #[inline]
    fn plot(&self, x: i32, y: i32, carried: f64) -> Step {
        Step { cell: self.mirror(ivec2(x, y)), coverage: 1.0, carried }
    }
}

/// One cell that an algorithm sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub cell: IVec2,
    /// How much of the line's colour the cell gets, from 0 to 1.
    pub coverage: f32,
    /// What the loop carries from cell to cell: Bresenham's error term, or the others' exact y.
    pub carried: f64,
}

/// The digital differential analyser: adds the slope at each step, and lets `snap` pick the row.
pub fn dda(walk: Walk, snap: fn(f64) -> f64) -> impl Iterator<Item = Step> {
    let slope = walk.slope();
    let mut y = f64::from(walk.from.y);
    (walk.from.x..=walk.to.x).map(move |x| {
        if x == walk.to.x {
            // The sum drifts: ten times 0.1 is just under 1.
            y = f64::from(walk.to.y);
        }
        let step = walk.plot(x, snap(y) as i32, y);
        y += slope;
        step
    })
}

/// Bresenham's algorithm: the nearest row in every column, with integers alone.
#[inline]
pub fn bresenham(walk: Walk) -> impl Iterator<Item = Step> {
    let IVec2 { x: dx, y: dy } = walk.to - walk.from;
    let mut y = walk.from.y;
    // How far the line has strayed from row y, times 2·dx.
    let mut error = 0;
    (walk.from.x..walk.to.x + 1).map(move |x| {
        if error > dx {
            y += dy.signum();
            error -= 2 * dx;
        }
        let step = walk.plot(x, y, error.into());
        error += 2 * dy.abs();
        step
    })
}

/// Wu's algorithm: the two rows on either side of the line share its colour.
pub fn wu(walk: Walk) -> impl Iterator<Item = Step> {
    dda(walk, f64::floor).flat_map(move |upper| {
        let share = (upper.carried - upper.carried.floor()) as f32;
        let down = walk.mirror(IVec2::Y);
        [
            Step { coverage: 1.0 - share, ..upper },
            Step { coverage: share, cell: upper.cell + down, ..upper },
        ]
    })
}
