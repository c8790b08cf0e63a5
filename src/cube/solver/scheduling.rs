//! Divides a solver's work between the proof and two-phase search. docs/cube-solver.md lists the rules
//! under "Dividing the time".

use super::forecast::{TableStrength, typical_work, usual_last_depth};
use super::{BRIEF_SEARCH_WORK, LONG_SEARCH_WORK, Solver};
use crate::cube::Metric;
use crate::cube::tables::{SLICE_WORK, Work};
use crate::search::Job;

/// After this much work two-phase search has a fair answer, so the proof may take priority for
/// depths that cost less than [`CHEAP_DEPTH_WORK`].
const FAIR_ANSWER_WORK: Work = 2 * SLICE_WORK;
const CHEAP_DEPTH_WORK: f64 = 50.0 * SLICE_WORK as f64;
/// The proof's percentage of the work while two-phase search is likely to shorten the solution.
pub const BACKGROUND_PERCENT: i64 = 20;
/// The proof's percentage when it is the quicker way to end the search.
const PRIORITY_PERCENT: i64 = 85;
/// The proof's percentage once two-phase search has found nearly all that it will.
pub const NEARLY_ALL_PERCENT: i64 = 98;

impl Solver {
    /// The percentage of the work that goes to the proof now. `limit` is the greatest length that
    /// would improve on the best solution.
    pub(super) fn proof_percent(&self, limit: u32, strength: TableStrength) -> i64 {
        let percent = self.usual_proof_percent(limit, strength, self.search_work);
        match self.favoured_phase_one(limit, strength) {
            Some(_) => percent.min(BACKGROUND_PERCENT),
            None => percent,
        }
    }

    /// The longest phase one, pre-moves included, that is worth trying ahead of the proof. It is `None`
    /// once two-phase search has finished that length.
    ///
    /// Over half of all solutions of 17 or 18 half turns have four domino turns in a row. Two-phase search
    /// meets those for a thirtieth of the work that the proof's depth takes without a deep table. Each
    /// move fewer in phase two makes it 13 times slower.
    pub(super) fn favoured_phase_one(&self, limit: u32, strength: TableStrength) -> Option<u32> {
        let metric = self.request.metric;
        if metric == Metric::Quarter || self.is_cheap_depth(strength) {
            return None;
        }
        let usual_length = usual_last_depth(metric) + 1;
        let length = limit.min(self.lower_bound.max(usual_length));
        // Most cubes have no solution below the usual length, so looking for one must cost very little.
        let shortest_phase_two =
            if length < usual_length && strength.has_deep_table() { 5 } else { 4 };
        let reached = self.searches.as_ref()?.two_phase.depth();
        length.checked_sub(shortest_phase_two).filter(|&longest| reached <= longest)
    }

    /// The proof's percentage after `searched` work in all, unless two-phase search is favoured. It is
    /// low while the bounds are far apart, because two-phase search often finds a shortest solution
    /// first, and the proof can then skip its last and most expensive depth.
    pub(super) fn usual_proof_percent(
        &self,
        limit: u32,
        strength: TableStrength,
        searched: Work,
    ) -> i64 {
        let (metric, target_length) = (self.request.metric, self.request.target_length);
        let depths_to = |length: u32| length.saturating_sub(self.lower_bound) / self.length_step();
        let is_cheap_depth = searched > FAIR_ANSWER_WORK && self.is_cheap_depth(strength);
        // With a deep table, the proof soon becomes the quicker way to a shorter solution as well.
        let work_before_favouring_proof =
            if strength.has_deep_table() { BRIEF_SEARCH_WORK } else { LONG_SEARCH_WORK };
        match depths_to(limit) {
            // In quarter turns, a depth this great nearly always holds a solution, which either
            // search may find first.
            0 if limit > usual_last_depth(metric) && metric == Metric::Quarter => 50,
            0 if searched > LONG_SEARCH_WORK => NEARLY_ALL_PERCENT,
            0 => PRIORITY_PERCENT,
            _ if self.must_continue() => 4,
            _ if target_length.is_some_and(|target| depths_to(target) > 1) => 4,
            // A lean worker is there to prove. In half turns, two-phase search is still favoured while
            // it is likely to shorten the solution. In quarter turns it is never favoured, so the
            // rules below must leave it some of the work.
            _ if self.request.lean_table.is_some() && metric == Metric::Half => NEARLY_ALL_PERCENT,
            // In quarter turns, short solutions seldom have a long phase two, so two-phase search
            // is little quicker at finding them than the proof is.
            _ if is_cheap_depth && metric == Metric::Quarter => PRIORITY_PERCENT,
            1 if metric == Metric::Half && searched > work_before_favouring_proof => 90,
            1 if searched > LONG_SEARCH_WORK => 70,
            depths if depths == 1 || is_cheap_depth || searched > LONG_SEARCH_WORK => 50,
            _ => BACKGROUND_PERCENT,
        }
    }

    fn is_cheap_depth(&self, strength: TableStrength) -> bool {
        typical_work(self.request.metric, self.lower_bound, strength.coset_depth) < CHEAP_DEPTH_WORK
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, DeepTableSize, Request, Tables};
    use crate::random::Random;

    /// With `--each` no earlier search has found a short solution, so the worker itself must.
    #[test]
    fn a_lean_worker_keeps_looking_for_shorter_solutions_in_quarter_turns() {
        let size = DeepTableSize::all(Metric::Quarter).next().unwrap();
        let mut solver = Solver::new(Request {
            metric: size.metric,
            memory_bytes: size.lean_memory_bytes(),
            lean_table: Some(size),
            ..Request::new(Cube::random(&mut Random::new(1)))
        });
        let mut tables = Tables::default();
        while solver.search_work < 2 * LONG_SEARCH_WORK {
            solver.advance(&mut tables, u64::MAX);
        }
        assert!(solver.two_phase_work > solver.search_work / 5);
    }
}
