//! The fast solver for all rules. docs/gap-solver.md explains it.
//!
//! The WebAssembly is optimised for size, which inlines little, so the hot helpers are marked
//! `#[inline(always)]`.

mod block;
mod bound;
mod chain;
mod code;
mod deadlock;
mod fixed_rows;
mod free_rows;
mod frontier;
mod grid;
mod key;
#[cfg(not(target_arch = "wasm32"))]
pub mod lessons;
mod montana;
mod opening;
mod orders;
mod promise;
mod runs;
mod sweep;
mod table;

use super::{Board, Move};
use crate::search::memory::OutOfMemory;
use crate::search::{Flow, Job, Outcome, Search, Stop};
use block::Leap;
pub(super) use bound::{misplaced_bound, ring_bound, winning_orders};
use fixed_rows::FixedRows;
use free_rows::FreeRows;
use grid::{Grid, Step, TWOS, board_cell};
use montana::Montana;

/// The least `memory_mb` that the Gap and Montana jobs accept.
pub const MIN_MEMORY_MB: usize = 1;
/// Set aside from the ceiling for what is not in pages: the line of play, the best win, code books.
const WORKING_BYTES: usize = 96 << 10;
/// One byte in this many is also set aside, since WebAssembly's memory grows in steps and is never
/// packed perfectly.
const ALLOCATOR_SHARE: usize = 32;
/// The length of a win that does not exist or has not been found.
const NEVER: u16 = u16::MAX;

/// What a search has found and proved so far.
struct Findings {
    start: Board,
    /// Whether a line may stop short of a win, at a cost for each card out of sequence.
    wants_plan: bool,
    moves: Vec<Move>,
    /// The length of `moves` plus that cost, or [`NEVER`] before the first line is found.
    length: u16,
    lower_bound: u16,
    nodes: u64,
}

impl Findings {
    fn new(start: Board, wants_plan: bool) -> Self {
        Self { start, wants_plan, moves: Vec::new(), length: NEVER, lower_bound: 0, nodes: 0 }
    }

    /// `grid` is the start, perhaps with its suits renamed.
    fn record(
        &mut self,
        mut grid: Grid,
        leaps: &mut dyn Iterator<Item = Leap>,
        unplaced_cost: u16,
    ) {
        let mut board = self.start;
        self.moves.clear();
        for leap in leaps {
            leap.play_slowly(&mut grid, &mut |step| {
                let (from, to) = (board_cell(step.from), board_cell(step.to));
                let played = Move { card: board.card_at(from).expect("a card moves"), from, to };
                board = board.after(played);
                self.moves.push(played);
            });
        }
        self.length = self.moves.len() as u16 + unplaced_cost;
    }

    fn is_proved(&self) -> bool {
        self.lower_bound >= self.length
    }
}

enum Method {
    FixedRows(Box<FixedRows>),
    FreeRows(Box<FreeRows>),
    Montana(Box<Montana>),
}

/// Finds the shortest win, or proves that there is none, under any rules.
///
/// ```
/// use fewest::gap::{Rules, Solver, dealt_board};
/// use fewest::search::{Budget, MIB, Run, Search, Status, system_clock};
///
/// let solver = Solver::new(dealt_board(1, 7, Rules::Gap), 16 * MIB);
/// let outcome = Run::new(solver, Budget::UNLIMITED).finish(&mut (), &system_clock()).job.outcome();
/// assert!(outcome.is_optimal() || outcome.status == Status::Unsolvable);
/// ```
pub struct Solver {
    findings: Findings,
    /// `None` once the search has ended, which frees its memory.
    method: Option<Method>,
}

impl Solver {
    /// `memory_bytes` is a ceiling on all that the search holds at its peak.
    pub fn new(board: Board, memory_bytes: usize) -> Self {
        Self::start(board, memory_bytes, false)
    }

