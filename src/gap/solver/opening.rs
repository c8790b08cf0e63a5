//! Lists the positions of a game of Montana up to where the order of its suits matters: all four 2s
//! are in column 1, and a gap can get behind one.
//!
//! While column 1 has a gap, the 2s in it can be put in any order and back again. Such a position
//! is *fluid*, and is kept once for all its orders.

use super::block::{Block, Leap, Offer};
use super::bound::cards_astray;
use super::code::Codebook;
use super::deadlock::is_stuck;
use super::frontier::{Frontier, NO_NODE, Node};
use super::grid::{Bytes, EACH_ROW, GAP, Grid, STRIDE, Step, TWOS, bit, lowest, members};
use super::orders::{ORDERS, Order, row_in};
use super::promise::GRADES;
use crate::gap::ROWS;
use crate::search::memory::{MemoryBudget, OutOfMemory, PagedVec};

pub struct Opening {
    start: Grid,
    codebook: Codebook,
    pub positions: Frontier,
    /// The nodes at which the order matters. Their 2s may be in any.
    pub exits: PagedVec<u32>,
    /// The node being expanded, its position and its untried leaps.
    parent: u32,
    grid: Grid,
    leaps: Vec<Offer>,
}

impl Opening {
    pub fn new(start: Grid, budget: MemoryBudget) -> Self {
        let (codebook, positions) = (Codebook::new(&start), Frontier::new(budget));
        Self {
            start,
            codebook,
            positions,
            exits: PagedVec::default(),
            parent: NO_NODE,
            grid: start,
            leaps: Vec::new(),
        }
    }

    /// Does one node's work. Returns whether the list is complete.
    pub fn step(&mut self, block: &mut Block) -> Result<bool, OutOfMemory> {
        if self.positions.len() == 0 && self.parent == NO_NODE {
            self.reach(Leap::default())?;
            self.parent = 0;
        } else if let Some(offer) = self.leaps.pop() {
            self.reach(offer.leap)?;
        } else if let Some(index) = self.positions.pop() {
            (self.parent, self.grid) = (index, self.position(index));
            let open = self.add_leaps(block);
            let reads_a_two = open & Grid::column(2) != 0;
            if self.grid.twos_home() == TWOS && (reads_a_two || cards_astray(&self.grid).1 == 0) {
                self.leaps.clear();
                self.exits.push(index, &mut self.positions.budget)?;
            }
        } else {
            return Ok(true);
        }
        Ok(false)
    }

    pub fn position(&self, index: u32) -> Grid {
        let mut grid = self.start;
        self.codebook.decode(&self.positions.node(index).code, &mut grid);
        grid
    }

    /// Returns the cells that the chains pass through.
    fn add_leaps(&mut self, block: &mut Block) -> u64 {
        let (grid, leaps) = (&self.grid, &mut self.leaps);
        let (home, first_gaps) = (grid.twos_home(), grid.gaps & grid.free_cells);
        // With the 2s out of sight, a chain that gets behind one ends there, and has a choice.
        let mut hidden = Grid { free_cells: 0, ..*grid };
        if first_gaps != 0 {
            members(home).for_each(|two| hidden.card_in[grid.cell_of[two]] = GAP);
        }
        let open = block.add_leaps(&hidden, &Bytes::ZERO, leaps);
        block.add_arrivals(grid.free_cells, leaps);
        if first_gaps != 0 {
            block.add_choices(grid, bit(lowest(first_gaps)), TWOS & !home, leaps);
            block.add_choices(grid, fluid_cells(grid) << 1, home << 1 & grid.deck, leaps);
        }
        open
    }

    /// Lists the position after `leap`: in every order of the 2s if it has just fixed them before
    /// all four are there, else in one.
    fn reach(&mut self, leap: Leap) -> Result<(), OutOfMemory> {
        let mut grid = self.grid;
        leap.play_slowly(&mut grid, &mut |_| {});
        let in_one_order = grid.is_fluid() || grid.twos_home() == TWOS;
        let keeps_column_1 = self.parent != NO_NODE
            && grid.gaps & grid.free_cells == self.grid.gaps & grid.free_cells
            && leap.choice().is_none();
        if keeps_column_1 || !in_one_order && !self.grid.is_fluid() {
            return self.list(&grid, leap);
        }
        for order in ORDERS {
            if let Some(ordered) = with_twos_in(&grid, order) {
                self.list(&ordered, leap)?;
                if in_one_order {
                    break;
                }
            }
        }
        Ok(())
    }

