//! Cleans text: the look-alike characters that keyboards and word processors produce become plain ones.

use super::{MAX_INPUT_BYTES, Span, check_size};
use crate::error::{Cause, Result};
use std::str::Chars;

const BYTE_ORDER_MARK: char = '\u{feff}';
const ESCAPE: char = '\u{1b}';
/// Some DOS and Windows programs end a file with this.
const CTRL_Z: char = '\u{1a}';
/// Characters that people type, or that programs substitute, for an apostrophe.
const PRIMES: &str = "｀´ʹʻʼʽˈˊˋ΄՚׳᾽᾿‘’‚‛′‵❛❜Ꞌꞌ\u{374}\u{1fef}\u{1ffd}";
/// How far the full-width forms lie above their ASCII counterparts.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// A cleaned character and its place in the original text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub char: char,
    pub line: u32,
    pub column: u32,
}

impl Glyph {
    /// Cleans another character and gives it this one's place. Returns `None` if it is invisible.
    pub(crate) fn replaced_by(self, original: char) -> Option<Self> {
        plain(original).map(|char| Self { char, ..self })
    }

    pub fn is_space(&self) -> bool {
        super::span::is_space(self.char)
    }
}

/// The plain character that `original` stands for, or `None` if it is invisible.
fn plain(original: char) -> Option<char> {
    Some(match original {
        '`' => '\'',
        ' '..='~' | '\t' => original,
        _ if PRIMES.contains(original) => '\'',
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from_u32(original as u32 - FULL_WIDTH_OFFSET)?,
        '“' | '”' | '„' | '″' | '«' | '»' | '「' | '」' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '、' | '､' => ',',
        '。' | '｡' | '·' | '・' => '.',
        '【' => '[',
        '】' => ']',
        // These are the soft hyphen, zero-width and direction marks, and the selectors after emoji.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202c}' | '\u{2060}' => return None,
        '\u{2066}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | BYTE_ORDER_MARK => return None,
        _ if original.is_whitespace() => ' ',
        _ => original,
    })
}

/// The length of a terminal's colour code, such as `ESC[48;5;21m`, at the start of `text`.
fn colour_code_length(text: Span) -> Option<usize> {
    let numbers = text.strip_prefix("\u{1b}[")?;
    // The range holds the digits, `:` and `;`. The 3 below counts ESC, `[` and `m`.
    let digits = numbers.count_while(|next| matches!(next, '0'..=';'));
    (numbers.char_at(digits) == Some('m')).then_some(digits + 3)
}

/// An iterator that cleans a text of any size as it is read. Every line break becomes one `\n`, and tabs stay.
#[derive(Clone)]
pub struct Glyphs<'a> {
    rest: Chars<'a>,
    line: u32,
    column: u32,
}

impl<'a> Glyphs<'a> {
    pub fn new(source: &'a str) -> Self {
        let source = source.strip_prefix(BYTE_ORDER_MARK).unwrap_or(source);
        let content = source.trim_end_matches(|end: char| end == CTRL_Z || end.is_whitespace());
        // White space before a Ctrl-Z stays, because a trailing tab is an empty cell.
        let kept =
            source[content.len()..].find(CTRL_Z).map_or(source.len(), |at| content.len() + at);
        Self { rest: source[..kept].chars(), line: 1, column: 0 }
    }
}

impl Iterator for Glyphs<'_> {
    type Item = Glyph;

    fn next(&mut self) -> Option<Glyph> {
        loop {
            let original = self.rest.next()?;
            self.column += 1;
            let glyph = Glyph { char: original, line: self.line, column: self.column };
            if original == '\r' && self.rest.as_str().starts_with('\n') {
                continue;
            }
            let Some(glyph) = glyph.replaced_by(original) else { continue };
            if glyph.char == '\n' {
                (self.line, self.column) = (self.line + 1, 0);
            }
            return Some(glyph);
        }
    }
}

/// How many characters to remove from a text, and the character, if any, that replaces them.
type Edit = (usize, Option<char>);

/// A cleaned text in which every character remembers its original line and column.
///
/// ```
/// use fewest::{error::Place, text::Text};
///
/// let text = Text::new("\u{feff}Ｒ’\r\n  U")?;
/// let words: Vec<_> = text.span().words().collect();
/// assert_eq!(words[0].to_string(), "R'");
/// assert_eq!(words[1].place(), Place::Text { line: 2, column: 3 });
/// # Ok::<(), fewest::error::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Text(pub(crate) Vec<Glyph>);

impl Text {
    /// Cleans the text of one puzzle. Longer files go through [`Glyphs`], a piece at a time.
    pub fn new(source: &str) -> Result<Self> {
        check_size(source.len(), MAX_INPUT_BYTES)?;
        let mut glyphs = Vec::with_capacity(source.len());
        glyphs.extend(Glyphs::new(source));
        let mut text = Self(glyphs);
        if text.span().find(ESCAPE).is_some() {
            text.rewrite(|_, rest| colour_code_length(rest).map(|length| (length, None)));
            // A cube drawn as coloured blanks must not pass for an empty text, which is the solved cube.
            if text.span().trim().is_empty() {
                return Err(text.span().refusal(Cause::NotText));
            }
        }
        Ok(text)
    }

    /// Appends a line and a line break.
    pub(crate) fn push_line(&mut self, line: Span) {
        self.0.extend_from_slice(&line);
        self.0.extend(line.last().and_then(|last| last.replaced_by('\n')));
    }

    /// Edits the text from left to right. At each place, `rule` is given the character before it and
    /// the text from there on, and may return an edit.
    pub(crate) fn rewrite(&mut self, rule: impl Fn(char, Span) -> Option<Edit>) {
        let (mut read, mut written, mut before) = (0, 0, '\n');
        while let Some(&first) = self.0.get(read) {
            let (length, char) =
                rule(before, self.span().skip(read)).unwrap_or((1, Some(first.char)));
            read += length;
            before = self.0[read - 1].char;
            if let Some(char) = char {
                self.0[written] = Glyph { char, ..first };
                written += 1;
            }
        }
        self.0.truncate(written);
    }

    pub fn span(&self) -> Span<'_> {
        Span(&self.0)
    }
}
