//! Reproduces the numbered deals of PySolFC, a popular collection of patience games.
//!
//! PySolFC shuffles small numbers with the generator of Microsoft's FreeCell, and the others with
//! Python's Mersenne Twister. The two start from differently ordered decks.

use super::{Card, MAX_RANKS};
use rand_mt::Mt;

/// Numbers below this are dealt as in Microsoft's FreeCell.
const FIRST_MERSENNE_NUMBER: u128 = 32_000;
const MAX_DIGITS: usize = 20;
/// FreeCell Pro's numbers, which PySolFC takes after `ms`, have 33 bits.
const MICROSOFT_END: u128 = 1 << 33;

/// A game number of PySolFC.
///
/// ```
/// use fewest::gap::{PysolNumber, card_name};
///
/// let number = PysolNumber::read("#1").unwrap();
/// assert_eq!(card_name(number.deal()[0]), "JD");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PysolNumber {
    seed: u128,
    is_microsoft: bool,
}

impl PysolNumber {
    /// Reads up to 20 digits, or `ms` and a number under 2³³. The `#` and the separators with which
    /// PySolFC shows a number are allowed.
    pub fn read(text: &str) -> Option<Self> {
        let mut bytes: Vec<u8> = text.bytes().map(|byte| byte.to_ascii_lowercase()).collect();
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        let number = bytes.strip_prefix(b"#").unwrap_or(&bytes);
        let after_ms = number.strip_prefix(b"ms");
        let (mut seed, mut digits) = (0, 0);
        for &byte in after_ms.unwrap_or(number) {
            match byte {
                b'0'..=b'9' if digits < MAX_DIGITS => {
                    (seed, digits) = (seed * 10 + u128::from(byte - b'0'), digits + 1);
                }
                b'-' | b',' if digits > 0 => {}
                _ => return None,
            }
        }
        let is_microsoft = after_ms.is_some() || seed < FIRST_MERSENNE_NUMBER;
        (digits > 0 && (!is_microsoft || seed < MICROSOFT_END))
            .then_some(Self { seed, is_microsoft })
    }

    /// The 52 cards in the order in which they are dealt.
    pub fn deal(self) -> Vec<Card> {
        let mut cards = Vec::new();
        for index in 0..4 * MAX_RANKS {
            // Microsoft's deck goes by rank and then ♣ ♦ ♥ ♠, PySolFC's by ♣ ♠ ♥ ♦ and then rank.
            cards.push(if self.is_microsoft {
                Card { suit: 4 - index % 4, rank: index / 4 + 1 }
            } else {
                Card { suit: (index / MAX_RANKS + 3) % 4 + 1, rank: index % MAX_RANKS + 1 }
            });
        }
        // Python seeds its generator with the number's 32-bit words, without leading zero words.
        let words = [self.seed as u32, (self.seed >> 32) as u32, (self.seed >> 64) as u32];
        let used = words.iter().rposition(|&word| word != 0).unwrap_or(0) + 1;
        let mut twister = Mt::new_with_key(words[..used].iter().copied());
        let mut state = self.seed as u32;
        for last in (1..cards.len()).rev() {
            let other = if self.is_microsoft {
                microsoft_draw(self.seed, &mut state) as usize % (last + 1)
            } else {
                (python_fraction(&mut twister) * (last + 1) as f64) as usize
            };
            cards.swap(last, other);
        }
        cards.reverse();
        cards
    }
}

/// The `rand` of Microsoft's C library, with FreeCell Pro's changes for seeds of 32 and 33 bits.
fn microsoft_draw(seed: u128, state: &mut u32) -> u32 {
    *state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
    let high = *state >> 16;
    match seed >> 31 {
        0 => high & 0x7fff,
        1 => high | 0x8000,
        _ => high + 1,
    }
}

/// Python's `random()`, which makes a 53-bit fraction from two outputs of the generator.
fn python_fraction(twister: &mut Mt) -> f64 {
    let bits = u64::from(twister.next_u32() >> 5) << 26 | u64::from(twister.next_u32() >> 6);
    bits as f64 / (1u64 << 53) as f64
}
