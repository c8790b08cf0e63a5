//! The Gap and Montana solver against the reference data and against breadth-first search.

use super::support::{self, MEMORY, breadth_first_answer, finish, random_play, solve};
use crate::common::{self, for_all};
use fewest::gap::{self, Board, MAX_RANKS, MIN_RANKS, Rules, Solver, dealt_board};
use fewest::random::Random;
use fewest::search::{Budget, Flow, Job, MIB, Search, Status, Stop};
use proptest::{collection::vec, prelude::*, sample::Index};

/// Solves a board, checks that the result is proved and that its moves win, and returns their
/// number. It is `None` if there is no win.
fn proved_answer(board: Board) -> Option<u32> {
    let outcome = solve(board);
    match outcome.status {
        Status::Solved => assert!(outcome.is_optimal() && board.is_won_by(&outcome.moves)),
        status => assert_eq!(status, Status::Unsolvable, "{board}"),
    }
    assert_eq!(outcome.length.unwrap_or(0) as usize, outcome.moves.len());
    outcome.length
}

#[test]
fn every_reference_answer_is_matched_with_proof() {
    for name in ["ranks-3", "ranks-7", "ranks-10", "ranks-13", "collisions"] {
        for row in common::reference_rows(&format!("gap/{name}.tsv")) {
            let board = gap::read(&row[2], None).unwrap().board;
            assert_eq!(proved_answer(board), row[0].parse().ok(), "{board}");
        }
    }
}

/// Compares the solver with breadth-first search, and returns whether the board can be won. It
/// returns `None` if breadth-first search cannot decide the board quickly.
fn compare(board: Board) -> Option<bool> {
    let expected = breadth_first_answer(board)?;
    let first_bound = Solver::new(board, MEMORY).outcome().lower_bound;
    assert!(expected.is_none() || first_bound <= expected, "the bound is too high for {board}");
    assert_eq!(proved_answer(board), expected, "{board}");
    Some(expected.is_some())
}

/// Compares deals of every deck size, positions after random play from them, and positions after
/// random play from points along a win.
fn compare_with_breadth_first(rules: Rules, deals: impl Fn(u8) -> u32) {
    let mut random = Random::new(7);
    for ranks in MIN_RANKS..=MAX_RANKS {
        let mut verdicts = Vec::new();
        for number in 0..deals(ranks) {
            let start = dealt_board(number, ranks, rules);
            verdicts.extend(compare(start));
            verdicts.extend(compare(random_play(start, 3 * usize::from(ranks), &mut random).0));
            let win = finish(Solver::new(start, MEMORY), Budget::nodes(20_000)).job.outcome().moves;
            for _ in 0..win.len().min(3) {
                let played = &win[..win.len() - random.below(win.len().min(40))];
                let near = played.iter().fold(start, |board, &next| board.play(next).unwrap());
                verdicts.extend(compare(random_play(near, random.below(4), &mut random).0));
            }
        }
        assert!(verdicts.contains(&true), "no win was compared at {ranks} ranks");
        assert!(verdicts.contains(&false) || ranks == 2, "no loss was compared at {ranks} ranks");
    }
}

#[test]
fn gap_agrees_with_breadth_first_at_every_rank_count() {
    compare_with_breadth_first(Rules::Gap, |ranks| if ranks < 8 { 150 } else { 15 });
}

#[test]
fn montana_agrees_with_breadth_first_at_every_rank_count() {
    compare_with_breadth_first(Rules::Montana, |ranks| if ranks < 5 { 80 } else { 6 });
}

