//! What holds for every lab, including the next one to be added.

use crate::support::*;
use fastrand::Rng;
use glam::{ivec2, vec2};
use rasterlab::labs::entries;
use rasterlab::labs::kit::{Figure, Gesture, Input, Panel, Place, View, Viewport, Widget};
use rasterlab::raster::Color;
use std::fs;
use std::path::{Path, PathBuf};

fn labs() -> impl Iterator<Item = Figure> {
    entries().map(|entry| open(entry.name, ""))
}

/// One thing that a reader might do, with values from anywhere in their range.
pub fn act_at_random(figure: &mut Figure, rng: &mut Rng) {
    let view = View { history: None, ..figure.view(0.0) };
    let control = &view.controls[rng.usize(..view.controls.len())];
    let at = vec2(rng.f32() * view.size[0] as f32, rng.f32() * view.size[1] as f32);
    let mut set = |value: String| drop(figure.apply(&[(control.name, Some(&value))]));
    let input = match (rng.u8(..6), control.widget) {
        (0, _) => {
            figure.advance(rng.f64() / 10.0);
            return;
        }
        (1, _) if !view.notes.handles.is_empty() => {
            Input::Drag { handle: rng.usize(..view.notes.handles.len()), to: at * 1.2 - 3.0 }
        }
        (1, _) if !view.keys.is_empty() => {
            Input::Key { code: view.keys[rng.usize(..view.keys.len())], down: rng.bool() }
        }
        (1 | 2, _) => match view.gesture {
            Gesture::Orbit if rng.bool() => Input::Zoom(0.2 + 3.0 * rng.f32()),
            Gesture::Orbit => Input::Orbit(vec2(rng.f32(), rng.f32()) - 0.5),
            Gesture::Point => Input::Point { at, pressed: rng.bool() },
            Gesture::Tap | Gesture::None => Input::Tap(at),
        },
        (_, Widget::Toggle) => return set(["on", "off"][rng.usize(..2)].into()),
        (_, Widget::Choice { options }) => return set(options[rng.usize(..options.len())].into()),
        (_, Widget::Slider { min, max, step }) => {
            let share = [0.0, 1.0, rng.f32().powi(3)][rng.usize(..3)];
            return set((min + (share * (max - min) / step).floor() * step).to_string());
        }
        (_, Widget::Stepper { count, .. }) if rng.bool() => {
            return set(rng.u32(..=count).to_string());
        }
        (_, Widget::Stepper { .. }) => return set("all".into()),
        _ => Input::Action { name: control.name, row: rng.usize(..3) },
    };
    let _refusal_is_fine = figure.input(input);
}

#[test]
fn settings_give_the_same_picture_after_any_input() {
    for mut figure in labs() {
        let mut rng = Rng::with_seed(7);
        for _ in 0..12 {
            for _ in 0..10 {
                act_at_random(&mut figure, &mut rng);
            }
            let same = pixels(&mut reopen(&mut figure)) == pixels(&mut figure);
            assert!(same, "{} differs with {:?}", figure.name(), figure.settings());
        }
    }
}

#[test]
fn the_last_word_of_a_history_is_the_pixel() {
    for mut figure in labs() {
        let (mut rng, mut fragments) = (Rng::with_seed(11), 0);
        for _ in 0..60 {
            act_at_random(&mut figure, &mut rng);
            let picture = pixels(&mut figure);
            let width = figure.view(0.0).size[0] as usize;
            let drawn = (0..picture.len()).filter(|&offset| picture[offset] != picture[0]);
            let drawn = rng.choice(drawn.collect::<Vec<_>>()).unwrap_or(0);
            for offset in [drawn, rng.usize(..picture.len())] {
                let pixel = ivec2((offset % width) as i32, (offset / width) as i32);
                let history = figure.inspect(pixel).unwrap().unwrap().clone();
                let last = history.fragments.iter().rfind(|fragment| fragment.passed);
                let told = last.map_or(history.background, |fragment| fragment.color);
                assert_eq!([told, history.color], [picture[offset]; 2], "{:?}", figure.settings());
                fragments += history.fragments.len();
            }
        }
        assert!(fragments > 10, "{}", figure.name());
    }
}

