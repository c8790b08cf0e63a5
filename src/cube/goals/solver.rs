//! The job that answers one question about a goal: a shortest way, or a list of them.

use super::group::{Group, Reach};
use super::{Arrangement, Counting, Deepening, Event, Goal, Hold, Move, MoveSet, Start};
use super::{bits, first_answer, places};
use crate::cube::notation::{LayerTurn, without_rotations};
use crate::cube::tables::{SLICE_WORK, Work};
use crate::cube::{Cube, Metric, Request, Solver, Tables};
use crate::search::{Flow, Job, MIB, Outcome, Search, Stop};

/// A search that has found nothing by now gets help to a first answer.
const UNAIDED_WORK: Work = 30 * SLICE_WORK;
/// Beyond so many slices that help seldom shortens the way to a partial goal.
const MOST_AIDING_SLICES: u64 = 250;
/// The ceiling on memory allows one listed solution for so many bytes. It takes far fewer here,
/// and about as many in the caller's hands.
const BYTES_PER_SOLUTION: usize = 2048;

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
    /// Accept no longer solution.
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
    /// For the cube as it is held.
    pub moves: Vec<LayerTurn>,
    pub length: u32,
    /// The rotations after which the goal then stands as it was given.
    pub hold: &'static [LayerTurn],
}

/// Finds the shortest ways to a goal.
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
    problem: GoalRequest,
    start: Arrangement,
    holds: Vec<&'static Hold>,
    /// How many of the starts have been added to the search, or ruled out.
    starts_examined: usize,
    group: Option<Group>,
    /// For each start of the search, its index in `holds`.
    start_holds: Vec<usize>,
    search: Deepening,
    is_unreachable: bool,
    /// The goal is the solved cube and the moves the face turns, so `aid` proves bounds too.
    is_whole_cube: bool,
    aid: Aid,
    aid_nodes: u64,
    best: Option<Solution>,
    listed: Vec<Solution>,
    /// A solution was found for which the list had no room.
    has_overflowed: bool,
}

enum Aid {
    NotYet,
    Working { solver: Box<Solver>, slices: u64 },
    Over,
}

impl GoalSolver {
    pub fn new(mut problem: GoalRequest) -> Self {
        // While the centres stay, the ways to any one cube are the solutions of another.
        let only_cube = problem.goal.only_cube();
        let target = only_cube.filter(|_| !problem.moves.moves_centres() && !problem.anywhere);
        if let Some(target) = target {
            problem.cube = problem.cube.relative_to(&target);
            problem.goal = Goal::exactly(&Cube::SOLVED);
        }
        let mut solver = Self {
            start: Arrangement::of(&problem.cube),
            holds: problem.goal.holds(problem.anywhere),
            starts_examined: 0,
            group: None,
            start_holds: Vec::new(),
            search: Deepening::new(problem.memory_bytes),
            is_unreachable: false,
            is_whole_cube: target.is_some() && problem.moves.is_plain(),
            aid: if problem.moves.has_every_face_turn() { Aid::NotYet } else { Aid::Over },
            aid_nodes: 0,
            best: None,
            listed: Vec::new(),
            has_overflowed: false,
            problem,
        };
        solver.search.depth = u32::from(!solver.offer(&[]));
        solver
    }

