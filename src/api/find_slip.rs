//! `find_slip`: works out which cube a person holds after a slip, which is a mistake in following
//! moves, such as leaving one out.

use super::inputs::{CubeMoves, Text};
use super::options::{Limits, memory_bytes, options};
use super::results::Stats;
use super::task::{Started, start_task};
use crate::cube::slip::{Finding, MAX_MOVES, MEMORY_MB, SlipFinder, SlippedMove};
use crate::cube::{self, Face};
use crate::error::Cause;
use crate::search::{Run, Stop};
use serde::Serialize;

const DEFAULT_TIME_MS: f64 = 10_000.0;

/// A person set out to make `moves` on `cube`, and their cube now shows `seen`.
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlipQuestion {
    pub cube: Text,
    pub moves: CubeMoves,
    /// Facelets or a net, with `?` for each sticker that has not been looked at.
    pub seen: Text,
}

options! {
    pub struct SlipOptions {
        ..limits: Limits<SlipResult>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum SlipStatus {
    /// The evidence points clearly to one cube.
    Found,
    /// Another face is needed.
    Ambiguous,
    /// No cube within two slips fits.
    NoMatch,
    /// A limit was met first.
    Unknown,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlipResult {
    pub status: SlipStatus,
    /// The cube as `read_cube` gives it, held as in `seen`; `null` unless found.
    pub position: Option<String>,
    /// The simplest explanation; empty unless found, and if nothing went wrong.
    pub slips: Vec<SlippedMove>,
    /// The face that would tell most; `null` unless ambiguous.
    pub look_at: Option<Face>,
    /// `null` when the search finished.
    pub stopped_by: Option<Stop>,
    pub stats: Stats,
}

/// Starts looking for the cube within two slips that fits the stickers seen.
pub fn start(question: SlipQuestion, options: SlipOptions) -> Started<SlipResult> {
    let budget = options.limits.budget(DEFAULT_TIME_MS)?;
    // The search never needs more than `MEMORY_MB`, so this only refuses a lower limit.
    memory_bytes(options.limits.memory_mb, MEMORY_MB, MEMORY_MB)?;
    let start = cube::read(&question.cube, None).map_err(|error| error.in_argument("cube"))?;
    let moves = cube::read_moves(&question.moves.0).map_err(|error| error.in_argument("moves"))?;
    if moves.len() > MAX_MOVES {
        return Err(Cause::TooManyMoves { limit: MAX_MOVES }.into());
    }
    let seen = cube::read_partial(&question.seen).map_err(|error| error.in_argument("seen"))?;
    start_task(SlipFinder::new(&start.cube, start.colours.centres(), moves, &seen), budget, report)
}

fn report(run: &Run<SlipFinder>) -> SlipResult {
    let (status, position, slips, look_at) = match run.job.finding().cloned() {
        Some(Finding::Found { cube, slips }) => {
            (SlipStatus::Found, Some(cube.to_string()), slips, None)
        }
        Some(Finding::Ambiguous { look_at }) => {
            (SlipStatus::Ambiguous, None, Vec::new(), Some(look_at))
        }
        Some(Finding::NoMatch) => (SlipStatus::NoMatch, None, Vec::new(), None),
        None => (SlipStatus::Unknown, None, Vec::new(), None),
    };
    let (stopped_by, stats) = (run.stopped_by(), Stats::of(run));
    SlipResult { status, position, slips, look_at, stopped_by, stats }
}
