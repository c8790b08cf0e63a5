//! The named algorithms of the beginner's method. Here an *algorithm* is what cubers mean by it: a
//! memorised sequence of moves.

use crate::cube::notation::LayerTurn;
use crate::cube::read_moves;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum AlgorithmName {
    RightTrigger,
    FrontTrigger,
    DoubleTrigger,
    EdgeFlip,
    Sune,
    CornerCycle,
    EdgeCycle,
}

/// Some moves, and their name if they are an algorithm.
pub type Sequence = (Option<AlgorithmName>, &'static str);

pub const RIGHT_TRIGGER: Sequence = (Some(AlgorithmName::RightTrigger), "R U R'");
pub const FRONT_TRIGGER: Sequence = (Some(AlgorithmName::FrontTrigger), "F' U' F");
pub const DOUBLE_TRIGGER: Sequence = (Some(AlgorithmName::DoubleTrigger), "R U2 R'");
pub const EDGE_FLIP: Sequence = (Some(AlgorithmName::EdgeFlip), "F R U R' U' F'");
pub const SUNE: Sequence = (Some(AlgorithmName::Sune), "R U R' U R U2 R'");
pub const CORNER_CYCLE: Sequence = (Some(AlgorithmName::CornerCycle), "R' F R' B2 R F' R' B2 R2");
pub const EDGE_CYCLE: Sequence = (Some(AlgorithmName::EdgeCycle), "F2 U L R' F2 L' R U F2");

/// A named algorithm within a list of moves: those from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AlgorithmRun {
    pub name: AlgorithmName,
    pub start: usize,
    pub end: usize,
}

/// Adds the sequences to the end of `moves`, and returns where the named ones now lie.
pub fn append(sequences: &[Sequence], moves: &mut Vec<LayerTurn>) -> Vec<AlgorithmRun> {
    let mut runs = Vec::new();
    for &(name, text) in sequences {
        let start = moves.len();
        moves.extend(read_moves(text).expect("the method's own moves can be read"));
        runs.extend(name.map(|name| AlgorithmRun { name, start, end: moves.len() }));
    }
    runs
}
