//! The six colours of a cube.

use super::Face;
use serde::{Deserialize, Serialize};

/// A sticker's colour. The order is that of the faces in the usual colour scheme, which has white
/// up, red on the right and green in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

/// A colour scheme: the colour of each face's centre, in the order of [`Face::ALL`].
pub type Scheme = [Colour; 6];

impl Colour {
    /// All six colours. Read as a [`Scheme`], this is the usual one.
    pub const ALL: Scheme =
        [Self::White, Self::Red, Self::Green, Self::Yellow, Self::Orange, Self::Blue];

    /// The colour of a face in the usual scheme.
    pub const fn of(face: Face) -> Self {
        Self::ALL[face as usize]
    }

    /// The initial of the colour's English name.
    pub const fn letter(self) -> char {
        b"WRGYOB"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter)
    }

    /// All 720 orders of the six colours, starting with [`Self::ALL`].
    pub fn permutations() -> impl Iterator<Item = [Self; 6]> {
        super::pieces::permutations(Self::ALL)
    }

    /// The colour that is most often mistaken for this one: yellow for white, orange for red and
    /// blue for green. In the usual scheme it lies on the opposite face.
    pub const fn lookalike(self) -> Self {
        Self::of(Face::ALL[self as usize].opposite())
    }
}
