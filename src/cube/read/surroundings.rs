//! Finds the moves among the headings, labels, times and other columns that timers and sheets put
//! around them. Only whole cells and labels are skipped, so that a mistyped move among the others is
//! reported and never dropped.

use super::cells::{self, holds_moves, is_letter};
use super::names::{self, NameCells};
use crate::cube::geometry::STICKERS;
use crate::cube::notation::{is_time, skip_numbering};
use crate::text::{Glyph, Span, Text};

/// Each sequence of moves in a text. A sequence may go on over several lines, or over cells that hold
/// one move each.
pub(super) fn move_sequences(text: Span, name_cells: NameCells) -> Vec<Text> {
    let alphanumerics = |text: Span| text.count(|next| is_letter(next) || next.is_ascii_digit());
    let cells = cells::split(text);
    let mut sequences: Vec<Text> = Vec::new();
    // The moves of the previous cell, as long as its sequence can still go on.
    let mut previous: Option<Span> = None;
    for (cell, is_name) in cells.iter().zip(names::find_name_cells(&cells)) {
        // A digit or a prime alone on a line may have been wrapped off the move before it.
        let is_wrapped = cell.is_whole_line
            && previous.is_some()
            && cell.text.len() == 1
            && cell.text.has_any("'23");
        let moves = if is_wrapped { cell.text } else { without_labels(cell.text) };
        // A key is the name of a field, as in JSON. A name is that of an algorithm, such as `Ua`.
        let is_skipped = cell.is_key || is_name && name_cells == NameCells::Skip;
        if is_skipped || !is_wrapped && !holds_moves(moves) {
            previous = previous.filter(|_| alphanumerics(cell.text) == 0);
            continue;
        }
        let has_label = alphanumerics(moves) < alphanumerics(cell.text);
        let continues = previous.is_some_and(|previous| {
            !has_label && (cell.is_whole_line || !previous.has_any(" ") && !moves.has_any(" "))
        });
        let mut sequence = sequences.pop_if(|_| continues).unwrap_or_default();
        sequence.push_line(moves);
        sequences.push(sequence);
        previous = Some(moves);
    }
    sequences
}

/// A cell without the labels, numbers and times at its start, or the times and dates at its end.
fn without_labels(cell: Span) -> Span {
    let is_numeric = |word: Span| word.chars().all(|next| "0123456789.,;:+-/#()*>".contains(next));
    let mut rest = skip_numbering(cell).trim();
    while let Some(mark) = label_end(rest)
        && let after = rest.skip(mark + 1).trim_start()
        && names::is_label(rest.before(mark), after)
    {
        rest = after;
    }
    while let Some(word) = rest.words().next()
        && (is_numeric(word) && word.len() < STICKERS && !word.is("(")
            || is_time(word)
            || word.is("scramble"))
    {
        rest = rest.skip(word.len()).trim_start();
    }
    // Timers put a solve's comment in square brackets, right after its time.
    if let (Some(open), Some(close)) = (rest.find('['), rest.find(']'))
        && is_time(rest.before(open))
    {
        rest = rest.skip(close + 1).trim_start();
    }
    while let Some(space) = rest.iter().rposition(Glyph::is_space)
        && let word = rest.skip(space + 1)
        && (is_numeric(word) && word.has_any(".:-/") && word.len() >= "9.58".len())
    {
        rest = rest.before(space).trim();
    }
    rest.unquote()
}

/// The index of the first mark that could end a label: a colon, an equals sign or a spaced dash.
fn label_end(text: Span) -> Option<usize> {
    let is_dash = |at: usize| at > 0 && text.skip(at - 1).starts_with(" - ");
    (0..text.len()).find(|&at| ":=".contains(text[at].char) || is_dash(at))
}
