//! Montana's search: cyclic best first. It keeps a queue for each stage of the game and takes the
//! most promising position from each in turn, like a beam search that widens until nothing is left.
//! It runs twice: for any win, then afresh from that win for shorter ones. For a plan it runs once.

use super::block::{Block, Leap, Offer};
use super::bound::{cards_astray, least_bound};
use super::code::Codebook;
use super::deadlock::is_stuck;
use super::frontier::{Frontier, NO_NODE, Node};
use super::grid::{Bytes, Grid, Step, bit};
use super::orders::ORDERS;
use super::promise::{Aim, Signs, features, grade, likely_rows};
use super::runs::{UNPLACED_COST, free_cost, free_runs, run_ends, unplaced_cost};
use super::{Findings, NEVER};
use crate::gap::ROWS;
use crate::search::memory::{MemoryBudget, OutOfMemory};

/// Lines of play that shift a 2 out of column 1 0, 1, 2, 3 or more times have separate queues.
/// Most wins need few shifts, and such lines are so few that they are soon all tried.
const SHIFT_CLASSES: u8 = 5;

pub struct FreeRows {
    start: Grid,
    codebook: Codebook,
    block: Block,
    frontier: Frontier,
    memory_bytes: usize,
    aim: Aim,
    /// The node being expanded, its position and its untried leaps.
    parent: u32,
    grid: Grid,
    leaps: Vec<Offer>,
    /// What is left to replay of the first win, last leap first, as the second search begins.
    first_win: Vec<Leap>,
    /// The leaps of the position being graded.
    lookahead: Vec<Offer>,
    /// One for each node, while weights are being fitted.
    #[cfg(not(target_arch = "wasm32"))]
    pub lessons: Option<Vec<super::lessons::Lesson>>,
}

impl FreeRows {
    pub fn new(start: Grid, memory_bytes: usize, findings: &mut Findings) -> Self {
        findings.lower_bound = least_bound(&start, &ORDERS);
        Self {
            start,
            codebook: Codebook::new(&start),
            block: Block::EMPTY,
            frontier: Frontier::new(MemoryBudget::new(memory_bytes)),
            memory_bytes,
            aim: if findings.wants_plan { Aim::MostPlaced } else { Aim::AnyWin },
            parent: NO_NODE,
            grid: start,
            leaps: Vec::new(),
            // The start position is queued like any other, as the result of a leap of no moves.
            first_win: vec![Leap::default()],
            lookahead: Vec::new(),
            #[cfg(not(target_arch = "wasm32"))]
            lessons: None,
        }
    }

    pub fn grant(&mut self, bytes: usize) {
        self.memory_bytes += bytes;
        self.frontier.budget.add(bytes);
    }

    /// Takes a first win from another search, and looks for shorter ones.
    pub fn shorten(&mut self, win: &[Step], findings: &mut Findings) {
        let mut backwards: Vec<_> = win.iter().rev().copied().map(Leap::of).collect();
        backwards.push(Leap::default());
        self.record(backwards, 0, findings);
    }

    /// Visits positions until `findings.nodes` reaches `until` or the search is complete.
    pub fn advance(&mut self, until: u64, findings: &mut Findings) -> Result<(), OutOfMemory> {
        while findings.nodes < until && !findings.is_proved() {
            findings.nodes += 1;
            if let Some(Offer { leap, .. }) = self.leaps.pop() {
                self.reach(leap, findings)?;
            } else if let Some(leap) = self.first_win.pop() {
                match self.reach(leap, findings)? {
                    Some(index) => self.stand_on(index),
                    None => self.first_win.clear(),
                }
            } else if let Some(index) = self.frontier.pop() {
                self.expand(index, findings);
            } else {
                findings.lower_bound = findings.length;
            }
        }
        Ok(())
    }

    fn stand_on(&mut self, index: u32) {
        self.parent = index;
        self.codebook.decode(&self.frontier.node(index).code, &mut self.grid);
    }

    fn expand(&mut self, index: u32, findings: &Findings) {
        let node = self.frontier.node(index);
        let too_long = node.depth + node.bound >= findings.length;
        let overtaken = || self.frontier.find(&node.code) != Some(index);
        if self.aim == Aim::AnyWin || !too_long && !overtaken() {
            self.stand_on(index);
            self.block.add_leaps(&self.grid, &Bytes::ZERO, &mut self.leaps);
            if self.aim == Aim::MostPlaced {
                self.block.add_fillings(run_ends(free_runs(&self.grid)), &mut self.leaps);
            }
        }
    }

