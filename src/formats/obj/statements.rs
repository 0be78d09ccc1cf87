//! An OBJ file's statements.

use crate::formats::error::Error;
use crate::formats::text::{self, Lines};

/// Lines, with those that end in a backslash joined to the next.
pub(super) struct Statements<'a> {
    lines: Lines<'a>,
    line: &'a [u8],
    joined: Vec<u8>,
}

impl<'a> Statements<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, line: b"", joined: Vec::new() }
    }

    /// The next keyword, and what follows it.
    #[inline(always)]
    pub fn next(&mut self) -> Option<(&[u8], &[u8])> {
        self.line = self.lines.next()?;
        // A comment may end in a Windows folder's name.
        if !self.line.ends_with(b"\\") || self.line.starts_with(b"#") {
            return Some(text::split_keyword(self.line));
        }
        Some(self.join())
    }

    #[cold]
    fn join(&mut self) -> (&[u8], &[u8]) {
        self.joined.clear();
        let mut line = self.line;
        while let Some(start) = line.strip_suffix(b"\\") {
            self.joined.extend(start.iter().chain(b" "));
            line = self.lines.next().unwrap_or_default();
        }
        self.joined.extend(line);
        text::split_keyword(self.joined.trim_ascii())
    }

    pub fn quote(&self) -> String {
        text::quote(self.line)
    }

    /// Places `error` at the line of the latest statement.
    pub fn blame(&self, error: Error) -> Error {
        error.at_line(self.lines.number)
    }
}

pub(super) fn without_comment(rest: &[u8]) -> &[u8] {
    rest[..memchr::memchr(b'#', rest).unwrap_or(rest.len())].trim_ascii_end()
}