    /// Takes moves from elsewhere, up to where they meet the goal. They are kept, and the answer is
    /// true, only if they are allowed, within `max_length` and the shortest so far.
    #[inline(never)]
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
            let Some(&next) = moves.get(count).filter(|&&next| self.problem.moves.contains(next))
            else {
                return false;
            };
            (end, count) = (end.then(next.effect()), count + 1);
        }
    }

    /// Takes the way back along the moves that made the cube as a first answer, if they are allowed.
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
        let respelt = [true, false].map(|slices| first_answer::spell(&face_turns, slices));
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

    /// Shortest first. Until a shortest one is listed, the best so far.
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

    /// No longer solution is wanted.
    #[inline(never)]
    fn longest(&self) -> u32 {
        let with_slack = self.length().map_or(u32::MAX, |best| best + self.problem.slack);
        with_slack.min(self.problem.max_length.unwrap_or(u32::MAX))
    }

    fn hold_met(&self, end: &Arrangement) -> Option<usize> {
        self.problem.goal.first_met(end, &self.holds)
    }

    #[inline(never)]
    fn solution(&self, moves: &[Move], hold: usize) -> Solution {
        let moves = Move::turns(moves);
        let length = self.problem.moves.counting.length(&moves);
        Solution { moves, length, hold: &self.holds[hold].rotations }
    }

    #[inline(never)]
    fn ending(&self) -> Option<Flow> {
        let GoalRequest { solutions, target_length, .. } = self.problem;
        if self.has_overflowed && self.listed.len() < solutions {
            return Some(Flow::Stopped(Stop::Memory));
        }
        let is_proved = self.length().is_some_and(|length| length <= self.search.depth);
        if self.all_found() || self.has_overflowed || is_proved && solutions == 0 {
            return Some(Flow::Finished);
        }
        (self.length()? <= target_length?).then_some(Flow::Stopped(Stop::Target))
    }

    /// Adds the next start unless its goal is out of the moves' reach, and says whether there was
    /// one. There is a start for each hold and, if moves carry the centres, for each way in which
    /// those may end: the stickers are named beforehand as they will be then.
    fn examine_start(&mut self) -> bool {
        let GoalRequest { goal, moves, .. } = &self.problem;
        let endings = if moves.moves_centres() { Hold::all().len() } else { 1 };
        let (index, ending) = (self.starts_examined / endings, self.starts_examined % endings);
        let Some(hold) = self.holds.get(index) else { return false };
        self.starts_examined += 1;
        let arrangement = hold.view(&Hold::all()[ending].effect.then(&self.start));
        let moves = moves.viewed(hold);
        if !moves.has_every_face_turn() {
            self.group.take_if(|group| group.moves != moves);
            let group = self.group.get_or_insert_with(|| Group::new(moves, goal));
            if matches!(group.reach(&arrangement, goal), Reach::Impossible) {
                return true;
            }
        }
        self.search.add(Start { arrangement, goal: goal.clone(), moves });
        self.start_holds.push(index);
        true
    }

    /// Gives the whole cube's solver a slice if one is due, and then says whether a bound improved.
    fn aid(&mut self, tables: &mut Tables, max_nodes: u64) -> Option<bool> {
        let (searched, is_whole_cube) = (self.search.work, self.is_whole_cube);
        if searched < UNAIDED_WORK && !is_whole_cube || !self.listed.is_empty() {
            return None;
        }
        if matches!(self.aid, Aid::NotYet) {
            self.aid = first_answer::solver(&self.problem)
                .map_or(Aid::Over, |solver| Aid::Working { solver: Box::new(solver), slices: 0 });
        }
        let Aid::Working { solver, slices } = &mut self.aid else { return None };
        if !is_whole_cube && !solver.must_continue() {
            if *slices * 2 * SLICE_WORK > searched {
                return None;
            }
            *slices += 1;
        }
        let is_spent = *slices > MOST_AIDING_SLICES && self.problem.goal.wanted != places::WHOLE;
        let flow = solver.advance(tables, max_nodes);
        self.aid_nodes = solver.nodes();
        if flow == Flow::Working && !is_spent {
            return Some(false);
        }
        let Outcome { moves, lower_bound, .. } = solver.outcome();
        if flow == Flow::Finished || is_spent {
            self.aid = Aid::Over;
        }
        if is_whole_cube {
            self.search.depth = self.search.depth.max(lower_bound.unwrap_or(0));
        }
        let with_slices = self.offer(&first_answer::spell(&moves, true));
        Some(self.offer(&first_answer::spell(&moves, false)) || with_slices || is_whole_cube)
    }

    /// Takes a way that the search has found from one of its starts, and says whether it is the
    /// shortest so far.
    fn take(&mut self, start: usize, mut moves: Vec<Move>) -> bool {
        let hold = self.start_holds[start];
        moves.iter_mut().for_each(|next| *next = next.unviewed(self.holds[hold]));
        let met = self.hold_met(&Move::play(&self.start, &moves)).expect("a false solution");
        // Moves that meet the goal in several holds are found once for each.
        if met != hold && self.problem.solutions > 0 || self.meets_goal_early(&moves) {
            return false;
        }
        let solution = self.solution(&moves, met);
        let is_shorter = self.length().is_none_or(|best| solution.length < best);
        if is_shorter {
            self.best = Some(solution.clone());
        }
        let room = self.problem.solutions.min(self.problem.memory_bytes / BYTES_PER_SOLUTION);
        self.has_overflowed = self.listed.len() == room;
        if !self.has_overflowed {
            self.listed.push(solution);
        }
        is_shorter
    }

    /// Whether fewer of these moves meet the goal, with neighbours on one axis taken in any order.
    fn meets_goal_early(&self, moves: &[Move]) -> bool {
        let (mut before, mut left) = (self.start, moves.len());
        for run in moves.chunk_by(|one, other| one.axis() == other.axis()) {
            left -= run.len();
            for some in 1..(1 << run.len()) - u64::from(left == 0) {
                let end = bits(some).fold(before, |end, next| end.then(run[next].effect()));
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
        if let Some(flow) = self.ending() {
            return flow;
        }
        if self.examine_start() {
            return Flow::Working;
        }
        let has_improved = self.aid(tables, max_nodes).unwrap_or_else(|| {
            match self.search.advance(tables, max_nodes) {
                Event::Working => false,
                Event::Found(start, moves) => self.take(start, moves),
                Event::Deepened => self.length().is_none_or(|best| best >= self.search.depth),
                Event::Unreachable => {
                    self.is_unreachable = true;
                    true
                }
            }
        });
        // A caller who stops at the first news should have the answer that is owed.
        let has_news = has_improved && !self.must_continue();
        self.ending().unwrap_or(if has_news { Flow::Improved } else { Flow::Working })
    }

    fn nodes(&self) -> u64 {
        self.search.nodes + self.aid_nodes
    }

    /// With every face turn there is always an answer soon. With fewer, it is the answer that
    /// there is none that no limit cuts off.
    fn must_continue(&self) -> bool {
        let is_owed = !matches!(self.aid, Aid::Over) && self.problem.max_length.is_none();
        self.best.is_none() && (is_owed || self.start_holds.is_empty())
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
