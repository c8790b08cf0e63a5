//! Reads one card or gap in any of its spellings.

use crate::gap::{Card, MAX_RANKS};
use crate::text::Span;

/// Where Unicode's playing cards begin. Each suit has a block of 16, in the order ♠ ♥ ♦ ♣.
const PLAYING_CARDS: u32 = 0x1f0a0;
/// Those blocks have a knight between jack and queen.
const KNIGHT: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Card(Card),
    Gap,
    /// A cell with nothing in it: a gap, or a spreadsheet's padding.
    Empty,
    Unknown,
}

/// One cell as it was written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub content: Content,
    /// The cell's text. An empty cell has the separator beside it, so that an error has a place.
    pub text: Span<'a>,
}

impl<'a> Token<'a> {
    pub fn read(text: Span<'a>) -> Self {
        let word = without_zero_fraction(text);
        let content = match read_card(word) {
            Some(card) => Content::Card(card),
            None if is_gap(word) => Content::Gap,
            None => Content::Unknown,
        };
        Self { content, text }
    }

    pub fn card(&self) -> Option<Card> {
        if let Content::Card(card) = self.content { Some(card) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        self.content == Content::Empty
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.content, Content::Gap | Content::Empty)
    }
}

/// A table with empty cells is often exported with its numbers as `27.0`.
fn without_zero_fraction(word: Span) -> Span {
    let Some(point) = word.find('.') else { return word };
    let is_whole =
        word.before(point).number().is_some() && word.skip(point + 1).number() == Some(0);
    if is_whole { word.before(point) } else { word }
}

/// A gap's mark may be repeated to the width of a card, as in `--`.
fn is_gap(word: Span) -> bool {
    let repeats = |mark| word.len() <= 3 && word.chars().all(|next| next == mark);
    ['0', '.', '-', '_'].into_iter().any(repeats) || word.is_any(&["null", "none"])
}

pub(super) fn read_card(word: Span) -> Option<Card> {
    let (first, last) = (word.first()?.char, word.last()?.char);
    if let Some(number) = word.number() {
        return numbered_card(number, word.len());
    }
    let (suit, rank) = if word.len() == 1 {
        // A single character can only be one of Unicode's playing cards.
        let offset = u8::try_from(u32::from(first).checked_sub(PLAYING_CARDS)?).ok()?;
        let rank = Some(offset % 16).filter(|&rank| rank != KNIGHT)?;
        (offset / 16 + 1, rank - u8::from(rank > KNIGHT))
    } else if let Some(suit) = read_suit(last) {
        (suit, read_rank(word.before(word.len() - 1))?)
    } else {
        (read_suit(first)?, read_rank(word.skip(1))?)
    };
    existing_card(suit, rank)
}

fn numbered_card(number: usize, digits: usize) -> Option<Card> {
    match digits {
        2 => existing_card((number / 10) as u8, (number % 10) as u8),
        3 => existing_card((number / 100) as u8, (number % 100) as u8),
        _ => None,
    }
}

fn existing_card(suit: u8, rank: u8) -> Option<Card> {
    ((1..=4).contains(&suit) && (1..=MAX_RANKS).contains(&rank)).then_some(Card { suit, rank })
}

fn read_suit(symbol: char) -> Option<u8> {
    match symbol.to_ascii_uppercase() {
        'S' | '♠' | '♤' => Some(1),
        'H' | '♥' | '♡' | '❤' => Some(2),
        'D' | '♦' | '♢' => Some(3),
        'C' | '♣' | '♧' => Some(4),
        _ => None,
    }
}

fn read_rank(text: Span) -> Option<u8> {
    match text.0 {
        [letter] if !letter.char.is_ascii_digit() => match letter.char.to_ascii_uppercase() {
            'A' => Some(1),
            'T' => Some(10),
            'J' => Some(11),
            'Q' => Some(12),
            'K' => Some(13),
            _ => None,
        },
        _ => text.number()?.try_into().ok(),
    }
}

/// A card's name, such as `AS` or `10H`.
pub fn card_name(card: Card) -> String {
    let suit = char::from(b"SHDC"[usize::from(card.suit - 1)]);
    match card.rank {
        10 => format!("10{suit}"),
        rank => format!("{}{suit}", char::from(b"A23456789TJQK"[usize::from(rank - 1)])),
    }
}
