//! IDA* from several starts at once: each depth is searched from every start before the next depth
//! begins.
//!
//! The search begins with small pattern databases. It builds larger ones only after it has done
//! enough work to justify their cost, so an easy goal is answered without waiting for them.

use super::cache::{PatternBuilder, PatternLookup};
use super::coset_bound::CosetBound;
use super::depth_first::{BoundTables, DepthFirst};
use super::pattern::UNREACHED;
use super::selection::{self, PatternSpec, TIERS};
use super::{Goal, Move, MoveSet, PatternCache, StickerPermutation};
use crate::cube::Tables;
use crate::cube::tables::{SLICE_WORK, SearchDuration, TablePolicy, Work};

/// Before this much work, a search uses only the smallest databases, the first of the [`TIERS`].
const BRIEF_WORK: Work = SLICE_WORK / 2;
/// A search may spend this many times its own work on building databases.
const BUILD_RATE: Work = 3;
/// After this much work, a search also spends time on building the whole-cube solver's tables, if
/// they give bounds for its goal (see `tables/credit.rs`). After [`LONG_WORK`] it spends more.
const EARNING_WORK: Work = 100 * SLICE_WORK;
const LONG_WORK: Work = 800 * SLICE_WORK;
/// A database may take at most one part in this many of the cache, so that a whole tier fits with room to
/// spare.
const PATTERNS_PER_CACHE: usize = 8;
/// The work of playing a candidate solution on the whole cube, to check it.
const WORK_PER_REPLAY: Work = 2_000;

/// A cube to search from, with its own goal and moves.
pub struct Start {
    pub permutation: StickerPermutation,
    pub goal: Goal,
    pub moves: MoveSet,
}

pub enum SearchEvent {
    Working,
    /// A solution from the start with this index. Its length is the current depth.
    Found(usize, Vec<Move>),
    /// Every solution of the previous depth has been reported, and the depth has grown by one.
    Deepened,
    /// It is proved that no start can reach its goal.
    Unreachable,
}

/// A start, and the tables that give lower bounds for it.
struct Root {
    start: Start,
    /// The databases in use, newest first, since the newest is the largest and prunes most.
    lookups: Vec<PatternLookup>,
    /// The databases of the current tier that are still to be added.
    pattern_specs: Vec<PatternSpec>,
    tiers_planned: usize,
    coset_bounds: Vec<CosetBound>,
    is_unreachable: bool,
}

pub struct IdaStar {
    roots: Vec<Root>,
    memory_bytes: usize,
    pub depth: u32,
    /// The index of the root that is being searched.
    current: usize,
    depth_first: Option<(MoveSet, DepthFirst)>,
    builder: Option<PatternBuilder>,
    pub nodes: u64,
    /// The work of searching, without that of building databases.
    pub work: Work,
    build_work: Work,
}

impl IdaStar {
    pub fn new(memory_bytes: usize) -> Self {
        Self {
            roots: Vec::new(),
            memory_bytes,
            depth: 0,
            current: 0,
            depth_first: None,
            builder: None,
            nodes: 0,
            work: 0,
            build_work: 0,
        }
    }

    /// Adds a start. This must be done before the search begins.
    pub fn add(&mut self, start: Start) {
        let (lookups, pattern_specs, coset_bounds) = Default::default();
        self.roots.push(Root {
            start,
            lookups,
            pattern_specs,
            tiers_planned: 0,
            coset_bounds,
            is_unreachable: false,
        });
    }

