//! Keeps the tables under a plan's ceiling, and within what the system will give.
//!
//! Every table in the instance's own memory is made of blocks of at most a few hundred kilobytes.
//! WebAssembly memory never shrinks, and so what one table frees must fit whichever comes next.

use super::{DeepTableSize, Plan, Stage, Store, Tables, other};
use crate::cube::Metric;
use crate::search::MIB;

/// Set aside for a search's stacks, a builder's scratch space and the allocator's own records.
pub const WORKING_BYTES: usize = 2 * MIB;

/// One byte in this many is also set aside, for the gaps that open between blocks, up to a limit.
const BYTES_PER_GAP_BYTE: usize = 32;
const MAX_GAP_BYTES: usize = 3 * MIB / 2;

/// The system would not give more memory.
pub struct Refused;

pub fn filled<T: Clone>(len: usize, value: T) -> Result<Box<[T]>, Refused> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Refused)?;
    items.resize(len, value);
    Ok(items.into_boxed_slice())
}

/// Asks the allocator for memory and hands it straight back.
pub fn is_available(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(room);
    is_granted
}

/// What the instance has taken from the system so far, which it never gives back.
fn instance_bytes() -> usize {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size::<0>().saturating_mul(1 << 16);
    #[cfg(not(target_arch = "wasm32"))]
    0
}

impl DeepTableSize {
    /// The least ceiling that admits the rung, beside every other table of its metric.
    pub fn memory_bytes(self) -> usize {
        let stages =
            Stage::Corners.total_bytes(self.metric) + Stage::base_bytes(other(self.metric));
        self.bytes() + Self::WORKING_BYTES + stages + WORKING_BYTES + MAX_GAP_BYTES
    }
}

impl Tables {
    /// What the stages of both metrics may hold.
    pub(super) fn room(&self, plan: Plan) -> usize {
        self.whole_room(plan).saturating_sub(self.goals.bytes_in_use())
    }

    /// What those and the tables for other goals may hold.
    fn whole_room(&self, plan: Plan) -> usize {
        let deep =
            self.deep.as_ref().map_or(0, |deep| deep.rung.bytes() + DeepTableSize::WORKING_BYTES);
        let ceiling = plan.memory_bytes.saturating_sub(deep);
        let ceiling = ceiling.min(self.system_limit.unwrap_or(usize::MAX));
        ceiling.saturating_sub(WORKING_BYTES + MAX_GAP_BYTES.min(ceiling / BYTES_PER_GAP_BYTE))
    }

    /// The largest rung that a plan allows and the system has not refused.
    #[inline(never)]
    pub(in crate::cube) fn rung(&self, plan: Plan) -> Option<DeepTableSize> {
        let is_allowed = |rung: &DeepTableSize| {
            rung.memory_bytes() <= plan.memory_bytes
                && self.refused_width.is_none_or(|width| rung.bits_per_coset < width)
        };
        let rung = DeepTableSize::all(plan.metric).into_iter().rfind(is_allowed);
        rung.filter(|_| plan.includes_large && self.system_limit.is_none())
    }

    /// Evicts what is over the plan's ceiling, the other metric's tables first.
    pub(in crate::cube) fn fit(&mut self, plan: Plan) {
        let metric = plan.metric;
        self.deep.take_if(|deep| {
            DeepTableSize { metric, ..deep.rung }.memory_bytes() > plan.memory_bytes
        });
        let room = self.whole_room(plan);
        self.goals.shrink_to(room.saturating_sub(self.whole_cube_bytes()));
        self.evict_stages(plan, room);
    }

    #[inline(never)]
    fn evict_stages(&mut self, plan: Plan, room: usize) {
        for metric in [other(plan.metric), plan.metric] {
            while self.own_bytes() > room && self.shelf_mut(metric).evict(metric) {}
        }
    }

    /// Evicts until the tables for other goals can grow by `needed` bytes, and says whether they can.
    pub(in crate::cube) fn make_room_for_goals(&mut self, plan: Plan, needed: usize) -> bool {
        let ceiling = plan.memory_bytes.min(self.system_limit.unwrap_or(usize::MAX));
        let share = Store::share(ceiling).checked_sub(needed);
        let has_room = share.is_some_and(|share| self.goals.shrink_to(share));
        if has_room {
            self.evict_stages(plan, self.whole_room(plan).saturating_sub(needed));
            if self.own_bytes() + needed > self.whole_room(plan) {
                self.close_deep();
            }
        }
        has_room
    }

    /// Evicts the other metric's tables until this one's can grow to `needed` bytes.
    pub(super) fn make_room(&mut self, plan: Plan, needed: usize) {
        let room = self.room(plan).saturating_sub(needed);
        let metric = other(plan.metric);
        let for_goals = self.whole_room(plan).saturating_sub(needed + self.shelf(metric).bytes());
        self.goals.shrink_to(for_goals);
        while self.shelf(metric).bytes() > room && self.shelf_mut(metric).evict(metric) {}
    }

    /// Has the allocator take memory from the system in a few large steps, on the way to `needed` bytes
    /// for one metric. Each growth of WebAssembly memory can cost the page a full garbage collection.
    pub(super) fn claim_ahead(&mut self, metric: Metric, needed: usize) {
        const MAX_CLAIM: usize = 8 * MIB;
        let held = self.own_bytes();
        // Claim nothing while the instance has memory that other searches have freed. That may lie
        // in small pieces, so a claim would grow the instance although the table's blocks would
        // fit.
        if held >= self.claimed.max(instance_bytes().saturating_sub(WORKING_BYTES)) {
            let whole = needed + self.shelf(other(metric)).bytes();
            // Claim a little less than is needed: the last blocks can go in the gaps between
            // others.
            let claim = whole.saturating_sub(held + WORKING_BYTES).min(MAX_CLAIM);
            // If this is refused, smaller requests may still be granted.
            is_available(claim);
            self.claimed = held + claim;
        }
    }

    /// Gives up the stage that could not grow, which leaves room to search, and asks for no more.
    pub(super) fn back_off(&mut self, metric: Metric) {
        self.system_limit = Some(self.own_bytes());
        let has_freed = [metric, other(metric)].into_iter().any(|at| self.shelf_mut(at).evict(at));
        assert!(has_freed, "there is no memory for the smallest cube tables");
    }
}
