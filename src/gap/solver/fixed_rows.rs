//! The search for games in which no suit can change its row: depth first with branch and bound,
//! remembering a lower bound for each position. Each order of suits still open is a game of Gap.

use super::block::{Block, Leap, Offer, put_best_last};
use super::bound::{cells_at_home, homes_to_fill, least_bound, rings};
use super::deadlock::{is_stuck, opened};
use super::grid::{Grid, bit};
use super::key::{Anchors, Known};
use super::orders::{ACES, Order, as_gap, open_orders};
use super::runs::{fixed_cost, run_ends, runs};
use super::table::{Record, Table};
use super::{Findings, NEVER};
use crate::search::memory::{MemoryBudget, OutOfMemory};

/// A position on the current line of play.
#[derive(Clone)]
struct Fork {
    grid: Grid,
    anchors: Anchors,
    at_home: u64,
    /// The leap from the previous fork to this one.
    leap: Leap,
    /// Where this fork's untried leaps begin in the list that all forks share.
    first_leap: usize,
    depth: u16,
    /// A lower bound, counted from the start of the game, on the cost of the lines tried so far.
    shortest: u16,
}

impl Fork {
    #[inline(always)]
    fn follow(&mut self, parent: &Self, leap: Leap) {
        self.grid.copy_cards_from(&parent.grid);
        self.anchors.places.copy_from(&parent.anchors.places);
        let mut at_home = parent.at_home;
        leap.play(
            &mut self.grid,
            #[inline(always)]
            |step| {
                self.anchors.follow(step.card);
                at_home ^= (bit(step.from) | bit(step.to)) & bit(step.card - 1);
            },
        );
        (self.at_home, self.leap, self.depth) = (at_home, leap, parent.depth + leap.length());
    }

    #[inline(always)]
    fn cards_away(&self) -> u16 {
        homes_to_fill(&self.grid, self.at_home).count_ones() as u16
    }
}

pub struct FixedRows {
    start: Grid,
    /// The orders not yet begun.
    orders: Vec<Order>,
    /// The first `height` are the line of play; the rest are kept for reuse.
    forks: Vec<Fork>,
    height: usize,
    leaps: Vec<Offer>,
    block: Block,
    known: Table<Known>,
    budget: MemoryBudget,
    memory_bytes: usize,
}

impl FixedRows {
    pub fn new(start: Grid, memory_bytes: usize, findings: &mut Findings) -> Self {
        let orders = open_orders(&start);
        findings.lower_bound = least_bound(&start, &orders);
        let usual_height = 4 * usize::from(start.ranks);
        Self {
            start,
            orders,
            forks: Vec::with_capacity(usual_height),
            height: 0,
            leaps: Vec::with_capacity(4 * usual_height),
            block: Block::EMPTY,
            known: Table::new(),
            budget: MemoryBudget::new(0),
            memory_bytes,
        }
    }

    pub fn grant(&mut self, bytes: usize) {
        self.memory_bytes += bytes;
        self.budget.add(bytes);
    }

    /// Starts on the next order with an empty table, or ends the search.
    fn begin_order(&mut self, findings: &mut Findings) {
        let Some(order) = self.orders.pop() else {
            findings.lower_bound = findings.length;
            return;
        };
        let grid = as_gap(&self.start, order);
        let (anchors, at_home, leap) = (Anchors::new(&grid), cells_at_home(&grid), Leap::default());
        (self.known, self.budget) = (Table::new(), MemoryBudget::new(self.memory_bytes));
        self.forks.clear();
        self.forks.push(Fork {
            grid,
            anchors,
            at_home,
            leap,
            first_leap: 0,
            depth: 0,
            shortest: 0,
        });
        self.enter(findings);
    }

    /// Visits positions until `findings.nodes` reaches `until` or the search is complete.
    pub fn advance(&mut self, until: u64, findings: &mut Findings) -> Result<(), OutOfMemory> {
        while findings.nodes < until && !findings.is_proved() {
            if self.height == 0 {
                self.begin_order(findings);
                continue;
            }
            let fork = &self.forks[self.height - 1];
            let shortest = match self.leaps.get(fork.first_leap..) {
                Some(&[.., offer]) => self.try_leap(offer, findings),
                _ => Some(self.leave()?),
            };
            if let (Some(shortest), Some(fork)) = (shortest, self.forks[..self.height].last_mut()) {
                fork.shortest = fork.shortest.min(shortest);
            }
        }
        Ok(())
    }

