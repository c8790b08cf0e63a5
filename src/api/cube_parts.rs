//! A search for a whole cube that several workers share, and that can be resumed later.

use super::inputs::Text;
use super::results::{SolveResult, Stats};
use super::solve_cube::{CubeOptions, CubeQuery};
use super::task::{Started, Task, ThreadContext, advance};
use crate::cube::notation::without_rotations;
use crate::cube::{
    self, Checkpoint, DeepTableSize, Forecast, Request, SearchProgress, Share, Solver, Tables, Turn,
};
use crate::error::Result;
use crate::search::{Flow, Run, Stop};
use serde::Serialize;

/// One worker's part of a search.
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CubeSearchPart {
    pub cube: Text,
    /// A solution found before, as text.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub known: Option<String>,
    /// A lower bound that was proved before.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub lower_bound: Option<u32>,
    /// How far the search for a solution of the length `lower_bound` had come.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub checkpoint: Option<Checkpoint>,
    /// The [`Forecast::slowness`] that an earlier search measured.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub slowness: Option<f64>,
    /// Which of `shares` equal parts to search. The report's bound holds for that part alone.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub share: Option<u32>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub shares: Option<u32>,
    /// Whether the search may build the tables that repay their cost only in a long search.
    pub large_tables: bool,
    /// The id of the deep table that a lean worker relies on, in place of the other large tables.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub lean_table: Option<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CubeReport {
    #[serde(flatten)]
    pub result: SolveResult<Turn>,
    /// How long the rest of the search will take. A result of `solve_cube` has none.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub forecast: Forecast,
}

impl From<SearchProgress> for CubeReport {
    fn from(progress: SearchProgress) -> Self {
        let SearchProgress { outcome, stopped_by, nodes, time_ms, forecast } = progress;
        let result = SolveResult::new(outcome, stopped_by, Stats { nodes, time_ms });
        Self { result, forecast }
    }
}

/// Starts one part of a search whose options pass [`CubeOptions::can_share_search`].
pub fn start(part: CubeSearchPart, options: CubeOptions) -> Started<CubeReport> {
    let query = CubeQuery::read(&part.cube, options)?;
    let share = Share { index: part.share.unwrap_or(0), count: part.shares.unwrap_or(1) };
    assert!(share.index < share.count, "no such share");
    let request = query.request()?;
    let lean_table =
        DeepTableSize::all(request.metric).find(|size| Some(size.layout().id) == part.lean_table);
    let request = Request { share, build_large_tables: part.large_tables, lean_table, ..request };
    let mut solver = query.whole_cube_solver(request);
    solver.resume(part.lower_bound.unwrap_or(0), part.checkpoint.unwrap_or_default());
    solver.assume_slowness(part.slowness);
    let mut task = PartTask(Run::new(solver, query.budget));
    task.offer(&part.known.unwrap_or_default())?;
    Ok(Box::new(task))
}

struct PartTask(Run<Solver>);

impl Task<CubeReport> for PartTask {
    fn advance(&mut self, for_ms: f64) -> Flow {
        let flow = advance(&mut self.0, for_ms);
        let elapsed_ms = self.0.elapsed_ms();
        self.0.job.note_time(elapsed_ms);
        flow
    }

    fn stop(&mut self) {
        self.0.stop(Stop::Caller);
    }

    fn report(&self) -> CubeReport {
        Tables::with(|tables| SearchProgress::of(&self.0, tables)).into()
    }

    fn offer(&mut self, moves: &str) -> Result<()> {
        self.0.job.offer(&without_rotations(&cube::read_moves(moves)?));
        Ok(())
    }
}
