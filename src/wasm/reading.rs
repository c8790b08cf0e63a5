//! The readers.

use super::options::options;
use super::values::{FromJs, Js, Layout, Text, as_text, bad_argument, js_string, text_of, to_js};
use crate::cube::{
    self, Format as CubeFormat,
    notation::{LayerTurn, Remark},
};
use crate::error::Result;
use crate::gap::{self, Format as GapFormat, ROWS, Rules};
use crate::text::{MAX_INPUT_BYTES, check_size};
use js_sys::{Array, ArrayBuffer, JsString, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Far more rows, or cells in a row, than any layout has.
const LONGEST_ARRAY: u32 = 100;

/// Refuses an overlong input before it is copied in, since this module's memory never shrinks.
pub fn check_length(input: &JsValue) -> Result<()> {
    let least_bytes = match input.dyn_ref::<JsString>() {
        Some(text) => text.length(),
        // The file may be UTF-16.
        None if ArrayBuffer::is_view(input) => {
            input.unchecked_ref::<Uint8Array>().byte_length() / 2
        }
        None => 0,
    };
    check_size(least_bytes as usize, MAX_INPUT_BYTES)
}

/// Reads a layout given as text, bytes or four arrays.
pub fn read_layout(layout: &Layout, rules: Option<Rules>) -> Result<gap::Reading> {
    check_length(layout)?;
    if let Some(text) = as_text(layout)? {
        return gap::read(&text, rules);
    }
    let mut rows = Vec::with_capacity(ROWS);
    for row in items(layout)? {
        rows.push(items(&row)?.iter().map(cell_text).collect::<Result<_>>()?);
    }
    gap::read_rows(&rows, rules)
}

fn items(value: &JsValue) -> Result<Vec<JsValue>> {
    if !Array::is_array(value) {
        return Err(bad_argument("layout", "text, a Uint8Array or an array of four arrays", value));
    }
    let array: &Array = value.unchecked_ref();
    if array.length() > LONGEST_ARRAY {
        return Err(bad_argument("layout", "four arrays of at most 14 cards", value));
    }
    Ok(array.to_vec())
}

fn cell_text(cell: &JsValue) -> Result<String> {
    /// No card's name is near this long, and a message quotes less.
    const LONGEST_CELL: u32 = 1000;
    match cell.dyn_ref::<JsString>() {
        Some(text) if text.length() <= LONGEST_CELL => Ok(text.into()),
        None if cell.is_null() => Ok(String::new()),
        None if cell.as_f64().is_some() => Ok(js_string(cell)),
        _ => Err(bad_argument("card", "a number or a name", cell)),
    }
}

pub fn cube_reading(cube: &Text, format: Option<CubeFormat>) -> Result<cube::Reading> {
    check_length(cube)?;
    cube::read(&text_of(cube, "cube")?, format)
}

options! {
    pub struct ReadGapOptions {
        rules: Rules = choice(),
    }
}

#[derive(Serialize, Tsify)]
pub struct GapReading {
    /// Rows of numbers joined by ` / `, gaps as `0`.
    position: String,
    /// Whether the input had no gaps, or four.
    format: GapFormat,
    rules: Rules,
    ranks: u8,
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn read_gap(layout: &Layout, options: Option<Js<ReadGapOptions>>) -> Result<Js<GapReading>> {
    let ReadGapOptions { rules } = ReadGapOptions::read(&options.into())?;
    let gap::Reading { board, format } = read_layout(layout, rules)?;
    let (position, rules, ranks) = (board.to_string(), board.rules(), board.ranks());
    Ok(to_js(&GapReading { position, format, rules, ranks }))
}

options! {
    pub struct ReadCubeOptions {
        format: CubeFormat = choice(),
    }
}

#[derive(Serialize, Tsify)]
pub struct CubeReading {
    /// 54 facelets in Kociemba's order, named by the centres as they now lie.
    position: String,
    /// How the input was read. A link is read as moves.
    format: CubeFormat,
    /// 54 letters of `WYGBRO`: the input's own colours if it named them, else the usual ones.
    colours: String,
    /// The moves as read, with groups expanded; `null` if the input was stickers.
    moves: Option<Vec<LayerTurn>>,
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn read_cube(cube: &Text, options: Option<Js<ReadCubeOptions>>) -> Result<Js<CubeReading>> {
    let ReadCubeOptions { format } = ReadCubeOptions::read(&options.into())?;
    let cube::Reading { cube, format, colours, moves, .. } = cube_reading(cube, format)?;
    let (position, colours) = (cube.to_string(), colours.to_string());
    Ok(to_js(&CubeReading { position, format, colours, moves }))
}

/// The brackets and comments among an author's moves.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn read_remarks(moves: &Text) -> Result<Js<Remarks>> {
    check_length(moves)?;
    Ok(to_js(&Remarks(cube::read_remarks(&text_of(moves, "moves")?)?)))
}

#[derive(Serialize, Tsify)]
pub struct Remarks(Vec<Remark>);

/// The setup and the moves of a link that has both.
#[derive(Serialize, Tsify)]
pub struct LinkParts(Option<[String; 2]>);

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn split_link(text: &Text) -> Result<Js<LinkParts>> {
    check_length(text)?;
    Ok(to_js(&LinkParts(cube::split_link(&text_of(text, "cube")?))))
}

/// A file's bytes as text, for a box that the user can edit.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn decode_text(bytes: &Uint8Array) -> Result<String> {
    text_of(bytes, "file")
}
