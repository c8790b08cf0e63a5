//! Advice for a player: whether each legal move can still lead to a win, and how well it can do.

use super::{Board, Move, Plan, Planner};
use crate::search::{Flow, Job, Outcome, Search, Stop};

/// A legal move, and the search of the position after it.
struct Candidate {
    first: Move,
    planner: Planner,
    ended: bool,
}

/// Plans the position after each legal move. The moves take turns and have equal shares of the
/// memory, so that a hard one cannot starve the others.
pub struct Advice {
    candidates: Vec<Candidate>,
    out_of_memory: bool,
}

impl Advice {
    pub fn new(board: Board, memory_bytes: usize) -> Self {
        let share = memory_bytes / board.moves().count().max(1);
        let candidate = |first| Candidate {
            first,
            planner: Planner::new(board.after(first), share),
            ended: false,
        };
        Self { candidates: board.moves().map(candidate).collect(), out_of_memory: false }
    }

    /// Each of [`Board::moves`], with what is known about the wins that start with that move. The
    /// outcome's moves, length and lower bound count the move itself.
    pub fn outcomes(&self) -> Vec<(Move, Outcome<Move>)> {
        let outcome = |candidate: &Candidate| {
            let mut outcome = candidate.planner.outcome();
            if let Some(length) = &mut outcome.length {
                *length += 1;
                outcome.moves.insert(0, candidate.first);
            }
            outcome.lower_bound = outcome.lower_bound.map(|bound| bound + 1);
            (candidate.first, outcome)
        };
        self.candidates.iter().map(outcome).collect()
    }

    /// For each of [`Board::moves`], the best play that is known to start with it.
    pub fn plans(&self) -> Vec<Plan> {
        let plan = |candidate: &Candidate| {
            let mut plan = candidate.planner.plan();
            plan.moves.insert(0, candidate.first);
            plan
        };
        self.candidates.iter().map(plan).collect()
    }
}

impl Job for Advice {
    type Context = ();

    fn advance(&mut self, context: &mut (), max_nodes: u64) -> Flow {
        let unfinished = self.candidates.iter_mut().filter(|candidate| !candidate.ended);
        let mut flow = Flow::Working;
        if let Some(candidate) = unfinished.min_by_key(|candidate| candidate.planner.nodes()) {
            flow = candidate.planner.advance(context, max_nodes);
            candidate.ended = matches!(flow, Flow::Finished | Flow::Stopped(_));
            self.out_of_memory |= matches!(flow, Flow::Stopped(_));
        }
        match flow {
            _ if self.candidates.iter().all(|candidate| candidate.ended) => {
                if self.out_of_memory {
                    Flow::Stopped(Stop::Memory)
                } else {
                    Flow::Finished
                }
            }
            Flow::Working => Flow::Working,
            _ => Flow::Improved,
        }
    }

    fn nodes(&self) -> u64 {
        self.candidates.iter().map(|candidate| candidate.planner.nodes()).sum()
    }
}
