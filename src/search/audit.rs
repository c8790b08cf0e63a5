//! Checks a heuristic against true distances, looking for overestimates and inconsistencies.
//!
//! First a breadth-first search backwards from the goals gives the distance of every position near
//! them. Then random positions further out, the samples, are solved optimally, which gives the
//! distance of every position on their solutions. Finding no fault proves nothing about the rest.

use super::puzzle::{EncodedMove, Heuristic, Sample};
use super::textbook::{Algorithm, Ending, SearchSpec, TextbookSearch};
use super::visited::Visited;
use super::{Flow, Job, Stop};
use crate::random::Random;
use serde::Serialize;

/// An estimate must be too high by more than this, so that rounding errors are not reported.
const TOLERANCE: f64 = 1e-9;
/// An infinite estimate is reported as this number, since JSON cannot hold infinity.
const MAX_ESTIMATE: f64 = ((1u64 << 53) - 1) as f64;

/// How a puzzle's samples are made and solved.
#[derive(Clone, Copy)]
pub struct Sampling {
    /// The most moves in a random walk backwards from a goal, which is one way to make a sample.
    pub longest_walk: usize,
    /// The algorithm that solves the end of such a walk, using [`Heuristic::Pattern`].
    pub algorithm: Algorithm,
    /// A sample is abandoned if solving it takes more nodes than this.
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

/// The audit as a job. A node is a position checked, and no position is checked twice.
pub struct Audit {
    /// The puzzle and the heuristic under test. The start state is used only for its size.
    spec: SearchSpec,
    sampling: Sampling,
    goals: Vec<Vec<u32>>,
    /// The positions whose distance is known. Each has that distance as its g, and the next
    /// position of a shortest solution as its parent.
    known: Visited,
    /// How many of `known` have been checked. The others are waiting in order.
    checked: usize,
    /// The backward search stops when it has this many positions.
    near: usize,
    /// The distance at which the backward search stopped, or `u32::MAX` while it has not.
    cutoff_distance: u32,
    samples_left: usize,
    random: Random,
    /// The sample that is being solved.
    solving: Option<Sample>,
    /// Of the faults found of each kind, these are the nearest to the goal.
    pub overestimate: Option<Counterexample<EncodedMove>>,
    pub inconsistency: Option<Inconsistency<EncodedMove>>,
    /// The statistics for each distance, from 0.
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
        // The other half of the memory is for solving the samples.
        let known = Visited::new(spec.start.len(), true, spec.memory_bytes / 2);
        Self {
            goals: spec.puzzle.goals(),
            spec,
            sampling,
            known,
            checked: 0,
            near,
            cutoff_distance: u32::MAX,
            samples_left: samples,
            random: Random::new(seed),
            solving: None,
            overestimate: None,
            inconsistency: None,
            levels: Vec::new(),
        }
    }

    /// The greatest distance up to which every position has been checked.
    pub fn exhaustive_to(&self) -> Option<u32> {
        // `missing` is the least distance at which some position may be unchecked.
        let waiting = (self.checked < self.known.len()).then(|| self.known.g(self.checked));
        let missing = self.cutoff_distance.min(waiting.unwrap_or(self.levels.len() as u32));
        missing.checked_sub(1)
    }

    /// The mean estimate divided by the true distance, averaged over the distances from 1 up.
    pub fn mean_ratio(&self) -> Option<f64> {
        let levels = self.levels.iter().enumerate().skip(1).filter(|(_, level)| level.checked > 0);
        let ratios: Vec<f64> =
            levels.map(|(distance, level)| level.mean_estimate / distance as f64).collect();
        (!ratios.is_empty()).then(|| ratios.iter().sum::<f64>() / ratios.len() as f64)
    }

