//! The grid of colours, and the rules that make it burn.
//!
//! Everything in the grid rises by at least a row a step. So the grid is decided by its last
//! [`MEMORY`] steps alone, and any frame can be reached by replaying just those.

use super::sparks::{Spark, Sparks};
use crate::labs::angle::direction;
use crate::labs::chance::long_chance;
use fastrand::Rng;
use glam::{FloatExt, IVec2, Vec3A, ivec2, vec3a};
use std::f32::consts::TAU;

/// How many nodes the grid has across and down.
pub const SIDE: usize = 150;
pub const MEMORY: u32 = SIDE as u32;
const BOTTOM: usize = SIDE - 1;

const EMBER: Vec3A = vec3a(255.0, 0.0, 0.0);
/// How many steps the ember takes to fall, and to sway there and back.
const FALL_STEPS: u32 = 2 * (SIDE as u32 - 2);
const SWAY_STEPS: f32 = 74.0;
/// So many steps into its fall at frame 0, the ember is in plain sight above the flames.
const HEAD_START: u32 = 80;
const SPARK: Vec3A = vec3a(255.0, 220.0, 140.0);
const SPARK_FALLOFF: Vec3A = vec3a(0.0, 4.0, 4.0);
const SPARK_RADIUS: i32 = 6;
/// Where the fuel has gaps, it changes over this many nodes and this many steps.
const BURNER_NODES: usize = 6;
const BURNER_STEPS: u32 = 16;

/// Red, green and blue in whole numbers from 0 to 255. Each row has a cold node beyond each end,
/// so that every node in sight has all its neighbours.
type Row = [Vec3A; SIDE + 2];

#[derive(Clone, Copy, PartialEq)]
pub struct Rules {
    pub fade: u32,
    pub blur: bool,
    /// The percentage of the bottom row that gets no fuel.
    pub gaps: u32,
    pub ember: bool,
}

#[derive(Default)]
pub struct Flames {
    rows: Vec<Row>,
    /// The rules and the seed, the frame and the sparks that `rows` are the result of.
    made_by: Option<(Rules, u32)>,
    frame: u32,
    sparks: Sparks,
}

impl Flames {
    pub fn row(&self, y: usize) -> &[Vec3A] {
        &self.rows[y][1..=SIDE]
    }

    /// Brings the grid to `frame`: from where it is if the past has not changed, or else by replay.
    pub fn reach(&mut self, frame: u32, rules: Rules, seed: u32, sparks: &[Spark]) {
        let mut steps = frame.wrapping_sub(self.frame).min(MEMORY);
        self.sparks.forget(frame);
        let only_adds = sparks
            .strip_prefix(&*self.sparks.0)
            .is_some_and(|added| added.iter().all(|spark| spark.age(frame) <= steps));
        if !only_adds || self.made_by != Some((rules, seed)) {
            steps = MEMORY;
        }
        self.rows.resize(SIDE, [Vec3A::ZERO; SIDE + 2]);

        for age in (0..steps + 1).rev() {
            if age < steps {
                self.step(frame.wrapping_sub(age), rules, seed);
            }
            for spark in sparks.iter().filter(|spark| spark.age(frame) == age) {
                self.ignite(spark.node);
            }
        }
        (self.made_by, self.frame) = (Some((rules, seed)), frame);
        self.sparks.0 = sparks.to_vec();
    }

    fn step(&mut self, frame: u32, rules: Rules, seed: u32) {
        feed(&mut self.rows[BOTTOM], long_chance(seed, frame));
        if rules.gaps > 0 {
            starve(&mut self.rows[BOTTOM], rules.gaps, seed, frame);
        }
        rise(&mut self.rows, rules.fade as f32, rules.blur);
        if rules.ember {
            let [x, y] = ember(frame);
            for row in &mut self.rows[y..y + 2] {
                (row[x + 1], row[x + 2]) = (EMBER, EMBER);
            }
        }
    }

    /// Heats a disc. Doing so twice changes nothing, and the order of discs does not matter.
    fn ignite(&mut self, middle: IVec2) {
        let first = (middle - SPARK_RADIUS).max(IVec2::ZERO);
        let last = (middle + SPARK_RADIUS).min(IVec2::splat(BOTTOM as i32));
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let squared = ivec2(x, y).distance_squared(middle);
                if squared < SPARK_RADIUS * SPARK_RADIUS {
                    let node = &mut self.rows[y as usize][x as usize + 1];
                    *node = node.max(SPARK - squared as f32 * SPARK_FALLOFF);
                }
            }
        }
    }
}

/// Gives the bottom row fresh colours, between red and a pale orange.
fn feed(bottom: &mut Row, mut chance: Rng) {
    let mut fuel: Row = [Vec3A::ZERO; SIDE + 2];
    for node in &mut fuel {
        let f = f32::from(chance.u8(..));
        *node = vec3a(255.0, f / 1.4, f / 2.0).floor();
    }
    for (x, node) in bottom[1..=SIDE].iter_mut().enumerate() {
        *node = (three(&fuel, x + 1) / 3.0).floor();
    }
}

/// Blurs each node with its neighbours, moves it up a row and cools it.
fn rise(rows: &mut [Row], fade: f32, blur: bool) {
    // Going down, each row is written only after it has been read.
    for y in 0..BOTTOM {
        let [above, row, rest @ ..] = &mut rows[y..] else { return };
        let below = rest.first().filter(|_| blur);
        for x in 1..SIDE + 1 {
            let mean = match below {
                Some(below) => (three(row, x) + three(below, x)) / 6.0,
                None => row[x],
            };
            above[x] = (mean.floor() - fade).max(Vec3A::ZERO);
        }
    }
}

/// The sum of a node and those to its left and right.
#[inline(always)]
fn three(row: &Row, x: usize) -> Vec3A {
    row[x - 1] + row[x] + row[x + 1]
}

/// Lets parts of the bottom row die down. Burners stand along it, each on or off by chance, and
/// the fuel is interpolated between them and from one period to the next.
fn starve(bottom: &mut Row, percent: u32, seed: u32, frame: u32) {
    let (period, t) = (frame / BURNER_STEPS, (frame % BURNER_STEPS) as f32 / BURNER_STEPS as f32);
    let (mut now, mut next) = (long_chance(!seed, period), long_chance(!seed, period + 1));
    let is_on = |chance: &mut Rng| f32::from(chance.u64(..) % 100 >= percent.into());
    let (mut left, mut right) = (0.0, 0.0);
    for x in 0..SIDE {
        if x % BURNER_NODES == 0 {
            (left, right) = (right, FloatExt::lerp(is_on(&mut now), is_on(&mut next), t));
        }
        let fuel = FloatExt::lerp(left, right, (x % BURNER_NODES) as f32 / BURNER_NODES as f32);
        bottom[x + 1] = (bottom[x + 1] * fuel).floor();
    }
}

/// The top left node of the ember.
fn ember(frame: u32) -> [usize; 2] {
    let fallen = frame.wrapping_add(HEAD_START) % FALL_STEPS;
    let sway = 12.0 * direction(TAU * fallen as f32 / SWAY_STEPS).y;
    [(SIDE as f32 / 2.0 + sway) as usize, fallen as usize / 2]
}
