//! The search for games in which no suit can change its row.
//!
//! It is a depth-first branch and bound, whose edges are macro moves: sequences of single moves
//! that [`super::macro_move`] generates. After finding a win it goes on, and prunes every line that
//! cannot be shorter. A transposition table keeps a lower bound for each position that has been
//! searched, so a position is searched again only when it is reached by a short enough line.
//!
//! If some suits have no row yet, each way of giving them rows is searched in turn as a game of
//! Gap.

use super::deadlock::{emptiable_cells, is_deadlocked};
use super::gap_key::{Anchors, BoundEntry};
use super::grid::{Grid, bit};
use super::hash_table::{Entry, HashTable};
use super::lower_bound::{cells_at_home, dependency_cycles, homes_to_fill, least_bound};
use super::macro_move::{Chains, MacroMove, Successor, move_best_to_end};
use super::plan_cost::{fixed_rows_bound, run_ends, runs};
use super::suit_order::{ACES, SuitOrder, as_gap, possible_orders};
use super::{Findings, INFINITE};
use crate::search::memory::{MemoryBudget, OutOfMemory};

/// A position on the path from the start to the node that is being searched.
#[derive(Clone)]
struct Frame {
    grid: Grid,
    anchors: Anchors,
    /// The cells that hold their final card.
    at_home: u64,
    /// The macro move from the previous frame to this one.
    macro_move: MacroMove,
    /// The index at which this frame's untried successors begin in the list that all frames share.
    first_successor: usize,
    /// The number of single moves from the start.
    depth: u16,
    /// A lower bound on the total cost of the lines through this position that have been tried so
    /// far.
    bound: u16,
}

impl Frame {
    /// Sets this frame to the position after `macro_move`. The caller sets the key.
    fn follow(&mut self, parent: &Self, macro_move: MacroMove) {
        self.grid.copy_cards_from(&parent.grid);
        self.anchors.bit_indexes.copy_from(&parent.anchors.bit_indexes);
        let mut at_home = parent.at_home;
        macro_move.play(&mut self.grid, |grid_move| {
            self.anchors.follow(grid_move.card);
            // A card's home is the cell `card - 1`, which changes if the card leaves or enters
            // it.
            at_home ^= (bit(grid_move.from) | bit(grid_move.to)) & bit(grid_move.card - 1);
        });
        (self.at_home, self.macro_move, self.depth) =
            (at_home, macro_move, parent.depth + macro_move.length());
    }

    /// The number of cards that are not in their final cell.
    fn misplaced(&self) -> u16 {
        homes_to_fill(&self.grid, self.at_home).count_ones() as u16
    }
}

pub struct DepthFirstSearch {
    start: Grid,
    /// The orders of suits that have not been searched yet.
    orders: Vec<SuitOrder>,
    /// The first `stack_len` frames are the current path. The others are kept for reuse.
    stack: Vec<Frame>,
    stack_len: usize,
    /// The untried successors of all the frames, with the next one to try at the end.
    successors: Vec<Successor>,
    chains: Chains,
    /// The transposition table for the current order of suits.
    table: HashTable<BoundEntry>,
    budget: MemoryBudget,
    memory_bytes: usize,
}

impl DepthFirstSearch {
    pub fn new(start: Grid, memory_bytes: usize, findings: &mut Findings) -> Self {
        let orders = possible_orders(&start);
        findings.lower_bound = least_bound(&start, &orders);
        let usual_stack_len = 4 * usize::from(start.ranks);
        Self {
            start,
            orders,
            stack: Vec::with_capacity(usual_stack_len),
            stack_len: 0,
            successors: Vec::with_capacity(4 * usual_stack_len),
            chains: Chains::EMPTY,
            table: HashTable::new(),
            budget: MemoryBudget::new(0),
            memory_bytes,
        }
    }

    pub fn add_memory(&mut self, bytes: usize) {
        self.memory_bytes += bytes;
        self.budget.add(bytes);
    }

    /// Starts on the next order of suits with an empty table. If none is left, the search is
    /// complete.
    fn begin_order(&mut self, findings: &mut Findings) {
        let Some(order) = self.orders.pop() else {
            findings.lower_bound = findings.cutoff;
            return;
        };
        let grid = as_gap(&self.start, order);
        let (anchors, at_home, macro_move) =
            (Anchors::new(&grid), cells_at_home(&grid), MacroMove::default());
        (self.table, self.budget) = (HashTable::new(), MemoryBudget::new(self.memory_bytes));
        self.stack.clear();
        self.stack.push(Frame {
            grid,
            anchors,
            at_home,
            macro_move,
            first_successor: 0,
            depth: 0,
            bound: 0,
        });
        self.enter(findings);
    }

    /// Visits positions until `findings.nodes` reaches `until` or the search is complete.
    pub fn advance(&mut self, until: u64, findings: &mut Findings) -> Result<(), OutOfMemory> {
        while findings.nodes < until && !findings.is_proved() {
            if self.stack_len == 0 {
                self.begin_order(findings);
                continue;
            }
            let frame = &self.stack[self.stack_len - 1];
            let bound = match self.successors.get(frame.first_successor..) {
                Some(&[.., successor]) => self.try_successor(successor, findings),
                _ => Some(self.leave()?),
            };
            if let (Some(bound), Some(frame)) = (bound, self.stack[..self.stack_len].last_mut()) {
                frame.bound = frame.bound.min(bound);
            }
        }
        Ok(())
    }

