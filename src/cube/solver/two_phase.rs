//! Kociemba's two-phase search, which finds ever shorter solutions.
//!
//! Phase one lists ever longer sequences that bring the cube into the *domino subgroup*, the cubes
//! that `U D R2 L2 F2 B2` can solve. Phase two tries to finish each of them within the moves that
//! would still beat the best solution. This search proves nothing, so it is free to skip branches
//! that seldom pay.
//!
//! A *pre-move* is a turn imagined before the scramble, which gives phase one another cube to start
//! from. It is really made at the end of the solution.

use super::batch::{Batch, BatchResult, Child, MAX_CHILDREN, MAX_PARENTS, reserve, take_parents};
use super::path::Path;
use super::phase_two::PhaseTwo;
use super::prefixes::Prefixes;
use super::starts::{StartEnumerator, TransformedCube};
use crate::cube::coordinates::{Coordinates, Coset, Symmetries, TurnSet};
use crate::cube::tables::{NearCoset, NearCosetTable, SLICE_WORK, TableView, Work, max_near_depth};
use crate::cube::{Cube, Metric, Turn};

const WORK_PER_BATCH: Work = 200;
const WORK_PER_START: Work = 20;
const WORK_PER_NODE: Work = 50;
/// A cube that phase one solves within this many moves has only a few such solutions, so each is
/// retried with a longer phase two.
const MAX_RETRY_DEPTH: u8 = 4;
const MAX_RETRIES: usize = 8;
/// How much longer than usual a retried phase two may be.
const MAX_EXTRA_MOVES: u32 = 5;
const NO_TURN: u8 = u8::MAX;

/// The longest phase two worth searching for. Beyond it, finding another phase one is cheaper.
/// Smaller near coset tables make phase one more expensive, and so raise this limit.
fn longest_phase_two(view: &TableView) -> u32 {
    let with_all_tables = match view.metric {
        Metric::Half => 11,
        Metric::Quarter => 17,
    };
    with_all_tables + u32::from(max_near_depth(view.metric) - view.near_depth())
}

#[derive(Clone, Copy)]
struct Node {
    /// The pre-moves, then phase one.
    path: Path,
    coset: Coset,
    turns_to_try: TurnSet,
    last_turn: u8,
    /// An index into [`TwoPhase::transformed`].
    transform: u8,
    moves_left: u8,
}

/// A complete phase one, and the number of moves allowed for its phase two.
#[derive(Clone, Copy)]
struct Attempt {
    node: Node,
    /// The length of the pre-moves and phase one together.
    depth: u8,
    pre_moves: u8,
    budget: u8,
}

pub struct TwoPhase {
    transformed: Vec<TransformedCube>,
    depth: u8,
    starts: StartEnumerator,
    stack: Vec<Node>,
    /// The nodes of the batch that is being expanded.
    parents: Vec<Node>,
    /// The first slot that each of a batch's children reads in a near coset table.
    probes: Vec<NearCoset>,
    /// The short phase ones that will be tried again with a longer phase two.
    retries: Vec<Attempt>,
}

impl TwoPhase {
    #[inline(never)]
    pub fn new(cube: &Cube, prefixes: &Prefixes, view: &TableView) -> Self {
        let transformed = TransformedCube::all(cube, prefixes, &view.coordinates.symmetries);
        let mut starts = StartEnumerator::default();
        starts.begin(0, &transformed, view.metric);
        let (stack, parents, probes, retries) = Default::default();
        Self { transformed, depth: 0, starts, stack, parents, probes, retries }
    }

    /// The length of the pre-moves and phase one together, in the current iteration.
    pub fn depth(&self) -> u32 {
        self.depth.into()
    }

    /// Whether nothing of at most `limit` moves is left to try.
    pub fn is_exhausted(&self, limit: u32) -> bool {
        self.depth() > limit.min(Path::CAPACITY.into())
    }

