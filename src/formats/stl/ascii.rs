//! Text STL: one or more solids, each a list of facets of seven lines.

use super::Surface;
use crate::formats::error::{Error, Result};
use crate::formats::reading::Progress;
use crate::formats::text::{self, Lines};
use crate::formats::{geometry, limits};
use glam::Vec3A;

/// How the lines after `facet` start.
const FACET: [&str; 6] = ["outer", "vertex", "vertex", "vertex", "endloop", "endfacet"];

pub(super) fn parse(text: &[u8], progress: Progress) -> Result<Surface> {
    let expected = memchr::memmem::find_iter(text, b"endfacet").count();
    limits::check_triangles(expected as u64)?;
    let mut surface = Surface::with_capacity(expected);

    let mut lines = Lines::new(text).reporting_to(progress);
    let mut is_closed = false;
    while let Some(line) = lines.next() {
        let keyword = text::split_keyword(line).0;
        is_closed = is(keyword, "endsolid") || is(keyword, "end");
        if is(keyword, "facet") {
            surface.add(&facet(&mut lines)?.map(geometry::position_key));
            limits::check_triangles(surface.indices.len() as u64 / 3)?;
        } else if !(is_closed || is(keyword, "solid") || is(keyword, "color")) {
            return Err(misplaced(line, &lines));
        }
    }
    if is_closed { Ok(surface) } else { Err(cut_off(&lines)) }
}

fn facet(lines: &mut Lines) -> Result<[Vec3A; 3]> {
    let mut corners = [Vec3A::ZERO; 3];
    for (place, expected) in FACET.into_iter().enumerate() {
        let line = lines.next().ok_or_else(|| cut_off(lines))?;
        let (keyword, rest) = text::split_keyword(line);
        if !is(keyword, expected) {
            return Err(misplaced(line, lines));
        }
        if let 1..=3 = place {
            corners[place - 1] = position(rest).ok_or_else(|| misplaced(line, lines))?;
        }
    }
    Ok(corners)
}

fn position(numbers: &[u8]) -> Option<Vec3A> {
    let mut numbers = text::words(numbers).map(text::local_number);
    let position = Vec3A::new(numbers.next()??, numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(position)
}

fn is(keyword: &[u8], name: &str) -> bool {
    keyword.eq_ignore_ascii_case(name.as_bytes())
}

/// A bad last line is one that was cut short.
fn misplaced(line: &[u8], lines: &Lines) -> Error {
    if lines.rest.is_empty() {
        return cut_off(lines);
    }
    Error::new(format!("{} is not what a facet has here", text::quote(line))).at_line(lines.number)
}

fn cut_off(lines: &Lines) -> Error {
    Error::cut_off("“endsolid”").at_line(lines.number)
}
