//! The definition of each solving method, as a list of stages. A stage has a goal and a strategy
//! for reaching it.

use super::CubeState;
use crate::cube::goals::places::*;
use crate::cube::goals::{GoalSpec, Hold, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// The beginner's method: one piece at a time, from a table of cases.
    Layers,
    /// The cross, four pairs, OLL and PLL, each in the fewest moves.
    Cfop,
    /// Thistlethwaite's four stages, after each of which fewer kinds of turn are needed.
    Thistlethwaite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum StageName {
    Hold,
    CrossEdge,
    FirstCorner,
    MiddleEdge,
    TopCross,
    TopFace,
    TopCorners,
    TopEdges,
    Cross,
    Pair,
    Oll,
    Pll,
    Eo,
    Dr,
    Htr,
    Solved,
}

/// The stages of [`Method::Layers`], in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum LayersStage {
    Hold,
    CrossEdge,
    FirstCorner,
    MiddleEdge,
    TopCross,
    TopFace,
    TopCorners,
    TopEdges,
}

/// How a stage's moves are found.
#[derive(Clone, Copy)]
pub enum Strategy {
    /// Only rotates the cube, so that the first layer is at the bottom.
    Hold,
    /// Searches for the fewest moves.
    Search {
        /// The turns to use. An empty text allows all face turns.
        allow: &'static str,
        /// Whether the cube is first rotated so that the first layer is at the bottom.
        rotates: bool,
        /// How many equally short solutions to keep. The next stage continues from the one that
        /// suits it best.
        candidates: usize,
    },
    /// Follows this stage's cases in the table of the beginner's method.
    Cases(LayersStage),
    /// Uses the whole-cube solver, which only a last stage can do.
    WholeCube,
}

#[derive(Clone, Copy)]
pub struct StageSpec {
    pub name: StageName,
    /// What the stage must achieve, in addition to keeping what earlier stages solved.
    pub goal: GoalSpec,
    /// The places that the stage is about.
    pub pieces: Places,
    /// Whether the stage is repeated for the four sides. Its goal is written for the front, and
    /// each time one of the remaining sides is chosen.
    pub is_for_each_side: bool,
    pub strategy: Strategy,
}

impl StageSpec {
    const fn new(
        name: StageName,
        solved: Places,
        rule: Rule,
        pieces: Places,
        strategy: Strategy,
    ) -> Self {
        Self { name, goal: GoalSpec { solved, rule }, pieces, is_for_each_side: false, strategy }
    }

    const fn for_each_side(name: StageName, pieces: Places, strategy: Strategy) -> Self {
        Self { is_for_each_side: true, ..Self::new(name, pieces, Rule::Nothing, pieces, strategy) }
    }

    /// The ways to hold the cube in which the goal may be met.
    pub fn holds(&self) -> &'static [Hold] {
        &Hold::keeping_up()[..if self.is_for_each_side { 4 } else { 1 }]
    }

    /// The stage's whole goal, given the places that are solved already. Returns `None` if this
    /// side has been done.
    pub fn goal_after(&self, solved_places: Places) -> Option<GoalSpec> {
        let GoalSpec { solved, rule } = self.goal;
        (!self.is_for_each_side || solved_places & solved == 0)
            .then_some(GoalSpec { solved: solved | solved_places, rule })
    }

    /// If the cube meets this stage's goal as it is, returns the places that the stage is about.
    pub(super) fn pieces_if_done(&self, state: &CubeState) -> Option<Places> {
        let is_done = |hold: &&Hold| {
            let CubeState { cube, solved_places } = state.held(hold);
            self.goal_after(solved_places).is_some_and(|goal| goal.is_met_by_stickers(&cube))
        };
        self.holds().iter().find(is_done).map(|hold| hold.places_before(self.pieces))
    }

    /// The places that later stages must keep solved, once this one has dealt with `pieces`.
    pub fn solved_places(&self, pieces: Places) -> Places {
        if self.is_for_each_side { pieces } else { self.goal.solved }
    }
}

