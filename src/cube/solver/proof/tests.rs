//! Tests the proof alone. In a whole solver, two-phase search would often find a solution that the
//! proof had wrongly pruned, and hide the fault.

use super::*;
use crate::cube::coordinates::tests::random_walk;
use crate::cube::tables::tests::{DEEP, METRICS, check_deep_table, full_view, reference_runs};
use crate::cube::{DeepTableSize, Preparation, Request, Solver, Tables};
use crate::search::{Budget, Run, Search};

/// Searches one depth until it finds a solution, is exhausted or has expanded `max_nodes`.
fn search(proof: &mut Proof, view: &TableView, max_nodes: u64) -> (Option<Vec<Turn>>, u64) {
    let (mut batch, mut nodes) = (Batch::new(), 0);
    while !proof.is_exhausted() && nodes < max_nodes {
        let result = proof.step(view, &mut batch, max_nodes - nodes);
        nodes += result.nodes;
        if result.solution.is_some() {
            return (result.solution, nodes);
        }
    }
    (None, nodes)
}

fn begun(cube: &Cube, depth: u32, from: Checkpoint, view: &TableView) -> Proof {
    let mut proof = Proof::new(cube, Share::WHOLE, view);
    proof.begin(depth, from);
    proof
}

/// Cubes scrambled with exactly `depth` moves, none of which cancel or merge.
fn cubes(metric: Metric, depth: u32, turns: TurnSet) -> impl Iterator<Item = Cube> {
    let walks = (0..).map(move |seed| Turn::simplify(random_walk(seed, depth as usize, turns)));
    walks.filter(move |walk| metric.length(walk) == depth).map(|walk| Cube::SOLVED.after(&walk))
}

/// Whether some depth up to `depth` has a solution.
fn is_solved_within(cube: &Cube, depth: u32, view: &TableView) -> bool {
    let solution = |depth| search(&mut begun(cube, depth, Checkpoint(0), view), view, u64::MAX).0;
    (1..=depth).rev().find_map(solution).is_some_and(|turns| cube.after(&turns).is_solved())
}

#[test]
fn the_deep_table_loses_no_solution() {
    for deep in DEEP.iter() {
        let metric = deep.size.metric;
        let mut view = full_view(metric);
        view.deep = Some(deep);
        // Only a search that goes past the three-move prefix can change ends, hence the greater
        // depth.
        for (depth, count) in [(2, 100), (4, 5)] {
            let depth = u32::from(deep.size.depth()) + depth;
            for cube in cubes(metric, depth, TurnSet::moves(metric)).take(count) {
                assert!(is_solved_within(&cube, depth, &view), "{:?} on {cube}", deep.size);
            }
        }
    }
}

/// The other tests leave most blocks of a deep table empty, so that it prunes little. Here every
/// block takes part, and a single wrongly set bit on a solution's path would lose that solution.
#[test]
#[ignore = "slow, and needs ../shared/data"]
fn complete_deep_table_passes_its_checks_and_proves_reference_cubes() {
    let metric = Metric::Half;
    let memory_bytes = DeepTableSize::all(metric)[0].memory_bytes();
    let mut tables = Tables::default();
    Run::new(Preparation::new(metric, memory_bytes), Budget::UNLIMITED)
        .finish(&mut tables, &|| 0.0);
    let view = tables.view(metric, false).unwrap();
    check_deep_table(view.deep.expect("the deep table is complete"));

    // A run of consecutive moves from a shortest solution is itself a shortest solution.
    let reference_cubes = |distance: u32, count: usize| {
        let cubes = reference_runs(metric, distance as usize);
        let spacing = cubes.len() / count;
        cubes.into_iter().step_by(spacing).take(count)
    };
    for (distance, count) in [(11, 300), (12, 300), (13, 200), (14, 50), (15, 10)] {
        for cube in reference_cubes(distance, count) {
            assert!(is_solved_within(&cube, distance, &view), "{cube} in {distance} moves");
        }
    }

    let mut without = tables.view(metric, false).unwrap();
    without.deep = None;
    let mut nodes = [0, 0];
    for cube in reference_cubes(15, 5) {
        for (nodes, view) in nodes.iter_mut().zip([&view, &without]) {
            let (solution, count) =
                search(&mut begun(&cube, 14, Checkpoint(0), view), view, u64::MAX);
            assert_eq!(solution, None, "{cube}");
            *nodes += count;
        }
    }
    assert!(nodes[0] < nodes[1], "nodes with and without the deep table: {nodes:?}");

    for cube in reference_cubes(16, 3) {
        let solver = Solver::new(Request { memory_bytes, ..Request::new(cube) });
        let outcome =
            Run::new(solver, Budget::UNLIMITED).finish(&mut tables, &|| 0.0).job.outcome();
        assert_eq!((outcome.length, outcome.lower_bound), (Some(16), Some(16)), "{cube}");
    }
}

