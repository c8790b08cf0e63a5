//! Depth-first search with a visited table.
//!
//! Without a depth limit, each state is entered once. With one, a state that was first reached by a
//! long path may have had its successors cut off, so it is entered again when a shorter path reaches
//! it. Every state within the limit is then entered at its true distance before the search ends,
//! which makes "no solution within the limit" a proof.
//!
//! The search needs no stack of its own, since the table's parent links lead back along its path.

use super::memory::PagedVec;
use super::puzzle::{Action, EncodedMove, Observer, Step};
use super::textbook::{Ending, SearchSpec, Strategy};
use super::visited::Visited;

/// How a state was last entered, and how far the search has got among its moves.
#[derive(Clone, Copy)]
struct Cursor {
    /// The move that led to this state, or `None` for the start.
    by: Option<EncodedMove>,
    moves_tried: u32,
}

/// A node is a state entered. That is also when it is tested for being the goal.
pub struct DepthFirst {
    visited: Visited,
    /// One cursor for each visited state.
    cursors: PagedVec<Cursor>,
    /// The last state of the path, which is the next to be entered.
    current: usize,
    has_tested_start: bool,
    // These buffers are reused by every step, to avoid allocating.
    state: Vec<u32>,
    next: Vec<u32>,
    moves: Vec<EncodedMove>,
}

impl DepthFirst {
    pub fn start(spec: &SearchSpec) -> Result<Self, Ending> {
        let start = &spec.start;
        let mut visited = Visited::new(start.len(), true, spec.memory_bytes);
        let mut cursors = PagedVec::default();
        visited.push(start, 0)?;
        cursors.push(Cursor { by: None, moves_tried: 0 }, &mut visited.budget)?;
        let (state, next, moves) = (start.clone(), start.clone(), Vec::new());
        Ok(Self { visited, cursors, current: 0, has_tested_start: false, state, next, moves })
    }

    /// Reports a step that concerns the last state of the path.
    fn report(&self, action: Action, observe: Observer) {
        let Self { visited, cursors, current, .. } = self;
        let (node, parent) = (*current as u32, visited.parent(*current) as u32);
        let (by, g) = (cursors[*current].by, visited.g(*current));
        observe(Step { action, node, parent, by, g, h: 0.0 }, visited.state(*current));
    }

    /// Extends the path by the next move that leads to a state worth entering. Returns false if the
    /// last state of the path has no such move left.
    fn extend_path(&mut self, spec: &SearchSpec, observe: Observer) -> Result<bool, Ending> {
        let parent = self.current;
        let Cursor { by: previous, moves_tried } = self.cursors[parent];
        self.state.copy_from_slice(self.visited.state(parent));
        self.moves.clear();
        spec.puzzle.moves(&self.state, &mut self.moves);
        for (index, &by) in self.moves.iter().enumerate().skip(moves_tried as usize) {
            let g = self.visited.g(parent) + by.cost;
            if !spec.allows_length(g) {
                continue;
            }
            let step = |action, node: usize| {
                let (node, parent) = (node as u32, parent as u32);
                Step { action, node, parent, by: Some(by), g, h: 0.0 }
            };
            // No shortest path turns one face twice in a row, so skipping that loses no solution
            // within the limit. The visited table catches the two orders of commuting moves.
            let redundancy = previous.and_then(|previous| spec.puzzle.redundancy(previous, by));
            if redundancy == Some(Action::SameFace) {
                observe(step(Action::SameFace, parent), &self.state);
                continue;
            }
            spec.puzzle.apply(&self.state, by, &mut self.next);
            let cursor = Cursor { by: Some(by), moves_tried: 0 };
            let node = match self.visited.find(&self.next) {
                None => {
                    self.cursors.push(cursor, &mut self.visited.budget)?;
                    self.visited.push(&self.next, parent)?
                }
                Some(known) if spec.max_length.is_some() && g < self.visited.g(known) => {
                    observe(step(Action::Improve, known), &self.next);
                    self.cursors[known] = cursor;
                    known
                }
                Some(known) => {
                    observe(step(Action::Duplicate, known), &self.next);
                    continue;
                }
            };
            self.cursors[parent].moves_tried = index as u32 + 1;
            self.visited.set_parent(node, parent, g);
            self.current = node;
            return Ok(true);
        }
        Ok(false)
    }

    /// Takes the last state off the path. Leaving the start ends the search.
    fn backtrack(&mut self) -> Result<(), Ending> {
        if self.current == 0 {
            return Err(Ending::Exhausted);
        }
        self.current = self.visited.parent(self.current);
        Ok(())
    }
}

impl Strategy for DepthFirst {
    fn step(&mut self, spec: &SearchSpec, observe: Observer) -> Result<(), Ending> {
        self.has_tested_start = true;
        if spec.puzzle.is_goal(self.visited.state(self.current)) {
            self.report(Action::Goal, observe);
            return Err(spec.solution_to(&self.visited, self.current));
        }
        if spec.max_length == Some(self.visited.g(self.current)) {
            self.report(Action::Cut, observe);
            self.backtrack()?;
        } else {
            self.report(Action::Expand, observe);
        }
        while !self.extend_path(spec, observe)? {
            self.backtrack()?;
            self.report(Action::Backtrack, observe);
        }
        Ok(())
    }

    /// Until it ends, the search proves only that the start is no goal.
    fn bound(&self) -> f64 {
        u8::from(self.has_tested_start).into()
    }

    fn stored(&self) -> (usize, usize) {
        (self.visited.len(), self.visited.bytes() + self.cursors.bytes())
    }
}
