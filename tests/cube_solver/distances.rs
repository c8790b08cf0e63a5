//! Compares the solver's answers with distances that are known from other sources.

use super::*;
use fewest::search::Status;
use rustc_hash::FxHashSet;

#[test]
fn the_positions_near_solved_have_the_published_counts_and_are_proved_there() {
    const SOLVED_PER_DISTANCE: usize = 4_000;
    let published = [[18, 243, 3_240, 43_239, 574_908], [12, 114, 1_068, 10_011, 93_840]];
    let mut tables = Tables::default();
    for (metric, counts) in METRICS.into_iter().zip(published) {
        let steps: Vec<Turn> = Turn::all().filter(|&turn| metric.cost(turn) == 1).collect();
        let mut seen = FxHashSet::from_iter([Cube::SOLVED]);
        let mut layer = vec![Cube::SOLVED];
        for (distance, count) in (1..).zip(counts) {
            let next = layer.iter().flat_map(|cube| steps.iter().map(|&turn| cube.turn(turn)));
            layer = next.filter(|&cube| seen.insert(cube)).collect();
            assert_eq!(layer.len(), count);
            for &cube in layer.iter().step_by(count.div_ceil(SOLVED_PER_DISTANCE)) {
                assert_proves(request(cube, metric), distance, &mut tables);
            }
        }
    }
}

/// With `max_length` at the distance, the proof alone must find a solution or else deny that there is one.
fn assert_exact(base: Request, distance: u32, tables: &mut Tables) {
    assert_proves(base, distance, tables);
    assert_proves(Request { max_length: Some(distance), ..base }, distance, tables);
    let shorter =
        solve(Request { max_length: Some(distance - 1), ..base }, Budget::UNLIMITED, tables);
    assert_eq!((shorter.status, shorter.lower_bound), (Status::NoneWithin, Some(distance)));
}

