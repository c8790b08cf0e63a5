//! Checks each pruning table against a plain search or against its own neighbours, and checks the
//! memory limit.

pub use super::deep::tests::{DEEP, check_deep_table};
use super::*;
use crate::cube::coordinates::tests::{packed_after, random_walk};
use crate::cube::coordinates::{Coset, PackedCube, TWIST_CLASSES, TurnSet};
use crate::cube::{Cube, Turn};
use crate::random::Random;
use crate::search::MIB;
use std::collections::HashSet;
use std::sync::LazyLock;

pub const METRICS: [Metric; 2] = [Metric::Half, Metric::Quarter];

static FULL: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables::default();
    for metric in METRICS {
        let policy = TablePolicy::new(metric, 128 * MIB);
        while tables.build(policy) > 0 {}
    }
    // By default only the metric last used keeps its table of corners.
    assert!(METRICS.iter().all(|&metric| tables.has_full_coset_table(metric)));
    let policy = TablePolicy::new(Metric::Half, 132 * MIB);
    while tables.build(policy) > 0 {}
    tables
});

pub fn full_view(metric: Metric) -> TableView<'static> {
    FULL.view(metric, false).unwrap()
}

/// Only the tables that every search has, whose horizon is near enough for a plain search to pass.
pub fn base_view(metric: Metric) -> TableView<'static> {
    FULL.view(metric, true).unwrap()
}

/// The coset's distance, or one more than the tables' depth if it is further.
fn distance(view: &TableView, coset: Coset) -> u8 {
    let bound = |moves| {
        let mut bounds = [0];
        view.bounds(moves, &[view.coordinates.cosets.index(coset)], &mut bounds);
        bounds[0]
    };
    bound(view.near_depth()).max(bound(view.coset_depth()))
}

#[test]
fn both_metrics_fit_the_default_limit_and_each_table_its_estimate() {
    assert!(FULL.coordinates.as_ref().unwrap().bytes() <= Coordinates::MAX_BYTES);
    let mut base = Coordinates::MAX_BYTES + WORKING_BYTES;
    for metric in METRICS {
        assert!(FULL.has_full_coset_table(metric));
        for &kind in TableKind::all(metric) {
            let tables = FULL.of_metric(metric);
            let bytes = tables.get(kind).map_or(0, PruningTable::bytes);
            assert!(bytes <= kind.max_bytes(metric), "{metric:?} {kind:?} holds {bytes}");
            base += if kind.is_base(metric) { kind.max_bytes(metric) } else { 0 };
        }
    }
    assert!(base <= MIN_MEMORY_MB * MIB);
}

/// A table that is 0 only at the goal, and elsewhere 1 more than its least neighbour, holds the
/// true distances.
#[test]
fn each_distance_is_one_more_than_the_nearest_neighbours() {
    for metric in METRICS {
        let view = full_view(metric);
        let Coordinates { cosets, symmetries, .. } = view.coordinates;
        let mut seen = vec![false; usize::from(view.coset_depth()) + 2];
        for seed in 0..40_000 {
            let coset =
                cosets.of(&packed_after(&random_walk(seed, seed as usize % 30, TurnSet::ALL)));
            let own = distance(&view, coset);
            seen[usize::from(own)] = true;
            let after = |turn| distance(&view, cosets.neighbours(coset)(turn));
            let nearest = TurnSet::moves(metric).map(after).min().unwrap();
            let expected =
                if coset == Coset::default() { 0 } else { nearest.min(view.coset_depth()) + 1 };
            assert_eq!(own, expected, "{metric:?}, seed {seed}");
            if let Some(near_table) = view.near_table(own) {
                let coset_index = cosets.index(coset);
                let nearer_turns = near_table
                    .find(coset_index, near_table.first_probe(coset_index))
                    .unwrap()
                    .nearer_turns();
                let nearer_turns = nearer_turns
                    .mapped(&symmetries.ud_preserving[coset_index.symmetry()].turns_back);
                assert_eq!(nearer_turns, TurnSet::moves(metric).retain(|turn| after(turn) < own));
            }
        }
        assert!(seen.iter().all(|&seen| seen));
    }
}

