//! Builds the deep table one block at a time. No block depends on another, so any worker can build
//! any block.
//!
//! A *state* is a coset with a split of the corners. The builder first lists the *sources*, which
//! are the few states that 7 half turns or 8 quarter turns can make. The table's depth is two or
//! three moves more, so a state is within it if that many turns take it to a source. For each such
//! sequence of turns from the block's twist class, the builder maps the sources backwards and clears
//! their bits. A second walk, of one turn fewer, gives the *inner* bits. `entry.rs`
//! describes the bits, and docs/cube-solver.md defines cosets, splits and twist classes.

use super::counts::COUNT_WORDS;
use super::entry::{EntryLayout, low_bits};
use super::{DeepTableSize, KEYS};
use crate::cube::coordinates::{
    ClassTransition, Coordinates, FLIPS, SLICES, TWIST_CLASSES, TetradCoordinate, TurnSet,
};
use crate::cube::tables::{OutOfMemory, Work, max_near_depth, try_filled};

const SPLIT_BITS: u32 = 7;
const WORK_PER_STATE: Work = 3;

/// A coset's key (`slice * FLIPS + flip`) in the high bits, and a split in the lowest
/// [`SPLIT_BITS`].
type State = u32;

/// Undoes a sequence of turns on a state. Turns act on the flip as affine maps, so the result is
/// the exclusive or of four small lookups, one for each part of the state.
struct InverseMap {
    slices: [State; SLICES.next_power_of_two()],
    high_flips: [State; 32],
    low_flips: [State; 64],
    splits: [State; 1 << SPLIT_BITS],
}

impl InverseMap {
    /// The map that undoes `transition` and then applies `outer`.
    fn new(
        transition: &ClassTransition,
        outer: Option<&Self>,
        coordinates: &Coordinates,
        tetrads: &TetradCoordinate,
    ) -> Self {
        let onwards = |state| outer.map_or(state, |outer| outer.apply(state));
        let key = |key: usize| {
            onwards(coordinates.cosets.key_before(transition, key as u32) << SPLIT_BITS)
                >> SPLIT_BITS
        };
        let mut map =
            Self { slices: [0; 512], high_flips: [0; 32], low_flips: [0; 64], splits: [0; 128] };
        // An affine map has a constant term. It is left in `slices` alone, so that it counts once.
        let origin = key(0);
        for (parts, unit, offset) in [
            (&mut map.slices[..SLICES], FLIPS, 0),
            (&mut map.high_flips[..], 64, origin),
            (&mut map.low_flips[..], 1, origin),
        ] {
            for (index, part) in parts.iter_mut().enumerate() {
                *part = (key(index * unit) ^ offset) << SPLIT_BITS;
            }
        }
        for (split, part) in map.splits[..tetrads.count()].iter_mut().enumerate() {
            *part = onwards(tetrads.before(transition, split)) % (1 << SPLIT_BITS);
        }
        map
    }

    #[inline(always)]
    fn apply(&self, state: State) -> State {
        let (key, split) = (state as usize >> SPLIT_BITS, state as usize % (1 << SPLIT_BITS));
        self.splits[split]
            ^ self.low_flips[key % 64]
            ^ self.high_flips[key / 64 % 32]
            ^ self.slices[key / FLIPS % 512]
    }
}

/// One level of the depth-first walk over the sequences of turns from a block's twist class.
struct Frame {
    class: usize,
    /// The symmetry that maps the cube so far to the image whose twist represents `class`.
    symmetry: usize,
    last_turn: usize,
    turns_to_try: TurnSet,
    /// Undoes the turns so far. It is `None` before the first.
    map: Option<InverseMap>,
}

/// Which bits the walk is clearing. The outer bits come first, while every entry has the far layout.
#[derive(Clone, Copy, PartialEq)]
enum Bits {
    Outer,
    Inner,
}

pub struct BlockBuilder {
    size: DeepTableSize,
    /// For each twist class, the states that exactly `source_moves` moves can make. In quarter turns those
    /// lie at every other distance, which is enough, since a proof only asks about lengths of the
    /// right parity.
    sources: Vec<Box<[State]>>,
    source_moves: u8,
    next_sources: Vec<Box<[State]>>,
    block: usize,
    bits: Bits,
    stack: Vec<Frame>,
    /// The block being built. While the sources are still being listed, it has a bit for each state
    /// of a class instead, which is cleared once that state has been found.
    words: Box<[u32]>,
}

