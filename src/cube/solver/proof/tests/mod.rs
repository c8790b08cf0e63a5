//! Tests the proof alone. In a whole solver, two-phase search would often find a solution that the
//! proof had wrongly pruned, and hide the fault.

mod plans;

use super::expansion::Group;
use super::lookups::Lookups;
use super::*;
use crate::cube::coordinates::tests::random_walk;
use crate::cube::coordinates::{AXES, PackedCube, Side, Symmetries, TurnSet};
use crate::cube::tables::Question;
use crate::cube::tables::tests::{
    DEEP, METRICS, base_view, check_deep_table, full_view, reference_runs,
};
use crate::cube::{DeepTableSize, Request, Solver, Tables, Turn};
use crate::random::Random;
use crate::search::{Budget, Job, Run, Search};
use std::collections::HashSet;

/// Searches one depth until it finds a solution, is exhausted or has expanded `max_nodes`.
fn search(proof: &mut Proof, view: &TableView, max_nodes: u64) -> (Option<Vec<Turn>>, u64) {
    let mut nodes = 0;
    while !proof.is_exhausted() && nodes < max_nodes {
        let result = proof.step(view, max_nodes - nodes);
        nodes += result.nodes;
        if result.solution.is_some() {
            return (result.solution, nodes);
        }
    }
    (None, nodes)
}

fn begun(cube: &Cube, depth: u32, plan: Plan, view: &TableView) -> Proof {
    let mut proof = Proof::new(cube, Share::WHOLE, view);
    proof.begin(depth, plan, Checkpoint(0), view);
    proof
}

/// Cubes scrambled with exactly `depth` moves, none of which cancel or merge.
fn cubes(metric: Metric, depth: u32, turns: TurnSet) -> impl Iterator<Item = Cube> {
    let walks = (0..).map(move |seed| Turn::simplify(random_walk(seed, depth as usize, turns)));
    walks.filter(move |walk| metric.length(walk) == depth).map(|walk| Cube::SOLVED.after(&walk))
}

/// Whether some depth up to `depth` has a solution.
fn is_solved_within(cube: &Cube, depth: u32, view: &TableView) -> bool {
    let solution = |depth| search(&mut begun(cube, depth, Plan::WHOLE, view), view, u64::MAX).0;
    (1..=depth).rev().find_map(solution).is_some_and(|turns| cube.after(&turns).is_solved())
}

/// The cubes that exactly `moves` turns can make, of which some may cancel.
fn made_by(moves: u32, metric: Metric) -> HashSet<Cube> {
    let turned =
        |cube: Cube| TurnSet::moves(metric).map(move |turn| cube.turn(Turn::from_index(turn)));
    (0..moves).fold(HashSet::from([Cube::SOLVED]), |cubes, _| {
        cubes.into_iter().flat_map(turned).collect()
    })
}

