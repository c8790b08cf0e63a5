//! The interface through which the textbook searches see a puzzle, and the steps that they report.
//!
//! A state is a short slice of `u32` words and a move is a number. Each puzzle chooses its own
//! encoding of both, so the searches are compiled once and work on every puzzle.

use super::Search;
use crate::random::Random;
use serde::Serialize;

/// A move whose meaning only its puzzle knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EncodedMove {
    pub code: u32,
    /// What the move adds to a solution's length, at least 1. A move that costs more equals several
    /// that cost 1, as a half turn equals two quarter turns.
    pub cost: u32,
}

/// A puzzle's rules and its two built-in heuristics. All its states have the same number of words.
pub trait Puzzle {
    /// Appends the legal moves, in the order in which the searches try them.
    fn moves(&self, state: &[u32], moves: &mut Vec<EncodedMove>);

    /// Appends one move for each predecessor of `state`. Given `state` and such a move,
    /// [`Self::apply`] produces that predecessor.
    fn moves_back(&self, state: &[u32], moves: &mut Vec<EncodedMove>);

    /// Writes to `next` the state that results from making the move `by` in `state`.
    fn apply(&self, state: &[u32], by: EncodedMove, next: &mut [u32]);

    fn is_goal(&self, state: &[u32]) -> bool;

    /// Every solved state.
    fn goals(&self) -> Vec<Vec<u32>>;

    /// The state as text, in the canonical form that a caller's heuristic receives.
    fn text(&self, state: &[u32]) -> String;

    /// The reason why a depth-first search need not try `next` straight after `previous`, if any.
    fn redundancy(&self, _previous: EncodedMove, _next: EncodedMove) -> Option<Action> {
        None
    }

    /// Whether a depth-first search must skip the states that are already on its path. Without
    /// that, it would never finish on an unsolvable puzzle whose moves can form a cycle.
    fn must_avoid_cycles(&self) -> bool {
        false
    }

    /// A random state and a search for its shortest solution, for auditing a heuristic. It is
    /// `None` for a puzzle whose random states take too long to solve optimally.
    fn random_sample(&self, _random: &mut Random, _memory_bytes: usize) -> Option<Sample> {
        None
    }

    /// A lower bound on the moves left, from counting the cards or stickers that are out of place.
    fn misplaced(&self, state: &[u32]) -> u32;

    /// A lower bound that is at least [`Self::misplaced`], or `None` if the state is unsolvable.
    /// [`Self::prepare_pattern`] must have finished first.
    fn pattern(&self, state: &[u32]) -> Option<u32> {
        Some(self.misplaced(state))
    }

    /// Works for about a millisecond on the tables that [`Self::pattern`] needs. Returns their size
    /// in bytes once they are complete, and `None` until then.
    fn prepare_pattern(&self) -> Option<usize> {
        Some(0)
    }
}

/// A state, and a search for its shortest solution.
pub type Sample = (Vec<u32>, Box<dyn Search<Context = (), Move = EncodedMove>>);

/// An estimate of the moves that a state still needs.
pub enum Heuristic {
    None,
    /// [`Puzzle::misplaced`].
    Misplaced,
    /// [`Puzzle::pattern`].
    Pattern,
    /// A caller's function of [`Puzzle::text`]. It may overestimate, so no lower bound rests on it.
    /// If it returns NaN, the search stops.
    Given(Box<dyn Fn(&str) -> f64>),
}

impl Heuristic {
    pub(super) fn estimate(&self, puzzle: &dyn Puzzle, state: &[u32]) -> f64 {
        match self {
            Self::None => 0.0,
            Self::Misplaced => puzzle.misplaced(state).into(),
            Self::Pattern => puzzle.pattern(state).map_or(f64::INFINITY, f64::from),
            Self::Given(function) => function(&puzzle.text(state)),
        }
    }
}

/// What a search did with a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// It generated the state's successors.
    Expand,
    /// It found the state to be solved.
    Goal,
    /// It put the state on the frontier.
    Enqueue,
    /// It found a shorter path to a known state, and will expand that again.
    Improve,
    /// It dropped the state, because the visited table already has its key.
    Duplicate,
    /// A bidirectional search found the state among those reached from the other end.
    Meet,
    /// It did not expand the state, which is at the depth limit or has a g + h over IDA*'s limit.
    Cut,
    /// Depth-first search came back to this state from a successor with no move left to try.
    Backtrack,
    /// It skipped a turn of the same face as the previous turn.
    SameFace,
    /// It skipped a move that commutes with the previous one, since it tries the other order.
    OtherOrder,
    /// It skipped a move that leads back to a state on the current path.
    Cycle,
}

/// One thing that a search did, as it is reported to an [`Observer`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Step {
    pub action: Action,
    /// The state's number. States are numbered from 0 as they are generated, and a search in rounds
    /// starts again from 0 in each. A duplicate has the number of the state that it matched. For a
    /// skipped move, which generates none, it is that of an earlier state.
    pub node: u32,
    pub parent: u32,
    /// The move from `parent`. It is absent for the start, and for a state taken from the frontier.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | GapMove | null"))]
    pub by: Option<EncodedMove>,
    /// The length of the path from the start.
    pub g: u32,
    /// The heuristic's estimate times its weight, or 0 if the search did not compute it.
    pub h: f64,
}

/// A function that is called with each step of a search and the state that the step concerns.
pub type Observer<'a> = &'a mut dyn FnMut(Step, &[u32]);

/// Compares word by word, because `==` on slices calls `memcmp`, which is slow in WebAssembly.
pub(super) fn same_state(first: &[u32], second: &[u32]) -> bool {
    first.iter().zip(second).all(|(first, second)| first == second)
}