#[test]
fn the_corners_lose_no_solution_near_the_domino_subgroup_and_save_nodes() {
    for metric in METRICS {
        let (view, mut without) = (full_view(metric), full_view(metric));
        without.corner_table = None;
        let mut nodes = [0, 0];
        // Turn 3 is a quarter turn of R, which leaves the subgroup.
        let nearly_domino = TurnSet::DOMINO | TurnSet::only(3);
        for turns in [TurnSet::DOMINO, nearly_domino] {
            for cube in cubes(metric, 11, turns).take(20) {
                assert!(is_solved_within(&cube, 11, &view), "{metric:?} {cube}");
            }
        }
        for seed in 0..5 {
            let cube = Cube::SOLVED.after(&random_walk(seed, 60, TurnSet::DOMINO));
            let depth = if metric == Metric::Half { 11 } else { 13 };
            for (nodes, view) in nodes.iter_mut().zip([&view, &without]) {
                *nodes += search(&mut begun(&cube, depth, Checkpoint(0), view), view, u64::MAX).1;
            }
        }
        assert!(3 * nodes[0] < 2 * nodes[1], "{metric:?} {nodes:?}");
    }
}

#[test]
fn a_proof_stopped_again_and_again_finds_the_solution_and_repeats_little() {
    for (metric, depth) in METRICS.into_iter().zip([14, 16]) {
        let view = full_view(metric);
        for cube in cubes(metric, depth, TurnSet::moves(metric)).take(4) {
            let (whole, nodes) =
                search(&mut begun(&cube, depth, Checkpoint(0), &view), &view, u64::MAX);
            let (mut checkpoint, mut stops) = (Checkpoint(0), 0);
            let solution = loop {
                let mut proof = begun(&cube, depth, checkpoint, &view);
                let (solution, _) = search(&mut proof, &view, nodes / 4 + 20_000);
                if solution.is_some() || proof.is_exhausted() {
                    break solution;
                }
                assert!(proof.checkpoint() > checkpoint && proof.checkpoint().fraction() < 1.0);
                (checkpoint, stops) = (proof.checkpoint(), stops + 1);
            };
            assert!(whole.is_some() && solution.is_some() && stops <= 4, "{cube}: {stops} stops");
        }
    }
}

#[test]
fn a_checkpoint_covers_exactly_the_later_prefixes() {
    let path = |turns: &[usize]| turns.iter().fold(Path::default(), |path, &turn| path.then(turn));
    let at = Checkpoint::before(path(&[4, 9, 0, 17]), 4);
    assert!(at.covers(path(&[4, 9, 1])) && at.covers(path(&[5, 0, 3])));
    assert!(!at.covers(path(&[4, 9, 0])) && !at.covers(path(&[4, 8, 17])));
    let at = Checkpoint::before(path(&[4]), 1);
    assert!(at.covers(path(&[5, 0, 3])) && !at.covers(path(&[4, 17, 12])));
    assert_eq!(Checkpoint::before(path(&[]), 0), Checkpoint(0));
}
