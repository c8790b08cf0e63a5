//! A cube's *pruning values*: for each of its three axes, the lengths that its lookups have ruled out.
//!
//! An entry of the deep table covers every split of a coset, so one read also gives the values of three related
//! cubes that the proof may meet next. With the axis as U-D, and from the lowest bit:
//!
//! | bits | are about | and mean |
//! | --- | --- | --- |
//! | 2 | the cube itself | the deep table's outer and inner bit |
//! | 2 | `U` and then the cube. Any other quarter turn of U or D gives the same split | the same |
//! | 2 | `U R2` and then the cube | the same |
//! | 2 | `U F2` and then the cube | the same |
//! | 12 | every cube of the coset | one bit for each length below 12, set if it is ruled out |
//! | 1 | nothing | always 0, to take the carry in [`PruningValues::axes_ruling_out`] |
//!
//! A set of lengths says more than a lower bound would, since in quarter turns a table may rule out
//! the even lengths and not the odd ones.

use super::DeepTable;
use crate::cube::coordinates::AXES;

/// Where each row of the table above starts, and where the next axis does.
const TURNED: u32 = 2;
const TURNED_R2: u32 = 4;
const TURNED_F2: u32 = 6;
const COSET: u32 = 8;
const CARRY: u32 = 20;
const AXIS_BITS: u32 = 21;

const SPLIT_ROW: u64 = 0b11;
const COSET_ROW: u64 = (1 << CARRY) - (1 << COSET);

/// Repeats one axis's bits for all three.
const fn on_all_axes(bits: u64) -> u64 {
    bits | bits << AXIS_BITS | bits << (2 * AXIS_BITS)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PruningValues(u64);

/// Asks whether one length is ruled out. It is a mask of the bits that would say so.
#[derive(Clone, Copy)]
pub struct Question(u64);

/// Which rows of [`PruningValues`] one half turn swaps or invalidates. That differs between the axes, since
/// each sees the turn as if the axis were U-D.
#[derive(Clone, Copy, Default)]
pub struct HalfTurnMasks {
    /// The third and fourth rows, where it turns U or D.
    lost: u64,
    /// The second row, where it turns R or L.
    like_r2: u64,
    /// The second row, where it turns F or B.
    like_f2: u64,
}

impl PruningValues {
    pub const NONE: Self = Self(0);

    /// The values on the first axis. `splits` holds the first four rows of the table above, and
    /// `coset_lengths` the fifth.
    #[inline(always)]
    pub(super) fn new(splits: u64, coset_lengths: u64) -> Self {
        Self(splits | coset_lengths << COSET)
    }

    /// Rules out, on the first axis, the lengths below a coset's lower bound.
    #[inline(always)]
    pub fn below(bound: u8) -> Self {
        debug_assert!(u32::from(bound) <= CARRY - COSET);
        Self::new(0, (1 << bound) - 1)
    }

    /// Moves the values on the first axis to another.
    #[inline(always)]
    pub fn on_axis(self, axis: u8) -> Self {
        Self(self.0 << (u32::from(axis) * AXIS_BITS))
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// What this tells of a quarter turn about `axis`, followed by the cube. Only that axis keeps its
    /// coset. A second such turn, of either face, restores the split, so the first two rows change places.
    #[inline(always)]
    pub fn after_quarter_turn(self, axis: u8) -> Self {
        let old = self.0 >> (u32::from(axis) * AXIS_BITS);
        Self(old & COSET_ROW | (old & SPLIT_ROW) << TURNED | old >> TURNED & SPLIT_ROW)
            .on_axis(axis)
    }

    /// What this tells of a half turn followed by the cube. The coset and the split stay. `R2` makes the
    /// second and third rows change places, and `F2` the second and fourth. With `U2` the third and
    /// fourth are lost.
    #[inline(always)]
    pub fn after_half_turn(self, masks: &HalfTurnMasks) -> Self {
        let swaps = |mask: u64, distance: u32| {
            let differences = (self.0 ^ self.0 >> distance) & mask;
            differences | differences << distance
        };
        let swapped =
            swaps(masks.like_r2, TURNED_R2 - TURNED) | swaps(masks.like_f2, TURNED_F2 - TURNED);
        Self((self.0 ^ swapped) & !masks.lost)
    }

    /// Whether any axis rules out the length.
    #[inline(always)]
    pub fn rule_out(self, question: Question) -> bool {
        self.0 & question.0 != 0
    }

    /// One bit for each axis, set if it rules out the length.
    #[inline(always)]
    pub fn axes_ruling_out(self, question: Question) -> usize {
        // Adding all ones to an axis's bits carries unless they are all 0.
        let sums = (self.0 & question.0) + on_all_axes((1 << CARRY) - 1);
        // Multiplying copies the three carries side by side, to the top of the word.
        const GATHER: u64 = 1 | 1 << CARRY | 1 << (2 * CARRY);
        ((sums & on_all_axes(1 << CARRY)).wrapping_mul(GATHER) >> (3 * CARRY)) as usize
            % (1 << AXES)
    }
}

impl Question {
    /// Asks about every cube of the coset. No value rules out a length that no table reaches.
    pub fn coset(length: u8) -> Self {
        Self(on_all_axes(1 << COSET << length & COSET_ROW))
    }

    /// Asks about the cube itself.
    pub fn cube(length: u8, deep: Option<&DeepTable>) -> Self {
        Self::with_split(0, length, deep)
    }

    /// Asks about a quarter turn about the axis, followed by the cube.
    pub fn turned(length: u8, deep: Option<&DeepTable>) -> Self {
        Self::with_split(TURNED, length, deep)
    }

    fn with_split(row: u32, length: u8, deep: Option<&DeepTable>) -> Self {
        let bits = deep.map_or(0, |deep| deep.bits_ruling_out(length));
        Self(Self::coset(length).0 | on_all_axes(bits << row))
    }
}

impl HalfTurnMasks {
    /// For each axis, `about` is 0, 1 or 2 for a turn of U or D, R or L, and F or B.
    pub fn new(about: [u8; AXES]) -> Self {
        let mut masks = Self::default();
        for (axis, about) in (0..).zip(about) {
            let row = |start: u32| PruningValues(SPLIT_ROW << start).on_axis(axis).0;
            match about {
                0 => masks.lost |= row(TURNED_R2) | row(TURNED_F2),
                1 => masks.like_r2 |= row(TURNED),
                _ => masks.like_f2 |= row(TURNED),
            }
        }
        masks
    }
}
