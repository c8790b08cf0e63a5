//! A textbook search as a job: which one, its limits, and what it may claim to have proved.

use super::best_first::BestFirst;
use super::bfs::BreadthFirst;
use super::ida::IterativeDeepening;
use super::memory::OutOfMemory;
use super::puzzle::{EncodedMove, Heuristic, Observer, Puzzle, same_state};
use super::visited::{DuplicateCheck, Visited};
use super::{Flow, Job, Outcome, Search, Stop};
use std::rc::Rc;

/// IDA* looks at this many nodes in the time that the others take to expand one.
const VISITS_PER_EXPANSION: u64 = 16;
const EXPANSIONS_PER_SLICE: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    BreadthFirst,
    /// Only for a puzzle with one goal, whose moves can all be undone.
    Bidirectional,
    Greedy,
    AStar,
    IterativeDeepening,
}

pub struct SearchSpec {
    pub puzzle: Rc<dyn Puzzle>,
    pub start: Vec<u32>,
    /// The breadth-first searches do not ask it.
    pub heuristic: Heuristic,
    /// Multiplies the heuristic. It is finite, and not negative.
    pub weight: f64,
    pub max_length: Option<u32>,
    pub memory_bytes: usize,
    /// For the breadth-first searches.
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
    #[inline(always)]
    pub(super) fn is_admissible(&self) -> bool {
        self.weight <= 1.0 && !matches!(self.heuristic, Heuristic::Given(_))
    }

    #[inline(always)]
    pub(super) fn estimate(&self, state: &[u32]) -> Result<f64, End> {
        match self.heuristic.estimate(&*self.puzzle, state) {
            h if h.is_nan() => Err(End::Refused),
            // Infinity times 0 would be no number.
            _ if self.weight == 0.0 => Ok(0.0),
            h => Ok(h * self.weight),
        }
    }

    /// Puts in `moves` the legal moves that cost 1.
    pub(super) fn single_moves(&self, state: &[u32], moves: &mut Vec<EncodedMove>) {
        moves.clear();
        self.puzzle.moves(state, moves);
        moves.retain(|by| by.cost == 1);
    }

    /// The moves from each of these states to the next.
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

    pub(super) fn solved_at(&self, visited: &Visited, goal: usize) -> End {
        let mut way = visited.way_back(goal);
        way.reverse();
        End::Solved(self.moves_along(visited, &way))
    }
}

pub(super) enum End {
    Solved(Vec<EncodedMove>),
    /// Every state that can be reached within the length asked for has been tested.
    Exhausted,
    OutOfMemory,
    /// The heuristic gave no number.
    Refused,
}

impl From<OutOfMemory> for End {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// One of the searches.
pub(super) trait Method {
    /// Deals with one node.
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), End>;
    /// No solution within the length asked for is shorter, if the estimates are admissible.
    fn limit(&self) -> f64;
    /// The most states that it has held, and the bytes that they took.
    fn stored(&self) -> (usize, usize);

    fn visited(&self) -> Option<&Visited> {
        None
    }
}

pub struct TextbookSearch {
    pub algorithm: Algorithm,
    pub spec: SearchSpec,
    /// `None` while the heuristic's tables are being built, or if the search ended at once.
    method: Option<Box<dyn Method>>,
    end: Option<End>,
    nodes: u64,
    table_bytes: usize,
}

impl TextbookSearch {
    pub fn new(algorithm: Algorithm, mut spec: SearchSpec) -> Self {
        if matches!(algorithm, Algorithm::BreadthFirst | Algorithm::Bidirectional) {
            (spec.heuristic, spec.weight) = (Heuristic::None, 1.0);
        }
        let mut search =
            Self { algorithm, spec, method: None, end: None, nodes: 0, table_bytes: 0 };
        search.begin();
        search
    }

    /// Starts the search, unless there are tables to build first.
    fn begin(&mut self) {
        fn boxed(method: impl Method + 'static) -> Box<dyn Method> {
            Box::new(method)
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
            Algorithm::Greedy | Algorithm::AStar => {
                BestFirst::start(spec, self.algorithm == Algorithm::Greedy).map(boxed)
            }
            Algorithm::IterativeDeepening => IterativeDeepening::start(spec).map(boxed),
        };
        match started {
            Ok(method) => self.method = Some(method),
            Err(end) => self.end = Some(end),
        }
    }