impl BlockBuilder {
    pub fn new(
        size: DeepTableSize,
        block: usize,
        tetrads: &TetradCoordinate,
    ) -> Result<Self, OutOfMemory> {
        // With no move the only source is the solved state, which is state 0 of twist class 0.
        let mut sources = Vec::new();
        for class in 0..TWIST_CLASSES {
            sources.push(try_filled((class == 0).into(), 0)?);
        }
        let words = try_filled(KEYS * tetrads.count() / 32, u32::MAX)?;
        let (next_sources, stack) = Default::default();
        let mut builder = Self {
            size,
            sources,
            source_moves: 0,
            next_sources,
            block,
            stack,
            words,
            bits: Bits::Outer,
        };
        builder.begin(block);
        Ok(builder)
    }

    pub fn begin(&mut self, block: usize) {
        self.block = block;
        self.words[..self.size.block_words()].fill(u32::MAX);
        self.begin_walk(Bits::Outer);
    }

    fn begin_walk(&mut self, bits: Bits) {
        let (turns_to_try, last_turn) = (TurnSet::moves(self.size.metric), usize::MAX);
        self.bits = bits;
        self.stack.push(Frame {
            class: self.block,
            symmetry: 0,
            last_turn,
            turns_to_try,
            map: None,
        });
    }

    pub fn finished_block(&self) -> Option<(usize, &[u32])> {
        self.stack.is_empty().then(|| (self.block, &self.words[..self.size.block_words()]))
    }

    /// Does one small step. The block must not be finished yet.
    #[inline(never)]
    pub fn build_step(
        &mut self,
        coordinates: &Coordinates,
        tetrads: &TetradCoordinate,
    ) -> Result<Work, OutOfMemory> {
        if self.source_moves < max_near_depth(self.size.metric) {
            return self.extend_sources(coordinates, tetrads);
        }
        let Coordinates { cosets, symmetries, .. } = coordinates;
        let length = usize::from(self.size.extra_depth()) - usize::from(self.bits == Bits::Inner);
        let is_last_turn = self.stack.len() == length;
        let (layout, mut work) = (EntryLayout::new(self.size.bits_per_coset as u32), 0);
        while let Some(frame) = self.stack.last_mut() {
            let Some(turn) = frame.turns_to_try.next() else {
                self.stack.pop();
                match self.bits {
                    _ if !self.stack.is_empty() => {}
                    Bits::Outer => self.begin_walk(Bits::Inner),
                    Bits::Inner => work += self.append_counts(layout),
                }
                break;
            };
            let image = symmetries.ud_preserving[frame.symmetry].turns[turn];
            let transition = cosets.transition(frame.class, image.into(), symmetries);
            let map = InverseMap::new(&transition, frame.map.as_ref(), coordinates, tetrads);
            let sources = &self.sources[transition.to_class];
            if is_last_turn {
                let clear = if self.bits == Bits::Outer { clear_outer } else { clear_inner };
                work += clear(&mut self.words, layout, sources, &map);
            } else {
                let next = Frame {
                    class: transition.to_class,
                    symmetry: symmetries.products[frame.symmetry][transition.symmetry].into(),
                    last_turn: turn,
                    turns_to_try: TurnSet::moves_after(
                        self.size.metric,
                        turn,
                        turn == frame.last_turn,
                    ),
                    map: Some(map),
                };
                self.stack.push(next);
                break;
            }
        }
        Ok(work)
    }

    #[inline(never)]
    fn append_counts(&mut self, layout: EntryLayout) -> Work {
        let (mut within_inner, mut within_outer) = (0, 0);
        for key in 0..KEYS as u32 {
            let entry = read_entry(&self.words, layout, key);
            within_inner += u32::from(!layout.is_far(entry));
            within_outer += u32::from(entry != low_bits(layout.width));
        }
        let (entries, counts) = self.words.split_at_mut(self.size.entry_words());
        let set_bits = entries.iter().map(|word| word.count_ones()).sum();
        counts[..COUNT_WORDS].copy_from_slice(&[within_inner, within_outer, set_bits, 0]);
        WORK_PER_STATE * KEYS as Work
    }

