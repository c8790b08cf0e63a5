//! The lower bound: one depth of IDA*, from both ends of the solution.
//!
//! A cube is at least as far from solved as its coset on each of three axes, and so is its inverse.
//! If an axis's coset takes every remaining move, the solution cannot end in one of that axis's
//! domino turns. So the inverse's cosets limit the next turn, the cube's own limit the last one, and
//! each node goes on from the end that has fewer turns left to try.

mod sieve;

use super::Share;
use super::batch::{Batch, CHILDREN, Child, PARENTS, Step, reserve, take_parents};
use super::path::Path;
use super::prefixes::{Checkpoint, Prefixes};
use crate::cube::coordinates::{AXES, Coordinates, Coset, PackedCube, TurnSet};
use crate::cube::tables::{TableView, Work};
use crate::cube::{Cube, Metric, Turn};
use std::array::from_fn;

const WORK_PER_BATCH: Work = 300;
const WORK_PER_CHILD: Work = 50;

/// In [`Child::barred`]: how many bits each end has, and the bit for half turns.
const KINDS: usize = AXES + 1;
const HALF_TURNS: u16 = 1 << AXES;
const ALL_KINDS: u16 = (1 << KINDS) - 1;

/// One end of the solution.
#[derive(Clone, Copy)]
struct End {
    next_steps: TurnSet,
    last_turn: u8,
}

/// A cube after some of a solution's first turns and some of its last. `cube` and `inverse` are
/// oriented so that the next turn is made on `cube`, at `near_end`.
#[derive(Clone, Copy)]
struct Node {
    cube: PackedCube,
    inverse: PackedCube,
    path: Path,
    cosets: [Coset; AXES],
    turns_to_try: TurnSet,
    near_end: End,
    far_end: End,
    /// A bit for each step of `path` that was made on the inverse. Then one for the next step.
    inverted: u32,
    moves_left: u8,
}

pub struct Proof {
    root: Node,
    pub prefixes: Prefixes,
    stack: Vec<Node>,
    parents: Vec<Node>,
    /// The part of this depth that an earlier search has done.
    inherited: Checkpoint,
    /// The turns of each set of kinds.
    turns_of_kinds: [TurnSet; 1 << KINDS],
}

impl Proof {
    /// The greatest length that can be searched for. It is one more than a path holds, since the
    /// last step is never stored.
    pub const MAX_DEPTH: u32 = Path::CAPACITY as u32 + 1;

    #[inline(never)]
    pub fn new(cube: &Cube, share: Share, view: &TableView) -> Self {
        let end = End { next_steps: TurnSet::moves(view.metric), last_turn: u8::MAX };
        let packed = PackedCube::new(cube);
        let root = Node {
            cube: packed,
            inverse: PackedCube::new(&cube.inverse()),
            path: Path::default(),
            cosets: from_fn(|axis| axis_coset(&packed, axis, view.coordinates)),
            turns_to_try: end.next_steps,
            near_end: end,
            far_end: end,
            inverted: 0,
            moves_left: 0,
        };
        let prefixes = Prefixes { share, turn_maps: view.coordinates.symmetries.of(&packed) };
        let (stack, parents, inherited) = Default::default();
        let turns_of_kinds = from_fn(|kinds| {
            let turns = view.coordinates.symmetries.domino_turns[kinds % (1 << AXES)];
            turns & TurnSet::moves(Metric::Quarter)
                | TurnSet(TurnSet::HALVES.0 * (kinds >> AXES) as u32)
        });
        Self { root, prefixes, stack, parents, inherited, turns_of_kinds }
    }

    pub fn depth(&self) -> u32 {
        self.root.moves_left.into()
    }

    /// Starts on the solutions of exactly `depth` moves, from 1 to [`Self::MAX_DEPTH`].
    pub fn begin(&mut self, depth: u32, from: Checkpoint) {
        self.root.moves_left = depth as u8;
        self.stack.clear();
        self.stack.push(self.root);
        self.inherited = from;
    }

    pub fn is_exhausted(&self) -> bool {
        self.stack.is_empty()
    }

    /// How far this depth has come. The stack is in dictionary order, and is worked from the top.
    pub fn checkpoint(&self) -> Checkpoint {
        let reached =
            |top: &Node| Checkpoint::before(top.path, self.root.moves_left - top.moves_left);
        self.stack.last().map(reached).unwrap_or_default().max(self.inherited)
    }

    /// Expands one batch. The search must not be exhausted.
    #[inline(never)]
    pub fn step(&mut self, view: &TableView, batch: &mut Batch, max_nodes: u64) -> Step {
        let most = max_nodes.min(self.batch_size(view) as u64);
        take_parents(&mut self.stack, &mut self.parents, most, |node| node.moves_left);
        let nodes = self.parents.len() as u64;
        let moves_left = self.parents[0].moves_left - 1;
        let steps = self.root.moves_left - moves_left;
        let count = self.list_children(batch, steps == Prefixes::STEPS);
        if moves_left == 0 {
            let solution = self.find_solution(&batch.children[..count], view.coordinates);
            return Step { nodes, work: WORK_PER_BATCH, solution };
        }
        let (count, work) = self.sieve(view, batch, count, moves_left);
        self.push_children(&batch.children[..count], view, steps >= Prefixes::STEPS);
        Step { nodes, work: WORK_PER_BATCH + work + WORK_PER_CHILD * count as Work, solution: None }
    }

