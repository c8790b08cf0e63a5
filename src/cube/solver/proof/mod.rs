//! One iteration of IDA*: a search of all solutions of one length. If it finds none, the lower
//! bound rises.
//!
//! A cube needs at least as many moves as the tables say on each of its three axes, and so does its
//! inverse. The child `S R` of a cube `S` has the inverse `R' S'`, so the move is at the *start* of the
//! inverse. There a half turn changes no coset, and a quarter turn keeps the coset of its own axis. So
//! the inverses of many children have the same entries in the tables, and most of the search reads only
//! those. What the entries rule out for a cube is called its *answers*.
//!
//! In the same way, the answers for the cube itself restrict the last move of the solution. A move
//! made on the inverse is a move at that end, so each node can continue from the end that has fewer
//! moves left to try. docs/cube-solver.md has the arguments.

mod allowed_turns;
mod level;
mod lookups;
mod plan;
mod restriction;

use super::batch::{BatchResult, MAX_CHILDREN, MAX_PARENTS, reserve, take_parents};
use super::path::Path;
use super::prefixes::Prefixes;
use super::{Checkpoint, Share};
use crate::cube::coordinates::{
    AXES, Coordinates, NearSolvedFilter, PackedCube, Side, TurnSet, TurnsOnAxes,
};
use crate::cube::tables::{Answers, HalfTurnMasks, TableView, Work};
use crate::cube::{Cube, Metric, Turn};
use allowed_turns::AllowedTurns;
use level::{ChangeEnds, Level};
use lookups::Lookups;
use plan::speculative_horizon;
pub use plan::{Plan, usual_last_depth};
use restriction::{Schedule, Step};

const WORK_PER_BATCH: Work = 300;
const WORK_PER_GROUP: Work = 8;
const WORK_PER_FILTERED_TURN: Work = 20;
const WORK_PER_CHILD: Work = 18;

const NO_TURN: u8 = u8::MAX;

/// The front or the back of the solution, with the moves that may be added there.
#[derive(Clone, Copy)]
struct End {
    next_moves: TurnSet,
    last_turn: u8,
}

/// A cube after some of a solution's first moves and some of its last. When the search changes
/// ends, the cube and its inverse are swapped, so the next move is always made on the cube, at
/// `active_end`.
#[derive(Clone, Copy)]
struct Node {
    /// The cube and its inverse, indexed by [`Side`].
    sides: [PackedCube; 2],
    path: Path,
    inverse_answers: Answers,
    turns_to_try: TurnSet,
    active_end: End,
    other_end: End,
    /// One bit for each move of `path`, set if it was made at the back of the solution. The lowest
    /// bit is for the next move.
    inverted: u32,
    moves_made: u8,
    moves_left: u8,
}

/// Children of one parent whose inverses differ only by a half turn at the start. They have the same
/// entries in the tables, and so are looked up once.
#[derive(Clone, Copy, Default)]
struct Group {
    /// The answers for the child that `turn` makes.
    answers: Answers,
    turns: TurnSet,
    /// The one of `turns` that is looked up, or [`NO_TURN`] if the answers are the parent's.
    turn: u8,
    parent: u16,
}

pub struct Proof {
    root: Node,
    pub prefixes: Prefixes,
    stack: Vec<Node>,
    parents: Vec<Node>,
    /// The children of the batch, with the answers for their inverses.
    groups: Vec<Group>,
    /// Once the groups have been split, the same children with the answers for their cubes.
    cube_groups: Vec<Group>,
    spare_groups: Vec<Group>,
    lookups: Lookups,
    half_turn_masks: [HalfTurnMasks; Turn::COUNT],
    plan: Plan,
    /// Where the present search started. What that covers is skipped.
    done: Checkpoint,
    schedule: Schedule,
}

impl Proof {
    /// The greatest length that can be searched for. It is one more than a [`Path`] holds, since
    /// the last move is never stored.
    pub const MAX_DEPTH: u32 = Path::CAPACITY as u32 + 1;

    #[inline(never)]
    pub fn new(cube: &Cube, share: Share, view: &TableView) -> Self {
        let end = End { next_moves: TurnSet::moves(view.metric), last_turn: NO_TURN };
        let packed = PackedCube::new(cube);
        let root = Node {
            sides: [packed, PackedCube::new(&cube.inverse())],
            path: Path::default(),
            inverse_answers: Answers::default(),
            turns_to_try: end.next_moves,
            active_end: end,
            other_end: end,
            inverted: 0,
            moves_made: 0,
            moves_left: 0,
        };
        let prefixes = Prefixes { share, turn_maps: view.coordinates.symmetries.of(&packed) };
        let (stack, parents, lookups, done, schedule) = Default::default();
        let (groups, cube_groups, spare_groups) = Default::default();
        Self {
            root,
            prefixes,
            stack,
            parents,
            groups,
            cube_groups,
            spare_groups,
            lookups,
            half_turn_masks: view.coordinates.turns_on_axes.about.map(HalfTurnMasks::new),
            plan: Plan::WHOLE,
            done,
            schedule,
        }
    }

