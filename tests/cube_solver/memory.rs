//! Tests the order in which tables are built, the memory limit (the "ceiling"), and jobs that share
//! one set of tables.

use super::*;
use fewest::search::Flow;

#[test]
fn a_preparation_goes_on_where_another_was_dropped() {
    let (mut tables, mut fractions) = (Tables::default(), Vec::new());
    loop {
        let mut preparation = Preparation::new(Metric::Half, 24 * MIB);
        let flow = preparation.advance(&mut tables, 1);
        fractions.push(preparation.fraction());
        assert_eq!(preparation.ready(), flow == Flow::Finished);
        if preparation.ready() {
            break;
        }
    }
    assert!(fractions.len() > 100 && fractions.is_sorted());
    assert_eq!(fractions.last(), Some(&1.0));
    assert!(!tables.has_full_coset_table(Metric::Half));
}

#[test]
fn the_ceiling_holds_at_every_slice_as_metrics_and_ceilings_change() {
    let mut tables = Tables::default();
    let (half, quarter) = (Metric::Half, Metric::Quarter);
    for (metric, memory_mb, least_mb) in
        [(half, 21, 16), (quarter, 28, 23), (half, 16, 12), (quarter, 6, 3), (half, 4, 0)]
    {
        let mut preparation = Preparation::new(metric, memory_mb * MIB);
        while !preparation.ready() {
            preparation.advance(&mut tables, 1);
            assert!(tables.bytes() < (memory_mb - 1) * MIB);
        }
        assert!(tables.bytes() > least_mb * MIB, "{} bytes under {memory_mb} MiB", tables.bytes());
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn jobs_that_evict_each_others_tables_still_get_true_answers() {
    let mut tables = Tables::default();
    let mut jobs = Vec::new();
    for (metric, distance, memory_mb) in [
        (Metric::Half, 12, 128),
        (Metric::Quarter, 13, 8),
        (Metric::Half, 11, 4),
        (Metric::Quarter, 14, 32),
    ] {
        for cube in cubes_at(distance, metric, 2) {
            let request = Request { memory_bytes: memory_mb * MIB, ..request(cube, metric) };
            jobs.push((request, Solver::new(request), distance));
        }
    }
    let mut random = Random::new(3);
    while !jobs.is_empty() {
        jobs.retain_mut(|(request, solver, distance)| {
            let is_done = (0..random.below(40))
                .any(|_| solver.advance(&mut tables, u64::MAX) == Flow::Finished);
            let outcome = checked(request, solver);
            assert!(outcome.lower_bound.unwrap() <= *distance);
            assert!(!is_done || outcome.length == Some(*distance));
            !is_done
        });
    }
}

#[test]
fn the_full_coset_table_is_built_only_when_the_request_allows_it() {
    let mut tables = Tables::default();
    let mut work_for = |slices: u32, build_large_tables: bool| {
        let mut solver =
            Solver::new(Request { build_large_tables, ..Request::new(random_cube(2)) });
        (0..slices).for_each(|_| _ = solver.advance(&mut tables, u64::MAX));
        (solver.building(), tables.bytes(), tables.has_full_coset_table(Metric::Half))
    };
    let (building, small_bytes, _) = work_for(900, false);
    assert!(building.is_none() && small_bytes < 20 * MIB);
    assert!((0..10).any(|_| work_for(400, true).2), "short calls add up to the large table");
    assert!(work_for(10, false).1 > 50 * MIB);
}

#[test]
fn many_quick_calls_warm_up_but_trivial_ones_build_nothing() {
    let mut tables = Tables::default();
    let trivial = Request::new(scrambled("R U F' D2 L"));
    solve(trivial, Budget::UNLIMITED, &mut tables);
    let base_bytes = tables.bytes();
    (0..1_000).for_each(|_| _ = solve(trivial, Budget::UNLIMITED, &mut tables));
    assert_eq!(tables.bytes(), base_bytes);
    for seed in 0..100 {
        let quick = Request { target_length: Some(21), ..Request::new(random_cube(seed)) };
        solve(quick, Budget::UNLIMITED, &mut tables);
    }
    assert!(tables.bytes() > 12 * MIB);
}
