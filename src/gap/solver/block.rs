//! Finds the leaps from a position. While the other gaps stay put, a gap's moves are forced: its
//! chain. Two chains affect each other only where they pass through neighbouring cells, a meeting.
//! So a search can leap from one meeting to the next, and skip every order of the moves in between.
//! docs/gap-solver.md has the argument.

use super::chain::Chain;
use super::grid::{Bytes, GAP, Grid, STRIDE, Step, TWOS, bit, lowest, members};
use super::key::Key;
use crate::gap::ROWS;

/// One step of the search: the first few moves of one gap's chain, then of another's.
#[derive(Clone, Copy, Default)]
pub struct Leap {
    gaps: [u8; 2],
    moves: [u8; 2],
    /// The card chosen to fill the second gap then, such as a 2 in Montana; else [`GAP`].
    choice: u8,
}

impl Leap {
    #[inline(always)]
    pub fn length(&self) -> u16 {
        u16::from(self.moves[0] + self.moves[1]) + u16::from(self.choice != GAP)
    }

    /// One move, as a leap.
    pub fn of(Step { card, to, .. }: Step) -> Self {
        Self { gaps: [to; 2], moves: [0; 2], choice: card }
    }

    pub fn choice(&self) -> Option<u8> {
        (self.choice != GAP).then_some(self.choice)
    }

    /// [`Self::play`] in one shared copy.
    #[inline(never)]
    pub fn play_slowly(self, grid: &mut Grid, played: &mut dyn FnMut(Step)) {
        self.play(grid, played);
    }

    #[inline(always)]
    pub fn play(self, grid: &mut Grid, mut played: impl FnMut(Step)) {
        let mut gap = self.gaps[0];
        for index in 0..self.moves[0] + self.moves[1] {
            let step = grid.step_into(if index == self.moves[0] { self.gaps[1] } else { gap });
            grid.play(step);
            played(step);
            gap = step.from;
        }
        if self.choice != GAP {
            let step = grid.step(self.choice, if self.moves[1] == 0 { self.gaps[1] } else { gap });
            grid.play(step);
            played(step);
        }
    }
}

/// A leap, with what Gap's search wants to know before it plays it.
#[derive(Clone, Copy)]
pub struct Offer {
    pub leap: Leap,
    /// How many of its moves do not take a card home.
    pub detours: u8,
    /// The bits that it flips in the position's key.
    pub change: Key,
}

/// The four chains of a position.
pub struct Block([Chain; ROWS]);

impl Block {
    pub const EMPTY: Self = Self([Chain::EMPTY; ROWS]);

    /// Adds leaps such that, if the position can be won, some shortest win starts with one of them.
    /// Returns the cells that the chains pass through. `places` matters only to Gap's keys.
    pub fn add_leaps(&mut self, grid: &Grid, places: &Bytes, leaps: &mut Vec<Offer>) -> u64 {
        let before = leaps.len();
        let (mut gaps, mut cells, mut ends) = (grid.gaps, 0, 0);
        for chain in &mut self.0 {
            chain.trace(grid, places, lowest(gaps));
            gaps &= gaps - 1;
            cells |= chain.cells;
            ends |= bit(chain.end);
            if chain.is_cut {
                leaps.push(whole(chain, GAP));
            }
        }
        self.add_meetings(grid, leaps);
        if ends & grid.free_cells != 0 {
            self.add_choices(grid, grid.free_cells, TWOS, leaps);
        }
        // Chains that never meet still win if all end in the last column, so play one of them
        // whole.
        if ends == Grid::column(grid.ranks) && leaps.len() == before {
            leaps
                .extend(self.0.iter().find(|chain| chain.moves > 0).map(|chain| whole(chain, GAP)));
        }
        cells
    }

    #[inline(always)]
    fn add_meetings(&self, grid: &Grid, leaps: &mut Vec<Offer>) {
        let cells = [self.0[0].cells, self.0[1].cells, self.0[2].cells, self.0[3].cells];
        let pairs = met_by(0, cells) | met_by(1, cells) | met_by(2, cells) | met_by(3, cells);
        for pair in members(pairs) {
            let (left, right) =
                (&self.0[usize::from(pair) / ROWS % ROWS], &self.0[usize::from(pair) % ROWS]);
            for cell in members(left.cells & right.cells >> 1) {
                add_meeting(grid, left, right, cell, leaps);
            }
        }
    }

    /// Each chain that ends in one of `cells`, unless it has no moves.
    pub fn add_arrivals(&self, cells: u64, leaps: &mut Vec<Offer>) {
        for chain in self.0.iter().filter(|chain| chain.moves > 0 && cells & bit(chain.end) != 0) {
            leaps.push(whole(chain, GAP));
        }
    }

    /// Each chain that fills one of `cells`, as far as the first.
    #[inline(never)]
    pub fn add_fillings(&self, cells: u64, leaps: &mut Vec<Offer>) {
        for chain in &self.0 {
            let filled = members(cells & chain.cells & !bit(chain.end));
            if let Some(moves) = filled.map(|cell| chain.arrival[cell] + 1).min() {
                leaps.push(offer((chain, 0), (chain, moves), GAP));
            }
        }
    }

