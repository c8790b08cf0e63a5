//! The corner table: which states of the eight corners can be solved within 6, 7 and 8 half turns,
//! or 7, 8 and 9 quarter turns.
//!
//! The coset tables ignore the permutation of the corners, so they prune little for a cube whose
//! coset is nearly solved, such as one with only its top layer unsolved. This table helps there.
//! It has a row for each symmetry class of the corners' permutation, and a column for each twist.

use super::{OutOfMemory, PruningTable, Work, try_filled};
use crate::cube::Metric;
use crate::cube::coordinates::{
    Coordinates, CornerCoordinate, PackedCube, PermutationCoordinate, TWISTS, TurnSet,
};

const ROW_WORDS: usize = TWISTS.div_ceil(32);
const ROWS_PER_BLOCK: usize = PermutationCoordinate::COUNT / 16;
const BLOCK_WORDS: usize = ROWS_PER_BLOCK * ROW_WORDS;
const BLOCKS: usize = PermutationCoordinate::COUNT / ROWS_PER_BLOCK;
/// The table is built one depth after another, and only this many of the deepest are kept.
const KEPT_DEPTHS: usize = 3;

/// For each kept depth, a bit for each state of the corners, set if the state is within that depth.
pub struct CornerTable {
    corners: CornerCoordinate,
    /// Ordered by depth modulo [`KEPT_DEPTHS`], then by row.
    blocks: Vec<Box<[u32]>>,
    /// How many rows are built, counted over all depths from 1 on.
    rows: usize,
    /// The greatest depth of the complete table.
    depth: u8,
}

impl PruningTable for CornerTable {
    fn bytes(&self) -> usize {
        Self::BYTES
    }

    fn fraction(&self) -> f64 {
        self.rows as f64 / (PermutationCoordinate::COUNT * usize::from(self.depth)) as f64
    }
}

impl CornerTable {
    pub const BYTES: usize =
        CornerCoordinate::BYTES + KEPT_DEPTHS * BLOCKS * BLOCK_WORDS * size_of::<u32>();

    #[inline(never)]
    pub fn new(metric: Metric, coordinates: &Coordinates) -> Result<Self, OutOfMemory> {
        let blocks = (0..KEPT_DEPTHS * BLOCKS).map(|_| try_filled(BLOCK_WORDS, 0));
        let mut blocks = blocks.collect::<Result<Vec<_>, _>>()?;
        // Only the solved state is within depth 0.
        blocks[0][0] = 1;
        let corners = CornerCoordinate::new(&coordinates.symmetries);
        // At one more move, most states would be within the depth, and the table would rarely
        // prune.
        let depth = if metric == Metric::Half { 8 } else { 9 };
        Ok(Self { corners, blocks, rows: 0, depth })
    }

    /// Whether `moves` is one of the depths that the table keeps.
    pub fn covers_depth(&self, moves: u8) -> bool {
        (moves..moves + KEPT_DEPTHS as u8).contains(&self.depth)
    }

    /// Which block holds a row, and where in it the row starts.
    fn locate(depth: usize, row: usize) -> (usize, usize) {
        (depth % KEPT_DEPTHS * BLOCKS + row / ROWS_PER_BLOCK, row % ROWS_PER_BLOCK * ROW_WORDS)
    }

    /// Whether the corners can be solved within `moves`, for which [`Self::covers_depth`] must be
    /// true.
    pub fn is_within(&self, moves: u8, cube: &PackedCube) -> bool {
        let (row, column) = self.corners.of(cube);
        let (block, start) = Self::locate(moves.into(), row);
        self.blocks[block][start + column / 32] >> (column % 32) & 1 == 1
    }

    /// How many states of the corners are within `moves`.
    #[cfg(test)]
    pub fn count_within(&self, moves: u8) -> u32 {
        use crate::cube::{Cube, pieces::permutations};
        let count_row = |corners| {
            let cube = PackedCube::new(&Cube { corners, ..Cube::SOLVED });
            let (row, _) = self.corners.of(&cube);
            let (block, start) = Self::locate(moves.into(), row);
            self.blocks[block][start..][..ROW_WORDS]
                .iter()
                .map(|word| word.count_ones())
                .sum::<u32>()
        };
        permutations(Cube::SOLVED.corners).map(count_row).sum()
    }

    /// Builds one row. A state is within a depth if it, or a neighbour, is within the depth before.
    #[inline(never)]
    pub fn build_step(&mut self, metric: Metric, coordinates: &Coordinates) -> Work {
        let Coordinates { cosets, symmetries, .. } = coordinates;
        let (previous_depth, row) =
            (self.rows / PermutationCoordinate::COUNT, self.rows % PermutationCoordinate::COUNT);
        let previous_row = |row| {
            let (block, start) = Self::locate(previous_depth, row);
            &self.blocks[block][start..start + ROW_WORDS]
        };
        let (mut marks, mut work) = ([0; ROW_WORDS], 1_200);
        marks.copy_from_slice(previous_row(row));
        for turn in TurnSet::moves(metric) {
            let (to_row, before) = self.corners.transition(row, turn, cosets, symmetries);
            for (index, mut word) in previous_row(to_row).iter().copied().enumerate() {
                while word != 0 {
                    let column = before(32 * index + word.trailing_zeros() as usize);
                    marks[column / 32] |= 1 << (column % 32);
                    word &= word - 1;
                    work += 5;
                }
            }
        }
        let (block, start) = Self::locate(previous_depth + 1, row);
        self.blocks[block][start..start + ROW_WORDS].copy_from_slice(&marks);
        self.rows += 1;
        work
    }
}
