//! The format of the Gap problem. A case is a deal of four rows of seven cards, aces included.

use super::file::CaseShape;
use crate::error::{Cause, Result};
use crate::gap::{Board, Format, ROWS, Rules, read_span, read_words};
use crate::text::Span;
use std::fmt::Write;

pub const RANKS: u8 = 7;
pub const SHAPE: CaseShape = CaseShape { items: ROWS * RANKS as usize, rows: ROWS, of_words: true };

/// A row's ace, and the seven cells after it.
pub const COLUMNS: usize = RANKS as usize + 1;

/// A board as contest programs hold it: the cards' numbers row by row, with 0 for a gap.
pub type Cells = [u8; ROWS * COLUMNS];

#[rustfmt::skip]
pub const WON: Cells = [
    11, 12, 13, 14, 15, 16, 17, 0,
    21, 22, 23, 24, 25, 26, 27, 0,
    31, 32, 33, 34, 35, 36, 37, 0,
    41, 42, 43, 44, 45, 46, 47, 0,
];

pub fn cells_of(board: &Board) -> Cells {
    std::array::from_fn(|cell| {
        board.card_at([cell / COLUMNS, cell % COLUMNS]).map_or(0, |card| card.number(RANKS) as u8)
    })
}

/// How many cards are not in their final cell.
pub fn misplaced_cards(board: &Board) -> usize {
    cells_of(board).iter().zip(WON).filter(|&(&card, home)| card != 0 && card != home).count()
}

/// A case as it is written in an input file, from the numbers of its 28 cards.
pub fn deal_text(cards: impl Iterator<Item = u16>) -> String {
    let mut text = String::new();
    for (card, place) in cards.zip(1..) {
        _ = write!(text, "{card}{}", if place % RANKS == 0 { '\n' } else { ' ' });
    }
    text
}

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
