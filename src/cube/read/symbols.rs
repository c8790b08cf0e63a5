//! Picks out the symbols of a text, which are the characters that could stand for stickers.

use crate::cube::geometry::STICKERS;
use crate::cube::notation::LayerTurn;
use crate::cube::{Colour, Face, Scheme, Stickers};
use crate::error::{Cause, Result};
use crate::text::{Glyph, Span};

const COLOURS: usize = Face::ALL.len();
/// At most this many different symbols are told apart, which keeps the time linear.
const MAX_KINDS: usize = 16;

/// The ways to write each of [`Colour::ALL`].
const COLOUR_SYMBOLS: [&str; COLOURS] =
    ["W白⬜⚪", "R红紅🟥🔴", "G绿綠🟩🟢", "Y黄黃🟨🟡", "O橙橘🟧🟠", "B蓝藍🟦🔵"];

/// Whether a character is anything but a separator, a bracket or a line of a drawn box.
pub(super) fn is_symbol(next: char) -> bool {
    !matches!(
        next,
        ' ' | '\t' | '\n' | ',' | ';' | '|' | '/' | '"' | '[' | ']' | '(' | ')' | '{' | '}' | '─'
            ..='╿'
    )
}

/// These usually draw a net's borders or fill its corners. They count as symbols only if a text has
/// too few others.
fn is_decoration(next: char) -> bool {
    matches!(next, '-' | '+' | '_' | '.' | ':' | '=' | '*')
}

/// The symbols of a text, row by row. Rows end at a line break or `/`.
pub(super) struct Symbols {
    pub glyphs: Vec<Glyph>,
    pub row_lengths: Vec<usize>,
}

impl Symbols {
    pub fn of(text: Span) -> Self {
        let plain = Self::matching(text, |next| is_symbol(next) && !is_decoration(next));
        let mut symbols = match plain.kinds().len() {
            COLOURS.. => plain,
            _ => Self::matching(text, is_symbol),
        };
        // Case matters only if it is needed to tell six colours apart, as with `B` and `b`.
        let has_six_kinds = symbols.kinds().len() == COLOURS && symbols.glyphs.len() == STICKERS;
        let nine_each = || {
            let count = |kind| Span(&symbols.glyphs).chars().filter(|&next| next == kind).count();
            symbols.kinds().into_iter().all(|kind| count(kind) == STICKERS / COLOURS)
        };
        if !(has_six_kinds && nine_each()) {
            symbols.glyphs.iter_mut().for_each(|glyph| glyph.char.make_ascii_uppercase());
        }
        symbols
    }

    fn matching(text: Span, counts: fn(char) -> bool) -> Self {
        let mut symbols = Self { glyphs: Vec::new(), row_lengths: Vec::new() };
        for row in text.split(|next| matches!(next, '\n' | '/')) {
            let before = symbols.glyphs.len();
            symbols.glyphs.extend(row.iter().filter(|glyph| counts(glyph.char)));
            if symbols.glyphs.len() > before {
                symbols.row_lengths.push(symbols.glyphs.len() - before);
            }
        }
        symbols
    }

    /// The different symbols, in the order in which they first appear.
    pub fn kinds(&self) -> Vec<char> {
        let mut kinds = Vec::new();
        for glyph in &self.glyphs {
            if !kinds.contains(&glyph.char) && kinds.len() < MAX_KINDS {
                kinds.push(glyph.char);
            }
        }
        kinds
    }

    /// Whether there are 54 symbols of six kinds, in at least a row for each face.
    pub fn is_grid(&self) -> bool {
        self.glyphs.len() == STICKERS
            && self.row_lengths.len() >= COLOURS
            && self.kinds().len() == COLOURS
    }

    /// Whether a line is too different from these symbols to be one more row, even a mistyped one.
    pub fn cannot_be_row(&self, line: Span) -> bool {
        let kinds = self.kinds();
        let is_known = |next: char| kinds.iter().any(|kind| kind.eq_ignore_ascii_case(&next));
        let written = line.chars().filter(|&next| is_symbol(next) && !is_decoration(next));
        let unknown = written.clone().filter(|&next| !is_known(next)).count();
        match self.glyphs.len() {
            STICKERS => unknown > 0 || written.count() < 3 && self.row_lengths.len() > COLOURS,
            _ => unknown > 1,
        }
    }

    /// The symbols in the order written, which must be 54.
    pub fn stickers(&self, text: Span) -> Result<Stickers<char>> {
        let found = self.glyphs.len();
        let colours = (found == STICKERS).then(|| std::array::from_fn(|at| self.glyphs[at].char));
        colours
            .map(Stickers)
            .ok_or_else(|| self.odd_part(text).refusal(Cause::StickerCount { found }))
    }

    /// The first line or word that does not have its equal share of 54 symbols, or else the whole text.
    fn odd_part<'a>(&self, text: Span<'a>) -> Span<'a> {
        let is_separator: fn(char) -> bool = match self.row_lengths.len() {
            0 | 1 => char::is_whitespace,
            _ => |next| next == '\n',
        };
        let mut parts = text.split(is_separator).filter(|part| !part.trim().is_empty());
        let count = parts.clone().count();
        let odd = parts.find(|part| {
            STICKERS.is_multiple_of(count) && part.count(is_symbol) * count != STICKERS
        });
        odd.unwrap_or(text).trim_start()
    }
}

/// Whether a text is separate moves of which several have an amount, as in `R2 U F2`. Such a text is
/// not stickers, however few different characters it has.
pub(super) fn is_moves_with_amounts(text: Span) -> bool {
    let mut amounts = 0;
    for word in text.split(|next| !is_symbol(next)) {
        let suffix = word.skip(1);
        let is_suffix = |next| matches!(next, '1'..='3' | '²' | '³' | 'i' | 'w');
        if LayerTurn::from_letter(word[0].char).is_none()
            || suffix.len() > 2
            || !suffix.chars().all(is_suffix)
        {
            return false;
        }
        amounts += usize::from(!suffix.is_empty());
    }
    amounts > 1
}

/// The colours that the centres' symbols name, or the usual scheme if they do not name all six.
pub(super) fn scheme_of(centres: [char; COLOURS]) -> Scheme {
    let is_named_by = |colour: &Colour, symbol: &char| {
        COLOUR_SYMBOLS[*colour as usize].contains(symbol.to_ascii_uppercase())
    };
    let fits = |scheme: &Scheme| {
        scheme.iter().zip(&centres).all(|(colour, symbol)| is_named_by(colour, symbol))
    };
    Colour::permutations().find(fits).unwrap_or(Colour::ALL)
}
