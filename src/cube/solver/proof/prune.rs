//! Prunes a batch of the proof's children. Each table is read for the whole batch before the next
//! one is, so that the cache misses overlap.
//!
//! A coset table is read six times for a child: on three axes for the cube, and on three for its
//! inverse. `lookup` numbers those six.

use super::{ALL_KINDS, HALF_TURNS, KINDS, Proof, axis_coset, rotate_to_ud};
use crate::cube::Metric;
use crate::cube::coordinates::{AXES, Coordinates, NearSolvedFilter, PackedCube};
use crate::cube::solver::batch::{Batch, MAX_CHILDREN};
use crate::cube::tables::{DeepTable, TableView, Work};

const WORK_PER_HASH: Work = 8;
const WORK_PER_CORNERS: Work = 15;
const WORK_PER_DEEP_LOOKUP: Work = 30;

impl Proof {
    /// Moves to the front of the batch the children that may be solvable in `moves` more. Returns
    /// how many there are, and the work done.
    pub(super) fn prune(
        &self,
        view: &TableView,
        batch: &mut Batch,
        mut count: usize,
        moves: u8,
    ) -> (usize, Work) {
        let (coordinates, mut work) = (view.coordinates, 0);
        if moves <= NearSolvedFilter::DEPTH {
            work += WORK_PER_HASH * count as Work;
            let keeps = |cube: &PackedCube| coordinates.near_solved.may_contain(cube);
            count = self.retain(batch, count, coordinates, keeps);
        } else if let Some(corners) = view.corner_table.filter(|table| table.covers_depth(moves)) {
            work += WORK_PER_CORNERS * count as Work;
            let keeps = |cube: &PackedCube| corners.is_within(moves, cube, coordinates);
            count = self.retain(batch, count, coordinates, keeps);
        }
        if let Some(deep) = view.deep.filter(|deep| moves.abs_diff(deep.size.depth()) <= 1) {
            for lookup in 0..2 * AXES {
                if count > 0 {
                    work += WORK_PER_DEEP_LOOKUP * count as Work;
                    count = self.prune_by_deep_table(view, deep, batch, count, lookup, moves);
                }
            }
        }
        // With this many moves left, the coset tables cannot prune anything that the deep table has
        // kept.
        if view.deep.is_some_and(|deep| moves >= deep.size.depth()) {
            return (count, work);
        }
        // One move beyond the near tables' depth, the full coset table prunes the cosets that need
        // more moves. A second round in the near table then finds those that need exactly all.
        let uses_both_tables = moves == view.near_depth() + 1 && moves <= view.coset_depth();
        let rounds = usize::from(moves <= view.coset_depth() + 1) + usize::from(uses_both_tables);
        for lookup in 0..rounds * 2 * AXES {
            let queried_moves = if lookup < 2 * AXES { moves } else { view.near_depth() };
            if count > 0 {
                work += view.lookup_work(queried_moves) * count as Work;
                count = self.prune_by_coset(
                    view,
                    batch,
                    count,
                    lookup % (2 * AXES),
                    [moves, queried_moves],
                );
            }
        }
        (count, work)
    }

    /// Keeps the children that pass `keeps`. It is given a child's inverse, which is equally far
    /// from solved.
    #[inline(never)]
    fn retain(
        &self,
        batch: &mut Batch,
        count: usize,
        coordinates: &Coordinates,
        keeps: impl Fn(&PackedCube) -> bool,
    ) -> usize {
        // Moving the children in this loop would make each read wait for the one before.
        for (is_kept, child) in batch.bounds.iter_mut().zip(&batch.children[..count]) {
            let inverse = self.parents[usize::from(child.parent)].inverse_after(child, coordinates);
            *is_kept = keeps(&inverse).into();
        }
        let mut kept = 0;
        for index in 0..count.min(MAX_CHILDREN) {
            batch.children[kept % MAX_CHILDREN] = batch.children[index];
            kept += usize::from(batch.bounds[index]);
        }
        kept
    }

