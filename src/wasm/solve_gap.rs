//! `solve_gap`.

use super::cube_goals::check_together;
use super::options::{Limits, memory_bytes, options};
use super::reading::read_layout;
use super::replay::gap_moves;
use super::results::SolveResult;
use super::task::{Started, task};
use super::textbook::{Guidance, textbook};
use super::values::{Js, Layout, PlayedMoves, to_js};
use crate::error::{Error, Result};
use crate::gap::{self, Move as GapMove, Rules};
use crate::search::{Algorithm, Budget, Job, Outcome, Run, Search};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum GapAlgorithm {
    Auto,
    Bfs,
    Greedy,
    Astar,
    Ida,
}

impl GapAlgorithm {
    pub fn textbook(self) -> Option<Algorithm> {
        match self {
            Self::Auto => None,
            Self::Bfs => Some(Algorithm::BreadthFirst),
            Self::Greedy => Some(Algorithm::Greedy),
            Self::Astar => Some(Algorithm::AStar),
            Self::Ida => Some(Algorithm::IterativeDeepening),
        }
    }
}

options! {
    pub struct GapOptions {
        algorithm: GapAlgorithm = choice(),
        rules: Rules = choice(),
        /// A win that is already known. It is the search's first answer.
        known: PlayedMoves = unchecked(),
        ..guidance: Guidance<GapResult>,
    }
    where check_together
}

#[derive(Serialize, Tsify)]
pub struct GapResult {
    #[serde(flatten)]
    result: SolveResult<GapMove>,
    rules: Rules,
}

/// The budget and the memory, in bytes, of any job that searches Gap.
pub fn gap_limits<Report>(limits: &Limits<Report>) -> Result<(Budget, usize)> {
    const TIME_MS: f64 = 10_000.0;
    const MEMORY_MB: usize = 256;
    Ok((limits.budget(TIME_MS), memory_bytes(&limits.memory_mb, gap::MIN_MEMORY_MB, MEMORY_MB)?))
}

/// The option `known`, or no moves if it is left out.
pub fn known_win(board: gap::Board, known: &Option<PlayedMoves>) -> Result<Vec<GapMove>> {
    let Some(known) = known else { return Ok(Vec::new()) };
    let refusal = |found: &str| Error::bad_option("known", "moves that win", found);
    let moves = gap_moves(board, known).map_err(|error| refusal(&format!("these ({error})")))?;
    if board.is_won_by(&moves) { Ok(moves) } else { Err(refusal("moves that stop short")) }
}

pub fn start(layout: Layout, options: GapOptions) -> Result<Started<GapResult>> {
    let (budget, memory_bytes) = gap_limits(&options.guidance.limits)?;
    let board = read_layout(&layout, options.rules)?.board;
    let Some(algorithm) = options.algorithm.and_then(GapAlgorithm::textbook) else {
        let mut job = gap::Solver::new(board, memory_bytes);
        job.offer(&known_win(board, &options.known)?);
        return Ok(task(job, budget, move |run| report(run.job.outcome(), run, board.rules())));
    };
    let spec = gap::textbook::search_spec(&board, memory_bytes);
    let (search, fault) = textbook(algorithm, spec, &options.guidance)?;
    Ok(fault.ends(task(search, budget, move |run| {
        let outcome = run.job.outcome().translated(gap::textbook::translate);
        assert!(outcome.length.is_none() || board.is_won_by(&outcome.moves), "a false solution");
        report(outcome, run, board.rules())
    })))
}

fn report(outcome: Outcome<GapMove>, run: &Run<impl Job>, rules: Rules) -> Js<GapResult> {
    to_js(&GapResult { result: SolveResult::of(outcome, run), rules })
}
