//! The jobs `judge_gap` and `judge_cube`, which also check an output and generate an input.

use super::options::options;
use super::task::{Started, task};
use super::values::{ErrorFields, Js, Text, text_of, to_js};
use crate::cube::Turn;
use crate::error::Result;
use crate::judge::{self, Case, CaseInput, Judge, MAX_CASES, Problem};
use crate::search::{Budget, Run};
use serde::Serialize;
use std::fmt::Write;
use tsify::Tsify;

const DEFAULT_CASES: u32 = 10;

/// The texts are empty until the job has ended, which keeps its progress cheap.
#[derive(Serialize, Tsify)]
pub struct JudgeReport<'a> {
    answered: usize,
    count: usize,
    /// Only if it was generated.
    input: &'a str,
    output: &'a str,
    /// With `list`, a line for each case: its line, puzzle, answer and turns, between tabs.
    cases: String,
    error: Option<ErrorFields<'a>>,
    mistake: Option<ErrorFields<'a>>,
    mistaken_turns: &'a [Turn],
}

options! {
    pub struct JudgeOptions {
        /// A program's output, to be checked.
        output: Text = unchecked(),
        /// Whether to fill in the report's `cases`.
        list: bool = flag(),
    }
}

options! {
    pub struct GenerateOptions {
        /// From 0, the default, to 2³² − 1. A seed gives the same cases in every release.
        seed: u32 = integer(0..=u32::MAX),
        /// 10 by default.
        cases: u32 = integer(0..=MAX_CASES as u32),
    }
}

type Judging = Started<JudgeReport<'static>>;

pub fn judge_cube(input: Text, options: JudgeOptions) -> Result<Judging> {
    judge(Problem::Cube, input, options)
}

pub fn judge_gap(input: Text, options: JudgeOptions) -> Result<Judging> {
    judge(Problem::Gap, input, options)
}

pub fn generate_cube((): (), options: GenerateOptions) -> Result<Judging> {
    Ok(generate(Problem::Cube, options))
}

pub fn generate_gap((): (), options: GenerateOptions) -> Result<Judging> {
    Ok(generate(Problem::Gap, options))
}

#[inline(never)]
fn judge(problem: Problem, input: Text, options: JudgeOptions) -> Result<Judging> {
    let mut judge = Judge::new(problem, text_of(&input, "input")?);
    if let Some(output) = &options.output {
        judge = judge.checking(text_of(output, "output")?);
    }
    Ok(start(judge, String::new(), options.list == Some(true)))
}

#[inline(never)]
fn generate(problem: Problem, GenerateOptions { seed, cases }: GenerateOptions) -> Judging {
    let cases = cases.unwrap_or(DEFAULT_CASES) as usize;
    let input = judge::generate(problem, seed.unwrap_or(0), cases);
    start(Judge::new(problem, input.clone()), input, false)
}

fn start(judge: Judge, generated: String, list: bool) -> Judging {
    task(judge, Budget::UNLIMITED, move |run| report(run, &generated, list))
}

fn report(run: &Run<Judge>, generated: &str, list: bool) -> Js<JudgeReport<'static>> {
    let (judge, ended) = (&run.job, run.has_ended());
    let mut cases = String::new();
    if ended && list {
        judge.cases().iter().for_each(|case| list_case(case, &mut cases));
    }
    to_js(&JudgeReport {
        answered: judge.cases().len(),
        count: judge.count(),
        input: if ended { generated } else { "" },
        output: if ended { judge.output() } else { "" },
        cases,
        error: judge.error().map(|error| ErrorFields::from(error).after(judge.output())),
        mistake: judge.mistake().map(|mistake| (&mistake.reason).into()),
        mistaken_turns: judge.mistake().map_or(&[], |mistake| &mistake.turns),
    })
}

/// The cases are one text because a worker can send that at once, whereas copying 100,000 objects
/// would stall the page.
fn list_case(case: &Case, list: &mut String) {
    let puzzle: &dyn std::fmt::Display = match &case.puzzle {
        CaseInput::Gap(board) => board,
        CaseInput::Cube(net) => net,
    };
    _ = write!(list, "{}\t{puzzle}\t", case.line);
    match case.length {
        Some(length) => _ = write!(list, "{length}\t"),
        None => list.push_str("-1\t"),
    }
    case.turns.iter().for_each(|turn| _ = write!(list, "{turn} "));
    list.push('\n');
}
