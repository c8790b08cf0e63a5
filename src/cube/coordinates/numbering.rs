//! Numbers the values of a coordinate, or its symmetry classes, and builds its move table. Values
//! are numbered in the order in which a breadth-first search from the solved cube finds them, so
//! the solved cube is always number 0.

use super::symmetry::UD_SYMMETRIES;
use super::{PackedCube, Symmetries, TurnSet};
use crate::cube::Turn;

const UNSEEN: u16 = u16::MAX;

/// Reads one aspect of a cube as a number, its *code*. Unlike a coordinate, codes may have gaps.
pub type Encoder<'a> = &'a dyn Fn(&PackedCube) -> usize;

/// The value of a coordinate after each turn.
pub type MoveTableRow = [u16; Turn::COUNT];

/// A value reduced by symmetry (Kociemba's "sym-coordinate"): its class, and the symmetry that maps
/// the value to the representative of that class.
#[derive(Clone, Copy)]
pub struct SymCoordinate(pub u16);

impl SymCoordinate {
    pub fn new(class: usize, symmetry: usize) -> Self {
        Self((class * UD_SYMMETRIES + symmetry) as u16)
    }

    pub fn class(self) -> usize {
        usize::from(self.0) / UD_SYMMETRIES
    }

    pub fn symmetry(self) -> usize {
        usize::from(self.0) % UD_SYMMETRIES
    }
}

pub struct Numbering {
    /// For each code, the number of its value, or its [`SymCoordinate`] if classes are numbered.
    pub numbers: Vec<u16>,
    /// For each value or class, one cube that has it.
    pub examples: Vec<PackedCube>,
    /// For each value or class, what `numbers` holds for its example after each turn.
    pub move_table: Vec<MoveTableRow>,
}

/// Describes the coordinate to be numbered.
pub struct CoordinateSpec<'a> {
    pub code: Encoder<'a>,
    /// Every code is below this.
    pub code_limit: usize,
    /// How many values or classes there are.
    pub count: usize,
    pub turns: TurnSet,
    /// Whether to number symmetry classes rather than single values.
    pub by_class: bool,
}

impl Numbering {
    #[inline(never)]
    pub fn new(spec: &CoordinateSpec, symmetries: &Symmetries) -> Self {
        let mut numbering = Self {
            numbers: vec![UNSEEN; spec.code_limit],
            examples: Vec::with_capacity(spec.count),
            move_table: Vec::with_capacity(spec.count),
        };
        numbering.add(&symmetries.solved, spec, symmetries);
        while numbering.move_table.len() < numbering.examples.len() {
            numbering.turn_next(spec, symmetries);
        }
        debug_assert_eq!(numbering.examples.len(), spec.count);
        numbering
    }

    /// Adds the move table's row for the first example that has none yet.
    #[inline(never)]
    fn turn_next(&mut self, spec: &CoordinateSpec, symmetries: &Symmetries) {
        let example = self.examples[self.move_table.len()];
        let mut row = [0; Turn::COUNT];
        for turn in spec.turns {
            let cube = example.then(&symmetries.turn_cubes[turn]);
            let code = (spec.code)(&cube);
            if self.numbers[code] == UNSEEN {
                self.add(&cube, spec, symmetries);
            }
            row[turn] = self.numbers[code];
        }
        self.move_table.push(row);
    }

    #[inline(never)]
    fn add(&mut self, cube: &PackedCube, spec: &CoordinateSpec, symmetries: &Symmetries) {
        let number = self.examples.len();
        self.examples.push(*cube);
        if !spec.by_class {
            self.numbers[(spec.code)(cube)] = number as u16;
            return;
        }
        // The identity comes last, so that it is the symmetry recorded for the representative
        // itself.
        for (symmetry, &back) in symmetries.ud_preserving.iter().zip(&symmetries.inverses).rev() {
            let code = (spec.code)(&symmetry.image(cube));
            self.numbers[code] = SymCoordinate::new(number, back.into()).0;
        }
    }
}

/// The codes of a cube's images under the 16 symmetries that keep the U-D axis.
#[inline(never)]
pub fn images(cube: &PackedCube, symmetries: &Symmetries, code: Encoder) -> [u32; UD_SYMMETRIES] {
    std::array::from_fn(|index| code(&symmetries.ud_preserving[index].image(cube)) as u32)
}
