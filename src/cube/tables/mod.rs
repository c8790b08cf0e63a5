//! The pruning tables of the whole-cube solver. Each gives a lower bound on the moves that a cube
//! needs, from the exact distance of one part of it. `docs/cube-solver.md` describes them all.
//!
//! No table is shipped. They are built on the device, smallest first and about a millisecond at a
//! time, between the time slices of a search. A search uses whichever are complete, and the tables
//! together stay within the caller's memory limit.

mod bit_matrix;
mod corners;
mod credit;
mod deep;
mod full_cosets;
mod memory;
mod metric_tables;
mod near_cosets;
mod phase_two;
mod preparation;
mod pruning_values;
mod saved;
mod view;

pub(super) use corners::CornerTable;
pub(super) use credit::SearchDuration;
pub(super) use deep::DeepTable;
pub use deep::{DeepTableBuffer, DeepTableSize, OpenDeepBuffer};
pub(super) use metric_tables::max_near_depth;
pub(super) use near_cosets::{NearCoset, NearCosetTable};
pub(super) use phase_two::PhaseTwoCell;
pub use preparation::Preparation;
pub(super) use pruning_values::{HalfTurnMasks, PruningValues, Question};
pub use saved::{RestoreError, TableLayout};
pub(super) use view::TableView;

use super::Metric;
use super::coordinates::Coordinates;
use super::goals::PatternCache;
use crate::search::memory::{OutOfMemory, try_filled};
use memory::{WORKING_BYTES, is_available};
use metric_tables::{MetricTables, TableKind, base_near_depth};

/// The smallest memory limit that can be kept. It holds both metrics' base tables and one search.
pub const MIN_MEMORY_MB: usize = 4;

/// An estimate of effort, in nanoseconds on a typical desktop. Counting it instead of reading a
/// clock makes every job repeat exactly.
pub(super) type Work = u64;
/// The work of one time slice, after which a job returns to its caller: about a millisecond.
pub(super) const SLICE_WORK: Work = 1_000_000;

/// What every pruning table reports, whether it is complete or still being built.
pub(super) trait PruningTable {
    /// The memory that it holds at the moment.
    fn bytes(&self) -> usize;

    /// How much of it is built, from 0 to exactly 1.
    fn fraction(&self) -> f64;

    fn is_complete(&self) -> bool {
        self.fraction() == 1.0
    }
}

/// Which tables a job may build.
#[derive(Clone, Copy, Debug)]
pub(super) struct TablePolicy {
    pub metric: Metric,
    pub memory_bytes: usize,
    /// Whether the full coset table and the tables after it may be built.
    pub includes_large: bool,
    /// For a lean worker, the deep table that it relies on in place of the other large tables.
    pub lean_table: Option<DeepTableSize>,
}

impl TablePolicy {
    /// Allows every table that fits the memory limit.
    pub fn new(metric: Metric, memory_bytes: usize) -> Self {
        Self { metric, memory_bytes, includes_large: true, lean_table: None }
    }
}

/// The tables of both metrics. They start empty, and jobs build and evict them as they go.
pub struct Tables {
    coordinates: Option<Box<Coordinates>>,
    by_metric: [MetricTables; 2],
    /// The pattern databases for other goals. They share the memory limit, and are evicted first.
    pub(super) pattern_cache: PatternCache,
    /// The bytes held when the system last refused memory. The tables stay under this from then on.
    system_limit: Option<usize>,
    /// The total size of tables for which [`Self::reserve_ahead`] has already obtained memory.
    reserved: usize,
    /// At most one deep table is held, of either metric.
    deep: Option<DeepTable>,
    open_buffer: OpenDeepBuffer,
    /// The smallest deep table for which the system had no memory, or which failed its check. Only
    /// smaller ones are tried after that.
    refused_bits_per_coset: Option<usize>,
}

impl Default for Tables {
    fn default() -> Self {
        Self::with_deep_buffer(deep::open_private_buffer)
    }
}

const fn other(metric: Metric) -> Metric {
    match metric {
        Metric::Half => Metric::Quarter,
        Metric::Quarter => Metric::Half,
    }
}

impl Tables {
    /// Makes empty tables that call `open_buffer` for the memory of a deep table.
    pub fn with_deep_buffer(open_buffer: OpenDeepBuffer) -> Self {
        Self {
            coordinates: None,
            by_metric: Default::default(),
            pattern_cache: Default::default(),
            system_limit: None,
            reserved: 0,
            deep: None,
            open_buffer,
            refused_bits_per_coset: None,
        }
    }

    pub fn bytes(&self) -> usize {
        self.instance_table_bytes() + self.deep.as_ref().map_or(0, DeepTable::bytes)
    }

    /// Frees the deep table.
    pub fn close_deep(&mut self) {
        self.deep = None;
    }

    /// The bytes of all tables but the deep one, which lies outside the WebAssembly instance's
    /// memory.
    fn instance_table_bytes(&self) -> usize {
        self.whole_cube_bytes() + self.pattern_cache.bytes()
    }

    fn whole_cube_bytes(&self) -> usize {
        let shared = self.coordinates.as_deref().map_or(0, Coordinates::bytes);
        shared + self.by_metric.iter().map(MetricTables::bytes).sum::<usize>()
    }

    /// Whether the metric's full coset table is complete, and so can be saved.
    pub fn has_full_coset_table(&self, metric: Metric) -> bool {
        self.of_metric(metric).full_table.is_complete()
    }

    fn of_metric(&self, metric: Metric) -> &MetricTables {
        &self.by_metric[metric as usize]
    }

    fn of_metric_mut(&mut self, metric: Metric) -> &mut MetricTables {
        &mut self.by_metric[metric as usize]
    }

