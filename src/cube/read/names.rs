//! Tells the names of cases and steps from moves. Many names are spelt with the letters of moves:
//! `Ub` could be `U b`, and `F2L` could be `F2 L`.
//!
//! In a text that cannot be read as it stands, a name is skipped. If the whole text also reads as
//! moves, both readings are possible, so it is refused.

use super::cells::{self, Cell, holds_moves, is_move_letter};
use crate::cube::notation::{self, Layers};
use crate::error::{Cause, Error, Result};
use crate::text::Span;

/// The longest word that is taken for a name, such as `F2L-1` or `UF-UB`.
const MAX_NAME_LENGTH: usize = 5;
/// As in `R perm (b)`. A cell with more words holds the moves too.
const MAX_NAME_WORDS: usize = 3;
/// A letter such as `F` is taken for a case's name only beside this many moves. Beside fewer it is as
/// likely to be a setup move.
const MIN_ALGORITHM_MOVES: usize = 9;
/// After one of these words, even a single move is a name, as in `F perm`.
const CASE_WORDS: [&str; 6] = ["perm", "permutation", "case", "shape", "pll", "oll"];

/// Whether a cell such as `Ub` is skipped as a name, or read as the moves `U b`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameCells {
    Skip,
    ReadAsMoves,
}

pub(super) fn ambiguous_name_error(name: Span) -> Error {
    name.reject(|text| Cause::AmbiguousName { text })
}

/// Refuses well-formed moves of which some may be a name.
pub(super) fn check(moves: Span) -> Result<()> {
    let moves = notation::skip_numbering(moves).trim();
    let cells = cells::split(moves);
    let mut named = cells.iter().zip(find_name_cells(&cells)).filter(|(_, is_name)| *is_name);
    let mut rows = cells.chunk_by(|left, right| left.line == right.line);
    let name = (named.next().map(|(cell, _)| cell.text.trim()))
        .or_else(|| rows.find_map(lone_move_before_algorithm))
        .or_else(|| moves.lines().find_map(name_at_either_end));
    name.map_or(Ok(()), |name| Err(ambiguous_name_error(name)))
}

/// Finds the `L` or `U2` in a row of just two cells, such as `L,F R U R' U' F'`. Cases have such names.
fn lone_move_before_algorithm<'a>(row: &[Cell<'a>]) -> Option<Span<'a>> {
    let mut filled = row.iter().filter(|cell| !cell.text.trim().is_empty());
    let (first, second) = (filled.next()?.text.trim(), filled.next()?);
    let is_capital = first.char_at(0).is_some_and(|letter| letter.is_ascii_uppercase());
    let is_name = is_capital && first.skip(1).chars().all(|next| next.is_ascii_digit());
    (is_name && is_algorithm(second) && filled.next().is_none()).then_some(first)
}

/// Finds a name that shares its cell with the moves, as in `UB: [R, U]` or `M2 U' M U2 M' U' M2 (Ub)`.
fn name_at_either_end(line: Span) -> Option<Span> {
    let line = line.trim();
    let first = line.take_while(|next| next.is_ascii_alphanumeric());
    let rest = line.skip(first.len());
    let is_set_off = [":", " :", " [", ", ", "; "].iter().any(|mark| rest.starts_with(mark));
    if is_set_off && first.len() > 1 && is_name_word(first) {
        return Some(first);
    }
    let words = line.split(|next| " \t,;".contains(next)).filter(|word| !word.is_empty());
    let ends = [words.clone().next(), words.last()];
    ends.into_iter().flatten().map(without_brackets).find(|&word| is_spelt_like_a_name(word))
}

fn without_brackets(word: Span) -> Span {
    let is_enclosed = word.len() > 2
        && matches!((word[0].char, word[word.len() - 1].char), ('(', ')') | ('[', ']'));
    if is_enclosed { word.before(word.len() - 1).skip(1) } else { word }
}

