//! The sizes of the deep table, with what each costs and gains.

use super::KEYS;
use super::counts::COUNT_WORDS;
use crate::cube::Metric;
use crate::cube::coordinates::TWIST_CLASSES;
use crate::cube::tables::{TableLayout, Work, max_near_depth};
use crate::search::MIB;

/// The bits for each coset, by size. With 16 bits, proofs are little faster than with 8.
const WIDTHS: [usize; 4] = [4, 8, 32, 64];

/// One size of the deep table, which is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeepTableSize {
    pub metric: Metric,
    /// One of [`WIDTHS`].
    pub bits_per_coset: usize,
}

impl DeepTableSize {
    /// Raise this whenever the table's contents change, so that saved blocks are not reused.
    pub const VERSION: u8 = 4;
    /// Each block holds one twist class, and can be built without any other.
    pub const BLOCKS: usize = TWIST_CLASSES;

    /// The sizes, smallest first. Quarter turns lack the largest. It adds the corners' parity, which
    /// in that metric follows from the length.
    pub fn all(metric: Metric) -> impl DoubleEndedIterator<Item = Self> {
        let count = WIDTHS.len() - usize::from(metric == Metric::Quarter);
        WIDTHS[..count].iter().map(move |&bits_per_coset| Self { metric, bits_per_coset })
    }

    /// The position in [`Self::all`].
    pub(super) fn index(self) -> usize {
        WIDTHS.partition_point(|&width| width < self.bits_per_coset)
    }

    pub fn layout(self) -> TableLayout {
        let id =
            u32::from_be_bytes([0, Self::VERSION, self.metric as u8, self.bits_per_coset as u8]);
        TableLayout { id, blocks: Self::BLOCKS, block_words: self.block_words() }
    }

    pub(super) fn entry_words(self) -> usize {
        KEYS * self.bits_per_coset / 32
    }

    /// A block holds its entries, and then their counts.
    pub fn block_words(self) -> usize {
        self.entry_words() + COUNT_WORDS
    }

    pub fn bytes(self) -> usize {
        Self::BLOCKS * self.block_words() * size_of::<u32>()
    }

    /// Whether an entry takes two words, and its splits tell the corners' parity too.
    pub(super) fn is_double(self) -> bool {
        self.bits_per_coset > 32
    }

    /// How many moves deeper the table sees than the largest near coset table. A few bits for each
    /// coset are best spent on the lesser depth: at the greater one most of them would be clear.
    pub(super) fn extra_depth(self) -> u8 {
        if self.bits_per_coset <= 8 { 2 } else { 3 }
    }

    /// The larger of the two numbers of moves that the table can rule out.
    pub(in crate::cube) fn depth(self) -> u8 {
        max_near_depth(self.metric) + self.extra_depth()
    }

    /// An upper bound on the memory that building takes, beside the table itself.
    pub(in crate::cube::tables) fn working_bytes(self) -> usize {
        if self.is_double() { 22 * MIB } else { 16 * MIB }
    }

    /// About how many times faster a long proof is with this table than without any deep table.
    pub fn speedup(self) -> f64 {
        match self.metric {
            Metric::Half => [1.9, 3.4, 8.0, 16.0][self.index()],
            Metric::Quarter => [1.3, 1.6, 9.0][self.index()],
        }
    }

    /// An estimate of the work to build the table.
    pub fn work(self) -> Work {
        let milliseconds = match self.metric {
            Metric::Half => [2_000, 2_200, 40_000, 58_000][self.index()],
            Metric::Quarter => [1_700, 1_900, 20_000][self.index()],
        };
        milliseconds * 1_000_000
    }
}
