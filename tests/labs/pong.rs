use crate::support::*;
use glam::vec2;
use rasterlab::labs::kit::{Figure, Ink, Input};

const COURT: &str = "800180018001800180018001800180018001800180018001";

/// Level 1 with other rows.
fn court_with(rows: &[(usize, &str)]) -> String {
    let mut map = COURT.to_owned();
    for &(row, digits) in rows {
        map.replace_range(4 * row..4 * row + 4, digits);
    }
    map
}

fn playing(settings: &str) -> Figure {
    open("pong", &format!("started=on&{settings}"))
}

fn run(figure: &mut Figure, steps: u32) {
    for _ in 0..steps {
        figure.advance(1.0 / 60.0);
    }
}

fn read<const N: usize>(figure: &mut Figure, names: [&str; N]) -> [String; N] {
    names.map(|name| setting(figure, name))
}

fn key(figure: &mut Figure, code: &str, down: bool) {
    figure.input(Input::Key { code, down }).unwrap();
}

fn point(figure: &mut Figure, x: f32, y: f32, pressed: bool) {
    figure.input(Input::Point { at: vec2(x, y), pressed }).unwrap();
}

#[test]
fn the_picture_has_paddles_and_a_keyed_ball_where_the_state_says() {
    let mut figure = playing("paddles=40,520&ball=300,100");
    assert_eq!(figure.draw().unwrap().size().to_array(), [640, 480]);
    assert_eq!([40, 119].map(|x| pixel(&mut figure, x, 470)), [Ink::Blue.color(); 2]);
    assert_eq!([520, 599].map(|x| pixel(&mut figure, x, 10)), [Ink::Orange.color(); 2]);
    assert_eq!(pixel(&mut figure, 300, 110), Ink::Yellow.color());
    let floor = pixel(&mut figure, 260, 100);
    assert_eq!(pixel(&mut figure, 300, 100), floor);
}

#[test]
fn a_serve_goes_up_with_every_sideways_speed() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..100 {
        let mut figure = playing(&format!("seed={seed}&idle=44"));
        run(&mut figure, 1);
        assert_eq!(setting(&mut figure, "ball"), "320,240");
        seen.insert(setting(&mut figure, "velocity"));
    }
    assert_eq!(seen, (-5..=5).map(|x| format!("{x},-5")).collect());
}

#[test]
fn each_probe_puts_the_ball_on_the_border() {
    // One block, from (160, 160) to (200, 200).
    let map = court_with(&[(4, "8801")]);
    for (ball, velocity, after) in [
        ("170,202", "1,-5", ["171,200", "1,5"]),
        ("138,170", "4,5", ["140,175", "-4,5"]),
        ("170,138", "1,5", ["171,140", "1,-5"]),
        ("202,170", "-4,5", ["200,175", "4,5"]),
        // Top and right are both inside, and top comes first.
        ("147,192", "5,-5", ["152,200", "5,5"]),
    ] {
        let mut figure = playing(&format!("map={map}&ball={ball}&velocity={velocity}"));
        run(&mut figure, 1);
        assert_eq!(read(&mut figure, ["ball", "velocity"]), after);
    }
}

#[test]
fn the_paddle_aims_by_where_it_is_hit_and_a_miss_scores() {
    for (x, velocity) in [(265, "-5,-5"), (310, "0,-5"), (334, "3,-5"), (355, "5,-5")] {
        let mut figure = playing(&format!("ball={x},435&velocity=0,5"));
        run(&mut figure, 1);
        assert_eq!(setting(&mut figure, "velocity"), velocity);
    }
    for x in [264, 356] {
        let mut figure = playing(&format!("ball={x},435&velocity=0,5"));
        run(&mut figure, 6);
        assert_eq!(read(&mut figure, ["score", "ball"]), ["0,1", "320,240"]);
    }
}

#[test]
fn two_players_steer_at_once_by_keys_or_fingers() {
    let mut figure = open("pong", "players=2");
    key(&mut figure, "ArrowLeft", true);
    key(&mut figure, "KeyD", true);
    run(&mut figure, 3);
    assert_eq!(setting(&mut figure, "paddles"), "265,295");
    run(&mut figure, 60);
    assert_eq!(setting(&mut figure, "paddles"), "40,520");
    point(&mut figure, 102.0, 400.0, true);
    point(&mut figure, 543.0, 50.0, true);
    run(&mut figure, 5);
    assert_eq!(setting(&mut figure, "paddles"), "62,503");
}