    fn start(board: Board, memory_bytes: usize, wants_plan: bool) -> Self {
        let mut findings = Findings::new(board, wants_plan);
        let grid = Grid::new(&board);
        let bytes = usable(memory_bytes).saturating_sub(WORKING_BYTES);
        let method = if !board.rules().variant().twos_shift || grid.twos_home() == TWOS {
            Method::FixedRows(FixedRows::new(grid, bytes, &mut findings).into())
        } else if wants_plan {
            Method::FreeRows(FreeRows::new(grid, bytes, &mut findings).into())
        } else {
            Method::Montana(Montana::new(grid, bytes, &mut findings).into())
        };
        Self { findings, method: Some(method) }
    }

    /// Takes a known win as the answer to beat. Moves that do not win, or are no shorter than the
    /// best win so far, are ignored.
    pub fn offer(&mut self, win: &[Move]) {
        let findings = &mut self.findings;
        if win.len() >= findings.length.into() || !findings.start.is_won_by(win) {
            return;
        }
        match &mut self.method {
            Some(Method::Montana(search)) => {
                let steps: Vec<_> = win.iter().copied().map(Step::from).collect();
                search.shorten(&steps, findings);
            }
            _ => (findings.moves, findings.length) = (win.to_vec(), win.len() as u16),
        }
    }

    /// Whether a win has been found, shortest or not.
    pub fn has_won(&self) -> bool {
        self.findings.length != NEVER
    }

    pub(super) fn is_proved(&self) -> bool {
        self.findings.is_proved()
    }

    pub(super) fn is_searching(&self) -> bool {
        self.method.is_some()
    }

    /// Ends the search, which frees its memory.
    pub(super) fn give_up(&mut self) {
        self.method = None;
    }

    /// Raises the ceiling on memory.
    pub(super) fn grant(&mut self, memory_bytes: usize) {
        let bytes = usable(memory_bytes);
        match &mut self.method {
            Some(Method::FixedRows(search)) => search.grant(bytes),
            Some(Method::FreeRows(search)) => search.grant(bytes),
            Some(Method::Montana(search)) => search.grant(bytes),
            None => {}
        }
    }
}

fn usable(memory_bytes: usize) -> usize {
    memory_bytes - memory_bytes / ALLOCATOR_SHARE
}

/// The same searches, looking for the play that leaves the most cards in sequence.
pub(super) struct Placer(pub Solver);

impl Placer {
    pub fn new(board: Board, memory_bytes: usize) -> Self {
        Self(Solver::start(board, memory_bytes, true))
    }

    pub fn moves(&self) -> &[Move] {
        &self.0.findings.moves
    }

    pub fn is_proved(&self) -> bool {
        self.0.is_proved()
    }
}

impl Job for Solver {
    type Context = ();

    fn advance(&mut self, _: &mut (), max_nodes: u64) -> Flow {
        const GAP_SLICE: u64 = 2048;
        const MONTANA_SLICE: u64 = 1024;
        let findings = &mut self.findings;
        let (nodes, bounds) = (findings.nodes, (findings.lower_bound, findings.length));
        let until = |slice: u64| nodes + slice.min(max_nodes);
        let room = match &mut self.method {
            Some(Method::FixedRows(search)) => search.advance(until(GAP_SLICE), findings),
            Some(Method::FreeRows(search)) => search.advance(until(MONTANA_SLICE), findings),
            Some(Method::Montana(search)) => search.advance(until(MONTANA_SLICE), findings),
            None => Err(OutOfMemory),
        };
        if findings.is_proved() || room.is_err() {
            self.method = None;
            return if findings.is_proved() { Flow::Finished } else { Flow::Stopped(Stop::Memory) };
        }
        if bounds == (findings.lower_bound, findings.length) {
            Flow::Working
        } else {
            Flow::Improved
        }
    }

    fn nodes(&self) -> u64 {
        self.findings.nodes
    }
}

impl Search for Solver {
    type Move = Move;

    fn outcome(&self) -> Outcome<Move> {
        let Findings { start, ref moves, length, lower_bound, .. } = self.findings;
        match (length, lower_bound) {
            (NEVER, NEVER) => Outcome::unsolvable(),
            (NEVER, _) => Outcome::unknown(lower_bound.into()),
            _ => {
                assert!(start.is_won_by(moves), "the moves found do not win");
                Outcome::solved(moves.clone(), length.into(), lower_bound.into())
            }
        }
    }
}
