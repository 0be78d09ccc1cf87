//! Hands `tobj` a tidied copy of a file, one piece at a time.
//!
//! It is strict, and its errors have no line numbers. Fed line by line, it reads files as people
//! really have them, and the line that it fails on is the one that was fed last.

use std::io::{BufRead, Read, Result};

pub(super) struct Feed<F> {
    write_next: F,
    piece: Vec<u8>,
    consumed: usize,
}

impl<F: FnMut(&mut Vec<u8>)> Feed<F> {
    /// `write_next` appends the next piece to an empty vector, or nothing at the end.
    pub fn new(write_next: F) -> Self {
        Self { write_next, piece: Vec::new(), consumed: 0 }
    }
}

impl<F: FnMut(&mut Vec<u8>)> BufRead for Feed<F> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        if self.consumed == self.piece.len() {
            self.piece.clear();
            self.consumed = 0;
            (self.write_next)(&mut self.piece);
        }
        Ok(&self.piece[self.consumed..])
    }

    fn consume(&mut self, length: usize) {
        self.consumed += length;
    }
}

impl<F: FnMut(&mut Vec<u8>)> Read for Feed<F> {
    fn read(&mut self, out: &mut [u8]) -> Result<usize> {
        let length = self.fill_buf()?.read(out)?;
        self.consume(length);
        Ok(length)
    }
}
