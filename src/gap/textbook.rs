//! Presents Gap and its relatives to the textbook searches, by implementing [`Puzzle`].
//!
//! A state packs the cells in play, in reading order, into six bits each: two for the suit and four
//! for the rank, or 0 for a gap. A move's code has a byte each for the card and its two cells.

use super::solver::{dependency_bound, misplaced_bound, winning_orders};
use super::{Board, Card, Cell, Move, ROWS, Solver};
use crate::random::Random;
use crate::search::audit::Sampling;
use crate::search::puzzle::{EncodedMove, Puzzle, Sample};
use crate::search::{Algorithm, DuplicateCheck, SearchSpec, Translated};
use std::rc::Rc;

const CELL_BITS: usize = 6;
const WORD_BITS: usize = u32::BITS as usize;

/// A search from `board` with the default heuristic, for [`crate::search::TextbookSearch`].
pub fn search_spec(board: &Board, memory_bytes: usize) -> SearchSpec {
    let puzzle = GapPuzzle(*board);
    let start = puzzle.pack(board);
    SearchSpec::new(Rc::new(puzzle), start, memory_bytes)
}

/// How the audit of a heuristic picks positions to check. Longer walks backwards from a win would
/// add nothing, since a walk soon ends in a position where no card follows its predecessor.
pub fn sampling(board: &Board) -> Sampling {
    Sampling {
        longest_walk: 2 * board.cards_to_place(),
        algorithm: Algorithm::AStar,
        max_nodes: 10_000,
    }
}

/// Decodes the moves of a textbook search.
pub fn translate(moves: &[EncodedMove]) -> Vec<Move> {
    moves.iter().map(|&by| move_of(by)).collect()
}

pub fn move_of(by: EncodedMove) -> Move {
    let [card, from, to, _] = by.code.to_le_bytes();
    let cell = |byte: u8| [usize::from(byte >> 4), usize::from(byte & 15)];
    Move { card: decode_card(card), from: cell(from), to: cell(to) }
}

fn encode_move(Move { card, from, to }: Move) -> EncodedMove {
    let cell = |[row, column]: Cell| (row << 4 | column) as u8;
    EncodedMove { code: u32::from_le_bytes([encode_card(card), cell(from), cell(to), 0]), cost: 1 }
}

/// A card in six bits, which are never all 0.
fn encode_card(card: Card) -> u8 {
    (card.suit - 1) << 4 | card.rank
}

fn decode_card(code: u8) -> Card {
    Card { suit: (code >> 4) + 1, rank: code & 15 }
}

/// A deliberately bad key, which the lesson uses to show collisions. It reads the cards' numbers as
/// digits in base 2, although they are far larger than 1. Different boards can therefore get the
/// same key: adding 1 to a cell and taking 2 from the next changes nothing.
pub fn folded_key(board: &Board) -> u64 {
    let (ranks, mut key) = (board.ranks(), 0u64);
    for row in 0..ROWS {
        for column in 0..=ranks.into() {
            let number = board.card_at([row, column]).map_or(0, |card| card.number(ranks));
            key = key.wrapping_mul(2).wrapping_add(number.into());
        }
    }
    key
}

/// Makes the visited table of a search from `board` compare states by [`folded_key`].
pub fn folded_duplicate_check(board: &Board) -> DuplicateCheck {
    let puzzle = GapPuzzle(*board);
    DuplicateCheck::ByKey(Box::new(move |state| folded_key(&puzzle.unpack(state))))
}

/// The puzzle. Its board supplies the rules, the deck and the aces, which no move changes.
struct GapPuzzle(Board);

impl GapPuzzle {
    fn ranks(&self) -> usize {
        self.0.ranks().into()
    }

    /// Puts a card into an empty cell of a state, or takes it out again. A cell may span two words.
    fn toggle(&self, state: &mut [u32], [row, column]: Cell, card: Card) {
        let bit = (row * self.ranks() + column - 1) * CELL_BITS;
        let bits = u64::from(encode_card(card)) << (bit % WORD_BITS);
        state[bit / WORD_BITS] ^= bits as u32;
        if let Some(next) = state.get_mut(bit / WORD_BITS + 1) {
            *next ^= (bits >> WORD_BITS) as u32;
        }
    }

    fn empty(&self) -> Vec<u32> {
        vec![0; (ROWS * self.ranks() * CELL_BITS).div_ceil(WORD_BITS)]
    }

