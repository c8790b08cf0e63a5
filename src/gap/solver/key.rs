//! Gap's exact keys, 96 bits for a full deck.
//!
//! A card that moves lands just right of the next lower card of its suit. Following such moves back
//! ends at a card that had not yet moved, whose rank is this card's anchor; until a card moves, its
//! anchor is its own rank. A card lies `rank - anchor` cells to the right of where its anchor
//! started, so the anchors determine the board. Within a suit they never fall as the rank rises, so
//! every card has a different sum of rank and anchor. The key has a bit set at each such sum.

use super::grid::{Bytes, Grid, STRIDE, bit, members};
use super::table::{MIXER, Record};

/// Ranks 2 to 13 and anchors 1 to 13 have 24 sums, from 3 to 26.
const BITS_PER_SUIT: u8 = 24;
const SMALLEST_SUM: u8 = 3;
const KEY_BITS: u32 = 2 * BITS_PER_SUIT as u32;

/// A position's key, or a change to one. Each word holds the bits of two suits.
#[derive(Clone, Copy)]
pub struct Key([u64; 2]);

impl Key {
    pub const ZERO: Self = Self([0; 2]);

    /// `bits`, in the word of `card`'s suit.
    #[inline(always)]
    fn of(card: u8, bits: u64) -> Self {
        let second = bits & u64::from(card / STRIDE / 2).wrapping_neg();
        Self([bits ^ second, second])
    }
}

impl std::ops::BitXorAssign for Key {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: Self) {
        self.0 = [self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]];
    }
}

#[derive(Clone, Copy)]
pub struct Anchors {
    /// For each card, the place of its bit in its word.
    pub places: Bytes,
    pub key: Key,
}

impl Anchors {
    pub fn new(grid: &Grid) -> Self {
        let mut anchors = Self { places: Bytes::ZERO, key: Key([0; 2]) };
        for card in members(grid.deck | grid.deck >> 1) {
            let (suit, rank) = (card / STRIDE, card % STRIDE);
            let place = (suit % 2 * BITS_PER_SUIT + 2 * rank).wrapping_sub(SMALLEST_SUM);
            anchors.places[card] = place;
            anchors.key ^= Key::of(card, if rank == 1 { 0 } else { bit(place) });
        }
        anchors
    }

    /// Records that `card` has moved behind the one before it, whose anchor it takes.
    #[inline(always)]
    pub fn follow(&mut self, card: u8) {
        self.places[card] = self.places[card - 1].wrapping_add(1);
    }

    /// What moving a card's bit from one place to another does to the key.
    #[inline(always)]
    pub fn change(card: u8, from: u8, to: u8) -> Key {
        Key::of(card, bit(from) ^ bit(to))
    }
}

/// A key, with a lower bound on the position's moves left in the first word's spare bits.
#[derive(Clone, Copy)]
pub struct Known([u64; 2]);

impl Known {
    pub fn new(Key([first, second]): Key, bound: u16) -> Self {
        Self([first | u64::from(bound) << KEY_BITS, second])
    }

    #[inline(always)]
    pub fn has_key_of(&self, other: &Self) -> bool {
        (self.0[0] ^ other.0[0]) << (u64::BITS - KEY_BITS) | (self.0[1] ^ other.0[1]) == 0
    }

    pub fn bound(&self) -> u16 {
        (self.0[0] >> KEY_BITS) as u16
    }
}

impl Record for Known {
    const VACANT: Self = Self([0; 2]);

    #[inline(always)]
    fn is_vacant(&self) -> bool {
        self.0[1] == 0
    }

    #[inline(always)]
    fn hash(&self) -> u32 {
        let mixed = self.0[1].wrapping_mul(MIXER) ^ self.0[0] << (u64::BITS - KEY_BITS);
        ((mixed ^ mixed >> 32).wrapping_mul(MIXER) >> 32) as u32
    }
}
