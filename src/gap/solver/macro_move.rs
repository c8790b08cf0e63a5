//! Generates macro moves: sequences of moves that a search plays as one step.
//!
//! While the other gaps stay where they are, the moves of one gap are forced, and form its
//! [`Chain`]. A move depends only on the cell to the left of its gap. Two chains therefore interact
//! only where one passes through a cell and the other through the cell to its right. Up to such an
//! interaction their moves can be played in any order with the same result.
//!
//! A macro move plays two chains up to their interaction, and decides which of them goes first. The
//! search never sees the positions in between. This is Helmstetter and Cazenave's block search;
//! docs/gap-solver.md proves that some shortest win consists of macro moves.

use super::chain::Chain;
use super::gap_key::GapKey;
use super::grid::{ByteMap, GAP, Grid, GridMove, STRIDE, TWOS, bit, lowest, members};
use crate::gap::ROWS;

/// The first few moves of one gap's chain, followed by the first few of another's. The default is a
/// macro move that does nothing.
#[derive(Clone, Copy, Default)]
pub struct MacroMove {
    /// The cell in which each chain starts, and how many of its moves are played.
    gaps: [u8; 2],
    moves: [u8; 2],
    /// A card that finally fills the second gap where several could, such as a 2 in Montana's
    /// column 1. It is [`GAP`] if there is none.
    choice: u8,
}

impl MacroMove {
    pub fn length(&self) -> u16 {
        u16::from(self.moves[0] + self.moves[1]) + u16::from(self.choice != GAP)
    }

    /// The macro move that consists of one move.
    pub fn of(GridMove { card, to, .. }: GridMove) -> Self {
        Self { gaps: [to; 2], moves: [0; 2], choice: card }
    }

    pub fn choice(&self) -> Option<u8> {
        (self.choice != GAP).then_some(self.choice)
    }

    /// Plays the moves on `grid`, and calls `played` after each.
    pub fn play(self, grid: &mut Grid, mut played: impl FnMut(GridMove)) {
        let mut gap = self.gaps[0];
        for index in 0..self.moves[0] + self.moves[1] {
            let grid_move = grid.move_into(if index == self.moves[0] { self.gaps[1] } else { gap });
            grid.play(grid_move);
            played(grid_move);
            gap = grid_move.from;
        }
        if self.choice != GAP {
            let grid_move =
                grid.move_of(self.choice, if self.moves[1] == 0 { self.gaps[1] } else { gap });
            grid.play(grid_move);
            played(grid_move);
        }
    }
}

/// A macro move, with facts that let the depth-first search reject it without playing it.
#[derive(Clone, Copy)]
pub struct Successor {
    pub macro_move: MacroMove,
    /// How many of its moves take a card somewhere other than its final cell.
    pub detours: u8,
    /// The bits that it flips in the position's [`GapKey`], so the next key needs no board.
    pub change: GapKey,
}

/// The four chains of a position.
pub struct Chains([Chain; ROWS]);

impl Chains {
    pub const EMPTY: Self = Self([Chain::EMPTY; ROWS]);

    /// Appends a position's macro moves. If the position can be won, some shortest win starts with
    /// one of them. Returns the cells that the chains pass through. `bit_indexes` is needed only to
    /// compute [`Successor::change`], and may be all zero otherwise.
    pub fn add_successors(
        &mut self,
        grid: &Grid,
        bit_indexes: &ByteMap,
        successors: &mut Vec<Successor>,
    ) -> u64 {
        let before = successors.len();
        let (mut gaps, mut cells, mut ends) = (grid.gaps, 0, 0);
        for chain in &mut self.0 {
            chain.trace(grid, bit_indexes, lowest(gaps));
            gaps &= gaps - 1;
            cells |= chain.cells;
            ends |= bit(chain.end);
            if chain.repeats_card {
                successors.push(whole_chain(chain, GAP));
            }
        }
        self.add_interactions(grid, successors);
        if ends & grid.cells_for_twos != 0 {
            self.add_choices(grid, grid.cells_for_twos, TWOS, successors);
        }
        // Chains that never interact may still win if they all end in the last column. Their order
        // does not matter, so one of them is played to its end.
        if ends == Grid::column(grid.ranks) && successors.len() == before {
            successors.extend(
                self.0.iter().find(|chain| chain.moves > 0).map(|chain| whole_chain(chain, GAP)),
            );
        }
        cells
    }

