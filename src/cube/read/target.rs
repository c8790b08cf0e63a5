//! Reads the option `goal`. It is a cube in any format, or a mask: stickers of which some are `?`,
//! which stands for any colour. A cube that has been seen only in part is written in the same way.

use super::symbols::{self, Symbols};
use super::{Format, facelets, format_of, link, lists, net, read, without_title};
use crate::cube::geometry::STICKERS;
use crate::cube::notation::without_comments;
use crate::cube::stickers::{BLANK, centre_of};
use crate::cube::{Cube, Face, PartialStickers, Stickers};
use crate::error::{Cause, Place, Result};
use crate::text::Text;

/// What a search is asked to reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Cube(Cube),
    /// A mask. It has not been checked that any cube matches it.
    Mask(PartialStickers),
}

pub fn read_target(text: &str) -> Result<Target> {
    let error = match read_mask(text) {
        Ok(Some(mask)) => return Ok(Target::Mask(mask)),
        Ok(None) => return Ok(Target::Cube(read(text, None)?.cube)),
        Err(error) => error,
    };
    // The text may still be a whole cube that uses `?` as one of its six colours.
    let cube = read(text, None).ok().filter(|reading| reading.format != Format::Moves);
    cube.map(|reading| Target::Cube(reading.cube)).ok_or(error)
}

/// Reads a cube of which any stickers but the centres may be `?`. Unless it is a whole cube, it is
/// not checked that any cube has these stickers.
pub fn read_partial(text: &str) -> Result<PartialStickers> {
    let Some(written) = read_symbols(text)? else { return Ok(read(text, None)?.colours.into()) };
    check_centres_given(&written)?;
    written.check_centres_differ()?;
    colours_of(&written)
}

/// Returns `None` unless the text is facelets or a net with a `?` in it.
fn read_mask(text: &str) -> Result<Option<PartialStickers>> {
    let Some(written) = read_symbols(text)? else { return Ok(None) };
    check_centres_given(&written)?;
    colours_of(&written).map(Some)
}

/// The symbols as they are written, if the text is facelets or a net with a `?` in it.
fn read_symbols(text: &str) -> Result<Option<Stickers<char>>> {
    let text = Text::new(text)?;
    if link::find(text.span()).is_some() {
        return Ok(None);
    }
    let mut text = without_comments(&text)?;
    lists::remove_list_syntax(&mut text);
    let body = without_title(text.span().unquote());
    let symbols = Symbols::of(body);
    let written = match format_of(body) {
        _ if !body.has_any("?") => return Ok(None),
        Format::Net => net::read(body, &symbols)?,
        Format::Facelets => facelets::read(body, &symbols)?,
        // A mask with a mistyped sticker has too many different symbols to be recognised as facelets.
        _ if symbols.glyphs.len() == STICKERS && body.count(|next| next == BLANK) > 2 => {
            symbols.stickers(body)?
        }
        _ => return Ok(None),
    };
    Ok(Some(written))
}

fn check_centres_given(written: &Stickers<char>) -> Result<()> {
    let mut stickers = Face::ALL.map(centre_of).to_vec();
    stickers.retain(|&centre| written.0[centre] == BLANK);
    if stickers.is_empty() {
        Ok(())
    } else {
        Err(Cause::UnpaintedCentre.at(Place::Stickers { stickers }))
    }
}

/// Gives each symbol the colour of the centre that has it.
fn colours_of(written: &Stickers<char>) -> Result<PartialStickers> {
    let centres = written.centres();
    let scheme = symbols::scheme_of(centres);
    let face_with = |symbol: char| centres.iter().position(|&centre| centre == symbol);
    let mask = Stickers(written.0.map(|symbol| face_with(symbol).map(|face| scheme[face])));
    let is_unknown = |&at: &usize| mask.0[at].is_none() && written.0[at] != BLANK;
    let stickers: Vec<usize> = (0..STICKERS).filter(is_unknown).collect();
    if stickers.is_empty() {
        Ok(mask)
    } else {
        Err(Cause::ConflictingStickers.at(Place::Stickers { stickers }))
    }
}
