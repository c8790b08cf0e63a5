//! Faces, face turns and the two ways of counting them.

use serde::{Deserialize, Serialize, Serializer};
use std::fmt;

/// Up, right, front, down, left and back. In this order, opposite faces are three apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

impl Face {
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    pub const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter)
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }
}

/// One face turned by 1, 2 or 3 quarters, clockwise as seen from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Turn(u8);

impl Turn {
    pub const COUNT: usize = 18;

    /// `quarters` must be 1, 2 or 3.
    pub const fn new(face: Face, quarters: u8) -> Self {
        assert!(quarters >= 1 && quarters <= 3);
        Self(face as u8 * 3 + quarters - 1)
    }

    /// Turns are numbered from 0: `U U2 U' R R2 R' …`.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 3]
    }

    pub const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    pub const fn inverse(self) -> Self {
        Self::new(self.face(), 4 - self.quarters())
    }

    /// The turns that undo `turns`.
    pub fn undo(turns: &[Self]) -> Vec<Self> {
        turns.iter().rev().map(|turn| turn.inverse()).collect()
    }

    /// Merges turns of the same face that are adjacent, or have only a turn of the opposite face between
    /// them. For example, `R L R` becomes `R2 L`.
    pub fn simplify(turns: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut merged: Vec<Self> = Vec::new();
        for turn in turns {
            let face = turn.face();
            let skips_opposite = merged.last().is_some_and(|last| last.face() == face.opposite());
            match merged.len().checked_sub(1 + usize::from(skips_opposite)) {
                Some(at) if merged[at].face() == face => {
                    match (merged[at].quarters() + turn.quarters()) % 4 {
                        0 => drop(merged.remove(at)),
                        quarters => merged[at] = Self::new(face, quarters),
                    }
                }
                _ => merged.push(turn),
            }
        }
        merged
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.face().letter(), ["", "2", "'"][self.index() % 3])
    }
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How the length of a sequence of turns is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    /// `R2` is one move.
    Half,
    /// `R2` is two moves.
    Quarter,
}

impl Metric {
    pub const fn cost(self, turn: Turn) -> u32 {
        if matches!(self, Self::Quarter) && turn.quarters() == 2 { 2 } else { 1 }
    }

    pub fn length(self, turns: &[Turn]) -> u32 {
        turns.iter().map(|&turn| self.cost(turn)).sum()
    }
}