    /// The tables that a policy allows, in the order in which they are built. The deep table is not
    /// among them.
    fn allowed_kinds(&self, policy: TablePolicy) -> &'static [TableKind] {
        let TablePolicy { metric, includes_large, .. } = policy;
        let other_base = TableKind::base_bytes(other(metric));
        let lean_depth = self.lean_table(policy).map(|size| {
            // The largest near coset table waits for the memory that the deep table's builder frees.
            max_near_depth(metric) - u8::from(!self.has_deep(size))
        });
        let is_allowed = |kind: &TableKind| {
            let is_wanted = match (*kind, lean_depth) {
                (TableKind::NearCosets(depth), Some(max_depth)) => depth <= max_depth,
                (_, Some(_)) => false,
                (TableKind::FullCosets | TableKind::Corners, None) => includes_large,
                (_, None) => true,
            };
            kind.is_base(metric)
                || is_wanted && kind.total_bytes(metric) + other_base <= self.room(policy)
        };
        &TableKind::all(metric)[..TableKind::all(metric).partition_point(is_allowed)]
    }

    fn next_kind(&self, policy: TablePolicy) -> Option<TableKind> {
        self.allowed_kinds(policy)
            .iter()
            .copied()
            .find(|&kind| !self.of_metric(policy.metric).is_complete(kind))
    }

    /// Whether every table that the policy allows is complete.
    pub(super) fn is_ready(&self, policy: TablePolicy) -> bool {
        self.next_kind(policy).is_none()
            && self.deep_size(policy).is_none_or(|size| self.has_deep(size))
    }

    fn has_deep(&self, size: DeepTableSize) -> bool {
        self.deep_fraction(size) == 1.0
    }

    /// How much of the deep table of this size is built, from 0 to exactly 1.
    pub(super) fn deep_fraction(&self, size: DeepTableSize) -> f64 {
        self.deep.as_ref().filter(|deep| deep.size == size).map_or(0.0, DeepTable::fraction)
    }

    /// Returns the work done so far on the tables that a policy allows, and the work that they take
    /// in all.
    pub(super) fn progress(&self, policy: TablePolicy) -> (f64, f64) {
        let deep = self.deep_size(policy).map_or((0.0, 0.0), |size| {
            (size.work() as f64 * self.deep_fraction(size), size.work() as f64)
        });
        self.allowed_kinds(policy).iter().fold(deep, |(done, whole), &kind| {
            let work = kind.work(policy.metric) as f64;
            (done + work * self.of_metric(policy.metric).fraction(kind), whole + work)
        })
    }

    /// Builds the next incomplete table for one time slice, and returns the work done.
    pub(super) fn build(&mut self, policy: TablePolicy) -> Work {
        const COORDINATES_WORK: Work = 3 * SLICE_WORK;
        let Some(kind) = self.next_kind(policy) else { return self.build_deep(policy) };
        let needed = kind.total_bytes(policy.metric);
        // A restored full coset table can be in memory before the tables that come ahead of it.
        let is_ahead = !matches!(kind, TableKind::FullCosets | TableKind::Corners);
        let restored = if is_ahead { self.of_metric(policy.metric).full_table_bytes() } else { 0 };
        self.make_room(policy, needed + restored);
        if restored > 0 && needed + restored > self.room(policy) {
            self.of_metric_mut(policy.metric).evict(policy.metric);
        }
        self.reserve_ahead(policy.metric, needed + restored);
        let Some(coordinates) = &self.coordinates else {
            self.coordinates = Some(Box::new(Coordinates::new()));
            return COORDINATES_WORK;
        };
        let tables = &mut self.by_metric[policy.metric as usize];
        let (mut work, mut is_refused) = (0, false);
        while work < SLICE_WORK && !tables.is_complete(kind) && !is_refused {
            match tables.build_step(kind, policy.metric, coordinates) {
                Ok(step) => work += step,
                Err(OutOfMemory) => is_refused = true,
            }
        }
        // Give the table up if it has left too little memory for the stacks of a search.
        if is_refused || !kind.is_base(policy.metric) && !is_available(WORKING_BYTES / 2) {
            self.handle_out_of_memory(policy.metric);
        }
        work
    }

    /// Opens the deep table that the policy calls for, in place of any other. If there is no memory
    /// for it, that size is not tried again.
    fn open_deep(&mut self, policy: TablePolicy) {
        let (Some(size), Some(coordinates)) = (self.deep_size(policy), &self.coordinates) else {
            return;
        };
        self.deep.take_if(|deep| deep.size != size);
        if self.deep.is_none() {
            match DeepTable::open(size, self.open_buffer, coordinates) {
                Ok(deep) => self.deep = Some(deep),
                Err(OutOfMemory) => self.refused_bits_per_coset = Some(size.bits_per_coset),
            }
            self.enforce_limit(policy);
        }
    }

    fn build_deep(&mut self, policy: TablePolicy) -> Work {
        if self.is_ready(policy) {
            return 0;
        }
        self.open_deep(policy);
        let (Some(deep), Some(coordinates)) = (&mut self.deep, &self.coordinates) else {
            return SLICE_WORK;
        };
        deep.build_step(coordinates).unwrap_or_else(|OutOfMemory| {
            self.give_up_deep();
            SLICE_WORK
        })
    }

    /// Lets searches use the deep table if its last block has come and its counts are right.
    fn check_deep(&mut self) {
        if let (Some(deep), Some(coordinates)) = (&mut self.deep, &self.coordinates)
            && deep.check(coordinates).is_err()
        {
            self.give_up_deep();
        }
    }

    /// Frees the deep table, and tries only smaller ones from now on.
    fn give_up_deep(&mut self) {
        self.refused_bits_per_coset = self.deep.take().map(|deep| deep.size.bits_per_coset);
    }
}

#[cfg(test)]
pub mod tests;
