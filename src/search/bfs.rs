//! Breadth-first search, from the start or from both ends at once.
//!
//! A layer is the set of states at one distance from an end. The bidirectional search uses a single
//! queue that begins with the start and the goal, so its layers alternate between the two ends. It
//! needs a puzzle with one goal and reversible moves.

use super::puzzle::{Action, EncodedMove, Observer, Step};
use super::textbook::{Ending, SearchSpec, Strategy};
use super::visited::{DuplicateCheck, Visited};

/// A node is a state taken from the queue. A state is tested for being the goal when it is queued.
pub struct BreadthFirst {
    visited: Visited,
    /// The queue consists of the visited states from this number on.
    front: usize,
    /// The index of the layer that is being expanded.
    layer: usize,
    /// For each layer that has been fully generated, the number of the first state after it.
    layer_ends: Vec<usize>,
    /// The number of ends that are searched from: 1 or 2.
    ends: usize,
    // These buffers are reused by every step, to avoid allocating.
    state: Vec<u32>,
    next: Vec<u32>,
    moves: Vec<EncodedMove>,
}

impl BreadthFirst {
    pub fn start(
        spec: &SearchSpec,
        from_both_ends: bool,
        duplicate_check: DuplicateCheck,
    ) -> Result<Self, Ending> {
        let SearchSpec { puzzle, start, .. } = spec;
        if puzzle.is_goal(start) {
            return Err(Ending::Solved(Vec::new()));
        }
        let mut visited = Visited::new(start.len(), false, spec.memory_bytes);
        visited.duplicate_check = duplicate_check;
        visited.push(start, 0)?;
        let mut layer_ends = vec![1];
        if from_both_ends {
            layer_ends.push(visited.push(&puzzle.goals()[0], 1)? + 1);
        }
        let (ends, state, next) = (layer_ends.len(), start.clone(), start.clone());
        Ok(Self { visited, front: 0, layer: 0, layer_ends, ends, state, next, moves: Vec::new() })
    }

    /// Returns 0 for a state reached from the start, and 1 for one reached from the goal.
    fn side_of(&self, index: usize) -> usize {
        // The count is the index of the state's layer, and the layers alternate between the ends.
        self.layer_ends.iter().filter(|&&end| end <= index).count() % self.ends
    }
}

impl Strategy for BreadthFirst {
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), Ending> {
        let parent = self.front;
        self.front += 1;
        self.state.copy_from_slice(self.visited.state(parent));
        let depth = (self.layer / self.ends) as u32;
        let step = |action, node: usize, by: Option<EncodedMove>| {
            let g = depth + u32::from(by.is_some());
            Step { action, node: node as u32, parent: parent as u32, by, g, h: 0.0 }
        };
        observe(step(Action::Expand, parent, None), &self.state);

        spec.unit_cost_moves(&self.state, &mut self.moves);
        for &by in &self.moves {
            spec.puzzle.apply(&self.state, by, &mut self.next);
            match self.visited.find(&self.next) {
                Some(known) if self.ends == 2 && self.side_of(known) != self.layer % 2 => {
                    observe(step(Action::Meet, known, Some(by)), &self.next);
                    // The start is state 0, so the path with that root is the solution's first
                    // half.
                    let (mut first, mut second) =
                        (self.visited.path_to_root(parent), self.visited.path_to_root(known));
                    if second.last() == Some(&0) {
                        (first, second) = (second, first);
                    }
                    first.reverse();
                    first.extend(second);
                    return Err(Ending::Solved(spec.moves_along(&self.visited, &first)));
                }
                Some(known) => observe(step(Action::Duplicate, known, Some(by)), &self.next),
                None => {
                    let node = self.visited.push(&self.next, parent)?;
                    observe(step(Action::Enqueue, node, Some(by)), &self.next);
                    if spec.puzzle.is_goal(&self.next) {
                        observe(step(Action::Goal, node, Some(by)), &self.next);
                        return Err(spec.solution_to(&self.visited, node));
                    }
                }
            }
        }

        if self.front == self.layer_ends[self.layer] {
            self.layer += 1;
            self.layer_ends.push(self.visited.len());
        }
        if self.front < self.visited.len() { Ok(()) } else { Err(Ending::Exhausted) }
    }

    /// Each layer that was expanded without success rules out one more solution length.
    fn bound(&self) -> f64 {
        (self.layer + 1) as f64
    }

    fn visited(&self) -> Option<&Visited> {
        Some(&self.visited)
    }

    fn stored(&self) -> (usize, usize) {
        (self.visited.len(), self.visited.bytes())
    }
}
