//! The tables that are ready for use, borrowed by a search for one time slice of its work.

use super::full_cosets::{self, FullCosetTable};
use super::metric_tables::{
    NARROW_CORNERS, NARROW_EDGES, TableKind, WIDE_CORNERS, WIDE_EDGES, base_near_depth,
    max_near_depth,
};
use super::phase_two::PhaseTwoTable;
use super::{CornerTable, DeepTable, NearCosetTable, PruningTable, TablePolicy, Tables, Work};
use crate::cube::Metric;
use crate::cube::coordinates::{Coordinates, CosetIndex};

pub struct TableView<'a> {
    pub metric: Metric,
    pub coordinates: &'a Coordinates,
    /// Phase two tests this table first, because it is small enough to stay in the fastest cache.
    pub narrow_corners: &'a PhaseTwoTable,
    /// The largest complete phase-two table for the corners. `edges` is the same for the edges.
    pub corners: &'a PhaseTwoTable,
    pub edges: &'a PhaseTwoTable,
    pub has_wide_phase_two: bool,
    pub corner_table: Option<&'a CornerTable>,
    pub deep: Option<&'a DeepTable>,
    /// Indexed by depth.
    near_tables: &'a [NearCosetTable],
    /// The full coset table is built one distance, or *level*, at a time. It is present once the
    /// first level is complete.
    full_table: Option<&'a FullCosetTable>,
}

impl Tables {
    /// Returns `None` until the base tables are built. With `base_only` the view holds only those,
    /// so that a search repeats exactly whatever else is built.
    pub(in crate::cube) fn view(&self, metric: Metric, base_only: bool) -> Option<TableView<'_>> {
        let tables = self.of_metric(metric);
        let is_usable =
            |kind: TableKind| tables.is_complete(kind) && (!base_only || kind.is_base(metric));
        let mut depths = (base_near_depth(metric)..=max_near_depth(metric)).rev();
        let depth = depths.find(|&depth| is_usable(TableKind::NearCosets(depth)))?;
        let widest = |wide, narrow| {
            &tables.phase_two[if is_usable(TableKind::PhaseTwo(wide)) { wide } else { narrow }]
        };
        Some(TableView {
            metric,
            coordinates: self.coordinates.as_deref()?,
            narrow_corners: &tables.phase_two[NARROW_CORNERS],
            corners: widest(WIDE_CORNERS, NARROW_CORNERS),
            edges: widest(WIDE_EDGES, NARROW_EDGES),
            has_wide_phase_two: is_usable(TableKind::PhaseTwo(WIDE_EDGES)),
            corner_table: tables.corners.as_ref().filter(|_| is_usable(TableKind::Corners)),
            deep: (self.deep.as_ref())
                .filter(|deep| !base_only && deep.size.metric == metric && deep.is_complete()),
            near_tables: &tables.near_tables[..=depth.into()],
            full_table: (!base_only && tables.full_table.levels() > 0)
                .then_some(&tables.full_table),
        })
    }

    /// What [`TableView::coset_depth`] will be once every table that the policy allows is built.
    pub(in crate::cube) fn planned_coset_depth(&self, policy: TablePolicy) -> u8 {
        let reach = |kind: &TableKind| match *kind {
            TableKind::PhaseTwo(_) | TableKind::Corners => 0,
            TableKind::NearCosets(depth) => depth,
            TableKind::FullCosets => max_near_depth(policy.metric) + full_cosets::LEVELS as u8,
        };
        self.allowed_kinds(policy).iter().map(reach).max().unwrap_or(0)
    }
}

impl TableView<'_> {
    /// The depth of the largest near coset table.
    pub fn near_depth(&self) -> u8 {
        self.near_tables.len() as u8 - 1
    }

    pub fn near_table(&self, depth: u8) -> Option<&NearCosetTable> {
        self.near_tables.get(usize::from(depth))
    }

    /// How deep the coset tables see: the greatest number of moves that they can show to be too
    /// few.
    pub fn coset_depth(&self) -> u8 {
        self.full_table.map_or(self.near_depth(), |full_table| {
            max_near_depth(self.metric) + full_table.levels()
        })
    }

    /// The greatest number of moves left at which the tables rule out a good part of all cubes. The
    /// full coset table's last distance does not count, since nearly every coset is within it.
    pub fn horizon(&self) -> u8 {
        let of_cosets = self.coset_depth().min(max_near_depth(self.metric) + 2);
        self.deep.map_or(of_cosets, |deep| deep.size.depth())
    }

    /// The deep table, if it tells more than the coset tables do about cubes with `moves` left.
    pub fn deep_table_for(&self, moves: u8) -> Option<&DeepTable> {
        self.deep.filter(|deep| moves + 1 >= deep.size.depth() || moves > self.coset_depth() + 1)
    }

    /// The work of one lookup in [`Self::bounds`].
    pub fn lookup_work(&self, moves: u8) -> Work {
        if self.full_table.is_some() && moves > self.near_depth() { 24 } else { 14 }
    }

    /// Writes a lower bound on each coset's distance, from the table that best tells whether the
    /// distance is below, at or above `moves`. Reading and testing are separate loops, so that no
    /// branch waits for a read and the cache misses overlap.
    #[inline(never)]
    pub fn bounds(&self, moves: u8, coset_indices: &[CosetIndex], bounds: &mut [u8]) {
        match self.full_table {
            Some(full_table) if moves > self.near_depth() => {
                let first = max_near_depth(self.metric) + 1;
                // The bound for each two-bit code. Code 0 means `first` moves or fewer, so it gives
                // none.
                let by_code = [0, 1, 2, 3]
                    .map(|code: u8| (first + code.min(full_table.levels())) * code.min(1));
                full_table.read(coset_indices, &by_code, bounds);
            }
            _ => {
                let near_table = &self.near_tables[usize::from(moves.min(self.near_depth()))];
                let outside = near_table.depth + 1;
                for (bound, &coset_index) in bounds.iter_mut().zip(coset_indices) {
                    *bound = u8::from(!near_table.may_contain(coset_index)) * outside;
                }
                for (bound, &coset_index) in
                    bounds.iter_mut().zip(coset_indices).filter(|(bound, _)| **bound == 0)
                {
                    let record = near_table.find(coset_index, near_table.first_probe(coset_index));
                    *bound = record.map_or(outside, |record| record.distance());
                }
            }
        }
    }
}
