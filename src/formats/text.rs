//! Lines, words and numbers. Text stays bytes, so names in any character set still match each other.

use super::error::{Error, Result};
use super::limits;
use super::reading::Progress;
use std::borrow::Cow;
use wide::u8x16;

/// Progress is reported once in this many lines.
const LINES_PER_REPORT: usize = 1 << 15;

/// Text that starts with a byte order mark, as UTF-8 without it; other text as it is.
pub(super) fn without_bom(bytes: &[u8]) -> Cow<'_, [u8]> {
    match encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0) {
        Some(Cow::Borrowed(text)) => text.as_bytes().into(),
        Some(Cow::Owned(text)) => text.into_bytes().into(),
        None => bytes.into(),
    }
}

pub(super) fn name(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// A piece of the file, short enough for a message.
pub(super) fn quote(bytes: &[u8]) -> String {
    let shown = name(&bytes[..bytes.len().min(60)]).replace(char::is_control, " ");
    format!("“{}{}”", shown.trim(), if bytes.len() > 60 { "…" } else { "" })
}

/// Control characters count, so that DOS's end-of-file mark and zero padding do no harm.
fn is_space(byte: u8) -> bool {
    byte <= b' '
}

fn trim(text: &[u8]) -> &[u8] {
    let start = text.iter().position(|&byte| !is_space(byte)).unwrap_or(text.len());
    let end = text.iter().rposition(|&byte| !is_space(byte)).map_or(start, |last| last + 1);
    &text[start..end]
}

pub(super) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|&byte| is_space(byte)).filter(|word| !word.is_empty())
}

/// The same as counting [`words`], sixteen bytes at a time.
pub(super) fn word_count(text: &[u8]) -> usize {
    let (blocks, rest) = text.as_chunks::<16>();
    let (mut count, mut follows_space) = (0, 1);
    for &block in blocks {
        let block = u8x16::from_array(block);
        let spaces = block.min(u8x16::splat(b' ')).simd_eq(block).to_bitmask();
        count += ((spaces << 1 | follows_space) & !spaces & 0xffff).count_ones();
        follows_space = spaces >> 15;
    }
    for &byte in rest {
        let space = u32::from(is_space(byte));
        count += follows_space & !space;
        follows_space = space;
    }
    count as usize
}

/// The first word of a trimmed line, and the rest.
pub(super) fn split_keyword(line: &[u8]) -> (&[u8], &[u8]) {
    let (keyword, rest) =
        line.split_at(line.iter().position(|&byte| is_space(byte)).unwrap_or(line.len()));
    (keyword, trim(rest))
}

/// A finite number.
pub(super) fn number(word: &[u8]) -> Option<f32> {
    // With up to 15 digits, an f64 takes one division; an f32 takes a slow path from 8 digits on.
    let value: f64 = fast_float2::parse(word).ok()?;
    Some(value as f32).filter(|value| value.is_finite())
}

/// A finite number, which a program's locale may have given a decimal comma.
pub(super) fn local_number(word: &[u8]) -> Option<f32> {
    number(word).or_else(|| {
        let mut with_point = Vec::new();
        push_numbers(&mut with_point, word);
        number(&with_point)
    })
}

/// A whole number from 0 up, of at most 19 digits.
pub(super) fn count(word: &[u8]) -> Option<u64> {
    let add_digit =
        |sum: u64, digit: &u8| digit.is_ascii_digit().then(|| 10 * sum + u64::from(digit - b'0'));
    if (1..=19).contains(&word.len()) { word.iter().try_fold(0, add_digit) } else { None }
}

/// Appends numbers that a program wrote, with a point where its locale put a decimal comma.
pub(super) fn push_numbers(out: &mut Vec<u8>, numbers: &[u8]) {
    let start = out.len();
    out.extend_from_slice(numbers);
    memchr::memchr_iter(b',', numbers).for_each(|comma| out[start + comma] = b'.');
}

/// The lines that are not blank, trimmed. They may end in LF, CRLF or CR.
#[derive(Clone)]
pub(super) struct Lines<'a> {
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

/// The values of the two plain text formats, which any white space separates.
#[derive(Clone)]
pub(super) struct Values<'a> {
    lines: Lines<'a>,
    rest_of_line: &'a [u8],
}

impl<'a> Values<'a> {
    pub fn new(text: &'a [u8], progress: Progress<'a>) -> Self {
        Self { lines: Lines::new(text).reporting_to(progress), rest_of_line: b"" }
    }

    pub fn word(&mut self) -> Option<&'a [u8]> {
        let line = if self.is_at_line_end() { self.lines.next()? } else { self.rest_of_line };
        let word;
        (word, self.rest_of_line) = split_keyword(line);
        Some(word)
    }

    pub fn is_at_line_end(&self) -> bool {
        self.rest_of_line.is_empty()
    }

    /// Places `error` at the line of the latest word.
    pub fn blame(&self, error: Error) -> Error {
        error.at_line(self.lines.number)
    }

    fn parse<T>(&mut self, what: &str, parse: impl Fn(&[u8]) -> Option<T>) -> Result<T> {
        let word = self.word().ok_or_else(|| self.blame(Error::cut_off(what)))?;
        parse(word).ok_or_else(|| {
            let hint = if word.contains(&b',') {
                "; write decimals with a point, and no commas"
            } else {
                ""
            };
            self.blame(Error::new(format!("expected {what}, but found {}{hint}", quote(word))))
        })
    }

    pub fn numbers<const N: usize>(&mut self, what: &str) -> Result<[f32; N]> {
        let mut numbers = [0.0; N];
        for value in &mut numbers {
            *value = self.parse(what, number)?;
        }
        Ok(numbers)
    }

    /// Passes over numbers that are not used. A division by zero may have left them as `nan`, or
    /// as Windows prints it, `-1.#IND`.
    pub fn skip_numbers(&mut self, how_many: usize, what: &str) -> Result<()> {
        let starts_as_number = |word: &[u8]| fast_float2::parse_partial::<f32, _>(word).ok();
        (0..how_many).try_for_each(|_| self.parse(what, starts_as_number).map(drop))
    }

    /// The count before a list of `things`, each of `values` words, if the file has room for them.
    pub fn list_length(&mut self, things: &str, values: usize) -> Result<usize> {
        let length = self.parse(&format!("the number of {things}"), count)?;
        let room = self.rest_of_line.len() + self.lines.rest.len() + 2;
        limits::check_room(length, things, 2 * values, room).map_err(|error| self.blame(error))?;
        Ok(length as usize)
    }

    /// Three vertex numbers, from 0.
    pub fn triangle(&mut self, vertex_count: usize) -> Result<[u32; 3]> {
        let mut triangle = [0; 3];
        for corner in &mut triangle {
            let vertex = self.parse("a triangle's vertex number", count)?;
            if vertex >= vertex_count as u64 {
                let cause = format!(
                    "there is no vertex {vertex}: the {vertex_count} vertices are numbered from 0"
                );
                return Err(self.blame(Error::new(cause)));
            }
            *corner = vertex as u32;
        }
        Ok(triangle)
    }
}
