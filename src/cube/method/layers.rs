//! Applies [`CASES`], the table of the beginner's method, to a cube: how far the cube has come, which
//! cases fit it, and the moves that follow from them.

use super::CubeState;
use super::algorithms::{self, AlgorithmRun};
use super::cases::{CASES, Case, CaseName, CaseView};
use super::stages::{LAYERS, LayersStage, StageSpec, Strategy};
use crate::cube::goals::places::Places;
use crate::cube::goals::{Hold, StickerPermutation};
use crate::cube::notation::LayerTurn;
use crate::cube::{Cube, Face, Turn};
use crate::random::Random;
use serde::Serialize;

/// The number of stages up to the end of the cross: the hold and four edges.
const THROUGH_CROSS: usize = 5;
/// The number of stages up to the end of the first layer.
const THROUGH_FIRST_LAYER: usize = THROUGH_CROSS + 4;
/// No stage needs more cases than this.
const MAX_CASES: usize = 3;

/// A case within a stage: its moves from `start` up to but not including `end`. They begin with the
/// turns that make the cube look like the case's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CaseRun {
    pub name: CaseName,
    pub start: usize,
    pub end: usize,
}

/// A way to make a cube look like the picture of a case.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CaseMatch {
    /// An index into the table.
    pub case: usize,
    /// An index into that case's pictures.
    pub picture: usize,
    /// A turn of one face and then a rotation, either of which may be left out.
    pub setup: Vec<LayerTurn>,
}

/// How far a cube has come, and how to go on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NextCases {
    /// The rotations that bring the first layer to the bottom. The other fields are about the cube
    /// after them.
    pub hold: &'static [LayerTurn],
    /// How many of the method's stages are done, counting the hold and each repetition.
    pub done: usize,
    /// The stage to do next, or `null` if the cube is solved.
    pub stage: Option<LayersStage>,
    /// Every way in which that stage's pictures fit. The method takes the first.
    pub matches: Vec<CaseMatch>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CasePicture {
    /// 54 facelets, with `?` for any colour and `x` on a piece that is not yet right.
    pub facelets: String,
    /// The stickers that tell this case from the others.
    pub telling: Vec<usize>,
}

/// A row of the table, written out for drawing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CaseDescription {
    pub name: CaseName,
    pub stage: LayersStage,
    pub view: CaseView,
    pub pictures: Vec<CasePicture>,
    pub moves: Vec<LayerTurn>,
    pub algorithms: Vec<AlgorithmRun>,
}

pub fn describe_cases() -> Vec<CaseDescription> {
    let describe = |case: &Case| {
        let mut moves = Vec::new();
        let algorithms = algorithms::append(case.sequences, &mut moves);
        let pictures = case.pictures().into_iter().map(|picture| CasePicture {
            facelets: picture.facelets(),
            telling: picture.telling_stickers(),
        });
        let Case { name, stage, view, .. } = *case;
        CaseDescription { name, stage, view, pictures: pictures.collect(), moves, algorithms }
    };
    CASES.iter().map(describe).collect()
}

/// How many stages need no moves, with the D layer as the first layer.
fn stages_done(cube: StickerPermutation) -> usize {
    let mut state = CubeState { cube, solved_places: 0 };
    for (index, stage_spec) in LAYERS.iter().enumerate() {
        let Some(pieces) = stage_spec.pieces_if_done(&state) else { return index };
        state.solved_places |= stage_spec.solved_places(pieces);
    }
    LAYERS.len()
}

fn held_with_down(cube: &Cube, face: Face) -> StickerPermutation {
    Hold::taking(face, Face::D).conjugate(&StickerPermutation::of(cube))
}

/// The face whose layer, taken as the first, leaves the fewest stages to do. A tie goes to
/// `preferred`, and then to D, which needs no rotation. A solved cube is left as it is.
pub fn furthest_face(cube: &Cube, preferred: Face) -> Face {
    let progress = |&face: &Face| {
        let held = held_with_down(cube, face);
        // A whole cross or layer counts even if it is one turn away from its centres.
        let once_turned = (1..4).map(|quarters| {
            let turn = StickerPermutation::of_turns(&[Turn::new(Face::D, quarters).into()]);
            stages_done(held.then(&turn)).min(THROUGH_FIRST_LAYER)
        });
        once_turned.filter(|&done| done >= THROUGH_CROSS).fold(stages_done(held), usize::max)
    };
    if cube.is_solved() {
        return Face::D;
    }
    // Of equal elements, `max_by_key` gives the last.
    Face::ALL.into_iter().chain([Face::D, preferred]).max_by_key(progress).unwrap_or(preferred)
}

