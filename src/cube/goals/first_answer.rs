//! Early answers to a goal that is far away: the whole cube's solver, aimed at one cube that meets it.

use super::group::{Group, Reach};
use super::{Arrangement, Counting, GoalRequest, Hold, Move, MoveSet};
use crate::cube::{Cube, Request, Solver, Turn};

/// `None` if some face turn is not allowed, or no cube is found that meets the goal.
pub fn solver(problem: &GoalRequest) -> Option<Solver> {
    let GoalRequest { cube, goal, moves, memory_bytes, .. } = problem;
    if !moves.has_every_face_turn() {
        return None;
    }
    let metric = moves.counting.metric();
    let mut target = Cube::SOLVED;
    if !goal.is_met(&Arrangement::SOLVED) {
        let group = Group::new(MoveSet::usual(Counting::Faces(metric)), goal);
        let Reach::Possible(end) = group.reach(&Arrangement::of(cube), goal) else { return None };
        target = end.cube();
    }
    Some(Solver::new(Request {
        metric,
        memory_bytes: *memory_bytes,
        build_large_tables: goal.only_cube().is_some(),
        ..Request::new(cube.relative_to(&target))
    }))
}

/// The same effect with a slice for each pair like `R L'`, if `with_slices`. The centres then end
/// elsewhere.
pub fn spell(turns: &[Turn], with_slices: bool) -> Vec<Move> {
    let (mut spelt, mut rest) = (Vec::new(), turns);
    // How the slices so far have carried the centres.
    let mut hold = &Hold::all()[0];
    while let [first, later @ ..] = rest {
        let viewed = |turn: Turn| hold.view(Move::of(turn.into()).effect());
        let mut effect = viewed(*first);
        rest = later;
        if let [second, later @ ..] = rest
            && with_slices
            && *second == Turn::new(first.face().opposite(), 4 - first.quarters())
        {
            let (both, before) = (effect.then(&viewed(*second)), hold.effect);
            for after in Hold::all() {
                let slice = both.then(&before.inverse()).then(&after.effect);
                if Move::with_effect(&slice).is_some_and(|next| next.turn().depths() == [1, 1]) {
                    (effect, hold, rest) = (slice, after, later);
                }
            }
        }
        spelt.push(Move::with_effect(&effect).expect("a face or a slice turns"));
    }
    spelt
}
