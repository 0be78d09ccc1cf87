use crate::support::*;
use proptest::prelude::*;
use rasterlab::labs::kit::{Argument, Clock, decimal};

#[test]
fn a_bad_value_is_refused_by_name_and_the_rest_is_taken() {
    let mut figure = open("triangles", "");
    let refusals = apply(&mut figure, "mode=solid&columns=3&rows=8&vertices=1,2,3&controls=mdoe");
    let names: Vec<_> = refusals.iter().map(|refusal| refusal.setting).collect();
    assert_eq!(names, ["mode", "columns", "vertices", "controls"]);
    assert_eq!(setting(&mut figure, "mode"), "filled");
    assert_eq!(setting(&mut figure, "rows"), "8");
}

#[test]
fn an_unknown_lab_is_refused() {
    assert_eq!(rasterlab::labs::open("squares").err().unwrap().setting, "lab");
}

#[test]
fn values_may_be_typed_loosely() {
    let mut figure = open("triangles", "mode= Edges &grid=OFF&vertices=\n 2, 2\t20 ,5 &paused=");
    let read = ["mode", "grid", "vertices", "paused"].map(|name| setting(&mut figure, name));
    assert_eq!(read, ["edges", "off", "2,2 20,5", "on"]);
}

#[test]
fn removing_a_setting_brings_back_its_default() {
    let mut figure = open("cube", "mode=points&distance=4");
    assert_eq!(figure.apply(&[("distance", None)]), []);
    assert_eq!([setting(&mut figure, "mode"), setting(&mut figure, "distance")], ["points", "10"]);
}

#[test]
fn a_huge_value_is_refused_with_a_short_quote() {
    let refusals =
        apply(&mut open("triangles", ""), &format!("vertices={}", "1,1 ".repeat(1_000_000)));
    assert_eq!(refusals[0].reason.arguments[1], Argument::Literal("1,1 ".repeat(10) + "…"));
}

#[test]
fn controls_chooses_what_is_shown() {
    let shown = |settings| -> Vec<_> {
        open("triangles", settings).view(0.0).controls.iter().map(|control| control.name).collect()
    };
    assert_eq!(shown("controls=mode grid"), ["mode", "grid"]);
    assert_eq!(shown("controls=none"), [""; 0]);
    assert!(shown("").contains(&"undo"));
}

#[test]
fn a_long_gap_is_not_caught_up() {
    let mut clock = Clock::default();
    assert_eq!([0.1, 3600.0, f64::NAN, 0.0].map(|seconds| clock.advance(seconds)), [6, 1, 1, 0]);
}

#[test]
fn only_plain_decimals_are_numbers() {
    for text in ["", "-", ".", "1e3", "nan", "inf", "1,5", "1.2.3", "--1", "0x10"] {
        assert_eq!(decimal::read(text), None, "{text}");
    }
    assert_eq!(["-.5", "+3", "7."].map(decimal::read), [Some(-0.5), Some(3.0), Some(7.0)]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn decimals_agree_with_the_standard_library(scaled in -9_999_999..9_999_999) {
        let text = (f64::from(scaled) / 1e4).to_string();
        let number: f32 = text.parse().unwrap();
        prop_assert_eq!(decimal::read(&text), Some(number));
        prop_assert_eq!(decimal::write(number), text);
    }
}
