//! The frame time and triangle counts that every 3D lab can show.

use crate::labs::kit::{Controls, Fact, Moment, Notes, Panel, text};
use crate::pipeline::Stats;

pub fn controls(controls: &mut Controls) {
    controls.panel("stats");
}

pub fn annotate(notes: &mut Notes, stats: Stats, now: &Moment) {
    let milliseconds = notes.draw_milliseconds;
    notes.panel("stats", || {
        let Stats { submitted, drawn, culled, clipped } = stats;
        Panel::facts([
            Fact::plain(text!("stats.time", now.size.x, now.size.y, milliseconds)),
            Fact::plain(text!("stats.triangles", submitted, drawn, culled, clipped)),
        ])
    });
}
