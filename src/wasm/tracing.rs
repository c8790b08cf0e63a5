//! What the `explain` figures and the lab draw.

use super::options::options;
use super::reading::{cube_reading, read_layout};
use super::results::SolveResult;
use super::solve_cube::{self, CubeOptions, Order, read_goal};
use super::solve_gap::{GapOptions, gap_limits};
use super::task::{Started, task};
use super::textbook::{Fault, textbook};
use super::values::{FromJs, Js, Layout, Text, text_of, to_js};
use crate::cube::Metric;
use crate::cube::geometry::{STICKERS, face_of};
use crate::cube::textbook::{TwistTable, misplaced_bound};
use crate::error::Result;
use crate::gap;
use crate::search::puzzle::EncodedMove as AnyMove;
use crate::search::trace::{self, Collision, Level, Round};
use crate::search::{Algorithm, Budget, DuplicateCheck, Search};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// How breadth-first search remembers boards.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Table {
    /// By the whole board.
    Exact,
    /// By a key folded in base 2, so the outcome may be wrong.
    Folded,
    /// Not at all.
    None,
}

options! {
    pub struct GapTraceOptions {
        table: Table = choice(),
        /// Canonical positions, one a line. A collision that drops one is the one reported.
        watch: Text = unchecked(),
        ..search: GapOptions,
    }
}

#[derive(Serialize, Tsify)]
pub struct Trace<'a> {
    result: SolveResult<AnyMove>,
    /// The most states held, and the bytes that they and any tables take.
    stored: usize,
    bytes: usize,
    duplicates: f64,
    collisions: f64,
    collision: &'a Option<Collision>,
    /// Empty until the search has ended.
    rounds: &'a [Round],
    round_count: u32,
    levels: Vec<Level>,
}

/// Without a textbook algorithm, the search is breadth first.
#[inline(never)]
pub fn trace_gap(layout: Layout, options: GapTraceOptions) -> Result<Started<Trace<'static>>> {
    let GapOptions { algorithm, rules, guidance, .. } = &options.search;
    let (budget, memory_bytes) = gap_limits(&guidance.limits)?;
    let board = read_layout(&layout, *rules)?.board;
    let mut spec = gap::textbook::search_spec(&board, memory_bytes);
    spec.duplicate_check = match options.table {
        Some(Table::Folded) => gap::textbook::folded_duplicate_check(&board),
        Some(Table::None) => DuplicateCheck::Off,
        _ => DuplicateCheck::Exact,
    };
    let algorithm = algorithm.and_then(|algorithm| algorithm.textbook());
    let (search, fault) = textbook(algorithm.unwrap_or(Algorithm::BreadthFirst), spec, guidance)?;
    let mut trace = trace::Trace::new(search);
    if let Some(watch) = &options.watch {
        trace.watched = text_of(watch, "watch")?.lines().map(String::from).collect();
    }
    Ok(start(trace, fault, budget))
}

/// Without a textbook algorithm, the search is IDA*.
#[inline(never)]
pub fn trace_cube(cube: Text, options: CubeOptions) -> Result<Started<Trace<'static>>> {
    let order = Order::read(&cube, &options)?;
    let algorithm = options.textbook().unwrap_or(Algorithm::IterativeDeepening);
    let (search, fault) = textbook(algorithm, solve_cube::spec(&order), &options.guidance)?;
    Ok(start(trace::Trace::new(search), fault, order.budget))
}

#[inline(never)]
fn start(trace: trace::Trace, fault: Fault, budget: Budget) -> Started<Trace<'static>> {
    fault.ends(task(trace, budget, |run| {
        let trace = &run.job;
        to_js(&Trace {
            result: SolveResult::of(trace.outcome(), run),
            stored: trace.search.stored(),
            bytes: trace.search.bytes(),
            duplicates: trace.duplicates as f64,
            collisions: trace.collisions as f64,
            collision: &trace.collision,
            rounds: if run.has_ended() { &trace.rounds } else { &[] },
            round_count: trace.round_count,
            levels: trace.levels(),
        })
    }))
}

options! {
    pub struct CubeTerms {
        metric: Metric = choice(),
        goal: Text = unchecked(),
    }
}

/// Two lower bounds for a cube: from its stickers, and from a small table of the corners' twists.
#[derive(Serialize, Tsify)]
pub struct CubeBounds {
    /// The cube whose solutions lead to the goal.
    position: String,
    /// Its stickers that are off their centre's colour, and the bound that they give.
    misplaced: Vec<usize>,
    h: u32,
    /// The cube's index in the table.
    entry: usize,
    bound: u32,
    /// How many of the table's indexes hold each bound.
    counts: Vec<usize>,
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn cube_bounds(cube: &Text, options: &Js<CubeTerms>) -> Result<Js<CubeBounds>> {
    let CubeTerms { metric, goal } = CubeTerms::read(options)?;
    let cube = cube_reading(cube, None)?.cube.relative_to(&read_goal(&goal)?);
    let (table, colours) = (TwistTable::build(metric.unwrap_or(Metric::Half)), cube.facelets());
    Ok(to_js(&CubeBounds {
        position: cube.to_string(),
        misplaced: (0..STICKERS).filter(|&at| colours[at] != face_of(at)).collect(),
        h: misplaced_bound(&cube),
        entry: TwistTable::entry(&cube.twists),
        bound: table.bound(&cube.twists).into(),
        counts: table.counts(),
    }))
}