    fn list(&mut self, grid: &Grid, leap: Leap) -> Result<(), OutOfMemory> {
        let code = self.codebook.encode(grid);
        if self.positions.find(&code).is_some() {
            return Ok(());
        }
        // Four 2s in column 1 stand for every order, as if they could still shift.
        let any_row = if grid.twos_home() == TWOS { grid.free_cells } else { 0 };
        let (astray, wrong_column) = cards_astray(grid);
        if is_stuck(grid, [EACH_ROW; ROWS], wrong_column, grid.gaps | any_row) {
            return Ok(());
        }
        let before =
            if self.parent == NO_NODE { 0 } else { self.positions.node(self.parent).depth };
        let depth = before.saturating_add(leap.length());
        let node = Node { code, parent: self.parent, leap, depth, bound: 0, shifts: 0 };
        // As in the best-first search, each stage of the game has a queue, and direct lines go first.
        let grade = usize::from(depth).min(GRADES - 1);
        self.positions.push(node, None, astray.into(), grade).map(drop)
    }

    /// Legal moves from the start to the exit `index` with its 2s in `order`.
    pub fn steps_to(&self, index: u32, order: Order) -> Vec<Step> {
        let mut line = Line { grid: self.start, steps: Vec::new() };
        for node in self.positions.line_to(index).into_iter().rev().skip(1) {
            let &Node { parent, leap, .. } = self.positions.node(node);
            let mut end = self.position(node);
            if end.twos_home() == TWOS {
                end = with_twos_in(&end, order).unwrap_or(end);
            }
            leap.play_slowly(&mut self.position(parent), &mut |step| line.imitate(step, &end));
        }
        line.steps
    }
}

/// The cells of column 1 that hold a gap or a 2.
fn fluid_cells(grid: &Grid) -> u64 {
    let gaps = grid.gaps & grid.free_cells;
    members(grid.twos_home()).fold(gaps, |cells, two| cells | bit(grid.cell_of[two]))
}

/// The position with the 2s of column 1 in these rows, unless another card is in the way.
pub fn with_twos_in(grid: &Grid, order: Order) -> Option<Grid> {
    let (home, cells) = (grid.twos_home(), fluid_cells(grid));
    let taken = members(home).fold(0, |taken, two| taken | bit(row_in(order, two) + 1));
    if taken & !cells != 0 {
        return None;
    }
    let mut ordered = Grid { gaps: (grid.gaps | cells) & !taken, ..*grid };
    members(cells).for_each(|cell| ordered.card_in[cell] = GAP);
    members(home).for_each(|two| ordered.put(two, row_in(order, two) + 1));
    Some(ordered)
}

/// A real game, in which the 2s are shifted only when a move needs it.
struct Line {
    grid: Grid,
    steps: Vec<Step>,
}

impl Line {
    /// Plays a step of the leap that ends in `end`.
    fn imitate(&mut self, Step { card, mut to, .. }: Step, end: &Grid) {
        match card % STRIDE {
            2 if end.is_fluid() => to = self.first_gap(),
            2 => {
                for two in members(self.grid.twos_home()) {
                    self.shift(two, end.cell_of[two]);
                }
                to = end.cell_of[card];
            }
            3 => self.shift(card - 1, to - 1),
            _ => {}
        }
        self.play(card, to);
    }

    fn shift(&mut self, two: u8, to: u8) {
        if self.grid.cell_of[two] != to {
            if self.grid.card_in[to] != GAP {
                self.play(self.grid.card_in[to], self.first_gap());
            }
            self.play(two, to);
        }
    }

    fn first_gap(&self) -> u8 {
        lowest(self.grid.gaps & self.grid.free_cells)
    }

    #[inline(never)]
    fn play(&mut self, card: u8, to: u8) {
        let step = self.grid.step(card, to);
        self.grid.play(step);
        self.steps.push(step);
    }
}
