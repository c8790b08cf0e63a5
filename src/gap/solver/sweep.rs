//! Decides a game of Montana without regard to length. Once all four 2s are in column 1 the rest is
//! a game of Gap, and games with different orders of suits share no position. So it lists the ways
//! to get there, and then searches on from all of them for one order at a time.

use super::block::{Block, Leap, Offer, put_best_last};
use super::bound::{cells_at_home, homes_to_fill};
use super::code::{Code, Codebook};
use super::deadlock::is_stuck;
use super::grid::{Bytes, Grid, Step, bit};
use super::opening::{Opening, with_twos_in};
use super::orders::{ACES, ORDERS, as_gap};
use super::table::{Record, Table};
use crate::search::memory::{MemoryBudget, OutOfMemory};
use std::ops::Range;

/// A full table is emptied, which costs time but no proof. This often, and the search gives up.
const MOST_EMPTYINGS: u8 = 16;

/// The opening may be too large to finish, so its exits are searched in batches that grow by this
/// factor.
const BATCH_GROWTH: u32 = 4;
const FIRST_BATCH: u32 = 4000;

pub enum Swept {
    Unfinished,
    Won(Vec<Step>),
    Lost,
}

/// A position on the current line of play.
#[derive(Clone)]
struct Fork {
    grid: Grid,
    code: Code,
    at_home: u64,
    /// The leap from the previous fork to this one.
    leap: Leap,
    /// Where this fork's untried leaps begin in the list that all forks share.
    first_leap: usize,
}

pub struct Sweep {
    start: Grid,
    opening: Opening,
    is_listed: bool,
    /// The exits being searched from, the index in [`ORDERS`] that they are given, and the next exit.
    batch: Range<u32>,
    order: usize,
    next_exit: u32,
    codebook: Codebook,
    /// The first `height` are the line of play; the rest are kept for reuse.
    forks: Vec<Fork>,
    height: usize,
    leaps: Vec<Offer>,
    block: Block,
    seen: Table<Code>,
    /// What `seen` may still take, out of what the opening has left.
    budget: MemoryBudget,
    emptyings: u8,
}

impl Sweep {
    pub fn new(start: Grid, memory_bytes: usize) -> Self {
        let blank = Fork {
            grid: start,
            code: Code::VACANT,
            at_home: 0,
            leap: Leap::default(),
            first_leap: 0,
        };
        Self {
            start,
            opening: Opening::new(start, MemoryBudget::new(memory_bytes)),
            is_listed: false,
            batch: 0..0,
            order: ORDERS.len(),
            next_exit: 0,
            codebook: Codebook::new(&start),
            forks: vec![blank],
            height: 0,
            leaps: Vec::new(),
            block: Block::EMPTY,
            seen: Table::new(),
            budget: MemoryBudget::new(0),
            emptyings: 0,
        }
    }

    pub fn grant(&mut self, bytes: usize) {
        self.opening.positions.budget.add(bytes);
        self.budget.add(bytes);
    }

    /// Visits positions until `nodes` reaches `until` or the game is decided.
    pub fn advance(&mut self, until: u64, nodes: &mut u64) -> Result<Swept, OutOfMemory> {
        while *nodes < until {
            *nodes += 1;
            while self.height > 0 && self.leaps.len() == self.forks[self.height - 1].first_leap {
                self.height -= 1;
            }
            if let Some(Offer { leap, .. }) = self.leaps.pop() {
                self.follow(leap);
            } else if self.order < ORDERS.len() {
                if !self.take_exit() {
                    continue;
                }
            } else if self.is_listed {
                return Ok(Swept::Lost);
            } else {
                self.list_exits()?;
                continue;
            }
            if self.enter()? {
                return Ok(Swept::Won(self.win()));
            }
        }
        Ok(Swept::Unfinished)
    }

    /// Goes on with the opening, until there is a batch of exits.
    fn list_exits(&mut self) -> Result<(), OutOfMemory> {
        self.is_listed = self.opening.step(&mut self.block)?;
        let (searched, found) = (self.batch.end, self.opening.exits.len() as u32);
        if self.is_listed || found >= FIRST_BATCH.max(searched * BATCH_GROWTH) {
            (self.batch, self.order, self.next_exit) = (searched..found, 0, searched);
        }
        Ok(())
    }

