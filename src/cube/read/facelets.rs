//! Reads facelets: 54 symbols given face by face. The faces come in the order U R F D L B, or in any
//! order with a name before each.

use super::net;
use super::symbols::{Symbols, is_symbol};
use crate::cube::geometry::STICKERS;
use crate::cube::pieces::permutations;
use crate::cube::stickers::PER_FACE;
use crate::cube::{Face, Stickers};
use crate::error::{Cause, Error, Result};
use crate::text::{Span, Text};

/// Facelets have six different symbols, or seven if one is mistyped.
const MAX_KINDS: usize = 7;

const FACE_NAMES: [&[&str]; 6] = [
    &["u", "up", "top", "upper"],
    &["r", "right"],
    &["f", "front"],
    &["d", "down", "bottom"],
    &["l", "left"],
    &["b", "back"],
];

/// Whether a text looks like facelets, perhaps mistyped or cut short.
pub(super) fn has_shape(text: Span, symbols: &Symbols) -> bool {
    // Square brackets around every face, row or sticker are a drawing, and not commutators.
    let boxes = text.count(|next| next == '[');
    let boxed = boxes >= Face::ALL.len()
        && symbols.glyphs.len().abs_diff(STICKERS) <= 1
        && !text.has_any("(){},:");
    let bare = boxed || !text.has_any("[](){}");
    named_faces(text).is_some()
        || bare
            && symbols.glyphs.len() >= min_symbols(symbols)
            && symbols.kinds().len() <= MAX_KINDS
}

/// How many symbols a text needs in order to count as facelets and not as moves. Fewer are needed if
/// it is unlike a scramble, which has digits among its letters and never repeats a letter at once.
fn min_symbols(symbols: &Symbols) -> usize {
    let text = Span(&symbols.glyphs);
    // Digits are amounts only if there are some, and not every symbol is one.
    let has_amounts = (1..text.len()).contains(&text.count(|next| next.is_ascii_digit()));
    let has_repeats = text.windows(2).any(|pair| pair[0].char == pair[1].char);
    PER_FACE
        * match (has_amounts, has_repeats) {
            (false, true) => 2,
            (false, false) if symbols.kinds().len() > 3 => 4,
            _ => 5,
        }
}

pub(super) fn read(text: Span, symbols: &Symbols) -> Result<Stickers<char>> {
    let Some(faces) = named_faces(text) else { return symbols.stickers(text) };
    let mut ordered = Text::default();
    for (face, written) in Face::ALL.into_iter().zip(faces) {
        ordered.0.extend_from_slice(&written);
        let found = written.count(is_symbol);
        if found != PER_FACE {
            return Err(
                written.refusal(Cause::FaceLength { face: face.letter().to_string(), found })
            );
        }
    }
    Symbols::of(ordered.span()).stickers(text)
}

/// The face named at the end of `text`, and the length of what comes before the name.
fn face_name_at_end(text: Span) -> Option<(Face, usize)> {
    let end = text.iter().rposition(|glyph| is_symbol(glyph.char))? + 1;
    let start = text[..end].iter().rposition(|glyph| !is_symbol(glyph.char)).map_or(0, |at| at + 1);
    let name = text.before(end).skip(start);
    let index = FACE_NAMES.iter().position(|names| name.is_any(names))?;
    Some((Face::ALL[index], start))
}

/// Whether a line begins with a face's name and a colon.
pub(super) fn starts_with_face_name(line: Span) -> bool {
    let named = line.find(':').and_then(|colon| face_name_at_end(line.before(colon)));
    named.is_some_and(|(_, start)| !line.before(start).chars().any(is_symbol))
}

/// What follows each face's name in a text such as `U: … Front: …`, if it names all six once.
fn named_faces(text: Span) -> Option<[Span; 6]> {
    let mut faces = [text.before(0); 6];
    let mut rest = text;
    for _ in Face::ALL {
        let colon = rest.iter().rposition(|glyph| glyph.char == ':')?;
        let (face, start) = face_name_at_end(rest.before(colon))?;
        faces[face as usize] = rest.skip(colon + 1).trim_start();
        rest = rest.before(start);
    }
    // Conjugates have colons too, but their parts are not all about as long as a face.
    let is_face = |face: &Span| face.count(is_symbol) > PER_FACE / 2;
    (faces.iter().all(is_face) && !rest.chars().any(is_symbol)).then_some(faces)
}

/// If the stickers would make a legal cube in some other order, an error that says so.
pub(super) fn wrong_order_error(written: &Stickers<char>, text: Span) -> Option<Error> {
    if named_faces(text).is_some() {
        return None;
    }
    let text = text.trim_start();
    if let Some(cube) = net::from_rows(written).legal_cube() {
        return Some(text.refusal(Cause::NetOrder { position: cube.to_string() }));
    }
    permutations(Face::ALL).skip(1).find_map(|faces| {
        let mut stickers = *written;
        for (face, symbols) in faces.into_iter().zip(written.0.chunks(PER_FACE)) {
            stickers.face_mut(face).copy_from_slice(symbols);
        }
        let position = stickers.legal_cube()?.to_string();
        Some(text.refusal(Cause::FaceOrder {
            order: String::from_iter(faces.map(Face::letter)),
            position,
        }))
    })
}