#[test]
fn one_second_is_the_same_at_any_frame_rate() {
    for entry in entries() {
        let [slow, usual, fast] = [30, 60, 144].map(|rate| {
            let mut figure = open(entry.name, "");
            for _ in 0..rate {
                figure.advance(1.0 / f64::from(rate));
            }
            (figure.settings(), pixels(&mut figure))
        });
        assert!(slow == usual && usual == fast, "{}", entry.name);
    }
}

#[test]
fn a_paused_lab_stands_still() {
    for entry in entries() {
        let mut figure = open(entry.name, "paused=on&seed=5");
        let first = pixels(&mut figure);
        assert!(!figure.advance(0.1) && !figure.view(0.0).running, "{}", entry.name);
        assert!(pixels(&mut figure) == first, "{}", entry.name);
    }
}

#[test]
fn absurd_values_never_panic() {
    let values = [
        "",
        "0",
        "-1",
        "4294967295",
        "1e99",
        "NaN",
        "99999999999999999999999999999999999999999",
        "0,0",
        "0,0 0,0 0,0",
        "💥",
    ];
    for mut figure in labs() {
        for (name, _) in figure.settings() {
            for value in values {
                figure.apply(&[(name, Some(value))]);
                figure.advance(0.02);
                figure.draw().unwrap();
                assert!(figure.view(0.0).notes.description.is_some());
            }
            figure.apply(&[(name, None)]);
        }
    }
}

#[test]
fn names_are_unique_and_mean_nothing_to_html() {
    let reserved = "lab class id style title hidden slot part dir lang translate role draggable is";
    for mut figure in labs() {
        let mut names: Vec<_> = figure.controls().0.iter().map(|control| control.name).collect();
        names.extend(reserved.split(' '));
        names.sort();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
        assert!(!names.iter().any(|name| name.starts_with("on")), "{names:?}");
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn text_in(folder: &str) -> String {
    files_in(Path::new(folder)).iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn every_key_and_control_is_in_the_strings_table() {
    let table = text_in("www/strings");
    let has = |key: &str| table.contains(&format!("\"{key}\":"));

    let source = text_in("src/labs");
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    for call in code.split("text!(").skip(1).filter_map(|call| call.trim().strip_prefix('"')) {
        let key = call.split('"').next().unwrap();
        assert!(has(key), "no string for {key}");
    }
    for mut figure in labs() {
        let lab = figure.name();
        assert!(has(&format!("{lab}.title")), "no title for {lab}");
        for control in figure.controls().0.iter().filter(|control| control.place != Place::Nowhere)
        {
            let name = control.name;
            assert!(has(name) || has(&format!("{lab}.{name}")), "no label for {lab}.{name}");
        }
    }
}

#[test]
fn traces_mark_lines_that_the_source_has() {
    let mut traces = 0;
    for mut figure in labs() {
        let mut rng = Rng::with_seed(3);
        for _ in 0..150 {
            act_at_random(&mut figure, &mut rng);
            apply(&mut figure, &format!("step={}", rng.u32(..30)));
            figure.draw().unwrap();
            for (_, panel) in figure.view(0.0).notes.panels {
                let Panel::Trace(trace) = panel else { continue };
                let (file, function) = trace.source.split_once('#').unwrap();
                let source = fs::read_to_string(file).unwrap();
                let (_, code) = source.split_once(&format!("fn {function}")).unwrap();
                assert!(trace.lines.iter().all(|line| code.contains(line)), "{trace:?}");
                traces += 1;
            }
        }
    }
    assert!(traces > 100);
}

#[test]
fn hurry_changes_no_picture_but_those_of_the_fire_and_of_large_models() {
    let differing = |lab, settings| {
        let mut figure = open(lab, settings);
        let full = pixels(&mut figure);
        figure.set_viewport(Viewport { hurried: true, ..Viewport::default() });
        let hurried = pixels(&mut figure);
        let apart = |(a, b): &(&Color, &Color)| a.r.abs_diff(b.r).max(a.b.abs_diff(b.b)) > 40;
        (
            full != hurried,
            full.iter().zip(&hurried).filter(apart).count() as f32 / full.len() as f32,
        )
    };
    for entry in entries().filter(|entry| entry.name != "fire") {
        assert!(!differing(entry.name, "frame=200").0, "{}", entry.name);
    }
    for (lab, settings) in [("fire", "gaps=30"), ("models", "scene=knot&detail=40")] {
        let (is_simplified, share) = differing(lab, settings);
        assert!(is_simplified && share < 0.02, "{lab}: {share}");
    }
}
