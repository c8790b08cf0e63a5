//! The textbook searches against the reference answers, the main solvers and their limits.

use crate::common::{self, for_all, iterative_deepening};
use crate::gap::support::breadth_first;
use fewest::cube::{self, Cube, Face, Metric, Request, Tables, Turn};
use fewest::gap::{self, Board, Rules, dealt_board};
use fewest::search::puzzle::{EncodedMove, Heuristic};
use fewest::search::{
    Algorithm, Budget, Job, MIB, Outcome, Run, Search, SearchSpec, Status, Stop, TextbookSearch,
};
use proptest::{collection::vec, prelude::*, sample::select};

pub const ALGORITHMS: [Algorithm; 5] = [
    Algorithm::BreadthFirst,
    Algorithm::Bidirectional,
    Algorithm::Greedy,
    Algorithm::AStar,
    Algorithm::IdaStar,
];
pub const SMALL_DEAL: &str = "31 23 12 / 32 33 41 / 21 43 13 / 42 22 11";

pub fn cube_spec(scramble: &str, metric: Metric) -> SearchSpec {
    cube::textbook::search_spec(&cube::read(scramble, None).unwrap().cube, metric, 64 * MIB)
}

pub fn finish<J: Job<Context = ()>>(job: J, budget: Budget) -> Run<J> {
    Run::new(job, budget).finish(&mut (), &|| 0.0)
}

fn deal(text: &str, rules: Rules) -> Board {
    gap::read(text, Some(rules)).unwrap().board
}

fn turns(text: &str) -> Vec<Turn> {
    text.split(' ').map(|word| Turn::all().find(|turn| turn.to_string() == word).unwrap()).collect()
}

const SAMPLE: &str =
    "26 31 13 44 21 24 42 / 17 45 23 25 41 36 11 / 46 34 14 12 37 32 47 / 16 43 27 35 22 33 15";

#[test]
fn breadth_first_matches_the_reference() {
    const MOST_BOARDS: usize = 10_000;
    for name in ["ranks-3", "ranks-7", "ranks-10", "ranks-13", "collisions"] {
        for row in common::reference_rows(&format!("gap/{name}.tsv")) {
            if name != "collisions" && row[1].parse::<usize>().unwrap() > MOST_BOARDS {
                continue;
            }
            let board = deal(row.last().unwrap(), Rules::Gap);
            let search = finish(breadth_first(board, 256 * MIB), Budget::UNLIMITED).job;
            let outcome = search.outcome();
            if row[0] == "-1" {
                assert_eq!(outcome.status, Status::Unsolvable, "{board}");
                assert_eq!(search.search.stored().to_string(), row[1], "{board}");
            } else {
                assert_eq!(outcome.moves.len().to_string(), row[0], "{board}");
                assert!(outcome.is_optimal() && board.is_won_by(&outcome.moves), "{board}");
            }
        }
    }
}

#[test]
fn breadth_first_follows_the_rules_of_the_board() {
    let length = |rules| {
        let board = deal("22 23 11 / 12 13 21 / 32 33 31 / 42 41 43", rules);
        finish(breadth_first(board, MIB), Budget::UNLIMITED).job.outcome().length
    };
    assert_eq!((length(Rules::Gap), length(Rules::Montana)), (None, Some(1)));
}

