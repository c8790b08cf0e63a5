//! Checks rows of tokens and makes a board of them.

use super::rows::Row;
use super::token::{Content, Token, card_name};
use crate::error::{Cause, Error, Place, Result};
use crate::gap::{Aces, Board, Card, Cell, MAX_RANKS, MIN_RANKS, ROWS, Rules};
use crate::text::Span;
use serde::Serialize;

/// What the input was taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "GapFormat"))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// All the cards and no gaps.
    Deal,
    /// A layout with four gaps.
    Position,
}

/// A board, and how it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    pub format: Format,
}

/// How a layout was given. An error's place is a line and column in a text, and cells in an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Text,
    Array,
}

/// A layout as it was written. Here a cell is a row and an index in that row. Errors convert it to the
/// board's coordinates, in which column 0 is kept for the aces.
pub(super) struct Unchecked<'a> {
    pub rows: Vec<Row<'a>>,
    pub origin: Origin,
}

impl<'a> Unchecked<'a> {
    pub fn check(mut self, rules: Option<Rules>) -> Result<Reading> {
        self.split_into_four_rows()?;
        self.check_words()?;
        self.check_shape()?;
        let format = self.format()?;
        let rules = self.rules(format, rules)?;
        let aces_column = usize::from(format == Format::Position && rules.has_aces());
        let ranks = self.rows[0].len() - aces_column;
        if !(MIN_RANKS.into()..=MAX_RANKS.into()).contains(&ranks) {
            return Err(self.error_at(
                &[[0, 0]],
                Cause::RankCount { found: ranks, least: MIN_RANKS.into(), most: MAX_RANKS.into() },
            ));
        }
        let lowest = if format == Format::Position && !rules.has_aces() { 2 } else { 1 };
        self.check_deck(lowest, ranks as u8)?;
        let mut cards = Vec::with_capacity(ROWS * ranks);
        for row in &self.rows {
            cards.extend(row[aces_column..].iter().map(Token::card));
        }
        let aces = if aces_column == 1 { self.ace_suits(rules, ranks as u8)? } else { [0; ROWS] };
        let board = match format {
            Format::Deal => Board::dealt(rules, &cards.into_iter().flatten().collect::<Vec<_>>()),
            Format::Position => Board::new(rules, &cards).map(|board| board.with_aces(aces)),
        };
        let board = board.expect("every card was found once");
        Ok(Reading { board, format })
    }

