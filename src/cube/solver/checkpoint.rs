//! One number that says how far a depth of the proof has come, so that it can be resumed.

use super::path::Path;
use super::proof::Plan;
use crate::cube::Turn;
use serde::Serialize;

/// How many branches of a depth are done. The first [`SPECULATIVE`] branches are speculative searches.
/// After them, each subproblem has one branch for each pair of first moves, from the last pair in
/// dictionary order to the first.
///
/// The branches of the subproblems are the same with any tables and any number of workers. A checkpoint
/// says nothing about another cube, metric or depth.
///
/// Users keep checkpoints between releases, so a value must never come to cover other solutions. Values
/// from 14,336 on had another meaning once, and so must not be used again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Checkpoint(pub u32);

/// No depth has more speculative searches than this.
const SPECULATIVE: u32 = 64;
const PAIRS: u32 = (Turn::COUNT * Turn::COUNT) as u32;

impl Checkpoint {
    /// How many first moves make a branch.
    pub(super) const MOVES: u8 = 2;

    /// The checkpoint of a search that still has to do `path`, of `len` moves, in this subproblem.
    pub(super) fn before(subproblem: usize, path: Path, len: u8) -> Self {
        let mut turns = path.indices(len).map(|turn| Turn::COUNT - 1 - turn);
        let pair = turns.next().unwrap_or(0) * Turn::COUNT + turns.next().unwrap_or(0);
        Self(SPECULATIVE + subproblem as u32 * PAIRS + pair as u32)
    }

    pub(super) fn at_start_of(subproblem: usize) -> Self {
        Self::before(subproblem, Path::default(), 0)
    }

    /// The start of the speculative search or the subproblem after this one.
    pub(super) fn next_search(self) -> Self {
        self.subproblem().map_or(Self(self.0 + 1), |number| Self::at_start_of(number + 1))
    }

    /// The number of the subproblem that is being searched, or `None` before the first.
    pub(super) fn subproblem(self) -> Option<usize> {
        Some((self.0.checked_sub(SPECULATIVE)? / PAIRS) as usize)
    }

    /// Turns a value of an earlier release into the start of the depth. As it is, it would count as
    /// further than any other.
    pub(super) fn unless_outdated(self) -> Self {
        self.checked(Plan::PARTITIONED)
    }

    /// Resets a checkpoint that lies past the plan's last subproblem to the start of the depth.
    pub(super) fn checked(self, plan: Plan) -> Self {
        let is_within = self.subproblem().is_none_or(|number| number < plan.subproblems.len());
        if is_within { self } else { Self::default() }
    }

    /// About how much of the depth is done.
    pub(super) fn fraction(self, plan: Plan) -> f64 {
        let mut branches = self.checked(plan).0.saturating_sub(SPECULATIVE);
        let mut done = 0;
        for subproblem in plan.subproblems {
            done += u32::from(subproblem.percent) * branches.min(PAIRS);
            branches = branches.saturating_sub(PAIRS);
        }
        f64::from(done) / f64::from(plan.percent() * PAIRS)
    }
}
