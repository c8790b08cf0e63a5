//! Names the bug that would explain a program's wrong answers.
//!
//! Each known bug can say whether a program with that bug would give a certain answer to a case. A
//! bug is named if it gives all the program's answers, both the wrong and the right ones.

mod cube;
mod gap;

use super::case::{Answer, Case, CaseInput};
use serde::Serialize;

/// A mistake that contest programs often have. docs/contests.md describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Bug {
    // In either problem.
    SolvedAtStart,
    NotShortest,
    // In Gap.
    KeyCollision,
    GapAfterGap,
    GapAfterSeven,
    LastColumn,
    FirstGapOnly,
    VisitedNotCleared,
    OffByOne,
    CountsAces,
    ZeroForUnsolvable,
    // In the cube problem.
    DepthLimit,
    NoHalfTurns,
    ClockwiseOnly,
    ReversedDirection,
    ReversedOrder,
    PrintsScramble,
    FaceNumbers,
    FixedColours,
}

/// A case, and what the program answered.
pub struct Observation {
    pub case: Case,
    pub answer: Answer,
    /// The greatest length that the program gave for an earlier case.
    pub longest_before: Option<usize>,
}

/// One way of having a bug. A bug may have several, such as one for each face.
struct Suspect {
    bug: Bug,
    would_give: Box<dyn Fn(&Observation) -> bool>,
}

impl Suspect {
    fn new(bug: Bug, would_give: impl Fn(&Observation) -> bool + 'static) -> Self {
        Self { bug, would_give: Box::new(would_give) }
    }
}

/// The first known bug that explains these samples of a program's `wrong` and `right` answers.
pub fn likely_cause(wrong: &[Observation], right: &[Observation]) -> Option<Bug> {
    let (solved_at_start, others) = match wrong.first()?.case.puzzle {
        CaseInput::Gap(_) => (gap::solved_at_start(), gap::suspects()),
        CaseInput::Cube(_) => (cube::solved_at_start(), cube::suspects()),
    };
    // Missing a solved start is common and spoils only solved puzzles, so a program may have that bug
    // and one other. The solved start is then named, since its case is the smallest.
    let rest = Vec::from_iter(wrong.iter().filter(|seen| !(solved_at_start.would_give)(seen)));
    if rest.is_empty() {
        return Some(solved_at_start.bug);
    }
    let Suspect { bug, .. } =
        others.iter().find(|suspect| rest.iter().copied().chain(right).all(&suspect.would_give))?;
    if rest.len() == wrong.len() {
        return Some(*bug);
    }
    // Two bugs together could also explain a program that says -1 to everything. So a cause is named
    // only if the program has solved some case.
    right.iter().any(|seen| seen.answer.length.is_some()).then_some(solved_at_start.bug)
}
