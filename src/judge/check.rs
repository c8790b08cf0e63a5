//! Compares a program's output with the right answers, and collects what is wrong with it.

use super::bugs::{self, Bug, Observation};
use super::case::{Answer, Case, CaseInput};
use super::cube_search::is_solved_by;
use super::output::OutputFile;
use crate::cube::Turn;
use crate::error::{Cause, Error};
use crate::text::Span;

/// Testing a bug against an answer may take a search, so only this many right answers and as many
/// wrong ones are used for that.
const ANSWERS_KEPT: usize = 30;

/// Something wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The case's number, from 1. It is `None` if the mistake is text after the last answer.
    pub case: Option<usize>,
    /// What is wrong, with its line and column in the program's output.
    pub reason: Error,
    /// The cube turns that the program gave for this case, as far as they were read.
    pub turns: Vec<Turn>,
}

/// A case that the program got wrong.
#[derive(Clone, Debug)]
pub struct WrongCase {
    pub case: Case,
    /// The case as it is written in the input file.
    pub text: String,
    pub mistake: Mistake,
}

/// All that has been found wrong with an output.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub first_mistake: Option<Mistake>,
    pub wrong_cases: usize,
    /// The wrong case that is easiest to follow by hand. Of equal ones it is the first.
    pub smallest: Option<WrongCase>,
    /// It is set once the whole output has been checked.
    pub likely_cause: Option<Bug>,
}

/// Reads a program's output one case at a time.
pub struct Checker {
    output: OutputFile,
    pub findings: Findings,
    /// Whether every answer so far was readable. After one that is not, the words may belong to
    /// other cases than they seem to. Later cases are still counted, but none is taken as the
    /// smallest, and no cause is named.
    is_in_step: bool,
    longest_answer: Option<usize>,
    right: Vec<Observation>,
    wrong: Vec<Observation>,
}

impl Checker {
    pub fn new(output: String) -> Self {
        Self {
            output: OutputFile::new(output),
            findings: Findings::default(),
            is_in_step: true,
            longest_answer: None,
            right: Vec::new(),
            wrong: Vec::new(),
        }
    }

    /// Checks the program's next answer against `case`, which has this `number`, counted from 1, and
    /// this `text` in the input file.
    pub fn check(&mut self, case: &Case, number: usize, text: &str) {
        let mut answer = Answer::default();
        let place = self.output.read_answer(case, &mut answer);
        let is_readable = place.is_ok();
        let reason = match place {
            Ok(place) => fault_of(case, &answer).map(|cause| Span(&[place]).refusal(cause)),
            Err(error) => Some(error),
        };
        self.findings.wrong_cases += usize::from(reason.is_some());
        if !self.is_in_step {
            return;
        }
        self.is_in_step = is_readable;
        let longest_before = self.longest_answer;
        self.longest_answer = longest_before.max(answer.length);
        let seen = Observation { case: case.clone(), answer, longest_before };
        match reason {
            Some(reason) => self.record_wrong(seen, reason.in_case(number), number, text),
            None if self.right.len() < ANSWERS_KEPT => self.right.push(seen),
            None => {}
        }
    }

    fn record_wrong(&mut self, seen: Observation, reason: Error, number: usize, text: &str) {
        let mistake = Mistake { case: Some(number), reason, turns: seen.answer.turns.clone() };
        let Findings { first_mistake, smallest, .. } = &mut self.findings;
        first_mistake.get_or_insert_with(|| mistake.clone());
        if smallest.as_ref().is_none_or(|wrong| seen.case.size() < wrong.case.size()) {
            *smallest = Some(WrongCase { case: seen.case.clone(), text: text.into(), mistake });
        }
        if self.wrong.len() < ANSWERS_KEPT {
            self.wrong.push(seen);
        }
    }

    /// Checks that nothing follows the last answer, and looks for the cause of the wrong ones.
    pub fn finish(&mut self) {
        if let Err(reason) = self.output.read_end() {
            let mistake = Mistake { case: None, reason, turns: Vec::new() };
            self.findings.first_mistake.get_or_insert(mistake);
        }
        if self.is_in_step {
            self.findings.likely_cause = bugs::likely_cause(&self.wrong, &self.right);
        }
    }
}

/// What is wrong with an answer that is well formed, if anything is.
fn fault_of(case: &Case, answer: &Answer) -> Option<Cause> {
    Some(match (answer.length, case.length, &case.puzzle) {
        (None, Some(expected), _) => Cause::MissedSolution { expected },
        (Some(found), None, CaseInput::Gap(_)) => Cause::FalseWin { found },
        (Some(found), None, CaseInput::Cube(_)) => Cause::FalseSolution { found },
        (Some(found), Some(expected), _) if found > expected => {
            Cause::AnswerTooLong { found, expected }
        }
        (Some(found), Some(expected), _) if found < expected => {
            Cause::AnswerTooShort { found, expected }
        }
        (Some(_), _, CaseInput::Cube(net)) if !is_solved_by(net, &answer.turns) => {
            Cause::TurnsDoNotSolve
        }
        _ => return None,
    })
}
