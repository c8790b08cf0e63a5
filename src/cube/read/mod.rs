//! Reads a cube as people write it: as moves, facelets, a net or Reid's notation.
//!
//! A text is first read as it stands. If that fails, it is searched for a cube among other text, such
//! as a timer's export. Finally, moves that could mean something else are refused.
//! docs/input-formats.md describes all this for users.

mod ambiguity;
mod cells;
mod facelets;
mod link;
mod lists;
mod names;
mod net;
mod other_puzzles;
mod reid;
mod respelling;
mod surroundings;
mod symbols;
mod target;

pub use target::{Target, read_partial, read_target};

use super::notation::{self, LayerTurn, Remark};
use super::{Colour, Cube, Stickers, Turn};
use crate::error::{Cause, Error, Result};
use crate::text::{Span, Text, blame_encoding};
use names::NameCells;
use serde::{Deserialize, Serialize};
use symbols::Symbols;

/// A way to write a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CubeFormat"))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// The moves that make the cube from a solved one.
    Moves,
    /// The 54 stickers, face by face.
    Facelets,
    /// The 54 stickers as an unfolded cube.
    Net,
    /// Reid's notation: the 12 edges and 8 corners by name.
    Reid,
}

/// A cube, and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub cube: Cube,
    pub format: Format,
    /// The colours in which to draw the cube. They are the text's own if it names colours.
    pub colours: Stickers,
    /// If the text was moves, those moves with their brackets expanded.
    pub moves: Option<Vec<LayerTurn>>,
    /// If the text was moves, the same as plain face turns, for the cube as it is held at the end.
    pub turns: Option<Vec<Turn>>,
}

/// Reads a cube. With a `format`, the text is taken exactly as it stands. Without one, the format is
/// told from the text's shape, any text around the cube is skipped, and ambiguous moves are refused.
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
    let bare = notation::without_comments(&original)?;
    if format.is_some() {
        return read_whole(&bare, format);
    }
    let mut found = bare.clone();
    let reading = find_cube(&mut found, NameCells::Skip);
    let moves = found.span().unquote().trim();
    match &reading {
        Ok(Reading { format: Format::Moves, .. }) => {
            other_puzzles::check_labels(original.span(), bare.span(), moves)?;
            ambiguity::check(original.span(), moves)?;
            names::check(moves)?;
        }
        Ok(_) => {}
        // Both of these can name a truer cause than the parser's.
        Err(error) => {
            other_puzzles::check_unreadable(bare.span(), error)?;
            if matches!(error.code, "unknown_move" | "several_scrambles") {
                ambiguity::check(original.span(), moves)?;
            }
        }
    }
    reading
}

/// Reads the moves of a cube that was saved in a link or a game. Nothing is refused as ambiguous and
/// no name is skipped, so that what a person saved stays the cube that it was when they saved it.
pub fn read_stored_moves(text: &str) -> Option<Vec<LayerTurn>> {
    read_moves(text).ok().or_else(|| {
        let mut bare = notation::without_comments(&Text::new(text).ok()?).ok()?;
        find_cube(&mut bare, NameCells::ReadAsMoves).ok()?.moves
    })
}

/// Reads a text without comments. If the cube is only a part of it, `text` is narrowed to that part.
fn find_cube(text: &mut Text, name_cells: NameCells) -> Result<Reading> {
    // A text that reads as it stands is never searched, so it cannot come to mean something else.
    let error = match read_whole(text, None) {
        Ok(reading) => return Ok(reading),
        Err(error) => error,
    };
    if respelling::shorten_colour_names(text) {
        return read_whole(text, None);
    }
    if error.code == "sticker_count" || format_of(without_title(text.span())) != Format::Moves {
        return Err(error);
    }
    respelling::standardise_moves(text);
    let sequences = surroundings::move_sequences(text.span(), name_cells);
    match &sequences[..] {
        [_, _, ..] if error.code == "several_scrambles" => Err(error),
        [first, _] if first.span().trim().len() == 1 => {
            Err(names::ambiguous_name_error(first.span().trim()))
        }
        [_, second, ..] => Err(notation::several_scrambles(second.span(), sequences.len())),
        // One letter among other text is more likely the name of a group of competitors than a move.
        [only] if only.span().trim().len() > 1 => {
            *text = only.clone();
            respelling::hyphens_to_primes(text);
            read_whole(text, None)
        }
        _ => Err(unknown_json(text.span()).unwrap_or(error)),
    }
}

