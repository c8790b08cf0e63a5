//! The two contest problems, and one case from an input file.

use crate::cube::{Stickers, Turn};
use crate::gap::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// "Gap": problem 2046 on POJ and 1067 on HDU.
    Gap,
    /// "Magic Cube": problem 2477 on ZOJ.
    Cube,
}

/// A case and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The line of the input file on which the case begins.
    pub line: usize,
    pub puzzle: CaseInput,
    /// The fewest moves, or `None` where the contest's answer is -1.
    pub length: Option<usize>,
    /// A cube's solution in quarter turns. It is empty for Gap.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseInput {
    Gap(Board),
    /// The colours of a net, which the problem does not promise to be a real cube.
    Cube(Box<Stickers<char>>),
}
