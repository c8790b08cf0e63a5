//! A position of the game, and the rules for moving in it.

use super::{Aces, Card, MAX_RANKS, MIN_RANKS, Rules};
use serde::Serialize;
use std::fmt;

pub const ROWS: usize = 4;
const COLUMNS: usize = MAX_RANKS as usize + 1;

/// `[row, column]`. Column 0 holds the aces, and does not exist where they are discarded.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Cell = [usize; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "GapMove"))]
pub struct Move {
    pub card: Card,
    pub from: Cell,
    pub to: Cell,
}

/// A position in which every card above the ace lies once in columns 1 to `ranks`, with four gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    ranks: u8,
    /// Each cell holds [`Card::to_byte`], or 0 if it is empty.
    cells: [[u8; COLUMNS]; ROWS],
}

impl Board {
    /// Builds a board from four equal rows of cards, given one after another without column 0. The
    /// length of a row is the number of ranks. An ace leaves a gap, as it does in a deal. Returns
    /// `None` unless every card above the ace appears exactly once.
    pub fn new(rules: Rules, cards: &[Option<Card>]) -> Option<Self> {
        let ranks = u8::try_from(cards.len() / ROWS).ok()?;
        if !cards.len().is_multiple_of(ROWS) || !(MIN_RANKS..=MAX_RANKS).contains(&ranks) {
            return None;
        }
        let mut cells = [[0; COLUMNS]; ROWS];
        let mut seen = 0u128;
        for (index, card) in cards.iter().enumerate() {
            let Some(card) = card.filter(|card| card.rank != 1) else { continue };
            let in_deck = (1..=4).contains(&card.suit) && (2..=ranks).contains(&card.rank);
            if !in_deck || seen >> card.to_byte() & 1 == 1 {
                return None;
            }
            seen |= 1 << card.to_byte();
            cells[index / usize::from(ranks)][1 + index % usize::from(ranks)] = card.to_byte();
        }
        let board = Self { rules, ranks, cells }.with_aces(ace_suits(rules, cards));
        (seen.count_ones() as usize == cards.len() - ROWS).then_some(board)
    }

    /// The board on which play starts when `cards` are dealt in this order.
    pub fn dealt(rules: Rules, cards: &[Card]) -> Option<Self> {
        let mut places: Vec<_> = cards.iter().copied().map(Some).collect();
        // Red Moon takes the aces out before dealing, and leaves a gap at the start of each row.
        if rules.variant().aces == Aces::First {
            places.retain(|card| card.is_some_and(|card| card.rank != 1));
            for row in 0..ROWS {
                places.insert((row * (cards.len() / ROWS)).min(places.len()), None);
            }
        }
        Self::new(rules, &places)
    }

    /// A board with the same rules and aces but other cards, which are given as for [`Self::new`].
    pub(super) fn with_cards(&self, cards: &[Option<Card>]) -> Option<Self> {
        Some(Self::new(self.rules, cards)?.with_aces(self.cells.map(|row| row[0] >> 4)))
    }

    /// Sets column 0. `suits` gives the suit of each row's ace, or 0 for no ace.
    pub(super) fn with_aces(mut self, suits: [u8; ROWS]) -> Self {
        for (row, suit) in self.cells.iter_mut().zip(suits) {
            row[0] = if suit == 0 { 0 } else { Card { suit, rank: 1 }.to_byte() };
        }
        self
    }

    /// Sets a cell without any check, so the caller must end up with a legal board.
    pub(super) fn put(&mut self, [row, column]: Cell, card: Option<Card>) {
        self.cells[row][column] = card.map_or(0, Card::to_byte);
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn ranks(&self) -> u8 {
        self.ranks
    }

    pub fn card_at(&self, [row, column]: Cell) -> Option<Card> {
        Card::from_byte(self.cells[row][column])
    }

    /// The cells in play, columns 1 to `ranks` of each row in turn.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let ranks = usize::from(self.ranks);
        (0..ROWS).flat_map(move |row| (1..=ranks).map(move |column| [row, column]))
    }

