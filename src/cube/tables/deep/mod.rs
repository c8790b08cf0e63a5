//! The deep table, which is indexed by a coset and a split of the corners into tetrads (see
//! [`TetradCoordinate`]). It tells whether that pair needs more moves than the table's *depth*, and
//! whether it needs more than one fewer.
//!
//! A set bit means "needs more" and prunes the cube, so a block that is still all zeros is
//! harmless. The table's size is its number of bits for each coset. In a smaller one more splits
//! share a bit, so it prunes less.

mod buffer;
mod builder;
mod counts;
mod entry;
mod size;

pub use buffer::{DeepTableBuffer, OpenDeepBuffer, open_private_buffer};
pub use size::DeepTableSize;

use super::{OutOfMemory, PruningTable, PruningValues, SLICE_WORK, Work};
use crate::cube::Metric;
use crate::cube::coordinates::{
    CODES, Coordinates, CornerPlaces, CosetIndex, FLIPS, SLICES, TetradCoordinate, U8x16,
    UD_SYMMETRIES,
};
use builder::BlockBuilder;
use entry::{EntryLayout, low_bits};

/// The number of cosets in one twist class.
const KEYS: usize = SLICES * FLIPS;

/// A complete table has other counts than it should.
pub struct WrongCounts;

pub struct DeepTable {
    pub size: DeepTableSize,
    buffer: Box<dyn DeepTableBuffer>,
    tetrads: TetradCoordinate,
    layout: EntryLayout,
    /// For each code of a split and each symmetry, the split of the stored image.
    splits: Box<[[u8; UD_SYMMETRIES]; CODES]>,
    /// For a near and a far coset, where each split's outer and inner bits lie in the entry. The two masks
    /// are the halves of a vector, so that one instruction tests both.
    masks: Box<[[U8x16; 256]; 2]>,
    /// The lengths that an outer bit rules out, and those that an inner bit does.
    lengths: [u64; 2],
    builder: Option<BlockBuilder>,
    /// Whether every block is there, and their counts are right.
    is_checked: bool,
}

impl PruningTable for DeepTable {
    fn bytes(&self) -> usize {
        self.size.bytes()
    }

    fn fraction(&self) -> f64 {
        if self.is_checked {
            return 1.0;
        }
        // The check counts as one more block.
        self.buffer.blocks_done() as f64 / (DeepTableSize::BLOCKS + 1) as f64
    }
}

impl DeepTable {
    pub(super) fn open(
        size: DeepTableSize,
        open: OpenDeepBuffer,
        coordinates: &Coordinates,
    ) -> Result<Self, OutOfMemory> {
        let buffer = open(size).ok_or(OutOfMemory)?;
        let layout = EntryLayout::new(size.bits_per_coset as u32);
        let lengths_up_to = |longest: u8| {
            // In quarter turns, a bit speaks only of lengths with the parity of its own depth.
            let parities = if size.metric == Metric::Half { !0 } else { 0x5555 << (longest % 2) };
            low_bits(u32::from(longest) + 1) & parities
        };
        let tetrads = TetradCoordinate::new(size.is_double(), &coordinates.symmetries);
        let mut splits = Box::new([[0; UD_SYMMETRIES]; CODES]);
        for (index, split) in splits.as_flattened_mut().iter_mut().enumerate() {
            *split = tetrads.split(index / UD_SYMMETRIES, index % UD_SYMMETRIES).unwrap_or(0);
        }
        let mut masks = Box::new([[U8x16::from_halves([0; 2]); 256]; 2]);
        for split in 0..tetrads.count() {
            masks[0][split] = U8x16::from_halves(layout.near_masks(split));
            masks[1][split] = U8x16::from_halves(layout.far_masks(split));
        }
        Ok(Self {
            size,
            buffer,
            tetrads,
            layout,
            splits,
            masks,
            lengths: [lengths_up_to(size.depth()), lengths_up_to(size.depth() - 1)],
            builder: None,
            is_checked: false,
        })
    }