    pub fn depth(&self) -> u32 {
        self.root.moves_left.into()
    }

    /// The plan that suits this cube at a depth.
    pub fn plan_for(&self, metric: Metric, depth: u32) -> Plan {
        Plan::new(metric, depth, !self.prefixes.turn_maps.is_empty())
    }

    /// Starts on the solutions of exactly `depth` moves, from 1 to [`Self::MAX_DEPTH`].
    pub fn begin(&mut self, depth: u32, plan: Plan, from: Checkpoint, view: &TableView) {
        (self.root.moves_left, self.plan) = (depth as u8, plan);
        self.start_search(from.checked(plan), view);
    }

    /// Starts the speculative search or the subproblem that `from` lies in. Past the last subproblem,
    /// it leaves the stack empty.
    fn start_search(&mut self, from: Checkpoint, view: &TableView) {
        self.done = from;
        let (depth, horizon) = (self.root.moves_left, self.horizon(view));
        self.stack.clear();
        let restriction = match from.subproblem() {
            Some(number) if number == self.plan.subproblems.len() => return,
            Some(number) => self.plan.subproblems[number].restriction,
            None => match self.plan.speculative(from.0, depth, view) {
                Some(restriction) => restriction,
                None => return self.start_search(Checkpoint::at_start_of(0), view),
            },
        };
        self.schedule = restriction.schedule(depth, horizon);
        let mut root = self.root;
        if restriction.is_at_back != (self.schedule.steps.first() == Some(&Step::OtherEnd)) {
            root.sides.reverse();
            root.inverted = 1;
        }
        self.stack.push(root);
    }

    fn horizon(&self, view: &TableView) -> u8 {
        if self.is_speculating() { speculative_horizon(view) } else { view.horizon() }
    }

