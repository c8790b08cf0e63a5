//! What a search has found and proved, and why it stopped.

use serde::{Deserialize, Serialize};

/// Whether a solution exists, as far as a search knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A solution was found, though perhaps not a shortest one.
    Solved,
    /// The search proved that there is no solution.
    Unsolvable,
    /// The search proved that there is no solution within the length asked for.
    NoneWithin,
    /// The search stopped with neither a solution nor a proof.
    Unknown,
}

/// Why a search ended before it finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Time,
    Nodes,
    Memory,
    /// It found a solution as short as the caller asked for.
    Target,
    /// The caller stopped it.
    Caller,
}

/// What a search has found and proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome<M> {
    pub status: Status,
    /// The best solution found. It is empty if none was found.
    pub moves: Vec<M>,
    /// The solution's length. It can exceed the number of moves, since a half turn may count as 2.
    pub length: Option<u32>,
    /// No solution is shorter than this. It is `None` if the puzzle is unsolvable.
    pub lower_bound: Option<u32>,
}

impl<M> Outcome<M> {
    pub fn solved(moves: Vec<M>, length: u32, lower_bound: u32) -> Self {
        let lower_bound = Some(lower_bound.min(length));
        Self { status: Status::Solved, moves, length: Some(length), lower_bound }
    }

    pub fn unsolvable() -> Self {
        Self::unsolved(Status::Unsolvable, None)
    }

    pub fn none_within(lower_bound: u32) -> Self {
        Self::unsolved(Status::NoneWithin, Some(lower_bound))
    }

    pub fn unknown(lower_bound: u32) -> Self {
        Self::unsolved(Status::Unknown, Some(lower_bound))
    }

    fn unsolved(status: Status, lower_bound: Option<u32>) -> Self {
        Self { status, moves: Vec::new(), length: None, lower_bound }
    }

    /// The same outcome, with its moves converted to another type.
    pub fn translated<N>(self, translate: impl Fn(&[M]) -> Vec<N>) -> Outcome<N> {
        let Self { status, moves, length, lower_bound } = self;
        Outcome { status, moves: translate(&moves), length, lower_bound }
    }

    /// Whether the solution is proved shortest, because the lower bound has reached its length.
    pub fn is_optimal(&self) -> bool {
        self.length.is_some() && self.length == self.lower_bound
    }
}