/// Whether a word is `F2L`, or is a capital followed by small letters, like `Ub`. People who run moves
/// together write them all in capitals, as in `UD`.
fn is_spelt_like_a_name(word: Span) -> bool {
    let is_capitalised = word.len() > 1
        && word[0].char.is_ascii_uppercase()
        && word.skip(1).chars().all(|next| next.is_ascii_lowercase());
    (is_capitalised || word.is("f2l")) && is_name_word(word)
}

/// Whether a cell holds a commutator, or at least three moves with spaces between them.
fn is_algorithm(cell: &Cell) -> bool {
    let is_spaced = cell.text.words().nth(2).is_some() || cell.text.trim().starts_with("[");
    is_spaced && holds_moves(cell.text)
}

/// For each cell, whether it is the name of an algorithm. The algorithm must be written with spaces,
/// and must be on the same line or further down.
pub(super) fn find_name_cells(cells: &[Cell]) -> Vec<bool> {
    let mut names = Vec::with_capacity(cells.len());
    let last_algorithm_line = cells.iter().rfind(|cell| is_algorithm(cell)).map(|cell| cell.line);
    for line in cells.chunk_by(|left, right| left.line == right.line) {
        let beside = line.iter().find(|cell| is_algorithm(cell)).map(|cell| cell.text);
        let is_long = beside.is_some_and(is_long_algorithm);
        let has_algorithm = last_algorithm_line.is_some_and(|last| line[0].line <= last);
        names.extend(line.iter().map(|cell| {
            // After the `#` of a Markdown heading, even a single move is a name.
            let text = cell.text.skip_while(|next| next == '#');
            has_algorithm && is_name(text, is_long || text.len() < cell.text.len())
        }));
    }
    names
}

/// Whether the text before a colon is a label for the text after it.
pub(super) fn is_label(before: Span, after: Span) -> bool {
    // In `F: [R, U]`, the move before the colon is the setup of a conjugate.
    let may_be_one_move = after.is_empty() || !after.starts_with("[") && is_long_algorithm(after);
    !holds_moves(before) || is_name(before, may_be_one_move)
}

/// Counts moves by their letters. It looks only at the start, or a text of many labels would take
/// quadratic time.
fn is_long_algorithm(text: Span) -> bool {
    let start = text.before(text.len().min(10 * MIN_ALGORITHM_MOVES));
    start.count(is_move_letter) >= MIN_ALGORITHM_MOVES
}

/// Whether a text is a name such as `Ub`, `T`, `F2L 12` or `F perm`.
fn is_name(text: Span, may_be_one_move: bool) -> bool {
    let text = text.trim();
    let Some(first) = text.words().next() else { return false };
    let rest = text.skip(first.len());
    match (first.0, rest.words().next()) {
        (_, Some(second)) if second.is_any(&CASE_WORDS) => {
            !first.has_any("'") && text.words().nth(MAX_NAME_WORDS).is_none()
        }
        ([letter], None) if "URFDLBMS".contains(letter.char) => may_be_one_move,
        // As capitals, these are the names of well-known cases, and they hardly ever begin a scramble.
        ([letter], None) if "EXYZ".contains(letter.char) => true,
        _ => is_name_word(first) && !holds_moves(rest),
    }
}

/// Whether a word is short, has no prime, and is not clearly moves.
fn is_name_word(word: Span) -> bool {
    let is_short_word = word.len() <= MAX_NAME_LENGTH
        && word.char_at(0).is_some_and(|first| first.is_ascii_alphabetic())
        && word.chars().all(|next| next.is_ascii_alphanumeric() || next == '-')
        && word.chars().next_back() != Some('-');
    // These are never names: one move, rotations such as `x2y`, and moves that end in 2, as `R2U2` does.
    // `F2L-2` is a name all the same.
    let is_clearly_moves = |moves: Vec<notation::LayerTurn>| {
        moves.len() == 1
            || moves.iter().all(|next| next.layers == Layers::Whole)
            || word.chars().next_back() == Some('2')
    };
    is_short_word && (word.starts_with("f2l") || !notation::parse(word).is_ok_and(is_clearly_moves))
}
