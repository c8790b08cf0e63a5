//! Deals, redeals, advice and reviews.

use super::support::{MEMORY, breadth_first_answer, finish, hard_board, play, random_play, solve};
use crate::common::for_all;
use fewest::gap::{self, Advice, Board, Dealer, GameStatus, Review, Rules, dealt_board};
use fewest::random::Random;
use fewest::search::{Budget, MIB, Status, Stop};
use proptest::{collection::vec, prelude::*};

const SMALL_GAMES: [(Rules, u8); 2] = [(Rules::Gap, 6), (Rules::Montana, 4)];

fn shortest(board: Board) -> Option<u32> {
    breadth_first_answer(board).expect("a small game")
}

fn deal_text(number: u32, ranks: u8) -> String {
    gap::layout_text(&gap::deal(number, ranks))
}

#[test]
fn numbered_deals_never_change() {
    assert_eq!(deal_text(0, 2), "11 12 / 31 22 / 32 42 / 41 21");
    assert_eq!(
        deal_text(1, 7),
        "47 16 11 26 25 27 24 / 14 46 13 42 31 12 17 / 22 23 35 41 45 21 43 / 32 36 33 44 34 15 37"
    );
    assert_eq!(
        deal_text(u32::MAX, 13),
        "111 203 204 412 405 107 407 205 207 103 308 101 211 / 408 309 413 206 104 305 410 113 201 106 311 303 109 / 306 108 409 411 208 312 406 304 302 313 110 209 301 / 210 404 112 102 213 212 202 307 401 402 105 403 310"
    );
}

#[test]
fn a_deal_has_the_same_cards_under_both_rules() {
    for (ranks, rules) in (2..=13).flat_map(|ranks| [(ranks, Rules::Gap), (ranks, Rules::Montana)])
    {
        let read = gap::read(&deal_text(9, ranks), Some(rules)).unwrap().board;
        assert_eq!(read, dealt_board(9, ranks, rules));
    }
}

#[test]
fn the_dealer_picks_the_first_winnable_deal() {
    for (rules, ranks) in SMALL_GAMES {
        for from in (0..40).chain([u32::MAX - 1, u32::MAX]) {
            let dealer =
                finish(Dealer::winnable(from, ranks, rules, MEMORY), Budget::UNLIMITED).job;
            let mut numbers = (0..).map(|step| from.wrapping_add(step));
            let first =
                numbers.find(|&number| shortest(dealt_board(number, ranks, rules)).is_some());
            assert_eq!((Some(dealer.number()), dealer.has_won()), (first, true));
        }
    }
}

#[test]
fn a_redeal_keeps_the_runs_and_puts_a_gap_after_each() {
    let board = |text| gap::read(text, Some(Rules::Montana)).unwrap().board;
    let stuck = board("22 23 14 0 / 42 43 44 0 / 13 12 24 0 / 32 34 0 33");
    let redeals: Vec<Board> = (0..20).map(|seed| gap::redeal(&stuck, seed)).collect();
    for redeal in &redeals {
        assert_eq!(redeal.gaps().collect::<Vec<_>>(), [[0, 3], [1, 4], [2, 1], [3, 2]]);
        for cell in [[0, 1], [0, 2], [1, 1], [1, 2], [1, 3], [3, 1]] {
            assert_eq!(redeal.card_at(cell), stuck.card_at(cell));
        }
    }
    assert!(redeals.iter().filter(|&&redeal| redeal == redeals[0]).count() < 3);
    assert_eq!(gap::redeal(&stuck, 0), redeals[0]);
}

