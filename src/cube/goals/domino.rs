//! Bounds from the whole cube's tables. They give the distance to the domino subgroup, and so bound
//! any goal that lies inside it: the solved cube and `htr` on three axes, `dr` and `oll` on one.

use super::{Demand, Hold, Rule, Start, bits};
use crate::cube::coordinates::{Coset, CosetIndex, PackedCube};
use crate::cube::geometry::STICKERS;
use crate::cube::tables::TableView;
use crate::cube::{Face, Turn};

/// A start, with an axis upright on which its goal lies in the subgroup.
pub struct Axis {
    cube: PackedCube,
    /// The turn that each move of the set then is.
    turns: [u8; Turn::COUNT],
}

impl Axis {
    pub fn all(start: &Start) -> Vec<Self> {
        let mut axes = Vec::new();
        // With fewer turns the true distances are far beyond what the tables know.
        if !start.moves.is_plain() {
            return axes;
        }
        let domino = Demand { solved: 0, rule: Rule::Domino }.goal();
        for face in [Face::U, Face::R, Face::F] {
            let hold = Hold::taking(face, Face::U);
            let is_inside =
                |at: usize| start.goal.allowed[at] & !domino.allowed_before(hold, at) == 0;
            if (0..STICKERS).all(is_inside) {
                let mut turns = [0; Turn::COUNT];
                for (turn, next) in turns.iter_mut().zip(&start.moves.list()) {
                    *turn = next.viewed(hold).face_turn().index() as u8;
                }
                let cube = PackedCube::new(&hold.view(&start.arrangement).cube());
                axes.push(Self { cube, turns });
            }
        }
        axes
    }

    pub fn start(&self, view: &TableView) -> Coset {
        view.coordinates.cosets.of(&self.cube)
    }

    #[inline(always)]
    pub fn after(&self, view: &TableView, coset: Coset, next: usize) -> Coset {
        view.coordinates.cosets.neighbours(coset)(self.turns[next].into())
    }

    /// Those of `moves` after which the subgroup may be within what is `left`, less their costs.
    #[inline(never)]
    pub fn sift(&self, view: &TableView, coset: Coset, moves: u64, costs: &[u8], left: u8) -> u64 {
        let mut places = [CosetIndex::default(); Turn::COUNT];
        let (mut bounds, mut count) = ([0; Turn::COUNT], 0);
        for next in bits(moves) {
            places[count] = view.coordinates.cosets.index(self.after(view, coset, next));
            count += 1;
        }
        view.bounds(left - 1, &places[..count], &mut bounds);
        let mut kept = 0;
        for (next, bound) in bits(moves).zip(bounds) {
            kept |= u64::from(bound + costs[next] <= left) << next;
        }
        kept
    }
}
