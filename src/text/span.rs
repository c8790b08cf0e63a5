//! A slice of cleaned text, with the string operations that the readers need.

use super::{Glyph, Text, quote};
use crate::error::{Cause, Error, Place};
use std::fmt::{self, Write};
use std::ops::Deref;

/// A slice of cleaned text. It is indexed by characters, and knows its place in the original text.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a>(pub &'a [Glyph]);

impl<'a> Span<'a> {
    pub fn char_at(self, index: usize) -> Option<char> {
        self.0.get(index).map(|glyph| glyph.char)
    }

    pub fn chars(self) -> impl DoubleEndedIterator<Item = char> + Clone + 'a {
        self.0.iter().map(|glyph| glyph.char)
    }

    /// The first `index` characters.
    pub fn before(self, index: usize) -> Self {
        Self(&self.0[..index])
    }

    /// All but the first `count` characters.
    pub fn skip(self, count: usize) -> Self {
        Self(&self.0[count..])
    }

    /// How many characters at the start pass `test`.
    pub fn count_while(self, test: impl Fn(char) -> bool) -> usize {
        self.chars().take_while(|&next| test(next)).count()
    }

    pub fn take_while(self, test: impl Fn(char) -> bool) -> Self {
        self.before(self.count_while(test))
    }

    pub fn skip_while(self, test: impl Fn(char) -> bool) -> Self {
        self.skip(self.count_while(test))
    }

    /// How many characters pass `test`.
    pub fn count(self, test: impl Fn(char) -> bool) -> usize {
        self.chars().filter(|&next| test(next)).count()
    }

    pub fn find(self, wanted: char) -> Option<usize> {
        self.chars().position(|next| next == wanted)
    }

    /// Whether this contains any of the characters in `wanted`.
    pub fn has_any(self, wanted: &str) -> bool {
        self.chars().any(|next| wanted.contains(next))
    }

    /// Whether this begins with `prefix`, ignoring case. `prefix` must be in lower case.
    pub fn starts_with(self, prefix: &str) -> bool {
        self.strip_prefix(prefix).is_some()
    }

    /// The text after `prefix`, if it begins with that, ignoring case. `prefix` must be in lower case.
    pub fn strip_prefix(self, prefix: &str) -> Option<Self> {
        prefix.chars().try_fold(self, |rest, wanted| {
            (rest.char_at(0)?.to_ascii_lowercase() == wanted).then(|| rest.skip(1))
        })
    }

    /// Whether this is `word`, ignoring case. `word` must be in lower case.
    pub fn is(self, word: &str) -> bool {
        self.strip_prefix(word).is_some_and(|rest| rest.is_empty())
    }

    /// Whether this is one of `words`, ignoring case. They must be in lower case.
    pub fn is_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(word))
    }

    /// The value of this text if it is one or more digits. A huge number gives `usize::MAX`.
    pub fn number(self) -> Option<usize> {
        self.first()?;
        self.chars().try_fold(0usize, |value, digit| {
            Some(value.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
        })
    }

    pub fn trim_start(self) -> Self {
        self.skip_while(is_space)
    }

    pub fn trim(self) -> Self {
        let rest = self.trim_start();
        rest.before(rest.len() - rest.chars().rev().take_while(|&next| is_space(next)).count())
    }

    /// The parts between separators. Empty parts are left out.
    pub fn split(self, is_separator: fn(char) -> bool) -> impl Iterator<Item = Self> + Clone {
        let parts = self.0.split(move |glyph| is_separator(glyph.char));
        parts.filter(|part| !part.is_empty()).map(Self)
    }

    /// The lines that are not blank, with their indentation.
    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        self.split(|next| next == '\n').filter(|line| !line.trim_start().is_empty())
    }

    /// The parts between white space.
    pub fn words(self) -> impl Iterator<Item = Self> + Clone {
        self.split(is_space)
    }

    /// The first line that passes `test` and ends in a line break, and all the text below it.
    pub fn split_line(self, test: fn(Span) -> bool) -> Option<(Self, Self)> {
        let mut rest = self;
        loop {
            let line = rest.before(rest.find('\n')?);
            rest = rest.skip(line.len() + 1);
            if test(line) {
                return Some((line, rest));
            }
        }
    }

    /// Removes quotation marks that enclose the whole text. That includes a Markdown code fence, since
    /// cleaning turns backticks into apostrophes.
    pub fn unquote(self) -> Self {
        let whole = self.trim();
        let Some(mark @ ('"' | '\'')) = whole.char_at(0) else { return self };
        let marks = whole.count_while(|next| next == mark);
        if marks == whole.len() && marks.is_multiple_of(2) {
            return whole.before(0);
        }
        let rest = whole.skip(marks);
        let Some(end) = rest.len().checked_sub(marks) else { return self };
        let inner = rest.before(end);
        let is_closed = rest.skip(end).chars().all(|next| next == mark);
        // An apostrophe at the start of a word opens another quotation. At the end it may be a prime.
        let has_more_quotations = inner
            .windows(2)
            .any(|pair| pair[1].char == mark && (mark == '"' || " \t\n,;".contains(pair[0].char)));
        if is_closed && !has_more_quotations { inner } else { self }
    }

    /// A copy of this text with spaces in place of `part`, which must come from the same original.
    pub fn without(self, part: Span) -> Text {
        let mut removed = part.iter().filter(|glyph| !glyph.is_space()).peekable();
        let blank_if_removed = |&glyph: &Glyph| {
            let is_here = |other: &&Glyph| (other.line, other.column) == (glyph.line, glyph.column);
            removed.next_if(is_here).map_or(glyph, |_| Glyph { char: ' ', ..glyph })
        };
        Text(self.iter().map(blank_if_removed).collect())
    }

    /// Where this begins in the original text, counted from 1. An empty span gives (1, 1).
    pub fn line_and_column(self) -> (usize, usize) {
        self.first().map_or((1, 1), |glyph| (glyph.line as usize, glyph.column as usize))
    }

    pub fn place(self) -> Place {
        let (line, column) = self.line_and_column();
        Place::Text { line, column }
    }

    /// This text, made safe to show in a message.
    pub fn quote(self) -> String {
        quote(self.chars())
    }

    /// Gives an error the line and column at which this text begins.
    pub fn locate(self, error: Error) -> Error {
        let (line, column) = self.line_and_column();
        error.on_line(line, column)
    }

    /// An error at the start of this text.
    pub fn refusal(self, cause: Cause) -> Error {
        self.locate(cause.into())
    }

    /// An error at the start of this text, whose cause is given the text to quote.
    pub fn reject(self, cause: fn(String) -> Cause) -> Error {
        self.refusal(cause(self.quote()))
    }
}

/// Cleaning leaves only these three kinds of white space.
pub(super) fn is_space(next: char) -> bool {
    matches!(next, ' ' | '\t' | '\n')
}

impl Deref for Span<'_> {
    type Target = [Glyph];

    fn deref(&self) -> &[Glyph] {
        self.0
    }
}

impl fmt::Display for Span<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chars().try_for_each(|next| formatter.write_char(next))
    }
}
