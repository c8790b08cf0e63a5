//! One number that says how far a depth of the proof has come, so that it can be resumed.

use super::path::Path;
use super::proof::Plan;
use crate::cube::Turn;
use serde::Serialize;

/// How many branches of a depth are done. Each subproblem has one branch for each choice of the first
/// two moves that it makes, at whichever end, from the last in dictionary order to the first.
///
/// The branches are the same with any tables and any number of workers. A checkpoint says nothing
/// about another cube, metric or depth.
///
/// Users keep checkpoints between releases, so a value must always stand for the same branches. Values
/// from 14,336 on had another meaning once, and so must not be used again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Checkpoint(pub u32);

const PAIRS: u32 = (Turn::COUNT * Turn::COUNT) as u32;

impl Checkpoint {
    /// How many first moves make a branch.
    pub(super) const MOVES: u8 = 2;

    /// The checkpoint of a search that still has to do `path`, of `len` moves, in this subproblem.
    pub(super) fn before(subproblem: usize, path: Path, len: u8) -> Self {
        let mut turns = path.indices(len).map(|turn| Turn::COUNT - 1 - turn);
        let pair = turns.next().unwrap_or(0) * Turn::COUNT + turns.next().unwrap_or(0);
        Self(subproblem as u32 * PAIRS + pair as u32)
    }

    /// The number of the subproblem that is being searched.
    pub(super) fn subproblem(self) -> usize {
        (self.0 / PAIRS) as usize
    }

    /// The start of the subproblem after this one.
    pub(super) fn next_subproblem(self) -> Self {
        Self::before(self.subproblem() + 1, Path::default(), 0)
    }

    /// Resets a checkpoint that lies past the plan's last subproblem to the start of the depth.
    pub(super) fn checked(self, plan: Plan) -> Self {
        if self.subproblem() < plan.subproblems.len() { self } else { Self::default() }
    }

    /// About how much of the depth is done.
    pub(super) fn fraction(self, plan: Plan) -> f64 {
        let (mut branches, mut done) = (self.checked(plan).0, 0);
        for subproblem in plan.subproblems {
            done += u32::from(subproblem.percent) * branches.min(PAIRS);
            branches = branches.saturating_sub(PAIRS);
        }
        f64::from(done) / f64::from(plan.percent() * PAIRS)
    }
}
