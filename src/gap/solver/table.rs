//! A hash table that grows by splitting one page at a time (extendible hashing), so it never stalls
//! and never holds two copies of itself. Within a page it probes linearly.

use crate::search::memory::{MemoryBudget, OutOfMemory, PAGE_BYTES};

/// An odd number near 2⁶⁴ divided by the golden ratio: multiplying by it mixes bits upwards.
pub const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

pub trait Record: Copy {
    const VACANT: Self;

    fn is_vacant(&self) -> bool;

    /// The low bits choose a page and the high bits a slot in it.
    fn hash(&self) -> u32;
}

struct Page<R> {
    slots: Box<[R]>,
    used: usize,
    /// How many low bits of the hash its records share.
    shared_bits: u32,
}

pub struct Table<R> {
    pages: Vec<Page<R>>,
    /// The page for each value of the hash's low bits; its length is a power of two.
    directory: Vec<u32>,
}

impl<R: Record> Table<R> {
    const SLOTS: usize = PAGE_BYTES / size_of::<R>();
    const SPLIT_AT: usize = Self::SLOTS * 3 / 4;
    /// How far a page fills when there is no memory to split it.
    const FULL_AT: usize = Self::SLOTS * 15 / 16;

    pub fn new() -> Self {
        Self { pages: Vec::new(), directory: Vec::new() }
    }

    #[inline(always)]
    pub fn find(&self, hash: u32, matches: impl Fn(&R) -> bool) -> Option<&R> {
        let page = &self.pages[self.page_index(hash)?];
        Some(&page.slots[page.probe(hash, matches)]).filter(|record| !record.is_vacant())
    }

    /// Stores `record`, in place of the one that `matches` if there is one.
    #[inline(always)]
    pub fn insert(
        &mut self,
        record: R,
        matches: impl Fn(&R) -> bool,
        budget: &mut MemoryBudget,
    ) -> Result<(), OutOfMemory> {
        let hash = record.hash();
        let index = match self.page_index(hash) {
            Some(index) if self.pages[index].used < Self::SPLIT_AT => index,
            _ => self.make_room(hash, budget)?,
        };
        self.pages[index].store(record, hash, matches);
        Ok(())
    }

    #[inline(always)]
    fn page_index(&self, hash: u32) -> Option<usize> {
        let low_bits = hash as usize & self.directory.len().wrapping_sub(1);
        self.directory.get(low_bits).map(|&index| index as usize)
    }

    #[cold]
    fn make_room(&mut self, hash: u32, budget: &mut MemoryBudget) -> Result<usize, OutOfMemory> {
        let Some(crowded) = self.page_index(hash) else {
            self.pages.push(Page {
                slots: budget.allocate(Self::SLOTS, R::VACANT)?,
                used: 0,
                shared_bits: 0,
            });
            self.directory.push(0);
            return Ok(0);
        };
        // A split that fails changes nothing, and the page may still have room.
        let _ = self.split(crowded, hash, budget);
        self.page_index(hash)
            .filter(|&index| self.pages[index].used < Self::FULL_AT)
            .ok_or(OutOfMemory)
    }

    fn split(
        &mut self,
        index: usize,
        hash: u32,
        budget: &mut MemoryBudget,
    ) -> Result<(), OutOfMemory> {
        let shared_bits = self.pages[index].shared_bits + 1;
        let new_bit = 1 << (shared_bits - 1);
        let slots = budget.allocate(Self::SLOTS, R::VACANT)?;
        self.pages.try_reserve(1).map_err(|_| OutOfMemory)?;
        if self.directory.len() == new_bit {
            self.directory.try_reserve_exact(new_bit).map_err(|_| OutOfMemory)?;
            self.directory.extend_from_within(..);
        }
        let first = hash as usize & (new_bit - 1) | new_bit;
        for pointer in self.directory[first..].iter_mut().step_by(2 * new_bit) {
            *pointer = self.pages.len() as u32;
        }
        let mut sibling = Page { slots, used: 0, shared_bits };
        let page = &mut self.pages[index];
        page.shared_bits = shared_bits;
        page.used = 0;
        // Starting at a vacant slot, every record is put back at or before the slot that it left.
        let start = page.slots.iter().position(R::is_vacant).unwrap_or(0);
        for offset in 0..Self::SLOTS {
            let slot = &mut page.slots[(start + offset) % Self::SLOTS];
            let record = std::mem::replace(slot, R::VACANT);
            if !record.is_vacant() {
                let hash = record.hash();
                let home = if hash as usize & new_bit == 0 { &mut *page } else { &mut sibling };
                home.store(record, hash, |_| false);
            }
        }
        self.pages.push(sibling);
        Ok(())
    }
}

impl<R: Record> Page<R> {
    /// The slot that matches, or else the vacant one where such a record belongs.
    #[inline(always)]
    fn probe(&self, hash: u32, matches: impl Fn(&R) -> bool) -> usize {
        let slots = &self.slots[..Table::<R>::SLOTS];
        let mut slot = ((u64::from(hash) * slots.len() as u64) >> u32::BITS) as usize;
        while !slots[slot].is_vacant() && !matches(&slots[slot]) {
            slot = (slot + 1) % slots.len();
        }
        slot
    }

    #[inline(always)]
    fn store(&mut self, record: R, hash: u32, matches: impl Fn(&R) -> bool) {
        let slot = self.probe(hash, matches);
        self.used += usize::from(self.slots[slot].is_vacant());
        self.slots[slot] = record;
    }
}
