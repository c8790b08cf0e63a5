//! A* (Hart, Nilsson and Raphael, 1968) and greedy best-first search, which differ in their order.

use super::heap::MinHeap;
use super::puzzle::{Action, EncodedMove, Observer, Step};
use super::textbook::{End, Method, SearchSpec};
use super::visited::Visited;

/// A node is a state taken from the frontier, where it is tested. A* takes the least g + h, then
/// the greatest g, then the state met first. Greedy search takes the least h, then the state met
/// first.
pub struct BestFirst {
    is_greedy: bool,
    visited: Visited,
    frontier: MinHeap,
    /// The greatest g + h taken so far.
    limit: f64,
    state: Vec<u32>,
    next: Vec<u32>,
    moves: Vec<EncodedMove>,
}

impl BestFirst {
    pub fn start(spec: &SearchSpec, is_greedy: bool) -> Result<Self, End> {
        let start = &spec.start;
        let mut search = Self {
            is_greedy,
            visited: Visited::new(start.len(), true, spec.memory_bytes),
            frontier: MinHeap::default(),
            limit: spec.estimate(start)?,
            state: start.clone(),
            next: start.clone(),
            moves: Vec::new(),
        };
        search.visited.push(start, 0)?;
        search.enqueue(0, 0, 0, search.limit)?;
        Ok(search)
    }

    /// The part of g that counts in the order.
    fn counted(&self, g: u32) -> u32 {
        if self.is_greedy { 0 } else { g }
    }

    #[inline(always)]
    fn enqueue(&mut self, node: usize, parent: usize, g: u32, h: f64) -> Result<(), End> {
        self.visited.reach(node, parent, g);
        let g = self.counted(g);
        // Numbers from 0 up have the order of their bits.
        let f = u128::from((f64::from(g) + h).to_bits());
        let key = f << 64 | u128::from(!g) << 32 | node as u128;
        Ok(self.frontier.push(key, &mut self.visited.budget)?)
    }

    /// The best state on the frontier, with its g and h.
    fn take(&mut self) -> Option<(usize, u32, f64)> {
        loop {
            let key = self.frontier.pop()?;
            let (f, counted) = (f64::from_bits((key >> 64) as u64), !(key >> 32) as u32);
            let node = key as u32 as usize;
            let g = self.visited.g(node);
            // Otherwise a shorter way to the state has been found since, and has its own key.
            if counted == self.counted(g) {
                if !self.is_greedy {
                    self.limit = self.limit.max(f);
                }
                return Some((node, g, f - f64::from(counted)));
            }
        }
    }
}

impl Method for BestFirst {
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), End> {
        let (parent, g, h) = self.take().ok_or(End::Exhausted)?;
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
            return Err(spec.solved_at(&self.visited, parent));
        }
        observe(step(Action::Expand, parent, None, g, h), &self.state);
        if Some(g) == spec.max_length {
            return Ok(());
        }

        // Under a limit on length, a state first met by a long way must get its chance by a short one.
        let reopens = !self.is_greedy || spec.max_length.is_some();
        spec.single_moves(&self.state, &mut self.moves);
        for index in 0..self.moves.len() {
            let (by, g) = (self.moves[index], g + 1);
            spec.puzzle.apply(&self.state, by, &mut self.next);
            let (action, node) = match self.visited.find(&self.next) {
                None => (Action::Enqueue, self.visited.push(&self.next, parent)?),
                Some(twin) if reopens && g < self.visited.g(twin) => (Action::Improve, twin),
                Some(twin) => {
                    observe(step(Action::Duplicate, twin, Some(by), g, 0.0), &self.next);
                    continue;
                }
            };
            let h = spec.estimate(&self.next)?;
            self.enqueue(node, parent, g, h)?;
            observe(step(action, node, Some(by), g, h), &self.next);
        }
        Ok(())
    }

    fn limit(&self) -> f64 {
        self.limit
    }

    fn stored(&self) -> (usize, usize) {
        (self.visited.len(), self.visited.bytes() + self.frontier.peak_bytes())
    }
}