    /// Works on one batch, in search of a solution of at most `limit` moves.
    pub fn step(
        &mut self,
        view: &TableView,
        batch: &mut Batch,
        limit: u32,
        max_nodes: u64,
    ) -> BatchResult {
        // Retries wait for the wide phase-two tables, since without them one would take far more
        // than a time slice.
        if !self.retries.is_empty() && self.depth > MAX_RETRY_DEPTH && view.has_wide_phase_two {
            return self.retry(view, limit);
        }
        match self.stack.last() {
            None => self.push_starts(view, batch, max_nodes),
            Some(node) if node.moves_left == 0 => self.run_phase_two(view, limit, max_nodes),
            Some(_) => self.expand(view, batch, max_nodes),
        }
    }

    /// Pushes the next start positions. When none are left, it moves on to more pre-moves or to a
    /// greater depth.
    #[inline(never)]
    fn push_starts(&mut self, view: &TableView, batch: &mut Batch, max_nodes: u64) -> BatchResult {
        const STARTS_PER_BATCH: u64 = u8::MAX as u64;
        let Coordinates { cosets, symmetries, .. } = view.coordinates;
        let moves_left = self.depth - self.starts.pre_moves;
        self.parents.clear();
        for parent in 0..max_nodes.min(STARTS_PER_BATCH) as usize {
            let Some(start) = self.starts.next(&self.transformed, view.metric, symmetries) else {
                break;
            };
            let (path, transform, coset) = (start.path, start.transform, cosets.of(&start.cube));
            let turns_to_try = TurnSet::moves(view.metric);
            self.parents.push(Node {
                path,
                coset,
                turns_to_try,
                last_turn: NO_TURN,
                transform,
                moves_left,
            });
            batch.children[parent] = Child { parent: parent as u8, turn: NO_TURN };
            batch.coset_indices[parent] = cosets.index(coset);
        }
        let count = self.parents.len();
        if count == 0 {
            // Another pre-move shortens phase one. Below this length, nearly every start would be
            // too far from the subgroup.
            let is_long_enough = moves_left > view.near_depth() + 1;
            let pre_moves = if is_long_enough { self.starts.pre_moves + 1 } else { 0 };
            self.depth += u8::from(pre_moves == 0);
            self.starts.begin(pre_moves, &self.transformed, view.metric);
        }
        let work = self.push_children(view, batch, count, moves_left, |parent, _| *parent);
        BatchResult {
            nodes: count as u64,
            work: work + WORK_PER_START * count as Work,
            solution: None,
        }
    }

    #[inline(never)]
    fn expand(&mut self, view: &TableView, batch: &mut Batch, max_nodes: u64) -> BatchResult {
        let cosets = &view.coordinates.cosets;
        let max_count = max_nodes.min(MAX_PARENTS as u64);
        take_parents(&mut self.stack, &mut self.parents, max_count, |node| node.moves_left);
        let moves_left = self.parents[0].moves_left - 1;
        // Phase one ends only in a clockwise turn of R, F, L or B. A domino turn there would be
        // part of phase two, and `try_phase_two` covers the anticlockwise turn.
        let useful = if moves_left == 0 { TurnSet::CLOCKWISE_SIDES } else { TurnSet::ALL };
        let ends_prefix = self.depth - moves_left == Prefixes::LENGTH;
        let mut count = 0;
        for (parent, node) in (0..).zip(&self.parents) {
            let mut turns = node.turns_to_try & useful;
            let prefixes = &self.transformed[usize::from(node.transform)].prefixes;
            if ends_prefix && prefixes.parts() > 1 {
                turns = turns.retain(|turn| prefixes.includes(node.path.then(turn)));
            }
            let neighbour = cosets.neighbours(node.coset);
            for turn in turns {
                batch.children[count % MAX_CHILDREN] = Child { parent, turn: turn as u8 };
                batch.coset_indices[count % MAX_CHILDREN] = cosets.index(neighbour(turn));
                count += 1;
            }
        }
        let work = self.push_children(view, batch, count, moves_left, |parent, turn| Node {
            path: parent.path.then(turn.into()),
            coset: cosets.neighbours(parent.coset)(turn.into()),
            turns_to_try: TurnSet::moves_after(view.metric, turn.into(), turn == parent.last_turn),
            last_turn: turn,
            transform: parent.transform,
            moves_left,
        });
        BatchResult { nodes: self.parents.len() as u64, work, solution: None }
    }

