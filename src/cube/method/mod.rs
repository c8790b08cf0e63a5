//! Solves a cube by a human method, such as CFOP, in stages that a person can follow.
//!
//! Each stage starts from where the one before ended. A stage may keep several equally short
//! solutions as *candidates*, and the next stage then continues from whichever lets it finish
//! soonest.

mod algorithms;
mod cases;
pub mod layers;
mod picture;
mod stages;

pub use algorithms::{AlgorithmName, AlgorithmRun};
pub use cases::{CaseName, CaseView};
pub use layers::CaseRun;
pub use stages::{LayersStage, Method, StageName};

use super::goals::places::{self, Places};
use super::goals::{
    Counting, Hold, IdaStar, Move, MoveSet, SearchEvent, Start, StickerPermutation, bits,
};
use super::notation::LayerTurn;
use super::{Cube, Face, Metric, Request, Solver, Tables};
use crate::search::{Flow, Job, Outcome, Search};
use stages::{MAX_STAGES, StageSpec, Strategy};

/// How many times CFOP may go back to another candidate of an earlier stage, to get an easier last
/// stage (PLL).
const MAX_BACKTRACKS: u8 = 4;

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
    /// The cases of the beginner's method that `moves` deal with, one after the other.
    pub cases: Vec<CaseRun>,
    /// Whether it is proved that no fewer of the stage's moves reach its goal, with a half turn
    /// counting as one.
    pub optimal: bool,
}

/// A cube on its way through the stages.
#[derive(Clone, Copy)]
struct CubeState {
    /// The cube as it is now held, with each face named by its centre.
    cube: StickerPermutation,
    /// The places that earlier stages have solved.
    solved_places: Places,
}

impl CubeState {
    fn held(&self, hold: &Hold) -> Self {
        Self { cube: hold.conjugate(&self.cube), solved_places: hold.places(self.solved_places) }
    }

    /// The state after some moves. Moving the solved places along accounts for any rotations.
    fn after(&self, effect: &StickerPermutation) -> Self {
        Self {
            cube: Hold::relabel_by_centres(&self.cube.then(effect)),
            solved_places: effect.places(self.solved_places),
        }
    }

    /// Whether two diagonally opposite corners of the top layer are swapped. Those are the longest
    /// cases of PLL, and their proofs take seconds.
    fn has_diagonal_swap(&self) -> bool {
        let place = |corner| places::place_of(self.cube.position(places::stickers(corner)[0]));
        // The top corners are numbered 0 to 3 round the layer, and such a swap reverses their
        // order.
        (0..2).all(|corner| (place(corner + 1) + 1) % 4 == place(corner))
    }
}

/// One solution of the stages so far.
#[derive(Clone, Copy)]
struct Candidate {
    state: CubeState,
    /// The combined effect of all its moves.
    effect: StickerPermutation,
    /// Its first `count` elements are this candidate's stages, as indices into
    /// [`MethodSolver::found`].
    stages: [u16; MAX_STAGES],
    count: usize,
}

