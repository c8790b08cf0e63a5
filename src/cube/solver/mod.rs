//! The solver for a whole cube. It can be stopped at any moment, and always has a best solution and
//! a proved lower bound.
//!
//! Two searches take turns. Kociemba's two-phase search finds ever shorter solutions. IDA*, called
//! the *proof* here, rules out one length after another. The solution is optimal when the two meet.
//! Pruning tables are built between the searches' time slices. `docs/cube-solver.md` explains the
//! design.

mod batch;
mod checkpoint;
mod forecast;
mod path;
mod phase_two;
mod prefixes;
mod progress;
mod proof;
mod request;
mod scheduling;
mod starts;
mod two_phase;

pub use checkpoint::Checkpoint;
pub use progress::{Forecast, SearchProgress};
pub use request::{Request, Share};

use super::tables::{SLICE_WORK, SearchDuration, TablePolicy, TableView, Work};
use super::{Metric, Tables, Turn};
use crate::search::{Flow, Job, Outcome, Search, Stop};
use batch::Batch;
use forecast::{MeasuredWork, TableStrength};
use proof::Proof;
use two_phase::TwoPhase;

/// A search earns credit for building tables only after this much work. One that ends sooner has
/// tables that are good enough.
const FREE_WORK: Work = SLICE_WORK / 4;
/// A search counts as brief below this much work, and as long above [`LONG_SEARCH_WORK`].
const BRIEF_SEARCH_WORK: Work = 20 * SLICE_WORK;
const LONG_SEARCH_WORK: Work = 800 * SLICE_WORK;
/// The proof gets this much work before two-phase search starts, which is enough to solve a cube of
/// a few moves.
const PROOF_HEAD_START: Work = 8_000;

/// Finds a shortest solution. If it is stopped early, it still has a good solution and a proved
/// lower bound.
///
/// ```
/// use fewest::cube::{Cube, Face, Request, Solver, Tables, Turn};
/// use fewest::search::{Budget, Run, Search, system_clock};
///
/// let cube = Cube::SOLVED.after(&[Turn::new(Face::R, 1), Turn::new(Face::U, 2)]);
/// let run = Run::new(Solver::new(Request::new(cube)), Budget::UNLIMITED);
/// let outcome = run.finish(&mut Tables::default(), &system_clock()).job.outcome();
/// assert_eq!(outcome.moves, [Turn::new(Face::U, 2), Turn::new(Face::R, 3)]);
/// assert!(outcome.is_optimal());
/// ```
pub struct Solver {
    request: Request,
    /// Whether to use only the base tables, so that the answer does not depend on what else is
    /// built.
    base_only: bool,
    best: Option<Vec<Turn>>,
    lower_bound: u32,
    /// How far an earlier run had searched the depth `lower_bound`.
    resumed_from: Checkpoint,
    /// `None` until the base tables are built.
    searches: Option<Searches>,
    nodes: u64,
    /// How far the proof is behind its [`Self::proof_percent`] of the work, in hundredths of
    /// [`Work`]. Two-phase search runs while this is negative.
    proof_balance: i64,
    search_work: Work,
    /// The part of `search_work` that went to two-phase search.
    two_phase_work: Work,
    build_work: Work,
    /// How much of `search_work` has already been turned into credit for building tables.
    credited_work: Work,
    measured: MeasuredWork,
    /// The elapsed milliseconds and the work after which its speed is measured.
    timed_from: (f64, Work),
    /// The device's slowness in an earlier search.
    earlier_slowness: Option<f64>,
    /// While this search is also building tables, the fraction of them that is done.
    building: Option<f64>,
}

struct Searches {
    proof: Proof,
    two_phase: TwoPhase,
    batch: Box<Batch>,
}

impl Solver {
    pub fn new(request: Request) -> Self {
        let mut solver = Self {
            request,
            base_only: false,
            best: request.cube.is_solved().then(Vec::new),
            lower_bound: 0,
            resumed_from: Checkpoint::default(),
            searches: None,
            nodes: 0,
            proof_balance: 100 * PROOF_HEAD_START as i64,
            search_work: 0,
            two_phase_work: 0,
            build_work: 0,
            credited_work: FREE_WORK,
            measured: MeasuredWork::default(),
            timed_from: (0.0, 0),
            earlier_slowness: None,
            building: None,
        };
        solver.assume_lower_bound((!request.cube.is_solved()).into());
        solver
    }

    /// A solver whose answers do not depend on which tables happen to be built.
    pub(super) fn repeatable(request: Request) -> Self {
        Self { base_only: true, ..Self::new(request) }
    }

