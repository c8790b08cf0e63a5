//! A node of the proof, which builds a solution from both ends.

use crate::cube::coordinates::{Coordinates, PackedCube, TurnSet};
use crate::cube::solver::path::Path;
use crate::cube::tables::PruningValues;
use crate::cube::{Cube, Metric, Turn};

pub const NO_TURN: u8 = u8::MAX;

/// The front or the back of the solution, with the moves that may be added there.
#[derive(Clone, Copy)]
pub struct End {
    pub next_moves: TurnSet,
    last_turn: u8,
}

/// A cube after some of a solution's first moves and some of its last. When the search changes
/// ends, the cube and its inverse are swapped, so the next move is always made on the cube, at
/// `active_end`.
#[derive(Clone, Copy)]
pub struct Node {
    /// The cube and its inverse, indexed by [`Side`](crate::cube::coordinates::Side).
    pub sides: [PackedCube; 2],
    pub path: Path,
    pub inverse_values: PruningValues,
    pub turns_to_try: TurnSet,
    pub active_end: End,
    pub other_end: End,
    /// One bit for each move of `path`, set if it was made at the back of the solution. The lowest
    /// bit is for the next move.
    pub made_at_back: u32,
    pub moves_made: u8,
    pub moves_left: u8,
}

impl Node {
    /// The node before any move. Its `moves_left` are still to be set.
    pub fn root(cube: &Cube, metric: Metric) -> Self {
        let end = End { next_moves: TurnSet::moves(metric), last_turn: NO_TURN };
        Self {
            sides: [PackedCube::new(cube), PackedCube::new(&cube.inverse())],
            path: Path::default(),
            inverse_values: PruningValues::NONE,
            turns_to_try: end.next_moves,
            active_end: end,
            other_end: end,
            made_at_back: 0,
            moves_made: 0,
            moves_left: 0,
        }
    }

    /// The same node, about to move at its other end.
    #[inline(always)]
    pub fn with_ends_changed(self, cube_values: PruningValues, turns_to_try: TurnSet) -> Self {
        Self {
            sides: [self.sides[1], self.sides[0]],
            inverse_values: cube_values,
            turns_to_try,
            active_end: self.other_end,
            other_end: self.active_end,
            made_at_back: self.made_at_back ^ 1,
            ..self
        }
    }

    /// If one more move solves the cube, the whole solution with its moves in order.
    pub fn solution(&self, coordinates: &Coordinates) -> Option<Vec<Turn>> {
        let undoes = |&turn: &usize| coordinates.symmetries.undo_cubes[turn] == self.sides[0];
        let last_turn = self.turns_to_try.into_iter().find(undoes)?;
        let mut moves_made = self.path.turns(self.moves_made);
        moves_made.push(Turn::from_index(last_turn));
        let mut ends = [Vec::new(), Vec::new()];
        for (moves_after, &turn) in (0..moves_made.len()).rev().zip(&moves_made) {
            ends[(self.made_at_back >> moves_after) as usize % 2].push(turn);
        }
        let [front, back] = ends;
        Some([front, Turn::undo(&back)].concat())
    }
}

impl End {
    #[inline(always)]
    pub fn after(self, turn: u8, metric: Metric) -> Self {
        let next_moves = TurnSet::moves_after(metric, turn.into(), turn == self.last_turn);
        Self { next_moves, last_turn: turn }
    }
}
