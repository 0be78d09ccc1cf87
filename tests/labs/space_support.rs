//! For the labs in three dimensions, whose pictures are 640 × 480 unless a test says otherwise.

use glam::{IVec2, Vec2, Vec3, ivec2};
use rasterlab::labs::kit::{Argument, Asset, Figure, Model, Panel, Part, Trace};
use rasterlab::pipeline::{Mesh, Topology};
use std::rc::Rc;

/// Pixels for each unit of the pane of glass, at a field of view of 45° and a height of 480.
pub const FOCAL: f32 = 240.0 * 2.414_213_6;

pub fn model(mesh: Mesh, topology: Topology) -> Rc<Model> {
    Rc::new(Model { name: "test".into(), parts: vec![Part { mesh, topology, texture: None }] })
}

pub fn load_triangles(figure: &mut Figure, corners: Vec<Vec3>) {
    figure.load(Asset::Model(model(Mesh::new(corners), Topology::TriangleList))).unwrap();
}

/// The pixels that differ from the bottom right one.
pub fn covered(figure: &mut Figure) -> Vec<IVec2> {
    let frame = figure.draw().unwrap();
    let (width, empty) = (frame.size().x as i32, frame.pixels().last().unwrap());
    let covered = (0..).zip(frame.pixels()).filter(|(_, color)| *color != empty);
    covered.map(|(index, _)| ivec2(index % width, index / width)).collect()
}

/// The first covered column and row, and those after the last.
pub fn extent(figure: &mut Figure) -> (IVec2, IVec2) {
    let widen = |(low, high): (IVec2, IVec2), at: IVec2| (low.min(at), high.max(at + 1));
    covered(figure).into_iter().fold((IVec2::MAX, IVec2::MIN), widen)
}

pub fn panel(figure: &mut Figure, name: &str) -> Panel {
    figure.draw().unwrap();
    figure.view(0.0).notes.panels.into_iter().find(|panel| panel.0 == name).unwrap().1
}

pub fn trace(figure: &mut Figure) -> Trace {
    let Panel::Trace(trace) = panel(figure, "source") else { panic!("no trace") };
    trace
}

pub fn handle(figure: &mut Figure, index: usize) -> Vec2 {
    figure.draw().unwrap();
    figure.view(0.0).notes.handles[index].at.into()
}

pub fn numbers_in(arguments: &[Argument]) -> Vec<f32> {
    let numbers = arguments.iter().flat_map(|argument| match argument {
        Argument::Number(number) => vec![*number as f32],
        Argument::Text(text) => numbers_in(&text.arguments),
        Argument::Literal(_) => Vec::new(),
    });
    numbers.collect()
}

/// The numbers of each fact, or of each row of a table.
pub fn numbers(figure: &mut Figure, name: &str) -> Vec<Vec<f32>> {
    match panel(figure, name) {
        Panel::Facts { facts } => {
            facts.iter().map(|fact| numbers_in(&fact.text.arguments)).collect()
        }
        Panel::Table { rows, .. } => rows
            .iter()
            .map(|row| row.cells.iter().flat_map(|cell| numbers_in(&cell.arguments)).collect())
            .collect(),
        other => panic!("{other:?} has no numbers"),
    }
}

#[track_caller]
pub fn assert_near(actual: &[f32], expected: &[f32], tolerance: f32) {
    let is_near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(is_near && actual.len() == expected.len(), "{actual:?} is not {expected:?}");
}
