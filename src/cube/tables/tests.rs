pub use super::deep::tests::DEEP;
use super::*;
use crate::cube::coordinates::tests::{packed_after, random_walk};
use crate::cube::coordinates::{Coset, Packed, TWIST_CLASSES, TurnSet};
use crate::cube::{Cube, Turn};
use crate::random::Random;
use crate::search::MIB;
use std::collections::HashSet;
use std::sync::LazyLock;

pub const METRICS: [Metric; 2] = [Metric::Half, Metric::Quarter];

static FULL: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables::default();
    for metric in METRICS {
        let plan = Plan { metric, memory_bytes: 128 * MIB, includes_large: true };
        while tables.build(plan) > 0 {}
    }
    // By default only the metric last used keeps its table of corners.
    assert!(METRICS.iter().all(|&metric| tables.has_full_coset_table(metric)));
    let plan = Plan { metric: Metric::Half, memory_bytes: 132 * MIB, includes_large: true };
    while tables.build(plan) > 0 {}
    tables
});

pub fn full_view(metric: Metric) -> View<'static> {
    FULL.view(metric, false).unwrap()
}

/// The coset's distance, or one more than the tables reach.
fn distance(view: &View, coset: Coset) -> u8 {
    let bound = |moves| {
        let mut bounds = [0];
        view.bounds(moves, &[view.coordinates.cosets.place(coset)], &mut bounds);
        bounds[0]
    };
    bound(view.radius()).max(bound(view.reach()))
}

#[test]
fn both_metrics_fit_the_default_ceiling_and_each_stage_its_estimate() {
    assert!(FULL.coordinates.as_ref().unwrap().bytes() <= Coordinates::MAX_BYTES);
    let mut base = Coordinates::MAX_BYTES + WORKING_BYTES;
    for metric in METRICS {
        assert!(FULL.has_full_coset_table(metric));
        for &stage in Stage::all(metric) {
            let shelf = FULL.shelf(metric);
            let bytes = match stage {
                Stage::Domino(index) => shelf.domino[index].bytes(),
                Stage::Ball(radius) => shelf.balls[usize::from(radius)].bytes(),
                Stage::Far => shelf.large_bytes(),
                Stage::Corners => continue,
            };
            assert!(bytes <= stage.max_bytes(metric), "{metric:?} {stage:?} holds {bytes}");
            base += if stage.is_base(metric) { stage.max_bytes(metric) } else { 0 };
        }
    }
    assert!(base <= MIN_MEMORY_MB * MIB);
}

/// Only the true distances are 0 at the subgroup alone, and elsewhere 1 more than the least neighbour.
#[test]
fn each_distance_is_one_more_than_the_nearest_neighbours() {
    for metric in METRICS {
        let view = full_view(metric);
        let Coordinates { cosets, symmetries, .. } = view.coordinates;
        let mut seen = vec![false; usize::from(view.reach()) + 2];
        for seed in 0..40_000 {
            let coset =
                cosets.of(&packed_after(&random_walk(seed, seed as usize % 30, TurnSet::ALL)));
            let own = distance(&view, coset);
            seen[usize::from(own)] = true;
            let after = |turn| distance(&view, cosets.neighbours(coset)(turn));
            let nearest = TurnSet::steps(metric).map(after).min().unwrap();
            let expected =
                if coset == Coset::default() { 0 } else { nearest.min(view.reach()) + 1 };
            assert_eq!(own, expected, "{metric:?}, seed {seed}");
            if let Some(ball) = view.ball(own) {
                let place = cosets.place(coset);
                let nearer = ball.find(place, ball.first_guess(place)).unwrap().nearer();
                let nearer = nearer.renamed(&symmetries.upright[place.symmetry()].turns_back);
                assert_eq!(nearer, TurnSet::steps(metric).retain(|turn| after(turn) < own));
            }
        }
        assert!(seen.iter().all(|&seen| seen));
    }
}

