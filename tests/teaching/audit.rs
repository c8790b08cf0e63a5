//! The audit's distances are true, and it finds the nearest fault.

use super::textbook::{cube_spec, finish};
use fewest::cube::{self, Metric};
use fewest::gap::{self, Rules, Solver, dealt_board};
use fewest::search::audit::Audit;
use fewest::search::puzzle::Heuristic;
use fewest::search::{Budget, Job, MIB, Search, SearchSpec};

fn cube_audit(metric: Metric, heuristic: Heuristic, near: usize, samples: usize) -> Audit {
    let spec = SearchSpec { heuristic, ..cube_spec("", metric) };
    finish(Audit::new(spec, cube::textbook::SAMPLING, near, samples, 1), Budget::UNLIMITED).job
}

fn gap_audit(rules: Rules, ranks: u8, heuristic: Heuristic, near: usize) -> Audit {
    let board = dealt_board(3, ranks, rules);
    let spec = SearchSpec { heuristic, ..gap::textbook::search_spec(&board, 64 * MIB) };
    finish(Audit::new(spec, gap::textbook::sampling(&board), near, 30, 1), Budget::UNLIMITED).job
}

#[test]
fn the_cubes_near_the_goal_are_as_many_as_is_published() {
    for (metric, counts) in
        [(Metric::Half, [1, 18, 243, 3240]), (Metric::Quarter, [1, 12, 114, 1068])]
    {
        let audit = cube_audit(metric, Heuristic::Pattern, 3600, 20);
        assert_eq!(Vec::from_iter(audit.levels[..4].iter().map(|level| level.checked)), counts);
        assert_eq!(audit.exhaustive_to(), Some(3));
        assert!(audit.levels.len() > 8);
        assert!(audit.overestimate.is_none() && audit.inconsistency.is_none());
    }
}

#[test]
fn the_solver_agrees_with_every_distance_in_gap() {
    for rules in Rules::ALL {
        let exact = move |text: &str| {
            let board = gap::read(text, Some(rules)).unwrap().board;
            let length = finish(Solver::new(board, MIB), Budget::UNLIMITED).job.outcome().length;
            length.map_or(f64::INFINITY, f64::from)
        };
        let audit = gap_audit(rules, 4, Heuristic::Given(Box::new(exact)), 100);
        // An estimate that is never too high and is exact on average must be exact everywhere.
        assert!(audit.overestimate.is_none() && audit.inconsistency.is_none(), "{rules:?}");
        assert_eq!(audit.mean_ratio(), Some(1.0));
        assert!(audit.nodes() > 100 && audit.levels.len() > 5);
    }
}

#[test]
fn the_bounds_of_gap_are_admissible_and_consistent() {
    for rules in Rules::ALL {
        let [misplaced, pattern] =
            [Heuristic::Misplaced, Heuristic::Pattern].map(|each| gap_audit(rules, 5, each, 2000));
        assert!(misplaced.overestimate.is_none() && misplaced.inconsistency.is_none());
        assert!(pattern.overestimate.is_none() && pattern.inconsistency.is_none(), "{rules:?}");
        assert!(pattern.mean_ratio() > misplaced.mean_ratio(), "{rules:?}");
    }
}

#[test]
fn a_fault_that_shows_only_far_out_is_found_with_its_solution() {
    let changed =
        |text: &str| text.bytes().zip(0..).filter(|&(face, at)| face != b"URFDLB"[at / 9]).count();
    let heuristic =
        Heuristic::Given(Box::new(move |text| if changed(text) > 40 { 20.0 } else { 0.0 }));
    let audit = cube_audit(Metric::Half, heuristic, 300, 100);
    let (found, fall) = (audit.overestimate.unwrap(), audit.inconsistency.unwrap());
    let cube = cube::read(&found.position, None).unwrap().cube;
    assert!(found.distance > 3 && found.moves.len() == found.distance as usize);
    assert!(cube.after(&cube::textbook::translate(&found.moves)).is_solved());
    assert_eq!((fall.at.estimate, fall.next_estimate), (20.0, 0.0));
}