    /// Makes the batch's next exit the first fork. After the last it turns to the next order.
    fn take_exit(&mut self) -> bool {
        let order = ORDERS[self.order];
        if self.next_exit == self.batch.end {
            (self.order, self.next_exit) = (self.order + 1, self.batch.start);
            self.empty_table();
            return false;
        }
        if self.next_exit == self.batch.start {
            let free_cells = self.start.free_cells;
            self.codebook = Codebook::new(&Grid { free_cells, ..as_gap(&self.start, order) });
            self.empty_table();
        }
        let exit = self.opening.position(self.opening.exits[self.next_exit as usize]);
        self.next_exit += 1;
        let fork = &mut self.forks[0];
        fork.grid = as_gap(&with_twos_in(&exit, order).unwrap_or(exit), order);
        (fork.code, fork.at_home) = (self.codebook.encode(&fork.grid), cells_at_home(&fork.grid));
        true
    }

    fn empty_table(&mut self) {
        self.seen = Table::new();
        self.budget = self.opening.positions.budget.clone();
    }

    /// Makes the position after `leap` the next fork.
    #[inline(always)]
    fn follow(&mut self, leap: Leap) {
        if self.forks.len() == self.height {
            self.forks.push(self.forks[0].clone());
        }
        let (line, spare) = self.forks.split_at_mut(self.height);
        let (parent, fork) = (&line[self.height - 1], &mut spare[0]);
        fork.grid.copy_cards_from(&parent.grid);
        (fork.code, fork.at_home, fork.leap) = (parent.code, parent.at_home, leap);
        leap.play(
            &mut fork.grid,
            #[inline(always)]
            |step| {
                self.codebook.follow(&mut fork.code, step);
                fork.at_home ^= (bit(step.from) | bit(step.to)) & bit(step.card - 1);
            },
        );
    }

    /// Adds the next fork to the line, unless it is known or lost. Returns whether it is won.
    #[inline(always)]
    fn enter(&mut self) -> Result<bool, OutOfMemory> {
        let fork = &mut self.forks[self.height];
        let (code, needed) = (fork.code, homes_to_fill(&fork.grid, fork.at_home));
        if needed == 0 {
            return Ok(true);
        }
        if self.seen.find(code.hash(), |seen| *seen == code).is_some() {
            return Ok(false);
        }
        fork.first_leap = self.leaps.len();
        let open = self.block.add_leaps(&fork.grid, &Bytes::ZERO, &mut self.leaps);
        let has_choice = self.leaps.len() > fork.first_leap + 1;
        if has_choice && is_stuck(&fork.grid, ACES, needed, open) {
            self.leaps.truncate(fork.first_leap);
        } else if has_choice {
            put_best_last(&mut self.leaps[fork.first_leap..]);
        }
        self.height += 1;
        if self.seen.insert(code, |_| false, &mut self.budget).is_err() {
            self.emptyings += 1;
            self.empty_table();
        }
        if self.emptyings > MOST_EMPTYINGS { Err(OutOfMemory) } else { Ok(false) }
    }

    fn win(&self) -> Vec<Step> {
        let mut steps = self
            .opening
            .steps_to(self.opening.exits[self.next_exit as usize - 1], ORDERS[self.order]);
        let mut grid = self.start;
        steps.iter().for_each(|&step| grid.play(step));
        for fork in &self.forks[1..=self.height] {
            fork.leap.play_slowly(&mut grid, &mut |step| steps.push(step));
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gap::solver::Findings;
    use crate::gap::{Rules, Solver, breadth_first, dealt_board};
    use crate::random::Random;
    use crate::search::{Budget, MIB, Run, Search, Status};

    /// The best-first search decides small games before the sweep has a turn, so it is tried alone.
    #[test]
    fn the_sweep_agrees_with_plain_search() {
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
            if grid.twos_home().count_ones() == 4 {
                continue;
            }
            match Sweep::new(grid, 16 * MIB).advance(40_000, &mut 0).unwrap() {
                Swept::Won(steps) => {
                    let mut findings = Findings::new(board, false);
                    findings.record(grid, &mut steps.into_iter().map(Leap::of), 0);
                    assert!(board.is_won_by(&findings.moves), "{board}");
                    wins += 1;
                }
                Swept::Lost => {
                    let plain = Run::new(breadth_first(board, 64 * MIB), Budget::nodes(10_000));
                    let status = plain.finish(&mut (), &|| 0.0).job.outcome().status;
                    assert_ne!(status, Status::Solved, "{board}");
                    // Where plain search gives up, the best-first search's head start may not.
                    let fast = Run::new(Solver::new(board, 64 * MIB), Budget::nodes(50_000));
                    assert!(!fast.finish(&mut (), &|| 0.0).job.has_won(), "{board}");
                    losses += u32::from(status == Status::Unsolvable);
                }
                Swept::Unfinished => {}
            }
        }
        assert!(wins > 300 && losses > 30, "{wins} wins and {losses} losses");
    }
}
