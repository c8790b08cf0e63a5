//! The layout of one coset's entry in the deep table, which has from 4 to 64 bits.
//!
//! An *outer* bit says that a split of the corners needs more than `depth` moves, and an *inner*
//! bit that it needs more than `depth - 1`. There are more splits than bits, so several share a bit,
//! which is set only if it is true of them all. The top bit selects one of two layouts:
//!
//! | kind of coset | bits, from the lowest |
//! | --- | --- |
//! | far: every split needs at least the table's depth | outer bits, then a 1 |
//! | near: some split needs less | fewer outer bits or none, up to 15 inner bits, then a 0 |
//!
//! A near coset loses little by having fewer outer bits, because most of them would be clear
//! anyway.

/// A number whose lowest `count` bits are set, for a count from 0 to 64.
pub const fn low_bits(count: u32) -> u64 {
    !u64::MAX.unbounded_shl(count)
}

#[derive(Clone, Copy)]
pub struct EntryLayout {
    pub width: u32,
    /// How many outer bits a far coset has.
    pub outer_bits: u32,
    inner_bits: u32,
    /// The outer bits that a near coset keeps.
    kept: u64,
    /// The kept bits that also stand for a dropped outer bit, `inner_bits` places higher. Each stays set
    /// only if both were.
    receivers: u64,
}

impl EntryLayout {
    pub fn new(width: u32) -> Self {
        let (outer_bits, inner_bits) = (width - 1, (width - 1).min(15));
        let kept = low_bits(outer_bits - inner_bits);
        Self { width, outer_bits, inner_bits, kept, receivers: kept & !(kept >> inner_bits) }
    }

    #[inline(always)]
    pub fn is_far(self, entry: u64) -> bool {
        entry >> self.outer_bits & 1 == 1
    }

    /// Turns the entry of a far coset into that of a near one, with all inner bits set.
    pub fn make_near(self, far: u64) -> u64 {
        let outer = far & (far >> self.inner_bits | !self.receivers) & self.kept;
        outer | low_bits(self.outer_bits) & !self.kept
    }

    /// A split's outer and inner bits in the entry of a far coset, which has no inner bits. The split
    /// needs more moves if any of its bits is set.
    pub fn far_masks(self, split: usize) -> [u64; 2] {
        // A table of few bits has the lesser depth, within which a coset has few splits.
        let is_sparse = self.kept == 0;
        [mask_among(self.outer_bits, split, is_sparse), 0]
    }

    /// The same in the entry of a near coset.
    pub fn near_masks(self, split: usize) -> [u64; 2] {
        let [outer, _] = self.far_masks(split);
        let inner = mask_among(self.inner_bits, split, true) << (self.outer_bits - self.inner_bits);
        [outer & self.kept | outer >> self.inner_bits & self.receivers, inner]
    }
}

/// Chooses a split's bits among the lowest `bits`. If few splits of a coset clear theirs, each gets two,
/// as in a Bloom filter with two hash functions. Among only three bits, two would clear too many.
fn mask_among(bits: u32, split: usize, is_sparse: bool) -> u64 {
    let (first, round) = (split as u32 % bits, split as u32 / bits);
    let distance = if is_sparse && bits > 3 { 1 + round % (bits / 2) } else { 0 };
    1 << first | 1 << ((first + distance) % bits)
}
