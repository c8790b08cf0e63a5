//! The working space in which a search expands many nodes of one depth together.
//!
//! A search spends most of its time waiting for table reads that miss the cache, and WebAssembly
//! has no prefetch instruction. When the reads for a whole batch of children are made in one tight
//! loop, the processor waits for several at once.

use crate::cube::Turn;
use crate::cube::coordinates::CosetIndex;
use crate::cube::tables::Work;

pub const MAX_PARENTS: usize = 32;
/// Room for every child of a batch. It is a power of two, so that indexing modulo this needs no
/// bounds check.
pub const MAX_CHILDREN: usize = (MAX_PARENTS * Turn::COUNT).next_power_of_two();

/// The nodes and work that one batch took, and any solution that it found.
#[derive(Default)]
pub struct BatchResult {
    pub nodes: u64,
    pub work: Work,
    pub solution: Option<Vec<Turn>>,
}

/// A child node, as its parent's index in the batch and the turn made.
#[derive(Clone, Copy, Default)]
pub struct Child {
    pub parent: u8,
    pub turn: u8,
}

/// The children of two-phase search that have not been pruned yet. Each array has one element for each child.
pub struct Batch {
    pub children: [Child; MAX_CHILDREN],
    pub coset_indices: [CosetIndex; MAX_CHILDREN],
    pub bounds: [u8; MAX_CHILDREN],
    /// Working space for reading the deep table.
    pub words: Vec<u32>,
}

impl Batch {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            children: [Child::default(); MAX_CHILDREN],
            coset_indices: [CosetIndex::default(); MAX_CHILDREN],
            bounds: [0; MAX_CHILDREN],
            words: Vec::new(),
        })
    }
}

/// Makes room on a stack, growing it by a quarter where `Vec` would double it, since the memory
/// limit counts stacks too.
pub fn reserve<Node>(stack: &mut Vec<Node>, nodes: usize) {
    if stack.capacity() - stack.len() < nodes {
        stack.reserve_exact(nodes + stack.len() / 4);
    }
}

/// Moves up to `max_count` nodes from the top of the stack to `parents`, as long as they are on the
/// same level.
pub fn take_parents<Node: Copy, Level: PartialEq>(
    stack: &mut Vec<Node>,
    parents: &mut Vec<Node>,
    max_count: u64,
    level_of: impl Fn(&Node) -> Level,
) {
    let level = stack.last().map(&level_of);
    let top = stack.iter().rev().take(max_count as usize);
    let rest = stack.len() - top.take_while(|node| Some(level_of(node)) == level).count();
    parents.clear();
    parents.extend_from_slice(&stack[rest..]);
    stack.truncate(rest);
}
