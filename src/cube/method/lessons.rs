//! What each method asks of each of its stages.

use super::algorithms::{self, Recipe};
use crate::cube::goals::places::*;
use crate::cube::goals::{Demand, Hold, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// The beginner's method: one piece at a time, with seven named algorithms.
    Layers,
    /// The cross, four pairs, OLL and PLL, each in the fewest moves.
    Cfop,
    /// Four nested subgroups.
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

/// How a stage's moves are found.
#[derive(Clone, Copy)]
pub enum Way {
    /// Rotations that turn the first layer down.
    Hold,
    Search {
        /// The turns to use; all if empty.
        allow: &'static str,
        /// The cube is first turned to have the work at the front.
        rotates: bool,
        /// The next stage takes its best of up to so many shortest ways.
        lines: usize,
    },
    Recipes(&'static [Recipe]),
    /// The solver for the whole cube. Only a last stage can use it.
    WholeCube,
}

#[derive(Clone, Copy)]
pub struct Lesson {
    pub name: StageName,
    /// Besides that what earlier stages solved is solved again.
    pub goal: Demand,
    /// The places that the stage is about.
    pub pieces: Places,
    /// The goal is given for the front, and the stage takes the easiest side that is still to do.
    pub is_for_each_side: bool,
    pub way: Way,
}

impl Lesson {
    const fn new(name: StageName, solved: Places, rule: Rule, pieces: Places, way: Way) -> Self {
        Self { name, goal: Demand { solved, rule }, pieces, is_for_each_side: false, way }
    }

    const fn for_each_side(name: StageName, pieces: Places, way: Way) -> Self {
        Self { is_for_each_side: true, ..Self::new(name, pieces, Rule::Nothing, pieces, way) }
    }

    /// The ways to hold the cube in which the goal may be met.
    pub fn holds(&self) -> &'static [Hold] {
        &Hold::upright()[..if self.is_for_each_side { 4 } else { 1 }]
    }

    /// The whole goal when `kept` are solved already; `None` if this side has had its turn.
    pub fn goal_after(&self, kept: Places) -> Option<Demand> {
        let Demand { solved, rule } = self.goal;
        (!self.is_for_each_side || kept & solved == 0)
            .then_some(Demand { solved: solved | kept, rule })
    }
}

const fn search(allow: &'static str, lines: usize) -> Way {
    Way::Search { allow, rotates: false, lines }
}

pub const MOST_STAGES: usize = 17;

const CROSS_EDGE: Lesson = Lesson::for_each_side(
    StageName::CrossEdge,
    DF,
    Way::Search { allow: "", rotates: true, lines: 1 },
);
const FIRST_CORNER: Lesson =
    Lesson::for_each_side(StageName::FirstCorner, DFR, Way::Recipes(algorithms::FIRST_CORNER));
const MIDDLE_EDGE: Lesson =
    Lesson::for_each_side(StageName::MiddleEdge, FR, Way::Recipes(algorithms::MIDDLE_EDGE));

#[rustfmt::skip]
static LAYERS: [Lesson; MOST_STAGES] = [
    Lesson::new(StageName::Hold, 0, Rule::Nothing, 0, Way::Hold),
    CROSS_EDGE, CROSS_EDGE, CROSS_EDGE, CROSS_EDGE,
    FIRST_CORNER, FIRST_CORNER, FIRST_CORNER, FIRST_CORNER,
    MIDDLE_EDGE, MIDDLE_EDGE, MIDDLE_EDGE, MIDDLE_EDGE,
    Lesson::new(StageName::TopCross, 0, Rule::EdgesOriented, TOP_EDGES, Way::Recipes(algorithms::TOP_CROSS)),
    Lesson::new(StageName::TopFace, 0, Rule::TopFace, TOP_CORNERS, Way::Recipes(algorithms::TOP_FACE)),
    Lesson::new(StageName::TopCorners, TOP_CORNERS, Rule::TopFace, TOP_CORNERS, Way::Recipes(algorithms::TOP_CORNERS)),
    Lesson::new(StageName::TopEdges, TOP_EDGES, Rule::Nothing, TOP_EDGES, Way::Recipes(algorithms::TOP_EDGES)),
];

const CFOP_LINES: usize = 4;
const PAIR: Lesson = Lesson::for_each_side(StageName::Pair, DFR | FR, search("", CFOP_LINES));

static CFOP: [Lesson; 7] = [
    Lesson::new(StageName::Cross, CROSS, Rule::Nothing, CROSS, search("", CFOP_LINES)),
    PAIR,
    PAIR,
    PAIR,
    // The next stage is too deep to search from several starts.
    Lesson { way: search("", 1), ..PAIR },
    Lesson::new(StageName::Oll, 0, Rule::TopFace, TOP, search("", 1)),
    Lesson::new(StageName::Pll, TOP, Rule::Nothing, TOP, Way::WholeCube),
];

static THISTLETHWAITE: [Lesson; 4] = [
    Lesson::new(StageName::Eo, 0, Rule::EdgesOriented, ALL_EDGES, search("", 1)),
    Lesson::new(StageName::Dr, 0, Rule::Domino, ALL_CORNERS | MIDDLE, search("U D R L F2 B2", 1)),
    Lesson::new(StageName::Htr, 0, Rule::HalfTurns, WHOLE & !MIDDLE, search("U D R2 L2 F2 B2", 1)),
    Lesson::new(StageName::Solved, WHOLE, Rule::Nothing, WHOLE, search("U2 D2 R2 L2 F2 B2", 1)),
];

impl Method {
    pub(super) fn lessons(self) -> &'static [Lesson] {
        match self {
            Self::Layers => &LAYERS,
            Self::Cfop => &CFOP,
            Self::Thistlethwaite => &THISTLETHWAITE,
        }
    }
}
