//! A board as it lies before a player: how it is drawn, and why a card stays where it is.

use super::board::ace_suits;
use super::{Board, Card, Cell, ROWS, Rules};
use serde::Serialize;

/// Indexed by column, so Montana's column 0 is `None`, as the gaps are.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Rows = Vec<Vec<Option<Card>>>;

/// A deal, perhaps unfinished, once its aces have left: `cards` are columns 1 to R of each row.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    /// A gap behind a card of the top rank.
    FollowsTop,
    /// A gap behind another gap.
    FollowsGap,
    /// A card that is in its final order already.
    InPlace,
    /// One of Montana's twos, with no gap in column 1.
    NeedsFirstGap,
    /// A card with no gap behind the one that it must follow.
    NeedsGap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stuck {
    pub reason: Obstacle,
    /// The top card to the left of the gap, or the card that this one must follow.
    pub card: Option<Card>,
}

impl Board {
    /// The ace that stands for the gap of this index in [`Self::as_deal`].
    pub(super) fn ace_for(&self, gap: usize) -> Card {
        self.card_at([gap, 0]).unwrap_or(Card { suit: gap as u8 + 1, rank: 1 })
    }

    /// Columns 1 to R of each row, with an ace for each gap, in the order of column 0.
    pub fn as_deal(&self) -> Vec<Card> {
        let mut gaps = 0;
        let mut next_ace = || {
            gaps += 1;
            self.ace_for(gaps - 1)
        };
        self.cells().map(|cell| self.card_at(cell).unwrap_or_else(&mut next_ace)).collect()
    }

    /// Why no legal move touches `cell`, given that none does.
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
