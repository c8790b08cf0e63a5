//! One iteration of IDA*: a search of all solutions of one length. If it finds none, the lower
//! bound rises.
//!
//! A cube needs at least as many moves as its coset does, on each of the three axes, and so does
//! its inverse. A move made on the inverse is a move at the other end of the solution, so the
//! search can fill in a solution from both ends.
//!
//! If the coset on an axis needs every remaining move, the last move cannot be one that keeps that
//! coset solved: a turn of that axis or any half turn. So the cube's cosets restrict the last move,
//! and its inverse's cosets restrict the first. Each node continues from the end that has fewer
//! moves left to try.

mod prune;

use super::Share;
use super::batch::{Batch, BatchResult, Child, MAX_CHILDREN, MAX_PARENTS, reserve, take_parents};
use super::path::Path;
use super::prefixes::{Checkpoint, Prefixes};
use crate::cube::coordinates::{AXES, Coordinates, Coset, PackedCube, TurnSet};
use crate::cube::tables::{TableView, Work};
use crate::cube::{Cube, Metric, Turn};
use std::array::from_fn;

const WORK_PER_BATCH: Work = 300;
const WORK_PER_CHILD: Work = 50;

/// The number of bits that [`Child::excluded`] has for each end: one for each axis, and one for
/// half turns.
const KINDS: usize = AXES + 1;
const HALF_TURNS: u16 = 1 << AXES;
const ALL_KINDS: u16 = (1 << KINDS) - 1;

/// The front or the back of the solution, with the moves that may be added there.
#[derive(Clone, Copy)]
struct End {
    next_moves: TurnSet,
    last_turn: u8,
}

/// A cube after some of a solution's first moves and some of its last. When the search changes
/// ends, `cube` and `inverse` are swapped, so the next move is always made on `cube`, at
/// `active_end`.
#[derive(Clone, Copy)]
struct Node {
    cube: PackedCube,
    inverse: PackedCube,
    path: Path,
    cosets: [Coset; AXES],
    turns_to_try: TurnSet,
    active_end: End,
    other_end: End,
    /// One bit for each move of `path`, set if it was made at the back of the solution. The lowest
    /// bit is for the next move.
    inverted: u32,
    moves_left: u8,
}

pub struct Proof {
    root: Node,
    pub prefixes: Prefixes,
    stack: Vec<Node>,
    parents: Vec<Node>,
    /// The part of this depth that an earlier search has done.
    resumed_from: Checkpoint,
    /// Converts one end's bits of [`Child::excluded`] to the turns that they stand for.
    turns_of_kinds: [TurnSet; 1 << KINDS],
}

impl Proof {
    /// The greatest length that can be searched for. It is one more than a [`Path`] holds, since
    /// the last move is never stored.
    pub const MAX_DEPTH: u32 = Path::CAPACITY as u32 + 1;

    #[inline(never)]
    pub fn new(cube: &Cube, share: Share, view: &TableView) -> Self {
        let end = End { next_moves: TurnSet::moves(view.metric), last_turn: u8::MAX };
        let packed = PackedCube::new(cube);
        let root = Node {
            cube: packed,
            inverse: PackedCube::new(&cube.inverse()),
            path: Path::default(),
            cosets: from_fn(|axis| axis_coset(&packed, axis, view.coordinates)),
            turns_to_try: end.next_moves,
            active_end: end,
            other_end: end,
            inverted: 0,
            moves_left: 0,
        };
        let prefixes = Prefixes { share, turn_maps: view.coordinates.symmetries.of(&packed) };
        let (stack, parents, resumed_from) = Default::default();
        // The low three bits select the quarter turns of each axis, and the fourth all half turns.
        let turns_of_kinds = from_fn(|kinds| {
            let turns = view.coordinates.symmetries.domino_turns[kinds % (1 << AXES)];
            turns & TurnSet::moves(Metric::Quarter)
                | TurnSet(TurnSet::HALVES.0 * (kinds >> AXES) as u32)
        });
        Self { root, prefixes, stack, parents, resumed_from, turns_of_kinds }
    }

    pub fn depth(&self) -> u32 {
        self.root.moves_left.into()
    }

    /// Starts on the solutions of exactly `depth` moves, from 1 to [`Self::MAX_DEPTH`].
    pub fn begin(&mut self, depth: u32, from: Checkpoint) {
        self.root.moves_left = depth as u8;
        self.stack.clear();
        self.stack.push(self.root);
        self.resumed_from = from;
    }

    pub fn is_exhausted(&self) -> bool {
        self.stack.is_empty()
    }

    /// How far this depth has come. The stack is in dictionary order, and is worked from the top.
    pub fn checkpoint(&self) -> Checkpoint {
        let reached =
            |top: &Node| Checkpoint::before(top.path, self.root.moves_left - top.moves_left);
        self.stack.last().map(reached).unwrap_or_default().max(self.resumed_from)
    }

    /// Expands one batch. The search must not be exhausted.
    #[inline(never)]
    pub fn step(&mut self, view: &TableView, batch: &mut Batch, max_nodes: u64) -> BatchResult {
        let max_count = max_nodes.min(self.batch_size(view) as u64);
        take_parents(&mut self.stack, &mut self.parents, max_count, |node| node.moves_left);
        let nodes = self.parents.len() as u64;
        let moves_left = self.parents[0].moves_left - 1;
        let moves_made = self.root.moves_left - moves_left;
        let count = self.list_children(batch, moves_made == Prefixes::LENGTH);
        if moves_left == 0 {
            let solution = self.find_solution(&batch.children[..count], view.coordinates);
            return BatchResult { nodes, work: WORK_PER_BATCH, solution };
        }
        let (count, work) = self.prune(view, batch, count, moves_left);
        self.push_children(&batch.children[..count], view, moves_made >= Prefixes::LENGTH);
        BatchResult {
            nodes,
            work: WORK_PER_BATCH + work + WORK_PER_CHILD * count as Work,
            solution: None,
        }
    }