    /// Pushes the children that may reach the subgroup in `moves_left`, and returns the work done.
    fn push_children(
        &mut self,
        view: &TableView,
        batch: &mut Batch,
        count: usize,
        moves_left: u8,
        make_node: impl Fn(&Node, u8) -> Node,
    ) -> Work {
        let kept = prune_by_coset(view, batch, count, moves_left);
        let nodes = batch.children[..kept]
            .iter()
            .map(|child| make_node(&self.parents[usize::from(child.parent)], child.turn));
        let first = self.stack.len();
        reserve(&mut self.stack, kept);
        self.stack.extend(nodes);
        if let Some(near_table) = view.near_table(moves_left) {
            self.keep_exact_distance(near_table, first, batch, view.coordinates);
        }
        WORK_PER_BATCH + view.lookup_work(moves_left) * count as Work + WORK_PER_NODE * kept as Work
    }

    /// Of the nodes from `first` on, keeps those that need exactly the moves they have left, and
    /// limits them to the turns that lead nearer. A node with moves to spare would mostly repeat
    /// shorter paths, padded with turns that achieve nothing.
    #[inline(never)]
    fn keep_exact_distance(
        &mut self,
        near_table: &NearCosetTable,
        first: usize,
        batch: &Batch,
        coordinates: &Coordinates,
    ) {
        let coset_indices = &batch.coset_indices[..self.stack.len() - first];
        self.probes.clear();
        self.probes
            .extend(coset_indices.iter().map(|&coset_index| near_table.first_probe(coset_index)));
        let mut kept = first;
        for (index, (&coset_index, &probe)) in (first..).zip(coset_indices.iter().zip(&self.probes))
        {
            let Some(record) = near_table.find(coset_index, probe) else { continue };
            let mut node = self.stack[index];
            let back = &coordinates.symmetries.ud_preserving[coset_index.symmetry()].turns_back;
            node.turns_to_try = node.turns_to_try & record.nearer_turns().mapped(back);
            self.stack[kept] = node;
            kept += usize::from(record.distance() == near_table.depth);
        }
        self.stack.truncate(kept);
    }

    /// Tries phase two on the nodes that have reached the subgroup, up to the first solution.
    #[inline(never)]
    fn run_phase_two(&mut self, view: &TableView, limit: u32, max_nodes: u64) -> BatchResult {
        let budget = (limit - self.depth()).min(longest_phase_two(view)) as u8;
        let mut phase_two = PhaseTwo::new(view);
        let mut result = BatchResult::default();
        while result.solution.is_none()
            && result.nodes < max_nodes.min(2 * MAX_PARENTS as u64)
            && phase_two.work < SLICE_WORK / 8
            && let Some(node) = self.stack.pop_if(|node| node.moves_left == 0)
        {
            result.nodes += 1;
            let (depth, pre_moves) = (self.depth, self.starts.pre_moves);
            let attempt = Attempt { node, depth, pre_moves, budget };
            result.solution = self.try_phase_two(&attempt, &mut phase_two, view.coordinates);
            if depth <= MAX_RETRY_DEPTH
                && result.solution.is_none()
                && self.retries.len() < MAX_RETRIES
            {
                self.retries.push(attempt);
            }
        }
        BatchResult { work: phase_two.work + WORK_PER_NODE * result.nodes, ..result }
    }

    /// Retries the oldest saved attempt, with one more move allowed for its phase two.
    #[inline(never)]
    fn retry(&mut self, view: &TableView, limit: u32) -> BatchResult {
        let mut attempt = self.retries.remove(0);
        attempt.budget += 1;
        let longest = longest_phase_two(view) + MAX_EXTRA_MOVES;
        if u32::from(attempt.budget) > longest.min(limit.saturating_sub(attempt.depth.into())) {
            return BatchResult::default();
        }
        let mut phase_two = PhaseTwo::new(view);
        let solution = self.try_phase_two(&attempt, &mut phase_two, view.coordinates);
        if solution.is_none() {
            self.retries.push(attempt);
        }
        BatchResult { nodes: 1, work: phase_two.work, solution }
    }

