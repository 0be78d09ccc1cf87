//! Reading the numbers that a lab shows below its picture.

use rasterlab::labs::kit::{Argument, Figure, Panel, Text};

pub fn numbers(text: &Text) -> Vec<f64> {
    let number = |argument: &Argument| match argument {
        Argument::Number(number) => Some(*number),
        _ => None,
    };
    text.arguments.iter().filter_map(number).collect()
}

/// The numbers in each fact of a panel.
pub fn facts(figure: &mut Figure, name: &str) -> Vec<Vec<f64>> {
    figure.draw().unwrap();
    match figure.view(0.0).notes.panels.into_iter().find(|panel| panel.0 == name) {
        Some((_, Panel::Facts { facts })) => facts.iter().map(|fact| numbers(&fact.text)).collect(),
        other => panic!("{name} is {other:?}"),
    }
}
