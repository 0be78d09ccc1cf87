//! The judge, given pictures. The browser tests give it programs.

use glam::ivec2;
use rasterlab::tutor::exercises::{Answer, EXERCISES, Judge, Verdict, find};
use rasterlab::tutor::{Mistake, Picture, Renderer};

fn verdict(judge: &Judge, renderer: Renderer) -> Verdict {
    judge.judge(judge.cases().map(|case| Some(case.draw(renderer))).collect())
}

fn predicted(name: &str, cells: &[(i32, i32)]) -> Verdict {
    let judge = Judge::new(find(name).unwrap());
    let answer: Answer =
        cells.iter().flat_map(|&(x, y)| [x as f32, y as f32, 0.0, 0.0, 0.0]).collect();
    judge.judge(judge.cases().map(|case| case.paint(std::slice::from_ref(&answer))).collect())
}

#[test]
fn the_right_pictures_pass_and_every_way_of_making_a_known_mistake_is_named() {
    for exercise in EXERCISES {
        let judge = Judge::new(exercise);
        assert_eq!(verdict(&judge, Renderer::CORRECT).failure, None, "{}", exercise.name);
        for suspect in Renderer::suspects(exercise.mistakes) {
            let verdict = verdict(&judge, suspect);
            if exercise.name == "renderer"
                && suspect.makes(Mistake::OneWinding)
                && suspect.second_way
            {
                // Keeping only the faces that look at the camera is culling, and no mistake here.
                assert_eq!(verdict.failure, None);
                continue;
            }
            assert_eq!(verdict.mistake, suspect.mistake, "{}: {suspect:?}", exercise.name);
            let failure = verdict.failure.unwrap();
            assert!(verdict.outcomes[..failure].iter().all(|outcome| outcome.passed()));
        }
    }
}

#[test]
fn one_stray_pixel_fails_its_case_and_is_given_no_name() {
    for exercise in EXERCISES {
        let judge = Judge::new(exercise);
        let mut pictures: Vec<_> = judge.cases().map(|case| case.draw(Renderer::CORRECT)).collect();
        let last = pictures.len() - 1;
        pictures[last].set(ivec2(0, 0), Picture::MARK);
        let verdict = judge.judge(pictures.into_iter().map(Some).collect());
        assert_eq!((verdict.failure, verdict.mistake), (Some(last), None), "{}", exercise.name);
        assert_eq!(verdict.outcomes[last].differing, 1);
    }
}

#[test]
fn a_tie_takes_either_cell_but_not_both_or_neither() {
    let sure = [(1, 0), (2, 1), (3, 2), (5, 3), (6, 4), (7, 5)];
    let passes =
        |tie: &[(i32, i32)]| predicted("predict-line", &[&sure, tie].concat()).failure.is_none();
    assert!(passes(&[(4, 2)]) && passes(&[(4, 3)]));
    assert!(!passes(&[(4, 2), (4, 3)]) && !passes(&[]));
}

#[test]
fn absurd_answers_are_judged_wrong() {
    for exercise in EXERCISES {
        let judge = Judge::new(exercise);
        for number in [f32::MAX, f32::MIN, f32::INFINITY, 0.0, -1.5] {
            for length in [0, 1, 2, 3, 5, 12, 18] {
                let pictures = judge
                    .cases()
                    .map(|case| case.paint(&vec![vec![number; length]; case.calls().len().max(1)]));
                assert!(judge.judge(pictures.collect()).failure.is_some(), "{}", exercise.name);
            }
        }
    }
}

#[test]
fn preparing_comes_to_an_end() {
    let judge = Judge::new(find("strip").unwrap());
    let steps = std::iter::repeat_with(|| judge.prepare()).take(100).take_while(|&more| more);
    assert_eq!(steps.count(), 2 * judge.cases().count());
}
