//! Records a textbook search so that a page can draw it.
//!
//! A search may take millions of steps, so the trace keeps only totals and the first few hundred
//! steps. Its size is bounded however long the search runs.

use super::puzzle::{Action, EncodedMove, Step};
use super::{Algorithm, DuplicateCheck, Flow, Job, Outcome, Search, TextbookSearch};
use serde::Serialize;

/// How many steps are kept of a search that has no rounds.
pub const MAX_STEPS: usize = 400;
/// How many steps are kept of each round. The last round also keeps those on the solution's
/// path.
pub const STEPS_PER_ROUND: usize = 150;
/// How many rounds are kept: the first ones and the latest. A heuristic that returns
/// fractions can cause thousands.
pub const MAX_ROUNDS: usize = 12;

/// One round of iterative deepening or IDA*, or the whole of another search.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Round {
    /// The greatest g + h that the round allows.
    pub limit: f64,
    pub nodes: f64,
    /// How many nodes were not expanded because of the limit.
    pub cuts: f64,
    /// The round's first steps.
    pub steps: Vec<Step>,
}

/// One depth of a breadth-first search.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Level {
    /// How many states have this depth.
    pub boards: usize,
    /// The state of this depth on the solution's path, or the first one if there is no solution.
    pub position: String,
    /// The index of `position` among the states of this depth.
    pub place: usize,
}

/// A state that was dropped because a different one had its key.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Collision {
    pub kept: String,
    pub dropped: String,
    /// The shared key. It is decimal text, since it can be too large for a JavaScript number.
    pub key: String,
    /// The depth of the dropped state.
    pub depth: u32,
    /// Whether the dropped state is one of the positions that the caller asked to watch.
    pub watched: bool,
}

/// A search together with its record. Advancing the trace advances the search.
pub struct Trace {
    pub search: TextbookSearch,
    pub rounds: Vec<Round>,
    /// The number of rounds that were run, including those that are not kept.
    pub round_count: u32,
    /// For a search in rounds, the steps that expanded the states on the current path.
    path: Vec<Step>,
    /// For breadth-first search, the number of the first state after each complete depth.
    level_ends: Vec<usize>,
    /// How many successors the visited table dropped as duplicates.
    pub duplicates: u64,
    /// How many of those were not true duplicates, but only shared a key with a stored state.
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

    /// The depths of a one-way breadth-first search. Other algorithms have none.
    pub fn levels(&self) -> Vec<Level> {
        let (search, mut levels) = (&self.search, Vec::new());
        if search.algorithm != Algorithm::BreadthFirst {
            return levels;
        }
        let text = |state| search.spec.puzzle.text(state);
        let Some(visited) = search.visited() else {
            return vec![Level { boards: 1, position: text(&search.spec.start), place: 0 }];
        };
        // The search ends as soon as it queues the goal, so the goal is the last state.
        let is_solved = search.outcome().length.is_some();
        let mut path = if is_solved { visited.path_to_root(visited.len() - 1) } else { Vec::new() };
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

    /// Counts a dropped state as a collision if it differs from the stored state with its key.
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

    fn advance(&mut self, _: &mut (), max_nodes: u64) -> Flow {
        let Self { search, rounds, path, duplicates, .. } = self;
        let (limit, nodes) = (search.bound(), search.nodes());
        let has_rounds = search.algorithm.has_rounds();
        let max_steps = if has_rounds { STEPS_PER_ROUND } else { MAX_STEPS };
        let may_collide = search
            .visited()
            .is_some_and(|visited| matches!(visited.duplicate_check, DuplicateCheck::ByKey(_)));
        let mut dropped_states = Vec::new();
        // A slice never spans two rounds, so it either continues the last one or starts a new one.
        let mut round =
            rounds.pop_if(|round| !has_rounds || round.limit == limit).unwrap_or_default();
        let flow = search.advance_observed(max_nodes, &mut |step, state| {
            if round.steps.len() < max_steps {
                round.steps.push(step);
            }
            match step.action {
                Action::Cut => round.cuts += 1.0,
                Action::Duplicate => {
                    *duplicates += 1;
                    if may_collide {
                        dropped_states.push((step, state.to_vec()));
                    }
                }
                Action::Expand | Action::Goal if has_rounds => {
                    // Remove the states that the search has backtracked from.
                    while path
                        .pop_if(|last| step.by.is_none() || last.node != step.parent)
                        .is_some()
                    {}
                    path.push(step);
                }
                _ => {}
            }
        });

        // The solution's path is kept even where it lies beyond the round's first steps.
        if path.last().is_some_and(|last| last.action == Action::Goal) {
            let last_kept = round.steps.last().map_or(0, |step| step.node);
            round.steps.extend(path.iter().filter(|step| step.node > last_kept));
        }
        let is_new = round.nodes == 0.0;
        (round.limit, round.nodes) = (limit, round.nodes + (search.nodes() - nodes) as f64);
        // A slice that only built the heuristic's tables visited no node, and is not a round.
        if round.nodes > 0.0 {
            self.round_count += u32::from(is_new);
            rounds.truncate(MAX_ROUNDS - 1);
            rounds.push(round);
        }
        if search.algorithm == Algorithm::BreadthFirst && search.bound() > limit {
            self.level_ends.push(search.stored());
        }
        for (step, state) in dropped_states {
            self.note_collision(step, &state);
        }
        // A higher bound is not reported, since no figure shows it and frequent reports are slow.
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
