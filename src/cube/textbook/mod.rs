//! The cube as a [`Puzzle`] for the textbook searches (breadth-first, A*, IDA* and others), which
//! the lessons and the lab show step by step. It is independent of the fast solver and its tables.

mod patterns;
mod twists;

pub use twists::TwistTable;

use super::geometry::{CORNERS, EDGES, STICKERS, face_of};
use super::{Cube, Metric, Turn};
use crate::search::audit::Sampling;
use crate::search::puzzle::{Action, EncodedMove, Puzzle};
use crate::search::{Algorithm, SearchSpec};
use std::rc::Rc;

/// A turn moves 20 stickers, but the 8 on the turned face stay on it.
const STICKERS_CHANGING_FACE: u32 = 12;
/// A state has one byte for each piece, four to a word: two words of corners, then three of edges.
/// The byte is the piece's *spot*, which is its place times its number of stickers, plus its twist
/// or flip.
const WORDS: usize = 5;
const CORNER_WORDS: usize = 2;
const SPOTS: usize = 24;
const SOLVED: [u32; WORDS] = state_of(&Cube::SOLVED);

/// A table with an element for each spot. Its length covers any five bits, which spares a bounds
/// check.
type BySpot<T> = [T; 32];

/// How the audit of a heuristic picks cubes to test. IDA* solves nine moves in some milliseconds,
/// and each further move takes 13 times as long.
pub const SAMPLING: Sampling =
    Sampling { longest_walk: 9, algorithm: Algorithm::IdaStar, max_nodes: 2_000_000 };

pub fn search_spec(cube: &Cube, metric: Metric, memory_bytes: usize) -> SearchSpec {
    SearchSpec::new(Rc::new(CubePuzzle::new(metric)), state_of(cube).to_vec(), memory_bytes)
}

/// Converts a search's moves to turns, joining two equal quarter turns into a half turn.
pub fn translate(moves: &[EncodedMove]) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for &next_move in moves {
        let turn = turn_of(next_move);
        let is_twice = turns.pop_if(|last| *last == turn).is_some();
        turns.push(if is_twice { Turn::new(turn.face(), 2) } else { turn });
    }
    turns
}

pub fn turn_of(next_move: EncodedMove) -> Turn {
    Turn::from_index(next_move.code as usize)
}

const fn state_of(cube: &Cube) -> [u32; WORDS] {
    let (mut state, mut index) = ([0; WORDS], 0);
    while index < 4 * WORDS {
        let (piece, spot) = match index.checked_sub(CORNERS.len()) {
            None => (cube.corners[index], 3 * index as u8 + cube.twists[index]),
            Some(edge) => (8 + cube.edges[edge], 2 * edge as u8 + cube.flips[edge]),
        };
        state[piece as usize / 4] |= (spot as u32) << (8 * (piece % 4));
        index += 1;
    }
    state
}

/// The spot of one of a word's four pieces.
fn spot_in(word: u32, piece: usize) -> usize {
    (word >> (8 * piece) & 31) as usize
}

/// 0 for a word of corners, and 1 for a word of edges.
fn kind_of(word: usize) -> usize {
    usize::from(word >= CORNER_WORDS)
}

/// The spot to which one turn takes each spot of the corners, or of the edges.
#[derive(Clone, Copy)]
struct SpotMap(BySpot<u8>);

impl SpotMap {
    /// Moves all four pieces of a word.
    fn word(&self, word: u32) -> u32 {
        let moved = |piece| u32::from(self.0[spot_in(word, piece)]) << (8 * piece);
        moved(0) | moved(1) | moved(2) | moved(3)
    }
}

struct CubePuzzle {
    metric: Metric,
    turns: Vec<EncodedMove>,
    /// For each turn, the map for corners and the map for edges.
    spot_maps: [[SpotMap; 2]; Turn::COUNT],
    /// For corners and for edges, the positions of the stickers of a piece on each spot. An edge's
    /// third is its first again.
    stickers: [BySpot<[u8; 3]>; 2],
    /// For each piece and spot, how many of the piece's stickers lie on a wrong face.
    misplaced_stickers: [[BySpot<u8>; 4]; WORDS],
}

