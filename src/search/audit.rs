//! A heuristic against true distances: at every position near the goal, then at samples further out.

use super::puzzle::{EncodedMove, Heuristic, Sample};
use super::textbook::{Algorithm, End, SearchSpec, TextbookSearch};
use super::visited::Visited;
use super::{Flow, Job, Stop};
use crate::random::Random;
use serde::Serialize;

/// Sums of fractions are not exact, and a last digit is no counterexample.
const TOLERANCE: f64 = 1e-9;
/// Stands for an infinite estimate, which JSON cannot hold.
const MOST_ESTIMATE: f64 = ((1u64 << 53) - 1) as f64;

/// How a puzzle's samples are made and solved.
#[derive(Clone, Copy)]
pub struct Sampling {
    /// A sample that is not a deal is a walk back from a goal, of up to this many moves.
    pub longest_walk: usize,
    /// What finds a walk's true distance, with the heuristic `Pattern`.
    pub algorithm: Algorithm,
    /// A sample that needs more is left out.
    pub max_nodes: u64,
}

/// A position at which the heuristic fails.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counterexample<Move> {
    pub position: String,
    pub estimate: f64,
    /// The fewest moves to the goal.
    pub distance: u32,
    /// A shortest solution.
    pub moves: Vec<Move>,
}

/// A move across which the estimate falls by more than 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inconsistency<Move> {
    #[serde(flatten)]
    pub at: Counterexample<Move>,
    pub r#move: Move,
    pub next_position: String,
    pub next_estimate: f64,
}

/// The positions checked at one distance.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AuditLevel {
    pub checked: u32,
    pub mean_estimate: f64,
}

/// A node is a position checked. None is checked twice.
pub struct Audit {
    /// Its start serves only to say how large a state is.
    spec: SearchSpec,
    sampling: Sampling,
    goals: Vec<Vec<u32>>,
    /// The positions checked, and those near the goal that wait. Each one's g is its distance, and
    /// its parent is the next on a shortest way.
    known: Visited,
    checked: usize,
    near: usize,
    /// The least distance at which a position has been left out.
    left_out_at: u32,
    samples_left: usize,
    random: Random,
    solving: Option<Sample>,
    pub overestimate: Option<Counterexample<EncodedMove>>,
    pub inconsistency: Option<Inconsistency<EncodedMove>>,
    /// By distance.
    pub levels: Vec<AuditLevel>,
}

impl Audit {
    /// Checks the `near` positions nearest to the goal, and then the solutions of `samples` others.
    pub fn new(
        spec: SearchSpec,
        sampling: Sampling,
        near: usize,
        samples: usize,
        seed: u64,
    ) -> Self {
        // The other half is for solving the samples.
        let known = Visited::new(spec.start.len(), true, spec.memory_bytes / 2);
        Self {
            goals: spec.puzzle.goals(),
            spec,
            sampling,
            known,
            checked: 0,
            near,
            left_out_at: u32::MAX,
            samples_left: samples,
            random: Random::new(seed),
            solving: None,
            overestimate: None,
            inconsistency: None,
            levels: Vec::new(),
        }
    }

    /// Every position this near to the goal has been checked.
    pub fn exhaustive_to(&self) -> Option<u32> {
        let waiting = (self.checked < self.known.len()).then(|| self.known.g(self.checked));
        let missing = self.left_out_at.min(waiting.unwrap_or(self.levels.len() as u32));
        missing.checked_sub(1)
    }

    /// The mean estimate as a part of the distance, averaged over the distances from 1 up.
    pub fn mean_ratio(&self) -> Option<f64> {
        let (mut sum, mut count) = (0.0, 0.0);
        for (distance, level) in self.levels.iter().enumerate() {
            if distance > 0 && level.checked > 0 {
                (sum, count) = (sum + level.mean_estimate / distance as f64, count + 1.0);
            }
        }
        (count > 0.0).then(|| sum / count)
    }

    #[inline(never)]
    fn work(&mut self) -> Result<Flow, End> {
        let is_pattern = matches!(self.spec.heuristic, Heuristic::Pattern);
        if is_pattern && self.spec.puzzle.prepare_pattern().is_none() {
            return Ok(Flow::Working);
        }
        if self.known.len() == 0 {
            for index in 0..self.goals.len() {
                self.learn(&self.goals[index].clone(), index, 0)?;
            }
        }
        if self.checked < self.known.len() {
            self.look_behind(self.checked)?;
            self.check(self.checked)?;
            self.checked += 1;
        } else if let Some((_, solving)) = &mut self.solving {
            let is_working =
                matches!(solving.advance(&mut (), u64::MAX), Flow::Working | Flow::Improved);
            if !is_working || solving.nodes() >= self.sampling.max_nodes {
                self.learn_solution()?;
            }
        } else if self.samples_left > 0 && self.left_out_at < u32::MAX {
            self.samples_left -= 1;
            self.solving = Some(self.sample());
        } else {
            return Ok(Flow::Finished);
        }
        Ok(Flow::Working)
    }

    /// Adds a position unless it is known, and gives its number.
    fn learn(&mut self, state: &[u32], next: usize, distance: u32) -> Result<usize, End> {
        if let Some(index) = self.known.find(state) {
            return Ok(index);
        }
        let index = self.known.push(state, next)?;
        self.known.reach(index, next, distance);
        Ok(index)
    }

