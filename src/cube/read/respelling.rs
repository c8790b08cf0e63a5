//! Rewrites other programs' spellings in the standard way. This is done only to a text that could not
//! be read as it stood.

use super::cells::{holds_moves, is_letter, is_move_letter};
use crate::cube::Colour;
use crate::text::{Span, Text};

/// The characters with which a move can end.
const MOVE_ENDINGS: &str = "URFDLBMESurfdlbxyzw2'";

/// Rewrites `R-` as `R'`, unless the text has real primes or the hyphens could be mere separators.
pub(super) fn hyphens_to_primes(text: &mut Text) {
    // The hyphens in `R-U-F` could be separators, but not those in `R- U` or `RU-F`.
    let has_prime_hyphen = |word: Span| {
        let hyphens = word.count(|next| next == '-');
        hyphens > 0 && holds_moves(word) && word.count(is_move_letter) != hyphens + 1
    };
    if !text.span().has_any("'") && text.span().words().any(has_prime_hyphen) {
        text.rewrite(|before, rest| {
            (rest[0].char == '-' && MOVE_ENDINGS.contains(before)).then_some((1, Some('\'')))
        });
    }
}

/// Rewrites `Rprime` as `R'` and `2Rw` as `Rw`. Drops a smart cube's timestamps, as in `R@120`, and
/// `{captions}`.
///
/// `rewrite` passes the previous character and the rest of the text. The closure returns how many
/// characters to replace, and with what.
pub(super) fn standardise_moves(text: &mut Text) {
    text.rewrite(|before, rest| match rest[0].char {
        '2' if before <= ' ' && rest.char_at(2) == Some('w') => Some((1, None)),
        '{' => {
            let end = 1 + rest.skip(1).count_while(|next| !"{}\"\n".contains(next));
            let is_caption = rest.char_at(end) == Some('}') && !holds_moves(rest.before(end));
            is_caption.then_some((end + 1, Some(' ')))
        }
        _ if !MOVE_ENDINGS.contains(before) => None,
        '@' => Some((1 + rest.skip(1).count_while(|next| next.is_ascii_digit()), Some(' '))),
        next => {
            let space = usize::from(next == ' ' || next == '_');
            rest.skip(space).starts_with("prime").then_some((space + "prime".len(), Some('\'')))
        }
    });
}

/// If exactly six words recur often, as the names of a cube's colours would, replaces each by one
/// symbol. Returns whether it did.
pub(super) fn shorten_colour_names(text: &mut Text) -> bool {
    const MAX_WORDS: usize = 100;
    const MIN_USES: usize = 5;
    let same = |one: Span, other: Span| {
        one.len() == other.len()
            && one.chars().zip(other.chars()).all(|(left, right)| left.eq_ignore_ascii_case(&right))
    };
    let written = text.clone();
    let words = written.span().split(|next| !is_letter(next)).take(MAX_WORDS);
    let mut names: Vec<Span> = Vec::new();
    for word in words.clone().filter(|word| word.len() > 1) {
        let uses = words.clone().filter(|&other| same(word, other)).count();
        if uses >= MIN_USES && !names.iter().any(|&name| same(word, name)) {
            names.push(word);
        }
    }
    if names.len() == Colour::ALL.len() {
        text.rewrite(|before, rest| {
            let word = (!is_letter(before)).then(|| rest.take_while(is_letter))?;
            let index = names.iter().position(|&name| same(word, name))?;
            // The initial says which colour to draw. If an earlier name has it, a digit is used.
            let is_taken = names[..index].iter().any(|name| same(name.before(1), word.before(1)));
            Some((
                word.len(),
                Some(if is_taken { (b'0' + index as u8).into() } else { word[0].char }),
            ))
        });
    }
    text.0.len() < written.0.len()
}