    /// Finds the sources of one twist class that lie one move further out.
    fn extend_sources(
        &mut self,
        coordinates: &Coordinates,
        tetrads: &TetradCoordinate,
    ) -> Result<Work, OutOfMemory> {
        let splits = tetrads.count();
        let position = |state: State| {
            let bit = (state >> SPLIT_BITS) as usize * splits + state as usize % (1 << SPLIT_BITS);
            (bit / 32, 1 << (bit % 32))
        };
        let mut found = Vec::new();
        for turn in TurnSet::moves(self.size.metric) {
            let transition = coordinates.cosets.transition(
                self.next_sources.len(),
                turn,
                &coordinates.symmetries,
            );
            let map = InverseMap::new(&transition, None, coordinates, tetrads);
            for &state in &self.sources[transition.to_class] {
                let state = map.apply(state);
                let (word, bit) = position(state);
                if self.words[word] & bit != 0 {
                    self.words[word] ^= bit;
                    found.push(state);
                }
            }
        }
        found.iter().for_each(|&state| self.words[position(state).0] = u32::MAX);
        let mut sources = try_filled(found.len(), 0)?;
        sources.copy_from_slice(&found);
        self.next_sources.push(sources);
        if self.next_sources.len() == TWIST_CLASSES {
            self.sources = std::mem::take(&mut self.next_sources);
            self.source_moves += 1;
        }
        Ok(30_000 + 20 * found.len() as Work)
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        let sources = self.sources.iter().chain(&self.next_sources);
        size_of_val(&*self.words) + sources.map(|sources| size_of_val(&**sources)).sum::<usize>()
    }
}

/// An entry lies within the word in which it starts and the next.
#[inline(always)]
fn read_entry(words: &[u32], layout: EntryLayout, key: u32) -> u64 {
    let (at, shift) = ((key * layout.width / 32) as usize, key * layout.width % 32);
    (u64::from(words[at + 1]) << 32 | u64::from(words[at])) >> shift & low_bits(layout.width)
}

/// Maps each source backwards and clears its outer bits. Nearly all of a build is spent here.
#[inline(never)]
fn clear_outer(
    words: &mut [u32],
    layout: EntryLayout,
    sources: &[State],
    map: &InverseMap,
) -> Work {
    // In place of a split, the map now gives the lowest of its bits. A second bit is in the same word.
    let masks = map.splits.map(|split| layout.far_masks(split as usize)[0]);
    let map = InverseMap { splits: masks.map(u64::trailing_zeros), ..*map };
    let kept = masks.map(|mask| !(mask >> mask.trailing_zeros()) as u32);
    for &source in sources {
        let state = map.apply(source);
        let bit = (state >> SPLIT_BITS) * layout.width + state % (1 << SPLIT_BITS);
        words[bit as usize / 32] &= kept[source as usize % (1 << SPLIT_BITS)].rotate_left(bit);
    }
    WORK_PER_STATE * sources.len() as Work
}

/// Maps each source backwards, gives its entry the near layout, and clears its inner bits.
#[inline(never)]
fn clear_inner(
    words: &mut [u32],
    layout: EntryLayout,
    sources: &[State],
    map: &InverseMap,
) -> Work {
    let masks = map.splits.map(|split| layout.near_masks(split as usize)[1]);
    for &source in sources {
        let key = map.apply(source) >> SPLIT_BITS;
        let old = read_entry(words, layout, key);
        let near = if layout.is_far(old) { layout.make_near(old) } else { old };
        let new = near & !masks[source as usize % (1 << SPLIT_BITS)];
        let (at, changes) =
            ((key * layout.width / 32) as usize, (old ^ new) << (key * layout.width % 32));
        words[at] ^= changes as u32;
        words[at + 1] ^= (changes >> 32) as u32;
    }
    2 * WORK_PER_STATE * sources.len() as Work
}
