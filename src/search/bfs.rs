//! Breadth-first search, from the start or from both ends at once.
//!
//! From both ends, the queue begins with the start and the goal, so its layers belong to each in
//! turn. That needs a puzzle with one goal, whose moves can all be undone.

use super::puzzle::{Action, EncodedMove, Observer, Step};
use super::textbook::{End, Method, SearchSpec};
use super::visited::{DuplicateCheck, Visited};

/// A node is a state taken from the queue. States are tested as they join it.
pub struct BreadthFirst {
    visited: Visited,
    /// The queue is the visited states from this one on.
    front: usize,
    /// The layer of the front of the queue.
    layer: usize,
    /// The first state after each layer that is whole.
    layer_ends: Vec<usize>,
    /// 1, or 2 from both ends.
    ends: usize,
    state: Vec<u32>,
    next: Vec<u32>,
    moves: Vec<EncodedMove>,
}

impl BreadthFirst {
    pub fn start(
        spec: &SearchSpec,
        from_both_ends: bool,
        duplicate_check: DuplicateCheck,
    ) -> Result<Self, End> {
        let SearchSpec { puzzle, start, .. } = spec;
        if puzzle.is_goal(start) {
            return Err(End::Solved(Vec::new()));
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

    /// 0 for a state reached from the start, and 1 for one reached from the goal.
    fn side_of(&self, index: usize) -> usize {
        self.layer_ends.iter().filter(|&&end| end <= index).count() % self.ends
    }
}

impl Method for BreadthFirst {
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), End> {
        let parent = self.front;
        self.front += 1;
        self.state.copy_from_slice(self.visited.state(parent));
        let depth = (self.layer / self.ends) as u32;
        let step = |action, node: usize, by: Option<EncodedMove>| {
            let g = depth + u32::from(by.is_some());
            Step { action, node: node as u32, parent: parent as u32, by, g, h: 0.0 }
        };
        observe(step(Action::Expand, parent, None), &self.state);

        spec.single_moves(&self.state, &mut self.moves);
        for &by in &self.moves {
            spec.puzzle.apply(&self.state, by, &mut self.next);
            match self.visited.find(&self.next) {
                Some(twin) if self.ends == 2 && self.side_of(twin) != self.layer % 2 => {
                    observe(step(Action::Meet, twin, Some(by)), &self.next);
                    // The start is state 0, so the way that ends in it is the first half.
                    let (mut first, mut second) =
                        (self.visited.way_back(parent), self.visited.way_back(twin));
                    if second.last() == Some(&0) {
                        (first, second) = (second, first);
                    }
                    first.reverse();
                    first.extend(second);
                    return Err(End::Solved(spec.moves_along(&self.visited, &first)));
                }
                Some(twin) => observe(step(Action::Duplicate, twin, Some(by)), &self.next),
                None => {
                    let node = self.visited.push(&self.next, parent)?;
                    observe(step(Action::Enqueue, node, Some(by)), &self.next);
                    if spec.puzzle.is_goal(&self.next) {
                        observe(step(Action::Goal, node, Some(by)), &self.next);
                        return Err(spec.solved_at(&self.visited, node));
                    }
                }
            }
        }

        if self.front == self.layer_ends[self.layer] {
            self.layer += 1;
            self.layer_ends.push(self.visited.len());
        }
        if self.front < self.visited.len() { Ok(()) } else { Err(End::Exhausted) }
    }

    /// Each layer that has been expanded rules out one more length.
    fn limit(&self) -> f64 {
        (self.layer + 1) as f64
    }

    fn visited(&self) -> Option<&Visited> {
        Some(&self.visited)
    }

    fn stored(&self) -> (usize, usize) {
        (self.visited.len(), self.visited.bytes())
    }
}
