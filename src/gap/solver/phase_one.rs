//! Phase one of Montana's exhaustive search: all positions up to where the order of suits matters.
//!
//! While column 1 has a gap, the 2s in that column can be shifted into any order and back again,
//! without changing anything else. All those orders lead to the same positions, so only one of them
//! is stored. A gap in column 2 can then take the 3 of any of those 2s.
//!
//! Phase one ends when all four 2s are in column 1 and a gap can reach column 2. Until then no move
//! depends on which 2 starts which row, so one position still stands for all 24 orders.

use super::deadlock::is_deadlocked;
use super::evaluation::PRIORITIES;
use super::frontier::{Frontier, NO_NODE, Node};
use super::grid::{ByteMap, EACH_ROW, GAP, Grid, GridMove, STRIDE, TWOS, bit, lowest, members};
use super::lower_bound::misplaced_in_best_rows;
use super::macro_move::{Chains, MacroMove, Successor};
use super::montana_key::KeyCodec;
use super::suit_order::{SUIT_ORDERS, SuitOrder, row_in};
use crate::gap::ROWS;
use crate::search::memory::{MemoryBudget, OutOfMemory, PagedVec};

pub struct PhaseOne {
    start: Grid,
    codec: KeyCodec,
    pub positions: Frontier,
    /// The nodes at which phase one ends. Each stands for every order of its 2s.
    pub end_nodes: PagedVec<u32>,
    /// The node that is being expanded, its position, and its untried successors.
    parent: u32,
    grid: Grid,
    successors: Vec<Successor>,
}

impl PhaseOne {
    pub fn new(start: Grid, budget: MemoryBudget) -> Self {
        let (codec, positions) = (KeyCodec::new(&start), Frontier::new(budget));
        Self {
            start,
            codec,
            positions,
            end_nodes: PagedVec::default(),
            parent: NO_NODE,
            grid: start,
            successors: Vec::new(),
        }
    }

    /// Generates or expands one node. Returns whether phase one is complete.
    pub fn advance(&mut self, chains: &mut Chains) -> Result<bool, OutOfMemory> {
        if self.positions.len() == 0 && self.parent == NO_NODE {
            self.generate(MacroMove::default())?;
            self.parent = 0;
        } else if let Some(successor) = self.successors.pop() {
            self.generate(successor.macro_move)?;
        } else if let Some(index) = self.positions.pop() {
            (self.parent, self.grid) = (index, self.position(index));
            let open = self.add_successors(chains);
            let reaches_column_2 = open & Grid::column(2) != 0;
            // Phase one also ends where no card is in the wrong column, since that may be a win.
            if self.grid.twos_in_column_1() == TWOS
                && (reaches_column_2 || misplaced_in_best_rows(&self.grid).1 == 0)
            {
                self.successors.clear();
                self.end_nodes.push(index, &mut self.positions.budget)?;
            }
        } else {
            return Ok(true);
        }
        Ok(false)
    }

    pub fn position(&self, index: u32) -> Grid {
        let mut grid = self.start;
        self.codec.decode(&self.positions.node(index).key, &mut grid);
        grid
    }

    /// Lists the parent's successors, and returns the cells that its chains pass through.
    fn add_successors(&mut self, chains: &mut Chains) -> u64 {
        let (grid, successors) = (&self.grid, &mut self.successors);
        let (twos, column_1_gaps) = (grid.twos_in_column_1(), grid.gaps & grid.cells_for_twos);
        // While the 2s can be reordered they are hidden from the chains. A chain that reaches the
        // cell after one then ends there, and each possible 3 is added below as a choice.
        let mut hidden = Grid { cells_for_twos: 0, ..*grid };
        if column_1_gaps != 0 {
            members(twos).for_each(|two| hidden.card_in[grid.cell_of[two]] = GAP);
        }
        let open = chains.add_successors(&hidden, &ByteMap::ZERO, successors);
        chains.add_arrivals(grid.cells_for_twos, successors);
        if column_1_gaps != 0 {
            chains.add_choices(grid, bit(lowest(column_1_gaps)), TWOS & !twos, successors);
            chains.add_choices(
                grid,
                reorderable_cells(grid) << 1,
                twos << 1 & grid.deck,
                successors,
            );
        }
        open
    }