    /// A chain that ends in one of `cells` goes on with any of `cards`, either at once or after
    /// another gap has put the next card behind that one. No chain may move one of `cards`.
    #[inline(never)]
    pub fn add_choices(&self, grid: &Grid, cells: u64, cards: u64, leaps: &mut Vec<Offer>) {
        for chain in self.0.iter().filter(|chain| cells & bit(chain.end) != 0) {
            for choice in members(cards) {
                leaps.push(whole(chain, choice));
                let behind = grid.cell_of[choice] + 1;
                for other in self.0.iter().filter(|other| other.gap != chain.gap) {
                    let fills = other.cells & bit(behind) != 0 && other.end != behind;
                    let moves = other.arrival[behind] + 1;
                    if fills
                        && commute(
                            Run::new(other, behind).with_next_move(),
                            Run::new(chain, chain.end),
                        )
                    {
                        leaps.push(offer((other, moves), (chain, chain.moves), choice));
                    }
                }
            }
        }
    }
}

/// A bit, at `left * ROWS + right`, for each other chain that passes just right of chain `left`.
#[inline(always)]
fn met_by(left: usize, cells: [u64; ROWS]) -> u64 {
    let meets =
        |right: usize| u64::from(right != left && cells[left] << 1 & cells[right] != 0) << right;
    (meets(0) | meets(1) | meets(2) | meets(3)) << (left * ROWS)
}

#[inline(always)]
fn offer(
    (first, first_moves): (&Chain, u8),
    (second, second_moves): (&Chain, u8),
    choice: u8,
) -> Offer {
    let mut change = first.change(first_moves);
    change ^= second.change(second_moves);
    let leap = Leap { gaps: [first.gap, second.gap], moves: [first_moves, second_moves], choice };
    Offer { leap, detours: first.detours(first_moves) + second.detours(second_moves), change }
}

fn whole(chain: &Chain, choice: u8) -> Offer {
    offer((chain, 0), (chain, chain.moves), choice)
}

/// The first moves of a chain.
#[derive(Clone, Copy)]
struct Run<'a> {
    chain: &'a Chain,
    moves: u8,
    filled: u64,
    visited: u64,
}

impl<'a> Run<'a> {
    /// The moves that bring the gap to `cell`.
    #[inline(always)]
    fn new(chain: &'a Chain, cell: u8) -> Self {
        let moves = chain.arrival[cell];
        let visited = chain.visited(moves);
        Self { chain, moves, filled: visited ^ bit(cell), visited }
    }

    #[inline(always)]
    fn with_next_move(self) -> Self {
        let moves = self.moves + 1;
        Self { moves, filled: self.visited, visited: self.chain.visited(moves), ..self }
    }

    /// The cells that this run fills just right of one that `left` changes.
    #[inline(always)]
    fn clashes_with(self, left: Self) -> u64 {
        self.filled & left.visited << 1
    }
}

#[inline(always)]
fn commute(one: Run, other: Run) -> bool {
    one.clashes_with(other) | other.clashes_with(one) == 0
}

/// Adds the leaps for a meeting, where chain `left` passes through `cell` and chain `right` through
/// the cell to its right. There is one for each chain that can fill its cell first, unless the two
/// interfere before they get there.
#[inline(always)]
fn add_meeting(grid: &Grid, left: &Chain, right: &Chain, cell: u8, leaps: &mut Vec<Offer>) {
    let (emptying, reaching) = (Run::new(left, cell), Run::new(right, cell + 1));
    let (refilling, passing) = (emptying.with_next_move(), reaching.with_next_move());
    // No card can follow one of the top rank. So having `left` bring one in first is worth trying
    // only in the column where it belongs, where it may end the game.
    let matters = grid.has_successor(left.card(emptying.moves)) | (cell % STRIDE == grid.ranks - 1);
    let left_first = (left.end != cell) & matters & commute(refilling, reaching);
    let right_first = (right.end != cell + 1)
        & (passing.clashes_with(emptying) == bit(cell + 1))
        & (emptying.clashes_with(passing) == 0);
    push_if(left_first, offer((left, refilling.moves), (right, reaching.moves), GAP), leaps);
    push_if(right_first, offer((right, passing.moves), (left, emptying.moves), GAP), leaps);
}

/// Always pushes, and removes the offer again if it is not wanted. That is quicker than a branch,
/// which the processor could not predict.
#[inline(always)]
fn push_if(wanted: bool, offer: Offer, leaps: &mut Vec<Offer>) {
    let length = leaps.len();
    leaps.push(offer);
    leaps.truncate(length + usize::from(wanted));
}

/// A short win found early cuts off much of the search, so the leap that takes most cards home
/// with the fewest detours is tried first.
#[inline(always)]
pub fn put_best_last(offers: &mut [Offer]) {
    let mut best = (i32::MIN, 0);
    for (index, offer) in offers.iter().enumerate() {
        let merit = i32::from(offer.leap.length()) - 2 * i32::from(offer.detours);
        best = if merit >= best.0 { (merit, index) } else { best };
    }
    offers.swap(best.1, offers.len() - 1);
}
