//! One search for any goal, in any turns: a cross, a block, a painted mask, or the whole cube.
//!
//! A [`Goal`] says where each sticker may lie. Tables of distances to it are derived from that and
//! from the [`MoveSet`], and IDA* reads them. `docs/goals.md` describes the design.

mod arrangement;
mod descent;
mod domino;
mod first_answer;
mod goal;
mod group;
mod highlight;
mod hold;
mod moves;
mod named;
mod pattern;
pub(super) mod places;
mod plan;
mod projection;
mod search;
mod solver;
mod store;

pub(super) use arrangement::Arrangement;
pub use goal::Goal;
pub use highlight::{StickerHighlight, highlight};
pub(super) use hold::Hold;
pub(super) use moves::Move;
pub use moves::{Counting, MoveSet};
pub use named::Until;
pub(super) use named::{Demand, Rule};
pub(super) use search::{Deepening, Event, Start};
pub use solver::{GoalRequest, GoalSolver, Solution};
pub(super) use store::Store;

/// The positions of a mask's set bits, lowest first.
pub(super) fn bits(mask: u64) -> Bits {
    Bits(mask)
}

pub(super) struct Bits(u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}

/// The same as a list.
#[inline(never)]
pub(super) fn list_bits(mask: u64) -> Vec<usize> {
    let mut list = Vec::new();
    bits(mask).for_each(|bit| list.push(bit));
    list
}

/// The mask of the numbers below `count` that pass a test.
#[inline(never)]
pub(super) fn mask_of(count: usize, passes: &dyn Fn(usize) -> bool) -> u64 {
    (0..count).fold(0, |mask, at| mask | u64::from(passes(at)) << at)
}

#[inline(always)]
pub(super) const fn has(mask: u64, bit: usize) -> bool {
    mask >> bit & 1 == 1
}
