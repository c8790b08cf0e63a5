//! Redeals, which keep each row's run (its cards in sequence from the start) and shuffle the rest.
//!
//! Stored games replay their redeals from a seed, so a seed must give the same cards in every
//! release.

use super::{Board, Card, ROWS};
use crate::random::Random;

/// The cards that a redeal leaves in place, in the layout of [`Board::as_deal`], where an ace
/// stands for a gap. Each cell that is dealt again holds `None`.
pub fn kept_cards(board: &Board) -> Vec<Option<Card>> {
    let gaps_follow_runs = board.rules().variant().gaps_follow_runs;
    let mut kept = Vec::new();
    for row in 0..ROWS {
        let run = board.run_length(row);
        for column in 1..=board.ranks().into() {
            kept.push(match column {
                _ if column <= run => board.card_at([row, column]),
                _ if column == run + 1 && gaps_follow_runs => Some(board.ace_for(row)),
                _ => None,
            });
        }
    }
    kept
}

/// Each row's run stays, and the other cards are shuffled into the cells behind. The rules say
/// whether the gaps are shuffled with them.
pub fn redeal(board: &Board, seed: u32) -> Board {
    let mut cards = kept_cards(board);
    let mut loose = board.as_deal();
    loose.retain(|&card| !cards.contains(&Some(card)));
    Random::new(seed.into()).shuffle(&mut loose);
    for place in cards.iter_mut().filter(|place| place.is_none()) {
        *place = loose.pop();
    }
    board.with_cards(&cards).expect("a redeal keeps every card")
}
