use crate::support::*;
use rasterlab::labs::kit::{Argument, Figure, Panel};
use rasterlab::raster::Color;

const NEAR_BLACK: Color = Color::rgb(12, 12, 12);

/// The first number of each of the two facts below the picture.
fn counts(settings: &str) -> [f64; 2] {
    let panels = open("loop", settings).view(0.0).notes.panels;
    let Panel::Facts { facts } = &panels[0].1 else { panic!("no facts") };
    [0, 1].map(|index| match facts[index].text.arguments[0] {
        Argument::Number(number) => number,
        _ => panic!("not a number"),
    })
}

/// The x of the tip of the penguin's tail, in this band of rows.
fn tail(figure: &mut Figure, top: usize) -> usize {
    let pixels = pixels(figure);
    (0..320).find(|x| (top..top + 64).any(|y| pixels[y * 320 + x] == NEAR_BLACK)).unwrap()
}

#[test]
fn only_fixed_steps_keep_time() {
    for rate in [10, 30, 60, 75, 144] {
        // The film opens two seconds in, so frame 120 is its end.
        assert_eq!(counts(&format!("rate={rate}&frame=120")), [4.0 * f64::from(rate), 240.0]);
    }
    let mut figure = open("loop", "rate=30&frame=120");
    assert_eq!([tail(&mut figure, 28), tail(&mut figure, 148)], [18 + 120, 18 + 240]);
}

#[test]
fn stutter_costs_fixed_steps_no_more_than_the_frame_in_progress() {
    for seed in 0..20 {
        let [per_frame, fixed] = counts(&format!("rate=60&stutter=100&frame=120&seed={seed}"));
        assert!(per_frame < 170.0 && (233.0..=240.0).contains(&fixed), "{per_frame} {fixed}");
    }
}

#[test]
fn the_height_of_a_jump_depends_on_the_length_of_its_steps() {
    // Summing the series gives 150 − 300 dt when half a second is a whole number of steps.
    for (rate, height) in [(10, 120.0), (20, 135.0), (60, 145.0), (144, 148.0)] {
        assert_eq!(counts(&format!("scene=jump&rate={rate}")), [height, 145.0]);
    }
}

#[test]
fn the_accumulator_pays_whole_steps_and_keeps_the_rest() {
    // After 0.3 s at 25 frames a second, 7 frames have covered 16.8 steps, on top of the first half.
    let [owed, paid] = counts("scene=accumulator&rate=25&frame=60");
    assert_eq!(paid, 17.0);
    assert!((owed - 1.5).abs() < 1e-4, "{owed}");
}

#[test]
fn one_buffer_loses_the_penguin_and_two_never_do() {
    let mut seen = [Vec::new(), Vec::new()];
    for frame in 0..92 {
        let pixels = pixels(&mut open("loop", &format!("scene=buffers&blits=60&frame={frame}")));
        for (screen, left) in seen.iter_mut().zip([8, 168]) {
            let rows = pixels.chunks(320).skip(32).take(80);
            screen.push(
                rows.flat_map(|row| &row[left..left + 144]).filter(|&&c| c == NEAR_BLACK).count(),
            );
        }
    }
    assert!(seen[0].contains(&0) && seen[0].iter().any(|&count| count > 150));
    assert!(seen[1].iter().all(|&count| count > 150));
}
