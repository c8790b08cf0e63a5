//! The visited table, which is also the tree of a search and the queue of a breadth-first one.
//!
//! It is a chained hash table that grows by Litwin's linear hashing: each new record brings one new
//! bucket and splits one old one. So there is no pause to rehash.

use super::memory::{MemoryBudget, OutOfMemory, PagedVec};
use super::puzzle::same_state;

const NONE: u32 = u32::MAX;
const HASH_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

// Where each field lies among a record's words. A search that keeps g has it after the state.
const BUCKET_HEAD: usize = 0;
const NEXT_IN_BUCKET: usize = 1;
const PARENT: usize = 2;
const STATE: usize = 3;

pub type ShortKey = Box<dyn Fn(&[u32]) -> u64>;

/// When the table takes two states for one.
pub enum DuplicateCheck {
    /// When they are equal.
    Exact,
    /// When they have the same key, so the search may be wrong.
    ByKey(ShortKey),
    /// Never, which shows what the table saves.
    Off,
}

/// States, numbered from 0 in the order they came.
pub struct Visited {
    records: PagedVec<u32>,
    state_words: usize,
    pub duplicate_check: DuplicateCheck,
    /// The bytes that the search may still take.
    pub budget: MemoryBudget,
}

impl Visited {
    pub fn new(state_words: usize, keeps_g: bool, memory_bytes: usize) -> Self {
        let records = PagedVec::with_width(STATE + state_words + usize::from(keeps_g));
        Self {
            records,
            state_words,
            duplicate_check: DuplicateCheck::Exact,
            budget: MemoryBudget::new(memory_bytes),
        }
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn bytes(&self) -> usize {
        self.records.bytes()
    }

    #[inline(always)]
    pub fn state(&self, index: usize) -> &[u32] {
        &self.records.slice(index)[STATE..STATE + self.state_words]
    }

    #[inline(always)]
    pub fn g(&self, index: usize) -> u32 {
        self.records.slice(index)[STATE + self.state_words]
    }

    /// Notes that the best way known to a state has `g` moves and comes from `parent`.
    #[inline(always)]
    pub fn reach(&mut self, index: usize, parent: usize, g: u32) {
        let record = self.records.slice_mut(index);
        (record[PARENT], record[STATE + self.state_words]) = (parent as u32, g);
    }

    /// The states from this one back to one that is its own parent.
    pub fn way_back(&self, mut index: usize) -> Vec<usize> {
        let mut way = vec![index];
        while let Some(parent) = self.link(index, PARENT).filter(|&parent| parent != index) {
            way.push(parent);
            index = parent;
        }
        way
    }

    pub fn find(&self, state: &[u32]) -> Option<usize> {
        if self.len() == 0 || matches!(self.duplicate_check, DuplicateCheck::Off) {
            return None;
        }
        let mut index = self.link(self.bucket(state), BUCKET_HEAD)?;
        while !self.has_key_of(self.state(index), state) {
            index = self.link(index, NEXT_IN_BUCKET)?;
        }
        Some(index)
    }

    /// Adds a state and returns its number.
    pub fn push(&mut self, state: &[u32], parent: usize) -> Result<usize, OutOfMemory> {
        let index = self.records.push(0, &mut self.budget)?;
        let record = self.records.slice_mut(index);
        (record[BUCKET_HEAD], record[PARENT]) = (NONE, parent as u32);
        record[STATE..STATE + state.len()].copy_from_slice(state);
        if index > 0 {
            self.split(index - (1 << index.ilog2()));
        }
        self.chain(index);
        Ok(index)
    }

    /// Shares a bucket's records between it and the newest bucket.
    fn split(&mut self, bucket: usize) {
        let mut next = self.link(bucket, BUCKET_HEAD);
        self.records.slice_mut(bucket)[BUCKET_HEAD] = NONE;
        while let Some(index) = next {
            next = self.link(index, NEXT_IN_BUCKET);
            self.chain(index);
        }
    }

    fn chain(&mut self, index: usize) {
        let bucket = self.records.slice_mut(self.bucket(self.state(index)));
        let head = std::mem::replace(&mut bucket[BUCKET_HEAD], index as u32);
        self.records.slice_mut(index)[NEXT_IN_BUCKET] = head;
    }

    #[inline(always)]
    fn has_key_of(&self, first: &[u32], second: &[u32]) -> bool {
        match &self.duplicate_check {
            DuplicateCheck::ByKey(key) => key(first) == key(second),
            _ => same_state(first, second),
        }
    }

    #[inline(always)]
    fn bucket(&self, state: &[u32]) -> usize {
        let mix =
            |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(HASH_MULTIPLIER);
        let hash = match &self.duplicate_check {
            DuplicateCheck::ByKey(key) => mix(0, key(state)),
            _ => state.iter().fold(0, |hash, &word| mix(hash, word.into())),
        };
        let span = self.len().next_power_of_two();
        let bucket = (hash >> u32::BITS) as usize & (span - 1);
        if bucket < self.len() { bucket } else { bucket - span / 2 }
    }

    #[inline(always)]
    fn link(&self, index: usize, word: usize) -> Option<usize> {
        let link = self.records.slice(index)[word];
        (link != NONE).then_some(link as usize)
    }
}
