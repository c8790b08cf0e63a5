//! The upper bound: Kociemba's two-phase search. It lists ever longer ways into the domino subgroup
//! and finishes those that can still beat the best solution. It proves nothing, and so it is free to
//! skip what seldom pays.

use super::batch::{Batch, CHILDREN, Child, PARENTS, Step, reserve, take_parents};
use super::openings::{Openings, Side};
use super::path::Path;
use super::phase_two::PhaseTwo;
use super::prefixes::Prefixes;
use crate::cube::coordinates::{Coordinates, Coset, Symmetries, TurnSet};
use crate::cube::tables::{NearCoset, NearCosetTable, SLICE_WORK, TableView, Work, max_near_depth};
use crate::cube::{Cube, Metric, Turn};

const WORK_PER_BATCH: Work = 200;
const WORK_PER_OPENING: Work = 20;
const WORK_PER_NODE: Work = 50;
/// A cube this near the subgroup has only a few ways into it, so each is worth a longer phase two.
const NEAR_DEPTH: u8 = 4;
const MOST_RETRIES: usize = 8;
const MOST_EXTRA_MOVES: u32 = 5;
const NO_TURN: u8 = u8::MAX;

/// The longest phase two worth searching for: beyond it, finding another phase one is cheaper. A
/// smaller ball makes phase one dearer, and so allows a longer phase two.
fn longest_phase_two(view: &TableView) -> u32 {
    let with_full_ball = match view.metric {
        Metric::Half => 11,
        Metric::Quarter => 17,
    };
    with_full_ball + u32::from(max_near_depth(view.metric) - view.near_depth())
}

#[derive(Clone, Copy)]
struct Node {
    /// The pre-moves, then phase one.
    path: Path,
    coset: Coset,
    turns_to_try: TurnSet,
    last_turn: u8,
    side: u8,
    moves_left: u8,
}

/// A way into the subgroup, and the budget with which its phase two is tried next.
#[derive(Clone, Copy)]
struct Attempt {
    node: Node,
    depth: u8,
    pre_moves: u8,
    budget: u8,
}

pub struct TwoPhase {
    sides: Vec<Side>,
    /// The pre-moves and phase one together.
    depth: u8,
    openings: Openings,
    stack: Vec<Node>,
    parents: Vec<Node>,
    guesses: Vec<NearCoset>,
    retries: Vec<Attempt>,
}

impl TwoPhase {
    #[inline(never)]
    pub fn new(cube: &Cube, prefixes: &Prefixes, view: &TableView) -> Self {
        let sides = Side::all(cube, prefixes, &view.coordinates.symmetries);
        let mut openings = Openings::default();
        openings.begin(0, &sides, view.metric);
        let (stack, parents, guesses, retries) = Default::default();
        Self { sides, depth: 0, openings, stack, parents, guesses, retries }
    }

    /// Whether nothing of at most `limit` moves is left to try.
    pub fn is_exhausted(&self, limit: u32) -> bool {
        u32::from(self.depth) > limit.min(Path::CAPACITY.into())
    }

    /// Works on one batch, in search of a solution of at most `limit` moves.
    pub fn step(
        &mut self,
        view: &TableView,
        batch: &mut Batch,
        limit: u32,
        max_nodes: u64,
    ) -> Step {
        // With the narrow tables a long phase two would take far more than a slice.
        if !self.retries.is_empty() && self.depth > NEAR_DEPTH && view.has_wide_phase_two {
            return self.retry(view, limit);
        }
        match self.stack.last() {
            None => self.open(view, batch, max_nodes),
            Some(node) if node.moves_left == 0 => self.finish(view, limit, max_nodes),
            Some(_) => self.expand(view, batch, max_nodes),
        }
    }

