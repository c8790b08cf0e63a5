//! The whole state of the eight corners as a row and a column of a table. The row is the symmetry
//! class of their permutation, and the column is their twist after the same symmetry.

use super::numbering::{CoordinateSpec, MoveTableRow, Numbering, SymCoordinate, images};
use super::symmetry::UD_SYMMETRIES;
use super::{
    CosetCoordinate, PackedCube, PermutationCoordinate, PieceKind, Symmetries, TWISTS, TurnSet,
};
use crate::cube::Turn;

pub struct CornerCoordinate {
    /// The [`SymCoordinate`] of each permutation.
    classes: Vec<u16>,
    move_table: Vec<MoveTableRow>,
    /// What each twist becomes under each symmetry that keeps the U-D axis.
    twist_images: Vec<[u16; UD_SYMMETRIES]>,
}

impl CornerCoordinate {
    pub const BYTES: usize = 2 * PieceKind::PERMUTATIONS
        + PermutationCoordinate::COUNT * size_of::<MoveTableRow>()
        + TWISTS * size_of::<[u16; UD_SYMMETRIES]>();

    #[inline(never)]
    pub fn new(symmetries: &Symmetries) -> Self {
        let spec = CoordinateSpec {
            code: &|cube| PieceKind::Corners.permutation(cube),
            code_limit: PieceKind::PERMUTATIONS,
            count: PermutationCoordinate::COUNT,
            turns: TurnSet::ALL,
            by_class: true,
        };
        let orders = Numbering::new(&spec, symmetries);
        let images_of = |code| {
            images(&PackedCube::with_twist(code), symmetries, &PackedCube::twist_code)
                .map(|image| image as u16)
        };
        let twist_images = (0..TWISTS).map(images_of).collect();
        Self { classes: orders.numbers, move_table: orders.move_table, twist_images }
    }

    /// The row and the column of a cube.
    pub fn of(&self, cube: &PackedCube) -> (usize, usize) {
        let reduced = SymCoordinate(self.classes[PieceKind::Corners.permutation(cube)]);
        (reduced.class(), self.twist_images[cube.twist_code()][reduced.symmetry()].into())
    }

    /// Returns the row that `turn` leads to from `row`, and a function that takes a column of that
    /// new row back to the column of `row` from which it came.
    pub fn transition(
        &self,
        row: usize,
        turn: usize,
        cosets: &CosetCoordinate,
        symmetries: &Symmetries,
    ) -> (usize, impl Fn(usize) -> usize) {
        let reduced = SymCoordinate(self.move_table[row][turn]);
        let symmetry_back = usize::from(symmetries.inverses[reduced.symmetry()]) % UD_SYMMETRIES;
        let turn_back = Turn::from_index(turn).inverse().index();
        let before = move |column: usize| {
            cosets.twist_after(self.twist_images[column][symmetry_back].into(), turn_back)
        };
        (reduced.class(), before)
    }
}
