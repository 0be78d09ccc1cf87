//! The pages and the strings keep up with the lists in Rust.

use rasterlab::named::Named;
use rasterlab::tutor::Mistake;
use rasterlab::tutor::exercises::{EXERCISES, Task};
use std::fs::{read_dir, read_to_string};

fn assert_holds(file: &str, text: &str) {
    assert!(read_to_string(file).unwrap().contains(text), "{file} lacks {text}");
}

#[test]
fn every_mistake_has_its_words_and_its_place_in_the_gallery() {
    for name in Mistake::NAMES {
        for part in ["symptom", "name", "also", "cause", "fix"] {
            assert_holds("www/strings/tutor.json", &format!("\"mistake.{name}.{part}\""));
        }
        assert_holds("www/pages/mistakes.md", &format!("id=\"{name}\" name=\"{name}\""));
    }
}

#[test]
fn every_exercise_has_its_words_and_its_place_in_the_list() {
    for exercise in EXERCISES {
        let name = exercise.name;
        let parts: &[&str] = match exercise.task {
            Task::Predict => &["title", "task", "moral"],
            Task::Draw(_) => &["title", "task", "starter"],
            Task::Return(_) => &["title", "task", "starter", "returns"],
        };
        for part in parts {
            assert_holds("www/strings/tutor.json", &format!("\"exercise.{name}.{part}\""));
        }
        assert_holds("www/pages/exercises.md", &format!("id=\"{name}\" name=\"{name}\""));
    }
}

#[test]
fn lessons_name_only_mistakes_and_exercises_that_exist() {
    let exercises: Vec<_> = EXERCISES.iter().map(|exercise| exercise.name).collect();
    let mentions = [
        ("<raster-exercise name=\"", &exercises[..]),
        ("<raster-mistake name=\"", Mistake::NAMES),
        ("mistakes/#", Mistake::NAMES),
    ];
    for lesson in read_dir("www/lessons").unwrap() {
        let text = read_to_string(lesson.unwrap().path()).unwrap();
        for (before, known) in mentions {
            for rest in text.split(before).skip(1) {
                let name = rest.split(['"', ')']).next().unwrap();
                assert!(known.contains(&name), "{before}{name}");
            }
        }
    }
}
