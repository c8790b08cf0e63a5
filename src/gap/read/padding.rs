//! Tells the empty cells that are gaps from those that a spreadsheet or a trailing comma adds.

use super::rows::Row;
use super::token::{Content, Token};
use crate::gap::{Card, ROWS};

/// Drops the empty rows and columns around a layout.
pub(super) fn trim(mut rows: Vec<Row>) -> Vec<Row> {
    if !rows.iter().flatten().any(Token::is_empty) {
        return rows;
    }
    let is_written = |row: &Row| !row.iter().all(Token::is_empty);
    // With four ranks or fewer, a whole row may be gaps.
    let may_be_gaps = |row: &Row| is_written(row) || row.len() <= ROWS;
    if rows.len() != ROWS || !rows.iter().all(may_be_gaps) {
        rows.retain(is_written);
    }
    match &mut rows[..] {
        [] => {}
        [line] => trim_line(line),
        _ => trim_columns(&mut rows),
    }
    rows
}

/// Trims a layout that is all on one line. Empty cells at its ends are kept only if they are needed to
/// make up the four gaps of a position.
fn trim_line(line: &mut Row) {
    let gaps = line.iter().filter(|token| token.is_gap()).count();
    // With fewer than four gaps this is a deal, so all of them are padding.
    let mut surplus = if gaps < ROWS { gaps } else { gaps - ROWS };
    while surplus > 0 && line.last().is_some_and(Token::is_empty) {
        line.pop();
        surplus -= 1;
    }
    let leading = line.iter().take_while(|token| token.is_empty()).count();
    *line = line[leading.min(surplus)..].to_vec();
}

fn trim_columns(rows: &mut [Row]) {
    let written_end = |row: &Row| row.iter().rposition(|token| !token.is_empty());
    let written_start = |row: &Row| row.iter().position(|token| !token.is_empty());
    let mut start = rows.iter().filter_map(written_start).min().unwrap_or(0);
    let mut end = rows.iter().filter_map(written_end).max().map_or(0, |last| last + 1);
    let within = || rows.iter().flat_map(|row| row.iter().take(end).skip(start));
    if !within().any(Token::is_gap) {
        // Either this is a deal, or all four gaps are in one column beside the cards.
        let room_after = rows.iter().all(|row| row.len() > end);
        if within().filter_map(Token::card).any(|card| card.rank == 1) {
            end += usize::from(room_after && aces_lead(rows));
        } else {
            // If both sides have an empty column, both are kept, and the eight gaps are refused later.
            (start, end) = (start.saturating_sub(1), end + 1);
        }
    }
    for row in rows {
        *row = row[start.min(row.len())..end.min(row.len())].to_vec();
    }
}

/// Drops the empty cells between tabs, for a text in which tabs only align or indent the cards.
/// Returns `None` if those cells could have been gaps.
pub(super) fn without_aligning_tabs(mut rows: Vec<Row>) -> Option<Vec<Row>> {
    for row in &mut rows {
        row.retain(|token| !(token.is_empty() && token.text[0].char == '\t'));
    }
    rows.retain(|row| !row.is_empty());
    // A position that lost one gap from each row would pass for a deal.
    let has_written_gaps = rows.iter().flatten().any(|token| token.content == Content::Gap);
    let has_empty_cells = rows.iter().flatten().any(Token::is_empty);
    (!has_empty_cells && (has_written_gaps || rows.len() == ROWS && !aces_lead(&rows)))
        .then_some(rows)
}

/// Whether each row begins with its own ace, as in a position.
fn aces_lead(rows: &[Row]) -> bool {
    rows.iter()
        .zip(1..=ROWS as u8)
        .all(|(row, suit)| row.iter().find_map(Token::card) == Some(Card { suit, rank: 1 }))
}
