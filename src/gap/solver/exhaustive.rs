//! Decides whether a game of Montana can be won at all, ignoring the length of the win.
//!
//! It splits the game where the last 2 enters column 1. [`PhaseOne`] lists the positions up to that
//! point. Phase two is a game of Gap, since no suit can change its row any more, and it is searched
//! depth first here. Games with different orders of suits have no position in common, so phase two
//! handles one order at a time and needs memory for only that order's positions.

use super::deadlock::is_deadlocked;
use super::grid::{ByteMap, Grid, GridMove, bit};
use super::hash_table::{Entry, HashTable};
use super::lower_bound::{cells_at_home, homes_to_fill};
use super::macro_move::{Chains, MacroMove, Successor, move_best_to_end};
use super::montana_key::{KeyCodec, MontanaKey};
use super::phase_one::{PhaseOne, with_twos_in};
use super::suit_order::{ACES, SUIT_ORDERS, as_gap};
use crate::search::memory::{MemoryBudget, OutOfMemory};
use std::ops::Range;

/// When the table of seen positions is full, it is emptied. Phase two has no cycles, so this only
/// repeats work. After this many times, the search gives up.
const MAX_TABLE_RESETS: u8 = 16;

/// Phase one may be too large to finish, so phase two does not wait for it. It takes phase one's
/// end positions in batches, each time their number has grown by this factor.
const BATCH_GROWTH: u32 = 4;
const FIRST_BATCH: u32 = 4000;

pub enum Decision {
    Unfinished,
    Won(Vec<GridMove>),
    Lost,
}

/// A position on the current path of phase two.
#[derive(Clone)]
struct Frame {
    grid: Grid,
    key: MontanaKey,
    /// The cells that hold their final card.
    at_home: u64,
    /// The macro move from the previous frame to this one.
    macro_move: MacroMove,
    /// The index at which this frame's untried successors begin in the list that all frames share.
    first_successor: usize,
}

pub struct ExhaustiveSearch {
    start: Grid,
    phase_one: PhaseOne,
    is_phase_one_done: bool,
    /// Phase two is being searched from these of phase one's *end nodes*, the positions at which
    /// phase one stops. They are indexes into `phase_one.end_nodes`.
    batch: Range<u32>,
    /// The index in [`SUIT_ORDERS`] of the current order. It is past the end between batches.
    order: usize,
    /// The member of `batch` to search from next.
    next_start: u32,
    codec: KeyCodec,
    /// The first `stack_len` frames are the current path. The others are kept for reuse.
    stack: Vec<Frame>,
    stack_len: usize,
    successors: Vec<Successor>,
    chains: Chains,
    seen: HashTable<MontanaKey>,
    /// The memory for `seen`, which is whatever phase one has left over.
    budget: MemoryBudget,
    table_resets: u8,
}

impl ExhaustiveSearch {
    pub fn new(start: Grid, memory_bytes: usize) -> Self {
        let blank = Frame {
            grid: start,
            key: MontanaKey::VACANT,
            at_home: 0,
            macro_move: MacroMove::default(),
            first_successor: 0,
        };
        Self {
            start,
            phase_one: PhaseOne::new(start, MemoryBudget::new(memory_bytes)),
            is_phase_one_done: false,
            batch: 0..0,
            order: SUIT_ORDERS.len(),
            next_start: 0,
            codec: KeyCodec::new(&start),
            stack: vec![blank],
            stack_len: 0,
            successors: Vec::new(),
            chains: Chains::EMPTY,
            seen: HashTable::new(),
            budget: MemoryBudget::new(0),
            table_resets: 0,
        }
    }

    pub fn add_memory(&mut self, bytes: usize) {
        self.phase_one.positions.budget.add(bytes);
        self.budget.add(bytes);
    }

    /// Visits positions until `nodes` reaches `until` or the game is decided.
    pub fn advance(&mut self, until: u64, nodes: &mut u64) -> Result<Decision, OutOfMemory> {
        while *nodes < until {
            *nodes += 1;
            while self.stack_len > 0
                && self.successors.len() == self.stack[self.stack_len - 1].first_successor
            {
                self.stack_len -= 1;
            }
            if let Some(Successor { macro_move, .. }) = self.successors.pop() {
                self.follow(macro_move);
            } else if self.order < SUIT_ORDERS.len() {
                if !self.take_start() {
                    continue;
                }
            } else if self.is_phase_one_done {
                return Ok(Decision::Lost);
            } else {
                self.advance_phase_one()?;
                continue;
            }
            if self.enter()? {
                return Ok(Decision::Won(self.win()));
            }
        }
        Ok(Decision::Unfinished)
    }

    /// Does one step of phase one, and starts a new batch if it has enough end nodes.
    fn advance_phase_one(&mut self) -> Result<(), OutOfMemory> {
        self.is_phase_one_done = self.phase_one.advance(&mut self.chains)?;
        let (searched, found) = (self.batch.end, self.phase_one.end_nodes.len() as u32);
        if self.is_phase_one_done || found >= FIRST_BATCH.max(searched * BATCH_GROWTH) {
            (self.batch, self.order, self.next_start) = (searched..found, 0, searched);
        }
        Ok(())
    }

