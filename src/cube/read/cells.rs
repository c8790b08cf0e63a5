//! Cuts a text into cells, as a table or a timer's export has them, and tells whether a cell looks
//! like moves. A line with no separators in it is one cell.

use crate::cube::geometry::STICKERS;
use crate::cube::notation::LayerTurn;
use crate::text::Span;

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub text: Span<'a>,
    /// The index of the line that the cell is on.
    pub line: usize,
    pub is_whole_line: bool,
    /// Whether the cell is the name of a field in a JSON object.
    pub is_key: bool,
}

/// The cells of a text, including the empty ones.
pub(super) fn split(mut rest: Span) -> Vec<Cell> {
    let (mut cells, mut line, mut starts_line) = (Vec::new(), 0, true);
    while !rest.is_empty() {
        let text = first_cell(rest);
        let after = rest.skip(text.len());
        let ends_line = after.char_at(0).is_none_or(|end| end == '\n');
        let is_key = after.starts_with("\":");
        cells.push(Cell { text, line, is_whole_line: starts_line && ends_line, is_key });
        (line, starts_line) = (line + usize::from(ends_line), ends_line);
        rest = after.skip(after.len().min(1));
    }
    cells
}

/// A cell ends at a line break, a tab, a bar or a double quotation mark. It also ends at a comma or a
/// semicolon, unless a space follows that or it may belong to a commutator.
fn first_cell(text: Span) -> Span {
    let mut depth = 0;
    let end = (0..text.len()).find(|&at| {
        let next = text[at].char;
        depth += i32::from(next == '[') - i32::from(next == ']');
        "\n\t|\"".contains(next)
            || ",;".contains(next) && depth <= 0 && text.char_at(at + 1) != Some(' ')
    });
    text.before(end.unwrap_or(text.len()))
}

/// Whether a character could be part of a word. Nearly everything outside ASCII counts, including the
/// mark for bytes that could not be decoded.
pub(super) fn is_letter(next: char) -> bool {
    next.is_ascii_alphabetic() || next >= 'À'
}

pub(super) fn is_move_letter(next: char) -> bool {
    LayerTurn::from_letter(next).is_some()
}

/// Whether a text looks like moves, perhaps mistyped, and not like prose. Prose may have one word that
/// looks like a move, as `Group B` does, but it does not begin with that word.
pub(super) fn holds_moves(text: Span) -> bool {
    let mut words = text.words().enumerate().filter(|&(_, word)| looks_like_moves(word));
    words.next().is_some_and(|(at, word)| at == 0 || word.has_any("'") || words.next().is_some())
}

/// Whether a word is one or more moves, perhaps mistyped. A word of 54 facelets counts too, so that
/// it is found among other text in the same way.
fn looks_like_moves(word: Span) -> bool {
    let word = word.skip_while(|next| "([{^'\u{fffd}".contains(next));
    if word.len() == STICKERS && !word.has_any("-:._") {
        return true;
    }
    // A digit before a move gives its number of layers, as in `2Rw`, but `3x3` is no move.
    let has_layers =
        word.count_while(|next| next.is_ascii_digit()) == 1 && word.char_at(1) != Some('x');
    let body = word.skip(has_layers.into());
    let letters = body.count(|next| is_letter(next) && !"wi\u{fffd}".contains(next));
    // Lower-case letters spell too many ordinary words to count without a prime or a half turn.
    let moves = match body.has_any("'2") {
        true => body.count(is_move_letter),
        false => body.count(|next| "URFDLBMES".contains(next)),
    };
    // A word with this few letters could be a mistyped move, whatever those letters are.
    let typo_length = match body.char_at(0) {
        Some('U' | 'R' | 'F' | 'D' | 'L' | 'B') => 2,
        Some(first) if first.is_ascii_alphabetic() => usize::from(!body.has_any(".")),
        _ => return false,
    };
    // A longer word counts if at least four fifths of its letters are moves.
    letters <= typo_length || 5 * moves >= 4 * letters
}
