//! The beginner's algorithms, and the choice of which to use and from where.

use super::Progress;
use super::lessons::Lesson;
use crate::cube::goals::places::{self, Places};
use crate::cube::goals::{Arrangement, Hold};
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

/// A name, but not for a turn between two algorithms, and moves.
type Algorithm = (Option<AlgorithmName>, &'static str);
/// What a person does in one go, with the work at the front.
pub type Recipe = &'static [Algorithm];

const RIGHT_TRIGGER: Algorithm = (Some(AlgorithmName::RightTrigger), "R U R'");
const FRONT_TRIGGER: Algorithm = (Some(AlgorithmName::FrontTrigger), "F' U' F");
const DOUBLE_TRIGGER: Algorithm = (Some(AlgorithmName::DoubleTrigger), "R U2 R'");
const EDGE_FLIP: Algorithm = (Some(AlgorithmName::EdgeFlip), "F R U R' U' F'");
const SUNE: Algorithm = (Some(AlgorithmName::Sune), "R U R' U R U2 R'");
const CORNER_CYCLE: Algorithm = (Some(AlgorithmName::CornerCycle), "R' F R' B2 R F' R' B2 R2");
const EDGE_CYCLE: Algorithm = (Some(AlgorithmName::EdgeCycle), "F2 U L R' F2 L' R U F2");

/// For a corner above its place, whose bottom colour faces right, front or up.
pub const FIRST_CORNER: &[Recipe] =
    &[&[RIGHT_TRIGGER], &[FRONT_TRIGGER], &[DOUBLE_TRIGGER, (None, "U'"), RIGHT_TRIGGER]];
/// One trigger lifts the corner out beside the edge, and the other puts both in.
pub const MIDDLE_EDGE: &[Recipe] =
    &[&[RIGHT_TRIGGER, (None, "U'"), FRONT_TRIGGER], &[FRONT_TRIGGER, (None, "U"), RIGHT_TRIGGER]];
pub const TOP_CROSS: &[Recipe] = &[&[EDGE_FLIP]];
pub const TOP_FACE: &[Recipe] = &[&[SUNE]];
pub const TOP_CORNERS: &[Recipe] = &[&[CORNER_CYCLE]];
pub const TOP_EDGES: &[Recipe] = &[&[EDGE_CYCLE]];

/// No case of any stage takes more.
const MOST_RECIPES: usize = 3;

/// The moves of a stage from `start` up to but not including `end`.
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
    effect: Arrangement,
    moves: Vec<LayerTurn>,
    algorithms: Vec<AlgorithmRun>,
}

impl Step {
    #[inline(never)]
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
        let effect = Arrangement::of_turns(&moves[hold.rotations.len()..]);
        Self { hold, effect, moves, algorithms }
    }

    fn after(&self, before: &Progress) -> Progress {
        let held = before.held(self.hold);
        Progress { cube: held.cube.then(&self.effect), ..held }
    }
}

struct Chooser<'a> {
    lesson: &'a Lesson,
    steps: &'a [Step],
    /// Turns of the top alone, which may end a stage.
    endings: &'a [Step],
    path: Vec<&'a Step>,
    /// With the places that it solves.
    best: Option<(Vec<&'a Step>, Places)>,
}

impl<'a> Chooser<'a> {
    fn try_steps(&mut self, progress: &Progress, count: usize) {
        for step in if count == 0 { self.endings } else { self.steps } {
            self.path.push(step);
            let after = step.after(progress);
            if count > 0 {
                self.try_steps(&after, count - 1);
            } else {
                self.try_sides(&after);
            }
            self.path.pop();
        }
    }

    fn try_sides(&mut self, progress: &Progress) {
        let length = |path: &[&Step]| path.iter().map(|step| step.moves.len()).sum::<usize>();
        // After a recipe, the work is at the front.
        let sides = if self.path.len() > 1 { 1 } else { self.lesson.holds().len() };
        for hold in &self.lesson.holds()[..sides] {
            let Progress { cube, kept } = progress.held(hold);
            if self.lesson.goal_after(kept).is_some_and(|goal| goal.is_fitted_by(&cube))
                && self.best.as_ref().is_none_or(|(best, _)| length(&self.path) < length(best))
            {
                self.best = Some((self.path.clone(), hold.places_before(self.lesson.pieces)));
            }
        }
    }
}

/// The fewest recipes that meet a lesson's goal, with the fewest moves between them: the moves,
/// their algorithms and the places that they put right.
pub fn follow(
    recipes: &[Recipe],
    lesson: &Lesson,
    progress: Progress,
) -> (Vec<LayerTurn>, Vec<AlgorithmRun>, Places) {
    let (mut steps, mut endings) = (Vec::new(), Vec::new());
    for top_quarters in 0..4 {
        // Only the top's own corners can need it lined up at the end.
        if top_quarters == 0 || lesson.goal.solved == places::TOP_CORNERS {
            endings.push(Step::new(&Hold::upright()[0], top_quarters, &[]));
        }
        // For the last layer, a rotation does as well as a turn of the top.
        if top_quarters == 0 || lesson.is_for_each_side {
            for hold in Hold::upright() {
                recipes.iter().for_each(|recipe| steps.push(Step::new(hold, top_quarters, recipe)));
            }
        }
    }
    let mut chooser =
        Chooser { lesson, steps: &steps, endings: &endings, path: Vec::new(), best: None };
    let best = (0..=MOST_RECIPES).find_map(|count| {
        chooser.try_steps(&progress, count);
        chooser.best.take()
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