    /// Appends the macro moves for every place where two chains pass through neighbouring cells.
    fn add_interactions(&self, grid: &Grid, successors: &mut Vec<Successor>) {
        let cells = [self.0[0].cells, self.0[1].cells, self.0[2].cells, self.0[3].cells];
        let pairs = right_neighbours(0, cells)
            | right_neighbours(1, cells)
            | right_neighbours(2, cells)
            | right_neighbours(3, cells);
        for pair in members(pairs) {
            // Both indexes are taken modulo `ROWS`, so that the compiler needs no bounds check.
            let (left, right) =
                (&self.0[usize::from(pair) / ROWS % ROWS], &self.0[usize::from(pair) % ROWS]);
            for cell in members(left.cells & right.cells >> 1) {
                add_interaction(grid, left, right, cell, successors);
            }
        }
    }

    /// Appends, as a macro move, each chain that ends in one of `cells` and has at least one move.
    pub fn add_arrivals(&self, cells: u64, successors: &mut Vec<Successor>) {
        for chain in self.0.iter().filter(|chain| chain.moves > 0 && cells & bit(chain.end) != 0) {
            successors.push(whole_chain(chain, GAP));
        }
    }

    /// For each chain that fills any of `cells`, appends its moves up to the first such filling.
    pub fn add_fillings(&self, cells: u64, successors: &mut Vec<Successor>) {
        for chain in &self.0 {
            let filled = members(cells & chain.cells & !bit(chain.end));
            if let Some(moves) = filled.map(|cell| chain.arrival[cell] + 1).min() {
                successors.push(combine((chain, 0), (chain, moves), GAP));
            }
        }
    }

    /// Appends the macro moves in which a chain ends in one of `cells`, and one of `cards` then
    /// fills it. The card may move at once, or after another chain has put that card's successor to
    /// its right. No chain may move any of `cards` by itself.
    pub fn add_choices(
        &self,
        grid: &Grid,
        cells: u64,
        cards: u64,
        successors: &mut Vec<Successor>,
    ) {
        for chain in self.0.iter().filter(|chain| cells & bit(chain.end) != 0) {
            for choice in members(cards) {
                successors.push(whole_chain(chain, choice));
                let after_choice = grid.cell_of[choice] + 1;
                for other in self.0.iter().filter(|other| other.gap != chain.gap) {
                    let fills = other.cells & bit(after_choice) != 0 && other.end != after_choice;
                    let moves = other.arrival[after_choice] + 1;
                    if fills
                        && commute(
                            Prefix::new(other, after_choice).with_next_move(),
                            Prefix::new(chain, chain.end),
                        )
                    {
                        successors.push(combine((other, moves), (chain, chain.moves), choice));
                    }
                }
            }
        }
    }
}

/// Finds the chains that pass through a cell just right of a cell of chain `left`. For each such
/// chain, the result has the bit `left * ROWS + right` set.
fn right_neighbours(left: usize, cells: [u64; ROWS]) -> u64 {
    let is_next_to =
        |right: usize| u64::from(right != left && cells[left] << 1 & cells[right] != 0) << right;
    (is_next_to(0) | is_next_to(1) | is_next_to(2) | is_next_to(3)) << (left * ROWS)
}

