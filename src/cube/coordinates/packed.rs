//! A cube packed into two SIMD vectors, so that a turn takes only a few instructions.

use super::simd::U8x16;
use crate::cube::Cube;
use std::array::from_fn;

const PIECE: u8 = 0x0F;
const ORIENTATION: u8 = 0x30;
const ORIENTATION_SHIFT: u32 = 4;
const FULL_TWIST: u8 = 3 << ORIENTATION_SHIFT;

/// For each number of seven bits, the number that has the same digits in base 3.
static BITS_AS_TERNARY: [u16; 128] = {
    let (mut table, mut bits) = ([0; 128], 1);
    while bits < table.len() {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
};

/// Each byte of a vector stands for one place, and holds the piece that lies there and its
/// orientation. Unused bytes hold their own index, so that multiplying cubes leaves them unchanged.
/// Bytes 8 and 9 of the corners are swapped if the corners' permutation is odd. Multiplying then
/// keeps track of that parity at no cost.
#[derive(Clone, Copy, PartialEq)]
pub struct PackedCube {
    pub(super) corners: U8x16,
    pub(super) edges: U8x16,
}

#[inline(never)]
fn pack(pieces: &[u8], orientations: &[u8], swaps_spare_bytes: bool) -> U8x16 {
    U8x16::new(from_fn(|place| match pieces.get(place) {
        Some(piece) => piece | orientations[place] << ORIENTATION_SHIFT,
        None => place as u8 ^ u8::from(swaps_spare_bytes && place < pieces.len() + 2),
    }))
}

impl PackedCube {
    pub fn new(cube: &Cube) -> Self {
        Self {
            corners: pack(&cube.corners, &cube.twists, cube.is_odd()),
            edges: pack(&cube.edges, &cube.flips, false),
        }
    }

    /// The product of two cubes, as in [`Cube::then`].
    #[inline(always)]
    pub fn then(&self, other: &Self) -> Self {
        let corners = self.corners.swizzle(other.corners.masked(PIECE));
        let edges = self.edges.swizzle(other.edges.masked(PIECE));
        Self {
            corners: corners.add_modulo(other.corners.masked(ORIENTATION), FULL_TWIST),
            edges: edges.xor(other.edges.masked(ORIENTATION)),
        }
    }

    /// A faster [`Self::then`] for two cubes that have been through [`Self::unoriented`].
    pub fn then_unoriented(&self, other: &Self) -> Self {
        Self {
            corners: self.corners.swizzle(other.corners),
            edges: self.edges.swizzle(other.edges),
        }
    }

    /// The same permutation, with no piece twisted or flipped.
    pub fn unoriented(&self) -> Self {
        Self { corners: self.corners.masked(PIECE), edges: self.edges.masked(PIECE) }
    }

    /// Reverses the direction of every twist, as a mirror does.
    pub(super) fn twisted_back(&self) -> Self {
        // Modulo 3, doubling a twist negates it.
        let doubled = self.corners.add_modulo(self.corners.masked(ORIENTATION), FULL_TWIST);
        Self { corners: doubled, edges: self.edges }
    }

    /// The twists of seven corners, as the digits of a number in base 3. The eighth follows from them.
    #[inline(always)]
    pub(super) fn twist_code(&self) -> usize {
        let digits = |bit| usize::from(BITS_AS_TERNARY[self.corners.bitmask(bit) & 0x7F]);
        digits(ORIENTATION_SHIFT) + 2 * digits(ORIENTATION_SHIFT + 1)
    }

    /// A cube that is solved but for its corners' twists, which have this [`Self::twist_code`].
    #[inline(never)]
    pub(super) fn with_twist(mut code: usize) -> Self {
        let mut twists = [0; 8];
        for corner in 0..7 {
            (twists[corner], code) = ((code % 3) as u8, code / 3);
            twists[7] = (twists[7] + 3 - twists[corner]) % 3;
        }
        Self {
            corners: pack(&Cube::SOLVED.corners, &twists, false),
            edges: pack(&Cube::SOLVED.edges, &Cube::SOLVED.flips, false),
        }
    }

    /// One bit for each of 11 edges, set if it is flipped. The twelfth follows from them.
    pub(super) fn flip_code(&self) -> usize {
        self.edges.bitmask(ORIENTATION_SHIFT) & 0x7FF
    }

    /// One bit for each of 11 places, set if it holds an edge of the middle slice (edges 8 to 11).
    pub(super) fn slice_code(&self) -> usize {
        // Those are the only edges whose number has bit 3 set.
        self.edges.bitmask(3) & 0x7FF
    }
}
