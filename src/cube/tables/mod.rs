//! The pruning tables: built in stages and in slices, under a ceiling on memory.

mod band;
mod corners;
mod credit;
mod deep;
mod domino;
mod far;
mod memory;
mod near;
mod preparation;
mod saved;
mod stages;
mod view;

pub(super) use corners::CornerTable;
pub(super) use credit::Patience;
pub(super) use deep::{Bits, Deep};
pub use deep::{DeepTableBuffer, DeepTableSize, OpenDeepBuffer};
pub(super) use domino::Cell;
pub(super) use near::{Ball, Record};
pub use preparation::Preparation;
pub use saved::{RestoreError, SAVED_CHUNKS, SAVED_VERSION, TableLayout};
pub(super) use stages::full_radius;
pub(super) use view::View;

use super::Metric;
use super::coordinates::Coordinates;
use super::goals::Store;
use memory::{Refused, WORKING_BYTES, filled, is_available};
use stages::{Shelf, Stage, base_radius};

/// The smallest ceiling that can be kept. It holds the base stages of both metrics and a search.
pub const MIN_MEMORY_MB: usize = 4;

/// An estimate of effort, in nanoseconds on a typical desktop. Counting it instead of reading a
/// clock makes every job repeat exactly.
pub(super) type Work = u64;
pub(super) const SLICE_WORK: Work = 1_000_000;

/// Which tables a job may build.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub metric: Metric,
    pub memory_bytes: usize,
    pub includes_large: bool,
}

/// The tables of both metrics. They start empty, and jobs build and evict them as they go.
pub struct Tables {
    coordinates: Option<Box<Coordinates>>,
    shelves: [Shelf; 2],
    /// The tables for other goals, under the same ceiling. They are evicted first.
    pub(super) goals: Store,
    /// The bytes held when the system last refused memory. The tables stay under this from then on.
    system_limit: Option<usize>,
    /// The size of tables for which [`Self::claim_ahead`] has already taken memory from the system.
    claimed: usize,
    /// One metric's at a time.
    deep: Option<Deep>,
    open_store: OpenDeepBuffer,
    /// The narrowest rung for which the system had no memory.
    refused_width: Option<usize>,
}

impl Default for Tables {
    fn default() -> Self {
        Self::with_deep_buffer(deep::open_private_store)
    }
}

const fn other(metric: Metric) -> Metric {
    match metric {
        Metric::Half => Metric::Quarter,
        Metric::Quarter => Metric::Half,
    }
}

impl Tables {
    /// Tables whose deep table lies wherever `open_store` puts it.
    pub fn with_deep_buffer(open_store: OpenDeepBuffer) -> Self {
        let (coordinates, shelves, system_limit, claimed, deep, refused_width, goals) =
            Default::default();
        Self { coordinates, shelves, system_limit, claimed, deep, open_store, refused_width, goals }
    }

    pub fn bytes(&self) -> usize {
        self.own_bytes() + self.deep.as_ref().map_or(0, |deep| deep.rung.bytes())
    }

    /// Frees the deep table.
    pub fn close_deep(&mut self) {
        self.deep = None;
    }

    /// What lies in the instance's own memory.
    fn own_bytes(&self) -> usize {
        self.whole_cube_bytes() + self.goals.bytes()
    }

    #[inline(never)]
    fn whole_cube_bytes(&self) -> usize {
        let shared = self.coordinates.as_deref().map_or(0, Coordinates::bytes);
        shared + self.shelves.iter().map(Shelf::bytes).sum::<usize>()
    }

    /// Whether the metric's large table is complete, and so can be saved.
    pub fn has_full_coset_table(&self, metric: Metric) -> bool {
        self.shelf(metric).far.is_complete()
    }

    fn shelf(&self, metric: Metric) -> &Shelf {
        &self.shelves[metric as usize]
    }

    fn shelf_mut(&mut self, metric: Metric) -> &mut Shelf {
        &mut self.shelves[metric as usize]
    }