    /// Stores the position after `macro_move`. If that has filled the last gap of column 1 before
    /// all four 2s are there, the order of the 2s is fixed, so every order is stored.
    fn generate(&mut self, macro_move: MacroMove) -> Result<(), OutOfMemory> {
        let mut grid = self.grid;
        macro_move.play(&mut grid, |_| {});
        let stands_for_all_orders = grid.can_reorder_twos() || grid.twos_in_column_1() == TWOS;
        let keeps_column_1 = self.parent != NO_NODE
            && grid.gaps & grid.cells_for_twos == self.grid.gaps & grid.cells_for_twos
            && macro_move.choice().is_none();
        if keeps_column_1 || !stands_for_all_orders && !self.grid.can_reorder_twos() {
            return self.store(&grid, macro_move);
        }
        for order in SUIT_ORDERS {
            if let Some(ordered) = with_twos_in(&grid, order) {
                self.store(&ordered, macro_move)?;
                if stands_for_all_orders {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Queues a position, unless it is known or deadlocked.
    fn store(&mut self, grid: &Grid, macro_move: MacroMove) -> Result<(), OutOfMemory> {
        let key = self.codec.encode(grid);
        if self.positions.find(&key).is_some() {
            return Ok(());
        }
        // With all four 2s in column 1 the position stands for every order, so the deadlock test
        // must let any 2 start any row.
        let any_row = if grid.twos_in_column_1() == TWOS { grid.cells_for_twos } else { 0 };
        let (misplaced, wrong_column) = misplaced_in_best_rows(grid);
        if is_deadlocked(grid, [EACH_ROW; ROWS], wrong_column, grid.gaps | any_row) {
            return Ok(());
        }
        let before =
            if self.parent == NO_NODE { 0 } else { self.positions.node(self.parent).depth };
        let depth = before.saturating_add(macro_move.length());
        let node = Node { key, parent: self.parent, macro_move, depth, bound: 0, shifts: 0 };
        // As in the best-first search, there is a queue for each number of misplaced cards. Shorter
        // lines come first.
        let priority = usize::from(depth).min(PRIORITIES - 1);
        self.positions.push(node, None, misplaced.into(), priority).map(drop)
    }

    /// The legal moves from the start to the end node `index`, leaving its 2s in `order`.
    pub fn moves_to(&self, index: u32, order: SuitOrder) -> Vec<GridMove> {
        let mut replay = Replay { grid: self.start, moves: Vec::new() };
        for node in self.positions.path_to_root(index).into_iter().rev().skip(1) {
            let &Node { parent, macro_move, .. } = self.positions.node(node);
            let mut end = self.position(node);
            if end.twos_in_column_1() == TWOS {
                end = with_twos_in(&end, order).unwrap_or(end);
            }
            macro_move.play(&mut self.position(parent), |grid_move| {
                replay.play_with_shifts(grid_move, &end)
            });
        }
        replay.moves
    }
}

/// The cells of column 1 that hold a gap or a 2, among which the 2s can be shifted.
fn reorderable_cells(grid: &Grid) -> u64 {
    let gaps = grid.gaps & grid.cells_for_twos;
    members(grid.twos_in_column_1()).fold(gaps, |cells, two| cells | bit(grid.cell_of[two]))
}

/// The position with the 2s of column 1 moved to their rows in `order`, or `None` if another card
/// is in the way.
pub fn with_twos_in(grid: &Grid, order: SuitOrder) -> Option<Grid> {
    let (twos, cells) = (grid.twos_in_column_1(), reorderable_cells(grid));
    let taken = members(twos).fold(0, |taken, two| taken | bit(row_in(order, two) + 1));
    if taken & !cells != 0 {
        return None;
    }
    let mut ordered = Grid { gaps: (grid.gaps | cells) & !taken, ..*grid };
    members(cells).for_each(|cell| ordered.card_in[cell] = GAP);
    members(twos).for_each(|two| ordered.put(two, row_in(order, two) + 1));
    Some(ordered)
}

/// Turns a path of phase one into a real game, by inserting the shifts of 2s that it left out.
struct Replay {
    grid: Grid,
    moves: Vec<GridMove>,
}

impl Replay {
    /// Plays one move of the macro move that leads to `end`, after any shifts of 2s that it needs.
    fn play_with_shifts(&mut self, GridMove { card, mut to, .. }: GridMove, end: &Grid) {
        // Only the moves of a 2 or a 3 depend on the rows that the 2s are in.
        match card % STRIDE {
            2 if end.can_reorder_twos() => to = self.first_gap(),
            2 => {
                for two in members(self.grid.twos_in_column_1()) {
                    self.shift(two, end.cell_of[two]);
                }
                to = end.cell_of[card];
            }
            3 => self.shift(card - 1, to - 1),
            _ => {}
        }
        self.play(card, to);
    }

    /// Moves a 2 to a cell of column 1. If another 2 lies there, that first moves to a gap.
    fn shift(&mut self, two: u8, to: u8) {
        if self.grid.cell_of[two] != to {
            if self.grid.card_in[to] != GAP {
                self.play(self.grid.card_in[to], self.first_gap());
            }
            self.play(two, to);
        }
    }

    fn first_gap(&self) -> u8 {
        lowest(self.grid.gaps & self.grid.cells_for_twos)
    }

    fn play(&mut self, card: u8, to: u8) {
        let grid_move = self.grid.move_of(card, to);
        self.grid.play(grid_move);
        self.moves.push(grid_move);
    }
}
