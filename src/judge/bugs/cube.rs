//! The known bugs of programs for the cube problem.

use super::{Bug, Observation, Suspect};
use crate::cube::{Cube, Face, Stickers, Turn};
use crate::judge::case::CaseInput;
use crate::judge::cube::{MAX_TURNS, SAMPLE_COLOURS};
use crate::judge::cube_search::is_solved_by;

const FACE_COUNT: usize = Face::ALL.len();

/// A search that tests for the goal only after a turn answers a solved cube with R R', R R R R or -1.
pub fn solved_at_start() -> Suspect {
    fails_where(Bug::SolvedAtStart, |seen| seen.case.length == Some(0))
}

/// The bugs to test for, in order. The first that explains a program's answers is reported.
pub fn suspects() -> Vec<Suspect> {
    let mut suspects = vec![
        fails_where(Bug::DepthLimit, |seen| seen.case.length == Some(MAX_TURNS)),
        Suspect::new(Bug::DepthLimit, |seen| {
            let is_one_too_many = seen.answer.length == Some(MAX_TURNS + 1);
            is_right(seen) || seen.case.length.is_none() && is_one_too_many && solves(seen)
        }),
        never_tries(Bug::NoHalfTurns, |turns| turns.windows(2).any(|pair| pair[0] == pair[1])),
        never_tries(Bug::ClockwiseOnly, |turns| turns.iter().any(|turn| turn.quarters() == 3)),
        Suspect::new(Bug::NotShortest, |seen| {
            is_right(seen) || seen.case.length.is_some() && solves(seen)
        }),
        fails_where(Bug::FixedColours, |seen| {
            seen.case.length.is_some() && has_other_centres(&seen.case.puzzle)
        }),
    ];
    // Any set of faces may be turned the wrong way. Each face is one bit of `faces`.
    for faces in 1..1u8 << FACE_COUNT {
        let is_reversed = move |turn: Turn| faces & (1 << turn.face() as u8) != 0;
        suspects.push(misprints(Bug::ReversedDirection, move |turns| {
            turns
                .iter()
                .map(|&turn| if is_reversed(turn) { turn.inverse() } else { turn })
                .collect()
        }));
    }
    suspects.push(misprints(Bug::ReversedOrder, |turns| turns.iter().rev().copied().collect()));
    suspects.push(misprints(Bug::PrintsScramble, Turn::undo));
    // The program may number the faces in any other order.
    for meant in orders_of_faces() {
        suspects.push(misprints(Bug::FaceNumbers, move |turns| {
            let renumber = |turn: &Turn| Turn::new(meant[turn.face() as usize], turn.quarters());
            turns.iter().map(renumber).collect()
        }));
    }
    suspects
}

/// Whether any centre has another colour than in the problem's sample.
fn has_other_centres(puzzle: &CaseInput) -> bool {
    let CaseInput::Cube(net) = puzzle else { return false };
    let sample = Stickers::of(&Cube::SOLVED, SAMPLE_COLOURS);
    (0..FACE_COUNT).map(|face| 9 * face + 4).any(|centre| net.0[centre] != sample.0[centre])
}

/// A bug that hides the shortest solutions of certain cases.
fn fails_where(bug: Bug, applies: fn(&Observation) -> bool) -> Suspect {
    Suspect::new(
        bug,
        move |seen| {
            if applies(seen) { misses_shortest(seen) } else { is_right(seen) }
        },
    )
}

/// A bug that leaves some sequences of turns out of the search. A case whose right answer is such a
/// sequence may have another that is as short.
fn never_tries(bug: Bug, is_left_out: fn(&[Turn]) -> bool) -> Suspect {
    Suspect::new(bug, move |seen| {
        !is_left_out(&seen.answer.turns)
            && (is_right(seen) || is_left_out(&seen.case.turns) && misses_shortest(seen))
    })
}

/// Whether the program gave -1 or a longer solution in place of a shortest one.
fn misses_shortest(seen: &Observation) -> bool {
    !is_right(seen) && (seen.answer.length.is_none() || solves(seen))
}

/// A bug in printing a right solution. `mend` gives the turns that the program meant.
fn misprints(bug: Bug, mend: impl Fn(&[Turn]) -> Vec<Turn> + 'static) -> Suspect {
    Suspect::new(bug, move |seen| is_right_with(seen, &mend(&seen.answer.turns)))
}

fn is_right(seen: &Observation) -> bool {
    is_right_with(seen, &seen.answer.turns)
}

fn is_right_with(seen: &Observation, turns: &[Turn]) -> bool {
    let length = seen.answer.length;
    length == seen.case.length && (length.is_none() || solves_with(seen, turns))
}

/// Whether the program gave a solution, of any length.
fn solves(seen: &Observation) -> bool {
    solves_with(seen, &seen.answer.turns)
}

fn solves_with(seen: &Observation, turns: &[Turn]) -> bool {
    seen.answer.length == Some(turns.len())
        && matches!(&seen.case.puzzle, CaseInput::Cube(net) if is_solved_by(net, turns))
}

/// All 720 orders of the six faces.
fn orders_of_faces() -> impl Iterator<Item = [Face; FACE_COUNT]> {
    (0..(1..=FACE_COUNT).product::<usize>()).map(|mut number| {
        let mut faces = Face::ALL;
        for last in 1..FACE_COUNT {
            faces.swap(last, number % (last + 1));
            number /= last + 1;
        }
        faces
    })
}
