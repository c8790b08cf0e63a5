//! Tests the subproblems, and the shares and checkpoints that refer to them. The solver uses
//! them only at great depths, so these tests ask for them at lesser ones.

use super::*;
use crate::cube::Face;

/// Random solutions in which no two turns in a row are about one axis, so each has one spelling.
fn solutions(length: usize) -> impl Iterator<Item = Vec<Turn>> {
    let axis = |turn: Turn| turn.face() as usize % AXES;
    (0..).map(move |seed| {
        let mut walk = random_walk(seed, 4 * length, TurnSet::ALL);
        walk.dedup_by_key(|turn| axis(*turn));
        walk.truncate(length);
        walk
    })
}

fn solved_by(solution: &[Turn]) -> Cube {
    Cube::SOLVED.after(&Turn::undo(solution))
}

/// Every solution of one depth that the proof meets.
fn all_solutions(mut proof: Proof, view: &TableView) -> Vec<Vec<Turn>> {
    let mut found = Vec::new();
    while !proof.is_exhausted() {
        // A batch reports only one solution, so the last moves are made one node at a time.
        let max_nodes = if proof.stack.last().unwrap().moves_left == 1 { 1 } else { u64::MAX };
        found.extend(proof.step(view, max_nodes).solution);
    }
    found
}

/// Spells each pair of opposite faces in one order.
fn respelled(mut turns: Vec<Turn>) -> Vec<Turn> {
    for at in 1..turns.len() {
        let (first, second) = (turns[at - 1], turns[at]);
        if first.face() == second.face().opposite() && first.index() > second.index() {
            turns.swap(at - 1, at);
        }
    }
    turns
}

