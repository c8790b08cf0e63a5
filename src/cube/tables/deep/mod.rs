//! The deep table: for every coset, which splits of the corners into tetrads are out of reach of a
//! fixed number of moves, and of one fewer. A set bit rules a cube out, so a table of zeros is true
//! and says nothing. Its rungs differ in the bits that a coset has.

mod builder;
mod entry;
mod store;

pub use store::{DeepTableBuffer, OpenDeepBuffer, open_private_store};

use super::{Refused, SLICE_WORK, TableLayout, Work, full_radius};
use crate::cube::Metric;
use crate::cube::coordinates::{Coordinates, FLIPS, Packed, SLICES, TWIST_CLASSES, Tetrads};
use crate::search::MIB;
use builder::Builder;
use entry::Masks;
use std::array::from_fn;

const KEYS: usize = SLICES * FLIPS;

/// One size of the deep table, which is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeepTableSize {
    pub metric: Metric,
    /// Bits for each coset.
    pub bits_per_coset: usize,
}

impl DeepTableSize {
    /// Changes whenever saved blocks stop being usable.
    pub const VERSION: u8 = 2;
    /// A block is one twist class. Each is built by itself, in any order.
    pub const BLOCKS: usize = TWIST_CLASSES;
    /// At least what the builder and the coordinates hold beside the table.
    pub(super) const WORKING_BYTES: usize = 16 * MIB;

    /// From the smallest up.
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

    /// The number of moves that the table is about.
    pub(in crate::cube) fn radius(self) -> u8 {
        full_radius(self.metric) + builder::STEPS
    }

    /// About how many times faster a long proof is than with the large table alone.
    pub fn speedup(self) -> f64 {
        match self.bits_per_coset {
            8 => 2.7,
            16 => 4.3,
            _ => 6.7,
        }
    }

    /// About what it costs to build, whatever the width.
    pub fn work(self) -> Work {
        if self.metric == Metric::Half { 32_000_000_000 } else { 17_000_000_000 }
    }
}

/// Where in a word the table tells of a cube.
#[derive(Clone, Copy, Default)]
pub struct Bits {
    shift: u8,
    splits: [u8; 2],
}

pub struct Deep {
    pub rung: DeepTableSize,
    store: Box<dyn DeepTableBuffer>,
    tetrads: Tetrads,
    /// By split.
    masks: Box<[Masks; 64]>,
    builder: Option<Builder>,
}

impl Deep {
    pub(super) fn open(
        rung: DeepTableSize,
        open: OpenDeepBuffer,
        at: &Coordinates,
    ) -> Result<Self, Refused> {
        let store = open(rung).ok_or(Refused)?;
        let masks = Box::new(from_fn(|split| Masks::new(rung.bits_per_coset as u32, split as u32)));
        Ok(Self { rung, store, tetrads: Tetrads::new(&at.symmetries), masks, builder: None })
    }

    pub fn fraction(&self) -> f64 {
        self.store.blocks_done() as f64 / DeepTableSize::BLOCKS as f64
    }

    pub fn is_complete(&self) -> bool {
        self.store.blocks_done() == DeepTableSize::BLOCKS
    }

    /// Builds for about a slice. That is no work while the store is still reading saved blocks.
    pub(super) fn grow(&mut self, coordinates: &Coordinates) -> Result<Work, Refused> {
        let builder = match &mut self.builder {
            Some(builder) => builder,
            None => match self.store.claim() {
                Some(block) => self.builder.insert(Builder::new(self.rung, block)?),
                None => return Ok(0),
            },
        };
        let mut work = 0;
        while work < SLICE_WORK && builder.finished_block().is_none() {
            work += builder.grow(coordinates, &self.tetrads)?;
        }
        if let Some((block, words)) = builder.finished_block() {
            self.store.put(block, words);
            match self.store.claim() {
                Some(block) => builder.begin(block),
                None => self.builder = None,
            }
        }
        Ok(work)
    }

    /// The index of the word that tells of a cube, for [`Self::gather`], and where in that word.
    #[inline(always)]
    pub fn locate(&self, cube: &Packed, coordinates: &Coordinates) -> (u32, Bits) {
        let place = coordinates.cosets.place(coordinates.cosets.of(cube));
        let (entry, width) =
            ((place.class() * KEYS) as u64 + u64::from(place.key()), self.rung.bits_per_coset);
        let first = entry * width as u64;
        let splits = self.tetrads.of(cube, place.symmetry());
        ((first / 32) as u32, Bits { shift: first as u8, splits })
    }

    /// Whether a cube needs more moves than one fewer than the radius, and more than the radius. Then
    /// the same of that cube with a quarter turn of U or D before it.
    #[inline(always)]
    pub fn is_beyond(&self, word: u32, bits: Bits) -> [[bool; 2]; 2] {
        let entry = word.wrapping_shr(bits.shift.into());
        let of = |split: u8| self.masks[usize::from(split) % 64].is_beyond(entry);
        [of(bits.splits[0]), of(bits.splits[1])]
    }

    /// Replaces each index with the word there.
    pub fn gather(&self, words: &mut [u32]) {
        self.store.gather(words);
    }
}

#[cfg(test)]
pub mod tests;
