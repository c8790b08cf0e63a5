//! The names of cards: for showing a card, for typing one in the editor, and for highlighting some.

use super::{Card, MAX_RANKS, ROWS, card_name};

/// All the cards of a deck, suit by suit and from the ace up.
pub fn deck(ranks: u8) -> impl Iterator<Item = Card> + Clone {
    (1..=ROWS as u8).flat_map(move |suit| (1..=ranks).map(move |rank| Card { suit, rank }))
}

/// The ways to write one card.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CardNames {
    pub card: Card,
    /// The name in plain ASCII, such as `10H`.
    pub name: String,
    /// The name as it is shown to a player, such as `10♥`.
    pub label: String,
    /// The rank alone, such as `10` or `K`.
    pub rank: String,
    /// The contest's number, such as `210`. It has two digits in a deck of up to 9 ranks.
    pub number: String,
}

impl CardNames {
    pub fn of(card: Card, ranks: u8) -> Self {
        let name = card_name(card);
        let mut rank = name.clone();
        rank.pop();
        let label = rank.clone() + ["♠", "♥", "♦", "♣"][usize::from(card.suit - 1)];
        Self { card, name, label, rank, number: card.number(ranks).to_string() }
    }

    /// The upper-case words that name this card. None is a prefix of another card's spelling, so
    /// the editor can accept a card as soon as its last letter is typed.
    fn spellings(&self) -> [String; 4] {
        let short = match self.name.strip_prefix("10") {
            Some(suit) => "T".to_owned() + suit,
            None => self.name.clone(),
        };
        [self.name.clone(), short, self.label.clone(), self.number.clone()]
    }
}

/// What the letters typed so far into a cell of the editor mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Card(Card),
    Gap,
    /// They are the start of some card's name or number.
    Begun,
    Unknown,
}

/// Interprets a partly or fully typed word. Both `0` and `.` stand for a gap.
pub fn recognise(word: &str, ranks: u8) -> Typed {
    let word = word.to_ascii_uppercase();
    if word == "0" || word == "." {
        return Typed::Gap;
    }
    for card in deck(ranks) {
        for spelling in CardNames::of(card, ranks).spellings() {
            if let Some(rest) = spelling.strip_prefix(&word) {
                return if rest.is_empty() { Typed::Card(card) } else { Typed::Begun };
            }
        }
    }
    Typed::Unknown
}

/// The cards that a text such as `"2H K ♠"` selects.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Highlight {
    /// The selected cards, in the order of the deck.
    pub cards: Vec<Card>,
    /// The first word that names no card of even the largest deck, as it was written.
    pub unknown: Option<String>,
}

/// Selects cards of a deck. Each word of `text` names a card, a rank or a suit.
pub fn highlight(text: &str, ranks: u8) -> Highlight {
    let is_separator = |next: char| {
        let is_variation_selector = ('\u{fe00}'..='\u{fe0f}').contains(&next);
        next == ',' || next.is_whitespace() || is_variation_selector
    };
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let mut is_known = vec![false; words.len()];
    let mut cards = Vec::new();
    for card in deck(MAX_RANKS) {
        let names = CardNames::of(card, MAX_RANKS);
        // `short_number` is the number in the smallest deck that has this card, such as 25 for 205.
        let (spellings, short_number) = (names.spellings(), card.number(card.rank).to_string());
        // In a name or a label, the suit is all that follows the rank.
        let suit = names.rank.len()..;
        let others = [&short_number, &names.rank, &names.name[suit.clone()], &names.label[suit]];
        for (word, is_known) in words.iter().zip(&mut is_known) {
            let mut selectors = spellings.iter().map(String::as_str).chain(others);
            if selectors.any(|selector| selector.eq_ignore_ascii_case(word)) {
                *is_known = true;
                if card.rank <= ranks && cards.last() != Some(&card) {
                    cards.push(card);
                }
            }
        }
    }
    let unknown = is_known.iter().position(|is_known| !is_known);
    Highlight { cards, unknown: unknown.map(|at| words[at].to_owned()) }
}
