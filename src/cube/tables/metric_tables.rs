//! The pruning tables of one metric: which there are, their sizes, and the order in which they are
//! built and evicted. The deep table is kept apart from these, in [`Tables`](super::Tables).

use super::corners::CornerTable;
use super::full_cosets::{BLOCK_BYTES, Block, FullCosetTable};
use super::near_cosets::NearCosetTable;
use super::phase_two::PhaseTwoTable;
use super::{OutOfMemory, PruningTable, Work};
use crate::cube::Metric;
use crate::cube::coordinates::{Coordinates, PieceKind, SliceCoordinate};
use std::collections::BTreeMap;

/// The indices of the four phase-two tables. The narrow ones are tiny, and the wide ones prune
/// better.
pub const NARROW_CORNERS: usize = 0;
pub const NARROW_EDGES: usize = 1;
pub const WIDE_CORNERS: usize = 2;
pub const WIDE_EDGES: usize = 3;

/// Names one table. `PhaseTwo` holds one of the indices above, and `NearCosets` the table's depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    PhaseTwo(usize),
    NearCosets(u8),
    FullCosets,
    Corners,
}

/// The depth of the largest near coset table. There are fewer quarter turns than face turns, so
/// that metric goes one move deeper in about the same memory.
pub const fn max_near_depth(metric: Metric) -> u8 {
    match metric {
        Metric::Half => 7,
        Metric::Quarter => 8,
    }
}

/// The depth of the largest near coset table that must be built before a search can start.
pub const fn base_near_depth(metric: Metric) -> u8 {
    max_near_depth(metric) - 2
}

impl TableKind {
    /// All tables, in the order in which they are built.
    pub fn all(metric: Metric) -> &'static [Self] {
        use TableKind::*;
        #[rustfmt::skip]
        const HALF: &[TableKind] = &[
            PhaseTwo(NARROW_CORNERS), PhaseTwo(NARROW_EDGES),
            NearCosets(0), NearCosets(1), NearCosets(2), NearCosets(3), NearCosets(4), NearCosets(5), NearCosets(6), NearCosets(7),
            PhaseTwo(WIDE_CORNERS), PhaseTwo(WIDE_EDGES), FullCosets, Corners,
        ];
        #[rustfmt::skip]
        const QUARTER: &[TableKind] = &[
            PhaseTwo(NARROW_CORNERS), PhaseTwo(NARROW_EDGES),
            NearCosets(0), NearCosets(1), NearCosets(2), NearCosets(3), NearCosets(4), NearCosets(5), NearCosets(6), NearCosets(7), NearCosets(8),
            PhaseTwo(WIDE_CORNERS), PhaseTwo(WIDE_EDGES), FullCosets, Corners,
        ];
        if metric == Metric::Half { HALF } else { QUARTER }
    }

    /// Whether this is a *base table*: one of the small tables that every search needs and that are
    /// never evicted.
    pub fn is_base(self, metric: Metric) -> bool {
        match self {
            Self::PhaseTwo(index) => index < WIDE_CORNERS,
            Self::NearCosets(depth) => depth <= base_near_depth(metric),
            Self::FullCosets | Self::Corners => false,
        }
    }

    pub fn base_bytes(metric: Metric) -> usize {
        let base = Self::all(metric).iter().filter(|kind| kind.is_base(metric));
        base.map(|kind| kind.max_bytes(metric)).sum()
    }

    /// An upper bound on the size of the complete table.
    pub fn max_bytes(self, metric: Metric) -> usize {
        const HALF_NEAR_KIB: [usize; 8] = [12, 12, 12, 12, 16, 90, 945, 10_670];
        const QUARTER_NEAR_KIB: [usize; 9] = [12, 12, 12, 12, 12, 35, 235, 1_990, 16_850];
        match (self, metric) {
            (Self::PhaseTwo(WIDE_CORNERS..), _) => 2_440 << 10,
            (Self::PhaseTwo(_), _) => 36 << 10,
            (Self::NearCosets(depth), Metric::Half) => HALF_NEAR_KIB[usize::from(depth)] << 10,
            (Self::NearCosets(depth), Metric::Quarter) => {
                QUARTER_NEAR_KIB[usize::from(depth)] << 10
            }
            (Self::FullCosets, _) => FullCosetTable::BYTES,
            (Self::Corners, _) => CornerTable::BYTES,
        }
    }

    /// An upper bound on the size of this table and of all that are built before it.
    pub fn total_bytes(self, metric: Metric) -> usize {
        let before = Self::all(metric).iter().take_while(|&&kind| kind != self);
        let before: usize = before.map(|kind| kind.max_bytes(metric)).sum();
        Coordinates::MAX_BYTES + before + self.max_bytes(metric)
    }

    /// An estimate of the work to build the table.
    pub fn work(self, metric: Metric) -> Work {
        let work_per_byte = match self {
            Self::PhaseTwo(_) => 90,
            Self::NearCosets(_) => 7,
            Self::Corners => 40,
            Self::FullCosets => return FullCosetTable::work(metric),
        };
        self.max_bytes(metric) as Work * work_per_byte
    }
}