fn unknown_json(text: Span) -> Option<Error> {
    (text.has_any("{") && text.has_any("\"")).then(|| text.trim().refusal(Cause::UnknownJson))
}

/// Reads a text without comments that is all one cube, apart from a number or a title before it.
fn read_whole(text: &Text, format: Option<Format>) -> Result<Reading> {
    let mut text = text.clone();
    let scrambles = lists::remove_list_syntax(&mut text);
    let whole = text.span().unquote();
    let body = without_title(notation::skip_numbering(whole).unquote());
    let reading = match format.unwrap_or_else(|| format_of(body)) {
        Format::Moves if scrambles > 1 => {
            Err(notation::several_scrambles(whole.trim_start(), scrambles))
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
        Format::Facelets => facelets::wrong_order_error(&stickers, text).unwrap_or(error),
        _ => error,
    })?;
    let colours = Stickers::of(&cube, symbols::scheme_of(stickers.centres()));
    Ok(Reading { cube, format, colours, moves: None, turns: None })
}

/// Reads moves, or a link to them.
pub fn read_moves(text: &str) -> Result<Vec<LayerTurn>> {
    read(text, Some(Format::Moves)).map(|reading| reading.moves.unwrap_or_default())
}

/// The brackets and comments among moves. The list is empty for moves that are in a link or a list,
/// or that have a timer's annotations.
pub fn read_remarks(text: &str) -> Result<Vec<Remark>> {
    let written = Text::new(text)?;
    let bare = notation::without_comments(&written)?;
    Ok(notation::remarks(bare.span(), written.span()).unwrap_or_default())
}

/// The setup and the moves of a link as two texts, if it has both.
pub fn split_link(text: &str) -> Option<[String; 2]> {
    let text = Text::new(text).ok()?;
    let [setup, moves] = link::parts(link::find(text.span())?).ok()?;
    let written = |part: Option<Text>| {
        Some(part?.span().trim().to_string()).filter(|written| !written.is_empty())
    };
    Some([written(setup)?, written(moves)?])
}

/// Reads a net that is part of a longer text, as nine rows or as 54 symbols on one line. Errors have
/// their places in the longer text. It is not checked that the stickers make a cube.
pub fn read_net(text: Span) -> Result<Stickers<char>> {
    net::read(text, &Symbols::of(text)).map_err(|error| blame_encoding(text, error))
}

/// Tells the format from the shape of a text.
fn format_of(text: Span) -> Format {
    let symbols = &Symbols::of(text);
    if net::is_nearly_exact(symbols) {
        Format::Net
    } else if text.has_any("'") || symbols::is_moves_with_amounts(text) {
        Format::Moves
    } else if net::has_shape(symbols) {
        Format::Net
    } else if reid::has_shape(text) {
        Format::Reid
    } else if facelets::has_shape(text, symbols) {
        Format::Facelets
    } else {
        Format::Moves
    }
}

/// Drops the first line if it is a title above stickers.
fn without_title(text: Span) -> Span {
    let Some((title, rest)) = text.split_line(|line| line.chars().any(symbols::is_symbol)) else {
        return text;
    };
    let rest = rest.unquote();
    let symbols = Symbols::of(rest);
    // Unless a grid follows, a first line that reads as moves is more likely the start of a scramble.
    let is_title = format_of(rest) != Format::Moves
        && !facelets::starts_with_face_name(title)
        && symbols.cannot_be_row(title)
        && (symbols.is_grid() || notation::parse(title).is_err());
    if is_title { rest } else { text }
}

fn from_moves(moves: Vec<LayerTurn>) -> Reading {
    let (turns, centres) = notation::face_turns(&moves);
    let cube = Cube::SOLVED.after(&turns);
    let colours = Stickers::of(&cube, centres.map(Colour::of));
    Reading { cube, format: Format::Moves, colours, moves: Some(moves), turns: Some(turns) }
}
