//! The priority queue of a best-first search: a binary min-heap in paged memory.
//!
//! The standard `BinaryHeap` would not do, because it doubles its storage and could pass the
//! search's memory limit in one step.

use super::memory::{MemoryBudget, OutOfMemory, PagedVec};

#[derive(Default)]
pub struct MinHeap {
    /// The first `len` keys are the heap. The vector never shrinks, so later pushes reuse the rest.
    keys: PagedVec<u128>,
    len: usize,
}

impl MinHeap {
    /// The bytes that the heap took when it was largest.
    pub fn peak_bytes(&self) -> usize {
        self.keys.bytes()
    }

    pub fn push(&mut self, key: u128, budget: &mut MemoryBudget) -> Result<(), OutOfMemory> {
        if self.len == self.keys.len() {
            self.keys.push(key, budget)?;
        }
        self.sift_up(key, self.len);
        self.len += 1;
        Ok(())
    }

    /// Removes and returns the least key.
    pub fn pop(&mut self) -> Option<u128> {
        self.len = self.len.checked_sub(1)?;
        let (least, last) = (self.keys[0], self.keys[self.len]);
        // The last key usually belongs near the bottom. Moving the hole all the way down and then
        // sifting the key up therefore takes fewer comparisons than sifting the key down.
        let mut hole = 0;
        while 2 * hole + 1 < self.len {
            let left = 2 * hole + 1;
            let is_right_less = left + 1 < self.len && self.keys[left + 1] < self.keys[left];
            let child = left + usize::from(is_right_less);
            self.keys[hole] = self.keys[child];
            hole = child;
        }
        self.sift_up(last, hole);
        Some(least)
    }

    /// Stores `key` at the vacant index `hole`, or nearer to the root if its parents are greater.
    fn sift_up(&mut self, key: u128, mut hole: usize) {
        while hole > 0 && key < self.keys[(hole - 1) / 2] {
            self.keys[hole] = self.keys[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        self.keys[hole] = key;
    }
}