/// The macro move that plays the given numbers of moves of two chains, and then `choice`.
fn combine(
    (first, first_moves): (&Chain, u8),
    (second, second_moves): (&Chain, u8),
    choice: u8,
) -> Successor {
    let mut change = first.change(first_moves);
    change ^= second.change(second_moves);
    let macro_move =
        MacroMove { gaps: [first.gap, second.gap], moves: [first_moves, second_moves], choice };
    Successor {
        macro_move,
        detours: first.detours(first_moves) + second.detours(second_moves),
        change,
    }
}

fn whole_chain(chain: &Chain, choice: u8) -> Successor {
    combine((chain, 0), (chain, chain.moves), choice)
}

/// The first few moves of a chain, with the cells that they fill and that the gap visits.
#[derive(Clone, Copy)]
struct Prefix<'a> {
    chain: &'a Chain,
    moves: u8,
    filled: u64,
    visited: u64,
}

impl<'a> Prefix<'a> {
    /// The moves that bring the gap to `cell`.
    fn new(chain: &'a Chain, cell: u8) -> Self {
        let moves = chain.arrival[cell];
        let visited = chain.visited(moves);
        Self { chain, moves, filled: visited ^ bit(cell), visited }
    }

    fn with_next_move(self) -> Self {
        let moves = self.moves + 1;
        Self { moves, filled: self.visited, visited: self.chain.visited(moves), ..self }
    }

    /// The cells that this prefix fills just to the right of a cell that `left` changes. Which card
    /// goes into such a cell depends on the order of the moves.
    fn clashes_with(self, left: Self) -> u64 {
        self.filled & left.visited << 1
    }
}

/// Whether the two prefixes give the same position in whichever order their moves are played.
fn commute(one: Prefix, other: Prefix) -> bool {
    one.clashes_with(other) | other.clashes_with(one) == 0
}

/// Appends the macro moves for one interaction, where chain `left` passes through `cell` and chain
/// `right` through the cell to its right. Either chain may fill its cell first, which gives two
/// macro moves. One is left out if the chains would already interact on the way to it.
fn add_interaction(
    grid: &Grid,
    left: &Chain,
    right: &Chain,
    cell: u8,
    successors: &mut Vec<Successor>,
) {
    // The left chain goes up to emptying `cell` or, one move later, refilling it. The right chain
    // goes up to reaching the next cell or, one move later, passing it.
    let (emptying, reaching) = (Prefix::new(left, cell), Prefix::new(right, cell + 1));
    let (refilling, passing) = (emptying.with_next_move(), reaching.with_next_move());
    // No card can follow one of the top rank. Letting `left` bring in such a card first is
    // therefore useful only in its final column, where it may end the game.
    let is_refill_useful =
        grid.has_successor(left.card(emptying.moves)) | (cell % STRIDE == grid.ranks - 1);
    let left_first = (left.end != cell) & is_refill_useful & commute(refilling, reaching);
    let right_first = (right.end != cell + 1)
        & (passing.clashes_with(emptying) == bit(cell + 1))
        & (emptying.clashes_with(passing) == 0);
    push_if(left_first, combine((left, refilling.moves), (right, reaching.moves), GAP), successors);
    push_if(right_first, combine((right, passing.moves), (left, emptying.moves), GAP), successors);
}

/// Always pushes, and then removes the successor again if it is not wanted. That is faster than a
/// branch, which the processor could not predict.
fn push_if(wanted: bool, successor: Successor, successors: &mut Vec<Successor>) {
    let length = successors.len();
    successors.push(successor);
    successors.truncate(length + usize::from(wanted));
}

/// Moves the most promising successor to the end, where it is tried first. That is the one which
/// takes the most cards to their final cells with the fewest other moves. Finding a short win early
/// lets the search prune much more.
pub fn move_best_to_end(successors: &mut [Successor]) {
    let mut best = (i32::MIN, 0);
    for (index, successor) in successors.iter().enumerate() {
        let score = i32::from(successor.macro_move.length()) - 2 * i32::from(successor.detours);
        best = if score >= best.0 { (score, index) } else { best };
    }
    successors.swap(best.1, successors.len() - 1);
}
