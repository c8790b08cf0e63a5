//! What one gap does while the other three stay put.

use super::grid::{Bytes, Grid, bit};
use super::key::{Anchors, Key};

/// A chain never enters a cell twice, so it is shorter than this.
const MAX_MOVES: usize = 64;

/// The state of a chain after some number of its moves.
#[derive(Clone, Copy)]
struct Link {
    /// The cells that the gap has been in, the present one included.
    visited: u64,
    /// The bits that the moves flip in Gap's key.
    change: Key,
    /// How many of them do not take a card to its home in Gap.
    detours: u8,
    /// The card that the next move brings in, and the place of its bit in the key after that.
    card: u8,
    place: u8,
}

/// A gap's moves until it is stuck, has a choice, or would move a card for the second time.
pub struct Chain {
    pub gap: u8,
    pub end: u8,
    pub moves: u8,
    /// Whether the chain ends only because its next move would move a card a second time.
    pub is_cut: bool,
    /// The cells that the gap passes through, first and last included.
    pub cells: u64,
    /// For each of `cells`, how many moves bring the gap there.
    pub arrival: Bytes,
    links: [Link; MAX_MOVES],
}

impl Chain {
    pub const EMPTY: Self = Self {
        gap: 0,
        end: 0,
        moves: 0,
        is_cut: false,
        cells: 0,
        arrival: Bytes::ZERO,
        links: [Link { visited: 0, change: Key::ZERO, detours: 0, card: 0, place: 0 }; MAX_MOVES],
    };

    #[inline(always)]
    pub fn trace(&mut self, grid: &Grid, places: &Bytes, mut gap: u8) {
        let (mut moves, mut visited, mut change) = (0, bit(gap), Key::ZERO);
        let mut detours = 0;
        self.gap = gap;
        self.is_cut = loop {
            let mut left = grid.card_in[gap - 1];
            let mut left_place = places[left];
            if visited & bit(gap - 1) != 0 {
                Link { card: left, place: left_place, .. } = *self.link(self.arrival[gap - 1]);
            }
            let (card, place) = (left + 1, left_place.wrapping_add(1));
            self.arrival[gap] = moves;
            self.links[usize::from(moves) % MAX_MOVES] =
                Link { visited, change, detours, card, place };
            if !grid.has_successor(left) {
                break false;
            }
            let from = grid.cell_of[card];
            if visited & bit(from) != 0 {
                break true;
            }
            change ^= Anchors::change(card, places[card], place);
            visited |= bit(from);
            moves += 1;
            detours += u8::from(gap != left);
            gap = from;
        };
        (self.end, self.moves, self.cells) = (gap, moves, visited);
    }

    #[inline(always)]
    fn link(&self, moves: u8) -> &Link {
        &self.links[usize::from(moves) % MAX_MOVES]
    }

    /// The card that the move after the first `moves` brings in.
    #[inline(always)]
    pub fn card(&self, moves: u8) -> u8 {
        self.link(moves).card
    }

    #[inline(always)]
    pub fn detours(&self, moves: u8) -> u8 {
        self.link(moves).detours
    }

    #[inline(always)]
    pub fn change(&self, moves: u8) -> Key {
        self.link(moves).change
    }

    /// The cells that the first `moves` moves change, or leave the gap in.
    #[inline(always)]
    pub fn visited(&self, moves: u8) -> u64 {
        self.link(moves).visited
    }
}