    pub fn is_exhausted(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn is_speculating(&self) -> bool {
        self.done.subproblem().is_none()
    }

    /// How far this depth has come. No node that the proof still needs has later first moves, in
    /// dictionary order, than the node on top of the stack.
    pub fn checkpoint(&self) -> Checkpoint {
        match (self.done.subproblem(), self.stack.last()) {
            (Some(number), Some(top)) => {
                Checkpoint::before(number, top.path, top.moves_made).max(self.done)
            }
            _ => self.done,
        }
    }

    /// Expands one batch. The search must not be exhausted.
    #[inline(never)]
    pub fn step(&mut self, view: &TableView, max_nodes: u64) -> BatchResult {
        if self.schedule.horizon != self.horizon(view) {
            // A table has been built or evicted, and the steps must suit the tables.
            self.start_search(self.checkpoint(), view);
        }
        let top = &self.stack[self.stack.len() - 1];
        let (moves_made, moves_left) = (top.moves_made + 1, top.moves_left - 1);
        let level = Level::new(moves_made, moves_left, &self.schedule, view);
        let max_count = max_nodes.min(self.batch_size(&level, view) as u64);
        take_parents(&mut self.stack, &mut self.parents, max_count, |node| node.moves_made);
        let nodes = self.parents.len() as u64;
        let mut result = BatchResult { nodes, work: WORK_PER_BATCH, solution: None };
        if level.moves_made == Prefixes::LENGTH {
            self.keep_own_prefixes();
        }
        if moves_left == 0 {
            result.solution = self.find_solution(view.coordinates);
        } else {
            result.work += self.expand(&level, view);
        }
        if self.stack.is_empty() {
            self.start_search(self.done.next_search(), view);
        }
        result
    }

    /// How many parents to take. Most lookups are made near the horizon, where larger batches let
    /// more of their cache misses overlap. Elsewhere they would only make the stack larger.
    fn batch_size(&self, level: &Level, view: &TableView) -> usize {
        if !level.is_busy(self.schedule.horizon) {
            return MAX_PARENTS;
        }
        // The larger the tables, the more a cache miss costs, and the more memory there is for a stack.
        let mut room = match view.deep {
            Some(_) => 3 * MAX_CHILDREN,
            None if view.horizon() > view.near_depth() => MAX_CHILDREN,
            None => MAX_CHILDREN / 3,
        } as i32;
        let fits = |node: &&Node| {
            room -= node.turns_to_try.size() as i32;
            room >= 0 && node.moves_made + 1 == level.moves_made
        };
        self.stack.iter().rev().take_while(fits).count()
    }

    /// Drops the turns that would complete a prefix which is done already, or is left to another
    /// share or to a symmetry.
    fn keep_own_prefixes(&mut self) {
        let subproblem = self.done.subproblem();
        for Node { path, turns_to_try, moves_made, .. } in &mut self.parents {
            let is_done = subproblem
                .is_some_and(|number| Checkpoint::before(number, *path, *moves_made) < self.done);
            *turns_to_try =
                turns_to_try.retain(|turn| !is_done && self.prefixes.includes(path.then(turn)));
        }
    }

    /// Pushes the children that the tables do not rule out, and returns the work done.
    fn expand(&mut self, level: &Level, view: &TableView) -> Work {
        let (near_solved, held) = (&view.coordinates.near_solved, self.stack.len());
        self.list_groups(level, view.coordinates);
        let mut work = WORK_PER_GROUP * self.groups.len() as Work;
        if level.moves_left <= NearSolvedFilter::DEPTH {
            work += self.retain_turns(view.coordinates, &|cube| near_solved.may_contain(cube));
        }
        let (inverse, length) = ((Side::Inverse, 0..level.inverse_axes), level.tested_length);
        work += self.lookups.run(&mut self.groups, &self.parents, inverse, length, view);
        if let Some(corners) =
            view.corner_table.filter(|table| table.covers_depth(level.moves_left))
        {
            let keeps =
                |cube: &PackedCube| corners.is_within(level.moves_left, cube, view.coordinates);
            work += self.retain_turns(view.coordinates, &keeps);
        }
        if level.looks_up_own_axis {
            self.split_groups(level, view);
            let own_axis = (Side::Inverse, TurnsOnAxes::OWN_AXIS..AXES);
            work += self.lookups.run(&mut self.groups, &self.parents, own_axis, length, view);
        }
        if level.looks_up_cube {
            self.split_groups(level, view);
            let cube = (Side::Cube, 0..AXES);
            work += self.lookups.run(&mut self.cube_groups, &self.parents, cube, length, view);
        }
        self.push_children(level, view);
        work + WORK_PER_CHILD * (self.stack.len() - held) as Work
    }

    /// Keeps, in the groups that are still open, the turns whose child passes `keeps`. This is for
    /// the tables that see the pieces' permutation. Returns the work done.
    #[inline(never)]
    fn retain_turns(
        &mut self,
        coordinates: &Coordinates,
        keeps: &dyn Fn(&PackedCube) -> bool,
    ) -> Work {
        let mut work = 0;
        self.lookups.open.retain(|&position| {
            let Group { turns, parent, .. } = &mut self.groups[usize::from(position)];
            let [cube, _] = &self.parents[usize::from(*parent)].sides;
            work += WORK_PER_FILTERED_TURN * Work::from(turns.size());
            *turns =
                turns.retain(|turn| keeps(&cube.then(&coordinates.symmetries.turn_cubes[turn])));
            !turns.is_empty()
        });
        work
    }

    /// Groups the parents' turns, gives each group what it inherits, and lists those to look up.
    #[inline(never)]
    fn list_groups(&mut self, level: &Level, coordinates: &Coordinates) {
        let own_axes = coordinates.turns_on_axes.of(Side::Inverse, TurnsOnAxes::OWN_AXIS);
        self.groups.clear();
        self.lookups.open.clear();
        for (parent, node) in self.parents.iter().enumerate() {
            let mut rest = node.turns_to_try;
            while let Some(turn) = rest.next() {
                let alike = rest & TurnSet::alike(turn) & level.grouped_turns;
                rest = rest.without(alike);
                let (turns, parent) = (alike | TurnSet::only(turn), parent as u16);
                let position = self.groups.len();
                self.groups.push(Group { turns, turn: turn as u8, parent, ..Group::default() });
                let group = &mut self.groups[position];
                if !TurnSet::HALVES.contains(turn) {
                    group.answers = node.inverse_answers.after_quarter_turn(own_axes[turn].axis);
                } else if level.inverse_axes < AXES {
                    (group.answers, group.turn) = (node.inverse_answers, NO_TURN);
                    continue;
                }
                self.lookups.open.push(position as u16);
            }
        }
    }

    /// Replaces the groups by their members that may still be solved, since each cube has answers
    /// of its own.
    #[inline(never)]
    fn split_groups(&mut self, level: &Level, view: &TableView) {
        let allowed = AllowedTurns::new(level, view);
        std::mem::swap(&mut self.groups, &mut self.spare_groups);
        self.groups.clear();
        self.cube_groups.clear();
        self.lookups.open.clear();
        for group in &self.spare_groups {
            if !allowed.may_pass(group.answers) {
                continue;
            }
            let end = self.parents[usize::from(group.parent)].active_end;
            for turn in group.turns {
                let answers = group.inverse_answers(turn, &self.half_turn_masks);
                if !(end.after(turn as u8, view.metric).next_moves & allowed.by(answers)).is_empty()
                {
                    self.lookups.open.push(self.groups.len() as u16);
                    let member =
                        Group { answers, turns: TurnSet::only(turn), turn: turn as u8, ..*group };
                    self.groups.push(member);
                    self.cube_groups.push(Group { answers: Answers::default(), ..member });
                }
            }
        }
    }

    /// Pushes the children that have a move left to try at both ends.
    #[inline(never)]
    fn push_children(&mut self, level: &Level, view: &TableView) {
        let allowed = AllowedTurns::new(level, view);
        let symmetries = &view.coordinates.symmetries;
        let active_turns =
            if level.change_ends == ChangeEnds::Always { TurnSet::ALL } else { level.next_turns };
        for (position, group) in self.groups.iter().enumerate() {
            if !allowed.may_pass(group.answers) {
                continue;
            }
            let parent = &self.parents[usize::from(group.parent)];
            let mut other_turns = parent.other_end.next_moves;
            let mut cube_answers = Answers::NONE;
            if level.looks_up_cube {
                cube_answers = self.cube_groups[position].answers;
                other_turns = other_turns & allowed.by(cube_answers);
                if other_turns.is_empty() || !allowed.may_pass(cube_answers) {
                    continue;
                }
            }
            reserve(&mut self.stack, Turn::COUNT);
            for turn in group.turns {
                let inverse_answers = group.inverse_answers(turn, &self.half_turn_masks);
                let turns = allowed.by(inverse_answers) & active_turns;
                if turns.is_empty() {
                    continue;
                }
                let active_end = parent.active_end.after(turn as u8, view.metric);
                let turns_to_try = active_end.next_moves & turns;
                if turns_to_try.is_empty() {
                    continue;
                }
                let [cube, inverse] = &parent.sides;
                let mut child = Node {
                    sides: [
                        cube.then(&symmetries.turn_cubes[turn]),
                        symmetries.undo_cubes[turn].then(inverse),
                    ],
                    path: parent.path.then(turn),
                    inverse_answers,
                    turns_to_try,
                    active_end,
                    other_end: parent.other_end,
                    inverted: parent.inverted << 1 | parent.inverted & 1,
                    moves_made: level.moves_made,
                    moves_left: level.moves_left,
                };
                let changes_ends = match level.change_ends {
                    ChangeEnds::Never => false,
                    ChangeEnds::IfBetter => other_turns.size() < turns_to_try.size(),
                    ChangeEnds::Always => true,
                };
                if changes_ends {
                    child = Node {
                        sides: [child.sides[1], child.sides[0]],
                        inverse_answers: cube_answers,
                        turns_to_try: other_turns & level.next_turns,
                        active_end: child.other_end,
                        other_end: child.active_end,
                        inverted: child.inverted ^ 1,
                        ..child
                    };
                }
                self.stack.push(child);
            }
        }
    }

    /// Looks for a parent that one more move solves, and puts its moves in order.
    fn find_solution(&self, coordinates: &Coordinates) -> Option<Vec<Turn>> {
        let (parent, last_turn) = self.parents.iter().find_map(|parent| {
            let undoes = |&turn: &usize| coordinates.symmetries.undo_cubes[turn] == parent.sides[0];
            Some((parent, parent.turns_to_try.into_iter().find(undoes)?))
        })?;
        let mut moves_made = parent.path.turns(parent.moves_made);
        moves_made.push(Turn::from_index(last_turn));
        let mut ends = [Vec::new(), Vec::new()];
        for (moves_after, &turn) in (0..moves_made.len()).rev().zip(&moves_made) {
            ends[(parent.inverted >> moves_after) as usize % 2].push(turn);
        }
        let [front, back] = ends;
        Some([front, Turn::undo(&back)].concat())
    }
}

impl End {
    #[inline(always)]
    fn after(self, turn: u8, metric: Metric) -> Self {
        let next_moves = TurnSet::moves_after(metric, turn.into(), turn == self.last_turn);
        Self { next_moves, last_turn: turn }
    }
}

impl Group {
    /// The answers for the inverse of one member.
    #[inline(always)]
    fn inverse_answers(&self, turn: usize, masks: &[HalfTurnMasks; Turn::COUNT]) -> Answers {
        let after_half_turn = self.answers.after_half_turn(&masks[turn]);
        if turn == usize::from(self.turn) { self.answers } else { after_half_turn }
    }
}

#[cfg(test)]
mod tests;
