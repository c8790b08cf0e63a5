//! What the cube's editor shows about the stickers entered so far.

use super::results::ErrorFields;
use crate::cube::{Face, entry};
use crate::error::Result;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspection {
    /// How many stickers of each colour remain to be entered. It is negative if there are too many.
    pub left: ColourCounts,
    /// The entry, plus every blank sticker whose colour follows from the others.
    pub forced: String,
    /// The cube as `read_cube` gives it, once `forced` is complete and legal.
    pub position: Option<String>,
    pub error: Option<ErrorFields>,
    /// Simplest first; empty unless the entry is complete and illegal.
    pub repairs: Vec<Repair>,
    /// Likeliest first; empty unless the entry is complete and illegal.
    pub recolourings: Vec<Recolouring>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
pub struct ColourCounts {
    pub w: i8,
    pub r: i8,
    pub g: i8,
    pub y: i8,
    pub o: i8,
    pub b: i8,
}

/// One or two stickers that, in other colours, make an impossible entry legal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Recolouring {
    pub stickers: Vec<usize>,
    /// The mended entry.
    pub colours: String,
}

/// Faces whose nine stickers, turned clockwise by `quarters`, make an impossible entry legal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Repair {
    pub faces: Vec<FaceRotation>,
    pub colours: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FaceRotation {
    pub face: Face,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "1 | 2 | -1"))]
    pub quarters: i8,
}

impl From<&entry::Repair> for Repair {
    fn from(repair: &entry::Repair) -> Self {
        let faces = repair.faces.iter();
        let faces = faces.map(|turn| FaceRotation { face: turn.face, quarters: turn.quarters });
        Self { faces: faces.collect(), colours: repair.colours.to_string() }
    }
}

/// Inspects an entry of 54 colour letters, with `?` for each blank sticker.
pub fn inspect_stickers(colours: &str) -> Result<Inspection> {
    let inspection = entry::inspect(&colours.parse()?);
    let [w, r, g, y, o, b] = inspection.left;
    Ok(Inspection {
        left: ColourCounts { w, r, g, y, o, b },
        forced: inspection.forced.to_string(),
        position: inspection.cube.map(|cube| cube.to_string()),
        error: inspection.error.as_ref().map(ErrorFields::from),
        repairs: inspection.repairs.iter().map(Repair::from).collect(),
        recolourings: (inspection.recolourings.iter())
            .map(|recolouring| Recolouring {
                stickers: recolouring.stickers.to_vec(),
                colours: recolouring.colours.to_string(),
            })
            .collect(),
    })
}
