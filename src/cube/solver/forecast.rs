//! Forecasts how long it will take to raise the lower bound by one step, and to finish the whole
//! proof.

use super::proof::Proof;
use super::scheduling::{BACKGROUND_PERCENT, NEARLY_ALL_PERCENT};
use super::{Forecast, Searches, Solver};
use crate::cube::tables::{DeepTableSize, TablePolicy, TableView, Work, max_near_depth};
use crate::cube::{Metric, Tables};

/// Once this fraction of a depth has been measured, the rest is forecast from that measurement and
/// not from [`typical_work`].
const MIN_MEASURED_FRACTION: f64 = 0.04;
/// The work of finding a solution of 18 half turns, as a fraction of that of ruling out 17. It is
/// usually less, but now and then far more.
const FINDING_FRACTION: f64 = 0.4;
/// The fraction of depth 18 or more after which a solution is expected, as the depth begins.
const FIRST_SOLUTION_FRACTION: f64 = 0.06;
/// A shorter measurement of speed would mostly show the other workers starting, and the JavaScript engine
/// optimising the search.
const MIN_TIMED_WORK: f64 = 800.0 * WORK_PER_MS;
const WORK_PER_MS: f64 = 1e6;
/// A `coset_depth` that is at least that of the full coset table, in either metric.
const FULL_COSET_DEPTH: u8 = u8::MAX;

/// How well the tables in use prune. Work measured with one strength does not predict work with
/// another.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TableStrength {
    pub coset_depth: u8,
    /// See [`DeepTableSize::speedup`].
    speedup: f64,
}

impl TableStrength {
    pub fn of(view: &TableView) -> Self {
        Self::new(view.coset_depth(), view.deep.map(|deep| deep.size))
    }

    pub fn has_deep_table(self) -> bool {
        self.speedup > 1.0
    }

    /// A deep table tells the proof all that the coset tables would.
    fn new(coset_depth: u8, deep: Option<DeepTableSize>) -> Self {
        let with_deep =
            |size: DeepTableSize| Self { coset_depth: FULL_COSET_DEPTH, speedup: size.speedup() };
        deep.map_or(Self { coset_depth, speedup: 1.0 }, with_deep)
    }
}

/// The work that the proof has done since its depth or its tables last changed.
#[derive(Default)]
pub struct MeasuredWork {
    pub strength: TableStrength,
    /// The fraction of the depth that was already done when the measurement began.
    pub from_fraction: f64,
    pub work: Work,
}

/// The greatest depth that a proof has to search in full, for all but a few cubes.
pub fn usual_last_depth(metric: Metric) -> u32 {
    if metric == Metric::Half { 17 } else { 20 }
}

/// The work of searching one depth whole, on a typical cube and with coset tables that see
/// `coset_depth` moves. The tables prune almost nothing until so few moves are left that most cosets need more.
/// So the tree grows by the metric's branching factor up to that point, and then ends abruptly.
pub fn typical_work(metric: Metric, depth: u32, coset_depth: u8) -> f64 {
    let growth = if metric == Metric::Half { 13.35 } else { 9.37 };
    // `work` is that of a proof of `base_depth` moves, from which on each move multiplies it.
    let usual_horizon = max_near_depth(metric) + 2;
    let (base_depth, work) =
        if coset_depth < usual_horizon { (coset_depth + 1, 25.0) } else { (usual_horizon, 24.0) };
    (u32::from(base_depth)..depth).fold(work, |work, _| work * growth)
}

/// The work of two-phase search in half turns, up to a phase one of this length. Its tree grows at
/// the same rate as the proof's.
fn typical_two_phase_work(phase_one: u32) -> f64 {
    6.5 * typical_work(Metric::Half, phase_one + 2, FULL_COSET_DEPTH)
}

impl Solver {
    /// Makes the forecast. `elapsed_ms` is the time that this solver has taken so far, which tells
    /// the device's speed.
    pub(super) fn forecast(&self, tables: &Tables, elapsed_ms: f64) -> Forecast {
        let slowness = self.slowness(elapsed_ms);
        let in_ms = |work: Option<f64>| Some(work? * slowness? / WORK_PER_MS);
        Forecast {
            building: self.building(),
            next_bound_ms: self.next_bound_ms(tables, elapsed_ms),
            proof_ms: in_ms(self.proof_work()),
            slowness,
            checkpoint: self.checkpoint(),
        }
    }

    /// About how many milliseconds more it takes to raise the lower bound by one step or, where that is
    /// expected, to find a solution of that length. It includes building the large tables.
    /// `elapsed_ms` is what this solver has taken so far, which tells the device's speed. `None` if
    /// there is no next step, or nothing yet to judge by.
    pub fn next_bound_ms(&self, tables: &Tables, elapsed_ms: f64) -> Option<f64> {
        let limit = self.unproved_limit()?;
        let proof = &self.searches.as_ref()?.proof;
        let policy = TablePolicy { includes_large: true, ..self.policy() };
        let view = tables.view(policy.metric, false)?;
        let held = TableStrength::of(&view);
        let fraction = self.fraction_done();
        let measured_fraction = fraction - self.measured.from_fraction;
        let shares = f64::from(self.request.share.count.max(1));
        let work_left = |strength: TableStrength| {
            let whole = if strength == self.measured.strength
                && measured_fraction >= MIN_MEASURED_FRACTION
            {
                self.measured.work as f64 / measured_fraction
            } else {
                self.depth_work(proof, self.lower_bound, strength.coset_depth)
                    / strength.speedup
                    / shares
            };
            let left = whole * (1.0 - fraction);
            // The proof gets only a percentage of the solver's work, and two-phase search the rest.
            let searched = self.search_work.saturating_add((2.0 * left) as Work);
            let at_percent = |percent: i64| left * 100.0 / percent as f64;
            let usual = at_percent(self.usual_proof_percent(limit, strength, searched));
            let favoured = self.favoured_phase_one(limit, strength).map_or(0.0, |length| {
                typical_two_phase_work(length) / shares - self.two_phase_work as f64
            });
            self.expected(usual.max((left + favoured).min(at_percent(BACKGROUND_PERCENT))))
        };
        let planned = TableStrength::new(
            view.coset_depth().max(tables.planned_coset_depth(policy)),
            tables.deep_size(policy).or(view.deep.map(|deep| deep.size)),
        );
        let (built, to_build) = tables.progress(policy);
        // The depth may be finished before the tables are. Building takes at least half of the time
        // until then, so twice the search's work is a rough cap.
        let work = (to_build - built + work_left(planned)).min(2.0 * work_left(held));
        Some(work * self.slowness(elapsed_ms)? / WORK_PER_MS)
    }

