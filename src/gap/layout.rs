//! What the page needs to draw a board, and to tell a player why a card or a gap has no move.

use super::board::ace_suits;
use super::{Board, Card, Cell, ROWS, Rules};
use serde::Serialize;

/// The cards of each row, indexed by column. A gap is `None`, and so is column 0 in a game that
/// discards its aces.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Rows = Vec<Vec<Option<Card>>>;

/// The rows of a deal after its aces have been taken out. `cards` holds the four dealt rows one
/// after another, and may be incomplete while a player is entering it.
pub fn lay_out(rules: Rules, cards: &[Option<Card>]) -> Rows {
    let (ranks, aces) = (cards.len() / ROWS, ace_suits(rules, cards));
    let row = |row: usize| {
        let dealt = cards[row * ranks..][..ranks].iter();
        let stays = dealt.map(|card| card.filter(|card| card.rank != 1));
        std::iter::once((aces[row] != 0).then_some(Card { suit: aces[row], rank: 1 }))
            .chain(stays)
            .collect()
    };
    (0..ROWS).map(row).collect()
}

/// The reason why a card cannot move, or a gap cannot be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    /// The gap is to the right of a card of the top rank.
    FollowsTop,
    /// The gap is to the right of another gap.
    FollowsGap,
    /// The card is already in sequence from the start of its row.
    InPlace,
    /// The card is a 2 in a game without aces, and column 1 has no gap.
    NeedsFirstGap,
    /// There is no gap to the right of the card that this one must follow.
    NeedsGap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stuck {
    pub reason: Obstacle,
    /// The card of the top rank to the left of the gap, or the card that this one must follow.
    pub card: Option<Card>,
}

impl Board {
    /// The ace that [`Self::as_deal`] writes for a gap. Gaps are numbered from 0 in reading order.
    pub(super) fn ace_for(&self, gap: usize) -> Card {
        self.card_at([gap, 0]).unwrap_or(Card { suit: gap as u8 + 1, rank: 1 })
    }

    /// The board written as a deal: the rows without column 0, with an ace in each gap. The aces
    /// come in the order of column 0, so that each returns to its row when the deal is read.
    pub fn as_deal(&self) -> Vec<Card> {
        let mut gaps = 0;
        let mut next_ace = || {
            gaps += 1;
            self.ace_for(gaps - 1)
        };
        self.cells().map(|cell| self.card_at(cell).unwrap_or_else(&mut next_ace)).collect()
    }

    /// Explains why the card in a cell cannot move, or its gap cannot be filled. The caller must
    /// know that this is so.
    pub fn why_stuck(&self, [row, column]: Cell) -> Stuck {
        let (reason, card) = match self.card_at([row, column]) {
            _ if column <= self.run_length(row) => (Obstacle::InPlace, None),
            None => match self.card_at([row, column - 1]) {
                None => (Obstacle::FollowsGap, None),
                left => (Obstacle::FollowsTop, left),
            },
            Some(Card { rank: 2, .. }) if !self.rules().has_aces() => {
                (Obstacle::NeedsFirstGap, None)
            }
            Some(card) => (Obstacle::NeedsGap, Some(Card { rank: card.rank - 1, ..card })),
        };
        Stuck { reason, card }
    }
}
