//! The job that answers a request about a goal, with one shortest solution or a list of them.
//!
//! IDA* finds the shortest solutions and proves the lower bound. If it is slow, the whole-cube
//! solver runs beside it to provide a first answer.

use super::stabiliser_chain::{Reachability, StabiliserChain};
use super::{Counting, Goal, Hold, IdaStar, Move, MoveSet, SearchEvent, Start, StickerPermutation};
use super::{bits, first_answer, places};
use crate::cube::notation::{LayerTurn, without_rotations};
use crate::cube::tables::{SLICE_WORK, Work};
use crate::cube::{Cube, Metric, Request, Solver, Tables};
use crate::search::{Flow, Job, MIB, Outcome, Search, Stop};

/// If IDA* has listed nothing after this much work, the whole-cube solver is started.
const WORK_BEFORE_FIRST_ANSWER: Work = 30 * SLICE_WORK;
/// After this many time slices, the whole-cube solver seldom finds a shorter way to a partial goal.
const MAX_WHOLE_CUBE_SLICES: u64 = 250;
/// The memory limit allows one listed solution for this many bytes. A solution takes far less here,
/// but about this much once it is converted for JavaScript.
const BYTES_PER_SOLUTION: usize = 2048;

/// Which goal to reach, with which moves, and within which limits.
#[derive(Clone, Debug)]
pub struct GoalRequest {
    pub cube: Cube,
    pub goal: Goal,
    /// The goal may be met with the cube held any way.
    pub anywhere: bool,
    pub moves: MoveSet,
    /// How many solutions to list; 0 for no list.
    pub solutions: usize,
    /// How much longer than the shortest a listed solution may be.
    pub slack: u32,
    /// Stop as soon as a solution this short is found.
    pub target_length: Option<u32>,
    /// Accept no solution that is longer than this.
    pub max_length: Option<u32>,
    pub memory_bytes: usize,
}

