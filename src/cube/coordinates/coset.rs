//! The coset of a cube, which is all that phase one looks at. It has three parts: the *twist* (the
//! corners' orientations), the *flip* (the edges' orientations) and the *slice* (which four places
//! hold the middle layer's edges).
//!
//! All three are 0 exactly when `U D R2 L2 F2 B2` can solve the cube. Solving a cube also solves
//! its coset, so the distance of the coset is a lower bound on the distance of the cube.

use super::numbering::{CoordinateSpec, MoveTableRow, Numbering, SymCoordinate, images};
use super::symmetry::UD_SYMMETRIES;
use super::{PackedCube, Symmetries, TurnSet};
use crate::cube::{Cube, Turn};
use std::array::from_fn;

pub const TWISTS: usize = 2187;
/// How many twists are left when those that are symmetric to each other count as one.
pub const TWIST_CLASSES: usize = 168;
pub const FLIPS: usize = 2048;
pub const SLICES: usize = 495;

const LOW_FLIPS: usize = 64;
const KEY_BITS: u32 = 20;
const CLASS_BITS: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coset {
    twist: u16,
    flip: u16,
    slice: u16,
}

/// Where the pruning tables keep a coset. Symmetric cosets are equally far from solved, so a table
/// stores only the image whose twist is the representative of its symmetry class.
#[derive(Clone, Copy, Debug, Default)]
pub struct CosetIndex(u32);

impl CosetIndex {
    /// The symmetry class of the twist, which selects a block of a table.
    pub fn class(self) -> usize {
        (self.0 >> KEY_BITS) as usize % (1 << CLASS_BITS)
    }

    /// The position within the block: `slice * FLIPS + flip` of the stored image.
    pub fn key(self) -> u32 {
        self.0 % (1 << KEY_BITS)
    }

    /// The symmetry that maps the coset to the stored image.
    pub fn symmetry(self) -> usize {
        (self.0 >> (KEY_BITS + CLASS_BITS)) as usize
    }
}

/// How one turn maps the stored cosets of one twist class to those of another: the turn itself, and
/// then the symmetry that makes the new twist a representative again.
#[derive(Clone, Copy)]
pub struct ClassTransition {
    pub to_class: usize,
    turn: usize,
    pub symmetry: usize,
    pub(super) turn_back: usize,
    pub(super) symmetry_back: usize,
}

/// The tables that read a coset from a cube, turn it and find its [`CosetIndex`]. Those that every
/// lookup reads are arrays, which spares it a pointer and a bounds check for each.
pub struct CosetCoordinate {
    slice_numbers: [u16; 1 << 11],
    twist_moves: Vec<MoveTableRow>,
    flip_moves: Vec<MoveTableRow>,
    slice_moves: Vec<MoveTableRow>,
    /// For each twist, the bits of its [`CosetIndex`] other than the key.
    twist_indices: [u32; TWISTS],
    /// For each twist class, the [`SymCoordinate`] of its representative after each turn.
    class_moves: Vec<MoveTableRow>,
    /// The key of a symmetric image is the exclusive or of an entry in each of these three tables.
    /// The slice affects the flip because a quarter rotation about the U-D axis flips each edge
    /// that has moved into or out of the middle layer.
    /// The flip's low and high bits have a table each, since two small ones stay in the cache.
    low_flip_images: [[u16; UD_SYMMETRIES]; LOW_FLIPS],
    high_flip_images: [[u16; UD_SYMMETRIES]; FLIPS / LOW_FLIPS],
    slice_images: [[u32; UD_SYMMETRIES]; SLICES],
}

impl CosetCoordinate {
    #[inline(never)]
    pub fn new(symmetries: &Symmetries) -> Self {
        let number = |code, code_limit, count, by_class| {
            let spec = CoordinateSpec { code, code_limit, count, turns: TurnSet::ALL, by_class };
            Numbering::new(&spec, symmetries)
        };
        let classes = number(&PackedCube::twist_code, TWISTS, TWIST_CLASSES, true);
        let slices = number(&PackedCube::slice_code, 1 << 11, SLICES, false);
        let twist_index = |&reduced: &u16| {
            let reduced = SymCoordinate(reduced);
            ((reduced.symmetry() << CLASS_BITS | reduced.class()) << KEY_BITS) as u32
        };
        let key = |cube: &PackedCube| {
            usize::from(slices.numbers[cube.slice_code()]) * FLIPS + cube.flip_code()
        };
        let slice_images = |cube: &PackedCube| images(&cube.unoriented(), symmetries, &key);
        let (flip_moves, flip_images) = flip_tables(symmetries);
        Self {
            twist_indices: to_array(classes.numbers.iter().map(twist_index).collect()),
            slice_images: to_array(slices.examples.iter().map(slice_images).collect()),
            slice_numbers: to_array(slices.numbers),
            twist_moves: twist_move_table(symmetries),
            slice_moves: slices.move_table,
            class_moves: classes.move_table,
            flip_moves,
            high_flip_images: from_fn(|high| flip_images[high * LOW_FLIPS]),
            low_flip_images: to_array(flip_images),
        }
    }

    /// The memory that it holds outside itself.
    pub fn bytes(&self) -> usize {
        size_of::<MoveTableRow>() * (TWISTS + FLIPS + SLICES + TWIST_CLASSES)
    }

    #[inline(always)]
    pub fn of(&self, cube: &PackedCube) -> Coset {
        Coset {
            twist: cube.twist_code() as u16,
            flip: cube.flip_code() as u16,
            slice: self.slice_numbers[cube.slice_code()],
        }
    }

