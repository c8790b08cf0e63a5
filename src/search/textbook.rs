//! Runs one of the textbook algorithms as a job.
//!
//! The algorithms themselves only know how to process one node. This module adds what they share:
//! slicing, the limit on length, building the heuristic's tables, and deciding what the result
//! proves. As usual, g is the length of the path to a state and h is the estimate of the rest.

use super::best_first::BestFirst;
use super::bfs::BreadthFirst;
use super::dfs::DepthFirst;
use super::ida::IterativeDeepening;
use super::memory::OutOfMemory;
use super::puzzle::{EncodedMove, Heuristic, Observer, Puzzle, same_state};
use super::visited::{DuplicateCheck, Visited};
use super::{Flow, Job, Outcome, Search, Stop};
use std::rc::Rc;

/// A search in rounds visits about this many nodes in the time that the others take to expand one.
const VISITS_PER_EXPANSION: u64 = 16;
const EXPANSIONS_PER_SLICE: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    BreadthFirst,
    /// Breadth-first from both ends. The puzzle must have one goal, and reversible moves.
    Bidirectional,
    DepthFirst,
    /// Iterative deepening depth-first search.
    Iddfs,
    UniformCost,
    Greedy,
    AStar,
    IdaStar,
}

impl Algorithm {
    /// Whether it uses a heuristic.
    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::IdaStar)
    }

    /// Whether it starts again and again, each time with a higher limit.
    pub(super) fn has_rounds(self) -> bool {
        matches!(self, Self::Iddfs | Self::IdaStar)
    }

    fn is_best_first(self) -> bool {
        matches!(self, Self::UniformCost | Self::Greedy | Self::AStar)
    }
}

/// What to search, with which heuristic and within which limits.
pub struct SearchSpec {
    pub puzzle: Rc<dyn Puzzle>,
    pub start: Vec<u32>,
    /// Only the informed algorithms use the heuristic.
    pub heuristic: Heuristic,
    /// The heuristic is multiplied by this, which must be finite and not negative.
    pub weight: f64,
    /// Longer solutions are not looked for.
    pub max_length: Option<u32>,
    pub memory_bytes: usize,
    /// Only the breadth-first searches use this. The others always compare whole states.
    pub duplicate_check: DuplicateCheck,
}

impl SearchSpec {
    pub fn new(puzzle: Rc<dyn Puzzle>, start: Vec<u32>, memory_bytes: usize) -> Self {
        let (heuristic, duplicate_check) = (Heuristic::Misplaced, DuplicateCheck::Exact);
        Self {
            puzzle,
            start,
            heuristic,
            weight: 1.0,
            max_length: None,
            memory_bytes,
            duplicate_check,
        }
    }

    /// Whether the estimates are known never to be too high.
    pub(super) fn is_admissible(&self) -> bool {
        self.weight <= 1.0 && !matches!(self.heuristic, Heuristic::Given(_))
    }

    /// Whether a path of this length is within `max_length`.
    pub(super) fn allows_length(&self, length: u32) -> bool {
        self.max_length.is_none_or(|most| length <= most)
    }

    /// The weighted estimate h for a state.
    pub(super) fn estimate(&self, state: &[u32]) -> Result<f64, Ending> {
        match self.heuristic.estimate(&*self.puzzle, state) {
            h if h.is_nan() => Err(Ending::BadEstimate),
            // An infinite estimate times a weight of 0 would be NaN.
            _ if self.weight == 0.0 => Ok(0.0),
            h => Ok(h * self.weight),
        }
    }

    /// Replaces the contents of `moves` with the legal moves that cost 1.
    pub(super) fn unit_cost_moves(&self, state: &[u32], moves: &mut Vec<EncodedMove>) {
        moves.clear();
        self.puzzle.moves(state, moves);
        moves.retain(|by| by.cost == 1);
    }

    /// The moves that lead through `states`. The visited table saves memory by not storing moves,
    /// so each one is found again by trying all the legal ones.
    pub(super) fn moves_along(&self, visited: &Visited, states: &[usize]) -> Vec<EncodedMove> {
        let (mut path, mut moves, mut next) = (Vec::new(), Vec::new(), self.start.clone());
        for pair in states.windows(2) {
            let (from, to) = (visited.state(pair[0]), visited.state(pair[1]));
            moves.clear();
            self.puzzle.moves(from, &mut moves);
            let found = moves.iter().find(|&&by| {
                self.puzzle.apply(from, by, &mut next);
                same_state(&next, to)
            });
            path.push(*found.expect("a state is a successor of its parent"));
        }
        path
    }