/// The search that is running for the current stage.
enum StageSearch {
    /// The list gives each start's candidate and hold.
    Search(IdaStar, Vec<(usize, &'static Hold)>),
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
    /// The hold that has the first layer at the bottom.
    first_hold: &'static Hold,
    specs: &'static [StageSpec],
    /// Every stage that has been found, for any candidate.
    found: Vec<Stage>,
    /// Equally short solutions of the finished stages. The current stage chooses among them.
    candidates: Vec<Candidate>,
    /// The candidates that include the current stage.
    extended: Vec<Candidate>,
    /// The index in `candidates` of the one that the first of `extended` continues.
    chosen: usize,
    /// Candidates that were passed over, the latest last, to which CFOP can go back.
    spares: Vec<Candidate>,
    backtracks_left: u8,
    stage_search: Option<Box<StageSearch>>,
    /// The nodes that the searches of finished stages visited.
    earlier_nodes: u64,
}

impl MethodSolver {
    /// Only the request's cube, memory limit and metric are used, and the metric only for counting
    /// the final length. [`Method::Layers`] and [`Method::Cfop`] begin with the layer that is
    /// furthest along, and `preferred_face` wins a tie.
    pub fn new(method: Method, request: Request, preferred_face: Face) -> Self {
        let state = CubeState { cube: StickerPermutation::of(&request.cube), solved_places: 0 };
        Self {
            request,
            first_hold: Hold::taking(layers::furthest_face(&request.cube, preferred_face), Face::D),
            specs: method.stages(),
            candidates: vec![Candidate {
                state,
                effect: StickerPermutation::SOLVED,
                stages: [0; MAX_STAGES],
                count: 0,
            }],
            found: Vec::new(),
            extended: Vec::new(),
            chosen: 0,
            spares: Vec::new(),
            backtracks_left: MAX_BACKTRACKS,
            stage_search: None,
            earlier_nodes: 0,
        }
    }

    /// The stages of the solution. The list is empty until they solve the whole cube.
    pub fn stages(&self) -> Vec<&Stage> {
        let indices =
            self.solution().map_or(&[][..], |solution| &solution.stages[..solution.count]);
        indices.iter().map(|&index| &self.found[usize::from(index)]).collect()
    }

    fn solution(&self) -> Option<&Candidate> {
        let candidate = self.extended.first().unwrap_or(&self.candidates[0]);
        (candidate.count == self.specs.len()).then_some(candidate)
    }

    /// Extends a candidate by one stage, whose moves solve the pieces that end on `places`.
    fn extend(&mut self, candidate: usize, moves: Vec<LayerTurn>, places: Places) -> &mut Stage {
        let mut candidate = self.candidates[candidate];
        let (stage_spec, effect) =
            (&self.specs[candidate.count], StickerPermutation::of_turns(&moves));
        candidate.state = candidate.state.after(&effect);
        candidate.state.solved_places |= stage_spec.solved_places(places);
        candidate.effect = candidate.effect.then(&effect);
        let index = self.found.len();
        candidate.stages[candidate.count] = index as u16;
        candidate.count += 1;
        self.extended.push(candidate);
        let pieces = bits(places).map(places::name).collect();
        self.found.push(Stage {
            name: stage_spec.name,
            moves,
            pieces,
            stickers: bits(candidate.effect.inverse().positions(places::stickers_on(places)))
                .collect(),
            algorithms: Vec::new(),
            cases: Vec::new(),
            optimal: matches!(stage_spec.strategy, Strategy::Search { .. }),
        });
        &mut self.found[index]
    }

    /// Begins a stage. Returns true if it needs no search and so is already complete.
    fn begin(&mut self, stage_spec: &StageSpec) -> bool {
        let candidate = self.candidates[0];
        let stage_search = match stage_spec.strategy {
            Strategy::Hold => {
                self.extend(0, self.first_hold.rotations.clone(), 0);
                return true;
            }
            Strategy::Cases(stage) => {
                let followed = layers::follow(stage, stage_spec, candidate.state);
                let stage = self.extend(0, followed.moves, followed.pieces);
                (stage.algorithms, stage.cases) = (followed.algorithms, followed.cases);
                return true;
            }
            Strategy::WholeCube => StageSearch::WholeCube(Solver::new(Request {
                memory_bytes: self.request.memory_bytes,
                ..Request::new(candidate.state.cube.cube())
            })),
            Strategy::Search { allow, rotates: true, .. } => {
                self.search(stage_spec, allow, std::slice::from_ref(self.first_hold))
            }
            Strategy::Search { allow, .. } => self.search(stage_spec, allow, stage_spec.holds()),
        };
        self.stage_search = Some(Box::new(stage_search));
        false
    }

    fn search(&self, stage_spec: &StageSpec, allow: &str, holds: &'static [Hold]) -> StageSearch {
        let counting = Counting::Faces(Metric::Half);
        let moves = MoveSet::read(allow, counting).unwrap_or(MoveSet::usual(counting));
        let (mut search, mut starts) = (IdaStar::new(self.request.memory_bytes), Vec::new());
        for (index, candidate) in self.candidates.iter().enumerate() {
            for hold in holds {
                let CubeState { cube, solved_places } = candidate.state.held(hold);
                if let Some(goal) = stage_spec.goal_after(solved_places) {
                    search.add(Start { permutation: cube, goal: goal.goal(), moves });
                    starts.push((index, hold));
                }
            }
        }
        StageSearch::Search(search, starts)
    }

    /// Works on the current stage for a slice.
    fn work(&mut self, stage_spec: &StageSpec, tables: &mut Tables, max_nodes: u64) -> Flow {
        let is_done = match (self.stage_search.as_deref_mut(), stage_spec.strategy) {
            (
                Some(StageSearch::Search(search, starts)),
                Strategy::Search { rotates, candidates, .. },
            ) => match search.advance(tables, max_nodes) {
                SearchEvent::Found(start, mut found) => {
                    let (candidate, hold) = starts[start];
                    if self.extended.is_empty() {
                        self.chosen = candidate;
                    }
                    let (mut moves, mut places) = (Vec::new(), stage_spec.pieces);
                    if rotates {
                        moves.extend_from_slice(&hold.rotations);
                    } else {
                        found.iter_mut().for_each(|next| *next = next.before_hold(hold));
                        places = hold.places_before(places);
                    }
                    moves.extend_from_slice(&Move::turns(&found));
                    self.extend(candidate, moves, places);
                    self.extended.len() == candidates
                }
                SearchEvent::Deepened => !self.extended.is_empty(),
                SearchEvent::Working => false,
                SearchEvent::Unreachable => unreachable!("every stage can be reached"),
            },
            (Some(StageSearch::WholeCube(solver)), _) => {
                let flow = solver.advance(tables, max_nodes);
                let outcome = solver.outcome();
                if flow != Flow::Working && outcome.length.is_some() {
                    let moves = outcome.moves.iter().map(|&turn| turn.into()).collect();
                    self.extended.clear();
                    self.extend(0, moves, stage_spec.pieces).optimal = outcome.is_optimal();
                }
                return flow;
            }
            _ => self.begin(stage_spec),
        };
        if is_done { Flow::Finished } else { Flow::Working }
    }
}

impl Job for MethodSolver {
    type Context = Tables;

    fn advance(&mut self, tables: &mut Tables, max_nodes: u64) -> Flow {
        let Some(stage_spec) = self.specs.get(self.candidates[0].count) else {
            return Flow::Finished;
        };
        let flow = self.work(stage_spec, tables, max_nodes);
        if flow != Flow::Finished {
            return flow;
        }
        (self.earlier_nodes, self.stage_search) = (self.nodes(), None);
        for (index, candidate) in self.candidates.iter().enumerate() {
            if index != self.chosen {
                self.spares.push(*candidate);
            }
        }
        self.chosen = 0;
        self.candidates = std::mem::take(&mut self.extended);
        if stage_spec.name == StageName::Oll
            && self.candidates[0].state.has_diagonal_swap()
            && self.backtracks_left > 0
            && let Some(spare) = self.spares.pop()
        {
            (self.candidates[0], self.backtracks_left) = (spare, self.backtracks_left - 1);
        }
        if self.must_continue() { Flow::Working } else { Flow::Finished }
    }

    fn nodes(&self) -> u64 {
        self.earlier_nodes
            + match self.stage_search.as_deref() {
                Some(StageSearch::Search(search, _)) => search.nodes,
                Some(StageSearch::WholeCube(solver)) => solver.nodes(),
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
        let moves: Vec<_> = self.stages().iter().flat_map(|stage| &stage.moves).copied().collect();
        let end = StickerPermutation::of(&cube).then(&StickerPermutation::of_turns(&moves));
        assert!(end.cube() == Cube::SOLVED, "a false solution");
        let length = Counting::Faces(metric).length(&moves);
        Outcome::solved(moves, length, lower_bound)
    }
}
