//! One depth of IDA* from one start: every way to the goal of exactly that length.
//!
//! Moves are numbered by their order in the set. Only the path is kept between slices, so tables
//! may come and go in the middle of a depth.

use super::domino::Axis;
use super::store::Guide;
use super::{Move, MoveSet, bits, mask_of};
use crate::cube::coordinates::Coset;
use crate::cube::tables::{SLICE_WORK, TableView, Work};

const WORK_PER_NODE: Work = 30;
const WORK_PER_LOOKUP: Work = 8;
const WORK_PER_COSET: Work = 25;
/// No move counts more: a half turn of a slice, in quarter turns.
const MOST_COST: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    /// The move that led here.
    last: u8,
    /// The length that is still to go.
    left: u8,
    to_try: u64,
}

pub struct Descent {
    moves: Vec<Move>,
    costs: Vec<u8>,
    /// For each move, those that may follow it.
    followers: Vec<u64>,
    /// For each length up to [`MOST_COST`], the moves that count no more.
    affordable: [u64; MOST_COST + 1],
    path: Vec<Node>,
    pub nodes: u64,
    pub work: Work,
}

/// The tables of one slice.
pub struct Bounds<'a> {
    pub guides: &'a [Guide],
    pub axes: &'a [Axis],
    pub view: Option<&'a TableView<'a>>,
}

impl Descent {
    pub fn new(set: MoveSet) -> Self {
        let (moves, costs) = (set.list(), set.costs());
        let mut followers = Vec::new();
        for &last in &moves {
            followers.push(mask_of(moves.len(), &|next| moves[next].may_follow(last)));
        }
        let affordable = std::array::from_fn(|length| {
            mask_of(moves.len(), &|next| usize::from(costs[next]) <= length)
        });
        Self { moves, costs, followers, affordable, path: Vec::new(), nodes: 0, work: 0 }
    }

    /// `length` is at least 1.
    pub fn begin(&mut self, length: u8) {
        let to_try = self.affordable[MOST_COST.min(length.into())];
        self.path.clear();
        self.path.push(Node { last: 0, left: length, to_try });
    }

    pub fn is_exhausted(&self) -> bool {
        self.path.is_empty()
    }

    /// Goes on for a slice, or until moves are found that no table rules out. They must be replayed.
    #[inline(never)]
    pub fn advance(&mut self, bounds: &Bounds, max_nodes: u64) -> Option<Vec<Move>> {
        let Bounds { guides, axes, view } = *bounds;
        let depths = usize::from(self.path[0].left) + 1;
        let mut entries = vec![[0_u16; 2]; depths * guides.len()];
        let mut cosets = vec![[Coset::default(); 3]; depths];
        for (entry, guide) in entries.iter_mut().zip(guides) {
            *entry = guide.start;
        }
        for (coset, axis) in cosets[0].iter_mut().zip(axes) {
            *coset = view.map(|view| axis.start(view)).unwrap_or_default();
        }
        let (last_node, last_work) = (self.nodes.saturating_add(max_nodes), self.work + SLICE_WORK);
        // The path is walked again first, which fills in its entries and cosets.
        let mut depth = 0;
        loop {
            let Node { last, left, mut to_try } = self.path[depth];
            let last = usize::from(last);
            let is_deepest = depth + 1 == self.path.len();
            for (index, Guide { pattern, .. }) in guides.iter().enumerate() {
                if to_try == 0 && is_deepest {
                    break;
                }
                let at = depth * guides.len() + index;
                if depth > 0 {
                    let [row, column] = entries[at - guides.len()];
                    entries[at] = [
                        pattern.rows.neighbours(row.into())[last],
                        pattern.columns.neighbours(column.into())[last],
                    ];
                }
                let rows = pattern.rows.neighbours(entries[at][0].into());
                let columns = pattern.columns.neighbours(entries[at][1].into());
                self.work += WORK_PER_LOOKUP * Work::from(to_try.count_ones());
                // No branch waits for what is read, so the cache misses overlap.
                for next in bits(to_try) {
                    let bound = pattern.bound(rows[next], columns[next]);
                    to_try ^= u64::from(bound > left - self.costs[next]) << next;
                }
            }
            if let Some(view) = view {
                for (index, axis) in axes.iter().enumerate() {
                    if to_try == 0 && is_deepest {
                        break;
                    }
                    if depth > 0 {
                        cosets[depth][index] = axis.after(view, cosets[depth - 1][index], last);
                    }
                    if left <= view.coset_depth() + 1 {
                        self.work += WORK_PER_COSET * Work::from(to_try.count_ones());
                        to_try = axis.sift(view, cosets[depth][index], to_try, &self.costs, left);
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
            if child.left == 0 {
                let mut moves = Vec::new();
                self.path[1..]
                    .iter()
                    .for_each(|node| moves.push(self.moves[usize::from(node.last)]));
                return Some(moves);
            }
        }
    }

    /// Backs up to the deepest node that has a move left, and makes it.
    #[inline(always)]
    fn next_child(&mut self) -> Option<Node> {
        loop {
            let node = self.path.last_mut()?;
            if let Some(next) = bits(node.to_try).next() {
                node.to_try ^= 1 << next;
                let left = node.left - self.costs[next];
                let to_try = self.followers[next] & self.affordable[MOST_COST.min(left.into())];
                return Some(Node { last: next as u8, left, to_try });
            }
            self.path.pop();
        }
    }
}
