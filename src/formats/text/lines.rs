//! A text file line by line, with the line numbers that errors give.

use super::trim;
use crate::formats::reading::Progress;
use wide::u8x16;

/// Progress is reported once in this many lines.
const LINES_PER_REPORT: usize = 1 << 15;

/// The lines that are not blank, trimmed. They may end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a [u8],
    /// Of the latest line, from 1.
    pub number: usize,
    length: usize,
    progress: Progress<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text, number: 0, length: text.len(), progress: &|_| {} }
    }

    pub fn reporting_to(self, progress: Progress<'a>) -> Self {
        Self { progress, ..self }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a [u8];

    #[inline(always)]
    fn next(&mut self) -> Option<&'a [u8]> {
        while !self.rest.is_empty() {
            let (line, rest) = self.rest.split_at(line_length(self.rest));
            self.rest = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
            self.number += 1;
            if self.number.is_multiple_of(LINES_PER_REPORT) {
                (self.progress)(1.0 - self.rest.len() as f32 / self.length as f32);
            }
            if let line @ [_, ..] = trim(line) {
                return Some(line);
            }
        }
        None
    }
}

/// Lines are short, and `memchr` takes longer to set up than this takes to search one.
#[inline(always)]
fn line_length(text: &[u8]) -> usize {
    let (blocks, rest) = text.as_chunks::<16>();
    for (number, &block) in blocks.iter().enumerate() {
        let is = |byte| u8x16::from_array(block).simd_eq(u8x16::splat(byte));
        if let ends @ 1.. = (is(b'\n') | is(b'\r')).to_bitmask() {
            return 16 * number + ends.trailing_zeros() as usize;
        }
    }
    16 * blocks.len() + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
}
