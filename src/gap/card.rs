//! A playing card, and its numbers in text and in memory.

use serde::Serialize;

pub const MIN_RANKS: u8 = 2;
pub const MAX_RANKS: u8 = 13;

/// Suits 1 to 4 are spades, hearts, diamonds and clubs; rank 1 is the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Card {
    pub suit: u8,
    pub rank: u8,
}

impl Card {
    /// The card's number in the contest's format: its suit followed by its rank, so 25 is the 5♥.
    /// In a deck of more than 9 ranks the rank has two digits, and that card is 205.
    pub fn number(self, ranks: u8) -> u16 {
        u16::from(self.suit) * if ranks > 9 { 100 } else { 10 } + u16::from(self.rank)
    }

    /// Packs the suit into the high four bits and the rank into the low four. It is never 0.
    pub(crate) const fn to_byte(self) -> u8 {
        self.suit << 4 | self.rank
    }

    pub(crate) const fn from_byte(byte: u8) -> Option<Self> {
        if byte == 0 { None } else { Some(Self { suit: byte >> 4, rank: byte & 15 }) }
    }
}