/// Cards that lie at home by luck, ahead of their row's run, are where bounds most easily go wrong.
#[test]
fn nearly_sorted_boards_agree_with_breadth_first() {
    let mut wins = 0;
    let boards = (3..=MAX_RANKS, vec(any::<[Index; 2]>(), 2..8), prop::bool::weighted(0.25));
    for_all(1500, boards, |(ranks, swaps, is_montana)| {
        let card = |suit, rank| (rank <= ranks).then_some(gap::Card { suit, rank });
        let mut cards: Vec<_> =
            (1..=4).flat_map(|suit| (2..=ranks + 1).map(move |rank| card(suit, rank))).collect();
        for [one, other] in swaps {
            let cells = cards.len();
            cards.swap(one.index(cells), other.index(cells));
        }
        let rules = if is_montana { Rules::Montana } else { Rules::Gap };
        wins += u32::from(compare(Board::new(rules, &cards).unwrap()) == Some(true));
    });
    assert!(wins > 100, "only {wins} wins were compared");
}

#[test]
fn the_rules_decide_the_verdict() {
    let deal = "2H 3H AS / 2S 3S AH / 2D 3D AD / 2C AC 3C";
    let answer = |rules| proved_answer(gap::read(deal, Some(rules)).unwrap().board);
    assert_eq!((answer(Rules::Gap), answer(Rules::Montana)), (None, Some(1)));
}

#[test]
fn every_slice_honours_its_nodes_and_claims_only_what_is_true() {
    for (rules, ranks) in [(Rules::Gap, 8), (Rules::Montana, 5)] {
        for number in 0..30 {
            let board = dealt_board(number, ranks, rules);
            let truth = proved_answer(board);
            let mut solver = Solver::new(board, MEMORY);
            for allowed in [1, 2, 3, 50].into_iter().cycle() {
                let before = solver.nodes();
                let flow = solver.advance(&mut (), allowed);
                assert!(solver.nodes() - before <= allowed);
                let outcome = solver.outcome();
                assert!(
                    truth.is_none() || outcome.lower_bound.is_some_and(|low| Some(low) <= truth)
                );
                assert!(outcome.length.is_none() || truth.is_some() && outcome.length >= truth);
                if flow == Flow::Finished {
                    assert_eq!(outcome.length, truth);
                    break;
                }
                assert!(!outcome.is_optimal() && outcome.status != Status::Unsolvable);
            }
        }
    }
}

#[test]
fn a_node_limit_repeats_exactly() {
    for rules in [Rules::Gap, Rules::Montana] {
        let run = || finish(Solver::new(support::hard_board(rules), MEMORY), Budget::nodes(30_000));
        let (first, second) = (run(), run());
        assert_eq!((first.stopped_by(), first.job.nodes()), (Some(Stop::Nodes), 30_000));
        assert_eq!(first.job.outcome(), second.job.outcome());
    }
}

#[test]
fn too_little_memory_gives_the_best_known_with_a_true_bound() {
    let board = support::hard_board(Rules::Gap);
    let run = finish(Solver::new(board, gap::MIN_MEMORY_MB * MIB), Budget::UNLIMITED);
    let (outcome, truth) = (run.job.outcome(), proved_answer(board));
    assert_eq!(run.stopped_by(), Some(Stop::Memory));
    assert!(!outcome.is_optimal() && board.is_won_by(&outcome.moves));
    assert!(outcome.lower_bound <= truth && truth <= outcome.length);
    for rules in [Rules::Gap, Rules::Montana] {
        let run = finish(Solver::new(support::hard_board(rules), 0), Budget::UNLIMITED);
        assert_eq!(
            (run.stopped_by(), run.job.outcome().status),
            (Some(Stop::Memory), Status::Unknown)
        );
    }
}

#[test]
fn montana_wins_full_decks_and_then_shortens_the_wins() {
    let (mut wins, mut shortened) = (0, 0);
    for number in 0..20 {
        let mut solver = Solver::new(dealt_board(number, 13, Rules::Montana), MEMORY);
        let mut first = None;
        while solver.nodes() < 100_000 && solver.advance(&mut (), u64::MAX) != Flow::Finished {
            first = first.or(solver.outcome().length);
        }
        wins += u32::from(first.is_some());
        shortened += u32::from(solver.outcome().length < first);
    }
    assert!(wins >= 8 && shortened >= 4, "{wins} won, {shortened} shortened");
}
