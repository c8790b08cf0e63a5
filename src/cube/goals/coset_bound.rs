//! Lower bounds for a goal from the whole-cube solver's coset tables.
//!
//! Those tables give the distance to the domino subgroup, the cubes that `U D R2 L2 F2 B2` can
//! solve. If every cube that meets a goal lies in that subgroup, the goal is at least as far. This
//! holds on all three axes for the solved cube and the named goal `htr`, and on one axis for `dr`
//! and `oll`. docs/goals.md lists the named goals.

use super::{GoalSpec, Hold, Rule, Start, bits};
use crate::cube::coordinates::{Coset, CosetIndex, PackedCube};
use crate::cube::geometry::STICKERS;
use crate::cube::tables::TableView;
use crate::cube::{Face, Turn};

/// A start of the search, rotated so that its goal lies in the domino subgroup.
pub struct CosetBound {
    cube: PackedCube,
    /// For each move of the set, the face turn that it becomes after the rotation.
    turns: [u8; Turn::COUNT],
}

impl CosetBound {
    /// One bound for each axis on which the start's goal lies in the subgroup.
    pub fn all(start: &Start) -> Vec<Self> {
        let mut coset_bounds = Vec::new();
        // The tables assume the 18 face turns. With more moves they could overestimate, and with
        // fewer they prune too little.
        if !start.moves.is_exactly_face_turns() {
            return coset_bounds;
        }
        let domino = GoalSpec { solved: 0, rule: Rule::Domino }.goal();
        for face in [Face::U, Face::R, Face::F] {
            let hold = Hold::taking(face, Face::U);
            let is_inside =
                |at: usize| start.goal.allowed[at] & !domino.allowed_before(hold, at) == 0;
            if (0..STICKERS).all(is_inside) {
                let mut turns = [0; Turn::COUNT];
                for (turn, next) in turns.iter_mut().zip(&start.moves.list()) {
                    *turn = next.after_hold(hold).face_turn().index() as u8;
                }
                let cube = PackedCube::new(&hold.conjugate(&start.permutation).cube());
                coset_bounds.push(Self { cube, turns });
            }
        }
        coset_bounds
    }

    pub fn start(&self, view: &TableView) -> Coset {
        view.coordinates.cosets.of(&self.cube)
    }

    pub fn after(&self, view: &TableView, coset: Coset, next: usize) -> Coset {
        view.coordinates.cosets.neighbours(coset)(self.turns[next].into())
    }

    /// Keeps those of `moves` after which the subgroup may still be reached, at a total cost of at
    /// most `left`.
    pub fn prune(&self, view: &TableView, coset: Coset, moves: u64, costs: &[u8], left: u8) -> u64 {
        let mut indexes = [CosetIndex::default(); Turn::COUNT];
        let (mut bounds, mut count) = ([0; Turn::COUNT], 0);
        for next in bits(moves) {
            indexes[count] = view.coordinates.cosets.index(self.after(view, coset, next));
            count += 1;
        }
        view.bounds(left - 1, &indexes[..count], &mut bounds);
        let mut kept = 0;
        for (next, bound) in bits(moves).zip(bounds) {
            kept |= u64::from(bound + costs[next] <= left) << next;
        }
        kept
    }
}
