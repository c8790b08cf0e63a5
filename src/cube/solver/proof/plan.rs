//! Divides one depth of the proof into *subproblems*, each of which covers the solutions that have half
//! or quarter turns in given places.
//!
//! The tables cannot see a half turn at the start of an inverse cube. So if the next move is known to
//! be a half turn, they prune as if one move fewer were left. That leaves a 13th as many nodes at the
//! horizon, although one solution in three has a half turn at any given place. The place can be anywhere
//! near the front, since the moves that bring the search to the horizon can be made at the back.
//!
//! docs/cube-solver.md has the arguments.

use crate::cube::Metric;
use Step::{Any, AtBack, HalfTurn, QuarterTurn};

/// From this depth on, the first three moves of each subproblem are made in the same order with any
/// tables, so shares and checkpoints can refer to them. The deepest horizon, of 10 moves, sets this
/// limit. Lesser depths take little time anyway.
const MIN_PARTITIONED_DEPTH: u32 = 16;

/// What a subproblem requires of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Any,
    QuarterTurn,
    HalfTurn,
    /// Any move at the back of the solution. All other steps are made at the front.
    AtBack,
}

pub struct Subproblem {
    /// The first moves of its solutions. Only the last of them may be a [`HalfTurn`].
    pattern: &'static [Step],
    /// Its usual work, as a percentage of that of searching the depth whole.
    pub percent: u8,
}

/// The first moves of a subproblem in the order in which it makes them, and the horizon that this
/// order suits.
#[derive(Default)]
pub struct Schedule {
    pub steps: Vec<Step>,
    pub horizon: u8,
}

/// Subproblems that together cover every solution.
#[derive(Clone, Copy)]
pub struct Plan {
    pub subproblems: &'static [Subproblem],
}

impl Subproblem {
    /// Adds moves at the back until only `horizon` moves are left after the half turn. They come
    /// before the two moves that precede the half turn, since those share lookups only if made in a row.
    pub fn schedule(&self, depth: u8, horizon: u8) -> Schedule {
        let mut steps = self.pattern.to_vec();
        if let [first @ .., _, _, HalfTurn] = self.pattern {
            while steps.len() + usize::from(horizon) < usize::from(depth) {
                steps.insert(first.len(), AtBack);
            }
        }
        Schedule { steps, horizon }
    }
}

impl Plan {
    pub const WHOLE: Self = Self { subproblems: &[Subproblem { pattern: &[], percent: 100 }] };

    /// Sorts the solutions by the first half turn among their moves 3 to 6. The last subproblem has
    /// those with none. Users' checkpoints refer to this list, so it is part of the stored format.
    pub const PARTITIONED: Self = Self {
        subproblems: &[
            Subproblem { pattern: &[Any, Any, HalfTurn], percent: 19 },
            Subproblem { pattern: &[Any, Any, QuarterTurn, HalfTurn], percent: 14 },
            Subproblem { pattern: &[Any, Any, QuarterTurn, QuarterTurn, HalfTurn], percent: 11 },
            Subproblem {
                pattern: &[Any, Any, QuarterTurn, QuarterTurn, QuarterTurn, HalfTurn],
                percent: 7,
            },
            Subproblem {
                pattern: &[Any, Any, QuarterTurn, QuarterTurn, QuarterTurn, QuarterTurn],
                percent: 19,
            },
        ],
    };

    /// A symmetric cube is searched whole. The rule that drops symmetric prefixes needs them at the
    /// front, and it gains more than the partition would.
    pub fn new(metric: Metric, depth: u32, is_symmetric: bool) -> Self {
        if metric == Metric::Half && depth >= MIN_PARTITIONED_DEPTH && !is_symmetric {
            Self::PARTITIONED
        } else {
            Self::WHOLE
        }
    }

    /// The usual work of all subproblems, as a percentage of that of searching the depth whole.
    pub fn percent(&self) -> u32 {
        self.subproblems.iter().map(|subproblem| u32::from(subproblem.percent)).sum()
    }
}
