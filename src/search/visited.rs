//! The visited table: every state that a search has generated, each with a link to its parent.
//!
//! The parent links form the search tree. The states are kept in the order of their arrival, so the
//! table is also the queue of a breadth-first search.
//!
//! It is a chained hash table that grows by Litwin's linear hashing. There are always as many
//! buckets as records, and record n also holds the head of bucket n. Adding a record adds one
//! bucket and splits one older bucket, so the table never pauses to rehash.

use super::memory::{MemoryBudget, OutOfMemory, PagedVec};
use super::puzzle::same_state;

/// Ends a bucket's list of records.
const NONE: u32 = u32::MAX;
const HASH_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

// The offsets of a record's fields, in words. If the search stores g, that follows the state.
const BUCKET_HEAD: usize = 0;
const NEXT_IN_BUCKET: usize = 1;
const PARENT: usize = 2;
const STATE: usize = 3;

/// Reduces a state to a key, which different states may share.
pub type KeyFunction = Box<dyn Fn(&[u32]) -> u64>;

/// How the visited table decides that it has seen a state before.
pub enum DuplicateCheck {
    /// It compares whole states.
    Exact,
    /// It compares keys. This can lose solutions, and exists to demonstrate key collisions.
    ByKey(KeyFunction),
    /// It treats every state as new. This exists to show how much work the table saves.
    Off,
}

/// A set of states, which are numbered from 0 in the order in which they were added.
pub struct Visited {
    records: PagedVec<u32>,
    state_words: usize,
    pub duplicate_check: DuplicateCheck,
    /// Pays for the table. A best-first search charges its frontier to the same budget.
    pub budget: MemoryBudget,
}

impl Visited {
    pub fn new(state_words: usize, stores_g: bool, memory_bytes: usize) -> Self {
        let records = PagedVec::with_width(STATE + state_words + usize::from(stores_g));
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

    /// The length of the best known path to a state. Only for a table made with `stores_g`.
    pub fn g(&self, index: usize) -> u32 {
        self.records.slice(index)[STATE + self.state_words]
    }

    /// The state from which this one was reached. A root is its own parent.
    pub fn parent(&self, index: usize) -> usize {
        self.records.slice(index)[PARENT] as usize
    }

    /// Records that the best known path to a state has `g` moves and comes from `parent`.
    #[inline(always)]
    pub fn set_parent(&mut self, index: usize, parent: usize, g: u32) {
        let record = self.records.slice_mut(index);
        (record[PARENT], record[STATE + self.state_words]) = (parent as u32, g);
    }

    /// The states from this one back to the root of its tree. A root is its own parent.
    pub fn path_to_root(&self, mut index: usize) -> Vec<usize> {
        let mut path = vec![index];
        while self.parent(index) != index {
            index = self.parent(index);
            path.push(index);
        }
        path
    }

    /// The number of the stored state that counts as a duplicate of `state`.
    pub fn find(&self, state: &[u32]) -> Option<usize> {
        if self.len() == 0 || matches!(self.duplicate_check, DuplicateCheck::Off) {
            return None;
        }
        let mut index = self.link(self.bucket(state), BUCKET_HEAD)?;
        while !self.are_duplicates(self.state(index), state) {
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
            // The new bucket takes its records from the one whose number lacks its highest bit.
            self.split(index - (1 << index.ilog2()));
        }
        self.add_to_bucket(index);
        Ok(index)
    }

    /// Rehashes a bucket's records, each of which stays there or moves to the newest bucket.
    fn split(&mut self, bucket: usize) {
        let mut next = self.link(bucket, BUCKET_HEAD);
        self.records.slice_mut(bucket)[BUCKET_HEAD] = NONE;
        while let Some(index) = next {
            next = self.link(index, NEXT_IN_BUCKET);
            self.add_to_bucket(index);
        }
    }

    fn add_to_bucket(&mut self, index: usize) {
        let bucket = self.records.slice_mut(self.bucket(self.state(index)));
        let head = std::mem::replace(&mut bucket[BUCKET_HEAD], index as u32);
        self.records.slice_mut(index)[NEXT_IN_BUCKET] = head;
    }

    fn are_duplicates(&self, first: &[u32], second: &[u32]) -> bool {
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
        // A hash that names a bucket which does not exist yet falls in the one that will be split.
        let span = self.len().next_power_of_two();
        let bucket = (hash >> u32::BITS) as usize & (span - 1);
        if bucket < self.len() { bucket } else { bucket - span / 2 }
    }

    /// Reads a field that holds the number of another record.
    fn link(&self, index: usize, field: usize) -> Option<usize> {
        let link = self.records.slice(index)[field];
        (link != NONE).then_some(link as usize)
    }
}
