//! The corners' tetrad split, which the deep table adds to a coset.
//!
//! Half turns never mix two sets of four corners, called the *tetrads*. A *split* says which four
//! places hold one tetrad and which hold the other. It does not say which is which, so there are
//! 70 / 2 = 35 splits.
//!
//! A half turn of a solved cube changes neither its coset nor its split. Few pairs of coset and
//! split therefore lie near solved, which makes their distance a strong bound for the memory that
//! it takes.

use super::numbering::{CoordinateSpec, MoveTableRow, Numbering, images};
use super::symmetry::UD_SYMMETRIES;
use super::{ClassTransition, PackedCube, Symmetries, TurnSet};

pub const SPLITS: usize = 35;

pub struct TetradCoordinate {
    move_table: Vec<MoveTableRow>,
    /// For each split, its image under each symmetry that keeps the U-D axis.
    images: Vec<[u8; UD_SYMMETRIES]>,
    /// The same, indexed by the bit set of the places that hold one tetrad.
    images_by_places: Box<[[u8; UD_SYMMETRIES]; 256]>,
}

/// The bit set of the places that hold one tetrad: first for `cube`, then for the cube that a
/// quarter turn of U or D followed by `cube` makes. Bit 0 of a corner's number alternates around a
/// layer and bit 2 gives the layer, so their exclusive or gives the tetrad.
fn places(cube: &PackedCube) -> [u8; 2] {
    let alternate = cube.corners.bitmask(0) as u8;
    [alternate ^ cube.corners.bitmask(2) as u8, alternate]
}

/// A set of places and its complement are the same split, so the smaller stands for both.
fn code(cube: &PackedCube) -> usize {
    let [places, _] = places(cube);
    places.min(!places).into()
}

impl TetradCoordinate {
    #[inline(never)]
    pub fn new(symmetries: &Symmetries) -> Self {
        let turns = TurnSet::ALL;
        let spec =
            CoordinateSpec { code: &code, code_limit: 128, count: SPLITS, turns, by_class: false };
        let Numbering { numbers, examples, move_table } = Numbering::new(&spec, symmetries);
        let mut tetrads = Self {
            move_table,
            images: Vec::new(),
            images_by_places: Box::new([[0; UD_SYMMETRIES]; 256]),
        };
        for cube in &examples {
            let splits = images(cube, symmetries, &code).map(|code| numbers[code as usize] as u8);
            tetrads.images.push(splits);
            tetrads.images_by_places[code(cube)] = splits;
            tetrads.images_by_places[255 - code(cube)] = splits;
        }
        tetrads
    }

    /// Two splits, both after `symmetry`: that of `cube`, and that of a quarter turn of U or D
    /// followed by `cube`. The two cubes have the same coset, so one table entry answers for both.
    pub fn of(&self, cube: &PackedCube, symmetry: usize) -> [u8; 2] {
        let [own, turned] = places(cube);
        let split =
            |places: u8| self.images_by_places[usize::from(places)][symmetry % UD_SYMMETRIES];
        [split(own), split(turned)]
    }

    /// The split that a transition takes to `split`.
    pub fn before(&self, transition: &ClassTransition, split: usize) -> u32 {
        let turned = self.images[split][transition.symmetry_back];
        self.move_table[usize::from(turned)][transition.turn_back].into()
    }
}
