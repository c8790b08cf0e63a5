//! The 24 ways to give each suit a row.

use super::grid::{Bytes, EACH_ROW, Grid, STRIDE, bit, members};
use crate::gap::ROWS;

/// For each suit, the cell in column 0 of the row where it ends.
pub type Order = [u8; ROWS];

pub const ORDERS: [Order; 24] = {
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
pub fn open_orders(grid: &Grid) -> Vec<Order> {
    let heads = if grid.free_cells == 0 { EACH_ROW << 1 } else { grid.twos_home() };
    let mut orders = Vec::new();
    for order in ORDERS {
        if members(heads).all(|card| row_in(order, card) == grid.cell_of[card] & !(STRIDE - 1)) {
            orders.push(order);
        }
    }
    orders
}

/// Column 0 of the row in which `card` ends.
#[inline(always)]
pub fn row_in(order: Order, card: u8) -> u8 {
    order[usize::from(card / STRIDE) % ROWS]
}

/// The game of Gap in which the suits must end in this order. Its suits are renamed to Gap's, and
/// its cells are the same.
pub fn as_gap(grid: &Grid, order: Order) -> Grid {
    let mut renamed = Grid { card_in: Bytes::ZERO, cell_of: Bytes::ZERO, free_cells: 0, ..*grid };
    for card in members(grid.deck) {
        renamed.put(row_in(order, card) + card % STRIDE, grid.cell_of[card]);
    }
    for row in members(EACH_ROW) {
        renamed.put(row + 1, row);
    }
    renamed
}

/// The cell of each suit's ace in Gap.
pub const ACES: [u64; ROWS] = [bit(0), bit(STRIDE), bit(2 * STRIDE), bit(3 * STRIDE)];