    /// Does one of the six lookups in the coset tables. The children have `moves` left, and
    /// `queried_moves` selects the table.
    #[inline(never)]
    fn prune_by_coset(
        &self,
        view: &TableView,
        batch: &mut Batch,
        count: usize,
        lookup: usize,
        [moves, queried_moves]: [u8; 2],
    ) -> usize {
        let Coordinates { cosets, symmetries, .. } = view.coordinates;
        let axis = lookup % AXES;
        let pairs = batch.coset_indices.iter_mut().zip(&batch.children[..count]);
        if lookup < AXES {
            let images = &symmetries.axes[axis].turns;
            for (coset_index, child) in pairs {
                let neighbour =
                    cosets.neighbours(self.parents[usize::from(child.parent)].cosets[axis]);
                *coset_index = cosets.index(neighbour(images[usize::from(child.turn)].into()));
            }
        } else {
            for (coset_index, child) in pairs {
                let inverse =
                    self.parents[usize::from(child.parent)].inverse_after(child, view.coordinates);
                *coset_index = cosets.index(axis_coset(&inverse, axis, view.coordinates));
            }
        }
        view.bounds(queried_moves, &batch.coset_indices[..count], &mut batch.bounds);
        // `end` is the offset in `Child::excluded` of the bits that this lookup can set.
        let end = lookup / AXES * KINDS;
        let (domino_kinds, all_kinds) = ((1 << axis | HALF_TURNS) << end, ALL_KINDS << end);
        let mut kept = 0;
        for index in 0..count.min(MAX_CHILDREN) {
            let (mut child, bound) = (batch.children[index], batch.bounds[index]);
            child.excluded |= u16::from(bound == moves) * domino_kinds;
            batch.children[kept % MAX_CHILDREN] = child;
            kept += usize::from((bound <= moves) & (child.excluded & all_kinds != all_kinds));
        }
        kept
    }

    /// Does one of the six lookups in the deep table, which can also exclude last moves.
    ///
    /// A solution that ends in a half turn had its coset and split solved one move earlier. So if
    /// those need every move left, no half turn can be the last. The entry's second split tells the
    /// same about the quarter turns of the axis. A child is dropped when one of its ends has no
    /// move left to try.
    #[inline(never)]
    fn prune_by_deep_table(
        &self,
        view: &TableView,
        deep: &DeepTable,
        batch: &mut Batch,
        count: usize,
        lookup: usize,
        moves: u8,
    ) -> usize {
        let (coordinates, table_depth) = (view.coordinates, deep.size.depth());
        // The inverses of siblings often share a coset. That makes them cheap to read, but they
        // tend to give the same answer.
        let (axis, is_inverse) = (lookup % AXES, (lookup < AXES) == (moves >= table_depth));
        let count = count.min(MAX_CHILDREN);
        for index in 0..count {
            let child = &batch.children[index];
            let parent = &self.parents[usize::from(child.parent)];
            let cube = if is_inverse {
                parent.inverse_after(child, coordinates)
            } else {
                parent.cube_after(child, coordinates)
            };
            (batch.words[index], batch.locations[index]) =
                deep.locate(&rotate_to_ud(&cube, axis, coordinates), coordinates);
        }
        deep.gather(&mut batch.words[..count]);
        let (end, mut kept) = (usize::from(is_inverse) * KINDS, 0);
        // An inner bit means "needs more than `table_depth - 1`", and an outer bit "more than
        // `table_depth`".
        // In quarter turns, the bits for a depth are valid only for lengths of the same parity.
        let uses_inner = moves < table_depth;
        let uses_outer = moves == table_depth || uses_inner && view.metric == Metric::Half;
        for index in 0..count {
            let mut child = batch.children[index];
            let [own, turned] = deep.is_beyond(batch.words[index], batch.locations[index]);
            let mut is_kept = !(own[0] & uses_inner | own[1] & uses_outer);
            if moves >= table_depth {
                let needs_all =
                    |is_beyond: [bool; 2]| u16::from(is_beyond[usize::from(moves > table_depth)]);
                child.excluded |=
                    (needs_all(turned) << axis | (needs_all(own) * HALF_TURNS)) << end;
                let parent = &self.parents[usize::from(child.parent)];
                let open = if is_inverse {
                    parent.active_end.after(child.turn, view.metric)
                } else {
                    parent.other_end
                };
                let excluded = self.turns_of_kinds[usize::from(child.excluded >> end & ALL_KINDS)];
                is_kept &= open.next_moves.without(excluded).0 != 0;
            }
            batch.children[kept % MAX_CHILDREN] = child;
            kept += usize::from(is_kept);
        }
        kept
    }
}