#[test]
fn escape_pauses_and_a_tap_resumes() {
    let mut figure = playing("");
    key(&mut figure, "Escape", true);
    assert!(!figure.advance(0.1));
    point(&mut figure, 300.0, 400.0, true);
    point(&mut figure, 300.0, 400.0, false);
    assert!(figure.advance(0.1));
}

#[test]
fn a_win_stays_until_a_fresh_tap_and_leads_to_the_next_level() {
    let mut figure = playing("score=4,2&ball=60,5&velocity=0,-5");
    point(&mut figure, 300.0, 400.0, true);
    run(&mut figure, 10);
    point(&mut figure, 310.0, 400.0, true);
    point(&mut figure, 310.0, 400.0, false);
    assert_eq!(figure.view(0.0).notes.hint.unwrap().key, "pong.won");
    assert!(!figure.view(0.0).running);
    point(&mut figure, 300.0, 400.0, true);
    point(&mut figure, 300.0, 400.0, false);
    assert_eq!(read(&mut figure, ["score", "level"]), ["0,0", "2"]);
}

#[test]
fn an_edited_map_goes_into_the_link_and_outlasts_other_levels() {
    let mut figure = open("pong", "editor=on");
    tap(&mut figure, 170, 170).unwrap();
    key(&mut figure, "ArrowRight", true);
    key(&mut figure, "Enter", true);
    let map = court_with(&[(4, "8c01")]);
    assert_eq!(read(&mut figure, ["level", "map"]), ["own", &map]);
    assert!(pixels(&mut open("pong", &format!("map={map}"))) == pixels(&mut figure));

    apply(&mut figure, "level=3");
    assert_eq!(setting(&mut figure, "map"), "");
    apply(&mut figure, "level=own");
    assert_eq!(setting(&mut figure, "map"), map);
    press(&mut figure, "undo");
    assert_eq!(setting(&mut figure, "map"), court_with(&[(4, "8801")]));
}

#[test]
fn a_map_may_be_typed_with_its_rows_apart() {
    let mut figure = open("pong", &format!("map={}8C01 8001-8001", "8001 ".repeat(9)));
    assert_eq!(setting(&mut figure, "map"), court_with(&[(9, "8c01")]));
}

#[test]
fn a_map_that_cannot_be_read_or_played_is_refused_with_the_reason() {
    let kept = court_with(&[(4, "8801")]);
    let mut figure = open("pong", &format!("map={kept}"));
    for (map, reason) in [
        (COURT[1..].to_owned(), "refusal.bad-value"),
        (COURT.repeat(1000), "refusal.bad-value"),
        (court_with(&[(3, "80g1")]), "refusal.bad-value"),
        (court_with(&[(11, "8101")]), "pong.lane-blocked"),
        (court_with(&[(6, "8081")]), "pong.serve-blocked"),
        (court_with(&[(5, "8081"), (6, "8141"), (7, "8081")]), "pong.walled-in"),
        (court_with(&[(2, "ff01"), (3, "80ff")]), "pong.shut-off"),
    ] {
        assert_eq!(apply(&mut figure, &format!("map={map}"))[0].reason.key, reason);
        assert_eq!(setting(&mut figure, "map"), kept);
    }
    let mut figure = open("pong", &format!("editor=on&map={}", court_with(&[(2, "fdff")])));
    assert_eq!(tap(&mut figure, 250, 90).unwrap_err().key, "pong.shut-off");
}

#[test]
fn a_paused_game_says_so_until_it_goes_on() {
    let mut figure = open("pong", "started=on");
    let mut hint_after = |code| {
        figure.input(Input::Key { code, down: true }).unwrap();
        figure.view(0.0).notes.hint.map(|hint| hint.key)
    };
    assert_eq!(hint_after("Escape"), Some("pong.on-hold"));
    assert_eq!(hint_after("Space"), None);
}

#[test]
fn an_edited_map_can_be_had_back_after_reset() {
    let mut edited = open("pong", "editor=on");
    tap(&mut edited, 130, 130).unwrap();
    let reset = |earlier: &_| {
        let mut figure = open("pong", "");
        figure.inherit(earlier).unwrap();
        figure
    };
    let (mut once, map) = (reset(&edited), setting(&mut edited, "map"));
    assert_eq!(once.settings(), open("pong", "").settings());
    let mut twice = reset(&once);

    apply(&mut once, "level=own");
    assert_eq!(setting(&mut once, "map"), map);
    apply(&mut twice, "editor=on");
    press(&mut twice, "undo");
    assert_eq!(setting(&mut twice, "map"), map);
}
