//! Iterative deepening, plain or as IDA* (Korf, 1985).
//!
//! Each round is a depth-first search with a limit. IDA* backtracks where g + h exceeds the limit,
//! and the next round's limit is the least g + h that did. Plain iterative deepening backtracks
//! where g reaches the limit, which then rises by 1. It thus never visits the layer past the limit,
//! as IDA* with h = 0 does.
//!
//! The stack is explicit instead of recursive, so that the search can pause after any node.

use super::puzzle::{Action, EncodedMove, Observer, Step, same_state};
use super::textbook::{Ending, SearchSpec, Strategy};

/// The stacks are ordinary vectors, which need up to this multiple of their contents: when one
/// doubles it briefly holds both copies, and it leaves freed blocks behind.
const VEC_GROWTH_FACTOR: usize = 4;

/// One state on the current path.
#[derive(Clone, Copy)]
struct Frame {
    node: u32,
    parent: u32,
    by: Option<EncodedMove>,
    g: u32,
    /// The index at which this frame's moves begin in the shared stack of untried moves.
    first_move: usize,
}

const ROOT: Frame = Frame { node: 0, parent: 0, by: None, g: 0, first_move: 0 };

/// A node is one visit to a state, so a state counts again in each round. Of several shortest
/// solutions, the search finds the first in the puzzle's order of moves.
pub struct IterativeDeepening {
    /// The path from the start. Its last frame is the next to be visited.
    path: Vec<Frame>,
    /// The frames' states, one after another. It keeps the length of the longest path so far.
    states: Vec<u32>,
    /// The untried moves of all the frames, with the next one to try on top.
    untried: Vec<EncodedMove>,
    /// The greatest g + h that this round allows.
    limit: f64,
    /// The least limit that would let the search past one of this round's cuts.
    next_limit: Option<f64>,
    latest_node: u32,
    /// Whether this is plain iterative deepening, and not IDA*.
    is_plain: bool,
    avoids_cycles: bool,
    /// The greatest number of states held at once, and the bytes that the stacks took then.
    peak_states: usize,
    peak_bytes: usize,
}

impl IterativeDeepening {
    pub fn start(spec: &SearchSpec, is_plain: bool) -> Result<Self, Ending> {
        Ok(Self {
            path: vec![ROOT],
            states: spec.start.clone(),
            untried: Vec::new(),
            limit: spec.estimate(&spec.start)?,
            next_limit: None,
            latest_node: 0,
            is_plain,
            avoids_cycles: spec.puzzle.must_avoid_cycles(),
            peak_states: 1,
            peak_bytes: size_of_val(&spec.start[..]),
        })
    }

    /// Visits the last state of the path and, unless it is cut off, stacks its moves.
    fn visit(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), Ending> {
        let (depth, words) = (self.path.len() - 1, spec.start.len());
        let Frame { node, parent, by, g, first_move } = self.path[depth];
        let state = &self.states[depth * words..][..words];
        let h = spec.estimate(state)?;
        let f = f64::from(g) + h;
        let step = |action| Step { action, node, parent, by, g, h };
        if f > self.limit {
            observe(step(Action::Cut), state);
            if self.next_limit.is_none_or(|least| f < least) {
                self.next_limit = Some(f);
            }
            return Ok(());
        }
        if spec.puzzle.is_goal(state) {
            observe(step(Action::Goal), state);
            return Err(Ending::Solved(self.path.iter().filter_map(|frame| frame.by).collect()));
        }
        if self.is_plain && f == self.limit {
            observe(step(Action::Cut), state);
            self.next_limit = Some(f + 1.0);
            return Ok(());
        }
        observe(step(Action::Expand), state);
        spec.puzzle.moves(state, &mut self.untried);
        self.untried[first_move..].reverse();
        if self.path.len() == self.peak_states {
            self.states.resize(self.states.len() + words, 0);
            let lists = size_of_val(&self.path[..]) + size_of_val(&self.untried[..]);
            self.peak_states += 1;
            self.peak_bytes = size_of_val(&self.states[..]) + lists;
        }
        let has_room = self.peak_bytes <= spec.memory_bytes / VEC_GROWTH_FACTOR;
        if has_room { Ok(()) } else { Err(Ending::OutOfMemory) }
    }

    /// Whether a path may have the length `g`.
    fn may_reach(&self, spec: &SearchSpec, g: u32) -> bool {
        if self.is_plain {
            // A move that costs 2 could step over the limit.
            return f64::from(g) <= self.limit;
        }
        // With an admissible heuristic, the search ends before its limit passes `max_length`.
        spec.is_admissible() || spec.allows_length(g)
    }

    /// Backtracks to the next move that is worth trying, and extends the path with it. Returns
    /// false when the round has no move left.
    fn extend_path(&mut self, spec: &SearchSpec, observe: Observer) -> bool {
        let words = spec.start.len();
        while let Some(top) = self.path.last() {
            if self.untried.len() == top.first_move {
                self.path.pop();
                continue;
            }
            let Some(by) = self.untried.pop() else { break };
            let (parent, g) = (top.node, top.g + by.cost);
            let (before, next) = self.states.split_at_mut(self.path.len() * words);
            let (state, next) = (&before[before.len() - words..], &mut next[..words]);
            let mut skip = top.by.and_then(|previous| spec.puzzle.redundancy(previous, by));
            if skip.is_none() {
                spec.puzzle.apply(state, by, next);
                let is_next = |old| same_state(old, next);
                if self.avoids_cycles && before.chunks(words).any(is_next) {
                    skip = Some(Action::Cycle);
                }
            }
            if let Some(action) = skip {
                let (node, by) = (self.latest_node, Some(by));
                observe(Step { action, node, parent, by, g: top.g, h: 0.0 }, state);
            } else if self.may_reach(spec, g) {
                self.latest_node = self.latest_node.wrapping_add(1);
                let (node, first_move) = (self.latest_node, self.untried.len());
                self.path.push(Frame { node, parent, by: Some(by), g, first_move });
                return true;
            }
        }
        false
    }
}

impl Strategy for IterativeDeepening {
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), Ending> {
        self.visit(spec, observe)?;
        if !self.extend_path(spec, observe) {
            self.limit = self.next_limit.take().ok_or(Ending::Exhausted)?;
            self.latest_node = 0;
            self.path.push(ROOT);
        }
        Ok(())
    }

    fn bound(&self) -> f64 {
        self.limit
    }

    fn stored(&self) -> (usize, usize) {
        (self.peak_states, self.peak_bytes)
    }
}