/// Every way in which a stage's pictures fit, in the order of the table. Within a case, the way with
/// the shortest setup comes first.
fn matches(stage: LayersStage, cube: &StickerPermutation) -> Vec<CaseMatch> {
    let mut found = Vec::new();
    for (index, case) in CASES.iter().enumerate().filter(|(_, case)| case.stage == stage) {
        let pictures = case.pictures();
        for setup in setups(case.aligns) {
            let seen = Hold::relabel_by_centres(&cube.then(&StickerPermutation::of_turns(&setup)));
            if let Some(picture) = pictures.iter().position(|picture| picture.fits(&seen)) {
                found.push(CaseMatch { case: index, picture, setup });
            }
        }
    }
    found
}

/// The ways to turn a face, if one may be turned, and then the whole cube. Those that turn no face
/// come first, since a rotation counts as no move.
fn setups(aligns: Option<Face>) -> Vec<Vec<LayerTurn>> {
    let holds = Hold::keeping_up();
    let mut setups: Vec<_> = holds.iter().map(|hold| hold.rotations.clone()).collect();
    let Some(face) = aligns else { return setups };
    for hold in holds {
        for quarters in 1..4 {
            setups.push([&[Turn::new(face, quarters).into()], &hold.rotations[..]].concat());
        }
    }
    setups
}

/// Says how to go on when `first_face` is the face of the first layer.
pub fn next_cases(cube: &Cube, first_face: Face) -> NextCases {
    let held = held_with_down(cube, first_face);
    let done = stages_done(held);
    let stage = match LAYERS.get(done).map(|stage_spec| stage_spec.strategy) {
        Some(Strategy::Cases(stage)) => Some(stage),
        _ => None,
    };
    let matches = stage.map_or(Vec::new(), |stage| matches(stage, &held));
    NextCases { hold: &Hold::taking(first_face, Face::D).rotations, done, stage, matches }
}

/// What following the table gives for one stage.
#[derive(Default)]
pub(super) struct Followed {
    pub moves: Vec<LayerTurn>,
    pub algorithms: Vec<AlgorithmRun>,
    pub cases: Vec<CaseRun>,
    /// Where the pieces that the stage is about lie at its end.
    pub pieces: Places,
}

/// Uses the first case that fits, again and again, until the stage's goal is met.
pub(super) fn follow(stage: LayersStage, stage_spec: &StageSpec, mut state: CubeState) -> Followed {
    let mut followed = Followed::default();
    loop {
        if let Some(pieces) = stage_spec.pieces_if_done(&state) {
            return Followed { pieces, ..followed };
        }
        let Followed { moves, algorithms, cases, .. } = &mut followed;
        assert!(cases.len() < MAX_CASES, "the cases lead to the goal");
        let found = matches(stage, &state.cube).into_iter().next().expect("some case always fits");
        let (case, start) = (&CASES[found.case], moves.len());
        moves.extend(found.setup);
        algorithms.extend(algorithms::append(case.sequences, moves));
        cases.push(CaseRun { name: case.name, start, end: moves.len() });
        state = state.after(&StickerPermutation::of_turns(&moves[start..]));
    }
}

/// A random cube on which `wanted` is the first stage that has moves, if white is on U. For any
/// stage but the hold, that means that its first layer is D.
pub fn random_cube_at(wanted: LayersStage, random: &mut Random) -> Cube {
    loop {
        let cube = solve_up_to(wanted, &Cube::random(random));
        let next = next_cases(&cube, furthest_face(&cube, Face::U));
        let stage = if next.hold.is_empty() { next.stage } else { Some(LayersStage::Hold) };
        if stage == Some(wanted) {
            return cube;
        }
    }
}

/// Does the stages before `wanted`. Their moves do not depend on the pieces of later stages, which
/// therefore stay as random as they were.
fn solve_up_to(wanted: LayersStage, cube: &Cube) -> Cube {
    let mut state = CubeState { cube: StickerPermutation::of(cube), solved_places: 0 };
    for stage_spec in &LAYERS {
        let Strategy::Cases(stage) = stage_spec.strategy else { continue };
        if stage >= wanted {
            break;
        }
        let Followed { moves, pieces, .. } = follow(stage, stage_spec, state);
        state = state.after(&StickerPermutation::of_turns(&moves));
        state.solved_places |= stage_spec.solved_places(pieces);
    }
    state.cube.cube()
}