    pub(super) fn solution_to(&self, visited: &Visited, goal: usize) -> Ending {
        let mut path = visited.path_to_root(goal);
        path.reverse();
        Ending::Solved(self.moves_along(visited, &path))
    }
}

/// Why an algorithm ended. It is returned as an `Err`, even for success, so that `?` passes it up.
pub(super) enum Ending {
    Solved(Vec<EncodedMove>),
    /// Every state that can be reached within the length asked for has been tested.
    Exhausted,
    OutOfMemory,
    /// The heuristic returned NaN.
    BadEstimate,
}

impl From<OutOfMemory> for Ending {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// The state of one algorithm while it runs.
pub(super) trait Strategy {
    /// Processes one node.
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), Ending>;
    /// A lower bound on the length of a solution within `max_length`, provided that the heuristic
    /// is admissible. For a search in rounds it is the current round's limit.
    fn bound(&self) -> f64;
    /// The greatest number of states held at once, and the bytes that they took.
    fn stored(&self) -> (usize, usize);

    /// The visited table of a breadth-first search, which a trace reads.
    fn visited(&self) -> Option<&Visited> {
        None
    }
}

/// A textbook algorithm at work on one puzzle.
pub struct TextbookSearch {
    pub algorithm: Algorithm,
    pub spec: SearchSpec,
    /// This is `None` while the heuristic's tables are being built, or if the search ended at once.
    strategy: Option<Box<dyn Strategy>>,
    end: Option<Ending>,
    nodes: u64,
    /// The size of the heuristic's tables, which counts against the memory limit.
    table_bytes: usize,
}

impl TextbookSearch {
    pub fn new(algorithm: Algorithm, mut spec: SearchSpec) -> Self {
        if !algorithm.is_informed() {
            (spec.heuristic, spec.weight) = (Heuristic::None, 1.0);
        }
        let mut search =
            Self { algorithm, spec, strategy: None, end: None, nodes: 0, table_bytes: 0 };
        search.begin();
        search
    }

    /// Starts the algorithm, or does a slice of work on the heuristic's tables if they are not
    /// ready.
    fn begin(&mut self) {
        fn boxed(strategy: impl Strategy + 'static) -> Box<dyn Strategy> {
            Box::new(strategy)
        }
        let spec = &mut self.spec;
        if matches!(spec.heuristic, Heuristic::Pattern) {
            let Some(bytes) = spec.puzzle.prepare_pattern() else { return };
            self.table_bytes = bytes;
            spec.memory_bytes = spec.memory_bytes.saturating_sub(bytes);
        }
        let duplicate_check = std::mem::replace(&mut spec.duplicate_check, DuplicateCheck::Exact);
        let started = match self.algorithm {
            Algorithm::BreadthFirst | Algorithm::Bidirectional => {
                let from_both_ends = self.algorithm == Algorithm::Bidirectional;
                BreadthFirst::start(spec, from_both_ends, duplicate_check).map(boxed)
            }
            Algorithm::DepthFirst => DepthFirst::start(spec).map(boxed),
            Algorithm::UniformCost | Algorithm::Greedy | Algorithm::AStar => {
                BestFirst::start(spec, self.algorithm).map(boxed)
            }
            Algorithm::Iddfs | Algorithm::IdaStar => {
                IterativeDeepening::start(spec, self.algorithm == Algorithm::Iddfs).map(boxed)
            }
        };
        match started {
            Ok(strategy) => self.strategy = Some(strategy),
            Err(end) => self.end = Some(end),
        }
    }

    /// Like [`Job::advance`], but calls `observe` at every step. The slice ends early when
    /// [`Self::bound`] rises, so it never spans two rounds or two breadth-first layers.
    pub fn advance_observed(&mut self, max_nodes: u64, observe: Observer) -> Flow {
        let bound = self.lower_bound();
        if self.flow() == Flow::Working {
            self.work(max_nodes, observe);
        }
        match self.flow() {
            Flow::Working if self.lower_bound() > bound => Flow::Improved,
            flow => flow,
        }
    }

