//! Reads a program's output word by word, as a contest's judge does.

use super::case::{Answer, Case, CaseInput};
use super::cube::{FACES, MAX_TURNS};
use super::scanner::Scanner;
use crate::cube::Turn;
use crate::error::{Cause, Result};
use crate::text::{Glyph, Span};

/// No more of a wrong answer's turns are kept.
const MAX_KEPT_TURNS: usize = 2 * MAX_TURNS;
/// Words are counted in only this many characters of a line, since a whole output may be one line.
const LOOKAHEAD_GLYPHS: usize = 64;

pub struct OutputFile(Scanner);

impl OutputFile {
    pub fn new(output: String) -> Self {
        Self(Scanner::new(output))
    }

    /// Reads the next answer into `answer`, and returns its first character for errors to point at.
    /// Even after an error, it reads on to where the next answer should begin.
    pub fn read_answer(&mut self, case: &Case, answer: &mut Answer) -> Result<Glyph> {
        let first_word = self.read(read_length, |text| Cause::BadAnswer { text });
        answer.length = first_word.as_ref().ok().and_then(|&(length, _)| length);
        if matches!(case.puzzle, CaseInput::Cube(_)) {
            if first_word.is_ok() && answer.length == case.length {
                self.read_turns(answer.length.unwrap_or(0), &mut answer.turns)?;
            } else {
                self.read_turns_of_wrong_answer(answer);
            }
        }
        first_word.map(|(_, place)| place)
    }

    /// Fails if anything follows the last answer.
    pub fn read_end(&mut self) -> Result<()> {
        self.0.word().map_or(Ok(()), |word| Err(word.reject(|text| Cause::ExtraOutput { text })))
    }

    /// A wrong length may not even be the number of turns that follow it. So where the output has the
    /// contest's layout, every following line of two words is taken as a turn.
    fn read_turns_of_wrong_answer(&mut self, Answer { length, turns }: &mut Answer) {
        if self.words_left_on_line() > 0 {
            _ = self.read_turns(length.unwrap_or(0).min(MAX_KEPT_TURNS), turns);
            return;
        }
        while self.0.skip_space() && self.words_left_on_line() == 2 {
            _ = self.read_turns(1, turns);
            turns.truncate(MAX_KEPT_TURNS);
        }
    }

    fn words_left_on_line(&mut self) -> usize {
        let length = self.0.measure(&|ahead| {
            let ahead = ahead.before(ahead.len().min(LOOKAHEAD_GLYPHS));
            ahead.find('\n').or((ahead.len() == LOOKAHEAD_GLYPHS).then_some(LOOKAHEAD_GLYPHS))
        });
        self.0.peek(length).words().count()
    }

    /// Reads the words of all `count` turns, and keeps the turns before the first bad one.
    fn read_turns(&mut self, count: usize, turns: &mut Vec<Turn>) -> Result<()> {
        let mut outcome = Ok(());
        for _ in 0..count {
            let face = self.read(read_face, |text| Cause::BadFace { text });
            let quarters = self.read(read_quarters, |text| Cause::BadDirection { text });
            outcome = outcome.and_then(|()| {
                turns.push(Turn::new(FACES[face?.0], quarters?.0));
                Ok(())
            });
        }
        outcome
    }

    /// Parses the next word. Also returns its first character, so that an error can point there.
    fn read<T>(
        &mut self,
        parse: fn(Span) -> Option<T>,
        cause: fn(String) -> Cause,
    ) -> Result<(T, Glyph)> {
        match self.0.word() {
            Some(word) => Ok((parse(word).ok_or_else(|| word.reject(cause))?, word[0])),
            None => Err(Span(&[self.0.end()]).refusal(Cause::OutputEnds)),
        }
    }
}

/// Parses an answer's length. The result is `Some(None)` for -1, and `None` for a bad word.
fn read_length(word: Span) -> Option<Option<usize>> {
    if word.is("-1") {
        Some(None)
    } else {
        // A number that is too large to hold is read as `usize::MAX`.
        word.number().filter(|&length| length < usize::MAX).map(Some)
    }
}

fn read_face(word: Span) -> Option<usize> {
    word.number().filter(|&number| number < FACES.len())
}

fn read_quarters(word: Span) -> Option<u8> {
    word.is("1").then_some(1).or(word.is("-1").then_some(3))
}
