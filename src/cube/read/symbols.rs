//! Picks out the characters of a text that could be stickers.

use crate::cube::geometry::STICKERS;
use crate::cube::notation::LayerTurn;
use crate::cube::{Colour, Face, Scheme, Stickers};
use crate::error::{Cause, Result};
use crate::text::{Glyph, Span, is_one_of};

const COLOURS: usize = Face::ALL.len();
/// Counting kinds of symbol stops here, which keeps it linear.
const MOST_KINDS: usize = 16;

/// Other ways to write each of [`Colour::ALL`].
const COLOUR_SYMBOLS: [&str; COLOURS] =
    ["W白⬜⚪", "R红紅🟥🔴", "G绿綠🟩🟢", "Y黄黃🟨🟡", "O橙橘🟧🟠", "B蓝藍🟦🔵"];

pub(super) fn is_symbol(next: char) -> bool {
    !matches!(
        next,
        ' ' | '\t' | '\n' | ',' | ';' | '|' | '/' | '"' | '[' | ']' | '(' | ')' | '{' | '}' | '─'
            ..='╿'
    )
}

/// These draw borders and fill a net's corners, unless they are needed as colours.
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
        // Case matters only where it alone tells six colours apart, as with blue and black.
        let cased = symbols.kinds().len() == COLOURS && symbols.glyphs.len() == STICKERS;
        let nine_each = || {
            let count = |kind| Span(&symbols.glyphs).chars().filter(|&next| next == kind).count();
            symbols.kinds().into_iter().all(|kind| count(kind) == STICKERS / COLOURS)
        };
        if !(cased && nine_each()) {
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

    /// The different symbols.
    pub fn kinds(&self) -> Vec<char> {
        let mut kinds = Vec::new();
        for glyph in &self.glyphs {
            if !kinds.contains(&glyph.char) && kinds.len() < MOST_KINDS {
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

    /// Whether a line is no row of these symbols, not even with one slip in it.
    pub fn is_foreign(&self, line: Span) -> bool {
        let kinds = self.kinds();
        let is_known = |next: char| kinds.iter().any(|kind| kind.eq_ignore_ascii_case(&next));
        let written = line.chars().filter(|&next| is_symbol(next) && !is_decoration(next));
        let strangers = written.clone().filter(|&next| !is_known(next)).count();
        match self.glyphs.len() {
            STICKERS => strangers > 0 || written.count() < 3 && self.row_lengths.len() > COLOURS,
            _ => strangers > 1,
        }
    }

    /// The symbols in the order written, which must be 54.
    pub fn stickers(&self, text: Span) -> Result<Stickers<char>> {
        let found = self.glyphs.len();
        let colours = (found == STICKERS).then(|| std::array::from_fn(|at| self.glyphs[at].char));
        colours
            .map(Stickers)
            .ok_or_else(|| self.miscounted(text).refusal(Cause::StickerCount { found }))
    }

    /// The first line or word that differs in length from most, else the text's start.
    fn miscounted<'a>(&self, text: Span<'a>) -> Span<'a> {
        let parts =
            if self.row_lengths.len() > 1 { text.split(|next| next == '\n') } else { text.words() };
        let mut parts = parts.filter(|part| !part.trim().is_empty());
        let count = parts.clone().count();
        let odd = parts.find(|part| {
            STICKERS.is_multiple_of(count) && part.count(is_symbol) * count != STICKERS
        });
        odd.unwrap_or(text).trim_start()
    }
}

/// Whether a text is separate moves of which several have an amount, as in `R2 U F2`. Its digits
/// are then no bare symbols, however few kinds of character it has.
pub(super) fn has_amounts(text: Span) -> bool {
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

/// The colours in which to draw centres written with these symbols.
pub(super) fn colours(centres: [char; COLOURS]) -> Scheme {
    let colours = centres.map(|symbol| {
        let named = |names: &&str| is_one_of(symbol.to_ascii_uppercase(), names);
        COLOUR_SYMBOLS.iter().position(named).map(|index| Colour::ALL[index])
    });
    let is_whole = Colour::ALL.iter().all(|&colour| colours.contains(&Some(colour)));
    if is_whole { colours.map(Option::unwrap) } else { Colour::ALL }
}
