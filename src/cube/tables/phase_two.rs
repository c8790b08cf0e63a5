//! The phase-two tables: how many moves of `U D R2 L2 F2 B2` it takes to solve some of the pieces,
//! up to 15.
//!
//! A row is a symmetry class of the permutation of the corners, or of the U and D edges. A column
//! is a [`SliceCoordinate`]. Each cell has four bits. The table is filled by Dijkstra's algorithm,
//! since a half turn can cost two moves.

use super::{OutOfMemory, PruningTable, Work, try_filled};
use crate::cube::coordinates::{
    PackedCube, PermutationCoordinate, SliceCoordinate, SymCoordinate, TurnSet,
};
use crate::cube::{Metric, Turn};

/// The greatest distance stored. It also stands for any greater one.
const MAX_DISTANCE: u8 = 15;
const CELLS_PER_WORD: usize = 8;
const EACH_CELL: u32 = 0x1111_1111;
/// A table is kept in small blocks, so that any other table can reuse its memory once it is freed.
const BLOCK_ROWS: usize = 128;
const BLOCKS: usize = PermutationCoordinate::COUNT.div_ceil(BLOCK_ROWS);
const ROWS_PER_STEP: usize = 16;
const WORK_PER_ROW: Work = 40;
const WORK_PER_CELL: Work = 45;

/// The row and column of a cube in one table.
#[derive(Clone, Copy)]
pub struct PhaseTwoCell {
    pub row: SymCoordinate,
    column: u16,
}

impl PhaseTwoCell {
    pub fn is_solved(self) -> bool {
        self.row.class() == 0 && self.column == 0
    }
}

pub struct PhaseTwoTable {
    columns: SliceCoordinate,
    row_words: usize,
    blocks: Vec<Box<[u32]>>,
    /// While the table is built, the distance whose cells are being expanded.
    distance: u8,
    next_row: usize,
    /// The columns of the current row that are at `distance`.
    frontier: Vec<u16>,
}

impl PruningTable for PhaseTwoTable {
    fn bytes(&self) -> usize {
        self.columns.bytes() + self.blocks.len() * BLOCK_ROWS * self.row_words * size_of::<u32>()
    }

    fn fraction(&self) -> f64 {
        let rows_done = self.next_row as f64 / PermutationCoordinate::COUNT as f64;
        (f64::from(self.distance) + rows_done) / f64::from(MAX_DISTANCE)
    }
}

impl PhaseTwoTable {
    pub fn new(columns: SliceCoordinate) -> Self {
        let row_words = columns.count() / CELLS_PER_WORD;
        Self {
            columns,
            row_words,
            blocks: Vec::new(),
            distance: 0,
            next_row: 0,
            frontier: Vec::new(),
        }
    }

    /// Allocates one block or, once all are allocated, expands a few rows.
    pub fn build_step(
        &mut self,
        rows: &PermutationCoordinate,
        metric: Metric,
    ) -> Result<Work, OutOfMemory> {
        if self.blocks.len() < BLOCKS {
            let words = BLOCK_ROWS * self.row_words;
            self.blocks.push(try_filled(words, u32::MAX)?);
            lower(&mut self.blocks[0], 0, 0);
            return Ok(2 * words as Work);
        }
        const { assert!(PermutationCoordinate::COUNT.is_multiple_of(ROWS_PER_STEP)) };
        let (first, words) = (self.next_row, self.row_words);
        let mut work = ROWS_PER_STEP as Work * (WORK_PER_ROW + 2 * words as Work);
        for class in first..first + ROWS_PER_STEP {
            find_all(row_mut(&mut self.blocks, class, words), self.distance, &mut self.frontier);
            if !self.frontier.is_empty() {
                self.expand_frontier(class, rows, metric);
                work += WORK_PER_CELL * self.frontier.len() as Work;
            }
        }
        self.next_row = (first + ROWS_PER_STEP) % PermutationCoordinate::COUNT;
        self.distance += u8::from(self.next_row == 0);
        Ok(work)
    }

