//! What the textbook searches need to know of a puzzle.
//!
//! A state is a few words and a move is a number, each spelt as its puzzle likes. So every search
//! is compiled once, whatever the puzzle.

use super::Search;
use crate::random::Random;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EncodedMove {
    pub code: u32,
    /// At least 1. A dearer move is a shorthand for several that cost 1.
    pub cost: u32,
}

pub trait Puzzle {
    /// Appends the legal moves, in the order in which the searches try them.
    fn moves(&self, state: &[u32], moves: &mut Vec<EncodedMove>);
    /// Appends moves that [`Self::apply`] takes back to each state that has a move to this one.
    fn moves_back(&self, state: &[u32], moves: &mut Vec<EncodedMove>);
    fn apply(&self, state: &[u32], by: EncodedMove, next: &mut [u32]);
    fn is_goal(&self, state: &[u32]) -> bool;
    fn goals(&self) -> Vec<Vec<u32>>;
    /// The canonical text.
    fn text(&self, state: &[u32]) -> String;

    /// Why a depth-first search may pass over `next` after `previous`.
    fn redundancy(&self, _previous: EncodedMove, _next: EncodedMove) -> Option<Action> {
        None
    }

    /// Whether a depth-first search must look for each state on its own path, if it is ever to end.
    fn must_avoid_cycles(&self) -> bool {
        false
    }

    /// A shuffled state, if the puzzle has a solver that is quick to prove its distance.
    fn deal(&self, _random: &mut Random, _memory_bytes: usize) -> Option<Sample> {
        None
    }

    /// A lower bound that counts what is out of place.
    fn misplaced(&self, state: &[u32]) -> u32;
    /// A lower bound that is never below [`Self::misplaced`], or `None` where no goal can be
    /// reached. It needs [`Self::prepare_pattern`].
    fn pattern(&self, state: &[u32]) -> Option<u32>;

    /// Builds tables for about a millisecond, and gives their bytes once they are whole.
    fn prepare_pattern(&self) -> Option<usize> {
        Some(0)
    }
}

/// A state, and a search for its shortest solution.
pub type Sample = (Vec<u32>, Box<dyn Search<Context = (), Move = EncodedMove>>);

/// An estimate of the moves that a state still needs.
pub enum Heuristic {
    None,
    Misplaced,
    Pattern,
    /// From a state's canonical text. Nothing is proved by it, and NaN stops the search.
    Given(Box<dyn Fn(&str) -> f64>),
}

impl Heuristic {
    #[inline(always)]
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
    /// Went on to its successors.
    Expand,
    Goal,
    /// Put it on the frontier.
    Enqueue,
    /// Put it there again, having found a shorter way to it.
    Improve,
    /// Dropped it, because the visited table has its key.
    Duplicate,
    /// Found it among the states reached from the other end.
    Meet,
    /// Turned back, because g + h is over the limit.
    Cut,
    /// Passed over a turn of the same face as the one before.
    SameFace,
    /// Passed over a move that is tried in the other order.
    OtherOrder,
    /// Passed over a move back to a state on the path.
    Cycle,
}

/// What a search has just done.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(Serialize, tsify::Tsify))]
pub struct Step {
    pub action: Action,
    /// States are numbered from 0 as they are met; IDA* starts again in each round. A duplicate has
    /// its twin's number, and a move that is passed over has that of the latest state.
    pub node: u32,
    pub parent: u32,
    /// From `parent`, unless the state has just left the frontier or is the start.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | GapMove | null"))]
    pub by: Option<EncodedMove>,
    pub g: u32,
    /// Multiplied by the weight; 0 where the search has not asked for it.
    pub h: f64,
}

/// Hears each step, with the state that it is about.
pub type Observer<'a> = &'a mut dyn FnMut(Step, &[u32]);

#[inline(always)]
pub(super) fn same_state(first: &[u32], second: &[u32]) -> bool {
    first.iter().zip(second).all(|(first, second)| first == second)
}
