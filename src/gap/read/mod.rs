//! Reads a deal or a position as people write it. The text is split into rows of tokens, each a card
//! or a gap, and those are checked and made into a board.

mod alignment;
mod layout;
mod moves;
mod padding;
mod rows;
mod token;

pub use layout::{Format, Reading};
pub use moves::{print_moves, read_moves};
pub use token::card_name;

use super::{ROWS, Rules};
use crate::error::Result;
use crate::text::{Span, Text, blame_encoding};
use layout::{Origin, Unchecked};
use token::{Content, Token};

/// Reads a layout. If no `rules` are given, a position without aces is Montana, one whose aces are not
/// in the order ♠ ♥ ♦ ♣ is Blue Moon, and anything else is Gap.
///
/// ```
/// let reading = fewest::gap::read("2♠ AS / ah h2 / 31 32 / 42 41", None)?;
/// assert_eq!(reading.board.to_string(), "11 12 0 / 21 0 22 / 31 0 32 / 41 42 0");
/// # Ok::<(), fewest::error::Error>(())
/// ```
pub fn read(text: &str, rules: Option<Rules>) -> Result<Reading> {
    read_span(Text::new(text)?.span(), rules)
}

/// Reads a layout that is part of a longer text. Errors have their places in that text.
pub fn read_span(text: Span, rules: Option<Rules>) -> Result<Reading> {
    /// This is enough for a title, a date and a table's header.
    const MAX_HEADINGS: usize = 3;
    read_below_headings(text.unquote(), rules, MAX_HEADINGS)
}

/// Reads a layout, skipping up to `headings` lines above it if it does not read with them.
fn read_below_headings(text: Span, rules: Option<Rules>, headings: usize) -> Result<Reading> {
    let error = match read_grid(text, rules) {
        Ok(reading) => return Ok(reading),
        Err(error) => blame_encoding(text, error),
    };
    let split = text.split_line(|line| !tokens_of(line).is_empty() && !rows::is_border(line));
    let Some((title, rest)) = split.filter(|_| headings > 0) else { return Err(error) };
    let tokens = tokens_of(title);
    let unknown = count_unknown(&tokens);
    // A number on its own is a title, such as the number of a deal. So is the header `c1,c2,c3`, even
    // though it also spells three clubs.
    let is_row =
        unknown == 0 && tokens.len() > 1 && !(tokens[0].text.is("c1") && tokens[1].text.is("c2"));
    // If no line can be read, the last four are taken for the layout, so that an error names the right
    // row. With too few or too many lines for that, the first line is blamed.
    let below = tokens_of(rest);
    let is_unreadable = 2 * count_unknown(&below) > below.len();
    let has_layout_below = (ROWS..ROWS + headings).contains(&rest.lines().count());
    if is_row || below.is_empty() || is_unreadable && !has_layout_below {
        return Err(error);
    }
    read_below_headings(rest.unquote(), rules, headings - 1).map_err(|below| {
        // If the skipped line was really a mistyped first row, too few rows are left below it.
        let is_damaged_row = match below.code {
            "row_count" => error.code == "not_text" || tokens.len() - unknown > 1,
            code => code == "not_text" && error.code == code,
        };
        // The skipped line counts as a heading only if at least half of it is unreadable. Otherwise
        // the error from reading the whole text is the one to report.
        if 2 * unknown >= tokens.len() && !is_damaged_row { below } else { error }
    })
}

/// Reads a layout given as one word for each cell, row after row.
pub fn read_words(words: &[Span], rules: Option<Rules>) -> Result<Reading> {
    let row = words.iter().map(|&word| Token::read(word)).collect();
    Unchecked { rows: vec![row], origin: Origin::Text }.check(rules)
}

/// Reads a layout given as the text of each cell, which is empty for a gap. The place of an error is
/// a list of cells.
pub fn read_rows(rows: &[Vec<String>], rules: Option<Rules>) -> Result<Reading> {
    let clean = |row: &Vec<String>| row.iter().map(|cell| Text::new(cell)).collect();
    let cells: Vec<Vec<Text>> = rows.iter().map(clean).collect::<Result<_>>()?;
    let rows =
        cells.iter().map(|row| row.iter().map(|cell| Token::read(cell.span().trim())).collect());
    Unchecked { rows: rows.collect(), origin: Origin::Array }.check(rules)
}

/// Reads a text that is only a layout. Where white space could stand for gaps or could merely line the
/// cards up, the reading that makes a valid layout is taken.
fn read_grid(text: Span, rules: Option<Rules>) -> Result<Reading> {
    let check =
        |rows| Unchecked { rows: alignment::fill_blanks(rows)?, origin: Origin::Text }.check(rules);
    let rows = rows::split(text)?;
    check(padding::trim(rows.clone())).or_else(|error| {
        padding::without_aligning_tabs(rows).and_then(|rows| check(rows).ok()).ok_or(error)
    })
}

fn count_unknown(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.content == Content::Unknown).count()
}

/// All the tokens in a text, whatever its shape.
fn tokens_of(text: Span) -> Vec<Token> {
    text.split(rows::is_separator).map(Token::read).collect()
}
