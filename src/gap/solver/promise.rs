//! How promising a Montana position looks. This only orders the search; no proof rests on it.

use super::bound::{cells_at_home, rings};
use super::grid::{Grid, STRIDE, bit, lowest, members};
use super::orders::as_gap;
use crate::gap::ROWS;

/// Grades run from 0, the best, to just under this.
pub const GRADES: usize = 512;

/// What the search knows of a position besides its cards.
pub struct Signs {
    /// Moves made so far.
    pub depth: i32,
    /// Leaps to choose from.
    pub leaps: i32,
    /// Cells that the chains pass through.
    pub reached: i32,
    /// Whether the position is lost unless a 2 leaves column 1 again.
    pub must_shift: bool,
}

/// What a search wants of its next positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    AnyWin,
    ShorterWin,
    MostPlaced,
}

/// For each suit, column 0 of the row that its 2 heads, or else of every row that no 2 heads.
pub fn likely_rows(grid: &Grid) -> [u64; ROWS] {
    let (mut rows, mut unclaimed) = ([0; ROWS], Grid::column(0));
    for (suit, row) in (0..).zip(&mut rows) {
        *row = (bit(grid.cell_of[suit * STRIDE + 2]) & grid.free_cells) >> 1;
        unclaimed &= !*row;
    }
    for row in &mut rows {
        *row = if *row == 0 { unclaimed } else { *row };
    }
    rows
}

/// What [`features`] measures.
#[derive(Clone, Copy)]
enum Feature {
    Depth,
    Leaps,
    Reached,
    Rings,
    GapsBehindTop,
    GapsInLastColumn,
    TwosHome,
    InRuns,
    /// Each run's length times itself.
    RunsSquared,
    /// The columns by which cards lie left of their final one.
    ColumnsShort,
    /// Such cards in their own suit's row that do not follow their predecessor.
    InTheWay,
    TopCardsLast,
    MustShift,
}

pub const FEATURES: usize = Feature::MustShift as usize + 1;
pub type Features = [i32; FEATURES];

/// Points against a position for each [`Feature`]. `examples/fit_promise.rs` fits them so that, on
/// random full decks, positions on the way to a win rank ahead of the others in their queue.
pub const WEIGHTS: Features = [8, -6, -5, 23, 17, -47, 72, -18, 1, 2, 18, -33, 156];
/// Added to the weight of the depth when length matters.
const HASTE: i32 = 22;

pub fn grade(features: &Features, aim: Aim) -> usize {
    const POINTS_PER_GRADE: i32 = 12;
    let haste = if aim == Aim::AnyWin { 0 } else { HASTE * features[Feature::Depth as usize] };
    let points: i32 = features.iter().zip(WEIGHTS).map(|(count, weight)| count * weight).sum();
    ((points + haste) / POINTS_PER_GRADE + 100).clamp(0, GRADES as i32 - 1) as usize
}

pub fn features(grid: &Grid, signs: &Signs) -> Features {
    const MOST_REACHED: i32 = 24;
    const MOST_LEAPS: i32 = 8;
    let mut counts = [0; FEATURES];
    let mut add = |feature: Feature, count: i32| counts[feature as usize] += count;
    add(Feature::Depth, signs.depth);
    add(Feature::Leaps, signs.leaps.min(MOST_LEAPS));
    add(Feature::Reached, signs.reached.min(MOST_REACHED));
    add(Feature::MustShift, signs.must_shift.into());
    let mut rows = [0; ROWS];
    let mut taken = 0;
    for (suit, likely) in (0..).zip(likely_rows(grid)) {
        let row = lowest(likely & !taken);
        taken |= bit(row);
        rows[usize::from(suit)] = row;
        measure_suit(grid, suit * STRIDE, &mut add);
    }
    let sorted = as_gap(grid, rows);
    add(Feature::Rings, rings(&sorted, cells_at_home(&sorted)).into());
    for gap in members(grid.gaps) {
        add(Feature::GapsBehindTop, (grid.card_in[gap - 1] % STRIDE == grid.ranks).into());
        add(Feature::GapsInLastColumn, (gap % STRIDE == grid.ranks).into());
    }
    counts
}

#[inline(always)]
fn measure_suit(grid: &Grid, suit: u8, add: &mut impl FnMut(Feature, i32)) {
    let two = grid.cell_of[suit + 2];
    let heads_row = grid.free_cells & bit(two) != 0;
    let (mut run, mut in_run, mut columns_short, mut in_the_way) = (0, heads_row, 0, 0);
    let mut left = two - 1;
    for rank in 2..=grid.ranks {
        let cell = grid.cell_of[suit + rank];
        let follows = cell == left + 1;
        let short = (rank - 1).saturating_sub(cell % STRIDE);
        in_run &= follows;
        run += i32::from(in_run);
        columns_short += i32::from(short);
        in_the_way +=
            i32::from(heads_row & !follows & (short > 0) & (cell / STRIDE == two / STRIDE));
        left = cell;
    }
    add(Feature::TwosHome, heads_row.into());
    add(Feature::InRuns, run);
    add(Feature::RunsSquared, run * run);
    add(Feature::ColumnsShort, columns_short);
    add(Feature::InTheWay, in_the_way);
    add(Feature::TopCardsLast, (left % STRIDE == grid.ranks).into());
}