#[test]
fn the_near_tables_agree_with_a_plain_search_of_the_cosets() {
    for metric in METRICS {
        let view = full_view(metric);
        let cosets = &view.coordinates.cosets;
        let mut nearby = vec![Coset::default()];
        for depth in 1..=4 {
            for coset in nearby.clone() {
                let mut neighbours: Vec<_> =
                    TurnSet::moves(metric).map(cosets.neighbours(coset)).collect();
                neighbours.retain(|next| distance(&view, *next) == depth);
                for next in neighbours {
                    if !nearby.contains(&next) {
                        nearby.push(next);
                    }
                }
            }
            // The tables hold just the cosets whose twist represents its class.
            let kept = nearby.iter().filter(|&&coset| cosets.index(coset).symmetry() == 0).count();
            let records = |class| view.near_table(depth).unwrap().records(class).count();
            assert_eq!((0..TWIST_CLASSES).map(records).sum::<usize>(), kept);
        }
    }
}

#[test]
fn an_unfinished_full_coset_table_never_overestimates() {
    let (metric, full) = (Metric::Half, full_view(Metric::Half));
    let policy = TablePolicy::new(metric, 128 * MIB);
    let (mut tables, mut random) = (Tables::default(), Random::new(1));
    let mut coset_depths = Vec::new();
    while tables.build(policy) > 0 {
        let Some(view) = tables.view(metric, false) else { continue };
        coset_depths.push(view.coset_depth());
        for _ in 0..50 {
            let coset = full.coordinates.cosets.of(&PackedCube::new(&Cube::random(&mut random)));
            assert_eq!(distance(&view, coset), distance(&full, coset).min(view.coset_depth() + 1));
        }
    }
    coset_depths.dedup();
    assert_eq!(coset_depths, [5, 6, 7, 8, 9, 10]);
}

