//! A recursive-descent parser for moves and brackets.
//!
//! `(R U)2` is a group with a repeat. `[A, B]` is a commutator and means `A B A' B'`. `[A: B]` is a
//! conjugate and means `A B A'`, where `A` is called the setup.

use super::layer_turn::{LayerTurn, Layers};
use super::remarks::{Remark, comment_length};
use super::suffix::{eat, skip_times_sign, take_amount};
use crate::error::{Cause, Error, Result};
use crate::text::Span;
use std::ops::Range;

/// The most moves in a text once its repeats are expanded.
pub const MAX_MOVES: usize = 100_000;
/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 100;

/// Parses a text that holds only moves, and expands all its brackets.
pub(super) fn expand(text: Span) -> Result<Vec<LayerTurn>> {
    Ok(Parser::read(text, None)?.moves)
}

/// The remarks in the text `written`, in the order in which they end. `bare` must be the same text
/// with its comments replaced by spaces.
pub(in crate::cube) fn remarks(bare: Span, written: Span) -> Result<Vec<Remark>> {
    Ok(Parser::read(bare, Some(written))?.remarks)
}

/// The error for the word at the start of `text`.
pub(super) fn unknown_move(text: Span) -> Error {
    let length = text.count_while(|next| !matches!(next, ' ' | '\t' | '\n' | ',' | ')' | ']'));
    text.before(length.max(1)).reject(|text| Cause::UnknownMove { text })
}

fn unmatched(text: Span) -> Error {
    text.before(1).reject(|text| Cause::UnmatchedBracket { text })
}

fn bad_commutator(text: Span) -> Error {
    text.before(1).reject(|text| Cause::BadCommutator { text })
}

struct Parser<'a> {
    rest: Span<'a>,
    moves: Vec<LayerTurn>,
    depth: usize,
    /// The whole text with its comments, if remarks are wanted.
    written: Option<Span<'a>>,
    remarks: Vec<Remark>,
}

impl<'a> Parser<'a> {
    fn read(rest: Span<'a>, written: Option<Span<'a>>) -> Result<Self> {
        let mut parser = Self { rest, moves: Vec::new(), depth: 0, written, remarks: Vec::new() };
        parser.top_level()?;
        Ok(parser)
    }

    fn add_remark(&mut self, start: usize, text: Span) {
        self.remarks.push(Remark { start, end: self.moves.len(), text: text.trim().to_string() });
    }

    /// Skips one separator. If a comment begins here, it records the comment and skips all of it.
    fn skip_separator(&mut self) -> Result<()> {
        let mut length = 0;
        if let Some(written) = self.written {
            let here = written.skip(written.len() - self.rest.len());
            length = comment_length(here)?;
            if length > 0 {
                self.add_remark(self.moves.len(), here.before(length));
            }
        }
        self.advance(length.max(1));
        Ok(())
    }

    fn peek(&self) -> Option<char> {
        self.rest.char_at(0)
    }

    fn advance(&mut self, count: usize) {
        self.rest = self.rest.skip(count);
    }