    fn pack(&self, board: &Board) -> Vec<u32> {
        let mut state = self.empty();
        for cell in board.cells() {
            if let Some(card) = board.card_at(cell) {
                self.toggle(&mut state, cell, card);
            }
        }
        state
    }

    fn unpack(&self, state: &[u32]) -> Board {
        let mut board = self.0;
        // `pending` holds `bits` bits that have been read from the state but not yet decoded.
        let (mut pending, mut bits, mut word) = (0u64, 0, 0);
        for row in 0..ROWS {
            for column in 1..self.ranks() + 1 {
                if bits < CELL_BITS {
                    pending |= u64::from(state[word]) << bits;
                    (bits, word) = (bits + WORD_BITS, word + 1);
                }
                let code = (pending % (1 << CELL_BITS)) as u8;
                board.put([row, column], (code != 0).then(|| decode_card(code)));
                (pending, bits) = (pending >> CELL_BITS, bits - CELL_BITS);
            }
        }
        board
    }
}

impl Puzzle for GapPuzzle {
    /// The same moves as [`Board::moves`] in the same order, but faster, since it locates all the
    /// cards in one pass.
    fn moves(&self, state: &[u32], moves: &mut Vec<EncodedMove>) {
        let board = self.unpack(state);
        let mut places = [[0u8; 2]; 1 << CELL_BITS];
        let (mut gaps, mut gaps_found) = ([[0; 2]; ROWS], 0);
        for row in 0..ROWS {
            for column in 1..self.ranks() + 1 {
                match board.card_at([row, column]) {
                    None => (gaps[gaps_found], gaps_found) = ([row, column], gaps_found + 1),
                    Some(card) => {
                        places[usize::from(encode_card(card))] = [row as u8, column as u8]
                    }
                }
            }
        }
        for to in gaps {
            for card in board.cards_for(to) {
                let [row, column] = places[usize::from(encode_card(card))];
                moves.push(encode_move(Move { card, from: [row.into(), column.into()], to }));
            }
        }
    }

    /// Tries each card in each gap, and asks the rules whether it could have come from there.
    fn moves_back(&self, state: &[u32], moves: &mut Vec<EncodedMove>) {
        let board = self.unpack(state);
        for to in board.cells() {
            let Some(card) = board.card_at(to) else { continue };
            for from in board.cells() {
                if board.card_at(from).is_none() {
                    let before = board.after(Move { card, from: to, to: from });
                    if before.play(Move { card, from, to }).is_some() {
                        moves.push(encode_move(Move { card, from, to }));
                    }
                }
            }
        }
    }

    fn apply(&self, state: &[u32], by: EncodedMove, next: &mut [u32]) {
        let Move { card, from, to } = move_of(by);
        next.copy_from_slice(state);
        self.toggle(next, from, card);
        self.toggle(next, to, card);
    }

    fn is_goal(&self, state: &[u32]) -> bool {
        // A win begins with a 2, which rules out most boards without unpacking them.
        decode_card(state[0] as u8).rank == 2 && self.unpack(state).is_won()
    }

    fn goals(&self) -> Vec<Vec<u32>> {
        let mut goals = Vec::new();
        for rows in winning_orders(&self.0) {
            let mut state = self.empty();
            for (suit, row) in (1..).zip(rows) {
                for rank in 2..=self.0.ranks() {
                    self.toggle(&mut state, [row, usize::from(rank - 1)], Card { suit, rank });
                }
            }
            goals.push(state);
        }
        goals
    }

    fn text(&self, state: &[u32]) -> String {
        self.unpack(state).to_string()
    }

    fn must_avoid_cycles(&self) -> bool {
        self.0.rules().variant().twos_shift
    }

    fn random_sample(&self, random: &mut Random, memory_bytes: usize) -> Option<Sample> {
        let mut cards = Vec::from_iter(self.0.cells().map(|cell| self.0.card_at(cell)));
        random.shuffle(&mut cards);
        let board = self.0.with_cards(&cards)?;
        let translate = |moves: &[Move]| moves.iter().copied().map(encode_move).collect();
        let search = Translated { search: Solver::new(board, memory_bytes), translate };
        Some((self.pack(&board), Box::new(search)))
    }

    fn misplaced(&self, state: &[u32]) -> u32 {
        misplaced_bound(&self.unpack(state))
    }

    fn pattern(&self, state: &[u32]) -> Option<u32> {
        dependency_bound(&self.unpack(state))
    }
}