#[test]
fn the_subproblems_agree_with_a_plain_search_from_both_ends() {
    let (view, halfway) = (base_view(Metric::Half), made_by(4, Metric::Half));
    let mut counts = [0, 0];
    for turns in [TurnSet::ALL, TurnSet(0o007_077), TurnSet(0o222_277)] {
        for cube in [8, 10].into_iter().flat_map(|moves| cubes(Metric::Half, moves, turns).take(12))
        {
            let is_within = halfway.iter().any(|first| halfway.contains(&cube.then(first)));
            let mut proof = begun(&cube, 8, Plan::PARTITIONED, &view);
            let is_found = search(&mut proof, &view, u64::MAX).0.is_some();
            assert_eq!(is_found || is_solved_within(&cube, 7, &view), is_within, "{cube}");
            counts[usize::from(is_within)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

/// The full coset table sees one move beyond its horizon, so it would expose a level that leaves out
/// a half turn too early.
#[test]
fn the_subproblems_lose_no_solution_with_any_tables() {
    let mut views = vec![(base_view(Metric::Half), 6, 150), (full_view(Metric::Half), 4, 300)];
    for deep in DEEP.iter().filter(|deep| deep.size.metric == Metric::Half) {
        let mut view = full_view(Metric::Half);
        view.deep = Some(deep);
        views.push((view, 3, 30));
    }
    for (view, beyond_horizon, count) in views {
        let depth = u32::from(view.horizon()) + beyond_horizon;
        for cube in cubes(Metric::Half, depth, TurnSet::ALL).take(count) {
            let mut proof = begun(&cube, depth, Plan::PARTITIONED, &view);
            let solution = search(&mut proof, &view, u64::MAX).0;
            assert!(solution.is_some_and(|turns| cube.after(&turns).is_solved()), "{cube}");
        }
    }
}

/// Turns of four faces give many solutions, with many pairs of opposite faces where the ends meet.
#[test]
fn the_subproblems_meet_the_same_shortest_solutions_as_a_whole_search() {
    const DEPTH: u32 = 11;
    let (view, mut total) = (base_view(Metric::Half), 0);
    let shortest = cubes(Metric::Half, DEPTH, TurnSet(0o027_277))
        .filter(|cube| !is_solved_within(cube, DEPTH - 1, &view))
        .filter(|cube| view.coordinates.symmetries.of(&PackedCube::new(cube)).is_empty());
    for cube in shortest.take(60) {
        let [whole, partitioned] = [Plan::WHOLE, Plan::PARTITIONED].map(|plan| {
            let found = all_solutions(begun(&cube, DEPTH, plan, &view), &view);
            found.into_iter().map(respelled).collect::<HashSet<_>>()
        });
        assert_eq!(whole, partitioned, "{cube}");
        total += whole.len();
    }
    assert!(total > 70, "only {total} solutions");
}

#[test]
fn the_subproblems_take_fewer_nodes_than_a_whole_search() {
    let (view, cube) = (full_view(Metric::Half), Cube::random(&mut Random::new(3)));
    let [whole, partitioned] = [Plan::WHOLE, Plan::PARTITIONED]
        .map(|plan| search(&mut begun(&cube, 15, plan, &view), &view, u64::MAX).1);
    assert!(5 * partitioned < 4 * whole, "{partitioned} against {whole}");
}

/// Stored checkpoints and the rule for symmetric prefixes both rely on this choice.
#[test]
fn only_deep_half_turn_searches_of_cubes_without_symmetry_are_partitioned() {
    let view = base_view(Metric::Half);
    let subproblems = |cube: &Cube, metric, depth| {
        Proof::new(cube, Share::WHOLE, &view).plan_for(metric, depth).subproblems.len()
    };
    let cube = Cube::random(&mut Random::new(1));
    assert_eq!([15, 16, 20].map(|depth| subproblems(&cube, Metric::Half, depth)), [1, 5, 5]);
    assert_eq!(subproblems(&cube, Metric::Quarter, 20), 1);
    let superflip = Cube { flips: [1; 12], ..Cube::SOLVED };
    // Only a half rotation about the U-D axis, and no mirror, keeps this one.
    let barely_symmetric = solved_by(&[Face::U, Face::R, Face::L].map(|face| Turn::new(face, 1)));
    for cube in [superflip, barely_symmetric] {
        assert_eq!(subproblems(&cube, Metric::Half, 16), 1);
    }
}

/// Workers may have different tables, and a proof may go on with others than it was stopped with.
#[test]
fn the_first_three_steps_are_the_same_for_every_horizon() {
    let deepest = DeepTableSize::all(Metric::Half).map(DeepTableSize::depth).max().unwrap();
    for depth in 1..=Proof::MAX_DEPTH {
        for subproblem in Plan::new(Metric::Half, depth, false).subproblems {
            let first_steps = |horizon| {
                let steps = subproblem.schedule(depth as u8, horizon).steps;
                steps.into_iter().take(Prefixes::LENGTH.into()).collect::<Vec<_>>()
            };
            assert!((0..deepest).all(|horizon| first_steps(horizon) == first_steps(deepest)));
        }
    }
}

#[test]
fn exactly_one_share_meets_each_solution() {
    let view = base_view(Metric::Half);
    for solution in solutions(11).take(40) {
        let meets = |&index: &u32| {
            let mut proof = Proof::new(&solved_by(&solution), Share { index, count: 3 }, &view);
            proof.begin(11, Plan::PARTITIONED, Checkpoint(0), &view);
            all_solutions(proof, &view).contains(&solution)
        };
        assert_eq!((0..3).filter(meets).count(), 1, "{solution:?}");
    }
}

#[test]
fn a_proof_stopped_again_and_again_finds_the_solution_and_repeats_little() {
    for (metric, depth, plan) in [
        (Metric::Half, 14, Plan::WHOLE),
        (Metric::Half, 15, Plan::PARTITIONED),
        (Metric::Quarter, 16, Plan::WHOLE),
    ] {
        let view = full_view(metric);
        for cube in cubes(metric, depth, TurnSet::moves(metric)).take(4) {
            let (whole, nodes) = search(&mut begun(&cube, depth, plan, &view), &view, u64::MAX);
            let (mut checkpoint, mut stops) = (Checkpoint(0), 0);
            let solution = loop {
                let mut proof = Proof::new(&cube, Share::WHOLE, &view);
                proof.begin(depth, plan, checkpoint, &view);
                let (solution, _) = search(&mut proof, &view, nodes / 4 + 20_000);
                if solution.is_some() || proof.is_exhausted() {
                    break solution;
                }
                assert!(proof.checkpoint() > checkpoint && proof.checkpoint().fraction(plan) < 1.0);
                (checkpoint, stops) = (proof.checkpoint(), stops + 1);
            };
            assert!(whole.is_some() && solution.is_some() && stops <= 4, "{cube}: {stops} stops");
        }
    }
}

#[test]
fn a_search_takes_new_steps_when_the_horizon_changes() {
    let (small, large) = (base_view(Metric::Half), full_view(Metric::Half));
    for cube in solutions(14).take(10).map(|solution| solved_by(&solution)) {
        let mut proof = begun(&cube, 14, Plan::PARTITIONED, &small);
        search(&mut proof, &small, 1_000);
        let mut from_the_start = begun(&cube, 14, Plan::PARTITIONED, &large);
        let expected = search(&mut from_the_start, &large, u64::MAX);
        assert_eq!(search(&mut proof, &large, u64::MAX), expected, "{cube}");
    }
}

/// Users have stored these numbers, so each must go on meaning the same branch of the search.
#[test]
fn checkpoints_keep_their_meaning() {
    let view = base_view(Metric::Half);
    let [u, r, f] = [Face::U, Face::R, Face::F].map(|face| Turn::new(face, 1));
    let [u2, r2, f2] = [Face::U, Face::R, Face::F].map(|face| Turn::new(face, 2));
    let ending = [Turn::new(Face::B, 3), Turn::new(Face::D, 1), Turn::new(Face::L, 2), u, f];
    for (beginning, stored) in [
        ([u, r, f2, u, r, u], 9 * 18 + 15),
        ([u, r, f, u2, r, u], 324 + 17 * 18 + 9),
        ([u, r, f, u, r2, u], 2 * 324 + 17 * 18 + 14),
        ([u, r, f, u, r, u2], 3 * 324 + 17 * 18 + 14),
        ([u, r, f, u, f, r], 4 * 324 + 17 * 18 + 14),
    ] {
        let solution = [&beginning[..], &ending].concat();
        let is_met_from = |checkpoint| {
            let mut proof = Proof::new(&solved_by(&solution), Share::WHOLE, &view);
            proof.begin(11, Plan::PARTITIONED, Checkpoint(checkpoint), &view);
            all_solutions(proof, &view).contains(&solution)
        };
        assert!(is_met_from(stored) && !is_met_from(stored + 1), "{solution:?}");
        // Earlier releases stored such values, which now start the depth again.
        assert!(is_met_from(14_336) && is_met_from(32_767));
    }
}