    /// The stages that a plan allows.
    #[inline(never)]
    fn stages(&self, plan: Plan) -> &'static [Stage] {
        let Plan { metric, includes_large, .. } = plan;
        let other_base = Stage::base_bytes(other(metric));
        let is_allowed = |stage: &Stage| {
            let is_wanted = includes_large || !matches!(stage, Stage::Far | Stage::Corners);
            stage.is_base(metric)
                || is_wanted && stage.total_bytes(metric) + other_base <= self.room(plan)
        };
        &Stage::all(metric)[..Stage::all(metric).partition_point(is_allowed)]
    }

    #[inline(never)]
    fn next_stage(&self, plan: Plan) -> Option<Stage> {
        self.stages(plan).iter().copied().find(|&stage| !self.shelf(plan.metric).is_complete(stage))
    }

    pub(super) fn is_ready(&self, plan: Plan) -> bool {
        self.next_stage(plan).is_none()
            && self.rung(plan).is_none_or(|rung| self.deep_fraction(rung) == 1.0)
    }

    /// How much of a rung is there: exactly 1 when it is complete.
    pub(super) fn deep_fraction(&self, rung: DeepTableSize) -> f64 {
        self.deep.as_ref().filter(|deep| deep.rung == rung).map_or(0.0, Deep::fraction)
    }

    /// The work done of all that a plan allows, and the whole of it.
    #[inline(never)]
    pub(super) fn progress(&self, plan: Plan) -> (f64, f64) {
        let deep = self.rung(plan).map_or((0.0, 0.0), |rung| {
            (rung.work() as f64 * self.deep_fraction(rung), rung.work() as f64)
        });
        self.stages(plan).iter().fold(deep, |(done, whole), &stage| {
            let work = stage.work(plan.metric) as f64;
            (done + work * self.shelf(plan.metric).fraction(stage), whole + work)
        })
    }

    /// Builds for one slice, within one stage.
    pub(super) fn build(&mut self, plan: Plan) -> Work {
        const COORDINATES_WORK: Work = 3 * SLICE_WORK;
        let Some(stage) = self.next_stage(plan) else { return self.build_deep(plan) };
        let needed = stage.total_bytes(plan.metric);
        // A restored large table may be here before the stages that come ahead of it.
        let is_ahead = !matches!(stage, Stage::Far | Stage::Corners);
        let restored = if is_ahead { self.shelf(plan.metric).large_bytes() } else { 0 };
        self.make_room(plan, needed + restored);
        if restored > 0 && needed + restored > self.room(plan) {
            self.shelf_mut(plan.metric).evict(plan.metric);
        }
        self.claim_ahead(plan.metric, needed + restored);
        let Some(coordinates) = &self.coordinates else {
            self.coordinates = Some(Box::new(Coordinates::new()));
            return COORDINATES_WORK;
        };
        let shelf = &mut self.shelves[plan.metric as usize];
        let (mut work, mut is_refused) = (0, false);
        while work < SLICE_WORK && !shelf.is_complete(stage) && !is_refused {
            match shelf.grow(stage, plan.metric, coordinates) {
                Ok(step) => work += step,
                Err(Refused) => is_refused = true,
            }
        }
        // A table must not take the memory that a search's stacks cannot do without.
        if is_refused || !stage.is_base(plan.metric) && !is_available(WORKING_BYTES / 2) {
            self.back_off(plan.metric);
        }
        work
    }

    /// Makes the plan's rung the one that is held, or else gives it up.
    #[inline(never)]
    fn open_deep(&mut self, plan: Plan) {
        let (Some(rung), Some(coordinates)) = (self.rung(plan), &self.coordinates) else { return };
        self.deep.take_if(|deep| deep.rung != rung);
        if self.deep.is_none() {
            match Deep::open(rung, self.open_store, coordinates) {
                Ok(deep) => self.deep = Some(deep),
                Err(Refused) => self.refused_width = Some(rung.bits_per_coset),
            }
            self.fit(plan);
        }
    }

    #[inline(never)]
    fn build_deep(&mut self, plan: Plan) -> Work {
        if self.is_ready(plan) {
            return 0;
        }
        self.open_deep(plan);
        let (Some(deep), Some(coordinates)) = (&mut self.deep, &self.coordinates) else {
            return SLICE_WORK;
        };
        deep.grow(coordinates).unwrap_or_else(|Refused| {
            self.refused_width = self.deep.take().map(|deep| deep.rung.bits_per_coset);
            SLICE_WORK
        })
    }
}

#[cfg(test)]
pub mod tests;
