//! Solves a case of the cube problem with the shared IDA*.
//!
//! The problem asks for each face to have one colour, and does not promise that the net is a real
//! cube: two faces may even share a colour. So the search moves stickers, not pieces.

use super::cube::{MAX_TURNS, TURNS};
use crate::cube::geometry::STICKERS;
use crate::cube::{Cube, Stickers, Turn};
use crate::search::puzzle::{Action, EncodedMove, Puzzle};
use crate::search::{Algorithm, Budget, MIB, Run, Search, SearchSpec, TextbookSearch};
use std::rc::Rc;
use std::sync::LazyLock;

const PER_FACE: usize = 9;
const CENTRE: usize = 4;

/// For each turn and each sticker's place, the place from which the turn brings a sticker there.
static SOURCES: LazyLock<[[usize; STICKERS]; Turn::COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|index| Cube::SOLVED.turn(Turn::from_index(index)).sticker_homes())
});

/// A shortest solution of at most [`MAX_TURNS`] quarter turns, if there is one. Of several, it is
/// the first in the order of [`TURNS`].
pub fn solve(net: &Stickers<char>) -> Option<Vec<Turn>> {
    let puzzle = Rc::new(StickerPuzzle { centres: net.centres() });
    let spec = SearchSpec {
        max_length: Some(MAX_TURNS as u32),
        ..SearchSpec::new(puzzle, net.0.map(u32::from).to_vec(), MIB)
    };
    let search = TextbookSearch::new(Algorithm::IdaStar, spec);
    let outcome = Run::new(search, Budget::UNLIMITED).finish(&mut (), &|| 0.0).job.outcome();
    outcome.length.map(|_| outcome.moves.into_iter().map(turn_of).collect())
}

/// Whether the turns leave each face with one colour.
pub fn is_solved_by(net: &Stickers<char>, turns: &[Turn]) -> bool {
    Stickers(Cube::SOLVED.after(turns).sticker_homes().map(|source| net.0[source])).is_solved()
}

fn turn_of(by: EncodedMove) -> Turn {
    TURNS[by.code as usize]
}

/// A state has one word for each sticker, its colour. A move's code is an index into [`TURNS`].
struct StickerPuzzle {
    centres: [char; 6],
}

impl Puzzle for StickerPuzzle {
    fn moves(&self, _: &[u32], moves: &mut Vec<EncodedMove>) {
        moves.extend((0..TURNS.len() as u32).map(|code| EncodedMove { code, cost: 1 }));
    }

    fn moves_back(&self, state: &[u32], moves: &mut Vec<EncodedMove>) {
        self.moves(state, moves);
    }

    fn apply(&self, state: &[u32], by: EncodedMove, next: &mut [u32]) {
        for (colour, &source) in next.iter_mut().zip(&SOURCES[turn_of(by).index()]) {
            *colour = state[source];
        }
    }

    fn is_goal(&self, state: &[u32]) -> bool {
        self.misplaced(state) == 0
    }

    fn goals(&self) -> Vec<Vec<u32>> {
        vec![self.centres.iter().flat_map(|&colour| [colour.into(); PER_FACE]).collect()]
    }

    fn text(&self, state: &[u32]) -> String {
        state.iter().copied().filter_map(char::from_u32).collect()
    }

    /// Skips pairs of turns that the first shortest solution never has. That solution makes a half
    /// turn as two clockwise turns, and turns opposite faces in the order of [`TURNS`].
    fn redundancy(&self, previous: EncodedMove, next: EncodedMove) -> Option<Action> {
        let (first, second) = (turn_of(previous), turn_of(next));
        if first.face() == second.face() {
            (first.quarters() != 1 || second.quarters() != 1).then_some(Action::SameFace)
        } else {
            let commute = first.face() == second.face().opposite();
            (commute && next.code < previous.code).then_some(Action::OtherOrder)
        }
    }

    /// A turn takes 4 edge stickers and 8 corner stickers to another face, so it corrects no more.
    fn misplaced(&self, state: &[u32]) -> u32 {
        let (mut edges, mut corners) = (0, 0);
        for face in state.as_chunks::<PER_FACE>().0 {
            let wrong = |sticker: usize| u32::from(face[sticker] != face[CENTRE]);
            edges += wrong(1) + wrong(3) + wrong(5) + wrong(7);
            corners += wrong(0) + wrong(2) + wrong(6) + wrong(8);
        }
        edges.div_ceil(4).max(corners.div_ceil(8))
    }
}
