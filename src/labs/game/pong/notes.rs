//! What Pong shows beside its pixels: invitations, the editor's cursor and the probes.

use super::ball::{BALL, Ball, PROBES};
use super::game::{BOTTOM, TOP};
use super::map::{TILE, tile_at};
use super::{Players, Pong};
use crate::labs::game::outline;
use crate::labs::kit::{Fact, Ink, Notes, Panel, Text, text};
use crate::raster::sprite::Rect;
use glam::IVec2;

const PROBE_NAMES: [&str; 4] = ["pong.top", "pong.right", "pong.bottom", "pong.left"];

pub fn annotate(pong: &Pong, notes: &mut Notes) {
    let (score, at) = (pong.game.score, pong.game.ball.at);
    if pong.editor {
        let (cursor, is_block) = (pong.cursor, pong.levels.map.is_block(pong.cursor));
        notes.describe(text!("pong.editing", cursor.x, cursor.y, kind(is_block)));
        square(pong, notes, cursor * TILE, TILE, Ink::White);
        return;
    }
    notes.describe(text!("pong.description", score[BOTTOM], score[TOP], at.x, at.y));
    notes.hint = invitation(pong, notes.is_paused).map(Text::new);
    if pong.probes {
        probes(pong, notes);
    }
}

fn invitation(pong: &Pong, is_paused: bool) -> Option<&'static str> {
    Some(match (pong.players, pong.winner()) {
        (Players::None, _) => return None,
        // Probes and close-ups are there to be studied while paused, so nothing may cover them.
        (_, None) if pong.started && is_paused && !pong.probes && !pong.close_up => "pong.on-hold",
        (_, None) if pong.started => return None,
        (Players::One, None) => "pong.invitation",
        (Players::Two, None) => "pong.invitation-for-two",
        (Players::One, Some(BOTTOM)) => "pong.won",
        (Players::One, Some(_)) => "pong.lost",
        (Players::Two, Some(BOTTOM)) => "pong.blue-won",
        (Players::Two, Some(_)) => "pong.orange-won",
    })
}

/// The probes where the next step will take them, before any bounce, and the tiles that they ask.
fn probes(pong: &Pong, notes: &mut Notes) {
    let (ball, map) = (pong.game.ball, &pong.levels.map);
    let next = Ball { at: ball.at + ball.velocity, ..ball };
    let mut facts = Vec::new();
    for &probe in &PROBES {
        square(pong, notes, tile_at(next.at + probe) * TILE, TILE, Ink::Grey);
    }
    if let Some((_, tile)) = next.contact(map) {
        square(pong, notes, tile * TILE, TILE, Ink::Pink);
    }
    square(pong, notes, next.at, BALL, Ink::White);
    for (index, name) in PROBE_NAMES.iter().enumerate() {
        let pixel = next.at + PROBES[index];
        let (tile, is_block) = (tile_at(pixel), map.is_block(tile_at(pixel)));
        let ink = if is_block { Ink::Pink } else { Ink::Blue };
        notes.dots(&[(pixel - pong.camera()).as_vec2() + 0.5], ink);
        facts.push(Fact::new(text!(name, pixel.x, pixel.y, tile.x, tile.y, kind(is_block)), ink));
    }
    notes.panel("readings", || Panel::Facts { facts });
}

fn kind(is_block: bool) -> Text {
    text!(if is_block { "pong.block" } else { "pong.free" })
}

fn square(pong: &Pong, notes: &mut Notes, corner: IVec2, side: i32, ink: Ink) {
    outline(notes, Rect::at(corner - pong.camera(), IVec2::splat(side)), ink);
}