#[test]
fn the_balls_agree_with_a_plain_search_of_the_cosets() {
    for metric in METRICS {
        let view = full_view(metric);
        let cosets = &view.coordinates.cosets;
        let mut ball = vec![Coset::default()];
        for radius in 1..=4 {
            for coset in ball.clone() {
                let mut neighbours: Vec<_> =
                    TurnSet::steps(metric).map(cosets.neighbours(coset)).collect();
                neighbours.retain(|next| distance(&view, *next) == radius);
                for next in neighbours {
                    if !ball.contains(&next) {
                        ball.push(next);
                    }
                }
            }
            // The tables hold just the cosets whose twist represents its class.
            let kept = ball.iter().filter(|&&coset| cosets.place(coset).symmetry() == 0).count();
            let records = |class| view.ball(radius).unwrap().records(class).count();
            assert_eq!((0..TWIST_CLASSES).map(records).sum::<usize>(), kept);
        }
    }
}

#[test]
fn an_unfinished_large_table_never_overestimates() {
    let (metric, full) = (Metric::Half, full_view(Metric::Half));
    let plan = Plan { metric, memory_bytes: 128 * MIB, includes_large: true };
    let (mut tables, mut random) = (Tables::default(), Random::new(1));
    let mut reaches = Vec::new();
    while tables.build(plan) > 0 {
        let Some(view) = tables.view(metric, false) else { continue };
        reaches.push(view.reach());
        for _ in 0..50 {
            let coset = full.coordinates.cosets.of(&Packed::new(&Cube::random(&mut random)));
            assert_eq!(distance(&view, coset), distance(&full, coset).min(view.reach() + 1));
        }
    }
    reaches.dedup();
    assert_eq!(reaches, [5, 6, 7, 8, 9, 10]);
}

#[test]
fn each_phase_two_distance_follows_from_its_neighbours() {
    for metric in METRICS {
        let Coordinates { corners, edges, symmetries, .. } = full_view(metric).coordinates;
        for (table, rows) in FULL.shelf(metric).domino.iter().zip([corners, edges, corners, edges])
        {
            let cell = |cube: &Packed| table.cell(rows.of(cube), cube);
            for seed in 0..5_000 {
                let cube = packed_after(&random_walk(seed, seed as usize % 40, TurnSet::DOMINO));
                let through = |turn: usize| {
                    let next = cell(&cube.then(&symmetries.turn_cubes[turn]));
                    table.distance(next) + metric.cost(Turn::from_index(turn)) as u8
                };
                let best = TurnSet::DOMINO.map(through).min().unwrap().min(15);
                assert_eq!(
                    table.distance(cell(&cube)),
                    if cell(&cube).is_solved() { 0 } else { best }
                );
            }
        }
    }
}

#[test]
fn a_refused_allocation_lowers_the_ceiling() {
    let plan = Plan { metric: Metric::Half, memory_bytes: 128 * MIB, includes_large: true };
    let mut tables = Tables::default();
    while tables.bytes() < 6 * MIB {
        tables.build(plan);
    }
    tables.back_off(plan.metric);
    while tables.build(plan) > 0 {}
    assert!(tables.is_ready(plan) && tables.bytes() < 6 * MIB);
    assert_eq!(tables.view(plan.metric, false).unwrap().reach(), 6);
}

