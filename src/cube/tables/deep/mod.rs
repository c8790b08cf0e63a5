//! The deep table, which is indexed by a coset and a split of the corners into tetrads (see
//! [`TetradCoordinate`]). It tells whether that pair needs more than 10 half turns, and whether it
//! needs more than 9. In quarter turns the numbers are 11 and 10. The larger is the table's *depth*.
//!
//! A set bit means "needs more" and prunes the cube, so a block that is still all zeros is
//! harmless. The table comes in three sizes, with 8, 16 or 32 bits for each coset. In a smaller one
//! more splits share a bit, so it prunes less.

mod buffer;
mod builder;
mod entry;

pub use buffer::{DeepTableBuffer, OpenDeepBuffer, open_private_buffer};

use super::{OutOfMemory, PruningTable, SLICE_WORK, TableLayout, Work, max_near_depth};
use crate::cube::Metric;
use crate::cube::coordinates::{
    Coordinates, FLIPS, PackedCube, SLICES, TWIST_CLASSES, TetradCoordinate,
};
use crate::search::MIB;
use builder::BlockBuilder;
use entry::SplitMasks;
use std::array::from_fn;

/// The number of cosets in one twist class.
const KEYS: usize = SLICES * FLIPS;

/// One size of the deep table, which is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeepTableSize {
    pub metric: Metric,
    /// This is 8, 16 or 32.
    pub bits_per_coset: usize,
}

impl DeepTableSize {
    /// Raise this whenever the table's contents change, so that saved blocks are not reused.
    pub const VERSION: u8 = 2;
    /// Each block holds one twist class, and can be built without any other.
    pub const BLOCKS: usize = TWIST_CLASSES;
    /// An upper bound on the memory that building takes, beside the table itself.
    pub(super) const WORKING_BYTES: usize = 16 * MIB;

    /// The three sizes, smallest first.
    pub fn all(metric: Metric) -> [Self; 3] {
        [8, 16, 32].map(|bits_per_coset| Self { metric, bits_per_coset })
    }

    pub fn layout(self) -> TableLayout {
        let id =
            u32::from_be_bytes([0, Self::VERSION, self.metric as u8, self.bits_per_coset as u8]);
        TableLayout { id, blocks: Self::BLOCKS, block_words: self.block_words() }
    }

    pub fn block_words(self) -> usize {
        KEYS * self.bits_per_coset / 32
    }

    pub fn bytes(self) -> usize {
        Self::BLOCKS * self.block_words() * size_of::<u32>()
    }

    /// The larger of the two numbers of moves that the table answers for.
    pub(in crate::cube) fn depth(self) -> u8 {
        max_near_depth(self.metric) + builder::EXTRA_DEPTH
    }

    /// About how many times faster a long proof is with this table than without any deep table.
    pub fn speedup(self) -> f64 {
        match self.bits_per_coset {
            8 => 2.7,
            16 => 4.3,
            _ => 6.7,
        }
    }

    /// An estimate of the work to build the table, which depends little on its size.
    pub fn work(self) -> Work {
        if self.metric == Metric::Half { 32_000_000_000 } else { 17_000_000_000 }
    }
}

/// Where a cube's entry starts within its word, and the two splits that [`TetradCoordinate::of`]
/// gives.
#[derive(Clone, Copy, Default)]
pub struct EntryLocation {
    shift: u8,
    splits: [u8; 2],
}

pub struct DeepTable {
    pub size: DeepTableSize,
    buffer: Box<dyn DeepTableBuffer>,
    tetrads: TetradCoordinate,
    /// Indexed by split. The length is a power of two, which spares a bounds check.
    masks: Box<[SplitMasks; 64]>,
    builder: Option<BlockBuilder>,
}

impl PruningTable for DeepTable {
    fn bytes(&self) -> usize {
        self.size.bytes()
    }

    fn fraction(&self) -> f64 {
        self.buffer.blocks_done() as f64 / DeepTableSize::BLOCKS as f64
    }
}

impl DeepTable {
    pub(super) fn open(
        size: DeepTableSize,
        open: OpenDeepBuffer,
        coordinates: &Coordinates,
    ) -> Result<Self, OutOfMemory> {
        let buffer = open(size).ok_or(OutOfMemory)?;
        let masks =
            Box::new(from_fn(|split| SplitMasks::new(size.bits_per_coset as u32, split as u32)));
        Ok(Self {
            size,
            buffer,
            tetrads: TetradCoordinate::new(&coordinates.symmetries),
            masks,
            builder: None,
        })
    }

    /// Builds for about one time slice. It does nothing while the buffer is still loading saved
    /// blocks.
    pub(super) fn build_step(&mut self, coordinates: &Coordinates) -> Result<Work, OutOfMemory> {
        let builder = match &mut self.builder {
            Some(builder) => builder,
            None => match self.buffer.claim() {
                Some(block) => self.builder.insert(BlockBuilder::new(self.size, block)?),
                None => return Ok(0),
            },
        };
        let mut work = 0;
        while work < SLICE_WORK && builder.finished_block().is_none() {
            work += builder.build_step(coordinates, &self.tetrads)?;
        }
        if let Some((block, words)) = builder.finished_block() {
            self.buffer.put(block, words);
            match self.buffer.claim() {
                Some(block) => builder.begin(block),
                None => self.builder = None,
            }
        }
        Ok(work)
    }

    /// Returns the index of the word that holds a cube's entry, for [`Self::gather`], and the
    /// entry's location in that word.
    pub fn locate(&self, cube: &PackedCube, coordinates: &Coordinates) -> (u32, EntryLocation) {
        let coset_index = coordinates.cosets.index(coordinates.cosets.of(cube));
        let (entry, width) = (
            (coset_index.class() * KEYS) as u64 + u64::from(coset_index.key()),
            self.size.bits_per_coset,
        );
        let first = entry * width as u64;
        let splits = self.tetrads.of(cube, coset_index.symmetry());
        ((first / 32) as u32, EntryLocation { shift: first as u8, splits })
    }

    /// Decodes an entry. The first pair says whether the cube needs more than `depth - 1` moves,
    /// and more than `depth`. The second says the same for a quarter turn of U or D followed by the
    /// cube.
    pub fn is_beyond(&self, word: u32, location: EntryLocation) -> [[bool; 2]; 2] {
        let entry = word.wrapping_shr(location.shift.into());
        let of = |split: u8| self.masks[usize::from(split) % 64].is_beyond(entry);
        [of(location.splits[0]), of(location.splits[1])]
    }

    /// Replaces each index in `words` with the table's word at that index.
    pub fn gather(&self, words: &mut [u32]) {
        self.buffer.gather(words);
    }
}

#[cfg(test)]
pub mod tests;
