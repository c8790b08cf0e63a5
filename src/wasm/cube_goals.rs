//! `solve_cube` for other goals, other turns, lists and methods, and the page's calls about goals.

use super::cube_tables::cube_memory_bytes;
use super::options::{Given, bad_option, options};
use super::reading::{check_length, cube_reading};
use super::results::SolveResult;
use super::solve_cube::{
    CUBE_TIME_MS, CubeMetric, CubeOptions, CubeResult, GODS_NUMBER, length_limit, read_goal,
    read_known, read_target,
};
use super::task::{Started, task};
use super::values::{FromJs, Js, Text, text_of, to_js};
use crate::cube::goals::{self, Goal, GoalRequest, GoalSolver, MoveSet, StickerHighlight, Until};
use crate::cube::method::{Method, MethodSolver};
use crate::cube::notation::LayerTurn;
use crate::cube::{self, Colour, Cube, Face, PartialStickers, Request, Target};
use crate::error::{Error, Result};
use crate::search::{MIB, Search};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// No list that a search can finish reaches further.
pub const MOST_SLACK: u32 = 30;
/// With less, a method's deepest stages could take minutes, and no limit may cut them short.
const LEAST_METHOD_MB: usize = 16;

options! {
    pub struct GoalOptions {
        /// The cube to reach, in any form that `cube` takes. Facelets and nets may hold `?` for a
        /// sticker that can be anything.
        goal: Text = unchecked(),
        /// A named goal, in place of `goal`.
        until: Until = choice(),
        /// With `until`: take the best of the 24 ways to hold the cube.
        anywhere: bool = flag(),
    }
    where check_together
}

/// An option, and those that it rules out.
const CLASHES: [(&str, &[&str]); 4] = [
    ("method", &["goal", "until", "allow", "solutions", "target_length", "max_length", "known"]),
    ("until", &["goal"]),
    ("solutions", &["target_length"]),
    ("algorithm", &["until", "allow", "solutions", "method", "known"]),
];
/// An option, and one that it needs.
const NEEDS: [(&str, &str); 2] = [("anywhere", "until"), ("slack", "solutions")];

/// Refuses options that cannot go together. One that asks for nothing counts as left out.
pub fn check_together(given: &Given) -> Result<()> {
    let asked = |name| {
        given.get(name).filter(|value| {
            let is_no_limit = name != "solutions" && value.as_f64() == Some(f64::INFINITY);
            !(value.is_null() || **value == false || **value == "auto" || is_no_limit)
        })
    };
    for (first, others) in CLASHES {
        for &other in others {
            if let (Some(_), Some(value)) = (asked(first), asked(other)) {
                return Err(clash(other, first, value));
            }
        }
    }
    for (option, needed) in NEEDS {
        if let (Some(value), None) = (asked(option), asked(needed)) {
            let expected = format!("left out unless {needed} is given");
            return Err(bad_option(option, &expected, value).relating("needs", needed));
        }
    }
    Ok(())
}

#[inline(never)]
fn clash(option: &str, other: &str, value: &JsValue) -> Error {
    let expected = format!("left out or changed to go with the option {other}");
    bad_option(option, &expected, value).relating("conflicts_with", other)
}

/// The goal, and its stickers if it is a mask.
fn goal_of(until: Option<Until>, goal: Option<&Text>) -> Result<(Goal, Option<PartialStickers>)> {
    if let Some(until) = until {
        return Ok((until.goal(), None));
    }
    Ok(match read_target(goal)? {
        Target::Cube(cube) => (Goal::exactly(&cube), None),
        Target::Mask(mask) => (Goal::painted(&mask).map_err(Error::in_goal)?, Some(mask)),
    })
}

/// Whether the options ask only for a shortest way to one cube in face turns. That has a solver of
/// its own, whose search workers can share.
pub fn is_whole_cube(options: &CubeOptions) -> bool {
    let CubeOptions { allow, solutions, method, metric, goal, until, .. } = options;
    let is_plain = allow.is_none() && solutions.is_none() && method.is_none() && until.is_none();
    is_plain && *metric != Some(CubeMetric::Slice) && read_goal(goal).is_ok()
}

/// Whether the job `solve_cube_part` takes these options. If not, `solve_cube` does or says why not.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn can_share_search(options: &Js<CubeOptions>) -> bool {
    CubeOptions::read(options)
        .is_ok_and(|options| is_whole_cube(&options) && options.textbook().is_none())
}

/// Throws if `solve_cube` would refuse this goal, these turns or these options together.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn check_cube_terms(options: &Js<CubeOptions>) -> Result<()> {
    let options = CubeOptions::read(options)?;
    if !is_whole_cube(&options) {
        general_goal(&options)?;
        moves_of(&options)?;
    }
    Ok(())
}

/// The goal of a search that is not for a whole cube in face turns, as the textbook's must be.
fn general_goal(options: &CubeOptions) -> Result<Goal> {
    let (goal, mask) = goal_of(options.until, options.goal.as_ref())?;
    if let (Some(algorithm), Some(_)) = (&options.algorithm, options.textbook()) {
        let other = if mask.is_some() { "goal" } else { "metric" };
        return Err(clash("algorithm", other, &to_js(algorithm)));
    }
    Ok(goal)
}