    /// Queues the position after `leap`, unless it is won, lost, too far on or known.
    fn reach(&mut self, leap: Leap, findings: &mut Findings) -> Result<Option<u32>, OutOfMemory> {
        let (mut depth, mut shifts) = match self.parent {
            NO_NODE => (0, 0),
            parent => {
                let node = self.frontier.node(parent);
                (node.depth, node.shifts)
            }
        };
        let mut grid = self.grid;
        leap.play_slowly(&mut grid, &mut |_| {});
        depth = depth.saturating_add(leap.length());
        let is_shift =
            leap.choice().is_some_and(|two| bit(self.grid.cell_of[two]) & grid.free_cells != 0);
        shifts = shifts.saturating_add(is_shift.into());
        let code = self.codebook.encode(&grid);
        let earlier = self.frontier.find(&code);
        if earlier.is_some_and(|index| {
            self.aim == Aim::AnyWin || self.frontier.node(index).depth <= depth
        }) {
            return Ok(None);
        }
        let (astray, wrong_column) = cards_astray(&grid);
        if depth.saturating_add(astray) >= findings.length {
            // With no win yet, this means that the line's length has overflowed. Dropping it could
            // make a winnable game look lost, so the search gives up instead.
            return if findings.length == NEVER { Err(OutOfMemory) } else { Ok(None) };
        }
        if astray == 0 {
            #[cfg(not(target_arch = "wasm32"))]
            if let Some(lessons) = &mut self.lessons {
                self.frontier
                    .line_to(self.parent)
                    .iter()
                    .for_each(|&at| lessons[at as usize].wins = true);
            }
            self.record(self.line_after(leap), 0, findings);
            return Ok(None);
        }
        self.lookahead.clear();
        let open = self.block.add_leaps(&grid, &Bytes::ZERO, &mut self.lookahead);
        let (mut bound, mut must_shift) = (astray, false);
        if self.aim == Aim::MostPlaced {
            // Beyond this, a plan's cost would no longer put the cards placed before the moves.
            if depth + astray >= UNPLACED_COST {
                return Err(OutOfMemory);
            }
            let stopping = unplaced_cost(&grid, free_runs(&grid).count_ones());
            if depth + stopping < findings.length {
                self.record(self.line_after(leap), stopping, findings);
            }
            bound = free_cost(&grid, open);
            if depth + bound >= findings.length {
                return Ok(None);
            }
        } else {
            if self.lookahead.is_empty() {
                return Ok(None);
            }
            must_shift = is_stuck(&grid, likely_rows(&grid), wrong_column, open);
            if must_shift && is_stuck(&grid, [Grid::column(0); ROWS], wrong_column, open) {
                return Ok(None);
            }
        }
        let (leaps, reached) = (self.lookahead.len() as i32, open.count_ones() as i32);
        let features = features(&grid, &Signs { depth: depth.into(), leaps, reached, must_shift });
        let class = shifts.saturating_add(must_shift.into()).min(SHIFT_CLASSES - 1);
        let queue = usize::from(astray) * usize::from(SHIFT_CLASSES) + usize::from(class);
        let node = Node { code, parent: self.parent, leap, depth, bound, shifts };
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(lessons) = &mut self.lessons {
            lessons.push(super::lessons::Lesson { queue, features, wins: false });
        }
        self.frontier.push(node, earlier, queue, grade(&features, self.aim)).map(Some)
    }

    /// The leaps from the start through the node being expanded and `last`, last first.
    fn line_after(&self, last: Leap) -> Vec<Leap> {
        let mut backwards = vec![last];
        for index in self.frontier.line_to(self.parent) {
            backwards.push(self.frontier.node(index).leap);
        }
        backwards
    }

    fn record(&mut self, backwards: Vec<Leap>, unplaced_cost: u16, findings: &mut Findings) {
        findings.record(self.start, &mut backwards.iter().rev().copied(), unplaced_cost);
        if self.aim == Aim::AnyWin {
            self.aim = Aim::ShorterWin;
            self.frontier = Frontier::new(MemoryBudget::new(self.memory_bytes));
            (self.parent, self.grid, self.first_win) = (NO_NODE, self.start, backwards);
            self.leaps.clear();
        }
    }
}
