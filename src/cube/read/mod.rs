//! Reads a cube as people write it: as moves, facelets, a net or Reid's pieces.

mod doubts;
mod facelets;
mod link;
mod net;
mod reid;
mod respelling;
mod surroundings;
mod symbols;
mod target;
mod wrapping;

pub use target::{Target, read_target};

use super::notation::{self, LayerTurn, Remark};
use super::{Colour, Cube, Stickers, Turn};
use crate::error::{Cause, Error, Result};
use crate::text::{Span, Text, blame_encoding};
use serde::{Deserialize, Serialize};
use symbols::Symbols;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CubeFormat"))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Moves,
    Facelets,
    Net,
    /// Reid's notation: the 12 edges and 8 corners by name.
    Reid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub cube: Cube,
    pub format: Format,
    /// The cube as it should be drawn, in the letters `WYGBRO`.
    pub colours: Stickers,
    /// For moves: those written, with groups expanded.
    pub moves: Option<Vec<LayerTurn>>,
    /// For moves: face turns that make this cube from a solved one held as it is at the end.
    pub turns: Option<Vec<Turn>>,
}

/// Reads a cube. Without a `format`, the text's shape decides, what surrounds the cube is passed over,
/// and moves that could mean two things are refused.
///
/// ```
/// use fewest::cube::{Format, read};
///
/// let reading = read("[R, U]6 // back where it began", None)?;
/// assert_eq!(reading.format, Format::Moves);
/// assert!(reading.cube.is_solved());
/// # Ok::<(), fewest::error::Error>(())
/// ```
pub fn read(text: &str, format: Option<Format>) -> Result<Reading> {
    let original = Text::new(text)?;
    if let (None | Some(Format::Moves), Some(address)) = (format, link::find(original.span())) {
        return link::read(address).map(from_moves);
    }
    let mut text = original.clone();
    wrapping::remove_comments(&mut text)?;
    let mut reading = read_bare(text.clone(), format);
    if format.is_some() {
        return reading;
    }
    // What reads as it stands is never searched, so it cannot come to mean something else.
    if let Err(error) = reading {
        reading = read_within(&mut text, error);
    }
    let is_moves = match &reading {
        Ok(reading) => reading.format == Format::Moves,
        Err(error) => matches!(error.code, "unknown_move" | "several_scrambles"),
    };
    if is_moves {
        doubts::check(text.span().unquote().trim(), original.span())?;
    }
    reading
}

/// Narrows `text`, which gave `error`, to the cube within it and reads that.
fn read_within(text: &mut Text, error: Error) -> Result<Reading> {
    let length = text.0.len();
    respelling::colour_names(text);
    if text.0.len() < length {
        return read_bare(text.clone(), None);
    }
    if error.code == "sticker_count" || format_of(without_title(text.span())) != Format::Moves {
        return Err(error);
    }
    respelling::moves(text);
    match &mut surroundings::runs(text.span())[..] {
        [_, _, ..] if error.code == "several_scrambles" => Err(error),
        [_, second, rest @ ..] => Err(notation::several_scrambles(second.span(), 2 + rest.len())),
        // One letter among other text is more likely a group's name than a move.
        [run] if run.span().trim().len() > 1 => {
            std::mem::swap(text, run);
            read_bare(text.clone(), None)
        }
        _ if text.span().has_any("{") && text.span().has_any("\"") => {
            Err(text.span().trim().refusal(Cause::UnknownJson))
        }
        _ => Err(error),
    }
}

/// Reads a text that has no comments, and nothing around the cube but a number or a grid's title.
fn read_bare(mut text: Text, format: Option<Format>) -> Result<Reading> {
    let sequences = wrapping::remove_list(&mut text);
    let whole = text.span().unquote();
    let body = without_title(notation::skip_numbering(whole).unquote());
    let reading = match format.unwrap_or_else(|| format_of(body)) {
        Format::Moves if sequences > 1 => {
            Err(notation::several_scrambles(whole.trim_start(), sequences))
        }
        Format::Moves => notation::parse(whole).map(from_moves),
        format => read_stickers(body, format),
    };
    reading.map_err(|error| blame_encoding(body, error))
}

fn read_stickers(text: Span, format: Format) -> Result<Reading> {
    let stickers = match format {
        Format::Net => read_net(text)?,
        Format::Reid => reid::read(text)?,
        _ => facelets::read(text, &Symbols::of(text))?,
    };
    let cube = stickers.to_cube().map_err(|error| match format {
        Format::Facelets => facelets::other_order(&stickers, text).unwrap_or(error),
        _ => error,
    })?;
    let colours = Stickers::of(&cube, symbols::colours(stickers.centres()));
    Ok(Reading { cube, format, colours, moves: None, turns: None })
}

/// Reads moves, or a link to them.
pub fn read_moves(text: &str) -> Result<Vec<LayerTurn>> {
    read(text, Some(Format::Moves)).map(|reading| reading.moves.unwrap_or_default())
}

/// The brackets and comments among moves. Moves in a link, a list or a timer's notes have none.
pub fn read_remarks(text: &str) -> Result<Vec<Remark>> {
    let written = Text::new(text)?;
    let mut bare = written.clone();
    wrapping::remove_comments(&mut bare)?;
    Ok(notation::remarks(bare.span(), written.span()).unwrap_or_default())
}

/// The setup and the moves of a link that has both, each as text of its own.
pub fn split_link(text: &str) -> Option<[String; 2]> {
    let text = Text::new(text).ok()?;
    let [setup, moves] = link::parts(link::find(text.span())?).ok()?;
    let written = |part: Option<Text>| {
        Some(part?.span().trim().to_string()).filter(|written| !written.is_empty())
    };
    Some([written(setup)?, written(moves)?])
}

/// Reads a net that is part of a longer text: nine rows, or its 54 symbols on one line. Errors have
/// their places in that text. The stickers are not checked.
pub fn read_net(text: Span) -> Result<Stickers<char>> {
    net::read(text, &Symbols::of(text)).map_err(|error| blame_encoding(text, error))
}

fn format_of(text: Span) -> Format {
    let symbols = &Symbols::of(text);
    if net::is_nearly_exact(symbols) {
        Format::Net
    } else if text.has_any("'") || symbols::has_amounts(text) {
        Format::Moves
    } else if net::is_shaped(symbols) {
        Format::Net
    } else if reid::is_shaped(text) {
        Format::Reid
    } else if facelets::is_shaped(text, symbols) {
        Format::Facelets
    } else {
        Format::Moves
    }
}

/// The text below its first line, if that is a title and the rest looks like stickers. Moves are
/// read from the whole text whatever this returns.
fn without_title(text: Span) -> Span {
    let Some((title, rest)) = text.split_line(|line| line.chars().any(symbols::is_symbol)) else {
        return text;
    };
    let rest = rest.unquote();
    let symbols = Symbols::of(rest);
    // Above one long line, a title that reads as moves is more likely their start.
    let is_title = format_of(rest) != Format::Moves
        && !facelets::is_labelled(title)
        && symbols.is_foreign(title)
        && (symbols.is_grid() || notation::parse(title).is_err());
    if is_title { rest } else { text }
}

fn from_moves(moves: Vec<LayerTurn>) -> Reading {
    let (turns, centres) = notation::face_turns(&moves);
    let cube = Cube::SOLVED.after(&turns);
    let colours = Stickers::of(&cube, centres.map(Colour::of));
    Reading { cube, format: Format::Moves, colours, moves: Some(moves), turns: Some(turns) }
}