    /// Enters a successor of the top frame and returns `None`. But if a lower bound shows that it
    /// cannot improve on the best result, it returns that bound instead.
    fn try_successor(&mut self, successor: Successor, findings: &mut Findings) -> Option<u16> {
        self.successors.pop();
        let parent = &self.stack[self.stack_len - 1];
        let Successor { macro_move, detours, change: mut key } = successor;
        // Each misplaced card needs a move to its final cell, and a detour is a move to any other.
        let bound = parent.depth + parent.misplaced() + u16::from(detours);
        if bound >= findings.cutoff {
            return Some(bound);
        }
        key ^= parent.anchors.key;
        let probe = BoundEntry::new(key, 0);
        if let Some(entry) = self.table.find(probe.hash(), |entry| entry.has_key_of(&probe)) {
            let bound = entry.bound().saturating_add(parent.depth + macro_move.length());
            if bound >= findings.cutoff {
                return Some(bound);
            }
        }
        if self.stack.len() == self.stack_len {
            self.stack.push(parent.clone());
        }
        let (parents, spare) = self.stack.split_at_mut(self.stack_len);
        spare[0].follow(&parents[self.stack_len - 1], macro_move);
        spare[0].anchors.key = key;
        self.enter(findings);
        None
    }

    /// Pushes the frame that has been prepared above the top of the stack, and lists its successors
    /// unless it is won or can be pruned.
    fn enter(&mut self, findings: &mut Findings) {
        findings.nodes += 1;
        let frame = &mut self.stack[self.stack_len];
        self.stack_len += 1;
        frame.first_successor = self.successors.len();
        frame.bound = frame.depth + frame.misplaced();
        if frame.bound >= findings.cutoff {
            return;
        }
        // No card is misplaced, so the game is won.
        if frame.bound == frame.depth {
            return self.record(0, findings);
        }
        // Dependency cycles add little to the bound, so they are counted only when it is already
        // close to the best cost.
        if frame.bound + frame.misplaced() / 6 >= findings.cutoff {
            frame.bound += dependency_cycles(&frame.grid, frame.at_home);
            if frame.bound >= findings.cutoff {
                return;
            }
        }
        // From here on the bound is the least over the successors tried, and there are none yet.
        frame.bound = INFINITE;
        let open = self.chains.add_successors(
            &frame.grid,
            &frame.anchors.bit_indexes,
            &mut self.successors,
        );
        if findings.wants_plan {
            return self.consider_plans(open, findings);
        }
        // The deadlock test is slow, so it is used only where the search would branch.
        let has_choice = self.successors.len() > frame.first_successor + 1;
        if has_choice
            && is_deadlocked(&frame.grid, ACES, homes_to_fill(&frame.grid, frame.at_home), open)
        {
            self.successors.truncate(frame.first_successor);
        } else if has_choice {
            move_best_to_end(&mut self.successors[frame.first_successor..]);
        }
    }

    /// The part of entering a frame that differs in a search for a plan, a play that may stop short
    /// of a win (see [`super::plan_cost`]). It tries stopping here, adds the macro moves that
    /// lengthen a run, and prunes by the cost of a plan. `open` holds the cells that the gaps can
    /// reach, each moving alone.
    fn consider_plans(&mut self, open: u64, findings: &mut Findings) {
        let Frame { ref grid, at_home, depth, first_successor, .. } =
            self.stack[self.stack_len - 1];
        let cost_of_stopping = fixed_rows_bound(grid, at_home, 0);
        if depth + cost_of_stopping < findings.cutoff {
            self.record(cost_of_stopping, findings);
        }
        // The extra macro moves are needed only for plans in which no two chains interact. Such a
        // plan fills no cell outside the chains, which gives a bound on its cost.
        let mut bound = depth + fixed_rows_bound(grid, at_home, open);
        if bound < findings.cutoff {
            bound = depth + cost_of_stopping;
            self.chains.add_fillings(run_ends(runs(grid, at_home)), &mut self.successors);
        }
        if self.successors.len() > first_successor + 1 {
            let open = emptiable_cells(grid, ACES, homes_to_fill(grid, at_home), open);
            let least = depth + fixed_rows_bound(grid, at_home, open);
            if least >= findings.cutoff {
                bound = least;
                self.successors.truncate(first_successor);
            } else {
                move_best_to_end(&mut self.successors[first_successor..]);
            }
        }
        self.stack[self.stack_len - 1].bound = bound;
    }

    /// Records the current path as the best result.
    fn record(&self, unplaced_cost: u16, findings: &mut Findings) {
        let macro_moves = self.stack[1..self.stack_len].iter().map(|frame| frame.macro_move);
        findings.record(self.stack[0].grid, macro_moves, unplaced_cost);
    }

    /// Pops the top frame, stores its bound in the transposition table, and returns that bound.
    fn leave(&mut self) -> Result<u16, OutOfMemory> {
        self.stack_len -= 1;
        let Frame { ref anchors, depth, bound, .. } = self.stack[self.stack_len];
        let entry =
            BoundEntry::new(anchors.key, if bound == INFINITE { INFINITE } else { bound - depth });
        self.table.insert(entry, |old| old.has_key_of(&entry), &mut self.budget)?;
        Ok(bound)
    }
}
