//! The 24 ways to give each suit a row.
//!
//! Once each suit's row is known, any game of the family is a game of Gap with the suits renamed.
//! The code for bounds and deadlocks can then assume that suit n belongs in row n.

use super::grid::{ByteMap, EACH_ROW, Grid, STRIDE, bit, members};
use crate::gap::ROWS;

/// For each suit, the cell in column 0 of its row.
pub type SuitOrder = [u8; ROWS];

/// All the permutations of the four rows, in lexicographic order.
pub const SUIT_ORDERS: [SuitOrder; 24] = {
    // Counts through the four-digit numbers in base 4, and keeps those whose digits all differ.
    let (mut orders, mut found, mut digits) = ([[0; ROWS]; 24], 0, 0u8);
    while found < orders.len() {
        let [a, b, c, d] = [digits >> 6, digits >> 4 & 3, digits >> 2 & 3, digits & 3];
        if 1 << a | 1 << b | 1 << c | 1 << d == 15 {
            orders[found] = [a * STRIDE, b * STRIDE, c * STRIDE, d * STRIDE];
            found += 1;
        }
        digits += 1;
    }
    orders
};

/// The orders in which the game can end if no 2 leaves column 1.
pub fn possible_orders(grid: &Grid) -> Vec<SuitOrder> {
    // The cards that tie their suit to a row are the aces, or else the 2s in column 1.
    let heads = if grid.cells_for_twos == 0 { EACH_ROW << 1 } else { grid.twos_in_column_1() };
    let row_of = |card: u8| grid.cell_of[card] & !(STRIDE - 1);
    let fits = |&order: &SuitOrder| members(heads).all(|card| row_in(order, card) == row_of(card));
    SUIT_ORDERS.into_iter().filter(fits).collect()
}

/// The cell in column 0 of the row that `order` gives to `card`'s suit.
pub fn row_in(order: SuitOrder, card: u8) -> u8 {
    order[usize::from(card / STRIDE) % ROWS]
}

/// The same position as a game of Gap. Each suit is renamed to the number of its row in `order`,
/// and aces are put in column 0. No card changes its cell.
pub fn as_gap(grid: &Grid, order: SuitOrder) -> Grid {
    let mut renamed =
        Grid { card_in: ByteMap::ZERO, cell_of: ByteMap::ZERO, cells_for_twos: 0, ..*grid };
    for card in members(grid.deck) {
        renamed.put(row_in(order, card) + card % STRIDE, grid.cell_of[card]);
    }
    for row in members(EACH_ROW) {
        renamed.put(row + 1, row);
    }
    renamed
}

/// For each suit, the set that holds just its ace's cell in Gap.
pub const ACES: [u64; ROWS] = [bit(0), bit(STRIDE), bit(2 * STRIDE), bit(3 * STRIDE)];
