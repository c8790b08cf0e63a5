//! Combines two searches, for games in which a 2 can change rows.
//!
//! The best-first search wins most deals quickly. The exhaustive search decides the deals that have
//! few wins or none. They take turns, each with half of the memory, until one finds a win or proves
//! that there is none. After a win only the best-first search goes on, looking for shorter ones.

use super::best_first::BestFirstSearch;
use super::exhaustive::{Decision, ExhaustiveSearch};
use super::grid::{Grid, GridMove};
use super::{Findings, INFINITE};
use crate::search::memory::OutOfMemory;

/// The best-first search runs alone for this many nodes, which is enough to win most deals.
const HEAD_START: u64 = 50_000;
/// After that, the exhaustive search gets this many nodes for each node of the other.
const EXHAUSTIVE_NODE_RATIO: u64 = 3;

pub struct MontanaSearch {
    start: Grid,
    /// Each search is dropped when it runs out of memory. The exhaustive one is also dropped after
    /// a win.
    best_first: Option<BestFirstSearch>,
    exhaustive: Option<ExhaustiveSearch>,
    exhaustive_nodes: u64,
    /// The bytes that each search may hold while both run.
    half_memory: usize,
}

impl MontanaSearch {
    pub fn new(start: Grid, memory_bytes: usize, findings: &mut Findings) -> Self {
        let half_memory = memory_bytes / 2;
        let best_first = Some(BestFirstSearch::new(start, half_memory, findings));
        Self {
            start,
            best_first,
            exhaustive: Some(ExhaustiveSearch::new(start, half_memory)),
            exhaustive_nodes: 0,
            half_memory,
        }
    }

    pub fn add_memory(&mut self, bytes: usize) {
        self.half_memory += bytes / 2;
        let share =
            if self.exhaustive.is_some() && self.best_first.is_some() { bytes / 2 } else { bytes };
        self.best_first.iter_mut().for_each(|search| search.add_memory(share));
        self.exhaustive.iter_mut().for_each(|exhaustive| exhaustive.add_memory(share));
    }

    /// Records a win, and gives all the memory to a new best-first search for shorter ones.
    pub fn shorten(&mut self, win: &[GridMove], findings: &mut Findings) {
        (self.exhaustive, self.best_first) = (None, None);
        let search = BestFirstSearch::new(self.start, 2 * self.half_memory, findings);
        self.best_first.insert(search).shorten(win, findings);
    }

    /// Visits positions until `findings.nodes` reaches `until` or the search is complete.
    pub fn advance(&mut self, until: u64, findings: &mut Findings) -> Result<(), OutOfMemory> {
        let before = findings.nodes;
        let is_exhaustives_turn = before - self.exhaustive_nodes
            > HEAD_START + self.exhaustive_nodes / EXHAUSTIVE_NODE_RATIO
            || self.best_first.is_none();
        let ran_both = self.exhaustive.is_some() && self.best_first.is_some();
        if let Some(exhaustive) = self.exhaustive.as_mut().filter(|_| is_exhaustives_turn) {
            let decision = exhaustive.advance(until, &mut findings.nodes);
            self.exhaustive_nodes += findings.nodes - before;
            match decision {
                Ok(Decision::Unfinished) => {}
                Ok(Decision::Lost) => findings.lower_bound = INFINITE,
                Ok(Decision::Won(moves)) => {
                    self.shorten(&moves, findings);
                    return Ok(());
                }
                Err(OutOfMemory) => self.exhaustive = None,
            }
        } else if let Some(search) = &mut self.best_first
            && search.advance(until, findings).is_err()
        {
            self.best_first = None;
        }
        if findings.best_cost != INFINITE {
            self.exhaustive = None;
        }
        // If one search has just ended, the other gets its memory.
        match (&mut self.best_first, &mut self.exhaustive) {
            (None, None) => return Err(OutOfMemory),
            (Some(search), None) if ran_both => search.add_memory(self.half_memory),
            (None, Some(exhaustive)) if ran_both => exhaustive.add_memory(self.half_memory),
            _ => {}
        }
        Ok(())
    }
}