    fn tokens(&self) -> impl Iterator<Item = &Token<'a>> {
        self.rows.iter().flatten()
    }

    /// The cells whose tokens pass `test`.
    fn cells(&self, test: impl Fn(&Token) -> bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, tokens) in self.rows.iter().enumerate() {
            cells.extend((0..tokens.len()).filter(|&at| test(&tokens[at])).map(|at| [row, at]));
        }
        cells
    }

    fn count_aces(&self) -> usize {
        self.tokens().filter_map(Token::card).filter(|card| card.rank == 1).count()
    }

    /// Makes four rows of a text that has all its cards on one line, or one card on each line.
    fn split_into_four_rows(&mut self) -> Result<()> {
        let count = self.tokens().count();
        if count == 0 {
            return Err(self.error_at(&[], Cause::EmptyLayout));
        }
        // A blank line in a column of cards may be a gap, and would be lost.
        let continues = |pair: &[Row]| match (&pair[0][..], &pair[1][..]) {
            ([upper], [lower]) => {
                lower.text.line_and_column().0 == upper.text.line_and_column().0 + 1
            }
            _ => false,
        };
        let is_one_sequence = self.rows.windows(2).all(continues);
        if self.origin == Origin::Array || !is_one_sequence {
            return Ok(());
        }
        if !count.is_multiple_of(ROWS) {
            self.check_words()?;
            return Err(self.rows[0][0].text.refusal(Cause::CardCount { found: count }));
        }
        self.rows = self.rows.concat().chunks(count / ROWS).map(Vec::from).collect();
        Ok(())
    }

    fn check_words(&self) -> Result<()> {
        for (row, tokens) in self.rows.iter().enumerate() {
            if let Some(at) = tokens.iter().position(|token| token.content == Content::Unknown) {
                let cause = Cause::UnknownCard { text: tokens[at].text.quote(), row: row + 1 };
                return Err(self.error_at(&[[row, at]], cause));
            }
        }
        Ok(())
    }

    fn check_shape(&self) -> Result<()> {
        let found = self.rows.len();
        if found != ROWS {
            return Err(self.error_at(&[[(found - 1).min(ROWS), 0]], Cause::RowCount { found }));
        }
        let lengths = [0, 1, 2, 3].map(|row| self.rows[row].len());
        // The row at fault is the first whose length is not the commonest.
        let frequency =
            |&length: &usize| (lengths.iter().filter(|&&other| other == length).count(), length);
        let expected = lengths.into_iter().max_by_key(frequency).unwrap_or(0);
        let Some(row) = lengths.iter().position(|&length| length != expected) else {
            return Ok(());
        };
        Err(self.error_at(
            &[[row, 0]],
            Cause::RowLength { row: row + 1, found: lengths[row], expected },
        ))
    }

    fn format(&self) -> Result<Format> {
        match self.tokens().filter(|token| token.is_gap()).count() {
            0 => Ok(Format::Deal),
            ROWS => Ok(Format::Position),
            found => {
                Err(self.error_at(&self.cells(|token| token.is_gap()), Cause::GapCount { found }))
            }
        }
    }

    fn rules(&self, format: Format, asked: Option<Rules>) -> Result<Rules> {
        if format == Format::Deal {
            return Ok(asked.unwrap_or(Rules::Gap));
        }
        // A single ace is more likely a mistyped card in Montana than a sign of three missing aces.
        match (self.count_aces(), asked) {
            (0, Some(rules)) if rules.has_aces() => {
                Err(self.error_at(&[[0, 0]], Cause::AcesMissing))
            }
            (2.., Some(rules)) if !rules.has_aces() => Err(self.error_at(
                &self.cells(|token| token.card().is_some_and(|card| card.rank == 1)),
                Cause::AcesInMontana,
            )),
            (_, Some(rules)) => Ok(rules),
            (0 | 1, None) => Ok(Rules::Montana),
            (_, None) if (0..ROWS).any(|row| self.has_other_ace(row)) => Ok(Rules::BlueMoon),
            (_, None) => Ok(Rules::Gap),
        }
    }

    /// Checks that each card of the deck is there once. The number of cards is already right, so for
    /// each wrong or repeated card another is missing.
    fn check_deck(&self, lowest: u8, ranks: u8) -> Result<()> {
        let mut seen = [false; 1 << u8::BITS];
        let mut wrong = None;
        for card in self.tokens().filter_map(Token::card) {
            let again = std::mem::replace(&mut seen[usize::from(card.to_byte())], true);
            if again || !(lowest..=ranks).contains(&card.rank) {
                wrong = wrong.or(Some(card));
            }
        }
        let Some(card) = wrong else { return Ok(()) };
        let cells = self.cells(|token| token.card() == Some(card));
        let mut missing = Vec::new();
        for suit in 1..=4 {
            for card in (lowest..=ranks).map(|rank| Card { suit, rank }) {
                if !seen[usize::from(card.to_byte())] {
                    missing.push(self.spell(card, ranks));
                }
            }
        }
        let is_in_deck = (lowest..=ranks).contains(&card.rank);
        let card = self.rows[cells[0][0]][cells[0][1]].text.quote();
        let (row, place) = (cells[0][0] + 1, cells[0][1] + 1);
        if !is_in_deck {
            let (lowest, ranks) = (lowest.into(), ranks.into());
            let cause = Cause::CardNotInDeck { card, missing, row, place, lowest, ranks };
            return Err(self.error_at(&cells[..1], cause));
        }
        let (other_row, other_place) = (cells[1][0] + 1, cells[1][1] + 1);
        let cause = Cause::DuplicateCard { card, missing, row, place, other_row, other_place };
        Err(self.error_at(&cells[..2], cause))
    }

    /// Whether the row begins with a different ace from the one that it has in Gap.
    fn has_other_ace(&self, row: usize) -> bool {
        self.rows[row][0].card().is_some_and(|card| card.rank == 1 && card.suit != row as u8 + 1)
    }

    /// The suit of each row's ace. A row that begins with a gap gets one of the aces that lie elsewhere.
    fn ace_suits(&self, rules: Rules, ranks: u8) -> Result<[u8; ROWS]> {
        let aces = self.tokens().filter_map(Token::card).filter(|card| card.rank == 1);
        let usual = rules.variant().aces.suits(&mut aces.map(|ace| ace.suit));
        let heads = [0, 1, 2, 3].map(|row| self.rows[row][0].card());
        let mut spare =
            usual.into_iter().filter(|&suit| !heads.contains(&Some(Card { suit, rank: 1 })));
        let mut suits = [0; ROWS];
        for (row, head) in heads.into_iter().enumerate() {
            let is_sorted = rules.variant().aces == Aces::Sorted;
            suits[row] = match head {
                Some(Card { suit, rank: 1 }) if !is_sorted || suit == usual[row] => suit,
                None => spare.next().unwrap_or(0),
                Some(_) => {
                    let suit = spare.next().filter(|_| !is_sorted).unwrap_or(usual[row]);
                    let ace = self.spell(Card { suit, rank: 1 }, ranks);
                    let cause = Cause::AceColumn {
                        row: row + 1,
                        ace,
                        card: self.rows[row][0].text.quote(),
                    };
                    return Err(self.error_at(&[[row, 0]], cause));
                }
            };
        }
        Ok(suits)
    }

    /// Writes a card in the same notation as this layout's first card.
    fn spell(&self, card: Card, ranks: u8) -> String {
        let first = self.tokens().find(|token| token.card().is_some());
        match first.and_then(|token| token.text.number()) {
            Some(100..) => card.number(MAX_RANKS).to_string(),
            Some(_) => card.number(ranks).to_string(),
            None => card_name(card),
        }
    }

    /// An error about some cells. In a text, its place is the last of them.
    fn error_at(&self, cells: &[Cell], cause: Cause) -> Error {
        /// An error lists no more cells than a board has, however long the input is.
        const MAX_CELLS: usize = ROWS * (MAX_RANKS as usize + 1);
        let gaps = self.tokens().filter(|token| token.is_gap()).count();
        // Only a position with aces is written with its column 0. The layout is faulty, so this
        // allows for a missing gap or ace.
        let first_column = usize::from(gaps < ROWS - 1 || self.count_aces() < 2);
        let on_board = cells.iter().take(MAX_CELLS).map(|&[row, at]| [row, at + first_column]);
        let on_board: Vec<Cell> = on_board.collect();
        let error = Error::from(cause).about_cells(&on_board);
        if self.origin == Origin::Array {
            return error.at(Place::Cells { cells: on_board });
        }
        let token = cells.last().and_then(|&[row, at]| self.rows[row].get(at));
        token.map_or(Span(&[]), |token| token.text).locate(error)
    }
}
