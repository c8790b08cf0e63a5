//! The positions from which two-phase search starts. More starts give more chances of a short
//! solution, so it uses the cube and its inverse, each on three axes, and each of those after
//! pre-moves.
//!
//! *Pre-moves* `B` are turns made on a solved cube before the scramble. If phase one `A` and phase
//! two `P` solve the resulting cube, then `A P B` solves the original. Phase two can thus lie in
//! the middle of a solution, which gives several times as many short ones.

use super::path::Path;
use super::prefixes::Prefixes;
use crate::cube::coordinates::{AXES, PackedCube, Symmetries, TurnSet};
use crate::cube::{Cube, Metric, Turn};

/// The cube or its inverse, rotated so that one of its three axes lies along U-D.
pub struct TransformedCube {
    pub cube: PackedCube,
    pub prefixes: Prefixes,
    axis: usize,
    is_inverse: bool,
}

impl TransformedCube {
    /// The six transformed cubes, or fewer if a symmetry of the cube makes some of them equal.
    pub fn all(cube: &Cube, prefixes: &Prefixes, symmetries: &Symmetries) -> Vec<Self> {
        let mut transformed: Vec<Self> = Vec::with_capacity(2 * AXES);
        for (is_inverse, cube) in
            [(false, PackedCube::new(cube)), (true, PackedCube::new(&cube.inverse()))]
        {
            for (axis, symmetry) in symmetries.axes.iter().enumerate() {
                let cube = symmetry.image(&cube);
                if transformed.iter().all(|transform| transform.cube != cube) {
                    // Only a symmetry that keeps the U-D axis makes two phase-one searches the
                    // same.
                    let is_symmetric = !prefixes.turn_maps.is_empty();
                    let mut turn_maps =
                        if is_symmetric { symmetries.of(&cube) } else { Vec::new() };
                    turn_maps.retain(|images| TurnSet::DOMINO.mapped(images) == TurnSet::DOMINO);
                    let prefixes = Prefixes { share: prefixes.share, turn_maps };
                    transformed.push(Self { cube, prefixes, axis, is_inverse });
                }
            }
        }
        transformed
    }

    /// Converts a solution of this transformed cube into one of the original cube.
    pub fn translate(&self, turns: &[Turn], symmetries: &Symmetries) -> Vec<Turn> {
        let back = &symmetries.axes[self.axis].turns_back;
        let turns: Vec<_> =
            turns.iter().map(|turn| Turn::from_index(back[turn.index()].into())).collect();
        if self.is_inverse { Turn::undo(&turns) } else { turns }
    }
}

/// A transformed cube after some pre-moves.
#[derive(Clone, Copy)]
pub struct StartPosition {
    pub cube: PackedCube,
    /// The pre-moves, backwards: the first turn here is the last of the solution.
    pub path: Path,
    /// An index into the list of transformed cubes.
    pub transform: u8,
    moves_made: u8,
    last_turn: u8,
    next_moves: TurnSet,
}

/// Lists, depth first, all start positions with a given number of pre-moves.
#[derive(Default)]
pub struct StartEnumerator {
    pub pre_moves: u8,
    stack: Vec<StartPosition>,
}

impl StartEnumerator {
    #[inline(never)]
    pub fn begin(&mut self, pre_moves: u8, transformed: &[TransformedCube], metric: Metric) {
        self.pre_moves = pre_moves;
        self.stack.clear();
        self.stack.extend((0..).zip(transformed).map(
            |(transform, &TransformedCube { cube, .. })| {
                let (path, next_moves) = (Path::default(), TurnSet::moves(metric));
                StartPosition {
                    cube,
                    path,
                    transform,
                    moves_made: 0,
                    last_turn: u8::MAX,
                    next_moves,
                }
            },
        ));
    }

    pub fn next(
        &mut self,
        transformed: &[TransformedCube],
        metric: Metric,
        symmetries: &Symmetries,
    ) -> Option<StartPosition> {
        loop {
            let start = self.stack.pop()?;
            let prefixes = &transformed[usize::from(start.transform)].prefixes;
            if start.moves_made == Prefixes::LENGTH && !prefixes.includes(start.path) {
                continue;
            }
            if start.moves_made == self.pre_moves {
                return Some(start);
            }
            let moves_made = start.moves_made + 1;
            let mut turns = start.next_moves;
            if moves_made == self.pre_moves {
                // This pre-move comes right after phase two. A domino turn there would be part of
                // phase two, and the anticlockwise turn is tried later by adding a half turn.
                let repeat = TurnSet(1_u32.unbounded_shl(start.last_turn.into()));
                turns = (turns & TurnSet::CLOCKWISE_SIDES).without(repeat);
            }
            for turn in turns {
                self.stack.push(StartPosition {
                    cube: symmetries.turn_cubes[turn].then(&start.cube),
                    path: start.path.then(turn),
                    transform: start.transform,
                    moves_made,
                    last_turn: turn as u8,
                    next_moves: TurnSet::moves_after(
                        metric,
                        turn,
                        turn == usize::from(start.last_turn),
                    ),
                });
            }
        }
    }
}
