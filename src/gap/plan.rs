//! The best play before a redeal.

use super::solver::Placer;
use super::{Board, Move, Solver};
use crate::search::{Flow, Job, Outcome, Search, Status, Stop};

/// While it is open whether the game can be won, the search for a win has this many nodes for each
/// one of the search for the most cards, and this many times its memory.
const WIN_NODES: u64 = 16;
const WIN_MEMORY: usize = 3;

/// A line of play, and how many cards it leaves in sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub moves: Vec<Move>,
    pub placed: usize,
    /// Proved: no play places more, and none places as many in fewer moves.
    pub optimal: bool,
}

/// Looks for a win and, until it has one, for the play that places the most cards.
///
/// ```
/// use fewest::gap::{Planner, read};
/// use fewest::search::{Budget, MIB, Run, Search, Status, system_clock};
///
/// let board = read("11 0 22 13 / 21 12 0 23 / 31 32 33 0 / 41 43 0 42", None)?.board;
/// let run = Run::new(Planner::new(board, MIB), Budget::UNLIMITED).finish(&mut (), &system_clock());
/// assert_eq!(run.job.outcome().status, Status::Unsolvable);
/// assert_eq!((run.job.plan().placed, run.job.plan().optimal), (6, true));
/// # Ok::<(), fewest::error::Error>(())
/// ```
pub struct Planner {
    board: Board,
    solver: Solver,
    placer: Placer,
    /// The memory that passes from one search to the other when it ends.
    solver_bytes: usize,
    placer_bytes: usize,
}

impl Planner {
    pub fn new(board: Board, memory_bytes: usize) -> Self {
        let placer_bytes = memory_bytes / (1 + WIN_MEMORY);
        let solver_bytes = memory_bytes - placer_bytes;
        let (solver, placer) = (Solver::new(board, solver_bytes), Placer::new(board, placer_bytes));
        Self { board, solver, placer, solver_bytes, placer_bytes }
    }

    /// Takes a known win as the plan to beat. Moves that do not win are ignored.
    pub fn offer(&mut self, win: &[Move]) {
        self.solver.offer(win);
        if self.solver.has_won() {
            self.placer.0.give_up();
        }
    }

    /// The best play so far, which is a win if one is known.
    pub fn plan(&self) -> Plan {
        let outcome = self.outcome();
        let (moves, optimal) = match outcome.status {
            Status::Solved => (outcome.moves.clone(), outcome.is_optimal()),
            _ => (self.placer.moves().to_vec(), self.placer.is_proved()),
        };
        let end = self.board.play_all(&moves).expect("the moves found are legal");
        Plan { moves, placed: end.placed(), optimal }
    }
}

impl Job for Planner {
    type Context = ();

    fn advance(&mut self, context: &mut (), max_nodes: u64) -> Flow {
        let (solver, placer) = (&mut self.solver, &mut self.placer.0);
        let placers_turn = placer.is_searching() && placer.nodes() * WIN_NODES <= solver.nodes();
        let flow = if placers_turn || !solver.is_searching() {
            placer.advance(context, max_nodes)
        } else {
            solver.advance(context, max_nodes)
        };
        if solver.has_won() {
            placer.give_up();
        }
        if !placer.is_searching() {
            solver.grant(std::mem::take(&mut self.placer_bytes));
        }
        if !solver.is_searching() {
            placer.grant(std::mem::take(&mut self.solver_bytes));
        }
        let has_ended = !solver.is_searching() && !placer.is_searching();
        match flow {
            _ if self.placer.is_proved() || self.solver.has_won() && self.solver.is_proved() => {
                self.solver.give_up();
                Flow::Finished
            }
            _ if has_ended => Flow::Stopped(Stop::Memory),
            Flow::Working => Flow::Working,
            _ => Flow::Improved,
        }
    }

    fn nodes(&self) -> u64 {
        self.solver.nodes() + self.placer.0.nodes()
    }
}

impl Search for Planner {
    type Move = Move;

    /// What either search knows about winning.
    fn outcome(&self) -> Outcome<Move> {
        let (solved, moves) = (self.solver.outcome(), self.placer.moves());
        let length = moves.len() as u32;
        match (self.board.is_won_by(moves), self.placer.is_proved()) {
            (false, true) => Outcome::unsolvable(),
            (true, true) => Outcome::solved(moves.to_vec(), length, length),
            (true, false) if solved.length.is_none_or(|other| length < other) => {
                Outcome::solved(moves.to_vec(), length, solved.lower_bound.unwrap_or(0))
            }
            _ => solved,
        }
    }
}
