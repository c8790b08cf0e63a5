//! Reads Michael Reid's notation, which lists the piece in each of twenty places. A piece is named by
//! the faces to which its colours belong.

use super::symbols::is_symbol;
use crate::cube::geometry::{self, STICKERS};
use crate::cube::stickers::piece_kind;
use crate::cube::{Face, Stickers};
use crate::error::{Cause, Result};
use crate::text::Span;
use std::array;

/// The places in order. This text is also the solved cube.
const PLACES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";
const EDGES: usize = geometry::EDGES.len();
const PIECES: usize = EDGES + geometry::CORNERS.len();

fn words(text: Span) -> impl Iterator<Item = Span> + Clone {
    text.split(|next| !is_symbol(next))
}

/// Whether the words are pairs and then triples of letters, perhaps mistyped or cut short.
pub(super) fn has_shape(text: Span) -> bool {
    let lengths: Vec<usize> = words(text).take(PIECES + 3).map(|word| word.len()).collect();
    let (edges, corners) = lengths.split_at(lengths.len().min(EDGES));
    let wrong_lengths = edges.iter().filter(|&&length| length != 2).count()
        + corners.iter().filter(|&&length| length != 3).count();
    let wrong_letters = text.count(|next| is_symbol(next) && face_of(next).is_none());
    let mistakes_allowed = if lengths.len() + 1 >= PIECES { 2 } else { 0 };
    corners.contains(&3)
        && lengths.len() <= PIECES + 2
        && wrong_lengths + wrong_letters <= mistakes_allowed
        && !text.has_any("[](){}")
}

fn face_of(letter: char) -> Option<Face> {
    Face::from_letter(letter.to_ascii_uppercase())
}

pub(super) fn read(text: Span) -> Result<Stickers<char>> {
    let found = words(text).count();
    if found != PIECES {
        return Err(text.trim_start().refusal(Cause::PieceCount { found }));
    }
    let mut stickers: [char; STICKERS] = array::from_fn(|at| geometry::face_of(at).letter());
    for (place, word) in PLACES.split(' ').zip(words(text)) {
        let faces = place.chars().filter_map(face_of);
        // A piece's position in space is the sum of the normals of its faces.
        let piece =
            array::from_fn(|axis| faces.clone().map(|face| geometry::normal(face)[axis]).sum());
        let sides: Vec<usize> = faces.map(|face| geometry::sticker_at(piece, face)).collect();
        if word.len() != sides.len() || word.chars().any(|letter| face_of(letter).is_none()) {
            return Err(word.refusal(Cause::UnknownPiece {
                text: word.quote(),
                piece: piece_kind(&sides),
                example: place.into(),
            }));
        }
        for (sticker, letter) in sides.into_iter().zip(word.chars()) {
            stickers[sticker] = letter.to_ascii_uppercase();
        }
    }
    Ok(Stickers(stickers))
}