    /// Enters the position after `leap`, or returns a bound on the wins through it that rules it out.
    #[inline(always)]
    fn try_leap(&mut self, offer: Offer, findings: &mut Findings) -> Option<u16> {
        self.leaps.pop();
        let parent = &self.forks[self.height - 1];
        let Offer { leap, detours, change: mut key } = offer;
        let shortest = parent.depth + parent.cards_away() + u16::from(detours);
        if shortest >= findings.length {
            return Some(shortest);
        }
        key ^= parent.anchors.key;
        let probe = Known::new(key, 0);
        if let Some(known) = self.known.find(probe.hash(), |known| known.has_key_of(&probe)) {
            let shortest = known.bound().saturating_add(parent.depth + leap.length());
            if shortest >= findings.length {
                return Some(shortest);
            }
        }
        if self.forks.len() == self.height {
            self.forks.push(parent.clone());
        }
        let (line, spare) = self.forks.split_at_mut(self.height);
        spare[0].follow(&line[self.height - 1], leap);
        spare[0].anchors.key = key;
        self.enter(findings);
        None
    }

    /// Adds the next fork to the line, with the leaps that are worth trying from it.
    fn enter(&mut self, findings: &mut Findings) {
        findings.nodes += 1;
        let fork = &mut self.forks[self.height];
        self.height += 1;
        fork.first_leap = self.leaps.len();
        fork.shortest = fork.depth + fork.cards_away();
        if fork.shortest >= findings.length {
            return;
        }
        if fork.shortest == fork.depth {
            return self.record(0, findings);
        }
        // Rings add little to the bound, so they are counted only when it is already near the
        // limit.
        if fork.shortest + fork.cards_away() / 6 >= findings.length {
            fork.shortest += rings(&fork.grid, fork.at_home);
            if fork.shortest >= findings.length {
                return;
            }
        }
        fork.shortest = NEVER;
        let open = self.block.add_leaps(&fork.grid, &fork.anchors.places, &mut self.leaps);
        if findings.wants_plan {
            return self.weigh_plans(open, findings);
        }
        let has_choice = self.leaps.len() > fork.first_leap + 1;
        if has_choice && is_stuck(&fork.grid, ACES, homes_to_fill(&fork.grid, fork.at_home), open) {
            self.leaps.truncate(fork.first_leap);
        } else if has_choice {
            put_best_last(&mut self.leaps[fork.first_leap..]);
        }
    }

    /// Considers stopping at the last fork, and fits its leaps to a plan. Its chains pass through
    /// `open`.
    #[inline(never)]
    fn weigh_plans(&mut self, open: u64, findings: &mut Findings) {
        let Fork { ref grid, at_home, depth, first_leap, .. } = self.forks[self.height - 1];
        let stopping = fixed_cost(grid, at_home, 0);
        if depth + stopping < findings.length {
            self.record(stopping, findings);
        }
        // Unless two chains meet, a plan fills no cells but theirs.
        let mut shortest = depth + fixed_cost(grid, at_home, open);
        if shortest < findings.length {
            shortest = depth + stopping;
            self.block.add_fillings(run_ends(runs(grid, at_home)), &mut self.leaps);
        }
        if self.leaps.len() > first_leap + 1 {
            let open = opened(grid, ACES, homes_to_fill(grid, at_home), open);
            let least = depth + fixed_cost(grid, at_home, open);
            if least >= findings.length {
                shortest = least;
                self.leaps.truncate(first_leap);
            } else {
                put_best_last(&mut self.leaps[first_leap..]);
            }
        }
        self.forks[self.height - 1].shortest = shortest;
    }

    fn record(&self, unplaced_cost: u16, findings: &mut Findings) {
        let mut leaps = self.forks[1..self.height].iter().map(|fork| fork.leap);
        findings.record(self.forks[0].grid, &mut leaps, unplaced_cost);
    }

    /// Takes the last fork off the line and remembers its bound, which it returns.
    #[inline(always)]
    fn leave(&mut self) -> Result<u16, OutOfMemory> {
        self.height -= 1;
        let Fork { ref anchors, depth, shortest, .. } = self.forks[self.height];
        let record =
            Known::new(anchors.key, if shortest == NEVER { NEVER } else { shortest - depth });
        self.known.insert(record, |known| known.has_key_of(&record), &mut self.budget)?;
        Ok(shortest)
    }
}
