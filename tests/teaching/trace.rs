//! Traces agree with the searches that they watch, and stay small.

use super::textbook::{ALGORITHMS, SMALL_DEAL, cube_spec};
use crate::common;
use crate::gap::support::breadth_first;
use fewest::cube::Metric;
use fewest::cube::textbook::TwistTable;
use fewest::gap::textbook::{folded_duplicate_check, folded_key, search_spec};
use fewest::gap::{self, Board, Rules, dealt_board};
use fewest::search::puzzle::{Action, Heuristic};
use fewest::search::trace::*;
use fewest::search::{
    Algorithm, Budget, DuplicateCheck, Job, MIB, Run, Search, SearchSpec, Status, TextbookSearch,
};

fn finish<J: Job<Context = ()>>(job: J) -> J {
    Run::new(job, Budget::UNLIMITED).finish(&mut (), &|| 0.0).job
}

fn board(layout: &str) -> Board {
    gap::read(layout, None).unwrap().board
}

fn unstarted(board: Board, duplicate_check: DuplicateCheck) -> Trace {
    let spec = SearchSpec { duplicate_check, ..search_spec(&board, 64 * MIB) };
    Trace::new(TextbookSearch::new(Algorithm::BreadthFirst, spec))
}

fn trace(board: Board, duplicate_check: DuplicateCheck) -> Trace {
    finish(unstarted(board, duplicate_check))
}

#[test]
fn a_gap_trace_has_the_counts_of_the_solver() {
    for (ranks, rules) in [(3, Rules::Gap), (3, Rules::Montana), (7, Rules::Gap)] {
        for number in 0..30 {
            let start = dealt_board(number, ranks, rules);
            let (trace, solver) =
                (trace(start, DuplicateCheck::Exact), finish(breadth_first(start, 64 * MIB)));
            assert_eq!((trace.outcome(), trace.nodes()), (solver.search.outcome(), solver.nodes()));
            let (levels, stored) = (trace.levels(), solver.search.stored());
            assert_eq!(levels.iter().map(|level| level.boards).sum::<usize>(), stored);
            assert!(levels.iter().all(|level| level.place < level.boards));
            assert_eq!(trace.collisions, 0);

            let mut board = start;
            for (level, &next) in levels[1..].iter().zip(&solver.outcome().moves) {
                board = board.play(next).unwrap();
                assert_eq!(level.position, board.to_string());
            }
            let steps = &trace.rounds[0].steps;
            let count = |action| steps.iter().filter(|step| step.action == action).count() as u64;
            let counts = [Action::Expand, Action::Enqueue, Action::Duplicate].map(count);
            let totals = [solver.nodes(), stored as u64 - 1, trace.duplicates];
            assert!(steps.len() == MAX_STEPS || counts == totals);
        }
    }
}

#[test]
fn a_folded_key_gives_the_wrong_answers_of_the_reference() {
    for row in common::reference_rows("gap/collisions.tsv") {
        let start = board(&row[2]);
        assert_eq!(
            trace(start, folded_duplicate_check(&start)).outcome().length,
            row[1].parse().ok()
        );
    }
}

#[test]
fn a_folded_key_loses_a_board_on_the_way_to_the_win() {
    let start = board("23 11 34 33 / 31 41 14 21 / 44 32 12 24 / 42 43 22 13");
    let mut folded = unstarted(start, folded_duplicate_check(&start));
    folded.watched = trace(start, DuplicateCheck::Exact)
        .levels()
        .into_iter()
        .map(|level| level.position)
        .collect();
    let folded = finish(folded);
    assert_eq!((folded.watched.len(), folded.outcome().status), (11, Status::Unsolvable));
    let Collision { kept, dropped, depth, watched, .. } = folded.collision.unwrap();
    assert!(watched && kept != dropped && folded.watched[depth as usize] == dropped);
    assert_eq!(folded_key(&board(&kept)), folded_key(&board(&dropped)));
}

#[test]
fn without_a_table_the_answer_is_the_same_and_costs_more() {
    let [with, without] =
        [DuplicateCheck::Exact, DuplicateCheck::Off].map(|each| trace(board(SMALL_DEAL), each));
    assert_eq!((with.outcome(), without.duplicates), (without.outcome(), 0));
    assert!(without.nodes() > 2 * with.nodes());
}

#[test]
fn a_trace_of_any_search_counts_what_the_search_does() {
    for algorithm in ALGORITHMS {
        for (moves, metric) in
            [("U", Metric::Half), ("R2 U'", Metric::Quarter), ("L R", Metric::Half)]
        {
            let search = || TextbookSearch::new(algorithm, cube_spec(moves, metric));
            let (trace, plain) = (finish(Trace::new(search())), finish(search()));
            assert_eq!(trace.outcome(), plain.outcome());
            let nodes: f64 = trace.rounds.iter().map(|round| round.nodes).sum();
            assert_eq!(nodes, plain.nodes() as f64);
            let steps = &trace.rounds.last().unwrap().steps;
            let has_ended = matches!(steps.last().unwrap().action, Action::Goal | Action::Meet);
            assert!(has_ended || steps.len() == MAX_STEPS, "{algorithm:?} {moves}");
        }
    }
}

#[test]
fn a_trace_of_ida_keeps_the_way_to_the_goal_and_cuts_by_its_limit() {
    let search = TextbookSearch::new(Algorithm::IdaStar, cube_spec("B D2 L' F U", Metric::Half));
    let trace = finish(Trace::new(search));
    let steps = &trace.rounds.last().unwrap().steps;
    let (mut way, mut step) = (Vec::new(), steps.last().unwrap());
    while let Some(by) = step.by {
        way.insert(0, by);
        step = steps.iter().find(|each| each.node == step.parent).unwrap();
    }
    assert_eq!((way.len(), way), (5, trace.outcome().moves));
    for round in &trace.rounds {
        assert!(round.steps.len() <= STEPS_PER_ROUND + 6);
        for step in &round.steps {
            assert_eq!(step.action == Action::Cut, f64::from(step.g) + step.h > round.limit);
        }
    }
}

#[test]
fn a_trace_keeps_few_of_many_rounds() {
    let fraction = |text: &str| {
        text.bytes().zip(1..).map(|(byte, at)| u32::from(byte) * at * at).sum::<u32>() % 97
    };
    let heuristic = Heuristic::Given(Box::new(move |text| f64::from(fraction(text)) / 97.0));
    let spec = SearchSpec { heuristic, ..cube_spec("R U", Metric::Half) };
    let trace = finish(Trace::new(TextbookSearch::new(Algorithm::IdaStar, spec)));
    assert!(trace.round_count as usize > MAX_ROUNDS && trace.rounds.len() == MAX_ROUNDS);
    assert_eq!(trace.rounds.last().unwrap().steps.last().unwrap().action, Action::Goal);
}

#[test]
fn the_twist_table_is_whole() {
    for table in [Metric::Half, Metric::Quarter].map(TwistTable::build) {
        assert_eq!((table.counts()[0], table.counts().iter().sum()), (1, 2187));
        assert_eq!([[0; 8], [2, 0, 0, 1, 1, 0, 0, 2]].map(|twists| table.bound(&twists)), [0, 1]);
    }
}
