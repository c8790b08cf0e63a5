//! Lower bounds on the number of moves left.
//!
//! A card's home is the cell where it lies in a won game. Every card that is not at home must move
//! at least once. To move home, it needs that cell to be empty and its predecessor to be at home.
//! These needs can form a dependency cycle, and then one card of the cycle must move twice:
//!
//! ```text
//! A♠ 2♥ __      2♠ cannot go home until 2♥ has left, and 2♥ cannot go home until 2♠ has left.
//! A♥ 2♠ __
//! ```

use super::deadlock::is_deadlocked;
use super::grid::{EACH_ROW, Grid, STRIDE, bit, highest, lowest, members};
use super::suit_order::{ACES, SUIT_ORDERS, SuitOrder, as_gap, possible_orders};
use crate::gap::{Board, ROWS};

/// The cells that hold their final card, including column 0. The suits must be in the order of Gap.
pub fn cells_at_home(grid: &Grid) -> u64 {
    members(grid.deck)
        .filter(|&card| grid.cell_of[card] == card - 1)
        .fold(EACH_ROW, |cells, card| cells | bit(card - 1))
}

/// The cells that do not yet hold their final card.
pub fn homes_to_fill(grid: &Grid, at_home: u64) -> u64 {
    // A card's home is the cell `card - 1`, so shifting the deck gives all the homes.
    grid.deck >> 1 & !at_home
}

/// Counts dependency cycles that have no card in common. It sends home every card that can go
/// straight there. When none can, it finds a cycle, removes its cards from the board, and goes on.
pub fn dependency_cycles(grid: &Grid, at_home: u64) -> u16 {
    let homes = homes_to_fill(grid, at_home);
    // A cell is cleared once its wrong card has left, and filled once its final card has come.
    let mut cleared = grid.gaps & homes;
    let mut filled = 0;
    let mut cycles = 0;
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
        // In each row, the first cell that still holds a wrong card blocks all those after it.
        let blocked = carried & homes & !cleared;
        if blocked == 0 {
            return cycles;
        }
        // The blocked cell that keeps the card in `cell` from going home. It is the last one at or
        // before that home, whose number is one less than the card's.
        let waits_for = |cell: u8| highest(blocked & (bit(grid.card_in[cell]) - 1));
        // Follow the dependencies until a cell repeats, and then go round that cycle clearing it.
        let (mut cell, mut seen) = (lowest(blocked), 0);
        while seen & bit(cell) == 0 {
            seen |= bit(cell);
            cell = waits_for(cell);
        }
        while cleared & bit(cell) == 0 {
            cleared |= bit(cell);
            cell = waits_for(cell);
        }
        cycles += 1;
    }
}

/// A lower bound for Gap: one move for each card that is not at home, and one for each cycle.
fn gap_bound(grid: &Grid) -> u16 {
    let at_home = cells_at_home(grid);
    homes_to_fill(grid, at_home).count_ones() as u16 + dependency_cycles(grid, at_home)
}

/// A lower bound for a game that may end with the suits in any of `orders`.
pub fn least_bound(grid: &Grid, orders: &[SuitOrder]) -> u16 {
    orders.iter().map(|&order| gap_bound(&as_gap(grid, order))).min().unwrap_or(u16::MAX)
}

/// A quick lower bound for games whose rows are not fixed. It counts the cards that would not be at
/// home if each suit had the row that is best for it, and is 0 only in a won game. Also returns the
/// cells whose card is in the wrong column.
pub fn misplaced_in_best_rows(grid: &Grid) -> (u16, u64) {
    let (mut misplaced, mut wrong_column) = (0, 0);
    for suit in [0, 1, 2, 3].map(|suit| suit * STRIDE) {
        // Byte n counts the suit's cards that lie in their final column in row n.
        let mut placed = 0u32;
        for rank in 2..=grid.ranks {
            let cell = grid.cell_of[suit + rank];
            let in_column = cell % STRIDE == rank - 1;
            placed += u32::from(in_column) << (cell / STRIDE * 8);
            wrong_column |= u64::from(!in_column) << cell;
        }
        misplaced +=
            u16::from(grid.ranks - 1 - placed.to_le_bytes().into_iter().max().unwrap_or(0));
    }
    (misplaced, wrong_column)
}

/// The row of each suit, for each won position of this board's game.
pub fn winning_orders(board: &Board) -> impl Iterator<Item = [usize; ROWS]> {
    let orders = SUIT_ORDERS.into_iter().map(|order| order.map(|cell| usize::from(cell / STRIDE)));
    orders.filter(|rows| {
        (1..)
            .zip(rows)
            .all(|(suit, &row)| board.card_at([row, 0]).is_none_or(|ace| ace.suit == suit))
    })
}

/// The textbook heuristic `"misplaced"`: the number of cards that are not at home. In a game
/// without aces, each suit is given the row that is best for it.
pub fn misplaced_bound(board: &Board) -> u32 {
    if !board.rules().has_aces() {
        return misplaced_in_best_rows(&Grid::new(board)).0.into();
    }
    let mut away = board.cards_to_place() as u32;
    for [row, column] in board.cells() {
        if let (Some(ace), Some(card)) = (board.card_at([row, 0]), board.card_at([row, column])) {
            away -= u32::from(card.suit == ace.suit && usize::from(card.rank) == column + 1);
        }
    }
    away
}

/// The textbook heuristic `"pattern"`: the cards that are not at home, plus 1 if there is a
/// dependency cycle. It takes the best order of suits that is not deadlocked, and is `None` if all
/// are. Counting every cycle would make it inconsistent, since one move can break two.
pub fn dependency_bound(board: &Board) -> Option<u32> {
    let (start, can_shift) = (Grid::new(board), board.rules().variant().twos_shift);
    let mut least = None;
    for order in if can_shift { SUIT_ORDERS.to_vec() } else { possible_orders(&start) } {
        let grid = as_gap(&start, order);
        let at_home = cells_at_home(&grid);
        let homes = homes_to_fill(&grid, at_home);
        let is_better = least.is_none_or(|least| homes.count_ones() < least);
        if is_better && (can_shift || !is_deadlocked(&grid, ACES, homes, grid.gaps)) {
            least = Some(homes.count_ones() + u32::from(dependency_cycles(&grid, at_home) > 0));
        }
    }
    least
}
