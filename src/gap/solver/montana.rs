//! Montana's two searches, which take turns until one finds a win: the best-first search is quick
//! on most deals, and the sweep decides those that have few wins or none.

use super::free_rows::FreeRows;
use super::grid::{Grid, Step};
use super::sweep::{Sweep, Swept};
use super::{Findings, NEVER};
use crate::search::memory::OutOfMemory;

/// Most deals are won within this many nodes of the best-first search, so the sweep waits for them.
const HEAD_START: u64 = 50_000;
/// The sweep then has this many nodes for each of the other's.
const SWEEP_NODES: u64 = 3;

pub struct Montana {
    start: Grid,
    /// Each is `None` once it is out of memory, and the sweep also after a win.
    best_first: Option<FreeRows>,
    sweep: Option<Sweep>,
    sweep_nodes: u64,
    /// What each may hold while both run.
    half: usize,
}

impl Montana {
    pub fn new(start: Grid, memory_bytes: usize, findings: &mut Findings) -> Self {
        let half = memory_bytes / 2;
        let best_first = Some(FreeRows::new(start, half, findings));
        Self { start, best_first, sweep: Some(Sweep::new(start, half)), sweep_nodes: 0, half }
    }

    pub fn grant(&mut self, bytes: usize) {
        self.half += bytes / 2;
        let share =
            if self.sweep.is_some() && self.best_first.is_some() { bytes / 2 } else { bytes };
        self.best_first.iter_mut().for_each(|search| search.grant(share));
        self.sweep.iter_mut().for_each(|sweep| sweep.grant(share));
    }

    /// Records a win, and gives all the memory to a new best-first search for shorter ones.
    pub fn shorten(&mut self, win: &[Step], findings: &mut Findings) {
        (self.sweep, self.best_first) = (None, None);
        let search = FreeRows::new(self.start, 2 * self.half, findings);
        self.best_first.insert(search).shorten(win, findings);
    }

    /// Visits positions until `findings.nodes` reaches `until` or the search is complete.
    pub fn advance(&mut self, until: u64, findings: &mut Findings) -> Result<(), OutOfMemory> {
        let before = findings.nodes;
        let sweeps_turn = before - self.sweep_nodes > HEAD_START + self.sweep_nodes / SWEEP_NODES
            || self.best_first.is_none();
        let ran_both = self.sweep.is_some() && self.best_first.is_some();
        if let Some(sweep) = self.sweep.as_mut().filter(|_| sweeps_turn) {
            let swept = sweep.advance(until, &mut findings.nodes);
            self.sweep_nodes += findings.nodes - before;
            match swept {
                Ok(Swept::Unfinished) => {}
                Ok(Swept::Lost) => findings.lower_bound = NEVER,
                Ok(Swept::Won(steps)) => {
                    self.shorten(&steps, findings);
                    return Ok(());
                }
                Err(OutOfMemory) => self.sweep = None,
            }
        } else if let Some(search) = &mut self.best_first
            && search.advance(until, findings).is_err()
        {
            self.best_first = None;
        }
        if findings.length != NEVER {
            self.sweep = None;
        }
        match (&mut self.best_first, &mut self.sweep) {
            (None, None) => return Err(OutOfMemory),
            (Some(search), None) if ran_both => search.grant(self.half),
            (None, Some(sweep)) if ran_both => sweep.grant(self.half),
            _ => {}
        }
        Ok(())
    }
}
