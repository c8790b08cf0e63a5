//! `solve_cube`.

use super::cube_goals::{self, MOST_SLACK, check_together};
use super::cube_tables::cube_memory_bytes;
use super::options::{bad_option, options};
use super::reading::{check_length, cube_reading};
use super::results::SolveResult;
use super::task::{Started, task};
use super::textbook::{Guidance, textbook};
use super::values::{Js, Text, as_text, to_js};
use crate::cube::goals::{Counting, Goal, Until};
use crate::cube::method::{Method, Stage};
use crate::cube::notation::{LayerTurn, without_rotations};
use crate::cube::{self, Cube, Format as CubeFormat, Metric, Request, Solver, Target, Turn};
use crate::error::{Error, Result};
use crate::search::{Algorithm, Budget, Job, Outcome, Run, Search, SearchSpec};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::{JsCast, JsValue};

pub const CUBE_TIME_MS: f64 = 1000.0;
/// No cube needs more face turns, so a longer scramble undone is not worth keeping.
pub const GODS_NUMBER: u32 = 20;

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum CubeAlgorithm {
    Auto,
    Bfs,
    Bidirectional,
    Greedy,
    Astar,
    Ida,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum CubeMetric {
    Half,
    Quarter,
    Slice,
}

options! {
    pub struct CubeOptions {
        algorithm: CubeAlgorithm = choice(),
        metric: CubeMetric = choice(),
        format: CubeFormat = choice(),
        /// Stop as soon as a solution this short is found.
        #[tsify(type = "number | null")]
        target_length: u64 = limit(),
        /// Accept no longer solution.
        #[tsify(type = "number | null")]
        max_length: u64 = limit(),
        /// The cube to reach, in any form that `cube` takes. Facelets and nets may hold `?` for a
        /// sticker that can be anything.
        goal: Text = unchecked(),
        /// A named goal, in place of `goal`.
        until: Until = choice(),
        /// With `until`: take the best of the 24 ways to hold the cube.
        anywhere: bool = flag(),
        /// The turns that may be used, such as `"R U"`. `R2` allows only itself.
        #[tsify(type = "string")]
        allow: JsValue = unchecked(),
        /// List up to this many solutions, shortest first; may be `Infinity`.
        solutions: usize = count(),
        /// With `solutions`: also those up to this many moves longer than the shortest.
        slack: u32 = integer(0..=MOST_SLACK),
        /// Solve in stages that a person can follow.
        method: Method = choice(),
        /// Moves that are already known to reach the goal. They are the search's first answer.
        #[tsify(type = "string | readonly string[]")]
        known: JsValue = unchecked(),
        ..guidance: Guidance<CubeResult<'static>>,
    }
    where check_together
}

impl CubeOptions {
    pub fn textbook(&self) -> Option<Algorithm> {
        match self.algorithm? {
            CubeAlgorithm::Auto => None,
            CubeAlgorithm::Bfs => Some(Algorithm::BreadthFirst),
            CubeAlgorithm::Bidirectional => Some(Algorithm::Bidirectional),
            CubeAlgorithm::Greedy => Some(Algorithm::Greedy),
            CubeAlgorithm::Astar => Some(Algorithm::AStar),
            CubeAlgorithm::Ida => Some(Algorithm::IterativeDeepening),
        }
    }

    pub fn counting(&self) -> Counting {
        match self.metric {
            None | Some(CubeMetric::Half) => Counting::Faces(Metric::Half),
            Some(CubeMetric::Quarter) => Counting::Faces(Metric::Quarter),
            Some(CubeMetric::Slice) => Counting::Slices,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct CubeResult<'a> {
    #[serde(flatten)]
    pub result: SolveResult<LayerTurn>,
    /// With `anywhere`: the rotations after which the goal stands as it is defined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<&'a [LayerTurn]>,
    /// With `solutions`: shortest first, beginning with `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<&'a [LayerTurn]>>,
    /// With `solutions` and `anywhere`: each solution's `hold`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<Vec<&'a [LayerTurn]>>,
    /// With `solutions`: true only on proof that none is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all_found: Option<bool>,
    /// With `method`: empty until they solve the cube.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<Vec<&'a Stage>>,
}

impl CubeResult<'_> {
    pub fn new(result: SolveResult<LayerTurn>) -> Self {
        Self { result, hold: None, solutions: None, holds: None, all_found: None, stages: None }
    }
}

pub fn length_limit(limit: Option<u64>) -> Option<u32> {
    limit.map(|limit| limit.min(u16::MAX.into()) as u32)
}

/// A cube and its options, read and checked.
pub struct Order {
    pub request: Request,
    pub budget: Budget,
    /// The turns that made the cube, where the input gave them.
    scramble: Vec<Turn>,
    known: Vec<Turn>,
}

impl Order {
    pub fn read(cube: &Text, options: &CubeOptions) -> Result<Self> {
        let memory_bytes = cube_memory_bytes(&options.guidance.limits.memory_mb)?;
        let reading = cube_reading(cube, options.format)?;
        let goal = read_goal(&options.goal)?;
        let known = read_known(&options.known, &reading.cube, &Goal::exactly(&goal), false)?;
        let request = Request {
            metric: options.counting().metric(),
            target_length: length_limit(options.target_length),
            max_length: length_limit(options.max_length),
            memory_bytes,
            ..Request::new(reading.cube.relative_to(&goal))
        };
        let scramble = Turn::simplify(reading.turns.unwrap_or_default());
        Ok(Self {
            request,
            budget: options.guidance.limits.budget(CUBE_TIME_MS),
            scramble,
            known: without_rotations(&known),
        })
    }

    /// The solver, with the scramble undone as its first answer.
    pub fn solver(&self) -> Solver {
        let mut solver = Solver::new(self.request);
        solver.offer(&self.known);
        if Metric::Half.length(&self.scramble) <= GODS_NUMBER {
            solver.offer(&Turn::undo(&self.scramble));
        }
        solver
    }
}

/// The option `known`, or no moves if it is left out.
pub fn read_known(
    known: &Option<JsValue>,
    cube: &Cube,
    goal: &Goal,
    anywhere: bool,
) -> Result<Vec<LayerTurn>> {
    let Some(known) = known else { return Ok(Vec::new()) };
    let refusal = |found: &str| Error::bad_option("known", "moves that reach the goal", found);
    let text = match known.dyn_ref::<js_sys::Array>() {
        Some(moves) => moves
            .iter()
            .map(|next| next.as_string())
            .collect::<Option<Vec<_>>>()
            .map(|moves| moves.join(" ")),
        None => known.as_string(),
    };
    let text = text.ok_or_else(|| bad_option("known", "moves, as text or an array", known))?;
    let moves = cube::read_moves(&text).map_err(|error| refusal(&format!("these ({error})")))?;
    if goal.is_reached(cube, &moves, anywhere) {
        Ok(moves)
    } else {
        Err(refusal("moves that miss it"))
    }
}

/// The option `goal`, where it must be one cube.
pub fn read_goal(goal: &Option<Text>) -> Result<Cube> {
    match read_target(goal.as_ref())? {
        Target::Cube(cube) => Ok(cube),
        Target::Mask(_) => Err(Error::bad_option("goal", "a whole cube", "one with ?")),
    }
}

pub fn read_target(goal: Option<&Text>) -> Result<Target> {
    let Some(goal) = goal else { return Ok(Target::Cube(Cube::SOLVED)) };
    check_length(goal)?;
    let text = as_text(goal)?.ok_or_else(|| bad_option("goal", "text or a Uint8Array", goal))?;
    // Some names also read as moves: "dr" is two wide moves.
    let name = text.trim().to_lowercase();
    if Until::named(&name).is_some() {
        let expected = format!("a cube (for the goal of this name, use until: \"{name}\")");
        return Err(bad_option("goal", &expected, goal).relating("use", "until"));
    }
    cube::read_target(&text).map_err(Error::in_goal)
}

pub fn start(cube: Text, options: CubeOptions) -> Result<Started<CubeResult<'static>>> {
    if !cube_goals::is_whole_cube(&options) {
        return cube_goals::start(&cube, &options);
    }
    let order = Order::read(&cube, &options)?;
    let Some(algorithm) = options.textbook() else {
        return Ok(task(order.solver(), order.budget, |run| report(run.job.outcome(), run)));
    };
    let cube = order.request.cube;
    let (search, fault) = textbook(algorithm, spec(&order), &options.guidance)?;
    Ok(fault.ends(task(search, order.budget, move |run| {
        let outcome = run.job.outcome().translated(cube::textbook::translate);
        let is_true = outcome.length.is_none() || cube.after(&outcome.moves).is_solved();
        assert!(is_true, "a false solution");
        report(outcome, run)
    })))
}

pub fn spec(order: &Order) -> SearchSpec {
    let Request { cube, metric, max_length, memory_bytes, .. } = order.request;
    SearchSpec { max_length, ..cube::textbook::search_spec(&cube, metric, memory_bytes) }
}

fn report(outcome: Outcome<Turn>, run: &Run<impl Job>) -> Js<CubeResult<'static>> {
    let Outcome { status, moves, length, lower_bound } = outcome;
    let moves = moves.into_iter().map(LayerTurn::from).collect();
    to_js(&CubeResult::new(SolveResult::of(Outcome { status, moves, length, lower_bound }, run)))
}