/// The depths reach three moves beyond the base tables' horizon, so every kind of level takes part.
#[test]
fn the_proof_agrees_with_a_plain_search_from_both_ends() {
    for (metric, half_depth) in METRICS.into_iter().zip([4, 5]) {
        let (view, halfway) = (base_view(metric), made_by(half_depth, metric));
        let (depth, mut counts) = (2 * half_depth, [0, 0]);
        // With few faces, many solutions are equally short, and many scrambles are not shortest.
        for turns in [TurnSet::ALL, TurnSet(0o007_077), TurnSet(0o222_277)] {
            let turns = turns & TurnSet::moves(metric);
            for cube in [depth, depth + 2]
                .into_iter()
                .flat_map(|moves| cubes(metric, moves, turns).take(12))
            {
                let is_within = halfway.iter().any(|first| halfway.contains(&cube.then(first)));
                assert_eq!(is_solved_within(&cube, depth, &view), is_within, "{metric:?} {cube}");
                counts[usize::from(is_within)] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
    }
}

/// Most of these cubes have one solution, so a branch that is wrongly dropped loses it.
#[test]
fn no_solution_is_lost_at_any_distance_from_the_horizon() {
    for metric in METRICS {
        for (view, count) in [(base_view(metric), 1_000), (full_view(metric), 200)] {
            for depth in 1..=u32::from(view.horizon()) + 3 {
                for cube in cubes(metric, depth, TurnSet::moves(metric)).take(count) {
                    assert!(is_solved_within(&cube, depth, &view), "{metric:?} {cube} in {depth}");
                }
            }
        }
    }
}

/// Looks up the inverse of one child by itself, on all three axes.
fn plain_values(node: &Node, turn: usize, view: &TableView) -> PruningValues {
    let (mut lookups, turns) = (Lookups::default(), TurnSet::only(turn));
    let mut group = [Group { turns, turn: turn as u8, ..Group::default() }];
    lookups.open.push(0);
    // No table rules out this length, so no axis is skipped.
    lookups.run(&mut group, &[*node], (Side::Inverse, 0..AXES), 20, view);
    group[0].values
}

/// Follows three levels of children, as from two moves beyond the horizon. A shared or inherited
/// value must never say more than the child's own lookup. On the first two levels it must say as much
/// about the child and its quarter turns, since the proof's speed depends on that.
#[test]
fn shared_and_inherited_values_agree_with_a_lookup_of_each_child() {
    let without_deep = METRICS.map(|metric| (metric, None));
    for (metric, deep) in DEEP.iter().map(|deep| (deep.size.metric, Some(deep))).chain(without_deep)
    {
        let (mut view, mut random) = (full_view(metric), Random::new(5));
        view.deep = deep;
        let horizon = view.horizon();
        let questions = [horizon - 1, horizon]
            .map(|length| [Question::cube(length, deep), Question::turned(length, deep)]);
        let mut replies = [0, 0];
        for _ in 0..1_500 {
            let mut batch = Expansion::new(view.coordinates);
            let mut parent = Node::root(&Cube::random(&mut random), metric);
            for moves_left in (horizon..=horizon + 2).rev() {
                let level =
                    Level::new(5, moves_left, &Schedule { steps: Vec::new(), horizon }, &view);
                batch.parents = vec![parent];
                batch.list_groups(&level, view.coordinates);
                let inverse = (Side::Inverse, 0..level.inverse_axes);
                batch.lookups.run(&mut batch.groups, &batch.parents, inverse, 20, &view);
                let members = |group: &Group| {
                    let (group, masks) = (*group, batch.half_turn_masks);
                    group.turns.map(move |turn| (turn, group.inverse_values(turn, &masks)))
                };
                let children: Vec<_> = batch.groups.iter().flat_map(members).collect();
                assert_eq!(children.len(), TurnSet::moves(metric).count());
                assert!(moves_left > horizon + 1 || batch.groups.len() <= 7);
                for &(turn, values) in &children {
                    let plain = plain_values(&parent, turn, &view);
                    assert_eq!(values.union(plain), plain);
                    for &question in
                        questions.as_flattened().iter().filter(|_| moves_left > horizon)
                    {
                        let axes = plain.axes_ruling_out(question);
                        assert_eq!(values.axes_ruling_out(question), axes);
                        assert_eq!(values.rule_out(question), axes != 0);
                        replies[axes % 2] += 1;
                    }
                }
                let (turn, inverse_values) = children[random.below(children.len())];
                let Symmetries { turn_cubes, undo_cubes, .. } = &view.coordinates.symmetries;
                let sides = [
                    parent.sides[0].then(&turn_cubes[turn]),
                    undo_cubes[turn].then(&parent.sides[1]),
                ];
                parent = Node { sides, inverse_values, ..parent };
            }
        }
        assert!(replies.iter().all(|&count| count > 300), "{replies:?}");
    }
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
fn complete_deep_tables_pass_their_checks_and_prove_reference_cubes() {
    for (metric, bits_per_coset) in [(Metric::Half, 8), (Metric::Half, 32), (Metric::Quarter, 4)] {
        check_lean_worker(DeepTableSize { metric, bits_per_coset });
    }
}

fn check_lean_worker(size: DeepTableSize) {
    const WAITED_MS: f64 = 60_000.0;
    let (metric, memory_bytes) = (size.metric, size.lean_memory_bytes());
    let lean =
        |cube| Request { metric, memory_bytes, lean_table: Some(size), ..Request::new(cube) };
    let mut tables = Tables::default();
    let mut builder = Solver::new(lean(Cube::random(&mut Random::new(1))));
    builder.assume_slowness(Some(3.0));
    while tables.view(metric, false).is_none_or(|view| view.deep.is_none())
        || builder.building().is_some()
    {
        builder.advance(&mut tables, u64::MAX);
        assert!(tables.bytes() < memory_bytes);
        builder.note_time(WAITED_MS);
    }
    // The time that it took to get the table says nothing about the speed of the search.
    assert_eq!(builder.forecast(&tables, WAITED_MS).slowness, Some(3.0));
    for _ in 0..1_000 {
        builder.advance(&mut tables, u64::MAX);
    }
    let slowness = builder.forecast(&tables, WAITED_MS + 1_000.0).slowness.unwrap();
    assert!((0.5..2.0).contains(&slowness), "{slowness}");
    let view = tables.view(metric, false).unwrap();
    assert_eq!(view.coset_depth(), full_view(metric).near_depth());
    check_deep_table(view.deep.expect("the deep table is complete"));

    // A run of consecutive moves from a shortest solution is itself a shortest solution.
    let reference_cubes = |distance: u32, count: usize| {
        let cubes = reference_runs(metric, distance as usize);
        let spacing = cubes.len() / count;
        cubes.into_iter().step_by(spacing).take(count)
    };
    let horizon = u32::from(view.horizon());
    for (distance, count) in (horizon - 2..).zip([300, 300, 300, 300, 300, 300, 50, 10]) {
        for cube in reference_cubes(distance, count) {
            assert!(is_solved_within(&cube, distance, &view), "{cube} in {distance} moves");
        }
    }

    if metric == Metric::Half {
        for cube in reference_cubes(horizon + 5, 150) {
            let mut proof = begun(&cube, horizon + 5, Plan::PARTITIONED, &view);
            assert!(search(&mut proof, &view, u64::MAX).0.is_some(), "{cube}");
        }
    }

    let (depth, mut nodes) = (horizon + 4, [0, 0]);
    for cube in reference_cubes(depth + 2, 3) {
        for (nodes, view) in nodes.iter_mut().zip([&view, &full_view(metric)]) {
            let (solution, count) =
                search(&mut begun(&cube, depth, Plan::WHOLE, view), view, u64::MAX);
            assert_eq!(solution, None, "{cube}");
            *nodes += count;
        }
    }
    assert!(nodes[0] < nodes[1], "nodes with and without the deep table: {nodes:?}");

    let distance = horizon + 6;
    for cube in reference_cubes(distance, 3) {
        let run = Run::new(Solver::new(lean(cube)), Budget::UNLIMITED);
        let outcome = run.finish(&mut tables, &|| 0.0).job.outcome();
        assert_eq!(
            (outcome.length, outcome.lower_bound),
            (Some(distance), Some(distance)),
            "{cube}"
        );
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
                *nodes += search(&mut begun(&cube, depth, Plan::WHOLE, view), view, u64::MAX).1;
            }
        }
        assert!(3 * nodes[0] < 2 * nodes[1], "{metric:?} {nodes:?}");
    }
}