    /// [`Job::advance`], telling `observe` of every step. A slice ends when [`Self::limit`] rises.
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
        let Some(method) = &mut self.method else { return self.begin() };
        // A caller's function may be slow, and the clock is read only between slices.
        let is_given = matches!(self.spec.heuristic, Heuristic::Given(_));
        let is_depth_first = self.algorithm == Algorithm::IterativeDeepening;
        let slice = if is_given { 1 } else { EXPANSIONS_PER_SLICE }
            * if is_depth_first { VISITS_PER_EXPANSION } else { 1 };
        let limit = method.limit();
        for _ in 0..max_nodes.min(slice) {
            if let Err(end) = method.step(&self.spec, observe) {
                // A best-first search learns that it is exhausted by finding no node to take.
                let is_best_first = matches!(self.algorithm, Algorithm::Greedy | Algorithm::AStar);
                self.nodes += u64::from(!(is_best_first && matches!(end, End::Exhausted)));
                self.end = Some(end);
                return;
            }
            self.nodes += 1;
            if method.limit() > limit {
                return;
            }
        }
    }

    fn flow(&self) -> Flow {
        match self.end {
            Some(End::Solved(_) | End::Exhausted) => Flow::Finished,
            _ if self.is_hopeless() || self.is_over_length() => Flow::Finished,
            Some(End::OutOfMemory) => Flow::Stopped(Stop::Memory),
            Some(End::Refused) => Flow::Stopped(Stop::Caller),
            None => Flow::Working,
        }
    }

    /// Whether all the states left are known to be lost.
    fn is_hopeless(&self) -> bool {
        self.spec.is_admissible() && self.limit() == f64::INFINITY
    }

    fn is_over_length(&self) -> bool {
        self.spec.max_length.is_some_and(|most| self.lower_bound() > most)
    }

    fn lower_bound(&self) -> u32 {
        let bound = if self.spec.is_admissible() { self.limit().ceil() as u32 } else { 0 };
        match self.spec.max_length {
            // A* has dropped the longer paths, among which there may be a solution.
            Some(most) if self.algorithm == Algorithm::AStar => bound.min(most.saturating_add(1)),
            _ => bound,
        }
    }

    /// For IDA*, the most that g + h may be in this round.
    pub fn limit(&self) -> f64 {
        self.method.as_ref().map_or(0.0, |method| method.limit())
    }

    /// The most states that the search has held.
    pub fn stored(&self) -> usize {
        self.method.as_ref().map_or(0, |method| method.stored().0)
    }

    /// The bytes that those states and the heuristic's tables take.
    pub fn bytes(&self) -> usize {
        self.table_bytes + self.method.as_ref().map_or(0, |method| method.stored().1)
    }

    pub(crate) fn visited(&self) -> Option<&Visited> {
        self.method.as_ref()?.visited()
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
            (Some(End::Solved(moves)), _) => {
                let length = moves.iter().map(|by| by.cost).sum();
                Outcome::solved(moves.clone(), length, self.lower_bound())
            }
            _ if self.is_hopeless() => Outcome::unsolvable(),
            (Some(End::Exhausted), None) => Outcome::unsolvable(),
            (Some(End::Exhausted), Some(most)) => Outcome::none_within(most.saturating_add(1)),
            _ if self.is_over_length() => Outcome::none_within(self.lower_bound()),
            _ => Outcome::unknown(self.lower_bound()),
        }
    }
}

/// A [`TextbookSearch`] search that answers in its puzzle's own moves.
pub struct Translated<M> {
    pub search: TextbookSearch,
    pub translate: fn(&[EncodedMove]) -> Vec<M>,
}

impl<M> Job for Translated<M> {
    type Context = ();

    fn advance(&mut self, context: &mut (), max_nodes: u64) -> Flow {
        self.search.advance(context, max_nodes)
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}

impl<M> Search for Translated<M> {
    type Move = M;

    fn outcome(&self) -> Outcome<M> {
        self.search.outcome().translated(self.translate)
    }
}
