//! The annotations that timers and solvers print around a scramble: a number and a time before it, and
//! its length or a date after it, as in `1. 12.34 R U F (3f) @2024-05-06`.

use super::grammar::{expand, unknown_move};
use super::layer_turn::{LayerTurn, Layers};
use crate::error::{Cause, Error, Result};
use crate::text::Span;

/// What may follow the number in a note of length such as `(20f*)` or `(18 moves)`.
const UNITS: [&str; 14] =
    ["", "f", "q", "h", "s", "htm", "qtm", "ftm", "stm", "etm", "move", "moves", "turn", "turns"];

/// Parses one scramble with its annotations. Comments must have been removed.
pub(in crate::cube) fn parse(text: Span) -> Result<Vec<LayerTurn>> {
    check_no_title(text)?;
    let (body, stated) = strip_annotations(text)?;
    let moves = expand(body)?;
    stated.map_or(Ok(()), |stated| stated.check(&moves))?;
    Ok(moves)
}

fn is_digit(next: char) -> bool {
    next.is_ascii_digit()
}

/// The text after a leading `1.`, `1)`, `1:` or `#1`.
fn after_number(text: Span) -> Option<Span> {
    let hash = usize::from(text.char_at(0) == Some('#'));
    let digits = text.skip(hash).count_while(is_digit);
    let rest = text.skip(hash + digits);
    match (digits, rest.char_at(0)) {
        (0, _) => None,
        (_, Some('.' | ')' | ':')) if rest.skip(1).count_while(is_digit) == 0 => Some(rest.skip(1)),
        _ => (hash == 1).then_some(rest),
    }
}

/// Whether a word is a time as timers list it: `12.34`, `(1:02.34)`, `14.34+` or `DNF(12.34)`.
pub(in crate::cube) fn is_time(word: Span) -> bool {
    let bare = word.skip_while(|next| next == '(');
    let time = bare.strip_prefix("dnf").unwrap_or(bare);
    time.chars().all(|next| is_digit(next) || ".:+()".contains(next))
        && (time.len() < bare.len() || time.has_any(".") && time.count_while(is_digit) > 0)
}

/// Skips a leading number such as `1.`, and a time that follows it.
pub(in crate::cube) fn skip_numbering(text: Span) -> Span {
    let start = text.trim_start();
    // At the start, a number in brackets such as `(3)` numbers the scramble and is not its length.
    let bracketed =
        length_note(start).filter(|&(_, size)| start.before(size - 1).skip(1).number().is_some());
    let rest = bracketed.map(|(_, size)| start.skip(size)).or_else(|| after_number(start));
    let Some(rest) = rest.map(Span::trim_start) else { return text };
    match rest.words().next() {
        Some(word) if is_time(word) => rest.skip(word.len()),
        _ => rest,
    }
}

/// Reads a note such as `(20f)` or `(18f, 26q)` at the start of `text`. Returns its first number, and
/// how many characters it takes.
fn length_note(text: Span) -> Option<(usize, usize)> {
    if text.char_at(0) != Some('(') {
        return None;
    }
    let end = 1 + text.skip(1).count_while(|next| !matches!(next, '(' | ')'));
    if text.char_at(end) != Some(')') {
        return None;
    }
    let mut first = None;
    for part in text.before(end).skip(1).split(|next| next == ',').map(Span::trim) {
        let digits = part.count_while(is_digit);
        first = first.or(Some(part.before(digits).number()?));
        let unit = part.skip(digits).trim_start();
        // A solver marks a shortest solution with a star.
        let unit =
            unit.before(unit.len() - usize::from(unit.last().is_some_and(|end| end.char == '*')));
        unit.is_any(&UNITS).then_some(())?;
    }
    Some((first?, end + 1))
}

/// A solver's statement of how many moves it printed.
struct StatedLength<'a> {
    note: Span<'a>,
    length: usize,
}