const fn search(allow: &'static str, candidates: usize) -> Strategy {
    Strategy::Search { allow, rotates: false, candidates }
}

pub const MAX_STAGES: usize = 17;

const CROSS_EDGE: StageSpec =
    StageSpec::for_each_side(StageName::CrossEdge, DF, Strategy::Cases(LayersStage::CrossEdge));
const FIRST_CORNER: StageSpec = StageSpec::for_each_side(
    StageName::FirstCorner,
    DFR,
    Strategy::Cases(LayersStage::FirstCorner),
);
const MIDDLE_EDGE: StageSpec =
    StageSpec::for_each_side(StageName::MiddleEdge, FR, Strategy::Cases(LayersStage::MiddleEdge));

#[rustfmt::skip]
pub static LAYERS: [StageSpec; MAX_STAGES] = [
    StageSpec::new(StageName::Hold, 0, Rule::Nothing, 0, Strategy::Hold),
    CROSS_EDGE, CROSS_EDGE, CROSS_EDGE, CROSS_EDGE,
    FIRST_CORNER, FIRST_CORNER, FIRST_CORNER, FIRST_CORNER,
    MIDDLE_EDGE, MIDDLE_EDGE, MIDDLE_EDGE, MIDDLE_EDGE,
    StageSpec::new(StageName::TopCross, 0, Rule::EdgesOriented, TOP_EDGES, Strategy::Cases(LayersStage::TopCross)),
    StageSpec::new(StageName::TopFace, 0, Rule::TopFace, TOP_CORNERS, Strategy::Cases(LayersStage::TopFace)),
    StageSpec::new(StageName::TopCorners, TOP_CORNERS, Rule::TopFace, TOP_CORNERS, Strategy::Cases(LayersStage::TopCorners)),
    StageSpec::new(StageName::TopEdges, TOP_EDGES, Rule::Nothing, TOP_EDGES, Strategy::Cases(LayersStage::TopEdges)),
];

const CFOP_CANDIDATES: usize = 4;
const PAIR: StageSpec =
    StageSpec::for_each_side(StageName::Pair, DFR | FR, search("", CFOP_CANDIDATES));

static CFOP: [StageSpec; 7] = [
    StageSpec::new(
        StageName::Cross,
        CROSS,
        Rule::Nothing,
        CROSS,
        Strategy::Search { allow: "", rotates: true, candidates: CFOP_CANDIDATES },
    ),
    PAIR,
    PAIR,
    PAIR,
    // The last pair keeps one candidate, because OLL is too deep to search from several starts.
    StageSpec { strategy: search("", 1), ..PAIR },
    StageSpec::new(StageName::Oll, 0, Rule::TopFace, TOP, search("", 1)),
    StageSpec::new(StageName::Pll, TOP, Rule::Nothing, TOP, Strategy::WholeCube),
];

static THISTLETHWAITE: [StageSpec; 4] = [
    StageSpec::new(StageName::Eo, 0, Rule::EdgesOriented, ALL_EDGES, search("", 1)),
    StageSpec::new(
        StageName::Dr,
        0,
        Rule::Domino,
        ALL_CORNERS | MIDDLE,
        search("U D R L F2 B2", 1),
    ),
    StageSpec::new(
        StageName::Htr,
        0,
        Rule::HalfTurns,
        CORNERS_AND_EDGES & !MIDDLE,
        search("U D R2 L2 F2 B2", 1),
    ),
    StageSpec::new(
        StageName::Solved,
        CORNERS_AND_EDGES,
        Rule::Nothing,
        CORNERS_AND_EDGES,
        search("U2 D2 R2 L2 F2 B2", 1),
    ),
];

impl Method {
    pub(super) fn stages(self) -> &'static [StageSpec] {
        match self {
            Self::Layers => &LAYERS,
            Self::Cfop => &CFOP,
            Self::Thistlethwaite => &THISTLETHWAITE,
        }
    }
}
