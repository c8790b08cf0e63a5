//! The near coset tables: hash tables of all cosets within a few moves of solved, one table for
//! each depth up to 7 half turns or 8 quarter turns.
//!
//! Each entry holds a coset's distance and the turns that bring it nearer. Close to its goal, phase
//! one can therefore follow those turns instead of trying them all. docs/cube-solver.md defines
//! cosets and twist classes. A coset's *key* tells it from the others of its twist class.

use super::{OutOfMemory, PruningTable, Work, try_filled};
use crate::cube::Metric;
use crate::cube::coordinates::{Coordinates, CosetIndex, TWIST_CLASSES, TurnSet};

const FILTER_BITS_PER_RECORD: usize = 10;
/// The hash table keeps one slot free for this many records.
const RECORDS_PER_FREE_SLOT: usize = 5;
const WORK_PER_SHARD: Work = 1_500;
const WORK_PER_NEIGHBOUR: Work = 45;

/// One record. Bits 0 to 19 are the coset's key and bits 20 to 23 its distance. Bit 24 is always
/// set, so that no record equals an empty slot. The upper half holds the turns that lead nearer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct NearCoset(u64);

impl NearCoset {
    const EMPTY: Self = Self(0);

    fn new(key: u32, distance: u8, nearer_turns: TurnSet) -> Self {
        Self(u64::from(key) | u64::from(distance) << 20 | 1 << 24 | u64::from(nearer_turns.0) << 32)
    }

    pub fn key(self) -> u32 {
        self.0 as u32 % (1 << 20)
    }

    pub fn distance(self) -> u8 {
        (self.0 >> 20) as u8 % 16
    }

    /// The turns that lead nearer. They apply to the stored image of the coset, so the caller must
    /// map them back by the symmetry of its [`CosetIndex`].
    pub fn nearer_turns(self) -> TurnSet {
        TurnSet((self.0 >> 32) as u32)
    }
}

/// The cosets of one twist class, in a hash table with linear probing. Most lookups are misses, so
/// a small Bloom filter with one hash function answers first.
struct Shard {
    filter: Box<[u32]>,
    slots: Box<[NearCoset]>,
    len: usize,
}

fn hash(key: u32) -> u32 {
    key.wrapping_mul(0x9E37_79B1)
}

/// Maps a hash evenly to `0..len`, without a division.
fn scale(hash: u32, len: usize) -> usize {
    ((u64::from(hash) * len as u64) >> 32) as usize
}

impl Shard {
    fn with_capacity(records: usize) -> Result<Self, OutOfMemory> {
        Ok(Self {
            filter: try_filled(records * FILTER_BITS_PER_RECORD / 32 + 1, 0)?,
            slots: try_filled(records + records / RECORDS_PER_FREE_SLOT + 1, NearCoset::EMPTY)?,
            len: 0,
        })
    }

    fn filter_bit(&self, key: u32) -> (usize, u32) {
        let bit = scale(hash(key), self.filter.len() * 32);
        (bit / 32, bit as u32 % 32)
    }

    fn first_slot(&self, key: u32) -> usize {
        scale(hash(key), self.slots.len())
    }

    /// The slot that holds `key`, or else the free one where it belongs.
    #[inline(always)]
    fn slot(&self, key: u32) -> usize {
        let mut slot = self.first_slot(key);
        while self.slots[slot].key() != key && self.slots[slot] != NearCoset::EMPTY {
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        slot
    }

    /// Adds a record. If its coset is there already at the same distance, only its turns are added.
    fn merge(&mut self, record: NearCoset) {
        let slot = self.slot(record.key());
        let held = self.slots[slot];
        if held == NearCoset::EMPTY {
            let (word, bit) = self.filter_bit(record.key());
            self.filter[word] |= 1 << bit;
            self.slots[slot] = record;
            self.len += 1;
        } else if held.distance() == record.distance() {
            self.slots[slot].0 |= record.0;
        }
    }

    fn records(&self) -> impl Iterator<Item = NearCoset> {
        self.slots.iter().copied().filter(|&record| record != NearCoset::EMPTY)
    }
}

/// Every coset that is within `depth` moves of solved.
pub struct NearCosetTable {
    pub depth: u8,
    shards: Vec<Shard>,
    bytes: usize,
}

impl PruningTable for NearCosetTable {
    fn bytes(&self) -> usize {
        self.bytes
    }

