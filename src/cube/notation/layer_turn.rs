//! A move of any kind: a face turn, a wide move, a slice or a rotation of the whole cube.

use crate::cube::geometry::{self, STICKERS};
use crate::cube::{Face, Metric, Turn};
use serde::{Serialize, Serializer};
use std::fmt::{self, Write};

/// Which layers a move turns, and how it was spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layers {
    /// `R`
    Outer,
    /// `Rw`
    Wide,
    /// `r`
    LowerCaseWide,
    /// `M`, `E` and `S`, which turn as L, D and F do.
    Slice,
    /// `x`, `y` and `z`, which turn as R, U and F do.
    Whole,
}

/// A turn of one or more layers about the axis through `face`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
pub struct LayerTurn {
    pub face: Face,
    pub layers: Layers,
    /// The number of clockwise quarter turns as seen from `face`, as written: `R2'` is -2 and `R3` is 3.
    pub quarters: i8,
}

const SLICES: [(char, Face); 3] = [('M', Face::L), ('E', Face::D), ('S', Face::F)];
const ROTATIONS: [(char, Face); 3] = [('x', Face::R), ('y', Face::U), ('z', Face::F)];

impl LayerTurn {
    /// The quarter turn that a letter stands for.
    pub(in crate::cube) fn from_letter(letter: char) -> Option<Self> {
        let among = |names: [(char, Face); 3], layers| {
            let name = names.into_iter().find(|name| name.0.eq_ignore_ascii_case(&letter))?;
            Some((name.1, layers))
        };
        let layers =
            if letter.is_ascii_uppercase() { Layers::Outer } else { Layers::LowerCaseWide };
        let (face, layers) = Face::from_letter(letter.to_ascii_uppercase())
            .map(|face| (face, layers))
            .or_else(|| among(SLICES, Layers::Slice))
            .or_else(|| among(ROTATIONS, Layers::Whole))?;
        Some(Self { face, layers, quarters: 1 })
    }

    /// The first and last layer that turn, counted from `face`: 0 to 2.
    pub const fn depths(self) -> [usize; 2] {
        match self.layers {
            Layers::Outer => [0, 0],
            Layers::Wide | Layers::LowerCaseWide => [0, 1],
            Layers::Slice => [1, 1],
            Layers::Whole => [0, 2],
        }
    }

    pub const fn inverse(self) -> Self {
        Self { quarters: -self.quarters, ..self }
    }

    const fn clockwise_quarters(self) -> u8 {
        self.quarters.rem_euclid(4) as u8
    }

    /// The length of this move in face turns. A rotation counts nothing, and a slice counts as turns of
    /// the two faces beside it.
    pub fn length(self, metric: Metric) -> u32 {
        let faces = match self.layers {
            Layers::Whole => 0,
            Layers::Slice => 2,
            _ => 1,
        };
        faces * metric.cost(Turn::new(self.face, self.clockwise_quarters()))
    }

    /// Applies this move to any values that are attached to the 54 stickers.
    pub fn apply<T: Copy>(self, stickers: &[T; STICKERS]) -> [T; STICKERS] {
        let [first, last] = self.depths();
        let mut turned = *stickers;
        for (from, &value) in stickers.iter().enumerate() {
            if (first..=last).contains(&geometry::layer_of(from, self.face)) {
                let quarter = |sticker, _| geometry::rotate_sticker(sticker, self.face);
                turned[(0..self.clockwise_quarters()).fold(from, quarter)] = value;
            }
        }
        turned
    }
}

/// Converts any moves to plain face turns, for a cube that is held as it is after the last move. Also
/// returns, for each face, the face on which its centre started.
pub fn face_turns(moves: &[LayerTurn]) -> (Vec<Turn>, [Face; 6]) {
    let mut centres = Face::ALL;
    let mut turns = Vec::with_capacity(moves.len());
    for next in moves {
        let quarters = next.clockwise_quarters();
        if quarters == 0 {
            continue;
        }
        let (near, far) = (centres[next.face as usize], centres[next.face.opposite() as usize]);
        // Turning the middle layer moves the centres. Relative to them, it is the other layers that
        // turn, the opposite way.
        match next.layers {
            Layers::Outer => turns.push(Turn::new(near, quarters)),
            Layers::Wide | Layers::LowerCaseWide => turns.push(Turn::new(far, quarters)),
            Layers::Slice => {
                turns.extend([Turn::new(near, 4 - quarters), Turn::new(far, quarters)])
            }
            Layers::Whole => {}
        }
        if next.layers != Layers::Outer {
            for _ in 0..quarters {
                let source = |face| geometry::rotate_face(face, next.face.opposite());
                centres = Face::ALL.map(|face| centres[source(face) as usize]);
            }
        }
    }
    let mut places = Face::ALL;
    for (place, centre) in Face::ALL.into_iter().zip(centres) {
        places[centre as usize] = place;
    }
    for turn in &mut turns {
        *turn = Turn::new(places[turn.face() as usize], turn.quarters());
    }
    (turns, centres)
}

/// The face turns with the effect of `moves`, for a cube that stays as it is held at the start.
pub fn without_rotations(moves: &[LayerTurn]) -> Vec<Turn> {
    let (turns, centres) = face_turns(moves);
    turns.iter().map(|turn| Turn::new(centres[turn.face() as usize], turn.quarters())).collect()
}

impl From<Turn> for LayerTurn {
    fn from(turn: Turn) -> Self {
        let quarters = [1, 2, -1][usize::from(turn.quarters() - 1)];
        Self { face: turn.face(), layers: Layers::Outer, quarters }
    }
}

impl fmt::Display for LayerTurn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A slice or rotation is named after one end of its axis, so the other end reverses the turn.
        let among = |names: [(char, Face); 3]| {
            let on_axis = |name: &(char, Face)| [self.face, self.face.opposite()].contains(&name.1);
            let (letter, face) = names.into_iter().find(on_axis).ok_or(fmt::Error)?;
            Ok((letter, if face == self.face { self.quarters } else { -self.quarters }))
        };
        let (letter, quarters) = match self.layers {
            Layers::Outer | Layers::Wide => (self.face.letter(), self.quarters),
            Layers::LowerCaseWide => (self.face.letter().to_ascii_lowercase(), self.quarters),
            Layers::Slice => among(SLICES)?,
            Layers::Whole => among(ROTATIONS)?,
        };
        formatter.write_char(letter)?;
        if self.layers == Layers::Wide {
            formatter.write_char('w')?;
        }
        if quarters.unsigned_abs() != 1 {
            write!(formatter, "{}", quarters.unsigned_abs())?;
        }
        if quarters < 0 { formatter.write_char('\'') } else { Ok(()) }
    }
}

impl Serialize for LayerTurn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