#[test]
#[ignore = "needs ../shared/data"]
fn full_tables_prove_the_reference_distances() {
    for (metric, furthest) in METRICS.into_iter().zip([15, 16]) {
        for distance in 1..=furthest {
            let count = if distance + 2 <= furthest { 40 } else { 4 };
            for cube in cubes_at(distance, metric, count) {
                assert_exact(request(cube, metric), distance, &mut full_tables());
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_smaller_memory_limit_proves_the_reference_distances() {
    for (memory_mb, furthest) in [(cube::MIN_MEMORY_MB, 11), (8, 12), (32, 13)] {
        for metric in METRICS {
            let (memory_bytes, mut tables) = (memory_mb * MIB, Tables::default());
            finish(Preparation::new(metric, memory_bytes), Budget::UNLIMITED, &mut tables);
            for distance in 6..=furthest {
                for cube in cubes_at(distance, metric, 6) {
                    assert_exact(
                        Request { memory_bytes, ..request(cube, metric) },
                        distance,
                        &mut tables,
                    );
                }
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_bounds_enclose_the_distance_of_deep_cubes() {
    for (metric, distances) in [(Metric::Half, 16..=20), (Metric::Quarter, 18..=22)] {
        for distance in distances {
            for cube in cubes_at(distance, metric, 3) {
                let outcome =
                    solve(request(cube, metric), Budget::nodes(100_000), &mut full_tables());
                assert!((13..=distance).contains(&outcome.lower_bound.unwrap()));
                assert!(outcome.length.unwrap() >= distance);
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_cube_within_ten_moves_is_proved_from_cold_with_small_tables() {
    for metric in METRICS {
        for cube in cubes_at(10, metric, 5) {
            let mut tables = Tables::default();
            assert_proves(request(cube, metric), 10, &mut tables);
            assert!(tables.bytes() < 8 * MIB);
        }
    }
}

/// The cosets of these cubes are solved on every axis, so the coset tables cannot prune.
#[test]
fn cubes_of_ten_half_turns_are_proved_from_cold_in_few_nodes() {
    let mut random = Random::new(1);
    for _ in 0..12 {
        let mut scramble = Vec::new();
        while scramble.len() < 10 {
            scramble.push(Turn::new(cube::Face::ALL[random.below(6)], 2));
            scramble = Turn::simplify(scramble);
        }
        let request = Request::new(Cube::SOLVED.after(&scramble));
        let outcome = solve(request, Budget::nodes(250_000), &mut Tables::default());
        assert!(outcome.is_optimal() && outcome.length <= Some(10), "{outcome:?}");
    }
}

#[test]
fn the_solved_cube_needs_no_moves_and_no_tables() {
    let mut tables = Tables::default();
    for metric in METRICS {
        assert_proves(
            Request { max_length: Some(0), ..request(Cube::SOLVED, metric) },
            0,
            &mut tables,
        );
    }
    assert_eq!(tables.bytes(), 0);
}

#[test]
fn cubes_that_need_no_first_phase_or_leave_and_re_enter_it_match_the_textbook_search() {
    let scrambles =
        ["R2 U2 D2 L2 U2 D2", "F B R2 F' B' U", "R2 L2 U2 D2 F2 B2", "R L U2 R' L'", "U D'"];
    for cube in scrambles.map(scrambled) {
        for metric in METRICS {
            let max_length = if metric == Metric::Half { 6 } else { 7 };
            let textbook = crate::common::iterative_deepening(cube, metric, Some(max_length));
            let textbook =
                Run::new(textbook, Budget::UNLIMITED).finish(&mut (), &|| 0.0).job.outcome();
            let cold = solve(request(cube, metric), Budget::UNLIMITED, &mut Tables::default());
            assert_eq!(cold.length.filter(|&length| length <= max_length), textbook.length);
            assert_exact(request(cube, metric), cold.length.unwrap(), &mut full_tables());
        }
    }
}

/// A symmetric cube skips most of its search. One more turn spoils the symmetry, and the nearest of
/// those neighbours must be exactly one move nearer.
#[test]
fn symmetric_cubes_lose_no_solution() {
    let patterns = [
        "U D' R L' F B' U D'",
        "F2 B2 U D' R2 L2 U D'",
        "R2 L2 U2 D2 F2 B2",
        "F U F R L2 B D' R D2 L",
        "R L F B R L F B R L F B",
        "R U R' U' L D L' D'",
        "U F2 B2 D R2 L2 U F2 B2 D",
    ];
    for cube in patterns.map(scrambled) {
        for metric in METRICS {
            let distance =
                |cube| solve(request(cube, metric), Budget::UNLIMITED, &mut full_tables()).length;
            let own = distance(cube).unwrap();
            let is_within = |turn, moves| {
                let nearer =
                    Request { max_length: Some(moves), ..request(cube.turn(turn), metric) };
                solve(nearer, Budget::UNLIMITED, &mut full_tables()).status == Status::Solved
            };
            let mut steps = Turn::all().filter(|&turn| metric.cost(turn) == 1);
            assert!(steps.clone().any(|turn| is_within(turn, own - 1)));
            assert!(!steps.any(|turn| is_within(turn, own - 2)));
        }
    }
}

#[test]
fn the_superflip_gets_true_bounds() {
    for (metric, distance) in METRICS.into_iter().zip([20, 24]) {
        let request = request(scrambled(SUPERFLIP), metric);
        let cold = solve(request, Budget::nodes(1), &mut Tables::default());
        let warm = solve(request, Budget::nodes(500_000), &mut full_tables());
        for outcome in [&cold, &warm] {
            assert!(
                outcome.length.unwrap() >= distance && outcome.lower_bound.unwrap() <= distance
            );
        }
        assert!(
            warm.length.unwrap() <= distance + 4 && warm.lower_bound.unwrap() >= 15,
            "{warm:?}"
        );
    }
}
