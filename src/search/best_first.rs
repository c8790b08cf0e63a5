//! A* (Hart, Nilsson and Raphael, 1968), uniform-cost search and greedy best-first search.
//!
//! Each keeps a frontier of states and always expands the best one. A* takes the least g + h, then
//! the greatest g, then the state that was generated first. Uniform-cost search is A* with h = 0,
//! except that it also makes the moves that cost more than 1. Greedy search takes the least h, then
//! the state that was generated first.

use super::heap::MinHeap;
use super::puzzle::{Action, EncodedMove, Observer, Step};
use super::textbook::{Algorithm, Ending, SearchSpec, Strategy};
use super::visited::Visited;

/// A node is a state taken from the frontier. That is also when it is tested for being the goal.
pub struct BestFirst {
    is_greedy: bool,
    makes_costly_moves: bool,
    visited: Visited,
    frontier: MinHeap,
    /// The greatest g + h taken from the frontier so far. Greedy search keeps the start's h here.
    bound: f64,
    // These buffers are reused by every step, to avoid allocating.
    state: Vec<u32>,
    next: Vec<u32>,
    moves: Vec<EncodedMove>,
}

impl BestFirst {
    pub fn start(spec: &SearchSpec, algorithm: Algorithm) -> Result<Self, Ending> {
        let start = &spec.start;
        let mut search = Self {
            is_greedy: algorithm == Algorithm::Greedy,
            makes_costly_moves: algorithm == Algorithm::UniformCost,
            visited: Visited::new(start.len(), true, spec.memory_bytes),
            frontier: MinHeap::default(),
            bound: spec.estimate(start)?,
            state: start.clone(),
            next: start.clone(),
            moves: Vec::new(),
        };
        search.visited.push(start, 0)?;
        search.enqueue(0, 0, 0, search.bound)?;
        Ok(search)
    }

    /// The value of g by which the frontier is ordered. Greedy search ignores g.
    fn ordering_g(&self, g: u32) -> u32 {
        if self.is_greedy { 0 } else { g }
    }

    #[inline(always)]
    fn enqueue(&mut self, node: usize, parent: usize, g: u32, h: f64) -> Result<(), Ending> {
        self.visited.set_parent(node, parent, g);
        let g = self.ordering_g(g);
        // One integer sorts by f, then by descending g, then by the state's number. This works
        // because floats that are not negative sort in the same order as their bits.
        let f = u128::from((f64::from(g) + h).to_bits());
        let key = f << 64 | u128::from(!g) << 32 | node as u128;
        Ok(self.frontier.push(key, &mut self.visited.budget)?)
    }

    /// Removes the best state from the frontier, and returns its number, g and h.
    fn pop_best(&mut self) -> Option<(usize, u32, f64)> {
        loop {
            let key = self.frontier.pop()?;
            let (f, queued_g) = (f64::from_bits((key >> 64) as u64), !(key >> 32) as u32);
            let node = key as u32 as usize;
            let g = self.visited.g(node);
            // A key with another g is stale: the state was queued again by a shorter path.
            if queued_g == self.ordering_g(g) {
                if !self.is_greedy {
                    self.bound = self.bound.max(f);
                }
                return Some((node, g, f - f64::from(queued_g)));
            }
        }
    }
}

impl Strategy for BestFirst {
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), Ending> {
        let (parent, g, h) = self.pop_best().ok_or(Ending::Exhausted)?;
        self.state.copy_from_slice(self.visited.state(parent));
        let step = |action, node: usize, by, g, h| Step {
            action,
            node: node as u32,
            parent: parent as u32,
            by,
            g,
            h,
        };
        if spec.puzzle.is_goal(&self.state) {
            observe(step(Action::Goal, parent, None, g, h), &self.state);
            return Err(spec.solution_to(&self.visited, parent));
        }
        observe(step(Action::Expand, parent, None, g, h), &self.state);

        // Greedy search normally ignores a shorter path to a known state. With `max_length` it must
        // not, because the goal may be in reach only by the shorter path.
        let reopens = !self.is_greedy || spec.max_length.is_some();
        self.moves.clear();
        spec.puzzle.moves(&self.state, &mut self.moves);
        self.moves.retain(|by| {
            (by.cost == 1 || self.makes_costly_moves) && spec.allows_length(g + by.cost)
        });
        for index in 0..self.moves.len() {
            let by = self.moves[index];
            let g = g + by.cost;
            spec.puzzle.apply(&self.state, by, &mut self.next);
            let (action, node) = match self.visited.find(&self.next) {
                None => (Action::Enqueue, self.visited.push(&self.next, parent)?),
                Some(known) if reopens && g < self.visited.g(known) => (Action::Improve, known),
                Some(known) => {
                    observe(step(Action::Duplicate, known, Some(by), g, 0.0), &self.next);
                    continue;
                }
            };
            let h = spec.estimate(&self.next)?;
            self.enqueue(node, parent, g, h)?;
            observe(step(action, node, Some(by), g, h), &self.next);
        }
        Ok(())
    }

    fn bound(&self) -> f64 {
        self.bound
    }

    fn stored(&self) -> (usize, usize) {
        (self.visited.len(), self.visited.bytes() + self.frontier.peak_bytes())
    }
}