    /// Takes a solution from elsewhere, and returns whether it was kept. It is kept only if it
    /// solves the cube, is within `max_length` and is the shortest so far.
    pub fn offer(&mut self, turns: &[Turn]) -> bool {
        let turns = Turn::simplify(turns.iter().copied());
        let is_short =
            self.limit().is_some_and(|limit| self.request.metric.length(&turns) <= limit);
        let is_kept = is_short && self.request.cube.after(&turns).is_solved();
        if is_kept {
            self.best = Some(turns);
        }
        is_kept
    }

    /// Raises the lower bound to `moves`, or to the next length of the right parity, without proof.
    fn assume_lower_bound(&mut self, moves: u32) {
        let moves = moves.min(Proof::MAX_DEPTH);
        self.raise_lower_bound(moves + self.parity_gap(moves));
    }

    /// Continues from an earlier run's lower bound and [`Self::checkpoint`], which are not checked.
    pub fn resume(&mut self, lower_bound: u32, checkpoint: Checkpoint) {
        self.assume_lower_bound(lower_bound);
        if self.lower_bound == lower_bound {
            self.resumed_from = checkpoint;
        }
    }

    /// How far the search for a solution as short as the lower bound has come.
    pub fn checkpoint(&self) -> Checkpoint {
        match &self.searches {
            Some(Searches { proof, .. }) if proof.depth() == self.lower_bound => proof.checkpoint(),
            _ => self.resumed_from,
        }
    }

    fn raise_lower_bound(&mut self, moves: u32) {
        if moves > self.lower_bound {
            (self.lower_bound, self.resumed_from) = (moves, Checkpoint::default());
        }
    }

    /// While this search is also building tables, how much of them is done.
    pub fn building(&self) -> Option<f64> {
        self.building
    }

    /// Returns 1 if no solution can have this length, and otherwise 0. Each quarter turn changes
    /// the parity of the corners, so in that metric all solutions are even or all are odd.
    fn parity_gap(&self, length: u32) -> u32 {
        let is_quarter = self.request.metric == Metric::Quarter;
        u32::from(is_quarter && (length % 2 == 1) != self.request.cube.is_odd())
    }

    /// The difference between one possible length of a solution and the next.
    fn length_step(&self) -> u32 {
        1 + u32::from(self.request.metric == Metric::Quarter)
    }

    fn length(&self) -> Option<u32> {
        self.best.as_deref().map(|turns| self.request.metric.length(turns))
    }

    /// The greatest length that would improve on the best solution and is allowed; `None` if there
    /// is no such length.
    fn limit(&self) -> Option<u32> {
        let limit = match self.length() {
            Some(length) => length.checked_sub(1)?,
            None => self.request.max_length.unwrap_or(u32::MAX),
        };
        limit.checked_sub(self.parity_gap(limit))
    }

    /// The same as [`Self::limit`], but `None` once the lower bound has passed it.
    fn unproved_limit(&self) -> Option<u32> {
        self.limit().filter(|&limit| limit >= self.lower_bound)
    }

    /// How the job ends, or `None` if it must go on.
    fn final_flow(&self) -> Option<Flow> {
        if self.unproved_limit().is_none() {
            return Some(Flow::Finished);
        }
        (self.length()? <= self.request.target_length?).then_some(Flow::Stopped(Stop::Target))
    }

    /// Which tables this search may build.
    fn policy(&self) -> TablePolicy {
        let Request { metric, memory_bytes, build_large_tables, lean_table, .. } = self.request;
        TablePolicy { metric, memory_bytes, includes_large: build_large_tables, lean_table }
    }

    /// How long this search has run, which sets how fast it earns credit for building tables.
    fn duration(&self, tables: &Tables) -> SearchDuration {
        match self.search_work {
            ..BRIEF_SEARCH_WORK if self.must_continue() => SearchDuration::AwaitingAnswer,
            _ if self.must_continue() => SearchDuration::AnswerOverdue,
            ..BRIEF_SEARCH_WORK => SearchDuration::Brief,
            BRIEF_SEARCH_WORK..LONG_SEARCH_WORK => SearchDuration::Short,
            _ if self.deep_table_repays(tables) => SearchDuration::LongerThanDeepBuild,
            _ => SearchDuration::Long,
        }
    }

    /// Two-phase search skips solutions longer than the target, which would be wasted work. If the
    /// target is hard to reach it accepts an easy length, so that there is an answer soon.
    fn longest_worth_finding(&self) -> u32 {
        let easy = if self.request.metric == Metric::Half { 21 } else { 29 };
        self.request.target_length.map_or(u32::MAX, |target| target.max(easy))
    }