impl GoalRequest {
    pub fn new(cube: Cube, goal: Goal) -> Self {
        Self {
            cube,
            goal,
            anywhere: false,
            moves: MoveSet::usual(Counting::Faces(Metric::Half)),
            solutions: 0,
            slack: 0,
            target_length: None,
            max_length: None,
            memory_bytes: Request::DEFAULT_MEMORY_MB * MIB,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The moves, named for the cube as it was given.
    pub moves: Vec<LayerTurn>,
    pub length: u32,
    /// The rotations that bring the finished cube into the position in which the goal is defined.
    pub hold: &'static [LayerTurn],
}

/// Finds the shortest solutions for a goal.
///
/// ```
/// use fewest::cube::goals::{GoalSolver, GoalRequest, Until};
/// use fewest::cube::{Tables, read};
/// use fewest::search::{Budget, Run, Search, system_clock};
///
/// let solver = GoalSolver::new(GoalRequest::new(read("R U R' F2", None)?.cube, Until::Cross.goal()));
/// let run = Run::new(solver, Budget::UNLIMITED).finish(&mut Tables::default(), &system_clock());
/// assert_eq!(run.job.outcome().length, Some(1));
/// # Ok::<(), fewest::error::Error>(())
/// ```
pub struct GoalSolver {
    request: GoalRequest,
    start: StickerPermutation,
    holds: Vec<&'static Hold>,
    /// How many of the starts have been added to the search, or ruled out.
    starts_examined: usize,
    chain: Option<StabiliserChain>,
    /// For each start of the search, its index in `holds`.
    start_holds: Vec<usize>,
    search: IdaStar,
    is_unreachable: bool,
    /// Whether the request is for the solved cube with the 18 face turns. The whole-cube solver's
    /// lower bounds are then valid too.
    is_whole_cube: bool,
    whole_cube: WholeCubeSearch,
    whole_cube_nodes: u64,
    best: Option<Solution>,
    listed: Vec<Solution>,
    /// A solution was found for which the list had no room.
    has_overflowed: bool,
}

/// The state of the whole-cube solver that provides first answers.
enum WholeCubeSearch {
    NotYet,
    Working { solver: Box<Solver>, slices: u64 },
    Over,
}

impl GoalSolver {
    pub fn new(mut request: GoalRequest) -> Self {
        // If no move carries the centres, reaching one particular cube is the same as solving
        // another.
        let only_cube = request.goal.only_cube();
        let target = only_cube.filter(|_| !request.moves.moves_centres() && !request.anywhere);
        if let Some(target) = target {
            request.cube = request.cube.relative_to(&target);
            request.goal = Goal::exactly(&Cube::SOLVED);
        }
        let mut solver = Self {
            start: StickerPermutation::of(&request.cube),
            holds: request.goal.holds(request.anywhere),
            starts_examined: 0,
            chain: None,
            start_holds: Vec::new(),
            search: IdaStar::new(request.memory_bytes),
            is_unreachable: false,
            is_whole_cube: target.is_some() && request.moves.is_exactly_face_turns(),
            whole_cube: if request.moves.has_every_face_turn() {
                WholeCubeSearch::NotYet
            } else {
                WholeCubeSearch::Over
            },
            whole_cube_nodes: 0,
            best: None,
            listed: Vec::new(),
            has_overflowed: false,
            request,
        };
        // The lower bound is 0 if the cube already meets the goal, and otherwise 1.
        solver.search.depth = u32::from(!solver.offer(&[]));
        solver
    }

    /// Considers moves from another source, up to the point where they meet the goal. They become
    /// the best solution if they are allowed, within `max_length` and the shortest so far. Returns
    /// whether they did.
    fn offer(&mut self, moves: &[Move]) -> bool {
        let (mut end, mut count) = (self.start, 0);
        loop {
            if let Some(hold) = self.hold_met(&end) {
                let solution = self.solution(&moves[..count], hold);
                let is_kept = self
                    .length()
                    .map_or(self.longest() >= solution.length, |best| best > solution.length);
                if is_kept {
                    self.best = Some(solution);
                }
                return is_kept;
            }
            let Some(&next) = moves.get(count).filter(|&&next| self.request.moves.contains(next))
            else {
                return false;
            };
            (end, count) = (end.then(next.effect()), count + 1);
        }
    }

    /// Offers the reverse of the scramble as a first answer. It is kept only if its moves are
    /// allowed.
    pub fn offer_undone(&mut self, scramble: &[LayerTurn]) {
        let mut undone: Vec<Move> = Vec::new();
        scramble.iter().rev().for_each(|turn| Move::of(turn.inverse()).append_to(&mut undone));
        self.offer(&undone);
    }

    /// Takes a known solution as a first answer. If its turns are not allowed as written, it is
    /// tried again as face turns, with and without slices.
    pub fn offer_known(&mut self, known: &[LayerTurn]) {
        let as_written = known.iter().filter(|turn| turn.quarters % 4 != 0);
        let as_written = as_written.map(|&turn| Move::of(turn)).collect();
        let face_turns = without_rotations(known);
        let respelt = [true, false].map(|slices| first_answer::to_moves(&face_turns, slices));
        for spelling in [as_written].iter().chain(&respelt) {
            let mut joined = Vec::new();
            spelling.iter().for_each(|next| next.append_to(&mut joined));
            self.offer(&joined);
        }
    }

    /// The solution that [`Search::outcome`] gives.
    pub fn best(&self) -> Option<&Solution> {
        self.listed.first().or(self.best.as_ref())
    }

    /// The listed solutions, shortest first. Until a shortest one is found, this holds only the
    /// best so far.
    pub fn solutions(&self) -> &[Solution] {
        if self.listed.is_empty() { self.best.as_slice() } else { &self.listed }
    }

    /// Whether it is proved that no solution is missing from the list.
    pub fn all_found(&self) -> bool {
        self.is_unreachable || self.length() == Some(0) || self.search.depth > self.longest()
    }

    fn length(&self) -> Option<u32> {
        self.best.as_ref().map(|best| best.length)
    }

    /// The greatest length of a solution that is still wanted.
    fn longest(&self) -> u32 {
        let with_slack = self.length().map_or(u32::MAX, |best| best + self.request.slack);
        with_slack.min(self.request.max_length.unwrap_or(u32::MAX))
    }

    /// The index of the first of `holds` in which `end` meets the goal.
    fn hold_met(&self, end: &StickerPermutation) -> Option<usize> {
        self.request.goal.first_met(end, &self.holds)
    }

    fn solution(&self, moves: &[Move], hold: usize) -> Solution {
        let moves = Move::turns(moves);
        let length = self.request.moves.counting.length(&moves);
        Solution { moves, length, hold: &self.holds[hold].rotations }
    }

    /// How the job ends, or `None` if it must go on.
    fn final_flow(&self) -> Option<Flow> {
        let GoalRequest { solutions, target_length, .. } = self.request;
        if self.has_overflowed && self.listed.len() < solutions {
            return Some(Flow::Stopped(Stop::Memory));
        }
        let is_proved = self.length().is_some_and(|length| length <= self.search.depth);
        if self.all_found() || self.has_overflowed || is_proved && solutions == 0 {
            return Some(Flow::Finished);
        }
        (self.length()? <= target_length?).then_some(Flow::Stopped(Stop::Target))
    }

    /// Adds the next start to the search, unless the moves cannot reach its goal. Returns false
    /// when all have been examined.
    ///
    /// There is a start for each hold. If moves can carry the centres, there is also one for each
    /// way in which the centres may end, with the stickers named in advance as they will be then.
    fn examine_start(&mut self) -> bool {
        let GoalRequest { goal, moves, .. } = &self.request;
        let endings = if moves.moves_centres() { Hold::all().len() } else { 1 };
        let (index, ending) = (self.starts_examined / endings, self.starts_examined % endings);
        let Some(hold) = self.holds.get(index) else { return false };
        self.starts_examined += 1;
        let permutation = hold.conjugate(&Hold::all()[ending].effect.then(&self.start));
        let moves = moves.after_hold(hold);
        if !moves.has_every_face_turn() {
            self.chain.take_if(|chain| chain.moves != moves);
            let chain = self.chain.get_or_insert_with(|| StabiliserChain::new(moves, goal));
            if matches!(chain.reachability(&permutation, goal), Reachability::Impossible) {
                return true;
            }
        }
        self.search.add(Start { permutation, goal: goal.clone(), moves });
        self.start_holds.push(index);
        true
    }

    /// Gives the whole-cube solver a time slice, and returns whether a bound improved. Returns
    /// `None` if it is IDA*'s turn instead.
    fn advance_whole_cube(&mut self, tables: &mut Tables, max_nodes: u64) -> Option<bool> {
        let (searched, is_whole_cube) = (self.search.work, self.is_whole_cube);
        if searched < WORK_BEFORE_FIRST_ANSWER && !is_whole_cube || !self.listed.is_empty() {
            return None;
        }
        if matches!(self.whole_cube, WholeCubeSearch::NotYet) {
            self.whole_cube =
                first_answer::solver(&self.request).map_or(WholeCubeSearch::Over, |solver| {
                    WholeCubeSearch::Working { solver: Box::new(solver), slices: 0 }
                });
        }
        let WholeCubeSearch::Working { solver, slices } = &mut self.whole_cube else { return None };
        if !is_whole_cube && !solver.must_continue() {
            // The whole-cube solver gets one time slice for every two that IDA* has had.
            if *slices * 2 * SLICE_WORK > searched {
                return None;
            }
            *slices += 1;
        }
        let is_spent = *slices > MAX_WHOLE_CUBE_SLICES
            && self.request.goal.wanted != places::CORNERS_AND_EDGES;
        let flow = solver.advance(tables, max_nodes);
        self.whole_cube_nodes = solver.nodes();
        if flow == Flow::Working && !is_spent {
            return Some(false);
        }
        let Outcome { moves, lower_bound, .. } = solver.outcome();
        if flow == Flow::Finished || is_spent {
            self.whole_cube = WholeCubeSearch::Over;
        }
        if is_whole_cube {
            self.search.depth = self.search.depth.max(lower_bound.unwrap_or(0));
        }
        let with_slices = self.offer(&first_answer::to_moves(&moves, true));
        Some(self.offer(&first_answer::to_moves(&moves, false)) || with_slices || is_whole_cube)
    }

    /// Records a solution that IDA* has found from one of its starts, and returns whether it is the
    /// shortest so far.
    fn record_solution(&mut self, start: usize, mut moves: Vec<Move>) -> bool {
        let hold = self.start_holds[start];
        moves.iter_mut().for_each(|next| *next = next.before_hold(self.holds[hold]));
        let met = self.hold_met(&Move::play(&self.start, &moves)).expect("a false solution");
        // Moves that meet the goal in several holds are found once for each, and only the first is
        // listed.
        if met != hold && self.request.solutions > 0 || self.meets_goal_early(&moves) {
            return false;
        }
        let solution = self.solution(&moves, met);
        let is_shorter = self.length().is_none_or(|best| solution.length < best);
        if is_shorter {
            self.best = Some(solution.clone());
        }
        let room = self.request.solutions.min(self.request.memory_bytes / BYTES_PER_SOLUTION);
        self.has_overflowed = self.listed.len() == room;
        if !self.has_overflowed {
            self.listed.push(solution);
        }
        is_shorter
    }

    /// Whether the goal is already met before the last of these moves, in any order of neighbouring
    /// moves about one axis.
    fn meets_goal_early(&self, moves: &[Move]) -> bool {
        let (mut before, mut left) = (self.start, moves.len());
        for run in moves.chunk_by(|one, other| one.axis() == other.axis()) {
            left -= run.len();
            // Try each non-empty subset of the run, except the one that completes all the moves.
            for subset in 1..(1 << run.len()) - u64::from(left == 0) {
                let end = bits(subset).fold(before, |end, next| end.then(run[next].effect()));
                if self.hold_met(&end).is_some() {
                    return true;
                }
            }
            before = Move::play(&before, run);
        }
        false
    }
}

impl Job for GoalSolver {
    type Context = Tables;

    fn advance(&mut self, tables: &mut Tables, max_nodes: u64) -> Flow {
        if let Some(flow) = self.final_flow() {
            return flow;
        }
        if self.examine_start() {
            return Flow::Working;
        }
        let has_improved = self.advance_whole_cube(tables, max_nodes).unwrap_or_else(|| match self
            .search
            .advance(tables, max_nodes)
        {
            SearchEvent::Working => false,
            SearchEvent::Found(start, moves) => self.record_solution(start, moves),
            SearchEvent::Deepened => self.length().is_none_or(|best| best >= self.search.depth),
            SearchEvent::Unreachable => {
                self.is_unreachable = true;
                true
            }
        });
        // Nothing is reported before the first answer, so that a caller who stops at the first
        // improvement gets moves.
        let should_report = has_improved && !self.must_continue();
        self.final_flow().unwrap_or(if should_report { Flow::Improved } else { Flow::Working })
    }

    fn nodes(&self) -> u64 {
        self.search.nodes + self.whole_cube_nodes
    }

    /// Limits on time and nodes wait for two things: a first answer when every face turn is
    /// allowed, and otherwise the quick test of whether the goal can be reached at all.
    fn must_continue(&self) -> bool {
        let is_answer_due =
            !matches!(self.whole_cube, WholeCubeSearch::Over) && self.request.max_length.is_none();
        self.best.is_none() && (is_answer_due || self.start_holds.is_empty())
    }
}

impl Search for GoalSolver {
    type Move = LayerTurn;

    fn outcome(&self) -> Outcome<LayerTurn> {
        let lower_bound = self.search.depth;
        match self.best() {
            Some(best) => Outcome::solved(best.moves.clone(), best.length, lower_bound),
            None if self.is_unreachable => Outcome::unsolvable(),
            None if self.all_found() => Outcome::none_within(lower_bound),
            None => Outcome::unknown(lower_bound),
        }
    }
}
