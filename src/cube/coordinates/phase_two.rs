//! The coordinates of phase two, for cubes that `U D R2 L2 F2 B2` (the domino turns) can solve.
//!
//! A phase-two table has a row for each symmetry class of the permutation of eight pieces, which
//! are either the corners or the edges of the U and D layers. Its columns describe some of the
//! other pieces.

use super::numbering::{CoordinateSpec, MoveTableRow, Numbering, SymCoordinate, images};
use super::symmetry::UD_SYMMETRIES;
use super::{PackedCube, Symmetries, TurnSet};

/// Which eight pieces a permutation is about. `Edges` are those of the U and D layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Corners,
    Edges,
}

impl PieceKind {
    pub(super) const PERMUTATIONS: usize = 40320;

    /// The rank of the pieces' permutation among all permutations of eight.
    pub(super) fn permutation(self, cube: &PackedCube) -> usize {
        const EACH_NIBBLE: u32 = 0x1111_1110;
        let [pieces, _] = if self == Self::Corners { cube.corners } else { cube.edges }.halves();
        // Nibble n counts the pieces below n that are still to come.
        let mut smaller = 0x7654_3210_u32;
        let mut rank = 0;
        for place in 0..7 {
            let shift = (pieces >> (8 * place)) as u32 % 8 * 4;
            rank = rank * (8 - place) + (smaller >> shift) % 8;
            smaller -= EACH_NIBBLE << shift;
        }
        rank as usize
    }
}

/// The symmetry classes of the permutations of eight pieces: the rows of a phase-two table.
pub struct PermutationCoordinate {
    pieces: PieceKind,
    /// The [`SymCoordinate`] of each permutation.
    classes: Vec<u16>,
    move_table: Vec<MoveTableRow>,
    /// For each class, a bit for each symmetry that maps its representative to itself.
    stabilisers: Vec<u16>,
}

impl PermutationCoordinate {
    /// The 40,320 permutations fall into this many symmetry classes.
    pub const COUNT: usize = 2768;

    #[inline(never)]
    pub fn new(pieces: PieceKind, symmetries: &Symmetries) -> Self {
        let code = &|cube: &PackedCube| pieces.permutation(cube);
        let turns = TurnSet::DOMINO;
        let spec = CoordinateSpec {
            code,
            code_limit: PieceKind::PERMUTATIONS,
            count: Self::COUNT,
            turns,
            by_class: true,
        };
        let numbering = Numbering::new(&spec, symmetries);
        // Only a class with fewer members than there are symmetries has any that fix it.
        let mut members = vec![0; Self::COUNT];
        numbering.numbers.iter().for_each(|&reduced| members[SymCoordinate(reduced).class()] += 1);
        let stabiliser = |(cube, members): (&PackedCube, usize)| {
            if members == UD_SYMMETRIES {
                return 1;
            }
            let image_ranks = images(cube, symmetries, code);
            (0..UD_SYMMETRIES)
                .map(|index| u16::from(image_ranks[index] == image_ranks[0]) << index)
                .sum()
        };
        let stabilisers = numbering.examples.iter().zip(members).map(stabiliser).collect();
        Self { pieces, classes: numbering.numbers, move_table: numbering.move_table, stabilisers }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.classes[..])
            + size_of_val(&self.move_table[..])
            + size_of_val(&self.stabilisers[..])
    }

    #[inline(always)]
    pub fn of(&self, cube: &PackedCube) -> SymCoordinate {
        SymCoordinate(self.classes[self.pieces.permutation(cube)])
    }

    /// Returns a function from a domino turn to the row after that turn.
    pub fn neighbours(
        &self,
        row: SymCoordinate,
        symmetries: &Symmetries,
    ) -> impl Fn(usize) -> SymCoordinate {
        let images = &symmetries.ud_preserving[row.symmetry()].turns;
        let products = &symmetries.products[row.symmetry()];
        let turned = &self.move_table[row.class()];
        |turn| {
            let next = SymCoordinate(turned[usize::from(images[turn])]);
            SymCoordinate::new(next.class(), products[next.symmetry()].into())
        }
    }

    pub fn turn_representative(&self, class: usize, turn: usize) -> SymCoordinate {
        SymCoordinate(self.move_table[class][turn])
    }

    /// The symmetries other than the identity that fix a class's representative.
    pub fn stabilisers(&self, class: usize) -> impl Iterator<Item = usize> {
        let set = self.stabilisers[class];
        (1..UD_SYMMETRIES)
            .take_while(move |index| set >> index != 0)
            .filter(move |index| set >> index & 1 == 1)
    }
}

/// The columns of a phase-two table. A *narrow* table has a column for each of the 24 permutations
/// of the middle slice's edges. A *wide* table multiplies that by 70, for the places that hold the
/// four D-layer pieces of the kind that the rows leave out.
pub struct SliceCoordinate {
    rows: PieceKind,
    code_mask: usize,
    numbers: Vec<u16>,
    move_table: Vec<MoveTableRow>,
    images: Vec<[u16; UD_SYMMETRIES]>,
}

impl SliceCoordinate {
    #[inline(never)]
    pub fn new(rows: PieceKind, is_wide: bool, symmetries: &Symmetries) -> Self {
        let (count, code_limit) = if is_wide { (24 * 70, 1 << 13) } else { (24, 1 << 6) };
        let code_mask = code_limit - 1;
        let code = &|cube: &PackedCube| Self::code(rows, cube) & code_mask;
        let spec =
            CoordinateSpec { code, code_limit, count, turns: TurnSet::DOMINO, by_class: false };
        let Numbering { numbers, examples, move_table } = Numbering::new(&spec, symmetries);
        let number = |code: u32| numbers[code as usize];
        let images =
            examples.iter().map(|cube| images(cube, symmetries, code).map(number)).collect();
        Self { rows, code_mask, numbers, move_table, images }
    }

    /// Two bits for each of three slice edges, then one bit for each of seven other pieces, which
    /// says whether it belongs to the D layer. The last piece of each group follows from the rest.
    fn code(rows: PieceKind, cube: &PackedCube) -> usize {
        let others = if rows == PieceKind::Corners { cube.edges } else { cube.corners };
        let slice = cube.edges.halves()[1] as usize;
        (slice & 0x03) | (slice >> 6 & 0x0C) | (slice >> 12 & 0x30) | others.bitmask(2) << 6
    }

    pub fn count(&self) -> usize {
        self.move_table.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.numbers[..])
            + size_of_val(&self.move_table[..])
            + size_of_val(&self.images[..])
    }

    #[inline(always)]
    pub fn of(&self, cube: &PackedCube) -> u16 {
        self.numbers[Self::code(self.rows, cube) & self.code_mask]
    }

    pub fn moves(&self, column: u16) -> &MoveTableRow {
        &self.move_table[usize::from(column)]
    }

    #[inline(always)]
    pub fn image(&self, column: u16, symmetry: usize) -> usize {
        self.images[usize::from(column)][symmetry].into()
    }
}
