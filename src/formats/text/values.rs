//! The values of the two plain text formats, which any white space separates.

use super::{Lines, count, number, quote, split_keyword};
use crate::formats::error::{Error, Result};
use crate::formats::limits;
use crate::formats::reading::Progress;

#[derive(Clone)]
pub struct Values<'a> {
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
