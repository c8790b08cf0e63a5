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
/// A letter such as `F` is taken for a case's name only beside this many moves. Beside fewer it is as
/// likely to be a setup move.
const MIN_ALGORITHM_MOVES: usize = 9;
/// After one of these words, even a single move is a name, as in `F perm`.
const CASE_WORDS: [&str; 6] = ["perm", "permutation", "case", "shape", "pll", "oll"];

/// What becomes of a cell that holds a name which also reads as moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameCells {
    Skip,
    ReadAsMoves,
}

pub(super) fn ambiguous(name: Span) -> Error {
    name.reject(|text| Cause::AmbiguousName { text })
}

/// Refuses well-formed moves of which some may be a name.
pub(super) fn check(moves: Span) -> Result<()> {
    let moves = notation::skip_numbering(moves).trim();
    let cells = cells::split(moves);
    let mut named = cells.iter().zip(find_name_cells(&cells)).filter(|(_, is_name)| *is_name);
    let line_starts = (0..moves.len()).filter(|&at| at == 0 || moves[at - 1].char == '\n');
    let name = (named.next().map(|(cell, _)| cell.text.trim()))
        .or_else(|| line_starts.filter_map(|at| leading_name(moves.skip(at))).next());
    name.map_or(Ok(()), |name| Err(ambiguous(name)))
}

/// The name at the start of a line, if it is in one cell with the moves, as in `UB: [R, U]`.
fn leading_name(line: Span) -> Option<Span> {
    let line = line.skip_while(|next| next == ' ');
    let word = line.take_while(|next| next.is_ascii_alphanumeric());
    let rest = line.skip(word.len());
    let is_set_off = [":", " :", " [", ", ", "; "].iter().any(|mark| rest.starts_with(mark));
    // People run moves together in capitals, as in `UD`. So `Ub` and `F2L` need no mark after them.
    let is_capitalised = word.count_while(|next| next.is_ascii_uppercase()) == 1
        && word.count(|next| next.is_ascii_lowercase()) == word.len() - 1;
    let ends_word = rest.char_at(0).is_some_and(|next| " \t\n,;".contains(next));
    let is_name = is_set_off || ends_word && (is_capitalised || word.is("f2l"));
    (word.len() > 1 && is_name && is_name_word(word)).then_some(word)
}

/// For each cell, whether it is the name of an algorithm. The algorithm must be written with spaces,
/// and must be on the same line or further down.
pub(super) fn find_name_cells(cells: &[Cell]) -> Vec<bool> {
    let is_algorithm = |cell: &&Cell| {
        let is_spaced = cell.text.words().nth(2).is_some() || cell.text.trim().starts_with("[");
        is_spaced && holds_moves(cell.text)
    };
    let mut names = Vec::with_capacity(cells.len());
    let last_line = cells.iter().rfind(is_algorithm).map(|cell| cell.line);
    for line in cells.chunk_by(|left, right| left.line == right.line) {
        let beside = line.iter().find(is_algorithm).map(|cell| cell.text);
        let is_long = beside.is_some_and(is_long_algorithm);
        let has_algorithm = last_line.is_some_and(|last| line[0].line <= last);
        names.extend(line.iter().map(|cell| has_algorithm && is_name(cell.text, is_long)));
    }
    names
}

/// Whether the text before a colon is a label for the text after it.
pub(super) fn is_label(before: Span, after: Span) -> bool {
    // In `F: [R, U]`, the move before the colon is the setup of a conjugate.
    let is_long = after.is_empty() || !after.starts_with("[") && is_long_algorithm(after);
    !holds_moves(before) || is_name(before, is_long)
}

fn is_long_algorithm(text: Span) -> bool {
    text.chars().filter(|&next| is_move_letter(next)).nth(MIN_ALGORITHM_MOVES - 1).is_some()
}

/// Whether a text is a name such as `Ub`, `T`, `F2L 12` or `F perm`.
fn is_name(text: Span, is_beside_long_algorithm: bool) -> bool {
    let text = text.trim();
    let Some(first) = text.words().next() else { return false };
    let rest = text.skip(first.len());
    match (first.0, rest.words().next()) {
        (_, Some(second)) if second.is_any(&CASE_WORDS) => {
            !first.has_any("'") && !holds_moves(rest.trim_start().skip(second.len()))
        }
        ([letter], None) if "URFDLBMS".contains(letter.char) => is_beside_long_algorithm,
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
    // One move, rotations such as `x2y`, and moves with half turns such as `R2U2` are never names.
    let is_clearly_moves = |moves: Vec<notation::LayerTurn>| {
        moves.len() == 1
            || moves.iter().all(|next| next.layers == Layers::Whole)
            || word.chars().next_back() == Some('2')
    };
    is_short_word && (word.starts_with("f2l") || !notation::parse(word).is_ok_and(is_clearly_moves))
}
