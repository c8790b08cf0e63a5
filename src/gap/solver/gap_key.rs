//! Exact keys for the positions of a game with fixed rows, in 96 bits for a full deck.
//!
//! A card that moves lands just right of its predecessor, which may have landed just right of its
//! own predecessor, and so on back to a card that had not moved yet. The rank of that card is the
//! moved card's anchor. A card that has never moved is its own anchor.
//!
//! A card lies `rank - anchor` cells to the right of where its anchor started, so the anchors
//! determine the position. Within a suit the anchor never falls as the rank rises, so each card has
//! a different sum of rank and anchor. The key has one bit set for each of these sums.

use super::grid::{ByteMap, Grid, STRIDE, bit, members};
use super::hash_table::{Entry, HASH_MULTIPLIER};

/// Ranks 2 to 13 and anchors 1 to 13 have 24 sums, from 3 to 26.
const BITS_PER_SUIT: u8 = 24;
const SMALLEST_SUM: u8 = 3;
/// The bits that a key uses in each of its two words.
const KEY_BITS: u32 = 2 * BITS_PER_SUIT as u32;

/// A position's key, or the bits by which two keys differ. Each word holds two suits.
#[derive(Clone, Copy)]
pub struct GapKey([u64; 2]);

impl GapKey {
    pub const ZERO: Self = Self([0; 2]);

    /// A key with `bits` in the word for `card`'s suit, and 0 in the other.
    fn of(card: u8, bits: u64) -> Self {
        // The mask is all ones for the last two suits and 0 for the first two, which avoids a
        // branch.
        let second = bits & u64::from(card / STRIDE / 2).wrapping_neg();
        Self([bits ^ second, second])
    }
}

impl std::ops::BitXorAssign for GapKey {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 = [self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]];
    }
}

/// A position's key, with the anchors that are needed to update it move by move.
#[derive(Clone, Copy)]
pub struct Anchors {
    /// For each card, the index of its bit within its suit's word.
    pub bit_indexes: ByteMap,
    pub key: GapKey,
}

impl Anchors {
    pub fn new(grid: &Grid) -> Self {
        let mut anchors = Self { bit_indexes: ByteMap::ZERO, key: GapKey([0; 2]) };
        // The shift adds the aces. Each card starts as its own anchor, so its sum is twice its
        // rank.
        for card in members(grid.deck | grid.deck >> 1) {
            let (suit, rank) = (card / STRIDE, card % STRIDE);
            let bit_index = (suit % 2 * BITS_PER_SUIT + 2 * rank).wrapping_sub(SMALLEST_SUM);
            anchors.bit_indexes[card] = bit_index;
            anchors.key ^= GapKey::of(card, if rank == 1 { 0 } else { bit(bit_index) });
        }
        anchors
    }

    /// Records that `card` has moved next to its predecessor, and so has taken that card's anchor.
    /// The caller updates `key` separately.
    pub fn follow(&mut self, card: u8) {
        self.bit_indexes[card] = self.bit_indexes[card - 1].wrapping_add(1);
    }

    /// The bits that flip in the key when a card's bit moves from one index to another.
    pub fn change(card: u8, from: u8, to: u8) -> GapKey {
        GapKey::of(card, bit(from) ^ bit(to))
    }
}

/// An entry of the transposition table. It holds a key and, in the first word's spare bits, a lower
/// bound on the cost of finishing from that position.
#[derive(Clone, Copy)]
pub struct BoundEntry([u64; 2]);

impl BoundEntry {
    pub fn new(GapKey([first, second]): GapKey, bound: u16) -> Self {
        Self([first | u64::from(bound) << KEY_BITS, second])
    }

    pub fn has_key_of(&self, other: &Self) -> bool {
        // The shift drops the bounds from the comparison.
        (self.0[0] ^ other.0[0]) << (u64::BITS - KEY_BITS) | (self.0[1] ^ other.0[1]) == 0
    }

    pub fn bound(&self) -> u16 {
        (self.0[0] >> KEY_BITS) as u16
    }
}

impl Entry for BoundEntry {
    const VACANT: Self = Self([0; 2]);

    fn is_vacant(&self) -> bool {
        // Every card above the ace sets a bit, so neither word of a real key is 0.
        self.0[1] == 0
    }

    fn hash(&self) -> u32 {
        let mixed = self.0[1].wrapping_mul(HASH_MULTIPLIER) ^ self.0[0] << (u64::BITS - KEY_BITS);
        ((mixed ^ mixed >> 32).wrapping_mul(HASH_MULTIPLIER) >> 32) as u32
    }
}