    /// Builds for about one time slice. It does nothing while the buffer is still loading saved
    /// blocks.
    pub(super) fn build_step(&mut self, coordinates: &Coordinates) -> Result<Work, OutOfMemory> {
        let builder = match &mut self.builder {
            Some(builder) => builder,
            None => match self.buffer.claim() {
                Some(block) => {
                    self.builder.insert(BlockBuilder::new(self.size, block, &self.tetrads)?)
                }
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

    /// Once every block is there, compares the table's counts with the known ones. Only that makes
    /// the table complete. Another worker may have put the last block, so call this now and then.
    pub(super) fn check(&mut self, coordinates: &Coordinates) -> Result<(), WrongCounts> {
        if self.is_checked || self.buffer.blocks_done() < DeepTableSize::BLOCKS {
            return Ok(());
        }
        self.builder = None;
        let counts = counts::total(self.size, &*self.buffer, &coordinates.cosets);
        if counts != counts::expected(self.size) {
            self.buffer.discard();
            return Err(WrongCounts);
        }
        self.is_checked = true;
        Ok(())
    }

    /// Writes what the table rules out for each cube, given as its coset and its corners. `words` is
    /// working space.
    #[inline(never)]
    pub fn read(
        &self,
        coset_indices: &[CosetIndex],
        corners: &[CornerPlaces],
        words: &mut Vec<u32>,
        found: &mut [PruningValues],
    ) {
        self.gather(coset_indices, words);
        let cubes = self.entries(coset_indices, words).zip(corners);
        for (found, ((index, entry), corners)) in found.iter_mut().zip(cubes) {
            *found = self.decode(entry, *corners, index.symmetry());
        }
    }

    /// Writes `moves + 1` for each coset that the table shows to have no solution of exactly `moves`
    /// with any split, and 0 for the others.
    #[inline(never)]
    pub fn coset_bounds(
        &self,
        moves: u8,
        coset_indices: &[CosetIndex],
        words: &mut Vec<u32>,
        bounds: &mut [u8],
    ) {
        let needed = match self.bits_ruling_out(moves) {
            0 => return bounds.fill(0),
            // The coset must be far, and have every outer bit set.
            1 => low_bits(self.layout.width),
            // It is enough that the coset is far.
            _ => 1 << self.layout.outer_bits,
        };
        self.gather(coset_indices, words);
        for (bound, (_, entry)) in bounds.iter_mut().zip(self.entries(coset_indices, words)) {
            *bound = u8::from(entry & needed == needed) * (moves + 1);
        }
    }

    /// Fills `words` with the indices of the words that hold the cosets' entries, and then has the buffer
    /// replace each index by its word.
    #[inline(never)]
    fn gather(&self, coset_indices: &[CosetIndex], words: &mut Vec<u32>) {
        let (count, width) = (coset_indices.len(), self.layout.width);
        let block_words = self.size.block_words() as u32;
        words.resize(count, 0);
        for (word, index) in words.iter_mut().zip(coset_indices) {
            *word = index.class() as u32 * block_words + index.key() * width / 32;
        }
        if self.size.is_double() {
            // The second words come after all the first. By then their cache lines have arrived.
            words.extend_from_within(..);
            words[count..].iter_mut().for_each(|index| *index += 1);
        }
        self.buffer.gather(words);
    }

    /// Pairs each coset with its entry, from the words that [`Self::gather`] read. The bits above the entry
    /// belong to other cosets, and must be ignored.
    #[inline(always)]
    fn entries(
        &self,
        coset_indices: &[CosetIndex],
        words: &[u32],
    ) -> impl Iterator<Item = (CosetIndex, u64)> {
        let width = self.layout.width;
        // An entry of one word is read twice, and the copy is ignored.
        let pairs = words.iter().zip(&words[words.len() - coset_indices.len()..]);
        coset_indices.iter().zip(pairs).map(move |(&index, (&low, &high))| {
            (index, (u64::from(high) << 32 | u64::from(low)) >> (index.key() * width % 32))
        })
    }

    #[inline(always)]
    fn decode(&self, entry: u64, corners: CornerPlaces, symmetry: usize) -> PruningValues {
        let is_far = u64::from(self.layout.is_far(entry));
        let masks = &self.masks[is_far as usize];
        let [own, turned, after_r2, after_f2] = corners.codes();
        // The vector test finds the bits that rule out nothing, so the result is inverted below.
        let split =
            |code: usize| masks[usize::from(self.splits[code][symmetry])].halves_without(entry);
        let clear = split(own) + 4 * (split(turned) + 4 * (split(after_r2) + 4 * split(after_f2)));
        PruningValues::new(u64::from(clear ^ 0xFF), is_far * self.lengths[1])
    }

    /// Which of a split's bits rule out this length if they are set: 1 for the outer bit, plus 2 for
    /// the inner.
    pub(super) fn bits_ruling_out(&self, length: u8) -> u64 {
        self.lengths[0] >> length & 1 | (self.lengths[1] >> length & 1) << 1
    }
}

#[cfg(test)]
pub mod tests;
