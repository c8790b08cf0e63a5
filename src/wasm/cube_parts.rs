//! A page's search for a cube, which may be split among its workers.

use super::results::{SolveResult, Stats};
use super::solve_cube::{CubeOptions, Order};
use super::task::{Shared, Started, hearing_task};
use super::values::{FromJs, Js, Text, field, to_js, whole_number};
use super::words::word_of;
use crate::cube::{self, Checkpoint, Forecast, SearchProgress, Share, Solver, Tables, Turn};
use crate::error::Result;
use crate::search::{Outcome, Run, Status};
use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// One worker's part of a search.
#[derive(Tsify)]
pub struct CubePart {
    cube: Text,
    /// A solution found before, as text.
    #[tsify(optional)]
    known: Option<String>,
    /// A bound proved before.
    #[tsify(optional)]
    lower_bound: Option<u32>,
    /// How far the search for a solution of that length had come.
    #[tsify(optional)]
    checkpoint: Option<Checkpoint>,
    /// Which of `shares` equal parts to search. The report's bound holds for that part alone.
    #[tsify(optional)]
    share: Option<u32>,
    #[tsify(optional)]
    shares: Option<u32>,
    large_tables: bool,
}

impl FromJs for CubePart {
    fn read(part: &JsValue) -> Result<Self> {
        Ok(Self {
            cube: field(part, "cube").unchecked_into(),
            known: field(part, "known").as_string(),
            lower_bound: whole_field(part, "lower_bound"),
            checkpoint: whole_field(part, "checkpoint").map(Checkpoint),
            share: whole_field(part, "share"),
            shares: whole_field(part, "shares"),
            large_tables: field(part, "large_tables").as_bool() == Some(true),
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct CubeReport {
    #[serde(flatten)]
    result: SolveResult<Turn>,
    /// The textbook search has none.
    #[tsify(optional)]
    outlook: Forecast,
}

pub fn start(part: CubePart, options: CubeOptions) -> Result<Started<CubeReport>> {
    let mut order = Order::read(&part.cube, &options)?;
    let share = Share { index: part.share.unwrap_or(0), count: part.shares.unwrap_or(1) };
    assert!(share.index < share.count, "no such share");
    order.request.share = share;
    order.request.build_large_tables = part.large_tables;
    let mut solver = order.solver();
    solver.resume(part.lower_bound.unwrap_or(0), part.checkpoint.unwrap_or_default());
    solver.offer(&turns_of(part.known)?);
    let report = |run: &Run<Solver>| report(Tables::with(|tables| SearchProgress::of(run, tables)));
    // The news is a solution that another worker has found.
    Ok(hearing_task(solver, order.budget, report, |solver, news| {
        solver.offer(&turns_of(news.as_string())?);
        Ok(())
    }))
}

/// The report on a whole cube, from the one with which its shares started and their own so far.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn join_shares(
    whole: &Js<CubeReport>,
    #[wasm_bindgen(unchecked_param_type = "readonly (CubeReport | undefined)[]")] shares: &Array,
) -> Result<Js<CubeReport>> {
    let mut standings = Vec::new();
    for share in shares.iter() {
        standings.push(if share.is_undefined() { None } else { Some(standing_of(&share)?) });
    }
    Ok(report(standing_of(whole)?.join(&standings)))
}

#[inline(never)]
fn report(
    SearchProgress { outcome, stopped_by, nodes, time_ms, forecast: outlook }: SearchProgress,
) -> Js<CubeReport> {
    let stats = Stats { nodes: nodes as f64, time_ms };
    to_js(&CubeReport { result: SolveResult::new(outcome, stopped_by, stats), outlook })
}

/// Undoes [`report`].
fn standing_of(report: &JsValue) -> Result<SearchProgress> {
    let number = |group, name| field(&field(report, group), name).as_f64();
    let moves = field(report, "moves").unchecked_into::<Array>().join(" ");
    Ok(SearchProgress {
        outcome: Outcome {
            status: word_of(&field(report, "status")).unwrap_or(Status::Unknown),
            moves: turns_of(moves.as_string())?,
            length: whole_field(report, "length"),
            lower_bound: whole_field(report, "lower_bound"),
        },
        stopped_by: word_of(&field(report, "stopped_by")).ok(),
        nodes: number("stats", "nodes").unwrap_or(0.0) as u64,
        time_ms: number("stats", "time_ms").unwrap_or(0.0),
        forecast: Forecast {
            building: number("outlook", "building"),
            next_bound_ms: number("outlook", "next_bound_ms"),
            proof_ms: number("outlook", "proof_ms"),
            slowness: number("outlook", "slowness"),
            checkpoint: Checkpoint(number("outlook", "checkpoint").unwrap_or(0.0) as u32),
        },
    })
}

#[inline(never)]
fn whole_field(object: &JsValue, name: &str) -> Option<u32> {
    whole_number(&field(object, name))
}

fn turns_of(moves: Option<String>) -> Result<Vec<Turn>> {
    let reading = cube::read(&moves.unwrap_or_default(), Some(cube::Format::Moves))?;
    Ok(reading.turns.unwrap_or_default())
}
