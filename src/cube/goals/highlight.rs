//! The stickers that a picture shows in colour, from the words of the `highlight` attribute.

use super::places::{self, ALL_CENTRES, ALL_CORNERS, ALL_EDGES};
use super::{Arrangement, Until, list_bits, mask_of};
use crate::cube::stickers::PER_FACE;
use crate::cube::{Cube, Face};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StickerHighlight {
    /// Where the picked stickers lie on the cube, in rising order.
    pub stickers: Vec<usize>,
    /// The first word that picks none, as it was written.
    pub unknown: Option<String>,
}

/// Words name stickers by their homes, so that they are followed wherever they go: a piece (`UF`),
/// all pieces on some faces (`U*`), `centres`, `edges`, `corners`, one sticker (`U1` to `B9`) or a
/// named goal. A piece goes before a goal, so the goal `dr` is written `until:dr`.
pub fn highlight(text: &str, cube: &Cube) -> StickerHighlight {
    let (mut homes, mut unknown, mut word) = (0, None, String::new());
    for next in text.chars().chain([' ']) {
        if next != ',' && !next.is_whitespace() {
            word.push(next);
        } else if !word.is_empty() {
            let picked = pick(&word.to_ascii_lowercase());
            homes |= picked;
            let written = std::mem::take(&mut word);
            unknown = unknown.or((picked == 0).then_some(written));
        }
    }
    StickerHighlight { stickers: list_bits(Arrangement::of(cube).positions(homes)), unknown }
}

#[inline(never)]
fn pick(word: &str) -> u64 {
    let pieces = match word.as_bytes() {
        b"centres" | b"centers" => ALL_CENTRES,
        b"edges" => ALL_EDGES,
        b"corners" => ALL_CORNERS,
        &[letter, number @ b'1'..=b'9'] => {
            let first = face_named(letter).map_or(0, |face| 1 << (face as usize * PER_FACE));
            return first << (number - b'1');
        }
        [letters @ .., b'*'] => pieces_on(letters, true),
        letters => pieces_on(letters, false),
    };
    match Until::named(word.strip_prefix("until:").unwrap_or(word)) {
        Some(until) if pieces == 0 => until.demand().stickers(),
        _ => places::stickers_on(pieces),
    }
}

fn face_named(letter: u8) -> Option<Face> {
    Face::from_letter(letter.to_ascii_uppercase().into())
}

/// The pieces that belong on these faces, each named once, and on no others unless `or_more`.
#[inline(never)]
fn pieces_on(letters: &[u8], or_more: bool) -> u64 {
    let named = letters
        .iter()
        .fold(0_u8, |named, &letter| named | face_named(letter).map_or(0, |face| 1 << face as u8));
    if named == 0 || named.count_ones() as usize != letters.len() {
        return 0;
    }
    let compared = if or_more { named } else { u8::MAX };
    mask_of(places::COUNT, &|place| places::faces(place) & compared == named)
}
