//! One proof split among several searches.

use super::*;
use fewest::cube::{Checkpoint, Forecast, SearchProgress, Share};
use fewest::search::Stop;

fn progress(outcome: Outcome<Turn>) -> SearchProgress {
    SearchProgress {
        outcome,
        stopped_by: None,
        nodes: 100,
        time_ms: 10.0,
        forecast: Forecast::default(),
    }
}

/// A solution that can be told from others by its turn.
fn solved(turn: usize, length: u32, lower_bound: u32) -> Outcome<Turn> {
    Outcome::solved(vec![Turn::from_index(turn); length as usize], length, lower_bound)
}

fn join(whole: Outcome<Turn>, shares: [Option<Outcome<Turn>>; 2]) -> Outcome<Turn> {
    progress(whole).join(&shares.map(|share| share.map(progress))).outcome
}

fn shares(request: Request, count: u32) -> impl Iterator<Item = Request> {
    (0..count).map(move |index| Request { share: Share { index, count }, ..request })
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_shares_together_prove_the_distance_whatever_tables_each_holds() {
    let mut small_tables = Tables::default();
    for metric in METRICS {
        for distance in [1, 2, 3, 4, 7, 11] {
            let symmetric = (distance == 4).then(|| scrambled("R L U D"));
            for (cube, count) in symmetric.into_iter().chain(cubes_at(distance, metric, 8)).zip(2..)
            {
                let whole = Request { max_length: Some(distance), ..request(cube, metric) };
                let outcomes = shares(whole, count).map(|part| match part.share.index % 2 {
                    0 => solve(part, Budget::UNLIMITED, &mut full_tables()),
                    _ => solve(
                        Request { memory_bytes: 4 * MIB, ..part },
                        Budget::UNLIMITED,
                        &mut small_tables,
                    ),
                });
                let standings: Vec<_> = outcomes.map(|outcome| Some(progress(outcome))).collect();
                let joined = progress(Outcome::unknown(0)).join(&standings).outcome;
                assert_eq!((joined.length, joined.lower_bound), (Some(distance), Some(distance)));
                assert!(cube.after(&joined.moves).is_solved());
            }
        }
    }
}

#[test]
fn two_shares_each_do_about_half_of_a_proof() {
    for (metric, max_length) in METRICS.into_iter().zip([14, 17]) {
        let nodes = |request| {
            finish(Solver::new(request), Budget::UNLIMITED, &mut full_tables()).job.nodes()
        };
        let whole = Request { max_length: Some(max_length), ..request(random_cube(5), metric) };
        let slowest = shares(whole, 2).map(nodes).max().unwrap();
        assert!(nodes(whole) as f64 / slowest as f64 > 1.8);
    }
}

#[test]
fn each_share_finds_answers_of_its_own() {
    let whole = Request { target_length: Some(19), ..Request::new(random_cube(11)) };
    let answers: Vec<_> =
        shares(whole, 2).map(|part| solve(part, Budget::UNLIMITED, &mut full_tables())).collect();
    assert_ne!(answers[0].moves, answers[1].moves);
}

#[test]
fn a_bound_rises_only_when_every_share_has_proved_it() {
    let (whole, ahead) = (solved(0, 19, 14), Some(solved(1, 18, 18)));
    assert_eq!(join(whole.clone(), [ahead.clone(), None]), solved(1, 18, 14));
    assert_eq!(join(whole.clone(), [ahead.clone(), Some(solved(0, 19, 16))]), solved(1, 18, 16));
    assert_eq!(join(whole, [ahead, Some(solved(0, 19, 19))]), solved(1, 18, 18));
}

#[test]
fn none_within_needs_every_share() {
    let (whole, done) = (Outcome::unknown(12), Some(Outcome::none_within(16)));
    assert_eq!(join(whole.clone(), [done.clone(), None]), whole);
    let behind = Outcome::unknown(15);
    assert_eq!(join(whole.clone(), [done.clone(), Some(behind.clone())]), behind);
    assert_eq!(join(whole.clone(), [done.clone(), Some(solved(1, 15, 15))]), solved(1, 15, 15));
    assert_eq!(join(whole.clone(), [done.clone(), done]), Outcome::none_within(16));
    assert_eq!(progress(whole.clone()).join(&[]).outcome, whole);
}

#[test]
fn an_equally_short_solution_does_not_replace_the_first() {
    let others = [Some(solved(1, 19, 15)), Some(solved(2, 19, 15))];
    assert_eq!(join(solved(0, 19, 14), others), solved(0, 19, 15));
}

#[test]
fn work_adds_up_and_the_share_furthest_behind_gives_the_forecast() {
    let share = |bound, stop, time_ms, building, next_bound_ms| {
        let forecast =
            Forecast { building, next_bound_ms: Some(next_bound_ms), ..Forecast::default() };
        Some(SearchProgress {
            stopped_by: Some(stop),
            time_ms,
            forecast,
            ..progress(solved(0, 19, bound))
        })
    };
    let joined = progress(solved(0, 19, 14)).join(&[
        share(15, Stop::Caller, 30.0, Some(0.75), 200.0),
        share(15, Stop::Time, 50.0, None, 300.0),
        share(16, Stop::Caller, 40.0, Some(0.5), 4000.0),
    ]);
    assert_eq!((joined.nodes, joined.time_ms, joined.stopped_by), (400, 60.0, Some(Stop::Time)));
    assert_eq!((joined.forecast.building, joined.forecast.next_bound_ms), (Some(0.5), Some(300.0)));
}

#[test]
fn a_depth_is_done_only_as_far_as_every_share_has_come() {
    let at = |bound, done| SearchProgress {
        forecast: Forecast { checkpoint: Checkpoint(done), ..Forecast::default() },
        ..progress(solved(0, 19, bound))
    };
    let join =
        |shares: [Option<SearchProgress>; 2]| at(15, 100).join(&shares).forecast.checkpoint.0;
    assert_eq!(join([Some(at(15, 900)), None]), 100);
    assert_eq!(join([Some(at(15, 900)), Some(at(15, 400))]), 400);
    assert_eq!(join([Some(at(15, 900)), Some(at(16, 5))]), 900);
    assert_eq!(join([Some(at(16, 9)), Some(at(16, 5))]), 5);
}

#[test]
fn a_stopped_proof_goes_on_from_its_checkpoint_and_only_at_its_depth() {
    let request = Request { max_length: Some(14), ..Request::new(random_cube(5)) };
    let tables = &mut full_tables();
    let whole = finish(Solver::new(request), Budget::UNLIMITED, tables).job.nodes();
    let stopped = finish(Solver::new(request), Budget::nodes(whole * 3 / 4), tables).job;
    assert_eq!(stopped.outcome(), Outcome::unknown(14));
    let mut rest = |lower_bound| {
        let mut solver = Solver::new(request);
        solver.resume(lower_bound, stopped.checkpoint());
        let solver = finish(solver, Budget::UNLIMITED, tables).job;
        assert_eq!(solver.outcome(), Outcome::none_within(15));
        solver.nodes()
    };
    assert!(rest(14) < whole / 2 && rest(13) > whole * 3 / 4);
}