impl StatedLength<'_> {
    /// Refuses moves whose length differs from the stated one in every metric, as when a paste was
    /// cut short.
    pub fn check(&self, moves: &[LayerTurn]) -> Result<()> {
        let fits = |slice_cost: usize, by_quarters: bool| {
            let cost = |next: &LayerTurn| {
                let turns = match next.layers {
                    Layers::Whole => 0,
                    Layers::Slice => slice_cost,
                    _ => 1,
                };
                if by_quarters && next.quarters % 2 == 0 { 2 * turns } else { turns }
            };
            moves.iter().map(cost).sum::<usize>() == self.length
        };
        // A slice may count as one move or two, and so may a half turn.
        let metrics = [(1, false), (1, true), (2, false), (2, true)];
        if moves.len() == self.length
            || metrics.into_iter().any(|(slice, quarters)| fits(slice, quarters))
        {
            return Ok(());
        }
        let cause = Cause::LengthMismatch { text: self.note.quote(), found: moves.len() };
        Err(self.note.refusal(cause))
    }
}

/// Refuses a title such as `Buddy`, which happens to be spelt with the letters of moves.
fn check_no_title(text: Span) -> Result<()> {
    let Some((line, rest)) = text.trim().split_line(|_| true) else { return Ok(()) };
    let word = line.trim();
    // A `w` suggests wide moves such as `Rwu`, and not a title.
    let is_word = word.len() >= 3
        && !word.has_any("w")
        && word.count_while(|next| next.is_ascii_uppercase()) == 1
        && word.count(|next| next.is_ascii_lowercase()) == word.len() - 1;
    let is_spaced = |line: Span| line.words().nth(1).is_some();
    if is_word && rest.lines().any(is_spaced) { Err(unknown_move(word)) } else { Ok(()) }
}

/// The moves in `text` without their annotations. A second number, or more moves after a length or a
/// date, begin a second scramble, which is an error.
fn strip_annotations(text: Span) -> Result<(Span, Option<StatedLength>)> {
    let mut body = skip_numbering(text);
    let mut stated = None;
    let mut later_scrambles: Vec<Span> = Vec::new();
    let (whole, mut rest) = (body, body);
    // `has_ended` is true after a length or a date, and `depth` counts the open brackets.
    let (mut has_ended, mut starts_word, mut depth) = (false, false, 0usize);
    while let Some(next) = rest.char_at(0) {
        let at = whole.len() - rest.len();
        let mut length = 1;
        // Inside brackets, `2)` ends a group and is not the number of a scramble.
        if starts_word
            && (depth == 0 || rest.skip_while(is_digit).char_at(0) == Some('.'))
            && after_number(rest).is_some()
        {
            later_scrambles.push(rest);
            (length, has_ended) = (rest.len() - skip_numbering(rest).len(), false);
        } else if let Some((number, size)) = length_note(rest) {
            if !has_ended && later_scrambles.is_empty() {
                stated = Some(StatedLength { note: rest.before(size), length: number });
                body = whole.before(at);
            }
            (length, has_ended) = (size, true);
        } else if next == '@' && starts_word && is_date(rest.skip(1)) {
            body = body.before(at.min(body.len()));
            (length, has_ended) = (1 + rest.skip(1).count_while(is_in_date), true);
        } else if has_ended && !matches!(next, ' ' | '\t' | '\n' | '.' | ',' | ';') {
            if LayerTurn::from_letter(next).is_none() && !matches!(next, '(' | '[') {
                return Err(unknown_move(rest));
            }
            later_scrambles.push(rest);
            has_ended = false;
        }
        if length == 1 {
            depth = (depth + usize::from(matches!(next, '(' | '[')))
                .saturating_sub(usize::from(matches!(next, ')' | ']')));
        }
        starts_word = matches!(rest[length - 1].char, ' ' | '\t' | '\n' | ',' | ';');
        rest = rest.skip(length);
    }
    match later_scrambles.first() {
        None => Ok((body, stated)),
        Some(&second) => {
            // An error before the second number comes first, since `Scramble 1: R U` is one scramble.
            expand(body.before(body.len().min(whole.len() - second.len())))?;
            Err(several_scrambles(second, later_scrambles.len() + 1))
        }
    }
}

pub(in crate::cube) fn several_scrambles(at: Span, count: usize) -> Error {
    at.refusal(Cause::SeveralScrambles { count })
}

fn is_in_date(next: char) -> bool {
    is_digit(next) || matches!(next, '-' | ':' | ' ')
}

/// Whether a text begins like a date such as `2024-05-06`.
fn is_date(text: Span) -> bool {
    text.count_while(is_digit) == "2000".len() && text.char_at("2000".len()) == Some('-')
}