    /// Starts phase one from the next openings, or else moves on to more pre-moves or a greater depth.
    #[inline(never)]
    fn open(&mut self, view: &TableView, batch: &mut Batch, max_nodes: u64) -> Step {
        const OPENINGS_PER_BATCH: u64 = u8::MAX as u64;
        let Coordinates { cosets, symmetries, .. } = view.coordinates;
        let moves_left = self.depth - self.openings.pre_moves;
        self.parents.clear();
        for parent in 0..max_nodes.min(OPENINGS_PER_BATCH) as usize {
            let Some(opening) = self.openings.next(&self.sides, view.metric, symmetries) else {
                break;
            };
            let (path, side, coset) = (opening.path, opening.side, cosets.of(&opening.cube));
            let turns_to_try = TurnSet::moves(view.metric);
            self.parents.push(Node {
                path,
                coset,
                turns_to_try,
                last_turn: NO_TURN,
                side,
                moves_left,
            });
            batch.children[parent] = Child { parent: parent as u8, turn: NO_TURN, barred: 0 };
            batch.places[parent] = cosets.index(coset);
        }
        let count = self.parents.len();
        if count == 0 {
            // With a shorter phase one, nearly all openings would be too far from the subgroup.
            let is_long_enough = moves_left > view.near_depth() + 1;
            let pre_moves = if is_long_enough { self.openings.pre_moves + 1 } else { 0 };
            self.depth += u8::from(pre_moves == 0);
            self.openings.begin(pre_moves, &self.sides, view.metric);
        }
        let work = self.admit(view, batch, count, moves_left, |parent, _| *parent);
        Step { nodes: count as u64, work: work + WORK_PER_OPENING * count as Work, solution: None }
    }

    #[inline(never)]
    fn expand(&mut self, view: &TableView, batch: &mut Batch, max_nodes: u64) -> Step {
        let cosets = &view.coordinates.cosets;
        let most = max_nodes.min(PARENTS as u64);
        take_parents(&mut self.stack, &mut self.parents, most, |node| node.moves_left);
        let moves_left = self.parents[0].moves_left - 1;
        // Phase one ends only in a clockwise side turn. A domino turn belongs to phase two, and
        // `complete` also tries the anticlockwise turn.
        let useful = if moves_left == 0 { TurnSet::CLOCKWISE_SIDES } else { TurnSet::ALL };
        let is_dealt = self.depth - moves_left == Prefixes::STEPS;
        let mut count = 0;
        for (parent, node) in (0..).zip(&self.parents) {
            let mut turns = node.turns_to_try & useful;
            let prefixes = &self.sides[usize::from(node.side)].prefixes;
            if is_dealt && prefixes.parts() > 1 {
                turns = turns.retain(|turn| prefixes.includes(node.path.then(turn)));
            }
            let neighbour = cosets.neighbours(node.coset);
            for turn in turns {
                batch.children[count % CHILDREN] = Child { parent, turn: turn as u8, barred: 0 };
                batch.places[count % CHILDREN] = cosets.index(neighbour(turn));
                count += 1;
            }
        }
        let work = self.admit(view, batch, count, moves_left, |parent, turn| Node {
            path: parent.path.then(turn.into()),
            coset: cosets.neighbours(parent.coset)(turn.into()),
            turns_to_try: TurnSet::moves_after(view.metric, turn.into(), turn == parent.last_turn),
            last_turn: turn,
            side: parent.side,
            moves_left,
        });
        Step { nodes: self.parents.len() as u64, work, solution: None }
    }

    /// Pushes the children that may reach the subgroup in `moves_left`.
    #[inline(always)]
    fn admit(
        &mut self,
        view: &TableView,
        batch: &mut Batch,
        count: usize,
        moves_left: u8,
        make_node: impl Fn(&Node, u8) -> Node,
    ) -> Work {
        let kept = sift(view, batch, count, moves_left);
        let nodes = batch.children[..kept]
            .iter()
            .map(|child| make_node(&self.parents[usize::from(child.parent)], child.turn));
        let first = self.stack.len();
        reserve(&mut self.stack, kept);
        self.stack.extend(nodes);
        if let Some(near_table) = view.near_table(moves_left) {
            self.keep_straight(near_table, first, batch, view.coordinates);
        }
        WORK_PER_BATCH + view.lookup_work(moves_left) * count as Work + WORK_PER_NODE * kept as Work
    }

