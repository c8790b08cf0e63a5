//! The named algorithms of the beginner's method, and the search that chooses which of them to use
//! in a stage. Here an *algorithm* is what cubers mean by it: a memorised sequence of moves.

use super::CubeState;
use super::stages::StageSpec;
use crate::cube::goals::places::{self, Places};
use crate::cube::goals::{Hold, StickerPermutation};
use crate::cube::notation::LayerTurn;
use crate::cube::{Face, Turn, read_moves};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum AlgorithmName {
    RightTrigger,
    FrontTrigger,
    DoubleTrigger,
    EdgeFlip,
    Sune,
    CornerCycle,
    EdgeCycle,
}

/// A name and its moves. A single turn between two algorithms has no name.
type Algorithm = (Option<AlgorithmName>, &'static str);
/// The algorithms that a person does in one go, with the piece to be solved at the front.
pub type Recipe = &'static [Algorithm];

const RIGHT_TRIGGER: Algorithm = (Some(AlgorithmName::RightTrigger), "R U R'");
const FRONT_TRIGGER: Algorithm = (Some(AlgorithmName::FrontTrigger), "F' U' F");
const DOUBLE_TRIGGER: Algorithm = (Some(AlgorithmName::DoubleTrigger), "R U2 R'");
const EDGE_FLIP: Algorithm = (Some(AlgorithmName::EdgeFlip), "F R U R' U' F'");
const SUNE: Algorithm = (Some(AlgorithmName::Sune), "R U R' U R U2 R'");
const CORNER_CYCLE: Algorithm = (Some(AlgorithmName::CornerCycle), "R' F R' B2 R F' R' B2 R2");
const EDGE_CYCLE: Algorithm = (Some(AlgorithmName::EdgeCycle), "F2 U L R' F2 L' R U F2");

/// For a corner that lies above its place, with its bottom colour facing right, front or up.
pub const FIRST_CORNER: &[Recipe] =
    &[&[RIGHT_TRIGGER], &[FRONT_TRIGGER], &[DOUBLE_TRIGGER, (None, "U'"), RIGHT_TRIGGER]];
/// The first algorithm lifts the corner out beside the edge, and the second puts both in.
pub const MIDDLE_EDGE: &[Recipe] =
    &[&[RIGHT_TRIGGER, (None, "U'"), FRONT_TRIGGER], &[FRONT_TRIGGER, (None, "U"), RIGHT_TRIGGER]];
pub const TOP_CROSS: &[Recipe] = &[&[EDGE_FLIP]];
pub const TOP_FACE: &[Recipe] = &[&[SUNE]];
pub const TOP_CORNERS: &[Recipe] = &[&[CORNER_CYCLE]];
pub const TOP_EDGES: &[Recipe] = &[&[EDGE_CYCLE]];

/// No case of any stage needs more recipes than this.
const MAX_RECIPES: usize = 3;

/// A named algorithm within a stage: its moves from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AlgorithmRun {
    pub name: AlgorithmName,
    pub start: usize,
    pub end: usize,
}

/// A rotation, a turn of the top and a recipe, any of which may be left out.
struct Step {
    hold: &'static Hold,
    effect: StickerPermutation,
    moves: Vec<LayerTurn>,
    algorithms: Vec<AlgorithmRun>,
}

impl Step {
    fn new(hold: &'static Hold, top_quarters: u8, recipe: Recipe) -> Self {
        let (mut moves, mut algorithms) = (hold.rotations.clone(), Vec::new());
        if top_quarters > 0 {
            moves.push(Turn::new(Face::U, top_quarters).into());
        }
        for &(name, text) in recipe {
            let start = moves.len();
            moves.extend_from_slice(&read_moves(text).unwrap_or_default());
            if let Some(name) = name {
                algorithms.push(AlgorithmRun { name, start, end: moves.len() });
            }
        }
        let effect = StickerPermutation::of_turns(&moves[hold.rotations.len()..]);
        Self { hold, effect, moves, algorithms }
    }

    fn after(&self, before: &CubeState) -> CubeState {
        let held = before.held(self.hold);
        CubeState { cube: held.cube.then(&self.effect), ..held }
    }
}

struct RecipeSearch<'a> {
    stage_spec: &'a StageSpec,
    steps: &'a [Step],
    /// The turns of the top layer that may end a stage.
    endings: &'a [Step],
    path: Vec<&'a Step>,
    /// The shortest path found, and the places that it solves.
    best: Option<(Vec<&'a Step>, Places)>,
}

impl<'a> RecipeSearch<'a> {
    /// Tries every sequence of `count` more steps, followed by an ending.
    fn try_steps(&mut self, state: &CubeState, count: usize) {
        for step in if count == 0 { self.endings } else { self.steps } {
            self.path.push(step);
            let after = step.after(state);
            if count > 0 {
                self.try_steps(&after, count - 1);
            } else {
                self.try_sides(&after);
            }
            self.path.pop();
        }
    }

    /// Records the current path if it meets the stage's goal and is the shortest so far.
    fn try_sides(&mut self, state: &CubeState) {
        let length = |path: &[&Step]| path.iter().map(|step| step.moves.len()).sum::<usize>();
        // A recipe leaves its piece at the front. Without one, any side may happen to be solved
        // already.
        let sides = if self.path.len() > 1 { 1 } else { self.stage_spec.holds().len() };
        for hold in &self.stage_spec.holds()[..sides] {
            let CubeState { cube, solved_places } = state.held(hold);
            if self
                .stage_spec
                .goal_after(solved_places)
                .is_some_and(|goal| goal.is_met_by_stickers(&cube))
                && self.best.as_ref().is_none_or(|(best, _)| length(&self.path) < length(best))
            {
                self.best = Some((self.path.clone(), hold.places_before(self.stage_spec.pieces)));
            }
        }
    }
}

/// Finds the fewest recipes that meet a stage's goal and, among those, the fewest moves. Returns
/// the moves, the named algorithms in them, and the places that they solve.
pub fn follow(
    recipes: &[Recipe],
    stage_spec: &StageSpec,
    state: CubeState,
) -> (Vec<LayerTurn>, Vec<AlgorithmRun>, Places) {
    let (mut steps, mut endings) = (Vec::new(), Vec::new());
    for top_quarters in 0..4 {
        // Only the stage that places the top corners can need a last turn of the top layer.
        if top_quarters == 0 || stage_spec.goal.solved == places::TOP_CORNERS {
            endings.push(Step::new(&Hold::keeping_up()[0], top_quarters, &[]));
        }
        // For the last layer, a rotation does as well as a turn of the top.
        if top_quarters == 0 || stage_spec.is_for_each_side {
            for hold in Hold::keeping_up() {
                recipes.iter().for_each(|recipe| steps.push(Step::new(hold, top_quarters, recipe)));
            }
        }
    }
    let mut search =
        RecipeSearch { stage_spec, steps: &steps, endings: &endings, path: Vec::new(), best: None };
    let best = (0..=MAX_RECIPES).find_map(|count| {
        search.try_steps(&state, count);
        search.best.take()
    });
    let (path, places) = best.expect("the recipes cover every case");
    let (mut moves, mut algorithms) = (Vec::new(), Vec::new());
    for step in path {
        for &AlgorithmRun { name, start, end } in &step.algorithms {
            algorithms.push(AlgorithmRun {
                name,
                start: moves.len() + start,
                end: moves.len() + end,
            });
        }
        moves.extend_from_slice(&step.moves);
    }
    (moves, algorithms, places)
}
