//! Builds the deep table a block at a time, without reading any other block.
//!
//! Only a few cosets with their splits, the *seeds*, lie three moves short of the table's radius. A
//! block is the seeds carried back along every sequence of three turns from its twist class, and for
//! the inner bits of two.

use super::entry::{INNER_BITS, pack};
use super::{DeepTableSize, KEYS};
use crate::cube::coordinates::{
    Coordinates, Crossing, FLIPS, SLICES, SPLITS, TWIST_CLASSES, Tetrads, TurnSet,
};
use crate::cube::tables::{Refused, Work, filled, full_radius};

pub const STEPS: u8 = 3;
const SPLIT_BITS: u32 = 6;
const WORK_PER_SEED: Work = 3;

/// A coset's key, and below it a split.
type Seed = u32;

/// What some crossings do to a seed, backwards. They act on flips as affine maps, so the result is the
/// exclusive or of what they do to its parts.
struct Carrier {
    slices: [Seed; SLICES.next_power_of_two()],
    high_flips: [Seed; 32],
    low_flips: [Seed; 64],
    splits: [Seed; 1 << SPLIT_BITS],
}

impl Carrier {
    /// Carries a seed back over `crossing`, and then by `outer`.
    #[inline(never)]
    fn new(crossing: &Crossing, outer: Option<&Self>, at: &Coordinates, tetrads: &Tetrads) -> Self {
        let onwards = |seed| outer.map_or(seed, |outer| outer.carry(seed));
        let key = |key: usize| {
            onwards(at.cosets.key_before(crossing, key as u32) << SPLIT_BITS) >> SPLIT_BITS
        };
        let mut carrier =
            Self { slices: [0; 512], high_flips: [0; 32], low_flips: [0; 64], splits: [0; 64] };
        let origin = key(0);
        for (parts, unit, offset) in [
            (&mut carrier.slices[..SLICES], FLIPS, 0),
            (&mut carrier.high_flips[..], 64, origin),
            (&mut carrier.low_flips[..], 1, origin),
        ] {
            for (index, part) in parts.iter_mut().enumerate() {
                *part = (key(index * unit) ^ offset) << SPLIT_BITS;
            }
        }
        for (split, part) in carrier.splits[..SPLITS].iter_mut().enumerate() {
            *part = onwards(tetrads.before(crossing, split)) % (1 << SPLIT_BITS);
        }
        carrier
    }

    #[inline(always)]
    fn carry(&self, seed: Seed) -> Seed {
        let seed = seed as usize;
        self.splits[seed % 64]
            ^ self.low_flips[(seed >> 6) % 64]
            ^ self.high_flips[(seed >> 12) % 32]
            ^ self.slices[(seed >> 17) % 512]
    }
}

/// The start of a sequence of turns from a block's twist class.
struct Way {
    class: usize,
    /// The upright symmetry that takes the cube to the image that has the class's own twist.
    symmetry: usize,
    last_turn: usize,
    turns_to_try: TurnSet,
    carrier: Option<Carrier>,
}

pub struct Builder {
    rung: DeepTableSize,
    /// By twist class: all that exactly `radius` steps can make. In quarter turns that is every other
    /// distance, which is all that a proof asks about.
    seeds: Vec<Box<[Seed]>>,
    radius: u8,
    next_seeds: Vec<Box<[Seed]>>,
    block: usize,
    ways: Vec<Way>,
    /// The block. While seeds are being found: a bit, set until it is met, for each possible seed.
    words: Box<[u32]>,
    /// The block's inner bits, a byte for each coset.
    inner: Box<[u32]>,
}

impl Builder {
    #[inline(never)]
    pub fn new(rung: DeepTableSize, block: usize) -> Result<Self, Refused> {
        let mut seeds = Vec::new();
        for class in 0..TWIST_CLASSES {
            seeds.push(filled((class == 0).into(), 0)?);
        }
        let words = filled(KEYS * SPLITS / 32, u32::MAX)?;
        let inner = filled(KEYS / 4, u32::MAX)?;
        let (next_seeds, ways) = Default::default();
        let mut builder = Self { rung, seeds, radius: 0, next_seeds, block, ways, words, inner };
        builder.begin(block);
        Ok(builder)
    }

    pub fn begin(&mut self, block: usize) {
        let turns_to_try = TurnSet::steps(self.rung.metric);
        let last_turn = usize::MAX;
        self.block = block;
        self.words.fill(u32::MAX);
        self.inner.fill(u32::MAX);
        self.ways.push(Way { class: block, symmetry: 0, last_turn, turns_to_try, carrier: None });
    }

    pub fn finished_block(&self) -> Option<(usize, &[u32])> {
        self.ways.is_empty().then(|| (self.block, &self.words[..self.rung.block_words()]))
    }

