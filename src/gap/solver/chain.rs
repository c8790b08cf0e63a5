//! The chain of a gap: the moves that it makes while the other three gaps stay where they are.
//!
//! Only one card can fill a gap, the successor of its left neighbour. Moving that card takes the
//! gap to the card's old cell, where again only one card can fill it. The moves are therefore
//! forced:
//!
//! ```text
//! A♠ __ 3♥ 3♠      2♠ fills the gap after A♠, which takes the gap to the cell after 2♥.
//! A♥ 2♥ 2♠ __      3♥ fills that, which takes the gap to the cell after 2♠, and so on.
//! ```

use super::gap_key::{Anchors, GapKey};
use super::grid::{ByteMap, Grid, bit};

/// A chain never enters a cell twice, so it is shorter than this.
const MAX_MOVES: usize = 64;

/// The state of a chain after some number of its moves.
#[derive(Clone, Copy)]
struct ChainState {
    /// The cells that the gap has been in, including the one where it is.
    visited: u64,
    /// The bits that these moves flip in the position's key.
    change: GapKey,
    /// How many of these moves take a card somewhere other than its final cell.
    detours: u8,
    /// The card that the next move brings into the gap, and the index of that card's bit in the key
    /// afterwards.
    card: u8,
    bit_index: u8,
}

/// A gap's forced moves. They end when no card fits the gap, when any 2 may fill it, or when a card
/// would move for the second time.
pub struct Chain {
    /// The cells in which the gap starts and ends.
    pub gap: u8,
    pub end: u8,
    /// The number of moves.
    pub moves: u8,
    /// Whether the chain ends only because its next move would move a card a second time.
    pub repeats_card: bool,
    /// The cells that the gap passes through, including the first and the last.
    pub cells: u64,
    /// For each of `cells`, how many moves bring the gap there.
    pub arrival: ByteMap,
    /// The state after each number of moves, from 0.
    states: [ChainState; MAX_MOVES],
}

impl Chain {
    pub const EMPTY: Self = Self {
        gap: 0,
        end: 0,
        moves: 0,
        repeats_card: false,
        cells: 0,
        arrival: ByteMap::ZERO,
        states: [ChainState { visited: 0, change: GapKey::ZERO, detours: 0, card: 0, bit_index: 0 };
            MAX_MOVES],
    };

    /// Computes the chain of the gap in the cell `gap`, without changing the grid.
    pub fn trace(&mut self, grid: &Grid, bit_indexes: &ByteMap, mut gap: u8) {
        let (mut moves, mut visited, mut change) = (0, bit(gap), GapKey::ZERO);
        let mut detours = 0;
        self.gap = gap;
        self.repeats_card = loop {
            let mut left = grid.card_in[gap - 1];
            let mut left_bit_index = bit_indexes[left];
            // If this chain has already refilled the cell on the left, the grid is out of date
            // there.
            if visited & bit(gap - 1) != 0 {
                ChainState { card: left, bit_index: left_bit_index, .. } =
                    *self.state_after(self.arrival[gap - 1]);
            }
            let (card, bit_index) = (left + 1, left_bit_index.wrapping_add(1));
            self.arrival[gap] = moves;
            self.states[usize::from(moves) % MAX_MOVES] =
                ChainState { visited, change, detours, card, bit_index };
            if !grid.has_successor(left) {
                break false;
            }
            let from = grid.cell_of[card];
            if visited & bit(from) != 0 {
                break true;
            }
            change ^= Anchors::change(card, bit_indexes[card], bit_index);
            visited |= bit(from);
            moves += 1;
            // A card's home has the same number as its predecessor, so this tests for going home.
            detours += u8::from(gap != left);
            gap = from;
        };
        (self.end, self.moves, self.cells) = (gap, moves, visited);
    }

    fn state_after(&self, moves: u8) -> &ChainState {
        &self.states[usize::from(moves) % MAX_MOVES]
    }

    /// The card that fills the gap after the first `moves` moves.
    pub fn card(&self, moves: u8) -> u8 {
        self.state_after(moves).card
    }

    pub fn detours(&self, moves: u8) -> u8 {
        self.state_after(moves).detours
    }

    pub fn change(&self, moves: u8) -> GapKey {
        self.state_after(moves).change
    }

    /// The cells that the gap has been in after the first `moves` moves.
    pub fn visited(&self, moves: u8) -> u64 {
        self.state_after(moves).visited
    }
}