#[test]
fn breadth_first_keeps_a_true_bound_at_its_limits() {
    let board = deal(SAMPLE, Rules::Gap);
    let whole = finish(breadth_first(board, MIB), Budget::UNLIMITED).job;
    assert_eq!(whole.outcome().length, Some(33));
    for nodes in [1, 10, whole.nodes() - 1] {
        let run = finish(breadth_first(board, MIB), Budget::nodes(nodes));
        assert_eq!((run.stopped_by(), run.job.nodes()), (Some(Stop::Nodes), nodes));
        assert_eq!(run.job.outcome().status, Status::Unknown);
        assert!((2..=33).contains(&run.job.outcome().lower_bound.unwrap()));
    }
    for memory_bytes in [0, 40_000] {
        let run =
            finish(breadth_first(deal(SAMPLE, Rules::Montana), memory_bytes), Budget::UNLIMITED);
        assert_eq!(run.stopped_by(), Some(Stop::Memory));
        assert_eq!(run.job.outcome().status, Status::Unknown);
        assert!(run.job.search.stored() * 36 <= memory_bytes);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn iterative_deepening_finds_known_distances() {
    for (name, metric) in [("half", Metric::Half), ("quarter", Metric::Quarter)] {
        for (index, row) in
            common::reference_rows(&format!("cube/shortest-{name}.tsv")).iter().take(18).enumerate()
        {
            let part = &turns(row.last().unwrap())[..index % 6];
            let cube = Cube::SOLVED.after(part);
            let outcome =
                finish(iterative_deepening(cube, metric, None), Budget::UNLIMITED).job.outcome();
            assert_eq!(outcome.length, Some(metric.length(part)));
            assert!(outcome.is_optimal() && cube.after(&outcome.moves).is_solved());
            assert!(outcome.moves.windows(2).all(|pair| pair[0].face() != pair[1].face()));
        }
    }
}

#[test]
fn iterative_deepening_obeys_its_limits() {
    let cube = Cube::SOLVED.after(&turns("R2 U F'"));
    let within = |metric, max_length| {
        let search = iterative_deepening(cube, metric, Some(max_length));
        finish(search, Budget::UNLIMITED).job.outcome()
    };
    assert_eq!(within(Metric::Half, 3).moves, turns("F U' R2"));
    assert_eq!(within(Metric::Quarter, 4).moves[2], Turn::new(Face::R, 2));
    let refused = within(Metric::Quarter, 3);
    assert_eq!((refused.status, refused.lower_bound), (Status::NoneWithin, Some(4)));
    assert_eq!(within(Metric::Half, 0).status, Status::NoneWithin);

    let run = finish(iterative_deepening(cube, Metric::Half, None), Budget::nodes(5));
    assert_eq!((run.stopped_by(), run.job.nodes()), (Some(Stop::Nodes), 5));
    assert_eq!(run.job.outcome().status, Status::Unknown);
}

/// Choices 0 to 2 are the built-in heuristics. Any other gives an erratic function, which is
/// sometimes infinite.
fn heuristic(choice: u64) -> Heuristic {
    let erratic = move |text: &str| {
        let hash = text.bytes().fold(choice, |hash, byte| (hash * 31 + u64::from(byte)) % 1009);
        if hash == 0 { f64::INFINITY } else { (hash % choice) as f64 / 2.0 }
    };
    match choice {
        0 => Heuristic::None,
        1 => Heuristic::Misplaced,
        2 => Heuristic::Pattern,
        _ => Heuristic::Given(Box::new(erratic)),
    }
}

/// Runs each algorithm and checks everything that it claims against `truth`, which is the length of
/// a shortest solution if there is one.
fn check_claims(
    algorithms: &[Algorithm],
    spec: impl Fn() -> SearchSpec,
    (choice, weight): (u64, f64),
    truth: Option<u32>,
    solves: impl Fn(&[EncodedMove]) -> bool,
) -> usize {
    let mut finished = 0;
    for &algorithm in algorithms {
        let spec = SearchSpec { heuristic: heuristic(choice), weight, ..spec() };
        let most = spec.max_length.unwrap_or(u32::MAX);
        let run = finish(TextbookSearch::new(algorithm, spec), Budget::nodes(4000));
        let outcome = run.job.outcome();
        let Outcome { status, length, lower_bound, .. } = outcome;
        assert!(truth.is_none_or(|truth| lower_bound.is_some_and(|bound| bound <= truth)));
        match status {
            Status::Solved => {
                assert!(solves(&outcome.moves) && length >= truth && length <= Some(most))
            }
            Status::Unsolvable => assert_eq!(truth, None),
            Status::NoneWithin => assert!(truth > Some(most) && lower_bound > Some(most)),
            Status::Unknown => assert!(run.stopped_by().is_some()),
        }
        let is_blind = matches!(algorithm, Algorithm::BreadthFirst | Algorithm::Bidirectional);
        let is_trusted = is_blind || choice < 3 && weight <= 1.0;
        if status == Status::Solved && is_trusted && algorithm != Algorithm::Greedy {
            assert!(outcome.is_optimal() && length == truth, "{algorithm:?}");
        }
        assert!(is_trusted || !outcome.is_optimal() || length == Some(0));
        finished += usize::from(status != Status::Unknown);
    }
    finished
}

fn any_guidance() -> impl Strategy<Value = (u64, f64)> {
    (prop_oneof![2 => 0..3u64, 1 => 3..12u64], select(vec![1.0, 1.0, 1.0, 0.0, 0.5, 1.5, 4.0]))
}

#[test]
fn on_the_cube_every_claim_agrees_with_the_solver() {
    let (mut tables, mut finished) = (Tables::default(), 0);
    let metrics = select(vec![Metric::Half, Metric::Quarter]);
    let cases = (vec(0..Turn::COUNT, 0..6), metrics, prop::option::of(0..6u32), any_guidance());
    for_all(150, cases, |(scramble, metric, max_length, guidance)| {
        let cube = Cube::SOLVED.after(&Vec::from_iter(scramble.into_iter().map(Turn::from_index)));
        let fast = cube::Solver::new(Request { metric, ..Request::new(cube) });
        let truth = Run::new(fast, Budget::UNLIMITED).finish(&mut tables, &|| 0.0).job.outcome();
        let spec =
            || SearchSpec { max_length, ..cube::textbook::search_spec(&cube, metric, 64 * MIB) };
        finished += check_claims(&ALGORITHMS, spec, guidance, truth.length, |moves| {
            let turns = cube::textbook::translate(moves);
            let repeats = turns.windows(2).any(|pair| pair[0].face() == pair[1].face());
            !repeats && cube.after(&turns).is_solved()
        });
    });
    assert!(finished > 150 * ALGORITHMS.len() * 3 / 4, "only {finished} searches ended");
}

#[test]
fn on_gap_every_claim_agrees_with_the_solver() {
    let algorithms = [&ALGORITHMS[..1], &ALGORITHMS[2..]].concat();
    let mut finished = 0;
    let cases = (any::<u32>(), 2..6u8, select(Rules::ALL.to_vec()), any_guidance());
    for_all(200, cases, |(number, ranks, rules, guidance)| {
        let board = dealt_board(number, ranks, rules);
        let truth = finish(gap::Solver::new(board, 64 * MIB), Budget::UNLIMITED).job.outcome();
        let spec = || gap::textbook::search_spec(&board, 64 * MIB);
        finished += check_claims(&algorithms, spec, guidance, truth.length, |moves| {
            board.is_won_by(&gap::textbook::translate(moves))
        });
    });
    assert!(finished > 200 * algorithms.len() * 3 / 4, "only {finished} searches ended");
}

#[test]
fn a_better_heuristic_saves_nodes() {
    for algorithm in [Algorithm::AStar, Algorithm::IdaStar] {
        let nodes = [0, 1, 2].map(|choice| {
            let spec =
                SearchSpec { heuristic: heuristic(choice), ..cube_spec("R U R' U'", Metric::Half) };
            finish(TextbookSearch::new(algorithm, spec), Budget::UNLIMITED).job.nodes()
        });
        assert!(nodes[0] > 10 * nodes[1] && nodes[1] > 2 * nodes[2], "{nodes:?}");
    }
}

#[test]
fn a_star_runs_out_of_the_memory_that_is_plenty_for_ida() {
    let [a_star, ida] = [Algorithm::AStar, Algorithm::IdaStar].map(|algorithm| {
        let spec = SearchSpec { memory_bytes: MIB, ..cube_spec("R U R' U' F2 D L", Metric::Half) };
        finish(TextbookSearch::new(algorithm, spec), Budget::UNLIMITED)
    });
    assert_eq!(
        (a_star.stopped_by(), a_star.job.outcome().status),
        (Some(Stop::Memory), Status::Unknown)
    );
    assert!((MIB * 9 / 10..=MIB).contains(&a_star.job.bytes()));
    assert!(ida.job.outcome().is_optimal() && ida.job.bytes() < 4096);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_patterns_never_overestimate() {
    for (name, metric) in [("half", Metric::Half), ("quarter", Metric::Quarter)] {
        let puzzle = cube_spec("", metric).puzzle;
        while puzzle.prepare_pattern().is_none() {}
        for row in common::reference_rows(&format!("cube/shortest-{name}.tsv")) {
            let turns = turns(row.last().unwrap());
            for length in 0..10.min(turns.len()) {
                let cube = Cube::SOLVED.after(&turns[..length]);
                let state = cube::textbook::search_spec(&cube, metric, 0).start;
                assert_eq!(puzzle.text(&state), cube.to_string());
                assert!(puzzle.pattern(&state).unwrap() <= metric.length(&turns[..length]));
            }
        }
    }
}
