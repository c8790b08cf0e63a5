//! Reviews a game that has been played, to find the move after which it could no longer be won.

use super::{Board, Move, Solver, card_name};
use crate::error::{Cause, Result};
use crate::search::{Flow, Job};

/// Whether a game that has been played so far can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum GameStatus {
    Winnable,
    Lost,
    /// The starting position had no win.
    LostFromStart,
    /// The search has not yet decided the final position.
    Unknown,
}

/// Solves a game's positions from the last to the first, until one can be won. The move that was
/// made in that position lost the game, since all the later positions have been proved lost.
pub struct Review {
    /// The positions not yet proved lost. The solver is working on the last of them.
    positions: Vec<Board>,
    move_count: usize,
    memory_bytes: usize,
    solver: Solver,
    /// The nodes spent on the positions that were proved lost.
    earlier_nodes: u64,
}

impl Review {
    /// Fails at the first move that is not legal.
    pub fn new(start: Board, moves: &[Move], memory_bytes: usize) -> Result<Self> {
        let mut positions = Vec::with_capacity(moves.len() + 1);
        positions.push(start);
        for (index, &played) in moves.iter().enumerate() {
            let next = positions[index].play(played);
            let illegal = || Cause::IllegalMove { text: card_name(played.card), number: index + 1 };
            positions.push(next.ok_or_else(illegal)?);
        }
        let memory_bytes = memory_bytes.saturating_sub(positions.capacity() * size_of::<Board>());
        let solver = Solver::new(positions[moves.len()], memory_bytes);
        Ok(Self { positions, move_count: moves.len(), memory_bytes, solver, earlier_nodes: 0 })
    }

    pub fn status(&self) -> GameStatus {
        match (self.positions.len().checked_sub(1), self.solver.has_won()) {
            (None, _) => GameStatus::LostFromStart,
            (Some(played), true) if played == self.move_count => GameStatus::Winnable,
            (Some(played), false) if played == self.move_count => GameStatus::Unknown,
            (Some(_), _) => GameStatus::Lost,
        }
    }

    /// The index of the move that lost the game, once that is proved.
    pub fn losing_move(&self) -> Option<usize> {
        let played = self.positions.len().checked_sub(1)?;
        (played < self.move_count && self.solver.has_won()).then_some(played)
    }
}

impl Job for Review {
    type Context = ();

    fn advance(&mut self, context: &mut (), max_nodes: u64) -> Flow {
        match self.solver.advance(context, max_nodes) {
            _ if self.solver.has_won() => Flow::Finished,
            Flow::Finished => {
                let has_just_proved_loss = self.status() == GameStatus::Unknown;
                self.positions.pop();
                let Some(&earlier) = self.positions.last() else { return Flow::Finished };
                self.earlier_nodes = self.nodes();
                self.solver = Solver::new(earlier, self.memory_bytes);
                if has_just_proved_loss { Flow::Improved } else { Flow::Working }
            }
            Flow::Improved => Flow::Working,
            flow => flow,
        }
    }

    fn nodes(&self) -> u64 {
        self.earlier_nodes + self.solver.nodes()
    }
}
