//! Tests target lengths, budgets, and the solutions and bounds that a caller passes to a search.

use super::*;
use fewest::cube::SearchProgress;
use fewest::search::{Flow, Status, Stop};

#[test]
fn any_cube_is_answered_with_no_time_and_the_smallest_tables() {
    for metric in METRICS {
        let mut tables = Tables::default();
        for seed in 0..10 {
            let memory_bytes = cube::MIN_MEMORY_MB * MIB;
            let request = Request { memory_bytes, ..request(random_cube(seed), metric) };
            let outcome = solve(request, Budget::time(0.0), &mut tables);
            assert!(outcome.length.unwrap() <= if metric == Metric::Half { 24 } else { 33 });
        }
    }
}

#[test]
fn the_first_report_of_a_search_has_an_answer() {
    for seed in 0..20 {
        let mut run = Run::new(Solver::new(Request::new(random_cube(seed))), Budget::UNLIMITED);
        assert_eq!(run.advance(&mut full_tables(), &|| 0.0, f64::INFINITY), Flow::Improved);
        assert_eq!(run.job.outcome().status, Status::Solved);
    }
}

#[test]
fn a_target_stops_the_search_without_claiming_a_proof() {
    for (metric, target) in METRICS.into_iter().zip([20, 26]) {
        for seed in 0..100 {
            let request =
                Request { target_length: Some(target), ..request(random_cube(seed), metric) };
            let run = finish(Solver::new(request), Budget::UNLIMITED, &mut full_tables());
            let outcome = checked(&request, &run.job);
            assert_eq!(run.stopped_by(), Some(Stop::Target));
            assert!(outcome.length.unwrap() <= target && !outcome.is_optimal());
        }
    }
}

#[test]
fn a_target_below_the_distance_ends_in_a_proof() {
    let request = Request { target_length: Some(3), ..Request::new(scrambled("R U F D L B R'")) };
    assert_proves(request, 7, &mut Tables::default());
}

#[test]
fn max_length_gives_a_short_answer_or_none() {
    let within = |max_length, budget| {
        let request = Request { max_length: Some(max_length), ..Request::new(random_cube(1)) };
        solve(request, budget, &mut full_tables())
    };
    assert_eq!(within(0, Budget::UNLIMITED), Outcome::none_within(1));
    assert_eq!(within(13, Budget::UNLIMITED), Outcome::none_within(14));
    assert_eq!(within(16, Budget::nodes(1_000)).status, Status::Unknown);
    for max_length in [20, 26, u32::MAX] {
        assert_eq!(within(max_length, Budget::nodes(100_000)).status, Status::Solved);
    }
}

#[test]
fn max_nodes_is_exact_and_repeats() {
    for metric in METRICS {
        for max_nodes in [1, 2, 33, 1_000, 54_321] {
            let request =
                Request { max_length: Some(30), ..request(random_cube(max_nodes), metric) };
            let runs = [(); 2].map(|()| {
                finish(Solver::new(request), Budget::nodes(max_nodes), &mut full_tables())
            });
            assert_eq!((runs[0].job.nodes(), runs[0].stopped_by()), (max_nodes, Some(Stop::Nodes)));
            assert_eq!(checked(&request, &runs[0].job), runs[1].job.outcome());
        }
    }
}

#[test]
fn the_bounds_only_close_in_and_each_change_is_announced_once_there_is_an_answer() {
    for metric in METRICS {
        let request = request(random_cube(7), metric);
        let (mut solver, mut tables) = (Solver::new(request), Tables::default());
        let mut before = solver.outcome();
        let mut fractions = Vec::new();
        for _ in 0..400 {
            let flow = solver.advance(&mut tables, u64::MAX);
            let after = checked(&request, &solver);
            assert_eq!(flow == Flow::Improved, after != before && after.length.is_some());
            assert!(after.lower_bound >= before.lower_bound);
            assert!(before.length.is_none() || after.length <= before.length);
            fractions.extend(solver.building());
            before = after;
        }
        assert!(fractions.is_sorted() && fractions[0] < fractions[399] && fractions[399] < 1.0);
    }
}

#[test]
fn an_offer_is_kept_only_if_it_solves_and_is_shorter() {
    let request = Request { max_length: Some(6), ..Request::new(scrambled("R2 L2 U2")) };
    let mut solver = Solver::new(request);
    assert!(!solver.offer(&turns("U2 R2")));
    assert!(!solver.offer(&turns("U2 R2 L2 F2 R2 F2 R2 F2 R2 F2 R2 F2 R2 F2 R2")));
    assert_eq!(solver.outcome().status, Status::Unknown);
    assert!(solver.offer(&turns("U U R L2 R")));
    assert!(!solver.offer(&turns("U2 L2 R2")));
    assert_eq!(checked(&request, &solver), Outcome::solved(turns("U2 R2 L2"), 3, 1));
}