    /// Of the nodes from `first` on, keeps those that are exactly the ball's radius from the
    /// subgroup, with only the turns that lead nearer. A nearer node has moves to spare, and nearly
    /// all its paths are shorter ones, tried already, with turns added that achieve nothing.
    #[inline(never)]
    fn keep_straight(
        &mut self,
        near_table: &NearCosetTable,
        first: usize,
        batch: &Batch,
        coordinates: &Coordinates,
    ) {
        let places = &batch.places[..self.stack.len() - first];
        self.guesses.clear();
        self.guesses.extend(places.iter().map(|&place| near_table.first_probe(place)));
        let mut kept = first;
        for (index, (&place, &guess)) in (first..).zip(places.iter().zip(&self.guesses)) {
            let Some(record) = near_table.find(place, guess) else { continue };
            let mut node = self.stack[index];
            let back = &coordinates.symmetries.ud_preserving[place.symmetry()].turns_back;
            node.turns_to_try = node.turns_to_try & record.nearer_turns().mapped(back);
            self.stack[kept] = node;
            kept += usize::from(record.distance() == near_table.depth);
        }
        self.stack.truncate(kept);
    }

    /// Tries phase two on the nodes that have reached the subgroup, up to the first solution.
    #[inline(never)]
    fn finish(&mut self, view: &TableView, limit: u32, max_nodes: u64) -> Step {
        let budget = (limit - u32::from(self.depth)).min(longest_phase_two(view)) as u8;
        let mut phase_two = PhaseTwo::new(view);
        let mut step = Step::default();
        while step.solution.is_none()
            && step.nodes < max_nodes.min(2 * PARENTS as u64)
            && phase_two.work < SLICE_WORK / 8
            && let Some(node) = self.stack.pop_if(|node| node.moves_left == 0)
        {
            step.nodes += 1;
            let (depth, pre_moves) = (self.depth, self.openings.pre_moves);
            let attempt = Attempt { node, depth, pre_moves, budget };
            step.solution = self.complete(&attempt, &mut phase_two, view.coordinates);
            if depth <= NEAR_DEPTH && step.solution.is_none() && self.retries.len() < MOST_RETRIES {
                self.retries.push(attempt);
            }
        }
        Step { work: phase_two.work + WORK_PER_NODE * step.nodes, ..step }
    }

    /// Gives the next of the short ways one move more for its phase two.
    #[inline(never)]
    fn retry(&mut self, view: &TableView, limit: u32) -> Step {
        let mut attempt = self.retries.remove(0);
        attempt.budget += 1;
        let longest = longest_phase_two(view) + MOST_EXTRA_MOVES;
        if u32::from(attempt.budget) > longest.min(limit.saturating_sub(attempt.depth.into())) {
            return Step::default();
        }
        let mut phase_two = PhaseTwo::new(view);
        let solution = self.complete(&attempt, &mut phase_two, view.coordinates);
        if solution.is_none() {
            self.retries.push(attempt);
        }
        Step { nodes: 1, work: phase_two.work, solution }
    }

    /// Runs phase two for a node. The quarter turns just before and after phase two are also tried
    /// in the other direction, by adding a half turn of the same face.
    #[inline(never)]
    fn complete(
        &self,
        attempt: &Attempt,
        phase_two: &mut PhaseTwo,
        Coordinates { symmetries, .. }: &Coordinates,
    ) -> Option<Vec<Turn>> {
        let Attempt { node, depth, pre_moves, budget } = *attempt;
        let side = &self.sides[usize::from(node.side)];
        let turn_cube = |turn: usize| symmetries.turn_cubes[turn].unoriented();
        let mut cube = side.cube.unoriented();
        let mut turns = node.path.indices(depth);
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

    /// The whole solution, from phase two and the half turns that may come before and after it.
    #[inline(never)]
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
        self.sides[usize::from(node.side)].translate(&turns, symmetries)
    }
}

/// Moves to the front the children that a single table lookup does not rule out, and counts them.
#[inline(never)]
fn sift(view: &TableView, batch: &mut Batch, count: usize, moves_left: u8) -> usize {
    let places = &batch.places[..count];
    if moves_left < view.near_depth() || moves_left > view.coset_depth() {
        return count;
    } else if let Some(near_table) = view.near_table(moves_left) {
        for (bound, &place) in batch.bounds.iter_mut().zip(places) {
            *bound = u8::from(!near_table.may_contain(place)) * u8::MAX;
        }
    } else {
        view.bounds(moves_left, places, &mut batch.bounds);
    }
    let mut kept = 0;
    for index in 0..count.min(CHILDREN) {
        batch.children[kept % CHILDREN] = batch.children[index];
        batch.places[kept % CHILDREN] = batch.places[index];
        kept += usize::from(batch.bounds[index] <= moves_left);
    }
    kept
}
