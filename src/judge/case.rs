//! The two contest problems, and one case from an input file.

use super::{cube, gap};
use crate::cube::{Stickers, Turn};
use crate::gap::Board;
use std::fmt::Write;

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

impl Case {
    /// Orders cases by how hard they are to follow by hand. A case with a solution has its length as
    /// its size, and one without has the number of moves that it would at least need.
    pub(super) fn size(&self) -> usize {
        self.length.unwrap_or_else(|| match &self.puzzle {
            CaseInput::Gap(board) => gap::misplaced_cards(board),
            CaseInput::Cube(_) => cube::MAX_TURNS + 1,
        })
    }

    /// Appends the answer in the contest's format.
    pub fn print_answer(&self, output: &mut String) {
        match self.length {
            Some(length) => _ = writeln!(output, "{length}"),
            None => output.push_str("-1\n"),
        }
        self.turns.iter().for_each(|&turn| cube::print_turn(turn, output));
    }
}

/// What a program printed for a case, which may be wrong.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// `None` stands for -1.
    pub length: Option<usize>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseInput {
    Gap(Board),
    /// The colours of a net, which the problem does not promise to be a real cube.
    Cube(Box<Stickers<char>>),
}
