//! Iterative deepening from several starts at once. It makes its tables as the search pays for them.

use super::descent::{Bounds, Descent};
use super::domino::Axis;
use super::pattern::UNREACHED;
use super::plan::{self, Draft, TIERS};
use super::store::{Guide, Making};
use super::{Arrangement, Goal, Move, MoveSet, Store};
use crate::cube::Tables;
use crate::cube::tables::{SLICE_WORK, SearchDuration, TablePolicy, Work};

/// A search that ends sooner does not even look for larger tables.
const BRIEF_WORK: Work = SLICE_WORK / 2;
/// Searching earns so many times its own work for making patterns.
const MAKING_RATE: Work = 3;
/// From here on a search helps to build the whole cube's tables, and later does so in earnest.
const EARNING_WORK: Work = 100 * SLICE_WORK;
const LONG_WORK: Work = 800 * SLICE_WORK;
/// The store holds a tier's patterns with room to spare.
const PATTERNS_PER_STORE: usize = 8;
const WORK_PER_REPLAY: Work = 2_000;

pub struct Start {
    pub arrangement: Arrangement,
    pub goal: Goal,
    pub moves: MoveSet,
}

pub enum Event {
    Working,
    /// A way from the start with this index, as long as the current depth.
    Found(usize, Vec<Move>),
    /// Every way of the current depth has been found. The depth is one more now.
    Deepened,
    /// It is proved that no start can reach its goal.
    Unreachable,
}

struct Root {
    start: Start,
    /// The latest, and so the largest, first.
    guides: Vec<Guide>,
    /// The current tier's patterns that are still to come.
    drafts: Vec<Draft>,
    tiers_planned: usize,
    axes: Vec<Axis>,
    is_unreachable: bool,
}

pub struct Deepening {
    roots: Vec<Root>,
    memory_bytes: usize,
    pub depth: u32,
    /// The root whose turn it is.
    current: usize,
    descent: Option<(MoveSet, Descent)>,
    making: Option<Making>,
    pub nodes: u64,
    /// Of searching alone.
    pub work: Work,
    making_work: Work,
}

impl Deepening {
    pub fn new(memory_bytes: usize) -> Self {
        Self {
            roots: Vec::new(),
            memory_bytes,
            depth: 0,
            current: 0,
            descent: None,
            making: None,
            nodes: 0,
            work: 0,
            making_work: 0,
        }
    }

    /// Only before the search has begun.
    #[inline(never)]
    pub fn add(&mut self, start: Start) {
        let (guides, drafts, axes) = Default::default();
        self.roots.push(Root {
            start,
            guides,
            drafts,
            tiers_planned: 0,
            axes,
            is_unreachable: false,
        });
    }

    /// Works for at most a slice.
    #[inline(never)]
    pub fn advance(&mut self, tables: &mut Tables, max_nodes: u64) -> Event {
        let Some(root) = self.roots.get(self.current) else {
            if self.roots.iter().all(|root| root.is_unreachable) {
                return Event::Unreachable;
            }
            (self.depth, self.current) = (self.depth + 1, 0);
            return Event::Deepened;
        };
        if self.depth == 0 || root.is_unreachable {
            // A new pattern can rule out a root in the middle of its depth.
            self.descent.take_if(|(_, descent)| !descent.is_exhausted());
            self.current += 1;
            let is_met = root.start.goal.is_met(&root.start.arrangement);
            return if is_met {
                Event::Found(self.current - 1, Vec::new())
            } else {
                Event::Working
            };
        }
        let metric = root.start.moves.counting.metric();
        let policy = TablePolicy { metric, memory_bytes: self.memory_bytes, includes_large: true };
        tables.enforce_limit(policy);
        let is_earning = self.work > EARNING_WORK && !root.axes.is_empty();
        if self.equip(tables, policy) || is_earning && tables.spend_credit(policy).is_some() {
            return Event::Working;
        }
        let before = self.work;
        let event = self.descend(tables, max_nodes);
        if is_earning {
            let duration =
                if self.work < LONG_WORK { SearchDuration::Brief } else { SearchDuration::Long };
            tables.earn_credit(policy, self.work - before, duration);
        }
        event
    }

    /// Gives the current root the next patterns that exist or are paid for. Says whether that has
    /// taken this slice.
    fn equip(&mut self, tables: &mut Tables, policy: TablePolicy) -> bool {
        let root = &mut self.roots[self.current];
        let Start { arrangement, .. } = &root.start;
        loop {
            let Some(draft) = root.drafts.first() else {
                let tier = root.tiers_planned;
                if tier == TIERS.len() || tier > 0 && self.work < BRIEF_WORK {
                    return false;
                }
                let room = Store::share(self.memory_bytes) / PATTERNS_PER_STORE;
                let (entries, wanted) = TIERS[tier];
                if tier == 0 || room > 2 * TIERS[tier - 1].0 {
                    root.drafts = plan::drafts(&root.start, entries.min(room), wanted);
                }
                if tier == 1 {
                    root.axes = Axis::all(&root.start);
                }
                root.tiers_planned += 1;
                continue;
            };
            let store = &mut tables.pattern_cache;
            if let Some(making) = &mut self.making
                && !making.advance(store, draft, arrangement)
            {
                return true;
            }
            let was_making = self.making.take().is_some();
            if let Some(guide) = store.guide(draft, arrangement) {
                root.is_unreachable |=
                    guide.pattern.bound(guide.start[0], guide.start[1]) == UNREACHED;
                root.guides.insert(0, guide);
            } else if !was_making {
                let (bytes, work) = Making::cost(draft);
                if root.tiers_planned > 1 && self.making_work + work > MAKING_RATE * self.work {
                    return false;
                }
                if tables.make_room_for_goals(policy, bytes) {
                    self.making = Some(Making::default());
                    self.making_work += work;
                    continue;
                }
            }
            root.drafts.remove(0);
        }
    }

    fn descend(&mut self, tables: &Tables, max_nodes: u64) -> Event {
        let index = self.current;
        let Root { start, guides, axes, .. } = &self.roots[index];
        self.descent.take_if(|(moves, _)| *moves != start.moves);
        let (_, descent) =
            self.descent.get_or_insert_with(|| (start.moves, Descent::new(start.moves)));
        if descent.is_exhausted() {
            // Nothing that can be reached is this far, so only a hopeless search stays here.
            self.depth = self.depth.min(u32::from(UNREACHED) - 1);
            descent.begin(self.depth as u8);
        }
        let view = tables.view(start.moves.counting.metric(), false);
        (descent.nodes, descent.work) = (self.nodes, self.work);
        let candidate = descent.advance(&Bounds { guides, axes, view: view.as_ref() }, max_nodes);
        (self.nodes, self.work) = (descent.nodes, descent.work + WORK_PER_REPLAY);
        self.current += usize::from(descent.is_exhausted());
        match candidate {
            Some(moves) if start.goal.is_met(&Move::play(&start.arrangement, &moves)) => {
                Event::Found(index, moves)
            }
            _ => Event::Working,
        }
    }
}