    fn work(&mut self, max_nodes: u64, observe: Observer) {
        let Some(strategy) = &mut self.strategy else { return self.begin() };
        // A caller's function may be slow, and the clock is read only between slices.
        let is_given = matches!(self.spec.heuristic, Heuristic::Given(_));
        let slice = if is_given { 1 } else { EXPANSIONS_PER_SLICE }
            * if self.algorithm.has_rounds() { VISITS_PER_EXPANSION } else { 1 };
        let bound = strategy.bound();
        for _ in 0..max_nodes.min(slice) {
            if let Err(end) = strategy.step(&self.spec, observe) {
                // The last step of an exhausted best-first search found no node, so it counts none.
                let is_best_first = self.algorithm.is_best_first();
                self.nodes += u64::from(!(is_best_first && matches!(end, Ending::Exhausted)));
                self.end = Some(end);
                return;
            }
            self.nodes += 1;
            if strategy.bound() > bound {
                return;
            }
        }
    }

    fn flow(&self) -> Flow {
        match self.end {
            Some(Ending::Solved(_) | Ending::Exhausted) => Flow::Finished,
            _ if self.is_rest_unsolvable() || self.is_over_length() => Flow::Finished,
            Some(Ending::OutOfMemory) => Flow::Stopped(Stop::Memory),
            Some(Ending::BadEstimate) => Flow::Stopped(Stop::Caller),
            None => Flow::Working,
        }
    }

    /// Whether the heuristic has proved every remaining state unsolvable.
    fn is_rest_unsolvable(&self) -> bool {
        self.spec.is_admissible() && self.bound() == f64::INFINITY
    }

    fn is_over_length(&self) -> bool {
        self.spec.max_length.is_some_and(|most| self.lower_bound() > most)
    }

    fn lower_bound(&self) -> u32 {
        let bound = if self.spec.is_admissible() { self.bound().ceil() as u32 } else { 0 };
        match self.spec.max_length {
            // A* drops paths longer than `max_length`, so it proves nothing about those.
            Some(most) if self.algorithm == Algorithm::AStar => bound.min(most.saturating_add(1)),
            _ => bound,
        }
    }

    /// The algorithm's own bound: the limit of a round, or the depth in breadth-first search.
    pub(super) fn bound(&self) -> f64 {
        self.strategy.as_ref().map_or(0.0, |strategy| strategy.bound())
    }

    /// The greatest number of states that the search has held at once.
    pub fn stored(&self) -> usize {
        self.strategy.as_ref().map_or(0, |strategy| strategy.stored().0)
    }

    /// The bytes taken by the stored states at their peak, and by the heuristic's tables.
    pub fn bytes(&self) -> usize {
        self.table_bytes + self.strategy.as_ref().map_or(0, |strategy| strategy.stored().1)
    }

    pub(super) fn visited(&self) -> Option<&Visited> {
        self.strategy.as_ref()?.visited()
    }
}

impl Job for TextbookSearch {
    type Context = ();

    fn advance(&mut self, _: &mut (), max_nodes: u64) -> Flow {
        self.advance_observed(max_nodes, &mut |_, _| {})
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Search for TextbookSearch {
    type Move = EncodedMove;

    fn outcome(&self) -> Outcome<EncodedMove> {
        match (&self.end, self.spec.max_length) {
            (Some(Ending::Solved(moves)), _) => {
                let length = moves.iter().map(|by| by.cost).sum();
                Outcome::solved(moves.clone(), length, self.lower_bound())
            }
            // A* drops paths longer than `max_length`, and one of those might have led to the goal.
            (_, Some(most)) if self.algorithm == Algorithm::AStar && self.is_rest_unsolvable() => {
                Outcome::none_within(most.saturating_add(1))
            }
            _ if self.is_rest_unsolvable() => Outcome::unsolvable(),
            (Some(Ending::Exhausted), None) => Outcome::unsolvable(),
            (Some(Ending::Exhausted), Some(most)) => Outcome::none_within(most.saturating_add(1)),
            _ if self.is_over_length() => Outcome::none_within(self.lower_bound()),
            _ => Outcome::unknown(self.lower_bound()),
        }
    }
}
