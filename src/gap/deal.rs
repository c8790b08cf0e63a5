//! Numbered deals, and the search for one that can be won.
//!
//! Players share and store deal numbers, so a number must give the same cards in every release.

use super::names::deck;
use super::{Board, Card, MAX_RANKS, MIN_RANKS, ROWS, Rules, Solver};
use crate::random::Random;
use crate::search::{Flow, Job};

/// The cards of a numbered deal: four rows of `ranks` cards, aces included. The rules play no part.
///
/// # Panics
/// If `ranks` is not from [`MIN_RANKS`] to [`MAX_RANKS`].
pub fn deal(number: u32, ranks: u8) -> Vec<Card> {
    assert!((MIN_RANKS..=MAX_RANKS).contains(&ranks), "no deck has that many ranks");
    let mut cards: Vec<Card> = deck(ranks).collect();
    Random::new(u64::from(ranks) << 32 | u64::from(number)).shuffle(&mut cards);
    cards
}

/// A whole deck as four rows of numbers joined by ` / `.
pub fn layout_text(cards: &[Card]) -> String {
    let ranks = cards.len() / ROWS;
    let numbers: Vec<_> = cards.iter().map(|card| card.number(ranks as u8).to_string()).collect();
    let rows: Vec<_> = numbers.chunks(ranks).map(|row| row.join(" ")).collect();
    rows.join(" / ")
}

/// The position in which play starts from [`deal`].
pub fn dealt_board(number: u32, ranks: u8, rules: Rules) -> Board {
    Board::dealt(rules, &deal(number, ranks)).expect("a deal holds every card once")
}

/// In games where a 2 may change rows, a deal can take very long to decide. The search for a
/// winnable deal skips one that shows no win within this many nodes.
const MAX_NODES_PER_MONTANA_DEAL: u64 = 100_000;

/// A job that picks a deal's number, searching for a winnable deal if that is wanted.
pub struct Dealer {
    number: u32,
    ranks: u8,
    rules: Rules,
    memory_bytes: usize,
    /// The search of the current deal, or `None` when any deal will do.
    solver: Option<Solver>,
    /// The nodes spent on deals that were skipped.
    earlier_nodes: u64,
}

impl Dealer {
    /// Picks `number`, without finding out whether it can be won.
    pub fn any(number: u32, ranks: u8, rules: Rules) -> Self {
        Self { number, ranks, rules, memory_bytes: 0, solver: None, earlier_nodes: 0 }
    }

    /// Looks for the first deal, from `number` on, that it can win. After the last number comes 0.
    pub fn winnable(number: u32, ranks: u8, rules: Rules, memory_bytes: usize) -> Self {
        let solver = Some(Solver::new(dealt_board(number, ranks, rules), memory_bytes));
        Self { memory_bytes, solver, ..Self::any(number, ranks, rules) }
    }

    /// The deal being tried, or the one picked.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Whether a win of [`Self::number`] has been found.
    pub fn has_won(&self) -> bool {
        self.solver.as_ref().is_some_and(Solver::has_won)
    }
}

impl Job for Dealer {
    type Context = ();

    fn advance(&mut self, context: &mut (), max_nodes: u64) -> Flow {
        let Some(solver) = &mut self.solver else { return Flow::Finished };
        let flow = solver.advance(context, max_nodes);
        if solver.has_won() {
            return Flow::Finished;
        }
        let too_hard =
            self.rules.variant().twos_shift && solver.nodes() >= MAX_NODES_PER_MONTANA_DEAL;
        if too_hard || matches!(flow, Flow::Finished | Flow::Stopped(_)) {
            self.earlier_nodes += solver.nodes();
            self.number = self.number.wrapping_add(1);
            *solver =
                Solver::new(dealt_board(self.number, self.ranks, self.rules), self.memory_bytes);
        }
        Flow::Working
    }

    fn nodes(&self) -> u64 {
        self.earlier_nodes + self.solver.as_ref().map_or(0, Solver::nodes)
    }
}
