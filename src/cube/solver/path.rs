//! A sequence of turns packed into one number, so that a search node can carry its whole path.

use crate::cube::Turn;

const TURN_BITS: u32 = 5;

/// The turns that led to a node, five bits each, with the last one lowest. The length is not
/// stored. Paths of the same length compare in dictionary order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path(u128);

impl Path {
    pub const CAPACITY: u8 = (u128::BITS / TURN_BITS) as u8;

    pub fn then(self, turn: usize) -> Self {
        Self(self.0 << TURN_BITS | turn as u128)
    }

    /// The indices of the turns, the first one first.
    pub fn indices(self, len: u8) -> impl Iterator<Item = usize> {
        let mut rest = self.0.unbounded_shl(u128::BITS - TURN_BITS * u32::from(len));
        (0..len).map(move |_| {
            let turn = (rest >> (u128::BITS - TURN_BITS)) as usize;
            rest <<= TURN_BITS;
            turn
        })
    }

    pub fn turns(self, len: u8) -> Vec<Turn> {
        self.indices(len).map(Turn::from_index).collect()
    }

    /// The path with each turn `t` replaced by `images[t]`.
    pub fn mapped(self, len: u8, images: &[u8; Turn::COUNT]) -> Self {
        self.indices(len).fold(Self::default(), |path, turn| path.then(images[turn].into()))
    }

    /// A number that identifies the path among those of its length, if that is at most 12.
    pub fn as_number(self) -> u64 {
        self.0 as u64
    }
}
