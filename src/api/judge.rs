//! The contest formats: answering an input file, checking a program's output and generating an input.

use super::options::{in_range, options};
use super::results::ErrorFields;
use super::task::{Started, start_task};
use crate::cube::Turn;
use crate::judge::{self, Bug, Case, CaseInput, Findings, Judge, MAX_CASES, Problem};
use crate::search::{Budget, Run};
use serde::Serialize;

const DEFAULT_CASES: u32 = 10;

/// The text of a contest's input or output, which may be far longer than that of one puzzle.
pub struct JudgeFile(pub String);

options! {
    pub struct JudgeOptions {
        /// A program's output, to be checked.
        output: JudgeFile,
        /// Whether to fill in the report's `cases`.
        list: bool,
    }
}

options! {
    pub struct GenerateOptions {
        /// From 0, the default, to 2³² − 1. A seed gives the same cases in every release.
        seed: u32,
        /// 10 by default.
        cases: u32,
        /// Puts 30 small and tricky cases first, which may change between releases.
        traps: bool,
    }
}

/// The texts are empty until the task has ended, which keeps reports of its progress cheap.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct JudgeReport {
    pub answered: usize,
    pub count: usize,
    /// The input file if it was generated, and otherwise empty.
    pub input: String,
    pub output: String,
    /// With `list`, a line for each case: its line, puzzle, answer and turns, between tabs. A worker
    /// can send one text at once, whereas copying 100,000 objects would stall the page.
    pub cases: String,
    /// What is wrong with the input file.
    pub error: Option<ErrorFields>,
    /// The first thing wrong with the output that was checked.
    pub mistake: Option<ErrorFields>,
    pub wrong_cases: usize,
    pub smallest_wrong_case: Option<WrongCase>,
    /// The cube turns that the program gave for the smallest wrong case.
    pub mistaken_turns: Vec<Turn>,
    pub likely_cause: Option<Bug>,
}

/// A case that a program got wrong.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WrongCase {
    /// Its number in the input file, from 1.
    pub case: usize,
    /// An input file with only this case.
    pub input: String,
    /// The right output for that file.
    pub output: String,
    /// What is wrong with the program's answer. Its line and column are in the program's output.
    pub mistake: ErrorFields,
}

impl From<&judge::WrongCase> for WrongCase {
    fn from(judge::WrongCase { case, text, mistake }: &judge::WrongCase) -> Self {
        let mut output = String::new();
        case.print_answer(&mut output);
        // The Gap problem has a blank line above every deal, which a program may count on.
        let blank_line = if matches!(case.puzzle, CaseInput::Gap(_)) { "\n" } else { "" };
        Self {
            case: mistake.case.unwrap_or(0),
            input: format!("1\n{blank_line}{text}\n"),
            output,
            mistake: (&mistake.reason).into(),
        }
    }
}

/// Starts answering the cases of `input`, and checking the option `output` against them.
pub fn start_judging(
    problem: Problem,
    input: JudgeFile,
    options: JudgeOptions,
) -> Started<JudgeReport> {
    let mut judge = Judge::new(problem, input.0);
    if let Some(output) = options.output {
        judge = judge.checking(output.0);
    }
    start(judge, String::new(), options.list == Some(true))
}

/// Starts making an input file and its answers.
pub fn start_generating(problem: Problem, options: GenerateOptions) -> Started<JudgeReport> {
    let cases = in_range("cases", options.cases.unwrap_or(DEFAULT_CASES), 0..=MAX_CASES as u32)?;
    let generate =
        if options.traps == Some(true) { judge::generate_with_traps } else { judge::generate };
    let input = generate(problem, options.seed.unwrap_or(0), cases as usize);
    start(Judge::new(problem, input.clone()), input, false)
}

fn start(judge: Judge, generated: String, lists_cases: bool) -> Started<JudgeReport> {
    start_task(judge, Budget::UNLIMITED, move |run: &Run<Judge>| {
        let (judge, has_ended) = (&run.job, run.has_ended());
        let once_ended = |text: &str| if has_ended { text.into() } else { String::new() };
        let listed = if has_ended && lists_cases { judge.cases() } else { &[] };
        let unchecked = Findings::default();
        let Findings { first_mistake, wrong_cases, smallest, likely_cause } =
            judge.findings().unwrap_or(&unchecked);
        JudgeReport {
            answered: judge.cases().len(),
            count: judge.count(),
            input: once_ended(&generated),
            output: once_ended(judge.output()),
            cases: listed.iter().map(case_line).collect(),
            error: judge
                .error()
                .map(|error| ErrorFields { output: Some(judge.output().into()), ..error.into() }),
            mistake: first_mistake.as_ref().map(|mistake| (&mistake.reason).into()),
            wrong_cases: *wrong_cases,
            smallest_wrong_case: smallest.as_ref().map(WrongCase::from),
            mistaken_turns: smallest
                .as_ref()
                .map_or(Vec::new(), |wrong| wrong.mistake.turns.clone()),
            likely_cause: *likely_cause,
        }
    })
}

fn case_line(case: &Case) -> String {
    let puzzle = match &case.puzzle {
        CaseInput::Gap(board) => board.to_string(),
        CaseInput::Cube(net) => net.to_string(),
    };
    let answer = case.length.map_or("-1".into(), |length| length.to_string());
    let turns: String = case.turns.iter().map(|turn| format!("{turn} ")).collect();
    format!("{}\t{puzzle}\t{answer}\t{turns}\n", case.line)
}
