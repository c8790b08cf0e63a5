//! Phase two of Kociemba's method: a depth-first search that solves a cube with the domino turns
//! `U D R2 L2 F2 B2`, once phase one has made that possible.

use crate::cube::coordinates::{PackedCube, TurnSet};
use crate::cube::tables::{PhaseTwoCell, TableView, Work};
use crate::cube::{Metric, Turn};

const WORK_PER_CUBE: Work = 25;
const WORK_PER_NODE: Work = 200;

pub struct PhaseTwo<'a> {
    view: &'a TableView<'a>,
    /// The turns that cost two moves: the half turns in the quarter-turn metric, and otherwise
    /// none.
    two_move_turns: TurnSet,
    /// The solution, last turn first, which is collected as the recursion returns.
    reversed: Vec<Turn>,
    pub work: Work,
}

impl<'a> PhaseTwo<'a> {
    pub fn new(view: &'a TableView) -> Self {
        let two_move_turns = TurnSet::moves(Metric::Half).without(TurnSet::moves(view.metric));
        Self { view, two_move_turns, reversed: Vec::new(), work: 0 }
    }

    /// Finds any solution of at most `budget` moves that starts with one of `turns`.
    pub fn solve(&mut self, cube: &PackedCube, budget: u8, turns: TurnSet) -> Option<Vec<Turn>> {
        let TableView { narrow_corners, corners, edges, coordinates, .. } = self.view;
        self.work += WORK_PER_CUBE;
        let corner_row = coordinates.corners.of(cube);
        if narrow_corners.distance(narrow_corners.cell(corner_row, cube)) > budget {
            return None;
        }
        let corner_cell = corners.cell(corner_row, cube);
        let edge_cell = edges.cell(coordinates.edges.of(cube), cube);
        let is_solved = corners.distance(corner_cell).max(edges.distance(edge_cell)) <= budget
            && self.descend(corner_cell, edge_cell, budget, turns);
        is_solved.then(|| self.reversed.drain(..).rev().collect())
    }

    fn descend(
        &mut self,
        corner_cell: PhaseTwoCell,
        edge_cell: PhaseTwoCell,
        budget: u8,
        turns: TurnSet,
    ) -> bool {
        if corner_cell.is_solved() && edge_cell.is_solved() {
            return true;
        }
        self.work += WORK_PER_NODE;
        let TableView { corners, edges, coordinates, .. } = self.view;
        let symmetries = &coordinates.symmetries;
        let next_corners = coordinates.corners.neighbours(corner_cell.row, symmetries);
        let next_edges = coordinates.edges.neighbours(edge_cell.row, symmetries);
        let next_corners = corners.neighbours(corner_cell, next_corners);
        let next_edges = edges.neighbours(edge_cell, next_edges);
        let two_move_turns = self.two_move_turns;
        let cost = |turn: usize| 1 + (two_move_turns.0 >> turn & 1) as u8;
        // All children are looked up before any is tested, so that their cache misses overlap.
        let turns =
            turns.retain(|turn| corners.distance(next_corners(turn)) + cost(turn) <= budget);
        let turns = turns.retain(|turn| edges.distance(next_edges(turn)) + cost(turn) <= budget);
        for turn in turns {
            let next_turns = TurnSet::after_face_of(turn) & TurnSet::DOMINO;
            if self.descend(next_corners(turn), next_edges(turn), budget - cost(turn), next_turns) {
                self.reversed.push(Turn::from_index(turn));
                return true;
            }
        }
        false
    }
}