impl CubePuzzle {
    fn new(metric: Metric) -> Self {
        let mut this = Self {
            metric,
            turns: Vec::new(),
            spot_maps: [[SpotMap([0; 32]); 2]; Turn::COUNT],
            stickers: [[[0; 3]; 32]; 2],
            misplaced_stickers: [[[0; 32]; 4]; WORDS],
        };
        let places = [CORNERS.as_flattened(), EDGES.as_flattened()];
        // The spot at the same place, with the piece twisted or flipped `by` more. `kind` is 0 for
        // corners and 1 for edges, so a piece has `3 - kind` stickers.
        let shifted = |kind: usize, spot: usize, by: usize| {
            let sides = 3 - kind;
            spot - spot % sides + (spot + by) % sides
        };
        for index in 0..Turn::COUNT {
            let turn = Turn::from_index(index);
            this.turns.push(EncodedMove { code: index as u32, cost: metric.cost(turn) });
            let turned = state_of(&Cube::SOLVED.turn(turn));
            for piece in 0..4 * WORDS {
                let (word, kind) = (piece / 4, kind_of(piece / 4));
                let (from, to) =
                    (spot_in(SOLVED[word], piece % 4), spot_in(turned[word], piece % 4));
                for twist in 0..3 - kind {
                    this.spot_maps[index][kind].0[from + twist] = shifted(kind, to, twist) as u8;
                }
            }
        }
        for piece in 0..4 * WORDS {
            let (word, kind) = (piece / 4, kind_of(piece / 4));
            let home = spot_in(SOLVED[word], piece % 4);
            for spot in 0..SPOTS {
                for side in 0..3 {
                    let sticker = places[kind][shifted(kind, spot, side)];
                    this.stickers[kind][spot][side] = sticker as u8;
                    if side < 3 - kind && face_of(sticker) != face_of(places[kind][home + side]) {
                        this.misplaced_stickers[word][piece % 4][spot] += 1;
                    }
                }
            }
        }
        this
    }
}

impl Puzzle for CubePuzzle {
    fn moves(&self, _: &[u32], moves: &mut Vec<EncodedMove>) {
        moves.extend_from_slice(&self.turns);
    }

    fn moves_back(&self, state: &[u32], moves: &mut Vec<EncodedMove>) {
        self.moves(state, moves);
    }

    fn apply(&self, state: &[u32], next_move: EncodedMove, next: &mut [u32]) {
        let ([corners, edges], state, next) =
            (&self.spot_maps[next_move.code as usize], &state[..WORDS], &mut next[..WORDS]);
        (next[0], next[1]) = (corners.word(state[0]), corners.word(state[1]));
        (next[2], next[3]) = (edges.word(state[2]), edges.word(state[3]));
        next[4] = edges.word(state[4]);
    }

    fn is_goal(&self, state: &[u32]) -> bool {
        state.iter().eq(&SOLVED)
    }

    fn goals(&self) -> Vec<Vec<u32>> {
        vec![SOLVED.to_vec()]
    }

    fn text(&self, state: &[u32]) -> String {
        let solved: &[u8; STICKERS] = b"UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
        let mut letters: Vec<u8> = solved.to_vec();
        for piece in 0..4 * WORDS {
            let (word, stickers) = (piece / 4, &self.stickers[kind_of(piece / 4)]);
            let here = stickers[spot_in(state[word], piece % 4)];
            let home = stickers[spot_in(SOLVED[word], piece % 4)];
            for side in 0..3 {
                letters[usize::from(here[side])] = solved[usize::from(home[side])];
            }
        }
        String::from_utf8(letters).unwrap_or_default()
    }

    /// Two turns of one face are one turn, and opposite faces commute, so one order is enough.
    fn redundancy(&self, previous: EncodedMove, next: EncodedMove) -> Option<Action> {
        let (previous, next) = (previous.code / 3, next.code / 3);
        // Opposite faces are three apart.
        let is_other_order = (next + 3 == previous).then_some(Action::OtherOrder);
        if next == previous { Some(Action::SameFace) } else { is_other_order }
    }

    fn misplaced(&self, state: &[u32]) -> u32 {
        let mut stickers = 0;
        for (&word, misplaced_stickers) in state.iter().zip(&self.misplaced_stickers) {
            let of = |piece: usize| u32::from(misplaced_stickers[piece][spot_in(word, piece)]);
            stickers += of(0) + of(1) + of(2) + of(3);
        }
        stickers.div_ceil(STICKERS_CHANGING_FACE)
    }

    fn pattern(&self, state: &[u32]) -> Option<u32> {
        Some(self.misplaced(state).max(patterns::bound(self.metric, state)))
    }

    fn prepare_pattern(&self) -> Option<usize> {
        patterns::build(self)
    }
}

/// A lower bound on the moves that a cube needs, from the number of its stickers that lie on a
/// wrong face.
pub fn misplaced_bound(cube: &Cube) -> u32 {
    CubePuzzle::new(Metric::Half).misplaced(&state_of(cube))
}
