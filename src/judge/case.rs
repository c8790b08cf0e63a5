//! A contest's problem, and one case of it.

use crate::cube::{Stickers, Turn};
use crate::gap::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// POJ 2046, HDU 1067.
    Gap,
    /// ZOJ 2477.
    Cube,
}

/// A case and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Where it begins in the input file.
    pub line: usize,
    pub puzzle: CaseInput,
    /// `None` where the answer is -1.
    pub length: Option<usize>,
    /// The cube's answer, in quarter turns.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseInput {
    Gap(Board),
    /// The problem does not promise that these make a cube.
    Cube(Box<Stickers<char>>),
}
