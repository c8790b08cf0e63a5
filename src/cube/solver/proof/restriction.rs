//! Restricted searches, each of which looks only at the solutions with half or quarter turns in given places.
//!
//! The tables cannot see half turns at the start of an inverse cube. So if the next move is known to
//! be a half turn, they prune as if one move fewer were left. That makes the search 13 times smaller,
//! although one solution in three has a half turn at any given place. The place can be chosen freely,
//! since the moves that bring the search within reach of the tables can be made at the other end.
//!
//! docs/cube-solver.md has the arguments.

use std::iter::repeat_n;

/// The solutions whose first or last moves are: any moves, then quarter turns, then half turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Restriction {
    /// Whether the moves are counted from the back of the solution.
    pub is_at_back: bool,
    pub free_moves: u8,
    pub quarter_turns: u8,
    pub half_turns: u8,
}

/// What a restricted search requires of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Any,
    QuarterTurn,
    HalfTurn,
    /// Any move at the end of the solution that is not restricted.
    OtherEnd,
}

/// The first moves of a restricted search in the order in which it makes them, and the horizon that
/// this order suits.
#[derive(Default)]
pub struct Schedule {
    pub steps: Vec<Step>,
    pub horizon: u8,
}

/// Lookups are shared among the last two moves before the half turns, if both are made at that end.
pub const SHARING_MOVES: u8 = 2;

impl Restriction {
    /// The search makes so many moves at the other end that, once the moves before the half turns are
    /// made, the moves left without those half turns equal the horizon.
    pub fn schedule(self, depth: u8, horizon: u8) -> Schedule {
        let moves_before = self.free_moves + self.quarter_turns;
        let at_other_end = match self.half_turns {
            0 => 0,
            half_turns => depth.saturating_sub(horizon + moves_before + half_turns),
        };
        let mut steps = Vec::new();
        for (step, count) in [
            (Step::Any, self.free_moves),
            (Step::QuarterTurn, self.quarter_turns),
            // A run of half turns multiplies the nodes, so further moves at the other end first prune them.
            (Step::OtherEnd, self.half_turns.saturating_sub(1)),
            (Step::HalfTurn, self.half_turns),
        ] {
            steps.extend(repeat_n(step, count.into()));
        }
        for _ in 0..at_other_end {
            steps.insert(moves_before.saturating_sub(SHARING_MOVES).into(), Step::OtherEnd);
        }
        Schedule { steps, horizon }
    }
}
