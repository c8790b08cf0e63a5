//! Applies a turn to 131,072 entries of the full coset table at once, which builds that table
//! several times faster than going entry by entry.
//!
//! A block of the table is a matrix with a row for each slice value and a column for each flip
//! value. A turn permutes the rows. It also permutes the columns, in the same way for every row
//! except for an exclusive or with a constant of that row. So the rows are moved whole, the matrix
//! is transposed, and then the columns are moved as whole words.

use crate::cube::coordinates::FLIPS;

pub const CODES_PER_WORD: usize = 32;
pub const ROW_WORDS: usize = FLIPS / CODES_PER_WORD;
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// A *band* is this many consecutive rows of a block, which are processed together.
pub const BAND_SLICES: usize = 64;

/// One row of a block: a two-bit field for each flip value.
pub type Row = [u64; ROW_WORDS];

/// Mask `n` selects the two-bit fields of a word whose position has bit `n` clear.
const LOWER_FIELDS: [u64; 5] = [
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

/// One bit, a *mark*, for each entry of a band. Two slice values share a row, and each uses one bit
/// of its two-bit fields.
pub struct BitMatrix([Row; CODES_PER_WORD]);

impl BitMatrix {
    pub const EMPTY: Self = Self([[0; ROW_WORDS]; CODES_PER_WORD]);

    /// Adds the marks of `source` to the row of `slice`, moving each from `flip` to `flip ^
    /// offset`. The marks are the low bits of the fields, and `source` is overwritten.
    #[inline(never)]
    pub fn add_slice(&mut self, slice: usize, source: &mut Row, offset: usize) {
        for (bit, lower) in LOWER_FIELDS.into_iter().enumerate() {
            if offset >> bit & 1 == 1 {
                let width = 2 << bit;
                source
                    .iter_mut()
                    .for_each(|word| *word = (*word & lower) << width | *word >> width & lower);
            }
        }
        for (index, word) in self.0[slice / 2].iter_mut().enumerate() {
            *word |= source[(index ^ (offset / CODES_PER_WORD)) % ROW_WORDS] << (slice % 2);
        }
    }

    /// The words of one slice value's row, with its marks in the low bit of each field.
    pub fn slice(&self, slice: usize) -> impl Iterator<Item = u64> {
        self.0[slice / 2].iter().map(move |word| word >> (slice % 2) & LOW_BITS)
    }

    /// Switches between the layout by rows and one in which each flip value has one word, with a
    /// bit for each row.
    #[inline(never)]
    pub fn transpose(&mut self) {
        for (bit, lower) in LOWER_FIELDS.into_iter().enumerate() {
            for rows in self.0.chunks_exact_mut(2 << bit) {
                let (upper_rows, lower_rows) = rows.split_at_mut(1 << bit);
                let pairs =
                    upper_rows.as_flattened_mut().iter_mut().zip(lower_rows.as_flattened_mut());
                for (above, below) in pairs {
                    let changed = (*above >> (2 << bit) ^ *below) & lower;
                    *below ^= changed;
                    *above ^= changed << (2 << bit);
                }
            }
        }
    }

    /// Adds to each flip value the marks that `source` has at `flip_after(flip)`, which must be an
    /// affine map of bits. Both matrices must be transposed.
    #[inline(never)]
    pub fn add_flips(&mut self, source: &Self, flip_after: &dyn Fn(usize) -> usize) {
        let word_after = |flip: usize| {
            let after = flip_after(flip);
            after % CODES_PER_WORD * ROW_WORDS + after / CODES_PER_WORD
        };
        // The map is affine, so a word's index is the exclusive or of a part for its row and a part
        // for its column.
        let by_column: [usize; ROW_WORDS] =
            std::array::from_fn(|at| word_after(at * CODES_PER_WORD));
        for (position, row) in self.0.iter_mut().enumerate() {
            let by_row = word_after(position) ^ by_column[0];
            for (word, by_column) in row.iter_mut().zip(&by_column) {
                *word |= source.0.as_flattened()[(by_row ^ by_column) % FLIPS];
            }
        }
    }
}
