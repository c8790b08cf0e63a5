//! `audit_heuristic`.

use super::options::{Limits, memory_bytes, options};
use super::reading::read_layout;
use super::results::Stats;
use super::task::{Started, task};
use super::textbook::{Fault, read_heuristic};
use super::values::{FromJs, Layout, bad_argument, field, to_js};
use crate::cube::{self, Cube, MIN_MEMORY_MB, Metric};
use crate::error::{Error, Result};
use crate::gap::{self, MAX_RANKS, MIN_RANKS, Rules};
use crate::search::audit::{Audit, AuditLevel, Counterexample, Inconsistency};
use crate::search::puzzle::EncodedMove as Move;
use crate::search::{Job, Stop};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

const TIME_MS: f64 = 10_000.0;
const MEMORY_MB: usize = 128;
const NEAR: u32 = 5000;
const SAMPLES: u32 = 300;
const CONTEST_RANKS: u32 = 7;

#[derive(Tsify)]
pub struct Audited {
    #[tsify(type = "\"cube\" | \"gap\"")]
    puzzle: JsValue,
    #[tsify(type = "Heuristic")]
    heuristic: JsValue,
}

impl FromJs for Audited {
    fn read(value: &JsValue) -> Result<Self> {
        Ok(Self { puzzle: field(value, "puzzle"), heuristic: field(value, "heuristic") })
    }
}

options! {
    pub struct AuditOptions<Move> {
        /// For the cube.
        metric: Metric = choice(),
        /// For Gap.
        rules: Rules = choice(),
        /// For Gap: the size of the deck.
        ranks: u32 = integer(MIN_RANKS.into()..=MAX_RANKS.into()),
        /// For Gap, in place of `ranks`: any layout with the deck, rules and aces to use.
        layout: Layout = unchecked(),
        /// How many of the positions nearest to the goal to check.
        near: u32 = integer(0..=u32::MAX),
        /// How many positions further out to solve. All on their solutions are checked.
        samples: u32 = integer(0..=u32::MAX),
        seed: u32 = integer(0..=u32::MAX),
        ..limits: Limits<HeuristicAudit<Move>>,
    }
}

#[derive(Serialize, Tsify)]
pub struct HeuristicAudit<Move> {
    /// How many positions. Finding no fault among them proves nothing of the others.
    checked: f64,
    /// Of those checked, the nearest to the goal whose estimate is too high.
    overestimate: Option<Counterexample<Move>>,
    /// Likewise, the nearest with a move across which the estimate falls by more than 1.
    inconsistency: Option<Inconsistency<Move>>,
    /// The estimate as a part of the true distance, averaged over the distances.
    mean_ratio: Option<f64>,
    /// Every position this near to the goal was checked.
    exhaustive_to: Option<u32>,
    /// By distance, from 0.
    levels: Vec<AuditLevel>,
    stopped_by: Option<Stop>,
    stats: Stats,
}

#[inline(never)]
pub fn start(
    Audited { puzzle, heuristic }: Audited,
    options: AuditOptions<Move>,
) -> Result<Started<HeuristicAudit<Move>>> {
    let AuditOptions { metric, rules, ranks, layout, near, samples, seed, limits } = options;
    let is_cube = puzzle == "cube";
    if !is_cube && puzzle != "gap" {
        return Err(bad_argument("puzzle", "\"cube\" or \"gap\"", &puzzle));
    }
    for (is_out_of_place, option, other) in [
        (!is_cube && metric.is_some(), "metric", "puzzle"),
        (is_cube && rules.is_some(), "rules", "puzzle"),
        (is_cube && ranks.is_some(), "ranks", "puzzle"),
        (is_cube && layout.is_some(), "layout", "puzzle"),
        (ranks.is_some() && layout.is_some(), "ranks", "layout"),
    ] {
        if is_out_of_place {
            let error = Error::bad_option(option, &format!("left out with this {other}"), "given");
            return Err(error.relating("conflicts_with", other));
        }
    }

    let memory_bytes = memory_bytes(&limits.memory_mb, MIN_MEMORY_MB, MEMORY_MB)?;
    let (mut spec, sampling) = if is_cube {
        let metric = metric.unwrap_or(Metric::Half);
        (cube::textbook::search_spec(&Cube::SOLVED, metric, memory_bytes), cube::textbook::SAMPLING)
    } else {
        let ranks = ranks.unwrap_or(CONTEST_RANKS) as u8;
        let board = match &layout {
            Some(layout) => read_layout(layout, rules)?.board,
            None => gap::dealt_board(seed.unwrap_or(0), ranks, rules.unwrap_or(Rules::Gap)),
        };
        (gap::textbook::search_spec(&board, memory_bytes), gap::textbook::sampling(&board))
    };
    let fault = Fault::default();
    spec.heuristic = read_heuristic(&heuristic, &fault)?;
    let (near, samples) = (near.unwrap_or(NEAR) as usize, samples.unwrap_or(SAMPLES) as usize);
    let audit = Audit::new(spec, sampling, near, samples, seed.unwrap_or(0).into());
    Ok(fault.ends(task(audit, limits.budget(TIME_MS), |run| {
        let audit = &run.job;
        to_js(&HeuristicAudit {
            checked: audit.nodes() as f64,
            overestimate: audit.overestimate.clone(),
            inconsistency: audit.inconsistency.clone(),
            mean_ratio: audit.mean_ratio(),
            exhaustive_to: audit.exhaustive_to(),
            levels: audit.levels.clone(),
            stopped_by: run.stopped_by(),
            stats: Stats::of(run),
        })
    })))
}