    /// Gives one batch to whichever search is due, and returns whether a bound improved.
    fn search(&mut self, view: &TableView, limit: u32, max_nodes: u64) -> bool {
        let strength = TableStrength::of(view);
        let percent = self.proof_percent(limit, strength);
        let limit = limit.min(self.longest_worth_finding());
        let Request { cube, share, .. } = self.request;
        let Searches { proof, two_phase, batch } = self.searches.get_or_insert_with(|| {
            let proof = Proof::new(&cube, share, view);
            let two_phase = TwoPhase::new(&cube, &proof.prefixes, view);
            Searches { proof, two_phase, batch: Batch::new() }
        });
        // Every cube can be solved within `MAX_DEPTH`. But when workers divide the search, one
        // worker's share may hold no solution that short.
        let can_prove = self.lower_bound <= Proof::MAX_DEPTH;
        if can_prove && proof.depth() != self.lower_bound {
            let plan = proof.plan_for(view.metric, self.lower_bound);
            proof.begin(self.lower_bound, plan, self.resumed_from, view);
            self.measured = MeasuredWork::default();
        }
        if self.measured.strength != strength {
            let from_fraction =
                proof.checkpoint().fraction(proof.plan_for(view.metric, self.lower_bound));
            self.measured = MeasuredWork { strength, from_fraction, work: 0 };
        }
        let proves = can_prove && (self.proof_balance >= 0 || two_phase.is_exhausted(limit));
        let result = if proves {
            proof.step(view, max_nodes)
        } else {
            two_phase.step(view, batch, limit, max_nodes)
        };
        let is_depth_done = proves && proof.is_exhausted() && result.solution.is_none();
        self.nodes += result.nodes;
        self.search_work += result.work;
        if proves {
            self.measured.work += result.work;
        } else {
            self.two_phase_work += result.work;
        }
        self.proof_balance += result.work as i64 * if proves { percent - 100 } else { percent };
        if is_depth_done {
            self.raise_lower_bound(self.lower_bound + self.length_step());
        }
        result.solution.is_some_and(|turns| self.offer(&turns)) || is_depth_done
    }

    /// Searches for one time slice, and returns whether a bound improved.
    fn search_slice(&mut self, view: &TableView, max_nodes: u64) -> bool {
        let last_node = self.nodes.saturating_add(max_nodes);
        let slice_end = self.search_work + SLICE_WORK;
        let needed_first_answer = self.must_continue();
        let mut has_improved = false;
        let mut limit = self.unproved_limit();
        while let Some(moves) = limit
            && self.nodes < last_node
            && self.search_work < slice_end
        {
            if self.search(view, moves, last_node - self.nodes) {
                has_improved = true;
                let must_report =
                    self.final_flow().is_some() || needed_first_answer != self.must_continue();
                limit = self.unproved_limit().filter(|_| !must_report);
            }
        }
        has_improved
    }
}

impl Job for Solver {
    type Context = Tables;

    fn advance(&mut self, tables: &mut Tables, max_nodes: u64) -> Flow {
        let policy = self.policy();
        tables.enforce_limit(policy);
        if let Some(flow) = self.final_flow() {
            return flow;
        }
        let mut has_improved = false;
        if let Some(work) = if self.base_only { None } else { tables.spend_credit(policy) } {
            self.build_work += work;
        } else if let Some(view) = tables.view(policy.metric, self.base_only) {
            has_improved = self.search_slice(&view, max_nodes);
        } else {
            self.build_work += tables.build(policy);
        }
        if !self.base_only && self.search_work > self.credited_work {
            tables.earn_credit(
                policy,
                self.search_work - self.credited_work,
                self.duration(tables),
            );
            self.credited_work = self.search_work;
        }
        let final_flow = self.final_flow();
        // A lean worker may do no building itself, and still be waiting for its deep table.
        let awaits_tables = self.build_work > 0 || policy.lean_table.is_some();
        let is_building = awaits_tables && final_flow.is_none() && !tables.is_ready(policy);
        self.building =
            is_building.then(|| tables.progress(policy)).map(|(done, whole)| done / whole);
        // A higher lower bound is not announced before the first solution, which is moments away: a
        // caller who stops at the first improvement should get moves.
        let should_report = has_improved && !self.must_continue();
        final_flow.unwrap_or(if should_report { Flow::Improved } else { Flow::Working })
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn must_continue(&self) -> bool {
        self.best.is_none() && self.request.max_length.is_none()
    }
}

impl Search for Solver {
    type Move = Turn;

    fn outcome(&self) -> Outcome<Turn> {
        match self.best.clone().zip(self.length()) {
            Some((turns, length)) => Outcome::solved(turns, length, self.lower_bound),
            None if self.unproved_limit().is_none() => Outcome::none_within(self.lower_bound),
            None => Outcome::unknown(self.lower_bound),
        }
    }
}
