//! Montana's exact keys. A card always lies as if it were in an unbroken run of its suit, which
//! starts either in column 1 of some row or where this or a lower card was dealt. That leaves it at
//! most 16 cells, so a digit of four bits says where it is.

use super::grid::{Bytes, Grid, STRIDE, Step, bit, members};
use super::table::{MIXER, Record};

const DIGIT_BITS: u8 = 4;

/// A digit for each of a suit's twelve cards: the low 32 bits of each suit, then the high 16.
#[derive(Clone, Copy)]
pub struct Code([u32; 4], [u16; 4]);

impl PartialEq for Code {
    /// Word by word, since comparing arrays is a slow call in WebAssembly.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let differs =
            |suit: usize| self.0[suit] ^ other.0[suit] | u32::from(self.1[suit] ^ other.1[suit]);
        differs(0) | differs(1) | differs(2) | differs(3) == 0
    }
}

impl Code {
    #[inline(always)]
    fn suit(&self, suit: u8) -> u64 {
        u64::from(self.0[usize::from(suit)]) | u64::from(self.1[usize::from(suit)]) << u32::BITS
    }
}

impl Record for Code {
    /// A 2 has at most five cells, so its digit is never 15.
    const VACANT: Self = Self([u32::MAX; 4], [0; 4]);

    #[inline(always)]
    fn is_vacant(&self) -> bool {
        self.0[0] == u32::MAX
    }

    #[inline(always)]
    fn hash(&self) -> u32 {
        let mix = |hash: u64, suit: u64| (hash ^ hash >> 32 ^ suit).wrapping_mul(MIXER);
        let hash = mix(mix(mix(mix(0, self.suit(0)), self.suit(1)), self.suit(2)), self.suit(3));
        (mix(hash, 0) >> 32) as u32
    }
}

/// For each card, the cells where it can ever lie. Its digit counts those before its own.
pub struct Codebook {
    possible: [u64; 64],
    /// For each card, the cell that each digit names.
    cells: [[u8; 1 << DIGIT_BITS]; 64],
}

impl Codebook {
    pub fn new(start: &Grid) -> Self {
        let mut book = Self { possible: [0; 64], cells: [[0; 1 << DIGIT_BITS]; 64] };
        let mut possible = 0;
        for card in members(start.deck) {
            let behind = if card % STRIDE == 2 { start.free_cells } else { possible << 1 };
            possible = behind & start.cells_in_play() | bit(start.cell_of[card]);
            book.possible[usize::from(card)] = possible;
            for (digit, cell) in members(possible).enumerate() {
                book.cells[usize::from(card)][digit] = cell;
            }
        }
        book
    }

    #[inline(always)]
    fn digit(&self, card: u8, cell: u8) -> u64 {
        (self.possible[usize::from(card & 63)] & (bit(cell) - 1)).count_ones().into()
    }

    /// Changes a position's code to that of the position after `step`.
    #[inline(always)]
    pub fn follow(&self, code: &mut Code, Step { card, from, to }: Step) {
        let change = self.digit(card, from) ^ self.digit(card, to);
        let (suit, change) =
            (usize::from(card / STRIDE % 4), change << ((card % STRIDE - 2) * DIGIT_BITS));
        code.0[suit] ^= change as u32;
        code.1[suit] ^= (change >> u32::BITS) as u16;
    }

    pub fn encode(&self, grid: &Grid) -> Code {
        let mut code = Code([0; 4], [0; 4]);
        for suit in 0..4 {
            let mut digits = 0;
            for card in (suit * STRIDE + 2..suit * STRIDE + grid.ranks + 1).rev() {
                digits = digits << DIGIT_BITS | self.digit(card, grid.cell_of[card]);
            }
            code.0[usize::from(suit)] = digits as u32;
            code.1[usize::from(suit)] = (digits >> u32::BITS) as u16;
        }
        code
    }

    /// Sets the cards of `grid`, which is any position of the same game.
    pub fn decode(&self, code: &Code, grid: &mut Grid) {
        (grid.card_in, grid.gaps) = (Bytes::ZERO, grid.cells_in_play());
        for suit in 0..4 {
            let mut digits = code.suit(suit);
            for card in suit * STRIDE + 2..suit * STRIDE + grid.ranks + 1 {
                let cell = self.cells[usize::from(card & 63)][digits as usize % (1 << DIGIT_BITS)];
                digits >>= DIGIT_BITS;
                grid.put(card, cell);
                grid.gaps ^= bit(cell);
            }
        }
    }
}
