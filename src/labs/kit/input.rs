//! What the reader does, whether by mouse, finger or keyboard. Positions are in the picture's
//! pixels, so the middle of pixel (0, 0) is (0.5, 0.5).

use glam::Vec2;
use serde::Serialize;

/// What a pointer on the picture means, away from any handle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    None,
    /// Sends [`Input::Tap`]. The arrow keys move a cursor, and Enter taps there.
    Tap,
    /// Sends [`Input::Orbit`] and [`Input::Zoom`], as do the arrow keys, plus and minus.
    Orbit,
    /// Sends [`Input::Point`] for as long as a mouse hovers or a finger touches.
    Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    Tap(Vec2),
    /// A handle, counted in the order of the lab's notes, is about to move.
    Grab(usize),
    Drag {
        handle: usize,
        to: Vec2,
    },
    /// A drag, in widths of the picture.
    Orbit(Vec2),
    /// Above 1 comes closer.
    Zoom(f32),
    Point {
        at: Vec2,
        pressed: bool,
    },
    /// The pointer that sent the latest [`Input::Point`] has left or lifted.
    Leave,
    /// One of [`Lab::keys`](super::Lab::keys).
    Key {
        code: &'a str,
        down: bool,
    },
    /// A button, and the row of the table that it stands in, if any.
    Action {
        name: &'a str,
        row: usize,
    },
}