    /// How many parents to take. Where the deep table applies, each has few turns to try, so more
    /// are needed to fill a batch.
    fn batch_size(&self, view: &TableView) -> usize {
        let level = self.stack.last().map(|node| node.moves_left);
        if view.deep.zip(level).is_none_or(|(deep, level)| level > deep.size.depth() + 1) {
            return MAX_PARENTS;
        }
        let mut children = 0;
        let fits = |node: &&Node| {
            children += node.turns_to_try.size() as usize;
            children <= MAX_CHILDREN
        };
        self.stack.iter().rev().take(u8::MAX.into()).take_while(fits).count()
    }

    fn list_children(&self, batch: &mut Batch, ends_prefix: bool) -> usize {
        let mut count = 0;
        for (parent, node) in (0..=u8::MAX).zip(&self.parents) {
            let mut turns = node.turns_to_try;
            if ends_prefix {
                turns = turns.retain(|turn| {
                    let prefix = node.path.then(turn);
                    !self.resumed_from.covers(prefix) && self.prefixes.includes(prefix)
                });
            }
            for turn in turns {
                batch.children[count % MAX_CHILDREN] =
                    Child { parent, turn: turn as u8, excluded: 0 };
                count += 1;
            }
        }
        count
    }

    /// Turns the children that survived pruning into nodes. `may_invert` is false within the
    /// prefix, whose moves must be at the front for shares and checkpoints to be valid.
    #[inline(never)]
    fn push_children(&mut self, children: &[Child], view: &TableView, may_invert: bool) {
        let ruled_out = |kinds: u16| self.turns_of_kinds[usize::from(kinds & ALL_KINDS)];
        reserve(&mut self.stack, children.len());
        for child in children {
            let parent = &self.parents[usize::from(child.parent)];
            let active_end = parent.active_end.after(child.turn, view.metric);
            let active_turns = active_end.next_moves.without(ruled_out(child.excluded >> KINDS));
            let other_turns = parent.other_end.next_moves.without(ruled_out(child.excluded));
            let inverts = may_invert & (other_turns.size() < active_turns.size());
            let (active, other) = (usize::from(inverts), usize::from(!inverts));
            let cubes = [
                parent.cube_after(child, view.coordinates),
                parent.inverse_after(child, view.coordinates),
            ];
            let ends = [active_end, parent.other_end];
            self.stack.push(Node {
                cube: cubes[active],
                inverse: cubes[other],
                path: parent.path.then(child.turn.into()),
                cosets: from_fn(|axis| axis_coset(&cubes[active], axis, view.coordinates)),
                turns_to_try: [active_turns, other_turns][active],
                active_end: ends[active],
                other_end: ends[other],
                inverted: parent.inverted << 1 | (parent.inverted & 1 ^ u32::from(inverts)),
                moves_left: parent.moves_left - 1,
            });
        }
    }

    /// Looks for a solved cube among children that have no moves left, and puts its moves in order.
    fn find_solution(&self, children: &[Child], coordinates: &Coordinates) -> Option<Vec<Turn>> {
        let parent = |child: &Child| &self.parents[usize::from(child.parent)];
        let solved = coordinates.symmetries.solved;
        let last = children
            .iter()
            .find(|child| parent(child).inverse_after(child, coordinates) == solved)?;
        let mut moves_made = parent(last).path.turns(self.root.moves_left - 1);
        moves_made.push(Turn::from_index(last.turn.into()));
        let mut ends = [Vec::new(), Vec::new()];
        for (moves_after, &turn) in (0..moves_made.len()).rev().zip(&moves_made) {
            ends[(parent(last).inverted >> moves_after) as usize % 2].push(turn);
        }
        let [front, back] = ends;
        Some([front, Turn::undo(&back)].concat())
    }
}

impl End {
    fn after(self, turn: u8, metric: Metric) -> Self {
        let next_moves = TurnSet::moves_after(metric, turn.into(), turn == self.last_turn);
        Self { next_moves, last_turn: turn }
    }
}

impl Node {
    fn cube_after(&self, child: &Child, coordinates: &Coordinates) -> PackedCube {
        self.cube.then(&coordinates.symmetries.turn_cubes[usize::from(child.turn)])
    }

    fn inverse_after(&self, child: &Child, coordinates: &Coordinates) -> PackedCube {
        coordinates.symmetries.undo_cubes[usize::from(child.turn)].then(&self.inverse)
    }
}

#[inline(always)]
fn axis_coset(cube: &PackedCube, axis: usize, coordinates: &Coordinates) -> Coset {
    coordinates.cosets.of(&rotate_to_ud(cube, axis, coordinates))
}

/// The cube rotated so that `axis` lies along U-D.
fn rotate_to_ud(cube: &PackedCube, axis: usize, coordinates: &Coordinates) -> PackedCube {
    if axis == 0 { *cube } else { coordinates.symmetries.axes[axis].rotate(cube) }
}

#[cfg(test)]
mod tests;