    /// What has been read since `start`.
    fn since(&self, start: Span<'a>) -> Span<'a> {
        start.before(start.len() - self.rest.len())
    }

    fn top_level(&mut self) -> Result<()> {
        let start = self.rest;
        self.sequence(true)?;
        // Blindfold solvers leave out the outer brackets of `[A: [B, C]]`.
        if self.peek() == Some(':') && !self.since(start).trim().has_any("\n") {
            let (colon, setup) = (self.rest, 0..self.moves.len());
            self.rest = colon.skip(1).trim_start();
            if self.peek() != Some('[') || setup.is_empty() {
                return Err(bad_commutator(colon));
            }
            self.group()?;
            self.append_inverse(setup, colon)?;
            if !self.rest.trim().is_empty() {
                return Err(bad_commutator(colon));
            }
            return Ok(());
        }
        match self.peek() {
            None => Ok(()),
            Some(':') => Err(bad_commutator(self.rest)),
            Some(_) => Err(unmatched(self.rest)),
        }
    }

    /// Reads up to a closing bracket, a colon, or a comma that belongs to a commutator.
    fn sequence(&mut self, commas_separate: bool) -> Result<()> {
        let mut word = self.rest;
        while let Some(next) = self.peek() {
            match next {
                ')' | ']' | '}' | ':' => break,
                ',' if !commas_separate => break,
                ' ' | '\t' | '\n' | ',' | ';' => self.skip_separator()?,
                // A dot on its own marks a pause or the end of a phase, and a line may end in a full stop.
                '.' if word.len() == self.rest.len()
                    || matches!(self.rest.char_at(1), None | Some('\n')) =>
                {
                    self.advance(1)
                }
                '(' | '[' | '{' => self.group()?,
                '0'..='9' => {
                    let digits = self.rest.take_while(|next| next.is_ascii_digit());
                    return Err(digits.reject(|text| Cause::StrayNumber { text }));
                }
                _ => {
                    self.one_move(word)?;
                    continue;
                }
            }
            word = self.rest;
        }
        Ok(())
    }

    /// Reads one move. `word` is the text from the start of the word that the move is in.
    fn one_move(&mut self, word: Span<'a>) -> Result<()> {
        let start = self.rest;
        let letter = start[0].char;
        let Some(mut turn) = LayerTurn::from_letter(letter) else {
            // The message quotes a short word whole, since `'` or `q` alone would mean little.
            let follows_letter = self.since(word).chars().all(|next| next.is_ascii_alphabetic());
            let is_short = self.since(word).len() <= "Rw2'".len();
            let quotes_word = is_short && (follows_letter || !letter.is_ascii_alphabetic());
            return Err(unknown_move(if quotes_word { word } else { start }));
        };
        self.advance(1);
        // Lower-case m, e and s count only on their own, or many ordinary words would read as moves.
        let is_letter = |next: char| next.is_ascii_alphabetic() && next != 'i';
        let in_word = self.since(word).len() > 1 || self.peek().is_some_and(is_letter);
        if matches!(letter, 'm' | 'e' | 's') && in_word {
            return Err(unknown_move(word));
        }
        if matches!(turn.layers, Layers::Outer | Layers::LowerCaseWide) && eat(&mut self.rest, "wW")
        {
            turn.layers = Layers::Wide;
        }
        let (amount, inverted) = take_amount(&mut self.rest);
        if !(1..=3).contains(&amount) {
            return Err(self.since(start).reject(|text| Cause::BadAmount { text }));
        }
        turn.quarters = if inverted { -(amount as i8) } else { amount as i8 };
        self.check_room(1, start)?;
        self.moves.push(turn);
        Ok(())
    }

    fn group(&mut self) -> Result<()> {
        let (start, first) = (self.rest, self.moves.len());
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(start.refusal(Cause::NestedTooDeep { limit: MAX_DEPTH }));
        }
        self.advance(1);
        let close = match start[0].char {
            '(' => ")",
            '{' => "}",
            _ => "]",
        };
        if close == "]" {
            self.commutator()?
        } else {
            self.sequence(true)?
        }
        if !eat(&mut self.rest, close) {
            return Err(match self.peek() {
                None => unmatched(start),
                Some(',' | ':') => bad_commutator(self.rest),
                Some(_) => unmatched(self.rest),
            });
        }
        self.depth -= 1;
        // Some people write a rotation as `[r]`.
        if let ("]", [LayerTurn { layers: Layers::LowerCaseWide, .. }]) =
            (close, &self.moves[first..])
        {
            return Err(self.since(start).reject(|text| Cause::AmbiguousRotation { text }));
        }
        self.repeat(first, start)?;
        if self.depth == 0 && self.written.is_some() {
            self.add_remark(first, self.since(start));
        }
        Ok(())
    }

    /// Reads what square brackets hold: `A`, `A, B`, `A: B` or `A: B, C`.
    fn commutator(&mut self) -> Result<()> {
        let mut setups = Vec::new();
        let mut first = self.moves.len();
        self.sequence(false)?;
        while let Some(mark @ (':' | ',')) = self.peek() {
            let (at, second) = (self.rest, self.moves.len());
            self.advance(1);
            self.sequence(false)?;
            let end = self.moves.len();
            if first == second || second == end {
                return Err(bad_commutator(at));
            }
            if mark == ',' {
                self.append_inverse(first..second, at)?;
                self.append_inverse(second..end, at)?;
                break;
            }
            setups.push((first..second, at));
            first = second;
        }
        setups.into_iter().rev().try_for_each(|(setup, at)| self.append_inverse(setup, at))
    }

    /// Applies the repeat and the prime after a group, whose moves begin at `first`.
    fn repeat(&mut self, first: usize, group: Span<'a>) -> Result<()> {
        let start = self.rest;
        self.rest = skip_times_sign(start)?;
        let (times, inverted) = take_amount(&mut self.rest);
        if times == 0 {
            return Err(self.since(start).reject(|text| Cause::BadRepeat { text }));
        }
        let end = self.moves.len();
        if inverted {
            invert(&mut self.moves[first..]);
        }
        let added = (end - first).saturating_mul(times - 1);
        self.check_room(added, group)?;
        while self.moves.len() < end + added {
            self.moves.extend_from_within(first..end);
        }
        Ok(())
    }

    /// Appends the inverse of some earlier moves. `at` is the place for an error.
    fn append_inverse(&mut self, earlier: Range<usize>, at: Span) -> Result<()> {
        self.check_room(earlier.len(), at)?;
        let end = self.moves.len();
        self.moves.extend_from_within(earlier);
        invert(&mut self.moves[end..]);
        Ok(())
    }

    fn check_room(&self, added: usize, at: Span) -> Result<()> {
        if added <= MAX_MOVES - self.moves.len() {
            return Ok(());
        }
        Err(at.refusal(Cause::TooManyMoves { limit: MAX_MOVES }))
    }
}

fn invert(moves: &mut [LayerTurn]) {
    moves.reverse();
    for next in moves {
        *next = next.inverse();
    }
}