    /// Runs phase two for a node. The quarter turns just before and after phase two are also tried
    /// in the other direction, by adding a half turn of the same face.
    #[inline(never)]
    fn try_phase_two(
        &self,
        attempt: &Attempt,
        phase_two: &mut PhaseTwo,
        Coordinates { symmetries, .. }: &Coordinates,
    ) -> Option<Vec<Turn>> {
        let Attempt { node, depth, pre_moves, budget } = *attempt;
        let transform = &self.transformed[usize::from(node.transform)];
        let turn_cube = |turn: usize| symmetries.turn_cubes[turn].unoriented();
        let mut cube = transform.cube.unoriented();
        let mut turns = node.path.indices(depth);
        // These are the optional half turns after and before phase two. A face's half turn has the
        // index after that of its clockwise turn.
        let (mut after, mut before) = (None, None);
        for turn in turns.by_ref().take(pre_moves.into()) {
            (cube, after) = (turn_cube(turn).then_unoriented(&cube), Some(turn + 1));
        }
        for turn in turns {
            (cube, before) = (cube.then_unoriented(&turn_cube(turn)), Some(turn + 1));
        }
        let first_turns =
            before.map_or(TurnSet::DOMINO, |half| TurnSet::DOMINO.without(TurnSet::only(half)));
        for after in [None, after].into_iter().take(1 + usize::from(after.is_some())) {
            let cube = after.map_or(cube, |half| turn_cube(half).then_unoriented(&cube));
            for before in [None, before].into_iter().take(1 + usize::from(before.is_some())) {
                let cube = before.map_or(cube, |half| cube.then_unoriented(&turn_cube(half)));
                if let Some(middle) = phase_two.solve(&cube, budget, first_turns) {
                    return Some(self.assemble(attempt, [before, after], &middle, symmetries));
                }
            }
        }
        None
    }

    /// Puts together phase one, phase two with its optional half turns, and the pre-moves, as a
    /// solution of the original cube.
    fn assemble(
        &self,
        Attempt { node, depth, pre_moves, .. }: &Attempt,
        [before, after]: [Option<usize>; 2],
        middle: &[Turn],
        symmetries: &Symmetries,
    ) -> Vec<Turn> {
        let path = node.path.turns(*depth);
        let (pre_moves, phase_one) = path.split_at(usize::from(*pre_moves));
        let mut turns = phase_one.to_vec();
        turns.extend_from_slice(before.map(Turn::from_index).as_slice());
        turns.extend_from_slice(middle);
        turns.extend_from_slice(after.map(Turn::from_index).as_slice());
        turns.extend(pre_moves.iter().rev());
        self.transformed[usize::from(node.transform)].translate(&turns, symmetries)
    }
}

/// Moves to the front the children that a single table lookup does not rule out, and counts them.
#[inline(never)]
fn prune_by_coset(view: &TableView, batch: &mut Batch, count: usize, moves_left: u8) -> usize {
    let coset_indices = &batch.coset_indices[..count];
    if moves_left < view.near_depth() {
        return count;
    } else if moves_left > view.coset_depth() {
        // A lean worker has the deep table in place of the full coset table.
        let Some(deep) = view.deep.filter(|deep| moves_left <= deep.size.depth()) else {
            return count;
        };
        deep.coset_bounds(moves_left, coset_indices, &mut batch.words, &mut batch.bounds);
    } else if let Some(near_table) = view.near_table(moves_left) {
        for (bound, &coset_index) in batch.bounds.iter_mut().zip(coset_indices) {
            *bound = u8::from(!near_table.may_contain(coset_index)) * u8::MAX;
        }
    } else {
        view.bounds(moves_left, coset_indices, &mut batch.bounds);
    }
    let mut kept = 0;
    for index in 0..count.min(MAX_CHILDREN) {
        batch.children[kept % MAX_CHILDREN] = batch.children[index];
        batch.coset_indices[kept % MAX_CHILDREN] = batch.coset_indices[index];
        kept += usize::from(batch.bounds[index] <= moves_left);
    }
    kept
}