    fn work(&mut self) -> Result<Flow, Ending> {
        let is_pattern = matches!(self.spec.heuristic, Heuristic::Pattern);
        if is_pattern && self.spec.puzzle.prepare_pattern().is_none() {
            return Ok(Flow::Working);
        }
        if self.known.len() == 0 {
            for index in 0..self.goals.len() {
                self.add_position(&self.goals[index].clone(), index, 0)?;
            }
        }
        if self.checked < self.known.len() {
            self.add_predecessors(self.checked)?;
            self.check(self.checked)?;
            self.checked += 1;
        } else if let Some((_, solving)) = &mut self.solving {
            let is_working =
                matches!(solving.advance(&mut (), u64::MAX), Flow::Working | Flow::Improved);
            if !is_working || solving.nodes() >= self.sampling.max_nodes {
                self.add_solution()?;
            }
        } else if self.samples_left > 0 && self.cutoff_distance < u32::MAX {
            self.samples_left -= 1;
            self.solving = Some(self.sample());
        } else {
            return Ok(Flow::Finished);
        }
        Ok(Flow::Working)
    }

    /// Adds a position unless it is known already, and returns its number. `next` is the number of
    /// the position that follows it on a shortest solution.
    fn add_position(&mut self, state: &[u32], next: usize, distance: u32) -> Result<usize, Ending> {
        if let Some(index) = self.known.find(state) {
            return Ok(index);
        }
        let index = self.known.push(state, next)?;
        self.known.set_parent(index, next, distance);
        Ok(index)
    }

    /// Expands one position of the breadth-first search backwards from the goals.
    fn add_predecessors(&mut self, index: usize) -> Result<(), Ending> {
        if self.cutoff_distance < u32::MAX {
            return Ok(());
        }
        let (state, distance) = (self.known.state(index).to_vec(), self.known.g(index) + 1);
        let (mut moves, mut before) = (Vec::new(), state.clone());
        self.spec.puzzle.moves_back(&state, &mut moves);
        for by in moves.into_iter().filter(|by| by.cost == 1) {
            self.spec.puzzle.apply(&state, by, &mut before);
            if self.known.len() >= self.near && self.known.find(&before).is_none() {
                self.cutoff_distance = distance;
                break;
            }
            self.add_position(&before, index, distance)?;
        }
        Ok(())
    }

    /// Makes the next sample. Random walks cover every distance but tend to be easy, so every
    /// second sample is a fully random position if the puzzle can supply one.
    fn sample(&mut self) -> Sample {
        let Sampling { longest_walk, algorithm, .. } = self.sampling;
        let (puzzle, random) = (self.spec.puzzle.clone(), &mut self.random);
        let memory_bytes = self.spec.memory_bytes / 2;
        if self.samples_left % 2 == 1
            && let Some(sample) = puzzle.random_sample(random, memory_bytes)
        {
            return sample;
        }
        let mut state = self.goals[random.below(self.goals.len())].clone();
        let (mut moves, mut before, mut last) = (Vec::new(), state.clone(), None);
        // A shorter walk would end in a position that the backward search has covered.
        let shortest_walk = longest_walk.min(self.cutoff_distance as usize);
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

    /// Adds every position on the sample's solution. Their distances are known, because each suffix
    /// of a shortest solution is itself shortest.
    fn add_solution(&mut self) -> Result<(), Ending> {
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
            next = self.add_position(&state, next, distance)?;
            distance += moves.pop().map_or(0, |by| by.cost);
        }
        Ok(())
    }

    /// Compares a position's estimate with its distance and with its successors' estimates.
    fn check(&mut self, index: usize) -> Result<(), Ending> {
        let (spec, known) = (&self.spec, &self.known);
        let (state, distance) = (known.state(index), known.g(index));
        let estimate = spec.estimate(state)?.min(MAX_ESTIMATE);
        let counterexample = || Counterexample {
            position: spec.puzzle.text(state),
            estimate,
            distance,
            moves: spec.moves_along(known, &known.path_to_root(index)),
        };

        let would_be_nearest = self.overestimate.as_ref().is_none_or(|old| distance < old.distance);
        if would_be_nearest && estimate > f64::from(distance) + TOLERANCE {
            self.overestimate = Some(counterexample());
        }
        if self.inconsistency.as_ref().is_none_or(|old| distance < old.at.distance) {
            let (mut moves, mut next) = (Vec::new(), state.to_vec());
            spec.unit_cost_moves(state, &mut moves);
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

        self.levels.resize(self.levels.len().max(distance as usize + 1), AuditLevel::default());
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
            Err(Ending::OutOfMemory) => Flow::Stopped(Stop::Memory),
            Err(_) => Flow::Stopped(Stop::Caller),
        }
    }

    fn nodes(&self) -> u64 {
        self.checked as u64
    }
}