    pub fn gaps(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.card_at(cell).is_none())
    }

    /// Where a card above the ace lies.
    pub fn find(&self, card: Card) -> Option<Cell> {
        self.cells().find(|&cell| self.card_at(cell) == Some(card))
    }

    /// The cards that may fill the gap at `cell`: none, one, or in Montana's first column any 2.
    pub fn cards_for(&self, cell: Cell) -> impl Iterator<Item = Card> + use<> {
        let is_locked = cell[1] == 1 && !self.rules.has_aces() && !self.rules.variant().twos_shift;
        let locked = if is_locked { self.cells.map(|row| row[1]) } else { [0; ROWS] };
        self.cards_fitting(cell).filter(move |card| !locked.contains(&card.to_byte()))
    }

    /// The cards that would be in order at `cell`, given its left neighbour. Unlike
    /// [`Self::cards_for`], this includes 2s that the rules have locked in another row.
    fn cards_fitting(&self, [row, column]: Cell) -> impl Iterator<Item = Card> + use<> {
        let (suits, rank) = match self.card_at([row, column - 1]) {
            _ if column == 1 && !self.rules.has_aces() => (1..5, 2),
            Some(left) if left.rank < self.ranks => (left.suit..left.suit + 1, left.rank + 1),
            _ => (0..0, 0),
        };
        suits.map(move |suit| Card { suit, rank })
    }

    /// The legal moves, gap by gap in reading order.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.gaps().flat_map(move |to| {
            self.cards_for(to)
                .filter_map(move |card| Some(Move { card, from: self.find(card)?, to }))
        })
    }

    /// The board after a move, or `None` if the move is not legal here.
    pub fn play(&self, played: Move) -> Option<Self> {
        self.allows(played).then(|| self.after(played))
    }

    fn allows(&self, Move { card, from, to }: Move) -> bool {
        let in_play = |[row, column]: Cell| row < ROWS && (1..=self.ranks.into()).contains(&column);
        in_play(from)
            && in_play(to)
            && self.card_at(from) == Some(card)
            && self.card_at(to).is_none()
            && self.cards_for(to).any(|wanted| wanted == card)
    }

    /// The board after one of [`Self::moves`].
    pub(crate) fn after(&self, Move { card, from, to }: Move) -> Self {
        let mut next = *self;
        next.cells[from[0]][from[1]] = 0;
        next.cells[to[0]][to[1]] = card.to_byte();
        next
    }

    /// The length of a row's run: the cards that are in sequence from column 1, starting with a 2.
    pub fn run_length(&self, row: usize) -> usize {
        (1..=usize::from(self.ranks))
            .take_while(|&column| {
                let card = self.card_at([row, column]);
                self.cards_fitting([row, column]).any(|wanted| Some(wanted) == card)
            })
            .count()
    }

    /// The total length of the four runs.
    pub fn placed(&self) -> usize {
        (0..ROWS).map(|row| self.run_length(row)).sum()
    }

    /// The value of [`Self::placed`] in a won game: every card but the aces.
    pub fn cards_to_place(&self) -> usize {
        ROWS * usize::from(self.ranks - 1)
    }

    pub fn is_won(&self) -> bool {
        self.placed() == self.cards_to_place()
    }

    /// The board after `moves`, or `None` if any of them is illegal.
    pub fn play_all(&self, moves: &[Move]) -> Option<Self> {
        moves.iter().try_fold(*self, |board, &next| board.play(next))
    }

    /// Whether `moves` are all legal and end in a win.
    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        self.play_all(moves).is_some_and(|end| end.is_won())
    }
}

/// The suit of the ace that the rules put in each row when `cards` are dealt, or 0 for no ace.
pub(super) fn ace_suits(rules: Rules, cards: &[Option<Card>]) -> [u8; ROWS] {
    let aces = cards.iter().flatten().filter(|card| card.rank == 1);
    rules.variant().aces.suits(&mut aces.map(|ace| ace.suit))
}

/// The canonical text: rows of numbers joined by ` / `, with `0` for a gap.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = usize::from(!self.rules.has_aces());
        for row in 0..ROWS {
            for column in first..=usize::from(self.ranks) {
                let separator = match (row, column == first) {
                    (0, true) => "",
                    (_, true) => " / ",
                    (_, false) => " ",
                };
                let number = self.card_at([row, column]).map_or(0, |card| card.number(self.ranks));
                write!(formatter, "{separator}{number}")?;
            }
        }
        Ok(())
    }
}
