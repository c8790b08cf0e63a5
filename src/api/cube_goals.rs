//! The options `goal` and `until`, and whether a cube meets them.

use super::options::quoted;
use super::solve_cube::CubeOptions;
use crate::cube::goals::{Goal, Until};
use crate::cube::notation::LayerTurn;
use crate::cube::{self, Cube, PartialStickers, Target};
use crate::error::{Error, Result};
use serde::Serialize;

/// The goal that a caller has asked for.
pub struct CubeGoal {
    pub goal: Goal,
    /// The cube to reach, if the goal was given as one or left out.
    pub cube: Option<Cube>,
    /// The stickers, if the goal was given with some of them blank.
    pub mask: Option<PartialStickers>,
}

impl CubeGoal {
    pub(super) fn whole_cube(&self) -> Result<Cube> {
        self.cube.ok_or_else(|| Error::bad_option("goal", "a whole cube", "part of one"))
    }
}

pub(super) fn read_goal(until: Option<Until>, goal: Option<&str>) -> Result<CubeGoal> {
    if let Some(until) = until {
        return Ok(CubeGoal { goal: until.goal(), cube: None, mask: None });
    }
    Ok(match goal.map_or(Ok(Target::Cube(Cube::SOLVED)), read_target)? {
        Target::Cube(cube) => CubeGoal { goal: Goal::exactly(&cube), cube: Some(cube), mask: None },
        Target::Mask(mask) => {
            let goal = Goal::painted(&mask).map_err(Error::in_goal)?;
            CubeGoal { goal, cube: None, mask: Some(mask) }
        }
    })
}

fn read_target(goal: &str) -> Result<Target> {
    // Some names also read as moves: "dr" is two wide moves.
    let name = goal.trim().to_ascii_lowercase();
    if Until::named(&name).is_some() {
        let expected = format!("a cube (for the goal of this name, use until: \"{name}\")");
        return Err(Error::bad_option("goal", &expected, &quoted(goal)).relating("use", "until"));
    }
    cube::read_target(goal).map_err(Error::in_goal)
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GoalInspection {
    /// Whether the cube meets the goal.
    pub met: bool,
    /// With `anywhere`, the rotations after which it does.
    pub hold: &'static [LayerTurn],
    /// For a goal with blank stickers: its 54 facelets, each a colour's letter or `?`.
    pub mask: Option<String>,
}

pub fn inspect_goal(cube: &str, options: &CubeOptions) -> Result<GoalInspection> {
    let CubeGoal { goal, mask, .. } = options.check()?;
    let hold = goal.met_by(&cube.parse()?, options.is_anywhere());
    let mask = mask.map(|mask| mask.to_string());
    Ok(GoalInspection { met: hold.is_some(), hold: hold.unwrap_or_default(), mask })
}