#[test]
fn an_assumed_bound_is_not_proved_again() {
    let mut solver = Solver::new(request(scrambled("R U F"), Metric::Quarter));
    solver.offer(&turns("F' U' R'"));
    solver.resume(2, Default::default());
    solver.resume(1, Default::default());
    let run = finish(solver, Budget::UNLIMITED, &mut Tables::default());
    assert!(run.job.outcome().is_optimal() && run.job.nodes() == 0);
}

/// Time is counted in slices here, which cost about the same.
#[test]
fn the_forecast_is_of_the_right_size() {
    for (metric, bound) in METRICS.into_iter().zip([14, 16]) {
        let mut tables = full_tables();
        let cube = (0..).map(random_cube).find(|cube| !cube.is_odd()).unwrap();
        let mut solver = Solver::new(request(cube, metric));
        assert_eq!(solver.next_bound_ms(&tables, 0.0), None);
        let mut forecast = None;
        for slices in 1.. {
            solver.advance(&mut tables, u64::MAX);
            let slices = f64::from(slices);
            match (solver.outcome().lower_bound.unwrap(), forecast) {
                (now, Some((at, ms))) if now > bound => {
                    assert!(
                        (0.25..4.0).contains(&((slices - at) / ms)),
                        "{ms} for {}",
                        slices - at
                    );
                    break;
                }
                (now, None) if now == bound && slices > 5.0 => {
                    forecast = Some((slices, solver.next_bound_ms(&tables, slices).unwrap()));
                }
                (now, _) => assert!(now <= bound),
            }
        }
    }
}

#[test]
fn depth_18_is_forecast_to_end_early_with_a_solution() {
    let mut tables = full_tables();
    let [of_17, of_18] = [17, 18].map(|lower_bound| {
        let mut solver = Solver::new(request(random_cube(1), Metric::Half));
        solver.resume(lower_bound, Default::default());
        solver.assume_slowness(Some(1.0));
        while solver.outcome().length.is_none() {
            solver.advance(&mut tables, u64::MAX);
        }
        solver.next_bound_ms(&tables, 1.0).unwrap()
    });
    assert!(of_18 < 2.0 * of_17, "{of_18} against {of_17}");
}

/// Each of these has four domino turns in a row, which two-phase search meets within about 100 slices. The
/// proof's depth takes over 1,000.
#[test]
fn two_phase_search_has_its_turn_before_a_long_last_depth() {
    let mut slices = 0;
    for text in [
        "U L B' R U2 D' F2 U R' B D L' F U' R F'",
        "L U' F R2 L' D2 R B U' L F' D R' B D B'",
        "B L D' F' R D L' B U' L F B2 U2 F' R U'",
        "B' L' U B R' D F' R B' D2 R2 U L2 F D' R",
    ] {
        let mut solver =
            Solver::new(Request { max_length: Some(16), ..Request::new(scrambled(text)) });
        solver.resume(16, Default::default());
        while solver.advance(&mut full_tables(), u64::MAX) != Flow::Finished {
            slices += 1;
        }
        assert_eq!(solver.outcome().length, Some(16), "{text}");
    }
    assert!(slices < 4 * 150, "{slices}");
}

#[test]
fn the_very_first_answer_waits_for_no_further_table_but_later_ones_get_it() {
    let mut tables = Tables::default();
    let mut bytes_after = |seeds: std::ops::Range<u64>| {
        for seed in seeds {
            solve(Request::new(random_cube(seed)), Budget::time(0.0), &mut tables);
        }
        tables.bytes()
    };
    let [first, later] = [0..1, 1..20].map(&mut bytes_after);
    assert!(first < 5 * MIB / 4 && later > 7 * MIB / 4, "{first} and {later} bytes");
}

#[test]
fn an_earlier_speed_holds_until_the_search_has_run_long_enough_to_be_timed() {
    let tables = &mut full_tables();
    let mut slowness_after = |nodes, earlier| {
        let mut solver = Solver::new(Request::new(random_cube(1)));
        solver.assume_slowness(earlier);
        SearchProgress::of(&finish(solver, Budget::nodes(nodes), tables), tables).forecast.slowness
    };
    // The clock stands still, so whatever is measured is 0.
    assert_eq!(slowness_after(100_000, None), Some(0.0));
    assert_eq!(slowness_after(100_000, Some(3.0)), Some(3.0));
    assert_eq!(slowness_after(8_000_000, Some(3.0)), Some(0.0));
}
