//! Iterative deepening A* (Korf, 1985), as in the textbook but with an explicit stack.

use super::puzzle::{Action, EncodedMove, Observer, Step, same_state};
use super::textbook::{End, Method, SearchSpec};

/// A list that doubles holds its old copy and its new one for a moment, and leaves holes behind.
const GROWTH_ALLOWANCE: usize = 4;

#[derive(Clone, Copy)]
struct Frame {
    node: u32,
    parent: u32,
    by: Option<EncodedMove>,
    g: u32,
    /// How many of the untried moves belong to the frames before this one.
    earlier_moves: usize,
}

const ROOT: Frame = Frame { node: 0, parent: 0, by: None, g: 0, earlier_moves: 0 };

/// A node is a state looked at, in any round. Of several shortest solutions it finds the first in
/// the puzzle's order of moves.
pub struct IterativeDeepening {
    /// Its last frame is the next to be looked at.
    path: Vec<Frame>,
    /// The state of each frame in turn, as far as the path has ever reached.
    states: Vec<u32>,
    /// The next to try is last.
    untried: Vec<EncodedMove>,
    /// The most that g + h may be in this round.
    limit: f64,
    /// The least g + h that this round has cut.
    next_limit: Option<f64>,
    latest_node: u32,
    avoids_cycles: bool,
    /// The most states held, and their bytes.
    stored: (usize, usize),
}

impl IterativeDeepening {
    pub fn start(spec: &SearchSpec) -> Result<Self, End> {
        Ok(Self {
            path: vec![ROOT],
            states: spec.start.clone(),
            untried: Vec::new(),
            limit: spec.estimate(&spec.start)?,
            next_limit: None,
            latest_node: 0,
            avoids_cycles: spec.puzzle.must_avoid_cycles(),
            stored: (1, size_of_val(&spec.start[..])),
        })
    }

    /// Looks at the end of the path, and notes the moves to try from there.
    #[inline(always)]
    fn visit(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), End> {
        let (depth, words) = (self.path.len() - 1, spec.start.len());
        let Frame { node, parent, by, g, earlier_moves } = self.path[depth];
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
            return Err(End::Solved(self.path.iter().filter_map(|frame| frame.by).collect()));
        }
        observe(step(Action::Expand), state);
        spec.puzzle.moves(state, &mut self.untried);
        self.untried[earlier_moves..].reverse();
        if self.path.len() == self.stored.0 {
            self.states.resize(self.states.len() + words, 0);
            let lists = size_of_val(&self.path[..]) + size_of_val(&self.untried[..]);
            self.stored = (self.stored.0 + 1, size_of_val(&self.states[..]) + lists);
        }
        let has_room = self.stored.1 <= spec.memory_bytes / GROWTH_ALLOWANCE;
        if has_room { Ok(()) } else { Err(End::OutOfMemory) }
    }

    /// Backs up to a move that is worth trying, and makes it. False when the round has none left.
    #[inline(always)]
    fn go_on(&mut self, spec: &SearchSpec, observe: Observer) -> bool {
        let words = spec.start.len();
        while let Some(top) = self.path.last() {
            if self.untried.len() == top.earlier_moves {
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
            } else if spec.is_admissible() || spec.max_length.is_none_or(|most| g <= most) {
                self.latest_node = self.latest_node.wrapping_add(1);
                let (node, earlier_moves) = (self.latest_node, self.untried.len());
                self.path.push(Frame { node, parent, by: Some(by), g, earlier_moves });
                return true;
            }
        }
        false
    }
}

impl Method for IterativeDeepening {
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), End> {
        self.visit(spec, observe)?;
        if !self.go_on(spec, observe) {
            self.limit = self.next_limit.take().ok_or(End::Exhausted)?;
            self.latest_node = 0;
            self.path.push(ROOT);
        }
        Ok(())
    }

    fn limit(&self) -> f64 {
        self.limit
    }

    fn stored(&self) -> (usize, usize) {
        self.stored
    }
}
