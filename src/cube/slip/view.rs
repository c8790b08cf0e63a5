//! Compares cubes with the stickers that have been seen, in each way that the cube may be held.

use crate::cube::geometry::{STICKERS, face_of};
use crate::cube::goals::{Hold, StickerPermutation};
use crate::cube::stickers::centre_of;
use crate::cube::{Face, PartialStickers, Scheme};
use std::array::from_fn;

/// A cube as it is held. For each position, it has the number of the face whose centre has the
/// colour of the sticker there.
pub(super) type Facelets = [u8; STICKERS];

pub(super) fn facelets_of(cube: &StickerPermutation) -> Facelets {
    let centres = centres_of(cube);
    let mut facelets = [0; STICKERS];
    for sticker in 0..STICKERS {
        facelets[cube.position(sticker)] = centres[face_of(sticker) as usize] as u8;
    }
    facelets
}

/// The face that each centre has moved to.
fn centres_of(cube: &StickerPermutation) -> [Face; 6] {
    Face::ALL.map(|face| face_of(cube.position(centre_of(face))))
}

/// What is known from one sticker: the position `sticker` has the colour of the position `centre`.
#[derive(Clone, Copy)]
pub(super) struct SameColour {
    pub sticker: usize,
    pub centre: usize,
}

impl SameColour {
    /// The same fact about the two positions once they have been moved.
    pub fn moved(self, by: &StickerPermutation) -> Self {
        Self { sticker: by.position(self.sticker), centre: by.position(self.centre) }
    }
}

/// The stickers that have been seen.
pub(super) struct View {
    pub is_seen: [bool; STICKERS],
    /// For each hold that the person may have taken after the last move, what the stickers say of
    /// the cube before they took it.
    pub by_hold: Vec<(&'static Hold, Vec<SameColour>)>,
    /// Where the centres lie if the colours of the view are those of the starting cube.
    centres_by_colour: [Face; 6],
    /// Where the centres lie after the moves that were meant.
    centres_meant: [Face; 6],
}

/// The odds of a hold that the colours of the centres name, of one that the moves lead to, and of
/// any other. The colours are no proof, since the symbols of a view may have been chosen freely.
const HELD_BY_COLOUR: f64 = 1.0;
const HELD_BY_MOVES: f64 = 0.25;
const HELD_OTHERWISE: f64 = 0.001;

impl View {
    /// The centres of `seen` must all be given, and must differ.
    pub fn new(seen: &PartialStickers, start_scheme: Scheme, meant: &StickerPermutation) -> Self {
        let face_with = |colour| {
            let has_colour = |&face: &Face| seen.0[centre_of(face)] == Some(colour);
            Face::ALL.into_iter().find(has_colour).expect("every colour is on a centre")
        };
        let facts: Vec<_> = (0..STICKERS)
            .filter_map(|sticker| {
                let centre = centre_of(face_with(seen.0[sticker]?));
                (sticker != centre).then_some(SameColour { sticker, centre })
            })
            .collect();
        let facts_before =
            |hold: &Hold| facts.iter().map(|fact| fact.moved(&hold.inverse)).collect();
        Self {
            is_seen: from_fn(|sticker| seen.0[sticker].is_some()),
            by_hold: Hold::all().iter().map(|hold| (hold, facts_before(hold))).collect(),
            centres_by_colour: start_scheme.map(face_with),
            centres_meant: centres_of(meant),
        }
    }

    pub fn is_complete(&self) -> bool {
        !self.is_seen.contains(&false)
    }

    /// How many stickers have been seen, besides the centres.
    pub fn sticker_count(&self) -> usize {
        self.by_hold[0].1.len()
    }

    /// The odds that the person took `hold` to show the cube, after moves with the effect `made`,
    /// and whether that is a hold to be expected.
    pub fn odds_of(&self, made: &StickerPermutation, hold: &Hold) -> (f64, bool) {
        let centres = centres_of(&made.then(&hold.effect));
        if centres == self.centres_by_colour {
            (HELD_BY_COLOUR, true)
        } else if centres == self.centres_meant || hold.rotations.is_empty() {
            (HELD_BY_MOVES, true)
        } else {
            (HELD_OTHERWISE, false)
        }
    }
}
