//! The exercises. Each is a list of cases, the smallest first, and the mistakes to look out for.
//! Whatever a learner answers is turned into a picture, and only pictures are judged.

pub(super) mod blit;
mod bounce;
mod case;
pub(super) mod cells;
mod fire;
pub(super) mod flat;
pub(super) mod frames;
mod judge;
pub(super) mod space;
mod stored_depths;
mod wireframe;

use super::Mistake::{self, *};
pub use case::{Answer, Case, Value};
pub use judge::{Judge, Outcome, Verdict};

type Cases = Vec<Box<dyn Case>>;

/// How a learner answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// By tapping cells.
    Predict,
    /// With a function of this name, which calls `setPixel`.
    Draw(&'static str),
    /// With a function of this name, which returns numbers.
    Return(&'static str),
}

pub struct Exercise {
    pub name: &'static str,
    pub task: Task,
    pub cases: fn() -> Cases,
    pub mistakes: &'static [Mistake],
}

const LINE_MISTAKES: &[Mistake] = &[AlwaysAlongX, OneWayLoop, Truncation];

/// In the order of the course.
#[rustfmt::skip]
pub const EXERCISES: &[Exercise] = &[
    exercise("predict-line", Task::Predict, cells::predict_line, &[Truncation]),
    exercise("line", Task::Draw("drawLine"), || cells::lines(false), LINE_MISTAKES),
    exercise("line-both-ways", Task::Draw("drawLine"), || cells::lines(true),
        &[AlwaysAlongX, OneWayLoop, Truncation, DirectedTies]),
    exercise("predict-spans", Task::Predict, cells::predict_spans, &[ShortSpan, Truncation]),
    exercise("scanline", Task::Draw("fillTriangle"), cells::scanlines, &[ShortSpan, Truncation]),
    exercise("predict-ties", Task::Predict, flat::predict_ties, &[NoFillRule, ExcludedEdges]),
    exercise("coverage", Task::Draw("coverTriangle"), flat::coverage,
        &[NoFillRule, ExcludedEdges, CornerSamples, WholePixelVertices, OneWinding]),
    exercise("weights", Task::Draw("shadeTriangle"), flat::weights,
        &[MisplacedWeights, CornerSamples, OneWinding]),
    exercise("strip", Task::Return("stripTriangles"), flat::strips, &[StripWinding]),
    exercise("fire", Task::Return("rise"), fire::fire, &[]),
    exercise("project", Task::Return("project"), || wireframe::wireframes(true),
        &[NoDivide, UpsideDown]),
    exercise("place", Task::Return("place"), || wireframe::wireframes(false), &[MatrixOrder]),
    exercise("clip", Task::Return("clipNear"), space::clipping,
        &[NoNearClipping, UnclippedAttributes]),
    exercise("predict-depth", Task::Predict, stored_depths::predict_depth,
        &[NoDepthTest, ReversedDepth]),
    exercise("depth", Task::Draw("drawNearest"), space::depth,
        &[NoDepthTest, ReversedDepth, DepthClearedNear]),
    exercise("light", Task::Return("brightness"), space::lighting, &[InwardNormals, LongNormals]),
    exercise("texture", Task::Draw("drawTextured"), space::textures,
        &[AffineTextures, FlippedV, MisplacedWeights]),
    exercise("renderer", Task::Draw("render"), space::renderer,
        &[UpsideDown, CornerSamples, WholePixelVertices, OneWinding, MisplacedWeights, NoDepthTest,
          ReversedDepth, AffineTextures, FlippedV, InwardNormals, LongNormals, CullingByLight]),
    exercise("accumulator", Task::Return("updatesPerFrame"), frames::frames,
        &[UpdatePerFrame, LostRemainder]),
    exercise("blit", Task::Return("drawSprite"), blit::blits, &[LooseKey, UnclippedSprite]),
    exercise("predict-bounce", Task::Predict, bounce::predict_bounce, &[]),
];

const fn exercise(
    name: &'static str,
    task: Task,
    cases: fn() -> Cases,
    mistakes: &'static [Mistake],
) -> Exercise {
    Exercise { name, task, cases, mistakes }
}

pub fn find(name: &str) -> Option<&'static Exercise> {
    EXERCISES.iter().find(|exercise| exercise.name == name)
}

fn boxed<C: Case + 'static>(cases: impl IntoIterator<Item = C>) -> Cases {
    cases.into_iter().map(|case| Box::new(case) as Box<dyn Case>).collect()
}
