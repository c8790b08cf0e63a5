//! The layout of one coset's entry in the deep table, which has 8, 16 or 32 bits.
//!
//! An *outer* bit says that a split of the corners needs more than `depth` moves, and an *inner*
//! bit that it needs more than `depth - 1`. There are 35 splits, so several share a bit, which is
//! set only if it is true of them all. The top bit selects one of two layouts:
//!
//! | kind of coset | bits, from the lowest |
//! | --- | --- |
//! | far: every split needs at least the table's depth | outer bits, then a 1 |
//! | near: some split needs less | 7 fewer outer bits, 7 inner bits, then a 0 |
//!
//! A near coset loses little by having fewer outer bits, because most of them would be clear
//! anyway.

pub const INNER_BITS: u32 = 7;
const ALL_INNER: u32 = (1 << INNER_BITS) - 1;

/// Makes an entry of `width` bits. `outer` has a bit for each split modulo `width - 1`, and its bit
/// `width - 1` is set. `inner` has a bit for each split modulo [`INNER_BITS`].
pub fn pack(width: u32, outer: u32, inner: u32) -> u32 {
    let (inner, kept) = (inner & ALL_INNER, width - 1 - INNER_BITS);
    if inner == ALL_INNER {
        return outer & u32::MAX >> (32 - width);
    }
    // The top seven outer bits make way for the inner ones. Each is merged into the bit seven
    // places below it, which stays set only if both were.
    let shared = outer >> INNER_BITS | !(ALL_INNER << kept >> INNER_BITS);
    outer & shared & ((1 << kept) - 1) | inner << kept
}

/// The bits of an entry that describe one split.
#[derive(Clone, Copy, Default)]
pub struct SplitMasks {
    is_far: u32,
    /// The split's outer bit in the near layout, and in the far one.
    outer: [u32; 2],
    inner: u32,
}

impl SplitMasks {
    pub fn new(width: u32, split: u32) -> Self {
        let (bit, kept) = (split % (width - 1), width - 1 - INNER_BITS);
        let (is_far, far) = (1 << (width - 1), 1 << bit);
        let near = if bit < kept { far } else { far >> INNER_BITS };
        Self { is_far, outer: [near, far], inner: is_far | 1 << (kept + split % INNER_BITS) }
    }

    /// Whether the split needs more than `depth - 1` moves, and whether it needs more than `depth`.
    pub fn is_beyond(&self, entry: u32) -> [bool; 2] {
        let outer = self.outer[usize::from(entry & self.is_far != 0)];
        [entry & self.inner != 0, entry & outer != 0]
    }
}