    /// Does one small step. The block must not be finished.
    #[inline(never)]
    pub fn grow(&mut self, coordinates: &Coordinates, tetrads: &Tetrads) -> Result<Work, Refused> {
        if self.radius < full_radius(self.rung.metric) {
            return self.grow_seeds(coordinates, tetrads);
        }
        let Coordinates { cosets, symmetries, .. } = coordinates;
        let steps_left = usize::from(STEPS) - self.ways.len();
        let (width, mut work) = (self.rung.bits_per_coset as u32, 0);
        while let Some(way) = self.ways.last_mut() {
            let Some(turn) = way.turns_to_try.next() else {
                self.ways.pop();
                if self.ways.is_empty() {
                    work += self.pack_entries();
                }
                break;
            };
            let image = symmetries.upright[way.symmetry].turns[turn];
            let crossing = cosets.crossing(way.class, image.into(), symmetries);
            let carrier = Carrier::new(&crossing, way.carrier.as_ref(), coordinates, tetrads);
            let seeds = &self.seeds[crossing.to_class];
            match steps_left {
                0 => work += clear(&mut self.words, width, width - 1, seeds, &carrier),
                1 => work += clear(&mut self.inner, 8, INNER_BITS, seeds, &carrier),
                _ => {}
            }
            if steps_left > 0 {
                let next = Way {
                    class: crossing.to_class,
                    symmetry: symmetries.products[way.symmetry][crossing.symmetry].into(),
                    last_turn: turn,
                    turns_to_try: TurnSet::steps_after(
                        self.rung.metric,
                        turn,
                        turn == way.last_turn,
                    ),
                    carrier: Some(carrier),
                };
                self.ways.push(next);
                break;
            }
        }
        Ok(work)
    }

    /// Joins the inner bits to the outer.
    #[inline(never)]
    fn pack_entries(&mut self) -> Work {
        let width = self.rung.bits_per_coset as u32;
        let mut key = 0;
        for word in &mut self.words[..self.rung.block_words()] {
            let outer = std::mem::take(word);
            for shift in (0..32).step_by(self.rung.bits_per_coset) {
                let inner = self.inner[key / 4] >> (key % 4 * 8);
                *word |= pack(width, outer >> shift, inner) << shift;
                key += 1;
            }
        }
        WORK_PER_SEED * KEYS as Work
    }

    /// Finds one twist class's seeds of the next radius.
    #[inline(never)]
    fn grow_seeds(&mut self, at: &Coordinates, tetrads: &Tetrads) -> Result<Work, Refused> {
        let position = |seed: Seed| {
            let bit = (seed >> SPLIT_BITS) as usize * SPLITS + seed as usize % (1 << SPLIT_BITS);
            (bit / 32, 1 << (bit % 32))
        };
        let mut found = Vec::new();
        for turn in TurnSet::steps(self.rung.metric) {
            let crossing = at.cosets.crossing(self.next_seeds.len(), turn, &at.symmetries);
            let carrier = Carrier::new(&crossing, None, at, tetrads);
            for &seed in &self.seeds[crossing.to_class] {
                let seed = carrier.carry(seed);
                let (word, bit) = position(seed);
                if self.words[word] & bit != 0 {
                    self.words[word] ^= bit;
                    found.push(seed);
                }
            }
        }
        found.iter().for_each(|&seed| self.words[position(seed).0] = u32::MAX);
        let mut seeds = filled(found.len(), 0)?;
        seeds.copy_from_slice(&found);
        self.next_seeds.push(seeds);
        if self.next_seeds.len() == TWIST_CLASSES {
            self.seeds = std::mem::take(&mut self.next_seeds);
            self.radius += 1;
        }
        Ok(30_000 + 20 * found.len() as Work)
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        let seeds = self.seeds.iter().chain(&self.next_seeds);
        size_of_val(&*self.words)
            + size_of_val(&*self.inner)
            + seeds.map(|seeds| size_of_val(&**seeds)).sum::<usize>()
    }
}

/// Clears the bit of each carried seed, where a coset has `width` bits and its splits share `used`.
#[inline(never)]
fn clear(words: &mut [u32], width: u32, used: u32, seeds: &[Seed], carrier: &Carrier) -> Work {
    let carrier = Carrier { splits: carrier.splits.map(|split| split % used), ..*carrier };
    for &seed in seeds {
        let seed = carrier.carry(seed);
        let bit = (seed >> SPLIT_BITS) * width + seed % (1 << SPLIT_BITS);
        words[bit as usize / 32] &= (!1_u32).rotate_left(bit);
    }
    WORK_PER_SEED * seeds.len() as Work
}
