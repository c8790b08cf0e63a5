//! The format of the Gap problem. A case is a deal of four rows of seven cards, aces included.

use super::file::CaseShape;
use crate::error::{Cause, Result};
use crate::gap::{Board, Format, ROWS, Rules, read_span, read_words};
use crate::text::Span;

pub const RANKS: u8 = 7;
pub const SHAPE: CaseShape = CaseShape { items: ROWS * RANKS as usize, rows: ROWS, of_words: true };

/// Reads one case. Contest programs ignore line breaks, so 28 cards that are not in four rows are
/// accepted too.
pub fn read(text: Span) -> Result<Board> {
    let wrong_size = || text.refusal(Cause::CaseSize { found: SHAPE.count_items(text) });
    let reading = read_span(text, Some(Rules::Gap)).or_else(|error| {
        let words: Vec<Span> = text.words().collect();
        match words.len() {
            count if count == SHAPE.items => {
                read_words(&words, Some(Rules::Gap)).map_err(|_| error)
            }
            _ if text.lines().count() == 1 && SHAPE.count_items(text) != SHAPE.items => {
                Err(wrong_size())
            }
            _ => Err(error),
        }
    })?;
    let fits = reading.format == Format::Deal && reading.board.ranks() == RANKS;
    fits.then_some(reading.board).ok_or_else(wrong_size)
}