    fn fraction(&self) -> f64 {
        self.shards.len() as f64 / TWIST_CLASSES as f64
    }
}

impl NearCosetTable {
    pub fn new(depth: u8) -> Self {
        let shards = Vec::with_capacity(TWIST_CLASSES);
        Self { depth, shards, bytes: TWIST_CLASSES * size_of::<Shard>() }
    }

    /// Builds the shard of one twist class. `previous` is the complete table of one move less, or
    /// `None` at depth 0.
    #[inline(never)]
    pub fn build_step(
        &mut self,
        previous: Option<&Self>,
        metric: Metric,
        coordinates: &Coordinates,
    ) -> Result<Work, OutOfMemory> {
        let class = self.shards.len();
        let mut capacity = 1;
        if let Some(previous) = previous {
            let Coordinates { cosets, symmetries, .. } = coordinates;
            let sources =
                TurnSet::moves(metric).map(|turn| cosets.transition(class, turn, symmetries));
            capacity += previous.shards[class].len;
            capacity +=
                sources.map(|transition| previous.shards[transition.to_class].len).sum::<usize>();
        }
        let mut found = Shard::with_capacity(capacity)?;
        if let Some(previous) = previous {
            previous.records(class).for_each(|record| found.merge(record));
            for turn in TurnSet::moves(metric) {
                previous.for_each_key_before(class, turn, coordinates, |key| {
                    found.merge(NearCoset::new(key, self.depth, TurnSet::only(turn)));
                });
            }
        } else if class == 0 {
            found.merge(NearCoset::new(0, 0, TurnSet(0)));
        }
        let mut shard = Shard::with_capacity(found.len)?;
        found.records().for_each(|record| shard.merge(record));
        self.bytes += size_of_val(&*shard.filter) + size_of_val(&*shard.slots);
        self.shards.push(shard);
        Ok(WORK_PER_SHARD + WORK_PER_NEIGHBOUR * capacity as Work)
    }

    pub fn records(&self, class: usize) -> impl Iterator<Item = NearCoset> {
        self.shards[class].records()
    }

    /// Visits the keys of the cosets in `class` that `turn` takes to a coset of this table.
    #[inline(never)]
    pub fn for_each_key_before(
        &self,
        class: usize,
        turn: usize,
        Coordinates { cosets, symmetries, .. }: &Coordinates,
        mut visit: impl FnMut(u32),
    ) {
        let transition = cosets.transition(class, turn, symmetries);
        for record in self.records(transition.to_class) {
            visit(cosets.key_before(&transition, record.key()));
        }
    }

    /// Asks the filter alone. If this is false, the coset is certainly not in the table.
    #[inline(always)]
    pub fn may_contain(&self, coset_index: CosetIndex) -> bool {
        let shard = &self.shards[coset_index.class()];
        let (word, bit) = shard.filter_bit(coset_index.key());
        shard.filter[word] >> bit & 1 == 1
    }

    /// Reads the first slot that [`Self::find`] needs. Doing this for many cosets in one loop lets
    /// their cache misses overlap.
    #[inline(always)]
    pub fn first_probe(&self, coset_index: CosetIndex) -> NearCoset {
        let shard = &self.shards[coset_index.class()];
        shard.slots[shard.first_slot(coset_index.key())]
    }

    #[inline(always)]
    pub fn find(&self, coset_index: CosetIndex, first_probe: NearCoset) -> Option<NearCoset> {
        let mut record = first_probe;
        if record.key() != coset_index.key() {
            let shard = &self.shards[coset_index.class()];
            record = shard.slots[shard.slot(coset_index.key())];
        }
        (record != NearCoset::EMPTY).then_some(record)
    }
}
