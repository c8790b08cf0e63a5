//! What the tests of the Gap solver share.
#![allow(dead_code)] // Each test binary uses its own part of this module.

use fewest::gap::{self, Board, Move, Rules, Solver};
use fewest::random::Random;
use fewest::search::{
    Algorithm, Budget, Job, MIB, Outcome, Run, Search, Status, TextbookSearch, Translated,
};
use std::sync::OnceLock;

pub const MEMORY: usize = 256 * MIB;

pub fn finish<J: Job<Context = ()>>(job: J, budget: Budget) -> Run<J> {
    Run::new(job, budget).finish(&mut (), &|| 0.0)
}

pub fn solve(board: Board) -> Outcome<Move> {
    finish(Solver::new(board, MEMORY), Budget::UNLIMITED).job.outcome()
}

/// The fewest moves, if any, by breadth-first search; `None` if that would take long.
pub fn breadth_first_answer(board: Board) -> Option<Option<u32>> {
    let outcome = finish(breadth_first(board, MEMORY), Budget::nodes(30_000)).job.outcome();
    (outcome.status != Status::Unknown).then_some(outcome.length)
}

/// The board after the legal moves that `choices` pick, as far as there are any, and those moves.
pub fn play(mut board: Board, choices: &[u8]) -> (Board, Vec<Move>) {
    let mut played = Vec::new();
    for &choice in choices {
        let legal: Vec<Move> = board.moves().collect();
        let Some(at) = usize::from(choice).checked_rem(legal.len()) else { break };
        board = board.play(legal[at]).unwrap();
        played.push(legal[at]);
    }
    (board, played)
}

/// The board after up to `count` random moves, and those moves.
pub fn random_play(board: Board, count: usize, random: &mut Random) -> (Board, Vec<Move>) {
    play(board, &Vec::from_iter((0..count).map(|_| random.next_u64() as u8)))
}

/// A full deck that is won as Gap within one megabyte, but whose proof does not fit in two.
pub fn hard_board(rules: Rules) -> Board {
    static NUMBER: OnceLock<u32> = OnceLock::new();
    let is_hard = |&number: &u32| {
        let board = gap::dealt_board(number, 13, Rules::Gap);
        let run = |bytes| finish(Solver::new(board, bytes), Budget::UNLIMITED);
        run(MIB).job.has_won() && run(2 * MIB).stopped_by().is_some()
    };
    let number = NUMBER.get_or_init(|| (0..300).find(is_hard).expect("a hard deal"));
    gap::dealt_board(*number, 13, rules)
}

/// Breadth-first search for a shortest win.
pub fn breadth_first(board: Board, memory_bytes: usize) -> Translated<TextbookSearch, Move> {
    let spec = gap::textbook::search_spec(&board, memory_bytes);
    let search = TextbookSearch::new(Algorithm::BreadthFirst, spec);
    Translated { search, translate: gap::textbook::translate }
}
