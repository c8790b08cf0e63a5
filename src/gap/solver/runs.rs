//! Counts the cards in sequence, and bounds how many any play can put there.

use super::deadlock::opened;
use super::grid::{EACH_ROW, Grid, STRIDE, bit, members};
use crate::gap::ROWS;

/// A plan costs its moves, and this for each card that it leaves out of sequence. A game with fixed
/// rows has at most 312 moves, so the cheapest plan is the shortest of those that place the most.
pub const UNPLACED_COST: u16 = 1024;

/// Those of `cells` that stretch without a break from column 1, short of the last column.
#[inline(always)]
pub fn runs(grid: &Grid, cells: u64) -> u64 {
    let with_column_0 = cells & grid.deck >> 1 | EACH_ROW;
    with_column_0 & !(with_column_0 + EACH_ROW) & !EACH_ROW
}

/// The cell that follows each of `runs`.
#[inline(always)]
pub fn run_ends(runs: u64) -> u64 {
    (runs | EACH_ROW) << 1 & !runs
}

/// The cost of stopping with `placed` cards in sequence.
#[inline(always)]
pub fn unplaced_cost(grid: &Grid, placed: u32) -> u16 {
    (grid.deck.count_ones() - placed) as u16 * UNPLACED_COST
}

/// With fixed rows, the least cost of the plans that fill no cell outside `open`.
#[inline(always)]
pub fn fixed_cost(grid: &Grid, at_home: u64, open: u64) -> u16 {
    let reach = runs(grid, at_home | open);
    unplaced_cost(grid, reach.count_ones()) + (reach & !at_home).count_ones() as u16
}

/// The cells in which a card of the suit lies in its final column.
fn in_column(grid: &Grid, suit: u8) -> u64 {
    (2..=grid.ranks).fold(0, |cells, rank| {
        cells | bit(grid.cell_of[suit * STRIDE + rank]) & Grid::column(rank - 1)
    })
}

/// The cells of the cards in sequence, whichever row each suit has.
pub fn free_runs(grid: &Grid) -> u64 {
    (0..ROWS as u8).fold(0, |cells, suit| cells | runs(grid, in_column(grid, suit)))
}

/// With free rows, the least cost of any plan: each suit is given the row where it could get
/// furthest. `open` holds the gaps.
pub fn free_cost(grid: &Grid, open: u64) -> u16 {
    let open = opened(grid, [EACH_ROW; ROWS], grid.cells_in_play(), open);
    let (mut placed, mut moves) = (0, 0);
    for suit in 0..ROWS as u8 {
        let in_column = in_column(grid, suit);
        let reach = runs(grid, in_column | open);
        let longest = members(run_ends(reach)).fold(0, |most, end| most.max(end % STRIDE - 1));
        let lying_well = in_column & ((bit(longest + 1) - 1) * EACH_ROW);
        placed += u32::from(longest);
        moves += u16::from(longest) - lying_well.count_ones() as u16;
    }
    unplaced_cost(grid, placed) + moves
}
