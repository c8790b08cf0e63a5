//! `prepare_cube` and `shuffle_cube`, which work with this thread's pruning tables.

use super::options::{Progress, at_least, excludes, in_range, memory_bytes, options, random_below};
use super::task::{Started, ThreadContext, finished_task, start_task};
use crate::cube::method::LayersStage;
use crate::cube::{MIN_MEMORY_MB, Metric, Preparation, Request, Shuffle, Tables, Turn};
use crate::error::Result;
use crate::search::Budget;
use serde::Serialize;

const MAX_SHUFFLE_TURNS: u32 = 1000;
/// A seed that is chosen for the user is below this, so that it is short enough to say aloud.
const RANDOM_SEED_LIMIT: u32 = 1_000_000_000;

pub(super) fn cube_memory_bytes(memory_mb: Option<f64>) -> Result<usize> {
    memory_bytes(memory_mb, MIN_MEMORY_MB, Request::DEFAULT_MEMORY_MB)
}

options! {
    /// The options that decide which tables a search uses.
    pub struct TableOptions {
        metric: Metric,
        memory_mb: f64,
    }
}

impl TableOptions {
    pub fn metric(&self) -> Metric {
        self.metric.unwrap_or(Metric::Half)
    }

    pub fn memory_bytes(&self) -> Result<usize> {
        cube_memory_bytes(self.memory_mb)
    }
}

options! {
    pub struct PrepareOptions {
        time_ms: f64,
        ..tables: TableOptions,
        ..progress: Progress<Readiness>,
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Readiness {
    pub ready: bool,
    /// From 0 to 1.
    pub fraction: f64,
}

/// Starts building the tables that `solve_cube` would use.
pub fn start_preparation(options: PrepareOptions) -> Started<Readiness> {
    let time_ms = at_least("time_ms", options.time_ms.unwrap_or(f64::INFINITY), 0)?;
    let job = Preparation::new(options.tables.metric(), options.tables.memory_bytes()?);
    start_task(job, Budget::time(time_ms), |run| Readiness {
        ready: run.job.ready(),
        fraction: run.job.fraction(),
    })
}

options! {
    pub struct ShuffleOptions {
        /// A whole number below 2³². Without it, one is chosen at random.
        seed: u32,
        /// How far from solved, counted in `metric`. Without it, the cube is uniformly random.
        turns: u32,
        metric: Metric,
        /// A stage of the method `"layers"`, which is then the next to do on the cube.
        stage: LayersStage,
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shuffled {
    pub seed: u32,
    pub position: String,
    /// What makes this cube from a solved one.
    pub moves: Vec<Turn>,
    /// Whether it is proved that no solution is shorter than `turns`.
    pub optimal: bool,
}

pub fn start_shuffle(options: ShuffleOptions) -> Started<Shuffled> {
    in_range("turns", options.turns.unwrap_or(0), 0..=MAX_SHUFFLE_TURNS)?;
    excludes(("turns", options.turns.is_some()), &[("stage", options.stage.is_some())])?;
    let seed = options.seed.unwrap_or_else(|| random_below(RANDOM_SEED_LIMIT));
    let metric = options.metric.unwrap_or(Metric::Half);
    let Shuffle { cube, turns, is_shortest } =
        Tables::with(|tables| match (options.turns, options.stage) {
            (Some(length), _) => Shuffle::of_length(seed.into(), length, metric, tables),
            (None, Some(stage)) => Shuffle::at_stage(seed.into(), stage, tables),
            (None, None) => Shuffle::random(seed.into(), tables),
        });
    let optimal = is_shortest && options.turns.is_some();
    finished_task(Shuffled { seed, position: cube.to_string(), moves: turns, optimal })
}
