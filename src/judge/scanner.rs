//! Reads through a long text a piece at a time.
//!
//! The readers work on glyphs, which are normalised characters that carry their line and column. A
//! glyph takes 12 bytes, too many to convert a 32 MiB file at once. The scanner converts only what
//! is about to be read, and discards what has been read.

use crate::text::{Glyph, Glyphs, MAX_INPUT_BYTES, Span};

const PIECE_BYTES: usize = 4096;

pub struct Scanner {
    source: String,
    /// How many bytes of `source` have been converted, and the line and column where they end.
    converted: usize,
    line: u32,
    column: u32,
    /// The converted text, of which the first `taken` glyphs have been read.
    glyphs: Vec<Glyph>,
    taken: usize,
}

impl Scanner {
    pub fn new(source: String) -> Self {
        Self { source, converted: 0, line: 1, column: 0, glyphs: Vec::new(), taken: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.source.len()
    }

    /// The length of the next part of the text, such as a line. `find_end` is given more and more
    /// text until it finds the part's end. If it never does, the part is the rest of the text, but
    /// not much more than the size limit for one puzzle.
    pub fn measure(&mut self, find_end: &dyn Fn(Span) -> Option<usize>) -> usize {
        loop {
            let ahead = Span(&self.glyphs[self.taken..]);
            if let Some(length) = find_end(ahead) {
                return length;
            }
            let length = ahead.len();
            if length > MAX_INPUT_BYTES || !self.convert_more(length.max(PIECE_BYTES)) {
                return length;
            }
        }
    }

    /// The next `length` glyphs, without consuming them. They must have been measured first.
    pub fn peek(&self, length: usize) -> Span<'_> {
        Span(&self.glyphs[self.taken..][..length])
    }

    pub fn take(&mut self, length: usize) -> Span<'_> {
        self.taken += length;
        Span(&self.glyphs[self.taken - length..self.taken])
    }

    /// Skips white space, and returns whether any text follows it.
    pub fn skip_space(&mut self) -> bool {
        loop {
            self.taken +=
                self.glyphs[self.taken..].iter().take_while(|next| next.is_space()).count();
            if self.taken < self.glyphs.len() {
                return true;
            }
            if !self.convert_more(PIECE_BYTES) {
                return false;
            }
        }
    }

    pub fn word(&mut self) -> Option<Span<'_>> {
        self.skip_space().then(|| {
            let length = self.measure(&|ahead| ahead.iter().position(Glyph::is_space));
            self.take(length)
        })
    }

    /// A glyph that marks the end of the text converted so far, for errors to point at.
    pub fn end(&self) -> Glyph {
        Glyph { char: '\n', line: self.line, column: self.column + 1 }
    }

    /// Converts about `bytes` more of the source, and returns whether there was any left. A piece
    /// never ends inside a character or between the CR and LF of a line break.
    fn convert_more(&mut self, bytes: usize) -> bool {
        let rest = &self.source[self.converted..];
        let may_cut = |&at: &usize| rest.is_char_boundary(at) && rest.as_bytes()[at - 1] != b'\r';
        let piece = &rest[..(bytes..rest.len()).find(may_cut).unwrap_or(rest.len())];
        self.converted += piece.len();
        self.glyphs.drain(..std::mem::take(&mut self.taken));
        let before = self.glyphs.len();
        self.glyphs.extend(Glyphs::new(piece).map(|glyph| Glyph {
            line: self.line + glyph.line - 1,
            column: if glyph.line == 1 { self.column + glyph.column } else { glyph.column },
            ..glyph
        }));
        if let Some(last) = self.glyphs[before..].last() {
            (self.line, self.column) =
                if last.char == '\n' { (last.line + 1, 0) } else { (last.line, last.column) };
        }
        !piece.is_empty()
    }
}