/// The tables that are held for one metric. In each list, only the last table may be incomplete.
#[derive(Default)]
pub struct MetricTables {
    pub phase_two: Vec<PhaseTwoTable>,
    pub near_tables: Vec<NearCosetTable>,
    pub full_table: FullCosetTable,
    /// The blocks of a saved full coset table, by index. No search reads them until all are here
    /// and checked.
    pub restoring: BTreeMap<usize, Block>,
    pub corners: Option<CornerTable>,
    /// Work that searches have earned for building.
    pub credit: Work,
}

impl MetricTables {
    pub fn bytes(&self) -> usize {
        self.phase_two.iter().map(PhaseTwoTable::bytes).sum::<usize>()
            + self.near_tables.iter().map(NearCosetTable::bytes).sum::<usize>()
            + self.full_table_bytes()
            + self.corners.as_ref().map_or(0, CornerTable::bytes)
    }

    pub fn full_table_bytes(&self) -> usize {
        self.full_table.bytes() + self.restoring.len() * BLOCK_BYTES
    }

    /// Returns `None` for a table that has not been started.
    pub fn get(&self, kind: TableKind) -> Option<&dyn PruningTable> {
        Some(match kind {
            TableKind::PhaseTwo(index) => self.phase_two.get(index)?,
            TableKind::NearCosets(depth) => self.near_tables.get(usize::from(depth))?,
            TableKind::FullCosets => &self.full_table,
            TableKind::Corners => self.corners.as_ref()?,
        })
    }

    pub fn fraction(&self, kind: TableKind) -> f64 {
        self.get(kind).map_or(0.0, PruningTable::fraction)
    }

    pub fn is_complete(&self, kind: TableKind) -> bool {
        self.get(kind).is_some_and(PruningTable::is_complete)
    }

    /// Does one small step of building a table. All tables before it must be complete.
    #[inline(never)]
    pub fn build_step(
        &mut self,
        kind: TableKind,
        metric: Metric,
        coordinates: &Coordinates,
    ) -> Result<Work, OutOfMemory> {
        match kind {
            TableKind::PhaseTwo(index) => {
                let (pieces, rows) = match index {
                    NARROW_CORNERS | WIDE_CORNERS => (PieceKind::Corners, &coordinates.corners),
                    _ => (PieceKind::Edges, &coordinates.edges),
                };
                if index == self.phase_two.len() {
                    let columns = SliceCoordinate::new(
                        pieces,
                        !kind.is_base(metric),
                        &coordinates.symmetries,
                    );
                    self.phase_two.push(PhaseTwoTable::new(columns));
                }
                self.phase_two[index].build_step(rows, metric)
            }
            TableKind::NearCosets(depth) => {
                if usize::from(depth) == self.near_tables.len() {
                    self.near_tables.push(NearCosetTable::new(depth));
                }
                let (inner, outer) = self.near_tables.split_at_mut(depth.into());
                outer[0].build_step(inner.last(), metric, coordinates)
            }
            TableKind::FullCosets => {
                self.restoring.clear();
                self.full_table.build_step(
                    &self.near_tables[usize::from(max_near_depth(metric))],
                    metric,
                    coordinates,
                )
            }
            TableKind::Corners => {
                let corners = match &mut self.corners {
                    Some(corners) => corners,
                    None => self.corners.insert(CornerTable::new(metric, coordinates)?),
                };
                Ok(corners.build_step(metric, coordinates))
            }
        }
    }

    /// Frees the last table that holds memory, and returns false if only base tables are left.
    pub fn evict(&mut self, metric: Metric) -> bool {
        let held = self.bytes();
        TableKind::all(metric).iter().rev().take_while(|kind| !kind.is_base(metric)).any(|&kind| {
            match kind {
                TableKind::PhaseTwo(index) => self.phase_two.truncate(index),
                TableKind::NearCosets(depth) => self.near_tables.truncate(depth.into()),
                TableKind::FullCosets => (self.full_table, self.restoring) = Default::default(),
                TableKind::Corners => self.corners = None,
            }
            self.bytes() < held
        })
    }
}
