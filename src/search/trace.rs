//! A textbook search, recorded for a lesson to draw. However large a search grows, its trace keeps
//! only its counts and a bounded number of its steps.

use super::puzzle::{Action, EncodedMove, Step};
use super::{Algorithm, DuplicateCheck, Flow, Job, Outcome, Search, TextbookSearch};
use serde::Serialize;

/// How many steps are kept of a search that has no rounds.
pub const MOST_STEPS: usize = 400;
/// How many are kept of each round of IDA*. The last round also keeps those on the solution's path.
pub const STEPS_PER_ROUND: usize = 150;
/// Estimates with fractions can make thousands of rounds. The first are kept, and the latest.
pub const MOST_ROUNDS: usize = 12;

/// One round of IDA*, or the whole of another search.
#[derive(Clone, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(Serialize, tsify::Tsify))]
pub struct Round {
    /// For IDA*, the most that g + h may be.
    pub limit: f64,
    pub nodes: f64,
    /// Nodes whose g + h was over the limit.
    pub cuts: f64,
    /// The round's first steps.
    pub steps: Vec<Step>,
}

/// The states at one depth, and one of them: that on the solution's path, if there is one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Level {
    pub boards: usize,
    pub position: String,
    /// Its place among the states of this depth, from 0.
    pub place: usize,
}

/// A state that was dropped because a different one had its key.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Collision {
    pub kept: String,
    pub dropped: String,
    /// In decimal, since it can be too large for a JavaScript number.
    pub key: String,
    /// Of the dropped state.
    pub depth: u32,
    /// Whether the dropped state is one of those watched.
    pub watched: bool,
}

pub struct Trace {
    pub search: TextbookSearch,
    pub rounds: Vec<Round>,
    /// Those kept, and those between them.
    pub round_count: u32,
    /// For IDA*, the steps that expanded the states on the current path.
    path: Vec<Step>,
    /// For breadth-first search, the first state after each depth that is whole.
    level_ends: Vec<usize>,
    /// Successors dropped by the visited table.
    pub duplicates: u64,
    /// Those of them that differed from the state whose key they had.
    pub collisions: u64,
    /// The first collision that dropped a watched state, or else the first of all.
    pub collision: Option<Collision>,
    /// Positions whose loss matters, such as those on the way to a win.
    pub watched: Vec<String>,
}

impl Trace {
    pub fn new(search: TextbookSearch) -> Self {
        Self {
            search,
            rounds: Vec::new(),
            round_count: 0,
            path: Vec::new(),
            level_ends: vec![1],
            duplicates: 0,
            collisions: 0,
            collision: None,
            watched: Vec::new(),
        }
    }

    /// Empty unless the search is breadth first from the start.
    #[inline(never)]
    pub fn levels(&self) -> Vec<Level> {
        let (search, mut levels) = (&self.search, Vec::new());
        if search.algorithm != Algorithm::BreadthFirst {
            return levels;
        }
        let text = |state| search.spec.puzzle.text(state);
        let Some(visited) = search.visited() else {
            return vec![Level { boards: 1, position: text(&search.spec.start), place: 0 }];
        };
        // The search ends as the goal joins the queue.
        let is_solved = search.outcome().length.is_some();
        let mut path = if is_solved { visited.way_back(visited.len() - 1) } else { Vec::new() };
        let mut start = 0;
        while start < visited.len() {
            let end = self.level_ends.get(levels.len()).copied().unwrap_or(visited.len());
            let shown = path.pop().unwrap_or(start);
            let position = text(visited.state(shown));
            levels.push(Level { boards: end - start, position, place: shown - start });
            start = end;
        }
        levels
    }

    fn note_collision(&mut self, step: Step, dropped: &[u32]) {
        let (Some(visited), puzzle) = (self.search.visited(), &self.search.spec.puzzle) else {
            return;
        };
        let kept = visited.state(step.node as usize);
        let DuplicateCheck::ByKey(key) = &visited.duplicate_check else { return };
        if kept == dropped {
            return;
        }
        self.collisions += 1;
        let (key, dropped) = (key(dropped).to_string(), puzzle.text(dropped));
        let watched = self.watched.contains(&dropped);
        if self.collision.as_ref().is_none_or(|first| watched && !first.watched) {
            let kept = puzzle.text(kept);
            self.collision = Some(Collision { kept, dropped, key, depth: step.g, watched });
        }
    }
}

impl Job for Trace {
    type Context = ();

    #[inline(never)]
    fn advance(&mut self, _: &mut (), max_nodes: u64) -> Flow {
        let Self { search, rounds, path, duplicates, .. } = self;
        let (limit, nodes) = (search.limit(), search.nodes());
        let has_rounds = search.algorithm == Algorithm::IterativeDeepening;
        let most_steps = if has_rounds { STEPS_PER_ROUND } else { MOST_STEPS };
        let may_collide = search
            .visited()
            .is_some_and(|visited| matches!(visited.duplicate_check, DuplicateCheck::ByKey(_)));
        let mut suspects = Vec::new();
        // A slice never spans two rounds or two depths.
        let mut round =
            rounds.pop_if(|round| !has_rounds || round.limit == limit).unwrap_or_default();
        let flow = search.advance_observed(max_nodes, &mut |step, state| {
            if round.steps.len() < most_steps {
                round.steps.push(step);
            }
            match step.action {
                Action::Cut => round.cuts += 1.0,
                Action::Duplicate => {
                    *duplicates += 1;
                    if may_collide {
                        suspects.push((step, state.to_vec()));
                    }
                }
                Action::Expand | Action::Goal if has_rounds => {
                    while path
                        .pop_if(|last| step.by.is_none() || last.node != step.parent)
                        .is_some()
                    {}
                    path.push(step);
                }
                _ => {}
            }
        });

        if path.last().is_some_and(|last| last.action == Action::Goal) {
            let last_kept = round.steps.last().map_or(0, |step| step.node);
            round.steps.extend(path.iter().filter(|step| step.node > last_kept));
        }
        let is_new = round.nodes == 0.0;
        (round.limit, round.nodes) = (limit, round.nodes + (search.nodes() - nodes) as f64);
        // While a heuristic's tables are being built, nothing happens that makes a round.
        if round.nodes > 0.0 {
            self.round_count += u32::from(is_new);
            rounds.truncate(MOST_ROUNDS - 1);
            rounds.push(round);
        }
        if search.algorithm == Algorithm::BreadthFirst && search.limit() > limit {
            self.level_ends.push(search.stored());
        }
        for (step, state) in suspects {
            self.note_collision(step, &state);
        }
        // A better bound is not announced: no figure shows it, and so many reports would be slow.
        if flow == Flow::Improved { Flow::Working } else { flow }
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}

impl Search for Trace {
    type Move = EncodedMove;

    fn outcome(&self) -> Outcome<EncodedMove> {
        self.search.outcome()
    }
}
