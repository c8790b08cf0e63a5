//! The full coset table: two bits for each of the 170 million stored cosets. It sees three moves
//! further than the largest [`NearCosetTable`], which is to 10 half turns or 11 quarter turns.
//!
//! If that table reaches depth `d`, code 0 means a distance of at most `d + 1`, code 1 means
//! `d + 2`, code 2 means `d + 3` and code 3 means anything further. All entries start at 3, and each
//! *level* of the build writes one of the other codes. A search can use the table as soon as the
//! first level is complete.

use super::bit_matrix::{BAND_SLICES, BitMatrix, CODES_PER_WORD, LOW_BITS, ROW_WORDS, Row};
use super::near_cosets::NearCosetTable;
use super::{OutOfMemory, PruningTable, Work, try_filled};
use crate::cube::Metric;
use crate::cube::coordinates::{Coordinates, CosetIndex, FLIPS, SLICES, TWIST_CLASSES, TurnSet};

pub const BLOCK_WORDS: usize = SLICES * ROW_WORDS;
pub const BLOCK_BYTES: usize = BLOCK_WORDS * size_of::<u64>();
pub const LEVELS: usize = 3;
/// A block is built in bands of rows, one band in each step.
const BANDS: usize = SLICES.div_ceil(BAND_SLICES);
const STEPS_PER_LEVEL: usize = TWIST_CLASSES * BANDS;

/// The codes of one twist class, by key.
pub type Block = Box<[u64]>;

#[derive(Default)]
pub struct FullCosetTable {
    pub(super) blocks: Vec<Block>,
    /// How many levels are complete.
    levels: usize,
    /// How many steps of the next level are done.
    steps: usize,
}

fn step_work(metric: Metric) -> Work {
    const WORK_PER_TURN: Work = 13_000;
    WORK_PER_TURN * Work::from(TurnSet::moves(metric).size())
}

impl PruningTable for FullCosetTable {
    fn bytes(&self) -> usize {
        self.blocks.len() * BLOCK_BYTES
    }

    fn fraction(&self) -> f64 {
        (self.levels * STEPS_PER_LEVEL + self.steps) as f64 / (LEVELS * STEPS_PER_LEVEL) as f64
    }
}

impl FullCosetTable {
    pub const BYTES: usize = TWIST_CLASSES * BLOCK_BYTES;

    /// Makes a complete table from saved blocks, which the caller has checked.
    pub fn restored(blocks: Vec<Block>) -> Self {
        Self { blocks, levels: LEVELS, steps: 0 }
    }

    pub fn work(metric: Metric) -> Work {
        step_work(metric) * (LEVELS * STEPS_PER_LEVEL) as Work
    }

    pub fn levels(&self) -> u8 {
        self.levels as u8
    }

    /// Writes for each coset the element of `by_code` that its code selects.
    #[inline(never)]
    pub fn read(&self, coset_indices: &[CosetIndex], by_code: &[u8; 4], bounds: &mut [u8]) {
        const AT_ONCE: usize = 256;
        let (mut places, mut words) = ([&0; AT_ONCE], [0; AT_ONCE]);
        for (coset_indices, bounds) in coset_indices.chunks(AT_ONCE).zip(bounds.chunks_mut(AT_ONCE))
        {
            for (place, index) in places.iter_mut().zip(coset_indices) {
                *place = &self.blocks[index.class()][index.key() as usize / CODES_PER_WORD];
            }
            // The fewer instructions this loop has, the more of its cache misses overlap.
            let fours = places.as_chunks::<4>().0.iter().zip(words.as_chunks_mut().0);
            for ([first, second, third, fourth], words) in
                fours.take(coset_indices.len().div_ceil(4))
            {
                *words = [**first, **second, **third, **fourth];
            }
            for ((bound, word), index) in bounds.iter_mut().zip(&words).zip(coset_indices) {
                *bound = by_code[(word >> shift(index.key() as usize)) as usize % 4];
            }
        }
    }

    /// Does one step of the next level. `near_table` must be the metric's largest.
    #[inline(never)]
    pub fn build_step(
        &mut self,
        near_table: &NearCosetTable,
        metric: Metric,
        coordinates: &Coordinates,
    ) -> Result<Work, OutOfMemory> {
        let (class, band) = (self.steps / BANDS, self.steps % BANDS);
        if class == self.blocks.len() {
            self.blocks.push(try_filled(BLOCK_WORDS, u64::MAX)?);
        }
        if self.levels == 0 {
            // This marks the neighbours of the near cosets. Each near coset is the neighbour of
            // another, so they are marked too.
            let block = &mut self.blocks[class];
            for turn in TurnSet::moves(metric).skip(band).step_by(BANDS) {
                near_table.for_each_key_before(class, turn, coordinates, |key| {
                    block[key as usize / CODES_PER_WORD] &= !(3 << shift(key as usize));
                });
            }
        } else {
            self.mark_band(class, band * BAND_SLICES, metric, coordinates);
        }
        self.steps += 1;
        if self.steps == STEPS_PER_LEVEL {
            (self.levels, self.steps) = (self.levels + 1, 0);
        }
        Ok(step_work(metric))
    }

    /// Gives this level's code to each unmarked coset of a band that has a neighbour in an earlier
    /// level.
    #[inline(never)]
    fn mark_band(&mut self, class: usize, first: usize, metric: Metric, coordinates: &Coordinates) {
        let Coordinates { cosets, symmetries, .. } = coordinates;
        let slices = first..SLICES.min(first + BAND_SLICES);
        let mut reached = BitMatrix::EMPTY;
        for turn in TurnSet::moves(metric) {
            let transition = cosets.transition(class, turn, symmetries);
            let rows = self.blocks[transition.to_class].as_chunks().0;
            let mut earlier = BitMatrix::EMPTY;
            for slice in slices.clone() {
                let key = cosets.slice_after(&transition, slice);
                let mut marks = codes_below(self.levels, &rows[key / FLIPS]);
                earlier.add_slice(slice - first, &mut marks, key % FLIPS);
            }
            earlier.transpose();
            reached.add_flips(&earlier, &|flip| cosets.flip_after(&transition, flip));
        }
        reached.transpose();
        let rows: &mut [Row] = self.blocks[class].as_chunks_mut().0;
        for (slice, row) in rows[slices].iter_mut().enumerate() {
            for (word, marks) in row.iter_mut().zip(reached.slice(slice)) {
                // Clearing its high bit turns 3 into 1, and clearing its low bit into 2.
                *word ^= (*word & *word >> 1 & marks) << (2 - self.levels);
            }
        }
    }
}

fn shift(key: usize) -> usize {
    key % CODES_PER_WORD * 2
}

/// Sets the low bit of each field whose code is below `limit`, which is 1 or 2.
fn codes_below(limit: usize, row: &Row) -> Row {
    let tested_low_bits = if limit == 1 { LOW_BITS } else { 0 };
    let mut marks = *row;
    marks.iter_mut().for_each(|word| *word = !(*word >> 1 | *word & tested_low_bits) & LOW_BITS);
    marks
}
