//! The nodes of a best-first search of Montana, and the queues of those that await expansion.
//!
//! There are several priority queues, which take turns to give up their best node. Priorities are
//! small integers, so each queue is a bucket queue: an array with a linked list for each priority.

use super::evaluation::PRIORITIES;
use super::hash_table::{Entry, HashTable};
use super::macro_move::MacroMove;
use super::montana_key::MontanaKey;
use crate::search::memory::{MemoryBudget, OutOfMemory, PagedVec};

/// Stands for the parent of the root, and for the end of a list.
pub const NO_NODE: u32 = u32::MAX;

/// A position, and how the search reached it.
#[derive(Clone, Copy)]
pub struct Node {
    pub key: MontanaKey,
    pub parent: u32,
    /// The macro move from the parent's position to this one.
    pub macro_move: MacroMove,
    /// The number of single moves from the start.
    pub depth: u16,
    /// A lower bound on the cost still to come.
    pub bound: u16,
    /// How many times a 2 has moved out of column 1 on the way here.
    pub shifts: u8,
}

#[derive(Clone, Copy)]
struct LinkedNode {
    node: Node,
    /// The next node with the same priority in the same queue.
    next: u32,
}

/// A node's index in the hash table. The key itself stays in the node, to save memory.
#[derive(Clone, Copy)]
struct SeenEntry {
    hash: u32,
    index: u32,
}

impl Entry for SeenEntry {
    const VACANT: Self = Self { hash: 0, index: NO_NODE };

    fn is_vacant(&self) -> bool {
        self.index == NO_NODE
    }

    fn hash(&self) -> u32 {
        self.hash
    }
}

struct Queue {
    /// For each priority, the node that was queued last. It is allocated when the queue is first
    /// used.
    heads: Box<[u32]>,
    /// No node in the queue has a better (lower) priority than this.
    best_priority: usize,
}

/// Every node that has been generated, expanded or not. Nodes are never removed, so their indexes
/// stay valid.
pub struct Frontier {
    nodes: PagedVec<LinkedNode>,
    /// For each position, the node that reached it in the fewest moves.
    seen: HashTable<SeenEntry>,
    queues: Vec<Queue>,
    /// The index of the queue that supplied the last node.
    turn: usize,
    pub budget: MemoryBudget,
}

impl Frontier {
    pub fn new(budget: MemoryBudget) -> Self {
        Self {
            nodes: PagedVec::default(),
            seen: HashTable::new(),
            queues: Vec::new(),
            turn: 0,
            budget,
        }
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize].node
    }

    pub fn len(&self) -> u32 {
        self.nodes.len() as u32
    }

    /// The indexes of the nodes from this one back to the root.
    pub fn path_to_root(&self, mut index: u32) -> Vec<u32> {
        let mut path = Vec::new();
        while index != NO_NODE {
            path.push(index);
            index = self.node(index).parent;
        }
        path
    }

    /// The node that reached this position in the fewest moves.
    pub fn find(&self, key: &MontanaKey) -> Option<u32> {
        let hash = key.hash();
        let matches = |seen: &SeenEntry| seen.hash == hash && self.node(seen.index).key == *key;
        self.seen.find(hash, matches).map(|seen| seen.index)
    }

    /// Queues `node` and returns its index. If its position was reached before, `earlier` is that
    /// node, which this one replaces in the hash table.
    pub fn push(
        &mut self,
        node: Node,
        earlier: Option<u32>,
        queue: usize,
        priority: usize,
    ) -> Result<u32, OutOfMemory> {
        while self.queues.len() <= queue {
            self.queues.push(Queue { heads: Box::default(), best_priority: PRIORITIES });
        }
        let queue = &mut self.queues[queue];
        if queue.heads.is_empty() {
            queue.heads = self.budget.allocate(PRIORITIES, NO_NODE)?;
        }
        let index =
            self.nodes.push(LinkedNode { node, next: queue.heads[priority] }, &mut self.budget)?
                as u32;
        queue.heads[priority] = index;
        queue.best_priority = queue.best_priority.min(priority);
        let seen = SeenEntry { hash: node.key.hash(), index };
        self.seen.insert(seen, |seen| Some(seen.index) == earlier, &mut self.budget)?;
        Ok(index)
    }

    /// Removes the best node of the next queue that has one. The queues take turns in descending
    /// order.
    pub fn pop(&mut self) -> Option<u32> {
        for _ in 0..self.queues.len() {
            self.turn = self.turn.checked_sub(1).unwrap_or(self.queues.len() - 1);
            let queue = &mut self.queues[self.turn];
            while let Some(head) = queue.heads.get_mut(queue.best_priority) {
                if *head != NO_NODE {
                    return Some(std::mem::replace(head, self.nodes[*head as usize].next));
                }
                queue.best_priority += 1;
            }
        }
        None
    }
}