    /// Works for at most a time slice.
    pub fn advance(&mut self, tables: &mut Tables, max_nodes: u64) -> SearchEvent {
        let Some(root) = self.roots.get(self.current) else {
            if self.roots.iter().all(|root| root.is_unreachable) {
                return SearchEvent::Unreachable;
            }
            (self.depth, self.current) = (self.depth + 1, 0);
            return SearchEvent::Deepened;
        };
        if self.depth == 0 || root.is_unreachable {
            // A new database can show that a root is unreachable while its search is under way.
            self.depth_first.take_if(|(_, depth_first)| !depth_first.is_exhausted());
            self.current += 1;
            let is_met = root.start.goal.is_met(&root.start.permutation);
            return if is_met {
                SearchEvent::Found(self.current - 1, Vec::new())
            } else {
                SearchEvent::Working
            };
        }
        let metric = root.start.moves.counting.metric();
        let policy = TablePolicy { metric, memory_bytes: self.memory_bytes, includes_large: true };
        tables.enforce_limit(policy);
        let is_earning = self.work > EARNING_WORK && !root.coset_bounds.is_empty();
        if self.add_patterns(tables, policy) || is_earning && tables.spend_credit(policy).is_some()
        {
            return SearchEvent::Working;
        }
        let before = self.work;
        let event = self.search_current_root(tables, max_nodes);
        if is_earning {
            let duration =
                if self.work < LONG_WORK { SearchDuration::Brief } else { SearchDuration::Long };
            tables.earn_credit(policy, self.work - before, duration);
        }
        event
    }

    /// Gives the current root its next databases, from the cache or by building those that the
    /// search has earned. Returns true if building has used up this time slice.
    fn add_patterns(&mut self, tables: &mut Tables, policy: TablePolicy) -> bool {
        let root = &mut self.roots[self.current];
        let Start { permutation, .. } = &root.start;
        loop {
            let Some(pattern_spec) = root.pattern_specs.first() else {
                let tier = root.tiers_planned;
                if tier == TIERS.len() || tier > 0 && self.work < BRIEF_WORK {
                    return false;
                }
                let room = PatternCache::max_bytes(self.memory_bytes) / PATTERNS_PER_CACHE;
                let (entries, wanted) = TIERS[tier];
                // A tier is skipped unless memory allows databases over twice as large as the last.
                if tier == 0 || room > 2 * TIERS[tier - 1].0 {
                    root.pattern_specs =
                        selection::select_patterns(&root.start, entries.min(room), wanted);
                }
                if tier == 1 {
                    root.coset_bounds = CosetBound::all(&root.start);
                }
                root.tiers_planned += 1;
                continue;
            };
            let cache = &mut tables.pattern_cache;
            if let Some(builder) = &mut self.builder
                && !builder.advance(cache, pattern_spec, permutation)
            {
                return true;
            }
            let was_building = self.builder.take().is_some();
            if let Some(lookup) = cache.lookup(pattern_spec, permutation) {
                root.is_unreachable |=
                    lookup.pattern.bound(lookup.start[0], lookup.start[1]) == UNREACHED;
                root.lookups.insert(0, lookup);
            } else if !was_building {
                let (bytes, work) = PatternBuilder::cost(pattern_spec);
                if root.tiers_planned > 1 && self.build_work + work > BUILD_RATE * self.work {
                    return false;
                }
                if tables.make_room_for_goals(policy, bytes) {
                    self.builder = Some(PatternBuilder::default());
                    self.build_work += work;
                    continue;
                }
            }
            root.pattern_specs.remove(0);
        }
    }

    fn search_current_root(&mut self, tables: &Tables, max_nodes: u64) -> SearchEvent {
        let index = self.current;
        let Root { start, lookups, coset_bounds, .. } = &self.roots[index];
        self.depth_first.take_if(|(moves, _)| *moves != start.moves);
        let (_, depth_first) =
            self.depth_first.get_or_insert_with(|| (start.moves, DepthFirst::new(start.moves)));
        if depth_first.is_exhausted() {
            // A depth must fit a database's bytes. No reachable goal is this far, so only a
            // hopeless search stays at this depth.
            self.depth = self.depth.min(u32::from(UNREACHED) - 1);
            depth_first.begin(self.depth as u8);
        }
        let view = tables.view(start.moves.counting.metric(), false);
        (depth_first.nodes, depth_first.work) = (self.nodes, self.work);
        let candidate = depth_first
            .advance(&BoundTables { lookups, coset_bounds, view: view.as_ref() }, max_nodes);
        (self.nodes, self.work) = (depth_first.nodes, depth_first.work + WORK_PER_REPLAY);
        self.current += usize::from(depth_first.is_exhausted());
        match candidate {
            Some(moves) if start.goal.is_met(&Move::play(&start.permutation, &moves)) => {
                SearchEvent::Found(index, moves)
            }
            _ => SearchEvent::Working,
        }
    }
}