    /// Call this after each advance. While a lean worker loads or builds its deep table, much of its
    /// time goes on waiting, so its speed is measured only from when it has the table.
    pub fn note_time(&mut self, elapsed_ms: f64) {
        if self.request.lean_table.is_some() && self.building.is_some() {
            self.timed_from = (elapsed_ms, self.timed_work());
        }
    }

    /// Takes the [`Forecast::slowness`] of an earlier search, which holds until this one has run long
    /// enough to be timed.
    pub fn assume_slowness(&mut self, slowness: Option<f64>) {
        self.earlier_slowness = slowness;
    }

    /// The work so far, in terms of searching. Building waits less for memory, and takes about half as
    /// long for the same work. Counted in full, it would make a search's first forecast too low.
    fn timed_work(&self) -> Work {
        self.search_work + self.build_work / 2
    }

    /// How many times slower than a typical desktop the device is, if that can be told yet.
    fn slowness(&self, elapsed_ms: f64) -> Option<f64> {
        let (from_ms, from_work) = self.timed_from;
        let work = (self.timed_work() - from_work) as f64;
        let measured = (self.searches.is_some() && work > 0.0)
            .then(|| (elapsed_ms - from_ms) * WORK_PER_MS / work);
        if work < MIN_TIMED_WORK { self.earlier_slowness.or(measured) } else { measured }
    }

    /// How much of the `work` that is left in this depth is likely to be needed. A depth of 18 half
    /// turns or more nearly always holds a solution, which ends the search early. The longer none has
    /// been found, the more is expected.
    fn expected(&self, work: f64) -> f64 {
        let metric = self.request.metric;
        if metric == Metric::Quarter || self.lower_bound <= usual_last_depth(metric) {
            return work;
        }
        let done = self.fraction_done();
        work * ((FIRST_SOLUTION_FRACTION + done) / (1.0 - done)).min(1.0)
    }

    /// The work of one depth for this cube, for all workers together.
    fn depth_work(&self, proof: &Proof, depth: u32, coset_depth: u8) -> f64 {
        let (metric, symmetries) = (self.request.metric, proof.prefixes.turn_maps.len() + 1);
        let percent = f64::from(proof.plan_for(metric, depth).percent());
        typical_work(metric, depth, coset_depth) * percent / 100.0 / symmetries as f64
    }

    /// About how much of the depth at the lower bound is done.
    fn fraction_done(&self) -> f64 {
        let Some(Searches { proof, .. }) = &self.searches else { return 0.0 };
        self.checkpoint().fraction(proof.plan_for(self.request.metric, self.lower_bound))
    }

    /// The work left in the proof's depths up to `last`, for all workers together and without a
    /// deep table.
    fn work_through(&self, last: u32) -> Option<f64> {
        let proof = &self.searches.as_ref()?.proof;
        let work = |depth| self.depth_work(proof, depth, FULL_COSET_DEPTH);
        let depths = (self.lower_bound..=last).step_by(self.length_step() as usize);
        let done = work(self.lower_bound) * self.fraction_done();
        Some((depths.map(work).sum::<f64>() - done) * 100.0 / NEARLY_ALL_PERCENT as f64)
    }

    /// The work until the bounds are likely to meet. An answer that is longer than nearly every cube
    /// needs is expected to shorten on the way, or soon afterwards.
    fn proof_work(&self) -> Option<f64> {
        let (metric, limit) = (self.request.metric, self.unproved_limit()?);
        let usual_limit = usual_last_depth(metric);
        if self.lower_bound > usual_limit {
            return Some(self.expected(self.work_through(self.lower_bound)?));
        }
        if metric == Metric::Half && limit > usual_limit {
            let proof = &self.searches.as_ref()?.proof;
            let finding = FINDING_FRACTION * self.depth_work(proof, usual_limit, FULL_COSET_DEPTH);
            return Some(self.work_through(usual_limit)? + finding);
        }
        self.work_through(limit.min(usual_limit))
    }

    /// Whether the deep table would save more work on the current depth alone than it costs to
    /// finish building it.
    pub(super) fn deep_table_repays(&self, tables: &Tables) -> bool {
        let Some(size) = tables.deep_size(self.policy()) else { return false };
        let work = self.expected(self.work_through(self.lower_bound).unwrap_or(0.0));
        work - work / size.speedup() > size.work() as f64 * (1.0 - tables.deep_fraction(size))
    }
}
