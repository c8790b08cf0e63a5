//! Drops the children that the tables rule out, a whole batch and one table at a time.

use super::{ALL_KINDS, HALF_TURNS, KINDS, Proof, axis_coset, upright};
use crate::cube::Metric;
use crate::cube::coordinates::{AXES, Coordinates, NearSolvedFilter, PackedCube};
use crate::cube::solver::batch::{Batch, CHILDREN};
use crate::cube::tables::{DeepTable, TableView, Work};

const WORK_PER_HASH: Work = 8;
const WORK_PER_CORNERS: Work = 15;
const WORK_PER_DEEP_LOOKUP: Work = 30;

impl Proof {
    /// Moves to the front the children that may be solved in `moves` more. Gives their number, and
    /// the work done.
    pub(super) fn sieve(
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
                    count = self.sift_deep(view, deep, batch, count, lookup, moves);
                }
            }
        }
        // The deep table has told all that the others could.
        if view.deep.is_some_and(|deep| moves >= deep.size.depth()) {
            return (count, work);
        }
        // Just outside the ball, the large table rules cosets out, but only the ball tells which of
        // the rest take every move.
        let asks_both = moves == view.near_depth() + 1 && moves <= view.coset_depth();
        let rounds = usize::from(moves <= view.coset_depth() + 1) + usize::from(asks_both);
        for lookup in 0..rounds * 2 * AXES {
            let asked = if lookup < 2 * AXES { moves } else { view.near_depth() };
            if count > 0 {
                work += view.lookup_work(asked) * count as Work;
                count = self.sift(view, batch, count, lookup % (2 * AXES), [moves, asked]);
            }
        }
        (count, work)
    }

    /// `keeps` sees a child's inverse, which is as far from solved as the child.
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
        for index in 0..count.min(CHILDREN) {
            batch.children[kept % CHILDREN] = batch.children[index];
            kept += usize::from(batch.bounds[index]);
        }
        kept
    }

    /// Keeps the children that one axis's coset, of the cube or else of its inverse, does not rule out.
    /// They have `moves` left, and the table is the one that knows best about `asked` moves.
    #[inline(never)]
    fn sift(
        &self,
        view: &TableView,
        batch: &mut Batch,
        count: usize,
        lookup: usize,
        [moves, asked]: [u8; 2],
    ) -> usize {
        let Coordinates { cosets, symmetries, .. } = view.coordinates;
        let axis = lookup % AXES;
        let pairs = batch.places.iter_mut().zip(&batch.children[..count]);
        if lookup < AXES {
            let images = &symmetries.axes[axis].turns;
            for (place, child) in pairs {
                let neighbour =
                    cosets.neighbours(self.parents[usize::from(child.parent)].cosets[axis]);
                *place = cosets.index(neighbour(images[usize::from(child.turn)].into()));
            }
        } else {
            for (place, child) in pairs {
                let inverse =
                    self.parents[usize::from(child.parent)].inverse_after(child, view.coordinates);
                *place = cosets.index(axis_coset(&inverse, axis, view.coordinates));
            }
        }
        view.bounds(asked, &batch.places[..count], &mut batch.bounds);
        let end = lookup / AXES * KINDS;
        let (domino_kinds, all_kinds) = ((1 << axis | HALF_TURNS) << end, ALL_KINDS << end);
        let mut kept = 0;
        for index in 0..count.min(CHILDREN) {
            let (mut child, bound) = (batch.children[index], batch.bounds[index]);
            child.barred |= u16::from(bound == moves) * domino_kinds;
            batch.children[kept % CHILDREN] = child;
            kept += usize::from((bound <= moves) & (child.barred & all_kinds != all_kinds));
        }
        kept
    }

    /// The same with the deep table. Where a cube needs every move left, no half turn can be the last,
    /// since one before it changes neither its coset nor its split. Nor can a quarter turn of the axis
    /// where the cube with such a turn before it does. A child goes when one of its ends has no turn left.
    #[inline(never)]
    fn sift_deep(
        &self,
        view: &TableView,
        deep: &DeepTable,
        batch: &mut Batch,
        count: usize,
        lookup: usize,
        moves: u8,
    ) -> usize {
        let (coordinates, radius) = (view.coordinates, deep.size.depth());
        // The inverses of siblings often share a coset, which makes them cheap to read but alike.
        let (axis, is_inverse) = (lookup % AXES, (lookup < AXES) == (moves >= radius));
        let count = count.min(CHILDREN);
        for index in 0..count {
            let child = &batch.children[index];
            let parent = &self.parents[usize::from(child.parent)];
            let cube = if is_inverse {
                parent.inverse_after(child, coordinates)
            } else {
                parent.cube_after(child, coordinates)
            };
            (batch.words[index], batch.bits[index]) =
                deep.locate(&upright(&cube, axis, coordinates), coordinates);
        }
        deep.gather(&mut batch.words[..count]);
        let (end, mut kept) = (usize::from(is_inverse) * KINDS, 0);
        // In quarter turns, a radius tells only of lengths of its own parity.
        let asks_inner = moves < radius;
        let asks_outer = moves == radius || asks_inner && view.metric == Metric::Half;
        for index in 0..count {
            let mut child = batch.children[index];
            let [own, turned] = deep.is_beyond(batch.words[index], batch.bits[index]);
            let mut is_kept = !(own[0] & asks_inner | own[1] & asks_outer);
            if moves >= radius {
                let needs_all =
                    |is_beyond: [bool; 2]| u16::from(is_beyond[usize::from(moves > radius)]);
                child.barred |= (needs_all(turned) << axis | (needs_all(own) * HALF_TURNS)) << end;
                let parent = &self.parents[usize::from(child.parent)];
                let open = if is_inverse {
                    parent.near_end.after(child.turn, view.metric)
                } else {
                    parent.far_end
                };
                let barred = self.turns_of_kinds[usize::from(child.barred >> end & ALL_KINDS)];
                is_kept &= open.next_steps.without(barred).0 != 0;
            }
            batch.children[kept % CHILDREN] = child;
            kept += usize::from(is_kept);
        }
        kept
    }
}
