//! The counts by which a complete deep table is checked before any search reads it.
//!
//! Each block ends with the counts of its own entries. So any worker can check the whole table by
//! reading a few words, whoever built or loaded the blocks. The entries are not counted again, so this
//! catches a faulty build. Damage to a saved block is caught by its checksum.

use super::{DeepTableBuffer, DeepTableSize};
use crate::cube::Metric;
use crate::cube::coordinates::CosetCoordinate;

/// How many cosets are within the table's depth less one, how many within its depth, and how many
/// bits of their entries are set. The numbers are for all cosets, not only the stored ones.
pub type Counts = [u64; 3];

/// One word for each count, and one more so that an entry of two words never spans two cache lines.
pub const COUNT_WORDS: usize = 4;

/// The counts of a sound table. In half turns, those of the cosets are Kociemba's for phase one.
pub fn expected(size: DeepTableSize) -> Counts {
    const HALF_COSETS: [u64; 3] = [138_155_502, 959_761_462, 2_158_890_200];
    const HALF_BITS: [u64; 4] = [7_369_097_404, 14_781_072_839, 48_416_489_616, 112_500_727_285];
    const QUARTER_COSETS: [u64; 3] = [158_958_766, 917_106_127, 2_099_484_645];
    const QUARTER_BITS: [u64; 3] = [7_479_158_800, 15_049_322_084, 54_296_354_618];
    let (cosets, bits) = match size.metric {
        Metric::Half => (HALF_COSETS, HALF_BITS[size.index()]),
        Metric::Quarter => (QUARTER_COSETS, QUARTER_BITS[size.index()]),
    };
    // The lists of cosets start at one move beyond the near coset table.
    let at_depth = usize::from(size.extra_depth()) - 1;
    [cosets[at_depth - 1], cosets[at_depth], bits]
}

/// Adds up the counts of the blocks. A block stands for every twist of its class.
pub fn total(
    size: DeepTableSize,
    buffer: &dyn DeepTableBuffer,
    cosets: &CosetCoordinate,
) -> Counts {
    let mut total = Counts::default();
    for block in 0..DeepTableSize::BLOCKS {
        let first = (block * size.block_words() + size.entry_words()) as u32;
        let mut counts = [first, first + 1, first + 2];
        buffer.gather(&mut counts);
        let twists = cosets.class_size(block) as u64;
        for (sum, count) in total.iter_mut().zip(counts) {
            *sum += twists * u64::from(count);
        }
    }
    total
}
