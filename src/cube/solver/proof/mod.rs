//! One iteration of IDA*: a search of all solutions of one length. If it finds none, the lower
//! bound rises.
//!
//! A cube needs at least as many moves as the tables say on each of its three axes, and so does its
//! inverse. The child `S R` of a cube `S` has the inverse `R' S'`, so the move is at the *start* of the
//! inverse. There a half turn changes no coset, and a quarter turn keeps the coset of its own axis. So
//! the inverses of many children have the same entries in the tables, and most of the search reads only
//! those. The lengths that the entries rule out for a cube are its *pruning values*, or values for short.
//!
//! In the same way, the values of the cube itself restrict the last move of the solution. A move
//! made on the inverse is a move at that end, so each node can continue from the end that has fewer
//! moves left to try.
//!
//! A great depth is divided into subproblems, which gain still more from half turns: see `plan.rs`.
//! docs/cube-solver.md has the arguments.

mod allowed_turns;
mod expansion;
mod level;
mod lookups;
mod node;
mod plan;

pub use plan::Plan;

use super::batch::{BatchResult, MAX_CHILDREN, MAX_PARENTS, take_parents};
use super::path::Path;
use super::prefixes::Prefixes;
use super::{Checkpoint, Share};
use crate::cube::tables::{PruningValues, TableView, Work};
use crate::cube::{Cube, Metric};
use expansion::Expansion;
use level::Level;
use node::Node;
use plan::{Schedule, Step};

const WORK_PER_BATCH: Work = 300;

pub struct Proof {
    root: Node,
    pub prefixes: Prefixes,
    plan: Plan,
    /// The checkpoint at which the present subproblem began. Branches that it covers are skipped.
    started_at: Checkpoint,
    schedule: Schedule,
    stack: Vec<Node>,
    expansion: Box<Expansion>,
}

impl Proof {
    /// The greatest length that can be searched for. It is one more than a [`Path`] holds, since
    /// the last move is never stored.
    pub const MAX_DEPTH: u32 = Path::CAPACITY as u32 + 1;

    #[inline(never)]
    pub fn new(cube: &Cube, share: Share, view: &TableView) -> Self {
        let root = Node::root(cube, view.metric);
        let turn_maps = view.coordinates.symmetries.of(&root.sides[0]);
        Self {
            root,
            prefixes: Prefixes { share, turn_maps },
            plan: Plan::WHOLE,
            started_at: Checkpoint::default(),
            schedule: Schedule::default(),
            stack: Vec::new(),
            expansion: Box::new(Expansion::new(view.coordinates)),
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
        self.start_subproblem(from.checked(plan), view);
    }

    /// Starts the subproblem that `from` lies in. Past the last one, it leaves the stack empty.
    fn start_subproblem(&mut self, from: Checkpoint, view: &TableView) {
        self.started_at = from;
        self.stack.clear();
        let Some(subproblem) = self.plan.subproblems.get(from.subproblem()) else { return };
        self.schedule = subproblem.schedule(self.root.moves_left, view.horizon());
        let mut root = self.root;
        if self.schedule.steps.first() == Some(&Step::AtBack) {
            root = root.with_ends_changed(PruningValues::NONE, root.turns_to_try);
        }
        self.stack.push(root);
    }

    pub fn is_exhausted(&self) -> bool {
        self.stack.is_empty()
    }

    /// How far this depth has come. No node that the proof still needs has later first moves, in
    /// dictionary order, than the node on top of the stack.
    pub fn checkpoint(&self) -> Checkpoint {
        let Some(top) = self.stack.last() else { return self.started_at };
        Checkpoint::before(self.started_at.subproblem(), top.path, top.moves_made)
            .max(self.started_at)
    }

    /// Expands one batch. The search must not be exhausted.
    #[inline(never)]
    pub fn step(&mut self, view: &TableView, max_nodes: u64) -> BatchResult {
        if self.schedule.horizon != view.horizon() {
            // A table has been built or evicted. The steps must suit the tables, and the values on the
            // stack would be misread by a deep table of another depth.
            self.start_subproblem(self.checkpoint(), view);
        }
        let top = &self.stack[self.stack.len() - 1];
        let (moves_made, moves_left) = (top.moves_made + 1, top.moves_left - 1);
        let level = Level::new(moves_made, moves_left, &self.schedule, view);
        let max_count = max_nodes.min(self.batch_size(&level, view) as u64);
        take_parents(&mut self.stack, &mut self.expansion.parents, max_count, |node| {
            node.moves_made
        });
        let nodes = self.expansion.parents.len() as u64;
        let mut result = BatchResult { nodes, work: WORK_PER_BATCH, solution: None };
        if level.moves_made == Prefixes::LENGTH {
            self.keep_own_prefixes();
        }
        if moves_left == 0 {
            result.solution =
                self.expansion.parents.iter().find_map(|node| node.solution(view.coordinates));
        } else {
            result.work += self.expansion.run(&level, &mut self.stack, view);
        }
        if self.stack.is_empty() {
            self.start_subproblem(self.started_at.next_subproblem(), view);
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
        let has_large_table = view.horizon() > view.near_depth();
        let mut room = if has_large_table { 2 * MAX_CHILDREN } else { MAX_CHILDREN / 3 } as i32;
        let fits = |node: &&Node| {
            room -= node.turns_to_try.size() as i32;
            room >= 0 && node.moves_made + 1 == level.moves_made
        };
        self.stack.iter().rev().take_while(fits).count()
    }

    /// Drops the turns that would complete a prefix which is done already, or is left to another
    /// share or to a symmetry.
    fn keep_own_prefixes(&mut self) {
        let subproblem = self.started_at.subproblem();
        for Node { path, turns_to_try, moves_made, .. } in &mut self.expansion.parents {
            let is_done = Checkpoint::before(subproblem, *path, *moves_made) < self.started_at;
            *turns_to_try =
                turns_to_try.retain(|turn| !is_done && self.prefixes.includes(path.then(turn)));
        }
    }
}

#[cfg(test)]
mod tests;
