//! Compares a program's output with the right answers, word by word, as a contest's judge does.

use super::case::{Case, CaseInput};
use super::cube::{FACES, MAX_TURNS};
use super::cube_search::is_solved_by;
use super::scanner::Scanner;
use crate::cube::Turn;
use crate::error::{Cause, Error, Result};
use crate::text::{Glyph, Span};

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The case's number, from 1. It is `None` if the mistake is text after the last answer.
    pub case: Option<usize>,
    /// What is wrong, with its line and column in the program's output.
    pub reason: Error,
    /// The cube turns that the program gave for this case, as far as they were read.
    pub turns: Vec<Turn>,
}

/// Reads a program's output one case at a time, and keeps the first mistake.
pub struct Checker {
    output: Scanner,
    mistake: Option<Mistake>,
}

impl Checker {
    pub fn new(output: String) -> Self {
        Self { output: Scanner::new(output), mistake: None }
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// Checks the program's next answer against `case`, whose number counts from 1.
    pub fn check(&mut self, case: &Case, number: usize) {
        let mut turns = Vec::new();
        if self.mistake.is_none()
            && let Err(error) = self.compare(case, &mut turns)
        {
            self.mistake =
                Some(Mistake { case: Some(number), reason: error.in_case(number), turns });
        }
    }

    /// Checks that nothing follows the last answer.
    pub fn check_end(&mut self) {
        if self.mistake.is_none()
            && let Some(word) = self.output.word()
        {
            let reason = word.reject(|text| Cause::ExtraOutput { text });
            self.mistake = Some(Mistake { case: None, reason, turns: Vec::new() });
        }
    }

    fn compare(&mut self, case: &Case, turns: &mut Vec<Turn>) -> Result<()> {
        let (claimed, place) = self.read(read_length, |text| Cause::BadAnswer { text })?;
        let place = Span(std::slice::from_ref(&place));
        if claimed != case.length {
            // The wrong length is the first mistake. The turns are read only so that the page can
            // show them, and an error among them is ignored.
            if let (CaseInput::Cube(_), Some(claimed)) = (&case.puzzle, claimed) {
                _ = self.read_turns(claimed.min(2 * MAX_TURNS), turns);
            }
            return Err(wrong_length(case, claimed, place));
        }
        if let (CaseInput::Cube(net), Some(length)) = (&case.puzzle, claimed) {
            self.read_turns(length, turns)?;
            if !is_solved_by(net, turns) {
                return Err(place.refusal(Cause::TurnsDoNotSolve));
            }
        }
        Ok(())
    }

    fn read_turns(&mut self, count: usize, turns: &mut Vec<Turn>) -> Result<()> {
        for _ in 0..count {
            let read_face = |word: Span| FACES.get(word.number()?).copied();
            let (face, _) = self.read(read_face, |text| Cause::BadFace { text })?;
            let read_quarters =
                |word: Span| word.is("1").then_some(1).or(word.is("-1").then_some(3));
            let (quarters, _) = self.read(read_quarters, |text| Cause::BadDirection { text })?;
            turns.push(Turn::new(face, quarters));
        }
        Ok(())
    }

    /// Parses the next word. Also returns its first character, so that an error can point there.
    fn read<T>(
        &mut self,
        parse: fn(Span) -> Option<T>,
        cause: fn(String) -> Cause,
    ) -> Result<(T, Glyph)> {
        match self.output.word() {
            Some(word) => Ok((parse(word).ok_or_else(|| word.reject(cause))?, word[0])),
            None => Err(Span(&[self.output.end()]).refusal(Cause::OutputEnds)),
        }
    }
}

/// Parses an answer's length. The result is `Some(None)` for -1, and `None` for a bad word.
fn read_length(word: Span) -> Option<Option<usize>> {
    if word.is("-1") {
        Some(None)
    } else {
        word.number().filter(|&length| length < usize::MAX).map(Some)
    }
}

fn wrong_length(case: &Case, claimed: Option<usize>, place: Span) -> Error {
    // The two lengths differ, so at most one of them is -1.
    let (found, expected) = (claimed.unwrap_or(0), case.length.unwrap_or(0));
    place.refusal(match (claimed, case.length, &case.puzzle) {
        (None, ..) => Cause::MissedSolution { expected },
        (_, None, CaseInput::Gap(_)) => Cause::FalseWin { found },
        (_, None, CaseInput::Cube(_)) => Cause::FalseSolution { found },
        _ if found > expected => Cause::AnswerTooLong { found, expected },
        _ => Cause::AnswerTooShort { found, expected },
    })
}
