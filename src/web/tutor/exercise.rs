//! One exercise, as `www/tutor/` drives it.

use crate::comparison::{Comparison, to_js};
use js_sys::{Array, Float32Array};
use rasterlab::named::Named;
use rasterlab::tutor::Picture;
use rasterlab::tutor::exercises::{self, Answer, Case, Judge, Outcome, Task, Value};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Exercise {
    task: Task,
    judge: Judge,
    /// Of the last answers.
    outcomes: Vec<Outcome>,
}

#[derive(Serialize)]
struct Problem {
    name: &'static str,
    draws: bool,
    cases: Vec<Vec<Vec<Value>>>,
}

#[derive(Serialize)]
struct Verdict {
    passed: Vec<bool>,
    /// Whether each case's answers made a picture.
    painted: Vec<bool>,
    failure: Option<usize>,
    mistake: Option<&'static str>,
}

#[wasm_bindgen]
impl Exercise {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Result<Self, JsError> {
        let exercise = exercises::find(name).ok_or_else(|| JsError::new(name))?;
        let judge = Judge::new(exercise);
        let outcomes = judge.judge(judge.cases().map(|_| None).collect()).outcomes;
        Ok(Self { task: exercise.task, judge, outcomes })
    }

    /// The function to call, and its arguments for each call of each case.
    pub fn problem(&self) -> Result<JsValue, JsValue> {
        let (Task::Draw(name) | Task::Return(name)) = self.task else {
            return Ok(JsValue::UNDEFINED);
        };
        let cases = self.judge.cases().map(Case::calls).collect();
        to_js(&Problem { name, draws: matches!(self.task, Task::Draw(_)), cases })
    }

    /// The numbers to show in the cells of a prediction, each as x, y and the number.
    pub fn labels(&self) -> Result<JsValue, JsValue> {
        let labels = self.judge.cases().flat_map(Case::labels);
        to_js(&labels.map(|(cell, number)| (cell.x, cell.y, number)).collect::<Vec<_>>())
    }

    pub fn prepare(&self) -> bool {
        self.judge.prepare()
    }

    /// Takes a `Float32Array` for each call of each case, or `undefined` for a case that threw.
    pub fn judge(&mut self, answers: &Array) -> Result<JsValue, JsValue> {
        let paint = |(case, number): (&dyn Case, u32)| {
            let calls: Array = answers.get(number).dyn_into().ok()?;
            let answer = |call: JsValue| call.unchecked_into::<Float32Array>().to_vec();
            case.paint(&calls.iter().map(answer).collect::<Vec<Answer>>())
        };
        let verdict = self.judge.judge(self.judge.cases().zip(0..).map(paint).collect());
        self.outcomes = verdict.outcomes;
        to_js(&Verdict {
            passed: self.outcomes.iter().map(Outcome::passed).collect(),
            painted: self.outcomes.iter().map(|outcome| outcome.theirs.is_some()).collect(),
            failure: verdict.failure,
            mistake: verdict.mistake.map(Named::name),
        })
    }

    /// How the last answers did on one case.
    pub fn comparison(&self, case: usize) -> Result<JsValue, JsValue> {
        let Some((case, Outcome { right, theirs, .. })) =
            self.judge.cases().zip(&self.outcomes).nth(case)
        else {
            return Ok(JsValue::UNDEFINED);
        };
        let blank = Picture::blank(right.size);
        to_js(&Comparison::new(right, theirs.as_ref().unwrap_or(&blank), &case.guides())?)
    }
}
