//! The restricted searches that one depth of the proof consists of.
//!
//! First come *speculative* searches, which look where a solution is cheapest to find and prove
//! nothing. Then come the *subproblems*, which together cover every solution.

use super::restriction::{Restriction, SHARING_MOVES};
use crate::cube::Metric;
use crate::cube::tables::TableView;

/// From this depth on, the first three moves of each subproblem are made in the same order with any
/// tables, so shares and checkpoints can refer to them. The deepest horizon, of 10 moves, sets this
/// limit. Lesser depths take little time anyway.
const MIN_RESTRICTED_DEPTH: u32 = 16;

/// Up to half of all cubes pass a lookup with 10 moves left. So even with a table that sees that far, a
/// speculative search is cheaper if it makes one more move and looks up the cubes with 9 left.
const MAX_SPECULATIVE_HORIZON: u8 = 9;

pub struct Subproblem {
    pub restriction: Restriction,
    /// Its usual work, as a percentage of that of searching the depth whole.
    pub percent: u8,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub speculates: bool,
    pub subproblems: &'static [Subproblem],
}

impl Subproblem {
    const fn new(free_moves: u8, quarter_turns: u8, half_turns: u8, percent: u8) -> Self {
        let restriction = Restriction { is_at_back: false, free_moves, quarter_turns, half_turns };
        Self { restriction, percent }
    }
}

/// The greatest depth that a proof has to search in full, for all but a few cubes.
pub fn usual_last_depth(metric: Metric) -> u32 {
    if metric == Metric::Half { 17 } else { 20 }
}

impl Plan {
    pub const WHOLE: Self =
        Self { speculates: false, subproblems: &[Subproblem::new(0, 0, 0, 100)] };

    /// Sorts the solutions by the first half turn among their moves 3 to 6. The last subproblem has
    /// those with none. Users' checkpoints refer to this list, so it is part of the stored format.
    pub const PARTITIONED: Self = Self {
        speculates: false,
        subproblems: &[
            Subproblem::new(SHARING_MOVES, 0, 1, 19),
            Subproblem::new(SHARING_MOVES, 1, 1, 14),
            Subproblem::new(SHARING_MOVES, 2, 1, 11),
            Subproblem::new(SHARING_MOVES, 3, 1, 7),
            Subproblem::new(SHARING_MOVES, 4, 0, 19),
        ],
    };

    pub fn new(metric: Metric, depth: u32, is_symmetric: bool) -> Self {
        if metric == Metric::Quarter || depth < MIN_RESTRICTED_DEPTH {
            return Self::WHOLE;
        }
        // The rule that drops symmetric prefixes needs them at the front. It gains more than the
        // partition would.
        let plan = if is_symmetric { Self::WHOLE } else { Self::PARTITIONED };
        Self { speculates: true, ..plan }
    }

    /// The usual work of all subproblems, as a percentage of that of searching the depth whole.
    pub fn percent(&self) -> u32 {
        self.subproblems.iter().map(|subproblem| u32::from(subproblem.percent)).sum()
    }

    /// The speculative search of this number, or `None` past the last. There is one for each place at
    /// which the tables can reach a run of three half turns, and sometimes then for runs of two. Places
    /// near the middle come first, since two-phase search is good at finding half turns near the ends.
    pub fn speculative(&self, mut number: u32, depth: u8, view: &TableView) -> Option<Restriction> {
        // Pairs repay their cost only if a solution is likely, and only with the smaller deep tables. With
        // any other, the first subproblems find a solution as soon.
        let tries_pairs = u32::from(depth) > usual_last_depth(view.metric)
            && view.deep.is_some_and(|deep| deep.size.depth() == MAX_SPECULATIVE_HORIZON);
        let runs: &[u8] = if tries_pairs { &[3, 2] } else { &[3] };
        for &half_turns in runs.iter().filter(|_| self.speculates) {
            let places_at_each_end =
                u32::from(depth.saturating_sub(speculative_horizon(view) + half_turns));
            if number < 2 * places_at_each_end {
                let free_moves = (places_at_each_end - number / 2) as u8;
                let is_at_back = number % 2 == 1;
                return Some(Restriction { is_at_back, free_moves, quarter_turns: 0, half_turns });
            }
            number -= 2 * places_at_each_end;
        }
        None
    }
}

pub fn speculative_horizon(view: &TableView) -> u8 {
    view.horizon().min(MAX_SPECULATIVE_HORIZON)
}
