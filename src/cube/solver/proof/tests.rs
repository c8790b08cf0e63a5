//! The proof by itself. In a whole solver, two-phase search would often find what the proof had lost.

use super::*;
use crate::cube::coordinates::tests::random_walk;
use crate::cube::tables::tests::{DEEP, METRICS, full_view};

/// Searches one depth until it finds a solution, is exhausted or has expanded `max_nodes`.
fn search(proof: &mut Proof, view: &TableView, max_nodes: u64) -> (Option<Vec<Turn>>, u64) {
    let (mut batch, mut nodes) = (Batch::new(), 0);
    while !proof.is_exhausted() && nodes < max_nodes {
        let step = proof.step(view, &mut batch, max_nodes - nodes);
        nodes += step.nodes;
        if step.solution.is_some() {
            return (step.solution, nodes);
        }
    }
    (None, nodes)
}

fn begun(cube: &Cube, depth: u32, from: Checkpoint, view: &TableView) -> Proof {
    let mut proof = Proof::new(cube, Share::WHOLE, view);
    proof.begin(depth, from);
    proof
}

/// Cubes that a sequence of exactly `depth` moves solves, none of which merge.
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
        // From the fourth step on, either end may be the next.
        for (depth, count) in [(2, 100), (4, 5)] {
            let depth = u32::from(deep.size.depth()) + depth;
            for cube in cubes(metric, depth, TurnSet::moves(metric)).take(count) {
                assert!(is_solved_within(&cube, depth, &view), "{:?} on {cube}", deep.size);
            }
        }
    }
}

#[test]
fn the_corners_lose_no_solution_near_the_domino_subgroup_and_save_nodes() {
    for metric in METRICS {
        let (view, mut without) = (full_view(metric), full_view(metric));
        without.corner_table = None;
        let mut nodes = [0, 0];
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
