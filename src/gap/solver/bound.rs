//! Lower bounds on the moves left. docs/gap-solver.md argues that they are true.

use super::deadlock::is_stuck;
use super::grid::{EACH_ROW, Grid, STRIDE, bit, highest, lowest, members};
use super::orders::{ACES, ORDERS, Order, as_gap, open_orders};
use crate::gap::{Board, ROWS};

/// The cells of a Gap board that hold the card that must end there, aces included.
pub fn cells_at_home(grid: &Grid) -> u64 {
    members(grid.deck)
        .filter(|&card| grid.cell_of[card] == card - 1)
        .fold(EACH_ROW, |cells, card| cells | bit(card - 1))
}

/// The cells that do not yet hold the card that must end there.
pub fn homes_to_fill(grid: &Grid, at_home: u64) -> u64 {
    grid.deck >> 1 & !at_home
}

/// Counts rings of cards, no card in two, in which each waits for the next to leave before it can
/// go home. One card of each ring must move twice.
pub fn rings(grid: &Grid, at_home: u64) -> u16 {
    let homes = homes_to_fill(grid, at_home);
    let mut cleared = grid.gaps & homes;
    let mut filled = 0;
    let mut rings = 0;
    loop {
        // A row fills from the left. Adding a 1 just right of each card at home carries through the
        // cleared cells that follow, which are the ones that can be filled now.
        let carried = cleared + (at_home << 1 & homes);
        let newly_filled = cleared & !carried & !filled;
        if newly_filled != 0 {
            filled |= newly_filled;
            for home in members(newly_filled) {
                cleared |= bit(grid.cell_of[home + 1]) & homes;
            }
            continue;
        }
        let blocked = carried & homes & !cleared;
        if blocked == 0 {
            return rings;
        }
        // The blocked cell that keeps the card in `cell` from going home.
        let waits_for = |cell: u8| highest(blocked & (bit(grid.card_in[cell]) - 1));
        let (mut cell, mut seen) = (lowest(blocked), 0);
        while seen & bit(cell) == 0 {
            seen |= bit(cell);
            cell = waits_for(cell);
        }
        while cleared & bit(cell) == 0 {
            cleared |= bit(cell);
            cell = waits_for(cell);
        }
        rings += 1;
    }
}

/// The moves left in Gap: one for each card away from home, and one for each ring.
fn gap_bound(grid: &Grid) -> u16 {
    let at_home = cells_at_home(grid);
    homes_to_fill(grid, at_home).count_ones() as u16 + rings(grid, at_home)
}

/// The moves left in a game that ends in one of `orders`.
pub fn least_bound(grid: &Grid, orders: &[Order]) -> u16 {
    orders.iter().fold(u16::MAX, |least, &order| least.min(gap_bound(&as_gap(grid, order))))
}

/// A quicker, weaker bound for Montana: the cards away from home if each suit had the row that
/// suits it best. It is 0 only in a win. Also returns the cells whose card is in the wrong column.
pub fn cards_astray(grid: &Grid) -> (u16, u64) {
    let (mut astray, mut wrong_column) = (0, 0);
    for suit in [0, 1, 2, 3].map(|suit| suit * STRIDE) {
        // Byte n counts the suit's cards that lie in their final column in row n.
        let mut placed = 0u32;
        for rank in 2..=grid.ranks {
            let cell = grid.cell_of[suit + rank];
            let in_column = cell % STRIDE == rank - 1;
            placed += u32::from(in_column) << (cell / STRIDE * 8);
            wrong_column |= u64::from(!in_column) << cell;
        }
        astray += u16::from(grid.ranks - 1 - placed.to_le_bytes().into_iter().fold(0, u8::max));
    }
    (astray, wrong_column)
}

/// For each way in which a board like this one can be won, the row of each suit.
pub fn winning_orders(board: &Board) -> impl Iterator<Item = [usize; ROWS]> {
    let orders = ORDERS.into_iter().map(|order| order.map(|cell| usize::from(cell / STRIDE)));
    orders.filter(|rows| {
        (1..)
            .zip(rows)
            .all(|(suit, &row)| board.card_at([row, 0]).is_none_or(|ace| ace.suit == suit))
    })
}

/// The cards away from home. Without aces, a suit's home is the row that suits it best.
pub fn misplaced_bound(board: &Board) -> u32 {
    if !board.rules().has_aces() {
        return cards_astray(&Grid::new(board)).0.into();
    }
    let mut away = board.cards_to_place() as u32;
    for [row, column] in board.cells() {
        if let (Some(ace), Some(card)) = (board.card_at([row, 0]), board.card_at([row, column])) {
            away -= u32::from(card.suit == ace.suit && usize::from(card.rank) == column + 1);
        }
    }
    away
}

/// The cards away from home, and 1 if there is a ring, in the best order of suits that can still be
/// won; `None` if there is no such order. A count of all the rings could fall by 2 in one move.
pub fn ring_bound(board: &Board) -> Option<u32> {
    let (start, can_shift) = (Grid::new(board), board.rules().variant().twos_shift);
    let mut least = None;
    for order in if can_shift { ORDERS.to_vec() } else { open_orders(&start) } {
        let grid = as_gap(&start, order);
        let at_home = cells_at_home(&grid);
        let homes = homes_to_fill(&grid, at_home);
        let is_better = least.is_none_or(|least| homes.count_ones() < least);
        if is_better && (can_shift || !is_stuck(&grid, ACES, homes, grid.gaps)) {
            least = Some(homes.count_ones() + u32::from(rings(&grid, at_home) > 0));
        }
    }
    least
}