    /// Lowers the neighbours of the cells in [`Self::frontier`], which lie in the row `class`.
    #[inline(never)]
    fn expand_frontier(&mut self, class: usize, rows: &PermutationCoordinate, metric: Metric) {
        let (distance, words) = (self.distance, self.row_words);
        let Self { columns, blocks, frontier, .. } = self;
        let row = row_mut(blocks, class, words);
        // If a symmetry maps this row to itself, several of its columns stand for equivalent cubes.
        // The search may have reached only one of them, so the others are marked here.
        for symmetry in rows.stabilisers(class) {
            for &column in frontier.iter() {
                lower(row, columns.image(column, symmetry), distance);
            }
            find_all(row, distance, frontier);
        }
        for turn in TurnSet::DOMINO {
            let next = rows.turn_representative(class, turn);
            let row = row_mut(blocks, next.class(), words);
            let further = distance + metric.cost(Turn::from_index(turn)) as u8;
            // At the greater distances most rows are finished, and skipping them shortens a cold start.
            if !has_cell_above(row, further) {
                continue;
            }
            for &column in frontier.iter() {
                lower(row, columns.image(columns.moves(column)[turn], next.symmetry()), further);
            }
        }
    }

    #[inline(always)]
    pub fn cell(&self, row: SymCoordinate, cube: &PackedCube) -> PhaseTwoCell {
        PhaseTwoCell { row, column: self.columns.of(cube) }
    }

    /// Returns a function from a turn to the cell after that turn. `row` does the same for the row.
    pub fn neighbours(
        &self,
        cell: PhaseTwoCell,
        row: impl Fn(usize) -> SymCoordinate,
    ) -> impl Fn(usize) -> PhaseTwoCell {
        let columns = self.columns.moves(cell.column);
        move |turn| PhaseTwoCell { row: row(turn), column: columns[turn] }
    }

    #[inline(always)]
    pub fn distance(&self, PhaseTwoCell { row, column }: PhaseTwoCell) -> u8 {
        let column = self.columns.image(column, row.symmetry());
        let word = row.class() % BLOCK_ROWS * self.row_words + column / CELLS_PER_WORD;
        (self.blocks[row.class() / BLOCK_ROWS][word] >> shift(column)) as u8 & MAX_DISTANCE
    }

    /// How many cells hold each distance.
    #[cfg(test)]
    pub fn counts(&self) -> [u32; MAX_DISTANCE as usize + 1] {
        let mut counts = [0; MAX_DISTANCE as usize + 1];
        for word in self.blocks.iter().flatten().take(PermutationCoordinate::COUNT * self.row_words)
        {
            for column in 0..CELLS_PER_WORD {
                counts[usize::from((word >> shift(column)) as u8 & MAX_DISTANCE)] += 1;
            }
        }
        counts
    }
}

fn shift(column: usize) -> usize {
    column % CELLS_PER_WORD * 4
}

#[inline(always)]
fn row_mut(blocks: &mut [Box<[u32]>], class: usize, words: usize) -> &mut [u32] {
    &mut blocks[class / BLOCK_ROWS][class % BLOCK_ROWS * words..][..words]
}

/// Lowers a cell to `distance`, unless it is that low already.
#[inline(always)]
fn lower(row: &mut [u32], column: usize, distance: u8) {
    let word = &mut row[column / CELLS_PER_WORD];
    let held = *word >> shift(column) & u32::from(MAX_DISTANCE);
    *word ^= (held ^ held.min(distance.into())) << shift(column);
}

/// Lists the columns whose cells hold `distance`, comparing the eight cells of a word at once.
#[inline(never)]
fn find_all(row: &[u32], distance: u8, found: &mut Vec<u16>) {
    const LOW_THREE: u32 = 7 * EACH_CELL;
    found.clear();
    for (index, &word) in row.iter().enumerate() {
        let difference = word ^ (u32::from(distance) * EACH_CELL);
        // This leaves the top bit set in each cell whose difference is 0.
        let mut equal = !(((difference & LOW_THREE) + LOW_THREE) | difference | LOW_THREE);
        while equal != 0 {
            found.push((index * CELLS_PER_WORD) as u16 + equal.trailing_zeros() as u16 / 4);
            equal &= equal - 1;
        }
    }
}

/// Whether any cell holds more than `distance`. Each cell is widened to a byte, and so much is added that
/// exactly those cells carry into the fifth bit.
#[inline(always)]
fn has_cell_above(row: &[u32], distance: u8) -> bool {
    const EACH_BYTE: u32 = 0x0101_0101;
    let addend = u32::from(MAX_DISTANCE.saturating_sub(distance)) * EACH_BYTE;
    let carries = |cells: u32| ((cells & (0x0F * EACH_BYTE)) + addend) & (0x10 * EACH_BYTE);
    row.iter().any(|&word| carries(word) | carries(word >> 4) != 0)
}