    /// The deep table leaves a node few turns to try, so more nodes are needed to fill a batch.
    fn batch_size(&self, view: &TableView) -> usize {
        let level = self.stack.last().map(|node| node.moves_left);
        if view.deep.zip(level).is_none_or(|(deep, level)| level > deep.size.depth() + 1) {
            return PARENTS;
        }
        let mut children = 0;
        let fits = |node: &&Node| {
            children += node.turns_to_try.size() as usize;
            children <= CHILDREN
        };
        self.stack.iter().rev().take(u8::MAX.into()).take_while(fits).count()
    }

    fn list_children(&self, batch: &mut Batch, is_dealt: bool) -> usize {
        let mut count = 0;
        for (parent, node) in (0..=u8::MAX).zip(&self.parents) {
            let mut turns = node.turns_to_try;
            if is_dealt {
                turns = turns.retain(|turn| {
                    let prefix = node.path.then(turn);
                    !self.inherited.covers(prefix) && self.prefixes.includes(prefix)
                });
            }
            for turn in turns {
                batch.children[count % CHILDREN] = Child { parent, turn: turn as u8, barred: 0 };
                count += 1;
            }
        }
        count
    }

    #[inline(never)]
    fn push_children(&mut self, children: &[Child], view: &TableView, may_invert: bool) {
        let ruled_out = |kinds: u16| self.turns_of_kinds[usize::from(kinds & ALL_KINDS)];
        reserve(&mut self.stack, children.len());
        for child in children {
            let parent = &self.parents[usize::from(child.parent)];
            let near_end = parent.near_end.after(child.turn, view.metric);
            let near_turns = near_end.next_steps.without(ruled_out(child.barred >> KINDS));
            let far_turns = parent.far_end.next_steps.without(ruled_out(child.barred));
            let inverts = may_invert & (far_turns.size() < near_turns.size());
            let (near, far) = (usize::from(inverts), usize::from(!inverts));
            let cubes = [
                parent.cube_after(child, view.coordinates),
                parent.inverse_after(child, view.coordinates),
            ];
            let ends = [near_end, parent.far_end];
            self.stack.push(Node {
                cube: cubes[near],
                inverse: cubes[far],
                path: parent.path.then(child.turn.into()),
                cosets: from_fn(|axis| axis_coset(&cubes[near], axis, view.coordinates)),
                turns_to_try: [near_turns, far_turns][near],
                near_end: ends[near],
                far_end: ends[far],
                inverted: parent.inverted << 1 | (parent.inverted & 1 ^ u32::from(inverts)),
                moves_left: parent.moves_left - 1,
            });
        }
    }

    #[inline(never)]
    fn find_solution(&self, children: &[Child], coordinates: &Coordinates) -> Option<Vec<Turn>> {
        let parent = |child: &Child| &self.parents[usize::from(child.parent)];
        let solved = coordinates.symmetries.solved;
        let last = children
            .iter()
            .find(|child| parent(child).inverse_after(child, coordinates) == solved)?;
        let mut steps = parent(last).path.turns(self.root.moves_left - 1);
        steps.push(Turn::from_index(last.turn.into()));
        let mut ends = [Vec::new(), Vec::new()];
        for (moves_after, &turn) in (0..steps.len()).rev().zip(&steps) {
            ends[(parent(last).inverted >> moves_after) as usize % 2].push(turn);
        }
        let [front, back] = ends;
        Some([front, Turn::undo(&back)].concat())
    }
}

impl End {
    #[inline(always)]
    fn after(self, turn: u8, metric: Metric) -> Self {
        let next_steps = TurnSet::moves_after(metric, turn.into(), turn == self.last_turn);
        Self { next_steps, last_turn: turn }
    }
}

impl Node {
    #[inline(always)]
    fn cube_after(&self, child: &Child, coordinates: &Coordinates) -> PackedCube {
        self.cube.then(&coordinates.symmetries.turn_cubes[usize::from(child.turn)])
    }

    #[inline(always)]
    fn inverse_after(&self, child: &Child, coordinates: &Coordinates) -> PackedCube {
        coordinates.symmetries.undo_cubes[usize::from(child.turn)].then(&self.inverse)
    }
}

#[inline(always)]
fn axis_coset(cube: &PackedCube, axis: usize, coordinates: &Coordinates) -> Coset {
    coordinates.cosets.of(&upright(cube, axis, coordinates))
}

/// The cube rotated so that `axis` lies along U-D.
#[inline(always)]
fn upright(cube: &PackedCube, axis: usize, coordinates: &Coordinates) -> PackedCube {
    if axis == 0 { *cube } else { coordinates.symmetries.axes[axis].rotate(cube) }
}

#[cfg(test)]
mod tests;
