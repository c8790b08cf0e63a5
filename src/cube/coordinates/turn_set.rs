//! Sets of face turns as bit masks, and the rules that keep a search from trying two spellings of
//! one sequence.

use crate::cube::{Metric, Turn};
use std::ops::{BitAnd, BitOr};

/// One bit for each of the 18 turns. Iterating gives their indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnSet(pub u32);

impl TurnSet {
    // Each octal digit is one face. From the left they are B, L, D, F, R and U.
    pub const ALL: Self = Self(0o777_777);
    /// The domino turns: every turn of U and D, and the half turns of the other faces.
    pub const DOMINO: Self = Self(0o227_227);
    /// `R F L B`. With their inverses, these are the turns that leave the domino subgroup.
    pub const CLOCKWISE_SIDES: Self = Self(0o110_110);
    pub const HALVES: Self = Self(0o222_222);
    pub const QUARTERS: Self = Self(0o555_555);

    /// The turns that count as one move.
    pub const fn moves(metric: Metric) -> Self {
        match metric {
            Metric::Half => Self::ALL,
            Metric::Quarter => Self::QUARTERS,
        }
    }

    /// The turns of the same kind as `turn`: all six half turns, or the quarter turns of its face from
    /// `turn` on.
    #[inline(always)]
    pub fn alike(turn: usize) -> Self {
        if Self::HALVES.contains(turn) { Self::HALVES } else { Self(0o5 << turn) & Self::QUARTERS }
    }

    pub const fn contains(self, turn: usize) -> bool {
        self.0 >> turn & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn only(turn: usize) -> Self {
        Self(1 << turn)
    }

    /// The turns that may follow `turn`. They turn another face, and since opposite faces commute,
    /// those are allowed in one order only.
    pub fn after_face_of(turn: usize) -> Self {
        const BY_FACE: [u32; 6] =
            [0o777_770, 0o777_707, 0o777_077, 0o770_770, 0o707_707, 0o077_077];
        Self(BY_FACE[turn / 3])
    }

    /// The single moves that may follow `turn`. The quarter-turn metric spells a half turn as two
    /// clockwise moves, so such a move may come again, unless `is_repeat` says that it is already
    /// the second.
    #[inline(always)]
    pub fn moves_after(metric: Metric, turn: usize, is_repeat: bool) -> Self {
        const CLOCKWISE: TurnSet = TurnSet(0o111_111);
        let others = Self::after_face_of(turn) & Self::moves(metric);
        let may_repeat = (metric == Metric::Quarter) & !is_repeat;
        others | Self(u32::from(may_repeat) << turn) & CLOCKWISE
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// Keeps the turns for which `keeps` is true. It avoids branching on the result, because the
    /// processor could not predict that branch.
    pub fn retain(self, keeps: impl Fn(usize) -> bool) -> Self {
        Self(self.fold(0, |kept, turn| kept | u32::from(keeps(turn)) << turn))
    }

    /// The set with each turn `t` replaced by `images[t]`.
    #[inline(always)]
    pub fn mapped(self, images: &[u8; Turn::COUNT]) -> Self {
        self.fold(Self(0), |set, turn| set | Self::only(images[turn].into()))
    }
}

impl Iterator for TurnSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let turn = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(turn as usize)
    }
}

impl BitAnd for TurnSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for TurnSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
