//! Looks up a batch of the proof's children in the pruning tables.
//!
//! One axis is read for the whole batch before the next, so that the cache misses overlap, and a
//! child that one axis rules out is not looked up on the others.

use super::expansion::Group;
use super::node::Node;
use crate::cube::Turn;
use crate::cube::coordinates::{
    CornerPlaces, Coset, CosetCoordinate, CosetIndex, Side, TurnOnAxis,
};
use crate::cube::tables::{PruningValues, Question, TableView, Work};
use std::ops::Range;

/// The call into JavaScript, and the wait for its first read.
const WORK_PER_DEEP_READ: Work = 300;
const WORK_PER_DEEP_LOOKUP: Work = 36;

/// Working space. Each list has one element for each group that is still being looked up.
#[derive(Default)]
pub struct Lookups {
    /// The positions of those groups in the batch, which are called *open*.
    pub open: Vec<u16>,
    coset_indices: Vec<CosetIndex>,
    bounds: Vec<u8>,
    words: Vec<u32>,
    cosets: Vec<Coset>,
    corners: Vec<CornerPlaces>,
    found: Vec<PruningValues>,
}

impl Lookups {
    /// Looks up one side of the groups in [`Self::open`], until it is shown that they cannot be
    /// solved in `length` moves. `ranks` picks the axes, by their place in each turn's own order of them.
    /// Returns the work done.
    #[inline(never)]
    pub fn run(
        &mut self,
        groups: &mut [Group],
        parents: &[Node],
        (side, ranks): (Side, Range<usize>),
        length: u8,
        view: &TableView,
    ) -> Work {
        let (cosets, deep) = (&view.coordinates.cosets, view.deep_table_for(length));
        let (too_few, mut work) = (Question::cube(length, view.deep), 0);
        for rank in ranks {
            let count = self.open.len();
            if count == 0 {
                break;
            }
            self.resize(count);
            let turns_on_axis = view.coordinates.turns_on_axes.of(side, rank);
            if let Some(deep) = deep {
                work += WORK_PER_DEEP_READ + WORK_PER_DEEP_LOOKUP * count as Work;
                self.locate::<true>(groups, parents, side, turns_on_axis, cosets);
                deep.read(&self.coset_indices, &self.corners, &mut self.words, &mut self.found);
                let found = self.found.iter().copied();
                add_to_groups(found, groups, &mut self.open, turns_on_axis, too_few);
            } else {
                work += view.lookup_work(length) * count as Work;
                self.locate::<false>(groups, parents, side, turns_on_axis, cosets);
                view.bounds(length, &self.coset_indices, &mut self.bounds);
                let found = self.bounds.iter().map(|&bound| PruningValues::below(bound));
                add_to_groups(found, groups, &mut self.open, turns_on_axis, too_few);
            }
        }
        work
    }

    /// Finds each open group's coset and, for the deep table, its corners. The tables are separate
    /// arguments, so that the compiler knows that the loops do not change them. Two short loops let the
    /// processor overlap more of their iterations than one long one would.
    #[inline(never)]
    fn locate<const WITH_CORNERS: bool>(
        &mut self,
        groups: &[Group],
        parents: &[Node],
        side: Side,
        turns_on_axis: &[TurnOnAxis; Turn::COUNT],
        cosets: &CosetCoordinate,
    ) {
        let outputs = self.cosets.iter_mut().zip(&mut self.corners);
        for (&position, (coset, corners)) in self.open.iter().zip(outputs) {
            let group = &groups[usize::from(position)];
            let parent = &parents[usize::from(group.parent)].sides[side as usize];
            let cube = turns_on_axis[usize::from(group.turn)].apply(parent);
            *coset = cosets.of(&cube);
            if WITH_CORNERS {
                *corners = CornerPlaces::of(&cube);
            }
        }
        for (index, &coset) in self.coset_indices.iter_mut().zip(&self.cosets) {
            *index = cosets.index(coset);
        }
    }

    #[inline(never)]
    fn resize(&mut self, count: usize) {
        self.coset_indices.resize(count, CosetIndex::default());
        self.bounds.resize(count, 0);
        self.cosets.resize(count, Coset::default());
        self.corners.resize(count, CornerPlaces::default());
        self.found.resize(count, PruningValues::NONE);
    }
}

/// Adds what one axis's lookups found to the open groups, and closes those that it rules out.
#[inline(never)]
fn add_to_groups(
    found: impl Iterator<Item = PruningValues>,
    groups: &mut [Group],
    open: &mut Vec<u16>,
    turns_on_axis: &[TurnOnAxis; Turn::COUNT],
    too_few: Question,
) {
    let (positions, mut kept) = (&mut open[..], 0);
    for (index, found) in found.enumerate() {
        let position = positions[index];
        let group = &mut groups[usize::from(position)];
        let axis = turns_on_axis[usize::from(group.turn)].axis;
        group.values = group.values.union(found.on_axis(axis));
        positions[kept] = position;
        kept += usize::from(!found.rule_out(too_few));
    }
    open.truncate(kept);
}
