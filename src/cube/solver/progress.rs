//! A snapshot of a running search, and the rule that combines the snapshots of several workers into
//! one.

use super::{Checkpoint, Solver};
use crate::cube::{Tables, Turn};
use crate::search::{Job, Outcome, Run, Search, Status, Stop};
use serde::Serialize;

/// What a page needs in order to say how long a proof will take, and to resume it later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Forecast {
    /// The fraction of the tables that is done, while they are being built.
    pub building: Option<f64>,
    /// About how long raising the lower bound by one step will take.
    pub next_bound_ms: Option<f64>,
    /// About how long the rest of the proof would take one worker that has every table but the deep
    /// one.
    pub proof_ms: Option<f64>,
    /// How many times slower than a typical desktop the device has been.
    pub slowness: Option<f64>,
    pub checkpoint: Checkpoint,
}

/// What a search of a cube, or of one [`Share`](super::Share) of it, has achieved so far.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchProgress {
    pub outcome: Outcome<Turn>,
    pub stopped_by: Option<Stop>,
    pub nodes: u64,
    pub time_ms: f64,
    pub forecast: Forecast,
}

impl SearchProgress {
    pub fn of(run: &Run<Solver>, tables: &Tables) -> Self {
        let (solver, time_ms) = (&run.job, run.elapsed_ms());
        Self {
            outcome: solver.outcome(),
            stopped_by: run.stopped_by(),
            nodes: solver.nodes(),
            time_ms,
            forecast: solver.forecast(tables, time_ms),
        }
    }

    /// Combines the progress of all shares of a search. `self` is the progress from which they all
    /// started.
    ///
    /// A share that has not reported yet is `None` and counts as `self`, so a higher lower bound is
    /// claimed only once every share has proved it. Of equally short solutions, the first is kept.
    pub fn join(self, shares: &[Option<Self>]) -> Self {
        if shares.is_empty() {
            return self;
        }
        let length_of = |progress: &Self| progress.outcome.length.unwrap_or(u32::MAX);
        let (mut best, mut bound, mut none_within) = (&self, u32::MAX, true);
        for share in shares {
            let progress = share.as_ref().unwrap_or(&self);
            if length_of(progress) < length_of(best) {
                best = progress;
            }
            bound = bound.min(progress.outcome.lower_bound.unwrap_or(0));
            none_within &= progress.outcome.status == Status::NoneWithin;
        }
        let outcome = match best.outcome.length {
            Some(length) => Outcome::solved(best.outcome.moves.clone(), length, bound),
            None if none_within => Outcome::none_within(bound),
            None => Outcome::unknown(bound),
        };
        // A share with a higher bound has done all of this depth.
        let checkpoints = (shares.iter().map(|share| share.as_ref().unwrap_or(&self)))
            .filter(|share| share.outcome.lower_bound == outcome.lower_bound)
            .map(|share| share.forecast.checkpoint);
        let checkpoint = checkpoints.min().unwrap_or_default();
        let forecast = Forecast { checkpoint, ..Forecast::default() };
        let mut joined = Self { outcome, stopped_by: None, forecast, ..self };
        for share in shares.iter().flatten() {
            joined.nodes += share.nodes;
            joined.time_ms = joined.time_ms.max(self.time_ms + share.time_ms);
            // When one share meets a limit the caller stops the others, so that limit is the reason.
            if matches!(joined.stopped_by, None | Some(Stop::Caller)) {
                joined.stopped_by = share.stopped_by.or(joined.stopped_by);
            }
            let Forecast { building, next_bound_ms, proof_ms, slowness, .. } = &mut joined.forecast;
            *building = combine(*building, share.forecast.building, f64::min);
            // The bound rises when the slowest of the shares that are still at it has moved on.
            if share.outcome.lower_bound == joined.outcome.lower_bound {
                *next_bound_ms = combine(*next_bound_ms, share.forecast.next_bound_ms, f64::max);
                // The caller uses these two figures together, so both are taken from the same
                // share.
                if share.forecast.proof_ms > *proof_ms {
                    (*proof_ms, *slowness) = (share.forecast.proof_ms, share.forecast.slowness);
                }
            }
        }
        if joined.forecast.proof_ms.is_none() {
            joined.forecast.proof_ms = self.forecast.proof_ms;
            joined.forecast.slowness = self.forecast.slowness;
        }
        joined
    }
}

/// Applies `pick` if both numbers are present, and otherwise returns whichever is.
fn combine(first: Option<f64>, second: Option<f64>, pick: fn(f64, f64) -> f64) -> Option<f64> {
    first.zip(second).map(|(first, second)| pick(first, second)).or(first).or(second)
}
