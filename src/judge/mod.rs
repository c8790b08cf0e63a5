//! A judge for two programming contest problems, Gap and Magic Cube.
//!
//! An input file is a count followed by that many cases. [`Judge`] answers such a file in the
//! contest's format and can compare a student's output with its own, and [`generate`] makes seeded
//! input files. docs/contests.md describes the formats.

mod bugs;
mod case;
mod check;
mod cube;
mod cube_search;
mod file;
mod gap;
mod generate;
mod output;
mod scanner;
mod traps;

pub use bugs::Bug;
pub use case::{Case, CaseInput, Problem};
pub use check::{Findings, Mistake, WrongCase};
pub use file::{MAX_CASES, MAX_FILE_BYTES};
pub use generate::{generate, generate_with_traps};

use crate::cube::read_net;
use crate::error::{Cause, Error, Result};
use crate::gap::{Board, Solver};
use crate::search::{Budget, Flow, Job, MIB, Run, Search, Status};
use check::Checker;
use file::InputFile;

const GAP_MEMORY_BYTES: usize = 256 * MIB;
/// About a millisecond's work. A Gap case may take many slices by itself.
const CUBES_PER_SLICE: u64 = 16;

/// A job that answers an input file case by case. It counts each case as one node.
///
/// ```
/// use fewest::judge::{Judge, Problem};
///
/// let input = "1\n12 13 14 15 16 17 21\n22 23 24 25 26 27 31\n32 33 34 35 36 37 41\n42 43 44 45 46 47 11";
/// let judge = Judge::new(Problem::Gap, input.into()).checking("-1".into()).finish();
/// assert_eq!((judge.output(), judge.error()), ("0\n", None));
/// assert_eq!(judge.mistake().unwrap().reason.code, "missed_solution");
/// ```
pub struct Judge {
    problem: Problem,
    file: InputFile,
    checker: Option<Checker>,
    /// The Gap case that is being solved: its solver, its board and its line in the file.
    solving: Option<(Solver, Board, usize)>,
    /// The text of the latest case, which is kept only while an output is being checked.
    case_text: String,
    cases: Vec<Case>,
    output: String,
    /// Set when the judge has finished, either at the end of the file or with an error.
    end: Option<Result<()>>,
}

impl Judge {
    pub fn new(problem: Problem, input: String) -> Self {
        let shape = if problem == Problem::Gap { gap::SHAPE } else { cube::SHAPE };
        Self {
            problem,
            file: InputFile::new(input, shape),
            checker: None,
            solving: None,
            case_text: String::new(),
            cases: Vec::new(),
            output: String::new(),
            end: None,
        }
    }

    /// Makes the judge also compare a program's output with its own answers.
    pub fn checking(self, submitted: String) -> Self {
        let too_long = crate::text::check_size(submitted.len(), MAX_FILE_BYTES).err();
        Self { checker: Some(Checker::new(submitted)), end: too_long.map(Err), ..self }
    }

    /// Answers all the cases, stopping at the first one that cannot be read.
    pub fn finish(self) -> Self {
        Run::new(self, Budget::UNLIMITED).finish(&mut (), &|| 0.0).job
    }

    /// The number of cases that the file declares.
    pub fn count(&self) -> usize {
        self.file.count()
    }

    /// The cases answered so far.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The answers so far, in the contest's format.
    pub fn output(&self) -> &str {
        &self.output
    }

    /// Why the file was not answered to its end.
    pub fn error(&self) -> Option<&Error> {
        self.end.as_ref()?.as_ref().err()
    }

    /// The first thing wrong with the output being checked.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.findings()?.first_mistake.as_ref()
    }

    /// All that is wrong with the output being checked, if one is.
    pub fn findings(&self) -> Option<&Findings> {
        self.checker.as_ref().map(|checker| &checker.findings)
    }

    /// Reads the next case, and returns whether there was one. A cube is answered at once, whereas
    /// a deal is left for [`Self::solve_deal`].
    fn read_case(&mut self) -> Result<bool> {
        let Some(text) = self.file.next_case()? else {
            if let Some(checker) = &mut self.checker {
                checker.finish();
            }
            return Ok(false);
        };
        let (line, column) = text.line_and_column();
        if self.checker.is_some() {
            // The text begins at its first item, so a net's first row has lost its indent.
            self.case_text = " ".repeat((column - 1).min(cube::NET_INDENT.len()));
            self.case_text.extend(text.trim().chars());
        }
        let in_case = |error: Error| error.in_case(self.cases.len() + 1);
        if self.problem == Problem::Gap {
            let board = gap::read(text).map_err(in_case)?;
            self.solving = Some((Solver::new(board, GAP_MEMORY_BYTES), board, line));
        } else {
            let net = read_net(text).map_err(in_case)?;
            let turns = cube_search::solve(&net);
            let (length, turns) = (turns.as_ref().map(Vec::len), turns.unwrap_or_default());
            self.record(Case { line, puzzle: CaseInput::Cube(net.into()), length, turns });
        }
        Ok(true)
    }

    /// Works on the current Gap case for one slice, and records its answer if that is proved.
    fn solve_deal(&mut self) -> Result<()> {
        let Some((solver, board, line)) = &mut self.solving else { return Ok(()) };
        if matches!(solver.advance(&mut (), u64::MAX), Flow::Working | Flow::Improved) {
            return Ok(());
        }
        let outcome = solver.outcome();
        if !outcome.is_optimal() && outcome.status != Status::Unsolvable {
            return Err(Error::from(Cause::CaseUndecided).in_case(self.cases.len() + 1));
        }
        let length = outcome.length.map(|length| length as usize);
        let case = Case { line: *line, puzzle: CaseInput::Gap(*board), length, turns: Vec::new() };
        self.solving = None;
        self.record(case);
        Ok(())
    }

    fn record(&mut self, case: Case) {
        case.print_answer(&mut self.output);
        if let Some(checker) = &mut self.checker {
            checker.check(&case, self.cases.len() + 1, &self.case_text);
        }
        self.cases.push(case);
    }
}

impl Job for Judge {
    type Context = ();

    fn advance(&mut self, _: &mut (), max_nodes: u64) -> Flow {
        let steps = if self.problem == Problem::Gap { 1 } else { CUBES_PER_SLICE };
        for _ in 0..steps.min(max_nodes) {
            if self.end.is_none() {
                let more = if self.solving.is_some() {
                    self.solve_deal().map(|()| true)
                } else {
                    self.read_case()
                };
                if !matches!(more, Ok(true)) {
                    self.end = Some(more.map(drop));
                }
            }
        }
        if self.end.is_some() { Flow::Finished } else { Flow::Working }
    }

    fn nodes(&self) -> u64 {
        self.cases.len() as u64
    }
}
