//! 54 symbols face by face, in Kociemba's order or with each face named.

use super::net;
use super::symbols::{Symbols, is_symbol};
use crate::cube::geometry::STICKERS;
use crate::cube::stickers::PER_FACE;
use crate::cube::{Face, Stickers};
use crate::error::{Cause, Error, Result};
use crate::text::{Span, Text};

/// Six colours and a slip.
const MOST_KINDS: usize = 7;

const FACE_NAMES: [[&str; 4]; 6] = [
    ["u", "up", "top", "upper"],
    ["r", "right", "right", "right"],
    ["f", "front", "front", "front"],
    ["d", "down", "bottom", "bottom"],
    ["l", "left", "left", "left"],
    ["b", "back", "back", "back"],
];

pub(super) fn is_shaped(text: Span, symbols: &Symbols) -> bool {
    // Square brackets around every face, row or sticker are a drawing and no notation.
    let boxes = text.count(|next| next == '[');
    let boxed = boxes >= Face::ALL.len()
        && symbols.glyphs.len().abs_diff(STICKERS) <= 1
        && !text.has_any("(){},:");
    let bare = boxed || !text.has_any("[](){}");
    labelled_faces(text).is_some()
        || bare
            && symbols.glyphs.len() >= least_symbols(symbols)
            && symbols.kinds().len() <= MOST_KINDS
}

/// From how many bare symbols on a text is stickers, perhaps cut short, and not moves. A scramble has
/// amounts among its letters, and does not name a face twice running.
fn least_symbols(symbols: &Symbols) -> usize {
    let text = Span(&symbols.glyphs);
    let has_amounts = (1..text.len()).contains(&text.count(|next| next.is_ascii_digit()));
    let has_twins = text.windows(2).any(|pair| pair[0].char == pair[1].char);
    PER_FACE
        * match (has_amounts, has_twins) {
            (false, true) => 2,
            (false, false) if symbols.kinds().len() > 3 => 4,
            _ => 5,
        }
}

pub(super) fn read(text: Span, symbols: &Symbols) -> Result<Stickers<char>> {
    let Some(faces) = labelled_faces(text) else { return symbols.stickers(text) };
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
fn label(text: Span) -> Option<(Face, usize)> {
    let end = text.iter().rposition(|glyph| is_symbol(glyph.char))? + 1;
    let start = text[..end].iter().rposition(|glyph| !is_symbol(glyph.char)).map_or(0, |at| at + 1);
    let name = text.before(end).skip(start);
    let index = FACE_NAMES.iter().position(|names| names.iter().any(|other| name.is(other)))?;
    Some((Face::ALL[index], start))
}

/// Whether a line begins with a face's name and a colon.
pub(super) fn is_labelled(line: Span) -> bool {
    let named = line.find(':').and_then(|colon| label(line.before(colon)));
    named.is_some_and(|(_, start)| !line.before(start).chars().any(is_symbol))
}

/// What follows each face's name in a text such as `U: … Front: …`, if it names all six once.
fn labelled_faces(text: Span) -> Option<[Span; 6]> {
    let mut faces = [text.before(0); 6];
    let mut rest = text;
    for _ in Face::ALL {
        let colon = rest.iter().rposition(|glyph| glyph.char == ':')?;
        let (face, start) = label(rest.before(colon))?;
        faces[face as usize] = rest.skip(colon + 1).trim_start();
        rest = rest.before(start);
    }
    // A conjugate has colons too, but its parts are not all near a face's length.
    let is_face = |face: &Span| face.count(is_symbol) > PER_FACE / 2;
    (faces.iter().all(is_face) && !rest.chars().any(is_symbol)).then_some(faces)
}

/// The error for stickers that are a legal cube only when taken in some other order.
pub(super) fn other_order(written: &Stickers<char>, text: Span) -> Option<Error> {
    if labelled_faces(text).is_some() {
        return None;
    }
    let text = text.trim_start();
    if let Some(cube) = net::from_rows(written).legal_cube() {
        return Some(text.refusal(Cause::NetOrder { position: cube.to_string() }));
    }
    const ORDERS: usize = 6 * 5 * 4 * 3 * 2;
    (1..ORDERS).find_map(|mut number| {
        let (mut stickers, mut unused, mut order) = (*written, Face::ALL.to_vec(), String::new());
        for colours in written.0.chunks(PER_FACE) {
            let choices = unused.len();
            let face = unused.remove(number % choices);
            number /= choices;
            stickers.0[face as usize * PER_FACE..][..PER_FACE].copy_from_slice(colours);
            order.push(face.letter());
        }
        let position = stickers.legal_cube()?.to_string();
        Some(text.refusal(Cause::FaceOrder { order, position }))
    })
}
