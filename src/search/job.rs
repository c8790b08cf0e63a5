//! Long work that is done in short slices.
//!
//! A Web Worker cannot receive messages while it is inside a call, and killing it would lose its
//! tables. Every search therefore returns after about a millisecond and is called again to go on.

use super::{Outcome, Stop};

/// The state of a job after a slice of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// There is more to do.
    Working,
    /// There is more to do, and the job has just found a shorter solution or a higher lower bound.
    Improved,
    /// Nothing is left to do.
    Finished,
    /// The job ended early, for example because it ran out of memory.
    Stopped(Stop),
}

impl Flow {
    pub fn has_ended(self) -> bool {
        matches!(self, Self::Finished | Self::Stopped(_))
    }
}

/// Work that advances in slices, so that its caller can report, stop or do something else between
/// them. A job never reads a clock, so the same calls always do the same work.
pub trait Job {
    /// Data that outlives the job, such as the cube's pruning tables. It is lent for one slice at a
    /// time, so that several jobs can share it.
    type Context;

    /// Works for about a millisecond, visiting at most `max_nodes` (at least 1) more nodes.
    fn advance(&mut self, context: &mut Self::Context, max_nodes: u64) -> Flow;

    /// The number of nodes visited so far. Each job says what it counts as a node.
    fn nodes(&self) -> u64;

    /// Whether limits of time and nodes must be ignored for now. A job that guarantees an answer,
    /// as the cube's solver does, returns true until it has found its first one.
    fn must_continue(&self) -> bool {
        false
    }
}

/// A job that looks for a shortest sequence of moves.
pub trait Search: Job {
    type Move;

    /// What the search has found and proved so far. It may be called between any two slices.
    fn outcome(&self) -> Outcome<Self::Move>;
}

/// Wraps a search so that its outcome has another type of move.
pub struct Translated<S: Search, M> {
    pub search: S,
    pub translate: fn(&[S::Move]) -> Vec<M>,
}

impl<S: Search, M> Job for Translated<S, M> {
    type Context = S::Context;

    fn advance(&mut self, context: &mut S::Context, max_nodes: u64) -> Flow {
        self.search.advance(context, max_nodes)
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    fn must_continue(&self) -> bool {
        self.search.must_continue()
    }
}

impl<S: Search, M> Search for Translated<S, M> {
    type Move = M;

    fn outcome(&self) -> Outcome<M> {
        self.search.outcome().translated(self.translate)
    }
}
