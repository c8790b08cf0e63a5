//! `audit_heuristic`, which compares a heuristic's estimates with true distances.

use super::gap_deals::read_ranks;
use super::inputs::Layout;
use super::options::{Limits, excludes, memory_bytes, options};
use super::results::Stats;
use super::task::{Started, start_task};
use crate::cube::{self, Cube, MIN_MEMORY_MB, Metric};
use crate::gap::{self, Rules};
use crate::search::audit::{Audit, AuditLevel, Counterexample, Inconsistency};
use crate::search::puzzle::{EncodedMove, Heuristic};
use crate::search::{Job, Stop};
use serde::{Deserialize, Serialize};

const DEFAULT_TIME_MS: f64 = 10_000.0;
const DEFAULT_MEMORY_MB: usize = 128;
const DEFAULT_NEAR: u32 = 5000;
const DEFAULT_SAMPLES: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleName {
    Cube,
    Gap,
}

/// A heuristic, and the puzzle that it is for.
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Audited {
    pub puzzle: PuzzleName,
    pub heuristic: Heuristic,
}

options! {
    pub struct AuditOptions<Move> {
        /// For the cube.
        metric: Metric,
        /// For Gap.
        rules: Rules,
        /// For Gap: the size of the deck.
        ranks: u32,
        /// For Gap, in place of `ranks`: any layout with the deck, rules and aces to use.
        layout: Layout,
        /// How many of the positions nearest to the goal to check.
        near: u32,
        /// How many random positions further out to solve. Every position along their solutions
        /// is checked.
        samples: u32,
        seed: u32,
        ..limits: Limits<HeuristicAudit<Move>>,
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HeuristicAudit<Move> {
    /// How many positions were checked. Finding no fault among them proves nothing of the others.
    pub checked: u64,
    /// Of those checked, the nearest to the goal whose estimate is too high.
    pub overestimate: Option<Counterexample<Move>>,
    /// Likewise, the nearest with a move across which the estimate falls by more than 1.
    pub inconsistency: Option<Inconsistency<Move>>,
    /// The mean of estimate / true distance, in which each distance has the same weight.
    pub mean_ratio: Option<f64>,
    /// Every position this near to the goal was checked.
    pub exhaustive_to: Option<u32>,
    /// The figures for each true distance, from 0 up.
    pub levels: Vec<AuditLevel>,
    pub stopped_by: Option<Stop>,
    pub stats: Stats,
}

pub fn start(
    audited: Audited,
    options: AuditOptions<EncodedMove>,
) -> Started<HeuristicAudit<EncodedMove>> {
    let is_cube = audited.puzzle == PuzzleName::Cube;
    let (ranks, layout) =
        (("ranks", options.ranks.is_some()), ("layout", options.layout.is_some()));
    excludes(("puzzle", !is_cube), &[("metric", options.metric.is_some())])?;
    excludes(("puzzle", is_cube), &[("rules", options.rules.is_some()), ranks, layout])?;
    excludes(layout, &[ranks])?;

    let budget = options.limits.budget(DEFAULT_TIME_MS)?;
    let memory_bytes = memory_bytes(options.limits.memory_mb, MIN_MEMORY_MB, DEFAULT_MEMORY_MB)?;
    let seed = options.seed.unwrap_or(0);
    let (mut spec, sampling) = if is_cube {
        let metric = options.metric.unwrap_or(Metric::Half);
        (cube::textbook::search_spec(&Cube::SOLVED, metric, memory_bytes), cube::textbook::SAMPLING)
    } else {
        let board = match &options.layout {
            Some(layout) => layout.read(options.rules)?.board,
            None => gap::dealt_board(
                seed,
                read_ranks(options.ranks)?,
                options.rules.unwrap_or(Rules::Gap),
            ),
        };
        (gap::textbook::search_spec(&board, memory_bytes), gap::textbook::sampling(&board))
    };
    spec.heuristic = audited.heuristic;
    let near = options.near.unwrap_or(DEFAULT_NEAR) as usize;
    let samples = options.samples.unwrap_or(DEFAULT_SAMPLES) as usize;
    start_task(Audit::new(spec, sampling, near, samples, seed.into()), budget, |run| {
        let audit = &run.job;
        HeuristicAudit {
            checked: audit.nodes(),
            overestimate: audit.overestimate.clone(),
            inconsistency: audit.inconsistency.clone(),
            mean_ratio: audit.mean_ratio(),
            exhaustive_to: audit.exhaustive_to(),
            levels: audit.levels.clone(),
            stopped_by: run.stopped_by(),
            stats: Stats::of(run),
        }
    })
}
