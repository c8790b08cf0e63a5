//! Solutions in stages that a person can follow.

mod algorithms;
mod lessons;

pub use algorithms::{AlgorithmName, AlgorithmRun};
pub use lessons::{Method, StageName};

use super::goals::places::{self, Places};
use super::goals::{
    Arrangement, Counting, Deepening, Event, Hold, Move, MoveSet, Start, bits, list_bits,
};
use super::notation::LayerTurn;
use super::{Cube, Face, Metric, Request, Solver, Tables};
use crate::search::{Flow, Job, Outcome, Search};
use lessons::{Lesson, MOST_STAGES, Way};

/// How often CFOP goes back to another shortest way through its earlier stages, for an easier PLL.
const MOST_DETOURS: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stage {
    pub name: StageName,
    pub moves: Vec<LayerTurn>,
    /// Where the pieces that this stage is about lie when it ends, such as `DFR` and `FR`.
    pub pieces: Vec<String>,
    /// Where those pieces' stickers lay before the first stage.
    pub stickers: Vec<usize>,
    /// The runs of `moves` that are named algorithms.
    pub algorithms: Vec<AlgorithmRun>,
    /// Proved: no fewer of the stage's moves keep its promise, a half turn counting one.
    pub optimal: bool,
}

/// A cube on its way through the stages.
#[derive(Clone, Copy)]
struct Progress {
    /// As it is held now, and named by its centres.
    cube: Arrangement,
    /// The places that earlier stages have solved.
    kept: Places,
}

impl Progress {
    #[inline(never)]
    fn held(&self, hold: &Hold) -> Self {
        Self { cube: hold.view(&self.cube), kept: hold.places(self.kept) }
    }

    /// Whether the top's corners go round the wrong way. Those are the longest cases of PLL, and
    /// their proofs take seconds.
    fn has_diagonal_swap(&self) -> bool {
        let place = |corner| places::place_of(self.cube.position(places::stickers(corner)[0]));
        (0..2).all(|corner| (place(corner + 1) + 1) % 4 == place(corner))
    }
}

/// One way through the stages so far.
#[derive(Clone, Copy)]
struct Line {
    progress: Progress,
    /// Of all the stages' moves.
    effect: Arrangement,
    /// Indexes into the solver's `found`.
    stages: [u16; MOST_STAGES],
    count: usize,
}

