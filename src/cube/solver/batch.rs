//! Both searches go depth first, but expand many nodes of one depth together. WebAssembly has no
//! prefetch, and only independent reads in one tight loop let a processor wait for several at once.

use crate::cube::Turn;
use crate::cube::coordinates::CosetIndex;
use crate::cube::tables::{EntryLocation, Work};

pub const PARENTS: usize = 32;
/// Room for every child of a batch. A power of two, so that an index needs no check.
pub const CHILDREN: usize = (PARENTS * Turn::COUNT).next_power_of_two();

/// What one batch came to.
#[derive(Default)]
pub struct Step {
    pub nodes: u64,
    pub work: Work,
    pub solution: Option<Vec<Turn>>,
}

/// A parent's number in the batch, and a turn.
#[derive(Clone, Copy, Default)]
pub struct Child {
    pub parent: u8,
    pub turn: u8,
    /// For the proof: the kinds of turn that cannot end a solution of the cube and then, four bits up,
    /// of its inverse. A bit stands for the quarter turns of an axis, and the fourth for half turns.
    pub barred: u16,
}

/// The children that are still in the running, and where to look each one up.
pub struct Batch {
    pub children: [Child; CHILDREN],
    pub places: [CosetIndex; CHILDREN],
    pub bounds: [u8; CHILDREN],
    /// For the deep table.
    pub words: [u32; CHILDREN],
    pub bits: [EntryLocation; CHILDREN],
}

impl Batch {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            children: [Child::default(); CHILDREN],
            places: [CosetIndex::default(); CHILDREN],
            bounds: [0; CHILDREN],
            words: [0; CHILDREN],
            bits: [EntryLocation::default(); CHILDREN],
        })
    }
}

/// Grows a stack by less than `Vec` would, since the ceiling on memory counts it too.
#[inline(always)]
pub fn reserve<Node>(stack: &mut Vec<Node>, nodes: usize) {
    if stack.capacity() - stack.len() < nodes {
        stack.reserve_exact(nodes + stack.len() / 4);
    }
}

/// Moves up to `most` top nodes of the stack to `parents`, as long as they have the same moves left.
#[inline(always)]
pub fn take_parents<Node: Copy>(
    stack: &mut Vec<Node>,
    parents: &mut Vec<Node>,
    most: u64,
    moves_left: impl Fn(&Node) -> u8,
) {
    let level = stack.last().map(&moves_left);
    let top = stack.iter().rev().take(most as usize);
    let rest = stack.len() - top.take_while(|node| Some(moves_left(node)) == level).count();
    parents.clear();
    parents.extend_from_slice(&stack[rest..]);
    stack.truncate(rest);
}
