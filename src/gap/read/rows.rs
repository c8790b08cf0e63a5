//! Splits text into rows of tokens.

use super::token::{Content, Token};
use crate::error::{Cause, Result};
use crate::gap::ROWS;
use crate::text::Span;

pub(super) type Row<'a> = Vec<Token<'a>>;

pub(super) fn is_separator(next: char) -> bool {
    matches!(
        next,
        ' ' | '\t' | '\n' | ',' | ';' | '|' | '/' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}'
    )
}

fn opens(next: char) -> bool {
    matches!(next, '[' | '(' | '{')
}

fn closes(next: char) -> bool {
    matches!(next, ']' | ')' | '}')
}

/// The rows of a text. Two separators with nothing between them give an empty cell.
pub(super) fn split(text: Span) -> Result<Vec<Row>> {
    let arrays = if text.chars().any(opens) { innermost_brackets(text)? } else { Vec::new() };
    let mut rows: Vec<Row> = match arrays[..] {
        [] => lines(text),
        [only] => lines(only.skip(1)),
        _ if arrays.iter().all(|&array| tokens(array).len() <= 1) => rows_of_boxes(&arrays),
        _ => arrays.into_iter().map(tokens).collect(),
    };
    rows.retain(|row| !row.is_empty());
    drop_row_numbers(&mut rows);
    Ok(rows)
}

/// Drops a table's row numbers, 0 to 3 or 1 to 4, also where they are written as `Row 1:`.
fn drop_row_numbers(rows: &mut [Row]) {
    let Some([first, ..]) = rows.first().map(Vec::as_slice) else { return };
    // The number is the token at index `at` of each row, and the first row has the number `lowest`.
    let (at, lowest) = (usize::from(first.text.is("row")), usize::from(!first.text.is("0")));
    let number =
        |row: &Row| row.get(at)?.text.split(|next| next == ':' || next == '.').next()?.number();
    if rows.len() == ROWS && (0..ROWS).all(|index| number(&rows[index]) == Some(lowest + index)) {
        rows.iter_mut().for_each(|row| drop(row.drain(..=at)));
    }
}

/// The rows of a drawing with each cell in brackets, such as `[7H][  ][8S]`.
fn rows_of_boxes<'a>(cells: &[Span<'a>]) -> Vec<Row<'a>> {
    let token =
        |&text: &Span<'a>| tokens(text).pop().unwrap_or(Token { content: Content::Gap, text });
    let lines = cells.chunk_by(|left, right| left[0].line == right[0].line);
    lines.map(|line| line.iter().map(token).collect()).collect()
}

/// Each innermost pair of brackets, from the opening one up to but without the closing one. Only
/// separators, and the other fields of a JSON object, may lie outside them.
fn innermost_brackets(text: Span) -> Result<Vec<Span>> {
    let unmatched =
        |at: usize| text.skip(at).before(1).reject(|text| Cause::UnmatchedBracket { text });
    let (mut arrays, mut open) = (Vec::new(), Vec::new());
    // `start` is just after the latest bracket, and `innermost` says whether that was an opening one.
    let (mut start, mut innermost) = (0, false);
    for (at, next) in text.chars().chain(['\n']).enumerate() {
        if !opens(next) && !closes(next) && at < text.len() {
            continue;
        }
        // Text outside the rows is allowed if it has a `:` or `=`, as a field's name does.
        let between = text.before(at).skip(start);
        if innermost && closes(next) {
            arrays.push(text.before(at).skip(start - 1));
        } else if innermost && at == text.len() {
            break;
        } else if let Some(word) =
            between.split(is_separator).next().filter(|_| !between.has_any(":="))
        {
            return Err(word.reject(|text| Cause::OutsideBrackets { text }));
        }
        if opens(next) {
            open.push(at);
        } else if closes(next) {
            open.pop().ok_or_else(|| unmatched(at))?;
        }
        (start, innermost) = (at + 1, opens(next));
    }
    open.pop().map_or(Ok(arrays), |at| Err(unmatched(at)))
}

/// The rows of a text without brackets, which end at line breaks or slashes.
fn lines(text: Span) -> Vec<Row> {
    let is_row = |line: &Span| !is_border(*line);
    let rows: Vec<Row> =
        text.split(|next| matches!(next, '\n' | '/')).filter(is_row).map(tokens).collect();
    if rows.iter().filter(|row| !row.is_empty()).count() == 1 {
        // Three semicolons or bars cannot separate the cells of a whole layout, so they end rows.
        let parts = text.trim().split(|next| matches!(next, ';' | '|'));
        if parts.clone().count() == ROWS && parts.clone().all(|part| tokens(part).len() > 1) {
            return parts.map(tokens).collect();
        }
    }
    rows
}

/// Whether a line is a table's border, such as `|---|---|`.
pub(super) fn is_border(line: Span) -> bool {
    line.chars().all(|next| matches!(next, '-' | '=' | '+' | '|' | ':' | ' '))
        && line.split(|next| !matches!(next, '-' | '=')).any(|stroke| stroke.len() >= "---".len())
}

/// The tokens of one row. Tabs divide it into cells only if it has no commas, semicolons or bars.
fn tokens(row: Span) -> Row {
    let has_dividers = row.chars().any(|next| matches!(next, ',' | ';' | '|'));
    let mut tokens = Vec::new();
    let mut last_divider: Option<Span> = None;
    let mut has_content = false;
    let mut rest = row;
    while let Some(next) = rest.char_at(0) {
        let length = rest.count_while(|next| !is_separator(next)).max(1);
        let text = rest.before(length);
        rest = rest.skip(length);
        if !is_separator(next) {
            tokens.push(Token::read(text));
            has_content = true;
        } else if matches!(next, ',' | ';' | '|') || next == '\t' && !has_dividers {
            // Bars also stand before the first cell of a row and after the last.
            if !has_content && (next != '|' || last_divider.is_some()) {
                tokens.push(Token { content: Content::Empty, text });
            }
            (last_divider, has_content) = (Some(text), false);
        } else if matches!(next, '"' | '\'') && rest.char_at(0) == Some(next) {
            tokens.push(Token { content: Content::Empty, text });
            (rest, has_content) = (rest.skip(1), true);
        }
    }
    if let Some(text) = last_divider.filter(|divider| !has_content && divider[0].char != '|') {
        tokens.push(Token { content: Content::Empty, text });
    }
    tokens
}
