//! The textbook searches step by step, and the cube's lower bounds, for the figures and the lab.

use super::inputs::{Layout, Text};
use super::options::options;
use super::results::SolveResult;
use super::solve_cube::{CubeOptions, CubeQuery};
use super::solve_gap::{GapOptions, gap_limits};
use super::task::{Started, start_task};
use crate::cube::geometry::{STICKERS, face_of};
use crate::cube::textbook::{TwistTable, misplaced_bound};
use crate::cube::{self, Cube};
use crate::error::Result;
use crate::gap;
use crate::search::graph::{GraphStep, GraphTrace, Vertex};
use crate::search::puzzle::EncodedMove as AnyMove;
use crate::search::trace::{self, Collision, Level, Round};
use crate::search::{Algorithm, Budget, DuplicateCheck, Search};
use serde::{Deserialize, Serialize, Serializer};

/// How breadth-first search remembers the boards that it has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Table {
    /// By the whole board.
    Exact,
    /// By the hash `key = 2 × key + cell` alone. Boards can collide, so the outcome may be wrong.
    Folded,
    /// Not at all.
    None,
}

options! {
    pub struct GapTraceOptions {
        table: Table,
        /// Positions, one on each line. A collision that drops one of them is reported in
        /// preference to any other.
        watch: Text,
        ..search: GapOptions,
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Trace {
    pub result: SolveResult<AnyMove>,
    /// The most states held at once.
    pub stored: usize,
    /// The memory that those states and any tables take.
    pub bytes: usize,
    /// How many states were dropped as seen before.
    pub duplicates: u64,
    /// How many of those were in fact new, and only shared a key with another.
    pub collisions: u64,
    pub collision: Option<Collision>,
    /// Empty until the search has ended.
    pub rounds: Vec<Round>,
    pub round_count: u32,
    pub levels: Vec<Level>,
}

/// Writes a move of either puzzle in that puzzle's own form. Only a cube's codes fit in a byte.
impl Serialize for AnyMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match u8::try_from(self.code) {
            Ok(_) => cube::textbook::turn_of(*self).serialize(serializer),
            Err(_) => gap::textbook::move_of(*self).serialize(serializer),
        }
    }
}

/// Starts tracing a search of Gap, which is breadth first unless `algorithm` names another.
pub fn start_gap(layout: Layout, options: GapTraceOptions) -> Started<Trace> {
    let GapTraceOptions { table, watch, search } = options;
    let algorithm = search.textbook()?.unwrap_or(Algorithm::BreadthFirst);
    let (budget, memory_bytes) = gap_limits(&search.limits)?;
    let board = layout.read(search.rules)?.board;
    let mut spec = search.search_spec(&board, memory_bytes);
    spec.duplicate_check = match table.unwrap_or(Table::Exact) {
        Table::Exact => DuplicateCheck::Exact,
        Table::Folded => gap::textbook::folded_duplicate_check(&board),
        Table::None => DuplicateCheck::Off,
    };
    let mut trace = trace::Trace::new(search.guidance.search(algorithm, spec));
    trace.watched = watch.unwrap_or_default().lines().map(String::from).collect();
    start(trace, budget)
}

/// Starts tracing a search of the cube, which is IDA* unless `algorithm` names another.
pub fn start_cube(cube: Text, options: CubeOptions) -> Started<Trace> {
    let algorithm = options.textbook().unwrap_or(Algorithm::IdaStar);
    let query = CubeQuery::read(&cube, options)?;
    let budget = query.budget;
    start(trace::Trace::new(query.textbook_search(algorithm)?), budget)
}

fn start(trace: trace::Trace, budget: Budget) -> Started<Trace> {
    start_task(trace, budget, |run| {
        let trace = &run.job;
        Trace {
            result: SolveResult::of(trace.outcome(), run),
            stored: trace.search.stored(),
            bytes: trace.search.bytes(),
            duplicates: trace.duplicates,
            collisions: trace.collisions,
            collision: trace.collision.clone(),
            rounds: if run.has_ended() { trace.rounds.clone() } else { Vec::new() },
            round_count: trace.round_count,
            levels: trace.levels(),
        }
    })
}

options! {
    pub struct GapGraphOptions {
        /// A larger graph is not listed.
        max_vertices: usize,
        ..search: GapOptions,
    }
}

/// A deal's whole state graph, and a search on it.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GraphSearch {
    /// Empty if there are more than `max_vertices`.
    pub vertices: Vec<Vertex>,
    pub steps: Vec<GraphStep>,
    pub result: SolveResult<AnyMove>,
}

/// Starts a search of Gap on its state graph. It is breadth first unless `algorithm` names another.
pub fn start_gap_graph(layout: Layout, options: GapGraphOptions) -> Started<GraphSearch> {
    let GapGraphOptions { max_vertices, search } = options;
    let algorithm = search.textbook()?.unwrap_or(Algorithm::BreadthFirst);
    let (budget, memory_bytes) = gap_limits(&search.limits)?;
    let spec = search.search_spec(&layout.read(search.rules)?.board, memory_bytes);
    let trace = GraphTrace::new(search.guidance.search(algorithm, spec), max_vertices.unwrap_or(0));
    start_task(trace, budget, |run| GraphSearch {
        vertices: run.job.vertices.clone(),
        steps: run.job.steps.clone(),
        result: SolveResult::of(run.job.search.outcome(), run),
    })
}

/// Two lower bounds for a cube: from its stickers, and from a small table of the corners' twists.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CubeBounds {
    /// The cube relative to the goal: the moves that solve it take the given cube to the goal.
    pub position: String,
    /// Its stickers that differ from their face's centre.
    pub misplaced: Vec<usize>,
    /// The bound that those stickers give.
    pub h: u32,
    /// The cube's index in the table.
    pub entry: usize,
    /// The bound that the table gives.
    pub bound: u32,
    /// How many of the table's entries hold each bound.
    pub counts: Vec<usize>,
}

/// Of the options, only `goal` and `metric` matter.
pub fn cube_bounds(cube: &str, options: &CubeOptions) -> Result<CubeBounds> {
    let cube = cube.parse::<Cube>()?.relative_to(&options.check()?.whole_cube()?);
    let (table, colours) = (TwistTable::build(options.counting().metric()), cube.facelets());
    Ok(CubeBounds {
        position: cube.to_string(),
        misplaced: (0..STICKERS).filter(|&at| colours[at] != face_of(at)).collect(),
        h: misplaced_bound(&cube),
        entry: TwistTable::entry(&cube.twists),
        bound: table.bound(&cube.twists).into(),
        counts: table.counts(),
    })
}