enum Working {
    /// With each start's line and hold.
    Search(Deepening, Vec<(usize, &'static Hold)>),
    WholeCube(Solver),
}

/// Solves a cube by a method.
///
/// ```
/// use fewest::cube::method::{Method, MethodSolver, StageName};
/// use fewest::cube::{Face, Request, Tables, read};
/// use fewest::search::{Budget, Run, system_clock};
///
/// let request = Request::new(read("R U F", None)?.cube);
/// let solver = MethodSolver::new(Method::Thistlethwaite, request, Face::D);
/// let run = Run::new(solver, Budget::UNLIMITED).finish(&mut Tables::default(), &system_clock());
/// let names: Vec<_> = run.job.stages().iter().map(|stage| stage.name).collect();
/// assert_eq!(names, [StageName::Eo, StageName::Dr, StageName::Htr, StageName::Solved]);
/// # Ok::<(), fewest::error::Error>(())
/// ```
pub struct MethodSolver {
    request: Request,
    first_face: Face,
    lessons: &'static [Lesson],
    /// Every stage of any line.
    found: Vec<Stage>,
    /// Equally short ways through the finished stages. The next stage chooses among them.
    lines: Vec<Line>,
    /// The same with the current stage.
    longer_lines: Vec<Line>,
    /// The index in `lines` from which the first of those came.
    chosen: usize,
    /// Lines that were passed over, the latest last.
    spare_lines: Vec<Line>,
    detours_left: u8,
    working: Option<Box<Working>>,
    earlier_nodes: u64,
}

impl MethodSolver {
    /// Of the request, only the cube, the memory and the metric count, the last just for the length.
    /// [`Method::Layers`] begins by turning `first_face` down.
    pub fn new(method: Method, request: Request, first_face: Face) -> Self {
        let progress = Progress { cube: Arrangement::of(&request.cube), kept: 0 };
        Self {
            request,
            first_face: if request.cube.is_solved() { Face::D } else { first_face },
            lessons: method.lessons(),
            lines: vec![Line {
                progress,
                effect: Arrangement::SOLVED,
                stages: [0; MOST_STAGES],
                count: 0,
            }],
            found: Vec::new(),
            longer_lines: Vec::new(),
            chosen: 0,
            spare_lines: Vec::new(),
            detours_left: MOST_DETOURS,
            working: None,
            earlier_nodes: 0,
        }
    }

    /// Empty until they solve the cube.
    pub fn stages(&self) -> Vec<&Stage> {
        let mut stages = Vec::new();
        if let Some(line) = self.solution() {
            line.stages[..line.count]
                .iter()
                .for_each(|&at| stages.push(&self.found[usize::from(at)]));
        }
        stages
    }

    fn solution(&self) -> Option<&Line> {
        let line = self.longer_lines.first().unwrap_or(&self.lines[0]);
        (line.count == self.lessons.len()).then_some(line)
    }

    /// Adds to a line a stage that puts right the pieces that end on `places`.
    #[inline(never)]
    fn extend(&mut self, line: usize, moves: Vec<LayerTurn>, places: Places) -> &mut Stage {
        let mut line = self.lines[line];
        let (lesson, effect) = (&self.lessons[line.count], Arrangement::of_turns(&moves));
        let solved = if lesson.is_for_each_side { places } else { lesson.goal.solved };
        // Solved pieces end where they belong, so this follows the rotations.
        line.progress.kept = effect.places(line.progress.kept) | solved;
        line.progress.cube = Hold::renamed(&line.progress.cube.then(&effect));
        line.effect = line.effect.then(&effect);
        let index = self.found.len();
        line.stages[line.count] = index as u16;
        line.count += 1;
        self.longer_lines.push(line);
        let mut pieces = Vec::new();
        bits(places).for_each(|place| pieces.push(places::name(place)));
        self.found.push(Stage {
            name: lesson.name,
            moves,
            pieces,
            stickers: list_bits(line.effect.inverse().positions(places::stickers_on(places))),
            algorithms: Vec::new(),
            optimal: matches!(lesson.way, Way::Search { .. }),
        });
        &mut self.found[index]
    }

    /// Begins a stage, and says whether that is all there is to do.
    fn begin(&mut self, lesson: &Lesson) -> bool {
        let line = self.lines[0];
        let working = match lesson.way {
            Way::Hold => {
                let moves = Hold::taking(self.first_face, Face::D).rotations.clone();
                self.extend(0, moves, 0);
                return true;
            }
            Way::Recipes(recipes) => {
                let (moves, algorithms, places) =
                    algorithms::follow(recipes, lesson, line.progress);
                self.extend(0, moves, places).algorithms = algorithms;
                return true;
            }
            Way::WholeCube => Working::WholeCube(Solver::new(Request {
                memory_bytes: self.request.memory_bytes,
                ..Request::new(line.progress.cube.cube())
            })),
            Way::Search { allow, .. } => self.search(lesson, allow),
        };
        self.working = Some(Box::new(working));
        false
    }

    fn search(&self, lesson: &Lesson, allow: &str) -> Working {
        let counting = Counting::Faces(Metric::Half);
        let moves = MoveSet::read(allow, counting).unwrap_or(MoveSet::usual(counting));
        let (mut search, mut starts) = (Deepening::new(self.request.memory_bytes), Vec::new());
        for (index, line) in self.lines.iter().enumerate() {
            for hold in lesson.holds() {
                let Progress { cube, kept } = line.progress.held(hold);
                if let Some(goal) = lesson.goal_after(kept) {
                    search.add(Start { arrangement: cube, goal: goal.goal(), moves });
                    starts.push((index, hold));
                }
            }
        }
        Working::Search(search, starts)
    }

    /// Works on the current stage for a slice.
    fn work(&mut self, lesson: &Lesson, tables: &mut Tables, max_nodes: u64) -> Flow {
        let is_done = match (self.working.as_deref_mut(), lesson.way) {
            (Some(Working::Search(search, starts)), Way::Search { rotates, lines, .. }) => {
                match search.advance(tables, max_nodes) {
                    Event::Found(start, mut found) => {
                        let (line, hold) = starts[start];
                        if self.longer_lines.is_empty() {
                            self.chosen = line;
                        }
                        let (mut moves, mut places) = (Vec::new(), lesson.pieces);
                        if rotates && !found.is_empty() {
                            moves.extend_from_slice(&hold.rotations);
                        } else {
                            found.iter_mut().for_each(|next| *next = next.unviewed(hold));
                            places = hold.places_before(places);
                        }
                        moves.extend_from_slice(&Move::turns(&found));
                        self.extend(line, moves, places);
                        self.longer_lines.len() == lines
                    }
                    Event::Deepened => !self.longer_lines.is_empty(),
                    Event::Working => false,
                    Event::Unreachable => unreachable!("every stage can be reached"),
                }
            }
            (Some(Working::WholeCube(solver)), _) => {
                let flow = solver.advance(tables, max_nodes);
                let outcome = solver.outcome();
                if flow != Flow::Working && outcome.length.is_some() {
                    let mut moves = Vec::new();
                    outcome.moves.iter().for_each(|&turn| moves.push(turn.into()));
                    self.longer_lines.clear();
                    self.extend(0, moves, lesson.pieces).optimal = outcome.is_optimal();
                }
                return flow;
            }
            _ => self.begin(lesson),
        };
        if is_done { Flow::Finished } else { Flow::Working }
    }
}

impl Job for MethodSolver {
    type Context = Tables;

    fn advance(&mut self, tables: &mut Tables, max_nodes: u64) -> Flow {
        let Some(lesson) = self.lessons.get(self.lines[0].count) else {
            return Flow::Finished;
        };
        let flow = self.work(lesson, tables, max_nodes);
        if flow != Flow::Finished {
            return flow;
        }
        (self.earlier_nodes, self.working) = (self.nodes(), None);
        for (index, line) in self.lines.iter().enumerate() {
            if index != self.chosen {
                self.spare_lines.push(*line);
            }
        }
        self.chosen = 0;
        self.lines = std::mem::take(&mut self.longer_lines);
        if lesson.name == StageName::Oll
            && self.lines[0].progress.has_diagonal_swap()
            && self.detours_left > 0
            && let Some(spare) = self.spare_lines.pop()
        {
            (self.lines[0], self.detours_left) = (spare, self.detours_left - 1);
        }
        if self.must_continue() { Flow::Working } else { Flow::Finished }
    }

    fn nodes(&self) -> u64 {
        self.earlier_nodes
            + match self.working.as_deref() {
                Some(Working::Search(search, _)) => search.nodes,
                Some(Working::WholeCube(solver)) => solver.nodes(),
                None => 0,
            }
    }

    fn must_continue(&self) -> bool {
        self.solution().is_none()
    }
}

impl Search for MethodSolver {
    type Move = LayerTurn;

    fn outcome(&self) -> Outcome<LayerTurn> {
        let Request { cube, metric, .. } = self.request;
        let lower_bound = u32::from(!cube.is_solved());
        if self.must_continue() {
            return Outcome::unknown(lower_bound);
        }
        let mut moves = Vec::new();
        self.stages().iter().for_each(|stage| moves.extend_from_slice(&stage.moves));
        let end = Arrangement::of(&cube).then(&Arrangement::of_turns(&moves));
        assert!(end.cube() == Cube::SOLVED, "a false solution");
        let length = Counting::Faces(metric).length(&moves);
        Outcome::solved(moves, length, lower_bound)
    }
}
