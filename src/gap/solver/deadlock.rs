//! Spots lost positions early by playing an easier game: a cell that has been emptied stays open
//! for good, and a card may be followed in every cell that it has ever been in. Every real move is
//! also possible there, so a cell that this game cannot empty can never be emptied.

use super::grid::{Grid, STRIDE, bit};
use crate::gap::ROWS;

/// Whether some cell of `needed` can never be emptied. `open` holds the gaps, and may hold other
/// cells known to be reachable. A suit's 2 may go just right of its cells in `starts`.
#[inline(always)]
pub fn is_stuck(grid: &Grid, starts: [u64; ROWS], needed: u64, open: u64) -> bool {
    needed & !opened(grid, starts, needed, open) != 0
}

/// The cells that can be emptied. It stops looking for more once it has all that are `needed`.
pub fn opened(grid: &Grid, starts: [u64; ROWS], needed: u64, mut open: u64) -> u64 {
    while needed & !open != 0 {
        let before = open;
        let [mut spades, mut hearts, mut diamonds, mut clubs] = starts;
        for rank in 2..(grid.ranks & (STRIDE - 1)) + 1 {
            // The four suits do not wait for each other, so the processor overlaps them.
            open |= follow(&mut spades, grid.cell_of[rank], open)
                | follow(&mut hearts, grid.cell_of[STRIDE + rank], open)
                | follow(&mut diamonds, grid.cell_of[2 * STRIDE + rank], open)
                | follow(&mut clubs, grid.cell_of[3 * STRIDE + rank], open);
        }
        if open == before {
            break;
        }
    }
    open
}

/// `reach` holds the cells that some card can get to, and is replaced by those of the next higher
/// card, which now lies in `cell`. Returns `cell` as a set if that card can leave it, else 0.
#[inline(always)]
fn follow(reach: &mut u64, cell: u8, open: u64) -> u64 {
    let targets = *reach << 1 & open;
    *reach = targets | bit(cell);
    u64::from(targets != 0) << (cell & 63)
}
