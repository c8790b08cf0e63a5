//! Parses what may follow a move or a group: an amount such as `2`, a repeat such as `*3`, a prime.

use crate::error::{Cause, Result};
use crate::text::Span;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const PRIMES: &str = "'i";

/// Takes the first character off `rest` if it is one of `wanted`.
pub(super) fn eat(rest: &mut Span, wanted: &str) -> bool {
    let found = rest.char_at(0).is_some_and(|next| wanted.contains(next));
    *rest = rest.skip(found.into());
    found
}

/// Takes a suffix such as `2'`, `i` or `^-1` off `rest`. Returns the amount, and whether the move or
/// group is inverted.
pub(super) fn take_amount(rest: &mut Span) -> (usize, bool) {
    let start = *rest;
    let negative = if eat(rest, "^") { eat(rest, "-") } else { eat(rest, "⁻") };
    let has_sign = rest.len() < start.len();
    let inverted = negative || eat(rest, PRIMES);
    match take_digits(rest) {
        Some(amount) => (amount, inverted || eat(rest, PRIMES)),
        None if has_sign => {
            *rest = start;
            (1, false)
        }
        None => (1, inverted),
    }
}

fn take_digits(rest: &mut Span) -> Option<usize> {
    let mut amount: Option<usize> = None;
    while let Some(next) = rest.char_at(0) {
        let plain = next.to_digit(10).map(|digit| digit as usize);
        let raised = || SUPERSCRIPTS.chars().position(|digit| digit == next);
        let Some(digit) = plain.or_else(raised) else { break };
        amount = Some(amount.unwrap_or(0).saturating_mul(10).saturating_add(digit));
        *rest = rest.skip(1);
    }
    amount
}

/// Skips the multiplication sign in `(R U)*3`, `(R U) × 3` or `(R U)x3`, if there is one. An `x` that
/// must be a rotation is left in place, and one that could be either is an error.
pub(super) fn skip_times_sign(rest: Span) -> Result<Span> {
    let is_blank = |next| next == ' ';
    let sign = rest.skip_while(is_blank);
    let Some(symbol @ ('*' | '×' | 'x' | 'X')) = sign.char_at(0) else { return Ok(rest) };
    let count = sign.skip(1 + sign.skip(1).count_while(is_blank));
    let digits = count.count_while(|next| next.is_ascii_digit());
    let Some(times) = count.before(digits).number() else { return Ok(rest) };
    let may_be_rotation = matches!(symbol, 'x' | 'X') && count.len() + 1 == sign.len();
    let primed = matches!(count.char_at(digits), Some('\'' | 'i'));
    let has_space_before = sign.len() < rest.len();
    // `Ok(count)` reads the sign as a repeat, and `Ok(rest)` leaves it to be read as a rotation.
    match (times, has_space_before) {
        _ if !may_be_rotation => Ok(count),
        (..=3, _) if primed => Ok(rest),
        (..=1, _) | (2, true) => Ok(rest),
        (2, false) | (3, true) => {
            Err(sign.before(1 + digits).reject(|text| Cause::AmbiguousRepeat { text }))
        }
        _ => Ok(count),
    }
}