    /// How many twists a class has.
    pub fn class_size(&self, class: usize) -> usize {
        self.twist_indices.iter().filter(|&&index| CosetIndex(index).class() == class).count()
    }

    pub(super) fn twist_after(&self, twist: usize, turn: usize) -> usize {
        self.twist_moves[twist][turn].into()
    }

    /// Returns a function from a turn to the coset after that turn.
    #[inline(always)]
    pub fn neighbours(&self, coset: Coset) -> impl Fn(usize) -> Coset {
        let twists = &self.twist_moves[usize::from(coset.twist)];
        let flips = &self.flip_moves[usize::from(coset.flip)];
        let slices = &self.slice_moves[usize::from(coset.slice)];
        |turn| Coset { twist: twists[turn], flip: flips[turn], slice: slices[turn] }
    }

    #[inline(always)]
    pub fn index(&self, coset: Coset) -> CosetIndex {
        let twist = CosetIndex(self.twist_indices[usize::from(coset.twist)]);
        CosetIndex(
            twist.0 | self.image_key(coset.slice.into(), coset.flip.into(), twist.symmetry()),
        )
    }

    #[inline(always)]
    fn image_key(&self, slice: usize, flip: usize, symmetry: usize) -> u32 {
        self.slice_images[slice][symmetry] ^ u32::from(self.flip_image(flip, symmetry))
    }

    #[inline(always)]
    fn flip_image(&self, flip: usize, symmetry: usize) -> u16 {
        self.low_flip_images[flip % LOW_FLIPS][symmetry]
            ^ self.high_flip_images[flip % FLIPS / LOW_FLIPS][symmetry]
    }

    pub fn transition(
        &self,
        class: usize,
        turn: usize,
        symmetries: &Symmetries,
    ) -> ClassTransition {
        let reduced = SymCoordinate(self.class_moves[class][turn]);
        ClassTransition {
            to_class: reduced.class(),
            turn,
            symmetry: reduced.symmetry(),
            turn_back: Turn::from_index(turn).inverse().index(),
            symmetry_back: symmetries.inverses[reduced.symmetry()].into(),
        }
    }

    /// The key that a transition takes to `key`.
    #[inline(always)]
    pub fn key_before(&self, transition: &ClassTransition, key: u32) -> u32 {
        let (slice, flip) = (key as usize / FLIPS, key as usize % FLIPS);
        let turned = self.image_key(slice, flip, transition.symmetry_back % UD_SYMMETRIES) as usize;
        u32::from(self.slice_moves[turned / FLIPS][transition.turn_back]) * FLIPS as u32
            + u32::from(self.flip_moves[turned % FLIPS][transition.turn_back])
    }

    /// The slice's part of the key after a transition. The whole key is the exclusive or of this
    /// and [`Self::flip_after`].
    pub fn slice_after(&self, transition: &ClassTransition, slice: usize) -> usize {
        let turned = self.slice_moves[slice][transition.turn];
        self.slice_images[usize::from(turned)][transition.symmetry] as usize
    }

    pub fn flip_after(&self, transition: &ClassTransition, flip: usize) -> usize {
        let turned = self.flip_moves[flip][transition.turn];
        self.flip_image(turned.into(), transition.symmetry).into()
    }
}

fn to_array<T: Copy, const N: usize>(items: Vec<T>) -> [T; N] {
    *items.first_chunk().expect("the table is complete")
}

/// Builds the twists' move table. Their codes have no gaps, so they need no [`Numbering`], and each
/// lookup reads one table fewer.
#[inline(never)]
fn twist_move_table(symmetries: &Symmetries) -> Vec<MoveTableRow> {
    let mut table = vec![[0; Turn::COUNT]; TWISTS];
    for (code, row) in table.iter_mut().enumerate() {
        *row = twist_moves(&PackedCube::with_twist(code), symmetries);
    }
    table
}

#[inline(never)]
fn twist_moves(cube: &PackedCube, symmetries: &Symmetries) -> MoveTableRow {
    from_fn(|turn| cube.then(&symmetries.turn_cubes[turn]).twist_code() as u16)
}

/// Builds the flips' move table and symmetry table. Turns and symmetries act on the bits of a flip
/// as affine maps, so only flips with at most one bit set need a real cube. Every other row is the
/// exclusive or of earlier rows.
#[inline(never)]
fn flip_tables(symmetries: &Symmetries) -> (Vec<MoveTableRow>, Vec<[u16; UD_SYMMETRIES]>) {
    let mut turned: Vec<MoveTableRow> = Vec::with_capacity(FLIPS);
    let mut flip_images: Vec<[u16; UD_SYMMETRIES]> = Vec::with_capacity(FLIPS);
    for flip in 0..FLIPS {
        let rest = flip & flip.wrapping_sub(1);
        if rest == 0 {
            // The twelfth edge is flipped if that makes the number of flipped edges even.
            let code = flip | (flip.count_ones() as usize) << 11;
            let flips = from_fn(|edge| (code >> edge & 1) as u8);
            let cube = PackedCube::new(&Cube { flips, ..Cube::SOLVED });
            turned.push(from_fn(|turn| cube.then(&symmetries.turn_cubes[turn]).flip_code() as u16));
            flip_images
                .push(images(&cube, symmetries, &PackedCube::flip_code).map(|image| image as u16));
        } else {
            let lowest = flip - rest;
            turned.push(from_fn(|at| turned[lowest][at] ^ turned[rest][at] ^ turned[0][at]));
            flip_images.push(from_fn(|at| flip_images[lowest][at] ^ flip_images[rest][at]));
        }
    }
    (turned, flip_images)
}