    /// A step of the breadth-first search back from the goals.
    fn look_behind(&mut self, index: usize) -> Result<(), End> {
        if self.left_out_at < u32::MAX {
            return Ok(());
        }
        let (state, distance) = (self.known.state(index).to_vec(), self.known.g(index) + 1);
        let (mut moves, mut before) = (Vec::new(), state.clone());
        self.spec.puzzle.moves_back(&state, &mut moves);
        for by in moves.into_iter().filter(|by| by.cost == 1) {
            self.spec.puzzle.apply(&state, by, &mut before);
            if self.known.len() >= self.near && self.known.find(&before).is_none() {
                self.left_out_at = distance;
                break;
            }
            self.learn(&before, index, distance)?;
        }
        Ok(())
    }

    /// Walks reach every distance but tend to be easy, so every other sample is a deal if it can be.
    fn sample(&mut self) -> Sample {
        let Sampling { longest_walk, algorithm, .. } = self.sampling;
        let (puzzle, random) = (self.spec.puzzle.clone(), &mut self.random);
        let memory_bytes = self.spec.memory_bytes / 2;
        if self.samples_left % 2 == 1
            && let Some(sample) = puzzle.deal(random, memory_bytes)
        {
            return sample;
        }
        let mut state = self.goals[random.below(self.goals.len())].clone();
        let (mut moves, mut before, mut last) = (Vec::new(), state.clone(), None);
        let shortest_walk = longest_walk.min(self.left_out_at as usize);
        let mut left = shortest_walk + random.below(longest_walk - shortest_walk + 1);
        while left > 0 {
            moves.clear();
            puzzle.moves_back(&state, &mut moves);
            moves.retain(|&by| last.is_none_or(|last| puzzle.redundancy(last, by).is_none()));
            if moves.is_empty() {
                break;
            }
            let by = moves[random.below(moves.len())];
            puzzle.apply(&state, by, &mut before);
            (state, before, last) = (before, state, Some(by));
            left = left.saturating_sub(by.cost as usize);
        }
        let spec = SearchSpec::new(puzzle, state.clone(), memory_bytes);
        let spec = SearchSpec { heuristic: Heuristic::Pattern, ..spec };
        (state, Box::new(TextbookSearch::new(algorithm, spec)))
    }

    /// The rest of a shortest solution is one too, so every position on it has a known distance.
    fn learn_solution(&mut self) -> Result<(), End> {
        let Some((start, solved)) = self.solving.take() else { return Ok(()) };
        let outcome = solved.outcome();
        if !outcome.is_optimal() {
            return Ok(());
        }
        let mut states = vec![start];
        for (index, &by) in outcome.moves.iter().enumerate() {
            let mut next = states[index].clone();
            self.spec.puzzle.apply(&states[index], by, &mut next);
            states.push(next);
        }
        let (mut moves, mut next, mut distance) = (outcome.moves, 0, 0);
        while let Some(state) = states.pop() {
            next = self.learn(&state, next, distance)?;
            distance += moves.pop().map_or(0, |by| by.cost);
        }
        Ok(())
    }

    fn check(&mut self, index: usize) -> Result<(), End> {
        let (spec, known) = (&self.spec, &self.known);
        let (state, distance) = (known.state(index), known.g(index));
        let estimate = spec.estimate(state)?.min(MOST_ESTIMATE);
        let counterexample = || Counterexample {
            position: spec.puzzle.text(state),
            estimate,
            distance,
            moves: spec.moves_along(known, &known.way_back(index)),
        };

        let is_nearest = self.overestimate.as_ref().is_none_or(|old| distance < old.distance);
        if is_nearest && estimate > f64::from(distance) + TOLERANCE {
            self.overestimate = Some(counterexample());
        }
        if self.inconsistency.as_ref().is_none_or(|old| distance < old.at.distance) {
            let (mut moves, mut next) = (Vec::new(), state.to_vec());
            spec.single_moves(state, &mut moves);
            for by in moves {
                spec.puzzle.apply(state, by, &mut next);
                let next_estimate = spec.estimate(&next)?;
                if estimate - next_estimate > 1.0 + TOLERANCE {
                    let (at, next_position) = (counterexample(), spec.puzzle.text(&next));
                    self.inconsistency =
                        Some(Inconsistency { at, r#move: by, next_position, next_estimate });
                    break;
                }
            }
        }

        while self.levels.len() <= distance as usize {
            self.levels.push(AuditLevel::default());
        }
        let level = &mut self.levels[distance as usize];
        level.checked += 1;
        level.mean_estimate += (estimate - level.mean_estimate) / f64::from(level.checked);
        Ok(())
    }
}

impl Job for Audit {
    type Context = ();

    fn advance(&mut self, _: &mut (), _max_nodes: u64) -> Flow {
        match self.work() {
            Ok(flow) => flow,
            Err(End::OutOfMemory) => Flow::Stopped(Stop::Memory),
            Err(_) => Flow::Stopped(Stop::Caller),
        }
    }

    fn nodes(&self) -> u64 {
        self.checked as u64
    }
}