#[test]
fn advice_agrees_with_brute_force() {
    for (rules, ranks) in SMALL_GAMES {
        for_all(80, (any::<u32>(), vec(any::<u8>(), 0..6)), |(number, choices)| {
            let board = play(dealt_board(number, ranks, rules), &choices).0;
            let run = finish(Advice::new(board, MEMORY), Budget::UNLIMITED);
            let verdicts = run.job.outcomes();
            assert_eq!(run.stopped_by(), None);
            assert!(verdicts.iter().map(|verdict| verdict.0).eq(board.moves()));
            for (first, outcome) in verdicts {
                let expected = shortest(board.play(first).unwrap()).map(|length| length + 1);
                assert_eq!(outcome.length, expected, "{board}");
                match expected {
                    Some(_) => assert!(outcome.is_optimal() && board.is_won_by(&outcome.moves)),
                    None => assert_eq!(outcome.status, Status::Unsolvable),
                }
            }
        });
    }
}

#[test]
fn a_hard_move_does_not_starve_an_easy_one() {
    const SHARE: u64 = 5_000;
    let is_easy = |board| {
        finish(gap::Solver::new(board, MEMORY), Budget::nodes(SHARE / 2)).stopped_by().is_none()
    };
    let mut easy_after_hard = 0;
    let mut random = Random::new(4);
    for number in 0..300 {
        let board = random_play(dealt_board(number, 13, Rules::Gap), 12, &mut random).0;
        let mut after_hard = false;
        for (first, outcome) in
            finish(Advice::new(board, MEMORY), Budget::nodes(4 * SHARE)).job.outcomes()
        {
            let decided = outcome.is_optimal() || outcome.status == Status::Unsolvable;
            let easy = is_easy(board.play(first).unwrap());
            assert!(decided || !easy, "{board}");
            easy_after_hard += u32::from(easy && after_hard);
            after_hard |= !decided;
        }
    }
    assert!(easy_after_hard > 0);
}

#[test]
fn advice_reports_a_lack_of_memory() {
    let run = finish(Advice::new(hard_board(Rules::Gap), MIB), Budget::UNLIMITED);
    assert_eq!(run.stopped_by(), Some(Stop::Memory));
}

/// The status of a game, and the index of the move that lost it.
fn review(start: Board, moves: &[gap::Move], budget: Budget) -> (GameStatus, Option<usize>) {
    let review = finish(Review::new(start, moves, MEMORY).unwrap(), budget).job;
    (review.status(), review.losing_move())
}

#[test]
fn a_review_agrees_with_brute_force() {
    for (rules, ranks) in SMALL_GAMES {
        let mut statuses = Vec::new();
        for_all(80, (any::<u32>(), vec(any::<u8>(), 0..20)), |(number, choices)| {
            let start = dealt_board(number, ranks, rules);
            let moves = play(start, &choices).1;
            let mut board = start;
            let losing = moves.iter().position(|&next| {
                board = board.play(next).unwrap();
                shortest(board).is_none()
            });
            let expected = match (shortest(start), losing) {
                (None, _) => (GameStatus::LostFromStart, None),
                (_, None) => (GameStatus::Winnable, None),
                _ => (GameStatus::Lost, losing),
            };
            assert_eq!(review(start, &moves, Budget::UNLIMITED), expected, "{start}");
            statuses.push(expected.0);
        });
        for status in [GameStatus::Winnable, GameStatus::Lost, GameStatus::LostFromStart] {
            assert!(statuses.contains(&status), "no game was {status:?}");
        }
    }
}

#[test]
fn a_review_cut_short_blames_no_move() {
    let start = hard_board(Rules::Gap);
    let (end, moves) = random_play(start, 1000, &mut Random::new(0));
    assert!(!end.is_won());
    assert_eq!(review(start, &[], Budget::nodes(1)), (GameStatus::Unknown, None));
    assert_eq!(review(start, &moves, Budget::nodes(2)), (GameStatus::Lost, None));
}

#[test]
fn a_review_refuses_an_illegal_move() {
    let start = dealt_board(8, 7, Rules::Gap);
    let first = solve(start).moves[0];
    assert_eq!(
        Review::new(start, &[first, first], MEMORY).err().map(|error| error.code),
        Some("illegal_move")
    );
}
