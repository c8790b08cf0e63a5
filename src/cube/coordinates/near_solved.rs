//! A filter that recognises the cubes within four face turns of solved.
//!
//! A coset ignores the permutation of the pieces, so it cannot prune among cubes that differ only
//! in that, such as those that half turns make. This filter hashes the whole cube, and so it can.

use super::{PackedCube, Symmetries, TurnSet};

const HASH_BITS: u32 = 19;

/// A bit set that holds the hash of every cube within [`Self::DEPTH`] face turns of solved.
pub struct NearSolvedFilter(Vec<u64>);

fn hash(cube: &PackedCube) -> usize {
    let ([corners, _], [edges, slice_edges]) = (cube.corners.halves(), cube.edges.halves());
    let mix =
        |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mix(mix(mix(0, corners), edges), slice_edges) >> (u64::BITS - HASH_BITS)) as usize
}

impl NearSolvedFilter {
    pub const DEPTH: u8 = 4;
    pub const BYTES: usize = (1 << HASH_BITS) / 8;

    pub fn new(symmetries: &Symmetries) -> Self {
        let mut set = Self(vec![0; Self::BYTES / size_of::<u64>()]);
        set.add(&symmetries.solved, TurnSet::ALL, Self::DEPTH, symmetries);
        set
    }

    #[inline(never)]
    fn add(&mut self, cube: &PackedCube, turns: TurnSet, depth: u8, symmetries: &Symmetries) {
        let bit = hash(cube);
        self.0[bit / 64] |= 1 << (bit % 64);
        for turn in if depth == 0 { TurnSet(0) } else { turns } {
            let next = cube.then(&symmetries.turn_cubes[turn]);
            self.add(&next, TurnSet::after_face_of(turn), depth - 1, symmetries);
        }
    }

    /// False only for a cube that needs more than [`Self::DEPTH`] moves, in either metric.
    pub fn may_contain(&self, cube: &PackedCube) -> bool {
        let bit = hash(cube);
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }
}