#[test]
fn each_phase_two_distance_follows_from_its_neighbours() {
    for metric in METRICS {
        let Coordinates { corners, edges, symmetries, .. } = full_view(metric).coordinates;
        for (table, rows) in
            FULL.of_metric(metric).phase_two.iter().zip([corners, edges, corners, edges])
        {
            let cell = |cube: &PackedCube| table.cell(rows.of(cube), cube);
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
fn a_refused_allocation_lowers_the_limit() {
    let policy = TablePolicy::new(Metric::Half, 128 * MIB);
    let mut tables = Tables::default();
    while tables.bytes() < 6 * MIB {
        tables.build(policy);
    }
    tables.handle_out_of_memory(policy.metric);
    while tables.build(policy) > 0 {}
    assert!(tables.is_ready(policy) && tables.bytes() < 6 * MIB);
    assert_eq!(tables.view(policy.metric, false).unwrap().coset_depth(), 6);
}

#[test]
fn the_corners_agree_with_plain_search_and_with_their_neighbours() {
    for (metric, depth) in METRICS.into_iter().zip([8, 9]) {
        let view = full_view(metric);
        let table = view.corner_table.unwrap();
        let is_within = |moves, cube: &Cube| table.is_within(moves, &PackedCube::new(cube));
        let steps = TurnSet::moves(metric).map(Turn::from_index).collect::<Vec<_>>();
        let nearby = |cube: Cube, depth: u8| {
            let corners = Cube { corners: cube.corners, twists: cube.twists, ..Cube::SOLVED };
            let mut nearby = HashSet::from([corners]);
            for _ in 0..depth {
                for cube in nearby.clone() {
                    let turned = steps.iter().map(|&turn| cube.turn(turn));
                    nearby.extend(turned.map(|Cube { corners, twists, .. }| Cube {
                        corners,
                        twists,
                        ..Cube::SOLVED
                    }));
                }
            }
            nearby
        };
        assert!(
            !table.covers_depth(depth - 3)
                && table.covers_depth(depth - 2)
                && !table.covers_depth(depth + 1)
        );
        let (near_solved, mut answers) = (nearby(Cube::SOLVED, depth - 4), HashSet::new());
        for seed in 0..600 {
            let cube = Cube::SOLVED.after(&random_walk(seed, 5 + seed as usize % 9, TurnSet::ALL));
            let is_near = !nearby(cube, 2).is_disjoint(&near_solved);
            assert_eq!(is_within(depth - 2, &cube), is_near, "{metric:?} {cube}");
            for moves in [depth - 1, depth] {
                let is_next = steps.iter().any(|&turn| is_within(moves - 1, &cube.turn(turn)));
                assert_eq!(is_within(moves, &cube), is_next, "{metric:?} {cube}");
            }
            answers.insert([is_near, is_within(depth, &cube)]);
        }
        assert_eq!(answers.len(), 3);
    }
}

/// The cubes made by each run of `moves` consecutive turns in the reference's shortest solutions,
/// and their inverses.
pub fn reference_runs(metric: Metric, moves: usize) -> Vec<Cube> {
    let name = if metric == Metric::Half { "half" } else { "quarter" };
    let file = format!("{}/../shared/data/cube/shortest-{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let mut cubes = Vec::new();
    for row in std::fs::read_to_string(file).unwrap().lines().skip(1) {
        let turn = |name| crate::cube::read(name, None).unwrap().cube;
        let turns: Vec<Cube> = row.split_whitespace().skip(1).map(turn).collect();
        for run in turns.windows(moves) {
            let cube = run.iter().fold(Cube::SOLVED, |cube, turn| cube.then(turn));
            cubes.extend([cube, cube.inverse()]);
        }
    }
    assert!(cubes.len() > 500, "the reference has too few runs of {moves} moves");
    cubes
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_corners_rule_out_no_run_of_the_reference_solutions() {
    for metric in METRICS {
        let view = full_view(metric);
        let table = view.corner_table.unwrap();
        for moves in (0..20).filter(|&moves| table.covers_depth(moves)) {
            let runs = reference_runs(metric, moves.into());
            assert!(runs.iter().all(|cube| table.is_within(moves, &PackedCube::new(cube))));
        }
    }
}

#[test]
fn each_limit_admits_its_deep_table_and_a_refused_one_gives_way_to_the_next() {
    let width = |tables: &Tables, metric, memory_mb: usize| {
        let policy = TablePolicy::new(metric, memory_mb * MIB);
        tables.deep_size(policy).map(|size| size.bits_per_coset)
    };
    for metric in METRICS {
        let widths =
            [128, 192, 256, 512, 1024, 2048].map(|mb| width(&Tables::default(), metric, mb));
        let largest = if metric == Metric::Half { 64 } else { 32 };
        assert_eq!(widths, [None, Some(4), Some(8), Some(8), Some(32), Some(largest)]);
    }
    let mut tables = Tables::with_deep_buffer(|size| {
        deep::open_private_buffer(size).filter(|_| size.bits_per_coset < 16)
    });
    let policy = TablePolicy::new(Metric::Half, 1024 * MIB);
    tables.build(policy);
    (0..2).for_each(|_| tables.open_deep(policy));
    assert_eq!(tables.deep.as_ref().map(|deep| deep.size.bits_per_coset), Some(8));
    assert!(tables.bytes() > 160 * MIB);
    tables.enforce_limit(TablePolicy { memory_bytes: 128 * MIB, ..policy });
    assert!(tables.bytes() < 2 * MIB);
}

#[test]
fn a_lean_worker_needs_under_30_mib_of_its_own() {
    for size in METRICS.into_iter().flat_map(DeepTableSize::all) {
        assert!(size.lean_memory_bytes().div_ceil(MIB) * MIB - size.bytes() < 30 * MIB, "{size:?}");
    }
}

/// How many cosets lie at each distance, as far as the tables see.
fn coset_counts(metric: Metric) -> Vec<u64> {
    let view = full_view(metric);
    let near_table = view.near_table(view.near_depth()).unwrap();
    let mut counts = vec![0; usize::from(view.coset_depth()) + 2];
    for (class, block) in FULL.of_metric(metric).full_table.blocks.iter().enumerate() {
        let twists = view.coordinates.cosets.class_size(class) as u64;
        let first = usize::from(near_table.depth) + 1;
        for (code, count) in (0..).zip(&mut counts[first..]) {
            let matches = |word: &u64| {
                let difference = word ^ (code * bit_matrix::LOW_BITS);
                u64::from((!(difference | difference >> 1) & bit_matrix::LOW_BITS).count_ones())
            };
            *count += twists * block.iter().map(matches).sum::<u64>();
        }
        // The full table's lowest code also stands for the cosets of the near table.
        for record in near_table.records(class) {
            counts[usize::from(record.distance())] += twists;
            counts[first] -= twists;
        }
    }
    counts
}

/// The counts for half turns are Kociemba's. The deep tables, which are built in another way, must
/// come to the same sums in both metrics.
#[test]
fn the_coset_tables_have_the_known_counts() {
    #[rustfmt::skip]
    let half = [
        1, 4, 50, 592, 7_156, 87_236, 1_043_817, 12_070_278, 124_946_368, 821_605_960, 1_199_128_738,
        58_202_444 + 476,
    ];
    #[rustfmt::skip]
    let quarter = [
        1, 4, 34, 312, 2_772, 24_996, 225_949, 2_017_078, 17_554_890, 139_132_730, 758_147_361,
        1_182_378_518, 117_608_475,
    ];
    assert_eq!(METRICS.map(coset_counts), [&half[..], &quarter[..]]);
    for (metric, counts) in METRICS.into_iter().zip([&half[..], &quarter[..]]) {
        for size in DeepTableSize::all(metric) {
            let within = |moves: u8| counts[..=moves.into()].iter().sum::<u64>();
            let [inner, outer, _] = deep::tests::expected_counts(size);
            assert_eq!([inner, outer], [within(size.depth() - 1), within(size.depth())]);
        }
    }
}

#[test]
fn the_corner_tables_have_the_known_counts() {
    let within = |metric: Metric| {
        let view = full_view(metric);
        let table = view.corner_table.unwrap();
        let depths = (0..20).filter(|&moves| table.covers_depth(moves));
        depths.map(|moves| table.count_within(moves)).collect::<Vec<_>>()
    };
    assert_eq!(
        METRICS.map(within),
        [[1_405_068, 6_807_696, 27_583_872], [1_053_180, 3_814_920, 12_471_072]]
    );
}

#[test]
fn the_phase_two_tables_have_the_known_counts() {
    let counts = |metric| FULL.of_metric(metric).phase_two.iter().map(|table| table.counts());
    #[rustfmt::skip]
    let known: [[u32; 16]; 8] = [
        [1, 3, 10, 44, 214, 846, 2413, 5122, 8639, 12128, 12571, 12985, 7754, 3366, 336, 0],
        [1, 3, 11, 47, 286, 1441, 6112, 19389, 28940, 8596, 1252, 270, 84, 0, 0, 0],
        [1, 3, 10, 54, 343, 1906, 9409, 44696, 179265, 546261, 1079306, 1263667, 1037118, 435525, 49711, 2965],
        [1, 3, 11, 47, 287, 1608, 8957, 47609, 231773, 946382, 2219511, 1131701, 61623, 707, 20, 0],
        [1, 1, 4, 3, 15, 23, 117, 233, 654, 1094, 1993, 2758, 4049, 5590, 6763, 43134],
        [1, 1, 4, 3, 16, 24, 125, 247, 900, 1787, 4612, 8217, 13936, 15482, 11943, 9134],
        [1, 1, 4, 3, 15, 26, 152, 334, 1296, 2618, 8388, 18051, 48682, 104874, 220744, 4245051],
        [1, 1, 4, 3, 16, 24, 126, 254, 1015, 2203, 7596, 17407, 51281, 119024, 296236, 4155049],
    ];
    assert_eq!(METRICS.into_iter().flat_map(counts).collect::<Vec<_>>(), known);
}