#[test]
fn the_corners_agree_with_plain_search_and_with_their_neighbours() {
    for (metric, radius) in METRICS.into_iter().zip([8, 9]) {
        let view = full_view(metric);
        let table = view.corner_table.unwrap();
        let is_within =
            |moves, cube: &Cube| table.is_within(moves, &Packed::new(cube), view.coordinates);
        let steps = TurnSet::steps(metric).map(Turn::from_index).collect::<Vec<_>>();
        let ball = |cube: Cube, radius: u8| {
            let corners = Cube { corners: cube.corners, twists: cube.twists, ..Cube::SOLVED };
            let mut ball = HashSet::from([corners]);
            for _ in 0..radius {
                for cube in ball.clone() {
                    let turned = steps.iter().map(|&turn| cube.turn(turn));
                    ball.extend(turned.map(|Cube { corners, twists, .. }| Cube {
                        corners,
                        twists,
                        ..Cube::SOLVED
                    }));
                }
            }
            ball
        };
        assert!(!table.tells(radius - 3) && table.tells(radius - 2) && !table.tells(radius + 1));
        let (near_solved, mut answers) = (ball(Cube::SOLVED, radius - 4), HashSet::new());
        for seed in 0..600 {
            let cube = Cube::SOLVED.after(&random_walk(seed, 5 + seed as usize % 9, TurnSet::ALL));
            let is_near = !ball(cube, 2).is_disjoint(&near_solved);
            assert_eq!(is_within(radius - 2, &cube), is_near, "{metric:?} {cube}");
            for moves in [radius - 1, radius] {
                let is_next = steps.iter().any(|&turn| is_within(moves - 1, &cube.turn(turn)));
                assert_eq!(is_within(moves, &cube), is_next, "{metric:?} {cube}");
            }
            answers.insert([is_near, is_within(radius, &cube)]);
        }
        assert_eq!(answers.len(), 3);
    }
}

/// The cubes that runs of the reference's shortest sequences make, and their inverses.
pub fn reference_runs(metric: Metric, moves: usize) -> Vec<Packed> {
    let name = if metric == Metric::Half { "half" } else { "quarter" };
    let file = format!("{}/../shared/data/cube/shortest-{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let mut cubes = Vec::new();
    for row in std::fs::read_to_string(file).unwrap().lines().skip(1) {
        let turn = |name| crate::cube::read(name, None).unwrap().cube;
        let turns: Vec<Cube> = row.split_whitespace().skip(1).map(turn).collect();
        for run in turns.windows(moves) {
            let cube = run.iter().fold(Cube::SOLVED, |cube, turn| cube.then(turn));
            cubes.extend([cube, cube.inverse()].iter().map(Packed::new));
        }
    }
    assert!(cubes.len() > 1000);
    cubes
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_corners_rule_out_no_run_of_the_reference_solutions() {
    for metric in METRICS {
        let view = full_view(metric);
        let table = view.corner_table.unwrap();
        for moves in (0..20).filter(|&moves| table.tells(moves)) {
            let runs = reference_runs(metric, moves.into());
            assert!(runs.iter().all(|cube| table.is_within(moves, cube, view.coordinates)));
        }
    }
}

#[test]
fn each_ceiling_admits_its_rung_and_a_refused_one_gives_way_to_the_next() {
    let width = |tables: &Tables, metric, memory_mb: usize| {
        let plan = Plan { metric, memory_bytes: memory_mb * MIB, includes_large: true };
        tables.rung(plan).map(|rung| rung.bits_per_coset)
    };
    for metric in METRICS {
        let widths = [128, 256, 512, 1024].map(|mb| width(&Tables::default(), metric, mb));
        assert_eq!(widths, [None, Some(8), Some(16), Some(32)]);
    }
    let mut tables = Tables::with_deep_buffer(|rung| {
        deep::open_private_store(rung).filter(|_| rung.bits_per_coset < 16)
    });
    let plan = Plan { metric: Metric::Half, memory_bytes: 1024 * MIB, includes_large: true };
    tables.build(plan);
    (0..3).for_each(|_| tables.open_deep(plan));
    assert_eq!(tables.deep.as_ref().map(|deep| deep.rung.bits_per_coset), Some(8));
    assert!(tables.bytes() > 160 * MIB);
    tables.fit(Plan { memory_bytes: 128 * MIB, ..plan });
    assert!(tables.bytes() < 2 * MIB);
}
