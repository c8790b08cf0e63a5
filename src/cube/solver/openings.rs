//! Where phase one starts from: the cube on each axis, its inverse, and both after pre-moves.
//!
//! Pre-moves `B` are turns made on a solved cube before the scramble. If phase one `A` and phase
//! two `P` solve that cube, then `A P B` solves the original. So phase two may lie anywhere in a
//! solution, not only at its end, which gives several times as many short solutions.

use super::path::Path;
use super::prefixes::Prefixes;
use crate::cube::coordinates::{AXES, PackedCube, Symmetries, TurnSet};
use crate::cube::{Cube, Metric, Turn};

/// The cube or its inverse, with one of its axes upright.
pub struct Side {
    pub cube: PackedCube,
    pub prefixes: Prefixes,
    axis: usize,
    is_inverse: bool,
}

impl Side {
    /// The distinct sides: six, or fewer for a symmetric cube.
    pub fn all(cube: &Cube, prefixes: &Prefixes, symmetries: &Symmetries) -> Vec<Self> {
        let mut sides: Vec<Self> = Vec::with_capacity(2 * AXES);
        for (is_inverse, cube) in
            [(false, PackedCube::new(cube)), (true, PackedCube::new(&cube.inverse()))]
        {
            for (axis, symmetry) in symmetries.axes.iter().enumerate() {
                let cube = symmetry.image(&cube);
                if sides.iter().all(|side| side.cube != cube) {
                    let is_symmetric = !prefixes.turn_maps.is_empty();
                    let mut turn_maps =
                        if is_symmetric { symmetries.of(&cube) } else { Vec::new() };
                    turn_maps.retain(|images| TurnSet::DOMINO.mapped(images) == TurnSet::DOMINO);
                    let prefixes = Prefixes { share: prefixes.share, turn_maps };
                    sides.push(Self { cube, prefixes, axis, is_inverse });
                }
            }
        }
        sides
    }

    /// A solution of the original cube from one of this side.
    #[inline(never)]
    pub fn translate(&self, turns: &[Turn], symmetries: &Symmetries) -> Vec<Turn> {
        let back = &symmetries.axes[self.axis].turns_back;
        let turns: Vec<_> =
            turns.iter().map(|turn| Turn::from_index(back[turn.index()].into())).collect();
        if self.is_inverse { Turn::undo(&turns) } else { turns }
    }
}

/// A side after some pre-moves. `path` lists them backwards: its first turn is the solution's last.
#[derive(Clone, Copy)]
pub struct Opening {
    pub cube: PackedCube,
    pub path: Path,
    pub side: u8,
    steps: u8,
    last_turn: u8,
    next_steps: TurnSet,
}

/// Lists the openings with one number of pre-moves.
#[derive(Default)]
pub struct Openings {
    pub pre_moves: u8,
    stack: Vec<Opening>,
}

impl Openings {
    #[inline(never)]
    pub fn begin(&mut self, pre_moves: u8, sides: &[Side], metric: Metric) {
        self.pre_moves = pre_moves;
        self.stack.clear();
        self.stack.extend((0..).zip(sides).map(|(side, &Side { cube, .. })| {
            let (path, next_steps) = (Path::default(), TurnSet::moves(metric));
            Opening { cube, path, side, steps: 0, last_turn: u8::MAX, next_steps }
        }));
    }

    #[inline(always)]
    pub fn next(
        &mut self,
        sides: &[Side],
        metric: Metric,
        symmetries: &Symmetries,
    ) -> Option<Opening> {
        loop {
            let opening = self.stack.pop()?;
            let prefixes = &sides[usize::from(opening.side)].prefixes;
            if opening.steps == Prefixes::STEPS && !prefixes.includes(opening.path) {
                continue;
            }
            if opening.steps == self.pre_moves {
                return Some(opening);
            }
            let steps = opening.steps + 1;
            let mut turns = opening.next_steps;
            if steps == self.pre_moves {
                // A domino turn here would belong to phase two, which also tries this turn's inverse.
                let repeat = TurnSet(1_u32.unbounded_shl(opening.last_turn.into()));
                turns = (turns & TurnSet::CLOCKWISE_SIDES).without(repeat);
            }
            for turn in turns {
                self.stack.push(Opening {
                    cube: symmetries.turn_cubes[turn].then(&opening.cube),
                    path: opening.path.then(turn),
                    side: opening.side,
                    steps,
                    last_turn: turn as u8,
                    next_steps: TurnSet::moves_after(
                        metric,
                        turn,
                        turn == opening.last_turn.into(),
                    ),
                });
            }
        }
    }
}
