//! The cost of a plan, and lower bounds on it.
//!
//! A plan is a play that may stop short of a win. It aims to leave the most cards in runs, a run
//! being the cards in sequence from the start of a row, since a redeal keeps those. Its cost is its
//! number of moves plus a large penalty for each card that it leaves outside the runs.

use super::deadlock::emptiable_cells;
use super::grid::{EACH_ROW, Grid, STRIDE, bit, members};
use crate::gap::ROWS;

/// The penalty for each card outside the runs. A game with fixed rows has at most 312 moves, so the
/// cheapest plan is the shortest of those that place the most cards.
pub const UNPLACED_COST: u16 = 1024;

/// The members of `cells` that are connected to column 1 by an unbroken stretch of members. The
/// last column never counts, since it is empty in a won game.
pub fn runs(grid: &Grid, cells: u64) -> u64 {
    let with_column_0 = cells & grid.deck >> 1 | EACH_ROW;
    // Adding 1 in column 0 carries through each stretch, and so clears exactly its bits.
    with_column_0 & !(with_column_0 + EACH_ROW) & !EACH_ROW
}

/// The first cell after the run in each row.
pub fn run_ends(runs: u64) -> u64 {
    (runs | EACH_ROW) << 1 & !runs
}

/// The penalty for stopping with `placed` cards in runs.
pub fn unplaced_cost(grid: &Grid, placed: u32) -> u16 {
    (grid.deck.count_ones() - placed) as u16 * UNPLACED_COST
}

/// A lower bound on the cost of the plans that fill no cell outside `open`, when the rows are
/// fixed. `at_home` holds the cells that already have their final card.
pub fn fixed_rows_bound(grid: &Grid, at_home: u64, open: u64) -> u16 {
    let reach = runs(grid, at_home | open);
    unplaced_cost(grid, reach.count_ones()) + (reach & !at_home).count_ones() as u16
}

/// The cells in which a card of the suit lies in its final column.
fn in_column(grid: &Grid, suit: u8) -> u64 {
    (2..=grid.ranks).fold(0, |cells, rank| {
        cells | bit(grid.cell_of[suit * STRIDE + rank]) & Grid::column(rank - 1)
    })
}

/// The cells of the cards in runs, whichever row each suit has.
pub fn runs_of_any_suit(grid: &Grid) -> u64 {
    (0..ROWS as u8).fold(0, |cells, suit| cells | runs(grid, in_column(grid, suit)))
}

/// A lower bound on the cost of any plan, when suits can change rows. It gives each suit the row
/// where its run could grow longest. `open` must hold the gaps.
pub fn free_rows_bound(grid: &Grid, open: u64) -> u16 {
    let open = emptiable_cells(grid, [EACH_ROW; ROWS], grid.cells_in_play(), open);
    let (mut placed, mut moves) = (0, 0);
    for suit in 0..ROWS as u8 {
        let in_column = in_column(grid, suit);
        let reach = runs(grid, in_column | open);
        let longest = members(run_ends(reach)).fold(0, |most, end| most.max(end % STRIDE - 1));
        // The product is the set of columns 0 to `longest` in every row.
        let already_in_column = in_column & ((bit(longest + 1) - 1) * EACH_ROW);
        placed += u32::from(longest);
        moves += u16::from(longest) - already_in_column.count_ones() as u16;
    }
    unplaced_cost(grid, placed) + moves
}
