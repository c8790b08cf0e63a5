//! A board laid out for speed. Cells and cards are numbers under 64, so a set of either is a `u64`.

use crate::gap::{Board, Cell, Move, ROWS};

/// A cell is `row * STRIDE + column` and a card is `(suit - 1) * STRIDE + rank`, so in Gap a card
/// ends in the cell one below its own number.
pub const STRIDE: u8 = 16;
pub const GAP: u8 = 0;
/// As cells, column 0 of every row; as cards, rank 0 of every suit. Shifted left by n, it is column
/// n or rank n.
pub const EACH_ROW: u64 = 0x0001_0001_0001_0001;
pub const TWOS: u64 = EACH_ROW << 2;

pub const fn bit(index: u8) -> u64 {
    1 << (index & 63)
}

pub const fn lowest(set: u64) -> u8 {
    set.trailing_zeros() as u8
}

pub const fn highest(set: u64) -> u8 {
    set.leading_zeros() as u8 ^ 63
}

/// The members of a set, lowest first.
pub fn members(set: u64) -> Members {
    Members(set)
}

pub struct Members(u64);

impl Iterator for Members {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let set = self.0;
        self.0 &= set.wrapping_sub(1);
        if set == 0 { None } else { Some(lowest(set)) }
    }
}

/// A byte for each cell or card. Masking the index spares a bounds check.
#[derive(Clone, Copy)]
pub struct Bytes([u8; 64]);

impl Bytes {
    pub const ZERO: Self = Self([0; 64]);

    /// Copies in pieces, which WebAssembly does in registers; one large copy is a slow call there.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        let (to, from) = (self.0.as_chunks_mut::<16>().0, other.0.as_chunks::<16>().0);
        (to[0], to[1], to[2], to[3]) = (from[0], from[1], from[2], from[3]);
    }
}

impl std::ops::Index<u8> for Bytes {
    type Output = u8;

    fn index(&self, index: u8) -> &u8 {
        &self.0[usize::from(index & 63)]
    }
}

impl std::ops::IndexMut<u8> for Bytes {
    fn index_mut(&mut self, index: u8) -> &mut u8 {
        &mut self.0[usize::from(index & 63)]
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub card: u8,
    pub from: u8,
    pub to: u8,
}

impl From<Move> for Step {
    fn from(Move { card, from, to }: Move) -> Self {
        let cell = |[row, column]: Cell| row as u8 * STRIDE + column as u8;
        Self { card: card.to_byte() - STRIDE, from: cell(from), to: cell(to) }
    }
}

pub fn board_cell(cell: u8) -> Cell {
    [usize::from(cell / STRIDE), usize::from(cell % STRIDE)]
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub card_in: Bytes,
    pub cell_of: Bytes,
    pub gaps: u64,
    /// Every card above the ace.
    pub deck: u64,
    /// The cells that take any 2: column 1 in Montana, none in Gap.
    pub free_cells: u64,
    pub ranks: u8,
}

impl Grid {
    pub fn new(board: &Board) -> Self {
        let ranks = board.ranks();
        let mut grid = Self {
            card_in: Bytes::ZERO,
            cell_of: Bytes::ZERO,
            gaps: 0,
            deck: (bit(ranks + 1) - bit(2)) * EACH_ROW,
            free_cells: if board.rules().has_aces() { 0 } else { EACH_ROW << 1 },
            ranks,
        };
        for row in 0..ROWS as u8 {
            for column in 0..=ranks {
                let cell = row * STRIDE + column;
                match board.card_at([row.into(), column.into()]) {
                    Some(card) => grid.put(card.to_byte() - STRIDE, cell),
                    None if column > 0 => grid.gaps |= bit(cell),
                    None => {}
                }
            }
        }
        grid
    }

    #[inline(always)]
    pub fn put(&mut self, card: u8, cell: u8) {
        self.card_in[cell] = card;
        self.cell_of[card] = cell;
    }

    /// Whether `card` is neither a gap nor of the top rank, so that some card may follow it.
    #[inline(always)]
    pub fn has_successor(&self, card: u8) -> bool {
        self.deck & bit(card + 1) != 0
    }

    /// The 2s that lie in `free_cells`.
    pub fn twos_home(&self) -> u64 {
        let is_home = |&two: &u8| self.free_cells & bit(self.cell_of[two]) != 0;
        members(TWOS).filter(is_home).fold(0, |twos, two| twos | bit(two))
    }

    /// Whether one of `free_cells` is a gap.
    pub fn is_fluid(&self) -> bool {
        self.gaps & self.free_cells != 0
    }

    /// Columns 1 to `ranks`.
    pub fn cells_in_play(&self) -> u64 {
        self.deck | self.deck >> 1
    }

    /// The cells of a column.
    pub fn column(column: u8) -> u64 {
        EACH_ROW << column
    }

    /// The one move into a gap whose left neighbour has a successor.
    #[inline(always)]
    pub fn step_into(&self, gap: u8) -> Step {
        self.step(self.card_in[gap - 1] + 1, gap)
    }

    #[inline(always)]
    pub fn step(&self, card: u8, to: u8) -> Step {
        Step { card, from: self.cell_of[card], to }
    }

    #[inline(always)]
    pub fn play(&mut self, Step { card, from, to }: Step) {
        self.card_in[from] = GAP;
        self.put(card, to);
        self.gaps ^= bit(from) | bit(to);
    }

    #[inline(always)]
    pub fn copy_cards_from(&mut self, other: &Self) {
        self.card_in.copy_from(&other.card_in);
        self.cell_of.copy_from(&other.cell_of);
        self.gaps = other.gaps;
    }
}
