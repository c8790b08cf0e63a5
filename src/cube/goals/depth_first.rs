//! One iteration of IDA* from one start: a depth-first search for every sequence of exactly one
//! length that may reach the goal.
//!
//! Moves are numbered by their position in the [`MoveSet`]. Only the path is kept between time
//! slices, so pattern databases can be added or evicted in the middle of an iteration.

use super::cache::PatternLookup;
use super::coset_bound::CosetBound;
use super::{Move, MoveSet, bits, mask_of};
use crate::cube::coordinates::Coset;
use crate::cube::tables::{SLICE_WORK, TableView, Work};

const WORK_PER_NODE: Work = 30;
const WORK_PER_LOOKUP: Work = 8;
const WORK_PER_COSET: Work = 25;
/// The highest cost of one move: a half turn of a middle layer, in the quarter-turn metric.
const MAX_COST: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    /// The move that led here.
    last: u8,
    /// The cost that the remaining moves must add up to.
    length_left: u8,
    /// A mask of the moves that have not been tried or pruned yet.
    to_try: u64,
}

pub struct DepthFirst {
    moves: Vec<Move>,
    costs: Vec<u8>,
    /// For each move, those that may follow it.
    followers: Vec<u64>,
    /// For each length up to [`MAX_COST`], the moves that cost no more than that.
    affordable: [u64; MAX_COST + 1],
    path: Vec<Node>,
    pub nodes: u64,
    pub work: Work,
}

/// The tables that give lower bounds during one time slice.
pub struct BoundTables<'a> {
    pub lookups: &'a [PatternLookup],
    pub coset_bounds: &'a [CosetBound],
    pub view: Option<&'a TableView<'a>>,
}

impl DepthFirst {
    pub fn new(set: MoveSet) -> Self {
        let (moves, costs) = (set.list(), set.costs());
        let followers_of = |&last| mask_of(moves.len(), |next| moves[next].may_follow(last));
        let followers = moves.iter().map(followers_of).collect();
        let affordable = std::array::from_fn(|length| {
            mask_of(moves.len(), |next| usize::from(costs[next]) <= length)
        });
        Self { moves, costs, followers, affordable, path: Vec::new(), nodes: 0, work: 0 }
    }

    /// Starts the search for sequences of cost `length`, which must be at least 1.
    pub fn begin(&mut self, length: u8) {
        let to_try = self.affordable[MAX_COST.min(length.into())];
        self.path.clear();
        self.path.push(Node { last: 0, length_left: length, to_try });
    }

    pub fn is_exhausted(&self) -> bool {
        self.path.is_empty()
    }

    /// Searches for one time slice, or until it finds a sequence that no table rules out. The
    /// tables see only some of the pieces, so the caller must check that sequence.
    #[inline(never)]
    pub fn advance(&mut self, bounds: &BoundTables, max_nodes: u64) -> Option<Vec<Move>> {
        let BoundTables { lookups, coset_bounds, view } = *bounds;
        let depths = usize::from(self.path[0].length_left) + 1;
        // For each depth, the cube's row and column in every database, and its coset on each axis.
        let mut entries = vec![[0_u16; 2]; depths * lookups.len()];
        let mut cosets = vec![[Coset::default(); 3]; depths];
        for (entry, lookup) in entries.iter_mut().zip(lookups) {
            *entry = lookup.start;
        }
        for (coset, axis) in cosets[0].iter_mut().zip(coset_bounds) {
            *coset = view.map(|view| axis.start(view)).unwrap_or_default();
        }
        let (last_node, last_work) = (self.nodes.saturating_add(max_nodes), self.work + SLICE_WORK);
        // The loop first walks down the saved path, to recompute each node's table entries and
        // cosets.
        let mut depth = 0;
        loop {
            let Node { last, length_left, mut to_try } = self.path[depth];
            let last = usize::from(last);
            let is_deepest = depth + 1 == self.path.len();
            for (index, PatternLookup { pattern, .. }) in lookups.iter().enumerate() {
                if to_try == 0 && is_deepest {
                    break;
                }
                let at = depth * lookups.len() + index;
                if depth > 0 {
                    let [row, column] = entries[at - lookups.len()];
                    entries[at] = [
                        pattern.rows.neighbours(row.into())[last],
                        pattern.columns.neighbours(column.into())[last],
                    ];
                }
                let rows = pattern.rows.neighbours(entries[at][0].into());
                let columns = pattern.columns.neighbours(entries[at][1].into());
                self.work += WORK_PER_LOOKUP * Work::from(to_try.count_ones());
                // This loop has no branch that depends on a read, so the cache misses overlap.
                for next in bits(to_try) {
                    let bound = pattern.bound(rows[next], columns[next]);
                    to_try ^= u64::from(bound > length_left - self.costs[next]) << next;
                }
            }
            if let Some(view) = view {
                for (index, axis) in coset_bounds.iter().enumerate() {
                    if to_try == 0 && is_deepest {
                        break;
                    }
                    if depth > 0 {
                        cosets[depth][index] = axis.after(view, cosets[depth - 1][index], last);
                    }
                    if length_left <= view.coset_depth() + 1 {
                        self.work += WORK_PER_COSET * Work::from(to_try.count_ones());
                        to_try = axis.prune(
                            view,
                            cosets[depth][index],
                            to_try,
                            &self.costs,
                            length_left,
                        );
                    }
                }
            }
            self.path[depth].to_try = to_try;
            if !is_deepest {
                depth += 1;
                continue;
            }
            if self.nodes >= last_node || self.work >= last_work {
                return None;
            }
            let child = self.next_child()?;
            self.nodes += 1;
            self.work += WORK_PER_NODE;
            depth = self.path.len();
            self.path.push(child);
            if child.length_left == 0 {
                let move_of = |node: &Node| self.moves[usize::from(node.last)];
                return Some(self.path[1..].iter().map(move_of).collect());
            }
        }
    }

    /// Backtracks to the deepest node that has an untried move, and returns the child that this
    /// move makes.
    fn next_child(&mut self) -> Option<Node> {
        loop {
            let node = self.path.last_mut()?;
            if let Some(next) = bits(node.to_try).next() {
                node.to_try ^= 1 << next;
                let length_left = node.length_left - self.costs[next];
                let to_try =
                    self.followers[next] & self.affordable[MAX_COST.min(length_left.into())];
                return Some(Node { last: next as u8, length_left, to_try });
            }
            self.path.pop();
        }
    }
}
