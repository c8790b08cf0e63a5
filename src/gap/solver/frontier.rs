//! The positions that Montana's search has reached, and the queues of those it has yet to expand.

use super::block::Leap;
use super::code::Code;
use super::promise::GRADES;
use super::table::{Record, Table};
use crate::search::memory::{MemoryBudget, OutOfMemory, PagedVec};

pub const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    pub code: Code,
    pub parent: u32,
    /// The leap from the parent's position to this one.
    pub leap: Leap,
    pub depth: u16,
    /// A lower bound on the cost still to come.
    pub bound: u16,
    /// How often a 2 has left column 1 on the way here.
    pub shifts: u8,
}

#[derive(Clone, Copy)]
struct Stored {
    node: Node,
    /// The next node of the same queue and grade.
    next: u32,
}

#[derive(Clone, Copy)]
struct Seen {
    hash: u32,
    index: u32,
}

impl Record for Seen {
    const VACANT: Self = Self { hash: 0, index: NO_NODE };

    fn is_vacant(&self) -> bool {
        self.index == NO_NODE
    }

    fn hash(&self) -> u32 {
        self.hash
    }
}

struct Queue {
    /// The latest node of each grade; empty until the queue is first used.
    heads: Box<[u32]>,
    /// The search for the best node starts at this grade, since all better ones are empty.
    best_grade: usize,
}

pub struct Frontier {
    nodes: PagedVec<Stored>,
    /// For each position, the node that reached it in the fewest moves.
    seen: Table<Seen>,
    queues: Vec<Queue>,
    /// The queue that gave the last node.
    turn: usize,
    pub budget: MemoryBudget,
}

impl Frontier {
    pub fn new(budget: MemoryBudget) -> Self {
        Self { nodes: PagedVec::default(), seen: Table::new(), queues: Vec::new(), turn: 0, budget }
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize].node
    }

    pub fn len(&self) -> u32 {
        self.nodes.len() as u32
    }

    /// The nodes from this one back to the first.
    pub fn line_to(&self, mut index: u32) -> Vec<u32> {
        let mut line = Vec::new();
        while index != NO_NODE {
            line.push(index);
            index = self.node(index).parent;
        }
        line
    }

    /// The node that reached this position in the fewest moves.
    pub fn find(&self, code: &Code) -> Option<u32> {
        let hash = code.hash();
        let matches = |seen: &Seen| seen.hash == hash && self.node(seen.index).code == *code;
        self.seen.find(hash, matches).map(|seen| seen.index)
    }

    /// Queues `node`, which takes over from the `earlier` node of its position if there is one.
    pub fn push(
        &mut self,
        node: Node,
        earlier: Option<u32>,
        queue: usize,
        grade: usize,
    ) -> Result<u32, OutOfMemory> {
        while self.queues.len() <= queue {
            self.queues.push(Queue { heads: Box::default(), best_grade: GRADES });
        }
        let queue = &mut self.queues[queue];
        if queue.heads.is_empty() {
            queue.heads = self.budget.allocate(GRADES, NO_NODE)?;
        }
        let index =
            self.nodes.push(Stored { node, next: queue.heads[grade] }, &mut self.budget)? as u32;
        queue.heads[grade] = index;
        queue.best_grade = queue.best_grade.min(grade);
        let seen = Seen { hash: node.code.hash(), index };
        self.seen.insert(seen, |seen| Some(seen.index) == earlier, &mut self.budget)?;
        Ok(index)
    }

    /// The best node of the next queue that has one. The queues take turns, from the last down.
    pub fn pop(&mut self) -> Option<u32> {
        for _ in 0..self.queues.len() {
            self.turn = self.turn.checked_sub(1).unwrap_or(self.queues.len() - 1);
            let queue = &mut self.queues[self.turn];
            while let Some(head) = queue.heads.get_mut(queue.best_grade) {
                if *head != NO_NODE {
                    return Some(std::mem::replace(head, self.nodes[*head as usize].next));
                }
                queue.best_grade += 1;
            }
        }
        None
    }
}
