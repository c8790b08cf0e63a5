//! Help for the cube's editor.

use super::values::{ErrorFields, Js, to_js};
use crate::cube::{Face, PartialStickers, entry};
use crate::error::Result;
use js_sys::JsString;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Reads the argument `colours`: 54 colour letters, with `?` for a blank sticker.
pub fn stickers_of(colours: &JsString) -> Result<PartialStickers> {
    colours.as_string().unwrap_or_default().parse()
}

#[derive(Serialize, Tsify)]
pub struct Inspection<'a> {
    /// Nine less the stickers painted in each colour, so negative when there are too many.
    left: ColourCounts,
    /// The entry with every sticker that the others force filled in.
    forced: String,
    /// The canonical text, once `forced` is complete and legal.
    position: Option<String>,
    error: Option<ErrorFields<'a>>,
    /// Simplest first; empty unless the entry is complete and illegal.
    repairs: Vec<Repair>,
    /// Likeliest first; empty unless the entry is complete and illegal.
    slips: Vec<Slip<'a>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "UPPERCASE")]
struct ColourCounts {
    w: i8,
    r: i8,
    g: i8,
    y: i8,
    o: i8,
    b: i8,
}

/// One or two stickers that, in other colours, make an impossible entry legal.
#[derive(Serialize, Tsify)]
struct Slip<'a> {
    stickers: &'a [usize],
    /// The mended entry.
    colours: String,
}

/// Faces whose nine stickers, turned clockwise by `quarters`, make an impossible entry legal.
#[derive(Serialize, Tsify)]
struct Repair {
    faces: Vec<FaceRotation>,
    colours: String,
}

#[derive(Serialize, Tsify)]
struct FaceRotation {
    face: Face,
    #[tsify(type = "1 | 2 | -1")]
    quarters: i8,
}

impl From<&entry::Repair> for Repair {
    fn from(repair: &entry::Repair) -> Self {
        let faces = repair.faces.iter();
        let faces = faces.map(|turn| FaceRotation { face: turn.face, quarters: turn.quarters });
        Self { faces: faces.collect(), colours: repair.colours.to_string() }
    }
}

/// `colours` has `?` for each unpainted sticker.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn inspect_stickers(colours: &JsString) -> Result<Js<Inspection<'static>>> {
    let inspection = entry::inspect(&stickers_of(colours)?);
    let [w, r, g, y, o, b] = inspection.left;
    Ok(to_js(&Inspection {
        left: ColourCounts { w, r, g, y, o, b },
        forced: inspection.forced.to_string(),
        position: inspection.cube.map(|cube| cube.to_string()),
        error: inspection.error.as_ref().map(ErrorFields::from),
        repairs: inspection.repairs.iter().map(Repair::from).collect(),
        slips: (inspection.slips.iter())
            .map(|slip| Slip { stickers: &slip.stickers, colours: slip.colours.to_string() })
            .collect(),
    }))
}