pub fn start(cube: &Text, options: &CubeOptions) -> Result<Started<CubeResult<'static>>> {
    let memory_bytes = cube_memory_bytes(&options.guidance.limits.memory_mb)?;
    let reading = cube_reading(cube, options.format)?;
    if let Some(method) = options.method {
        return start_method(method, &reading, memory_bytes, options);
    }
    let goal = general_goal(options)?;
    let (anywhere, is_listing) = (options.anywhere == Some(true), options.solutions.is_some());
    let known = read_known(&options.known, &reading.cube, &goal, anywhere)?;
    let mut solver = GoalSolver::new(GoalRequest {
        cube: reading.cube,
        goal,
        anywhere,
        moves: moves_of(options)?,
        solutions: options.solutions.unwrap_or(0),
        slack: options.slack.unwrap_or(0),
        target_length: length_limit(options.target_length),
        max_length: length_limit(options.max_length),
        memory_bytes,
    });
    solver.offer_known(&known);
    // With fewer turns, even a long scramble undone may be the only answer for a while.
    let most = if options.allow.is_some() { 5 * GODS_NUMBER } else { GODS_NUMBER };
    if let Some(scramble) = reading.moves.filter(|moves| moves.len() <= most as usize) {
        solver.offer_undone(&scramble);
    }
    Ok(task(solver, options.guidance.limits.budget(CUBE_TIME_MS), move |run| {
        let solver = &run.job;
        let mut result = CubeResult::new(SolveResult::of(solver.outcome(), run));
        if anywhere {
            result.hold = Some(solver.best().map_or(&[], |best| best.hold));
        }
        if is_listing {
            let (mut solutions, mut holds) = (Vec::new(), Vec::new());
            for solution in solver.solutions() {
                solutions.push(&solution.moves[..]);
                holds.push(solution.hold);
            }
            (result.solutions, result.holds) = (Some(solutions), anywhere.then_some(holds));
            result.all_found = Some(solver.all_found());
            // A list can be cut short after its first solution is proved.
            result.result.stopped_by = run.stopped_by().filter(|_| !solver.all_found());
        }
        to_js(&result)
    }))
}

fn moves_of(options: &CubeOptions) -> Result<MoveSet> {
    let counting = options.counting();
    let Some(allow) = &options.allow else { return Ok(MoveSet::usual(counting)) };
    let moves = allow.as_string().and_then(|text| MoveSet::read(&text, counting));
    moves.ok_or_else(|| {
        bad_option("allow", "turns such as \"R U\" or \"M2 U\", and no rotation", allow)
    })
}

fn start_method(
    method: Method,
    reading: &cube::Reading,
    memory_bytes: usize,
    options: &CubeOptions,
) -> Result<Started<CubeResult<'static>>> {
    if let Some(memory_mb) = &options.guidance.limits.memory_mb
        && memory_bytes < LEAST_METHOD_MB * MIB
        && method != Method::Layers
    {
        let error = bad_option("memory_mb", "16 or more for this method", memory_mb);
        return Err(error.relating("conflicts_with", "method"));
    }
    let metric = options.counting().metric();
    let request = Request { metric, memory_bytes, ..Request::new(reading.cube) };
    // Every tutorial begins with white.
    let white = reading.colours.centres().iter().position(|&colour| colour == Colour::White);
    let solver = MethodSolver::new(method, request, Face::ALL[white.unwrap_or(0)]);
    Ok(task(solver, options.guidance.limits.budget(CUBE_TIME_MS), |run| {
        let result = SolveResult::of(run.job.outcome(), run);
        to_js(&CubeResult { stages: Some(run.job.stages()), ..CubeResult::new(result) })
    }))
}

#[derive(Serialize, Tsify)]
pub struct GoalInspection {
    /// Whether the cube meets the goal.
    met: bool,
    /// With `anywhere`, the rotations after which it does.
    hold: &'static [LayerTurn],
    /// For a goal with `?`: its 54 letters of `WYGBRO?`.
    mask: Option<String>,
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn inspect_goal(cube: &Text, options: &Js<GoalOptions>) -> Result<Js<GoalInspection>> {
    let options = GoalOptions::read(options)?;
    let (goal, mask) = goal_of(options.until, options.goal.as_ref())?;
    let hold = goal.met_by(&cube_of(cube)?, options.anywhere == Some(true));
    let mask = mask.map(|mask| mask.to_string());
    Ok(to_js(&GoalInspection { met: hold.is_some(), hold: hold.unwrap_or_default(), mask }))
}

/// The stickers of `cube` that the words of a `highlight` attribute pick.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn highlighted_stickers(text: &Text, cube: &Text) -> Result<Js<StickerHighlight>> {
    check_length(text)?;
    Ok(to_js(&goals::highlight(&text_of(text, "text")?, &cube_of(cube)?)))
}

fn cube_of(cube: &Text) -> Result<Cube> {
    Ok(cube_reading(cube, None)?.cube)
}