    /// Fills the stack's first frame with the batch's next position, and returns true. At the end
    /// of the batch, it goes on to the next order of suits instead and returns false.
    fn take_start(&mut self) -> bool {
        let order = SUIT_ORDERS[self.order];
        if self.next_start == self.batch.end {
            (self.order, self.next_start) = (self.order + 1, self.batch.start);
            self.reset_table();
            return false;
        }
        if self.next_start == self.batch.start {
            let cells_for_twos = self.start.cells_for_twos;
            self.codec = KeyCodec::new(&Grid { cells_for_twos, ..as_gap(&self.start, order) });
            self.reset_table();
        }
        let position = self.phase_one.position(self.phase_one.end_nodes[self.next_start as usize]);
        self.next_start += 1;
        let frame = &mut self.stack[0];
        frame.grid = as_gap(&with_twos_in(&position, order).unwrap_or(position), order);
        (frame.key, frame.at_home) = (self.codec.encode(&frame.grid), cells_at_home(&frame.grid));
        true
    }

    fn reset_table(&mut self) {
        self.seen = HashTable::new();
        self.budget = self.phase_one.positions.budget.clone();
    }

    /// Prepares the frame above the top of the stack, as the position after `macro_move`.
    fn follow(&mut self, macro_move: MacroMove) {
        if self.stack.len() == self.stack_len {
            self.stack.push(self.stack[0].clone());
        }
        let (parents, spare) = self.stack.split_at_mut(self.stack_len);
        let (parent, frame) = (&parents[self.stack_len - 1], &mut spare[0]);
        frame.grid.copy_cards_from(&parent.grid);
        (frame.key, frame.at_home, frame.macro_move) = (parent.key, parent.at_home, macro_move);
        macro_move.play(&mut frame.grid, |grid_move| {
            self.codec.follow(&mut frame.key, grid_move);
            // A card's home is the cell `card - 1`, which changes if the card leaves or enters
            // it.
            frame.at_home ^= (bit(grid_move.from) | bit(grid_move.to)) & bit(grid_move.card - 1);
        });
    }

    /// Visits the frame that `follow` or `take_start` has just filled, and returns whether it is
    /// won. A new position is pushed on the stack, with its successors unless it is deadlocked.
    fn enter(&mut self) -> Result<bool, OutOfMemory> {
        let frame = &mut self.stack[self.stack_len];
        let (key, needed) = (frame.key, homes_to_fill(&frame.grid, frame.at_home));
        if needed == 0 {
            return Ok(true);
        }
        if self.seen.find(key.hash(), |seen| *seen == key).is_some() {
            return Ok(false);
        }
        frame.first_successor = self.successors.len();
        let chain_cells =
            self.chains.add_successors(&frame.grid, &ByteMap::ZERO, &mut self.successors);
        let branches = self.successors.len() > frame.first_successor + 1;
        // The deadlock test is worth its time only where the search would branch.
        if branches && is_deadlocked(&frame.grid, ACES, needed, chain_cells) {
            self.successors.truncate(frame.first_successor);
        } else if branches {
            move_best_to_end(&mut self.successors[frame.first_successor..]);
        }
        self.stack_len += 1;
        if self.seen.insert(key, |_| false, &mut self.budget).is_err() {
            self.table_resets += 1;
            self.reset_table();
        }
        if self.table_resets > MAX_TABLE_RESETS { Err(OutOfMemory) } else { Ok(false) }
    }

    /// All the moves of the win that has just been found, from the start of phase one.
    fn win(&self) -> Vec<GridMove> {
        let mut moves = self.phase_one.moves_to(
            self.phase_one.end_nodes[self.next_start as usize - 1],
            SUIT_ORDERS[self.order],
        );
        let mut grid = self.start;
        moves.iter().for_each(|&grid_move| grid.play(grid_move));
        for frame in &self.stack[1..=self.stack_len] {
            frame.macro_move.play(&mut grid, |grid_move| moves.push(grid_move));
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gap::solver::Findings;
    use crate::gap::{Rules, Solver, dealt_board, textbook};
    use crate::random::Random;
    use crate::search::{Algorithm, Budget, MIB, Run, Search, Status, TextbookSearch};

    /// In the whole solver, the best-first search decides small games before this one gets a turn.
    #[test]
    fn agrees_with_breadth_first_search() {
        let (mut random, mut wins, mut losses) = (Random::new(1), 0, 0);
        for number in 0..1000 {
            let mut board = dealt_board(number, 2 + (number % 7) as u8, Rules::Montana);
            for _ in 0..random.below(12) {
                let moves: Vec<_> = board.moves().collect();
                board = moves
                    .get(random.below(moves.len().max(1)))
                    .map_or(board, |&by| board.after(by));
            }
            let grid = Grid::new(&board);
            if grid.twos_in_column_1().count_ones() == 4 {
                continue;
            }
            match ExhaustiveSearch::new(grid, 16 * MIB).advance(40_000, &mut 0).unwrap() {
                Decision::Won(moves) => {
                    let mut findings = Findings::new(board, false);
                    findings.record(grid, moves.into_iter().map(MacroMove::of), 0);
                    assert!(board.is_won_by(&findings.moves), "{board}");
                    wins += 1;
                }
                Decision::Lost => {
                    let spec = textbook::search_spec(&board, 64 * MIB);
                    let plain = TextbookSearch::new(Algorithm::BreadthFirst, spec);
                    let plain = Run::new(plain, Budget::nodes(10_000));
                    let status = plain.finish(&mut (), &|| 0.0).job.outcome().status;
                    assert_ne!(status, Status::Solved, "{board}");
                    // Breadth-first search may have hit its limit, so the best-first search is
                    // asked too.
                    let solver = Run::new(Solver::new(board, 64 * MIB), Budget::nodes(50_000));
                    assert!(!solver.finish(&mut (), &|| 0.0).job.has_won(), "{board}");
                    losses += u32::from(status == Status::Unsolvable);
                }
                Decision::Unfinished => {}
            }
        }
        assert!(wins > 300 && losses > 30, "{wins} wins and {losses} losses");
    }
}
