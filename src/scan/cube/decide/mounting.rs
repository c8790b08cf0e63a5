//! A mounting says where the six pictures belong on the cube: on which face, and which way up.

use super::FACES;
use super::assign::ChoiceCosts;
use super::lighting::PerColour;
use crate::cube::geometry::{CORNERS, EDGES};
use crate::cube::{Colour, Scheme, Stickers};
use crate::scan::cube::rotated;
use std::array;

/// The number of places for pieces. The corners' places are numbered first.
pub const PLACES: usize = CORNERS.len() + EDGES.len();

pub fn stickers_of(place: usize) -> &'static [usize] {
    if place < CORNERS.len() { &CORNERS[place] } else { &EDGES[place - CORNERS.len()] }
}

/// For each face, the four faces around it, clockwise from the top.
const NEIGHBOURS: [[usize; 4]; FACES] = {
    let (mut neighbours, mut index) = ([[0; 4]; FACES], 0);
    while index < 2 * EDGES.len() {
        let (sticker, other) = (EDGES[index / 2][index % 2], EDGES[index / 2][1 - index % 2]);
        // The edge cells 1, 3, 5 and 7 lie at the top, left, right and bottom.
        neighbours[sticker / 9][[0, 3, 1, 2][sticker % 9 / 2]] = other / 9;
        index += 1;
    }
    neighbours
};

/// Faces are numbered in the order U R F D L B.
#[derive(Clone, Copy)]
pub struct Mounting {
    pub scheme: Scheme,
    /// The colour of each picture's centre.
    pub centres: [Colour; FACES],
    /// The picture of each face.
    pub pictures: [usize; FACES],
    /// The number of quarter turns that bring each face's picture upright, in two bits for each face.
    pub rotations: usize,
}

impl Mounting {
    /// The mounting of upright pictures whose centres have these colours, which must all differ.
    pub fn new(scheme: Scheme, centres: [Colour; FACES]) -> Self {
        let pictures = scheme.map(|colour| index_of(colour, centres));
        Self { scheme, centres, pictures, rotations: 0 }
    }

    pub fn rotation_of(&self, face: usize) -> usize {
        self.rotations >> (2 * face) & 3
    }

    /// The index of the sample that shows a sticker, counted through all the pictures.
    pub fn sample_of(&self, sticker: usize) -> usize {
        9 * self.pictures[sticker / 9] + rotated(sticker % 9, self.rotation_of(sticker / 9))
    }

    /// The colour on one side of a place, given the *choice* of piece and orientation there, which
    /// is numbered as in [`ChoiceCosts`].
    fn colour(&self, place: usize, choice: usize, side: usize) -> Colour {
        let pieces =
            if place < CORNERS.len() { CORNERS.as_flattened() } else { EDGES.as_flattened() };
        let sides = stickers_of(place).len();
        let orientation = choice % sides;
        self.scheme[pieces[choice - orientation + (side + sides - orientation) % sides] / 9]
    }

    pub fn choice_costs(&self, place: usize, costs: &[PerColour]) -> ChoiceCosts {
        let mut totals = [0.0; 24];
        for (side, &sticker) in stickers_of(place).iter().enumerate() {
            let costs = &costs[self.sample_of(sticker)];
            for (choice, total) in totals.iter_mut().enumerate() {
                *total += costs[self.colour(place, choice, side) as usize];
            }
        }
        totals
    }

    /// The cube that has these choices at its places.
    pub fn stickers(&self, choices: &[usize; PLACES]) -> Stickers {
        let mut colours = array::from_fn(|sticker| self.scheme[sticker / 9]);
        for (place, &choice) in choices.iter().enumerate() {
            for (side, &sticker) in stickers_of(place).iter().enumerate() {
                colours[sticker] = self.colour(place, choice, side);
            }
        }
        Stickers(colours)
    }

    /// The bits of `rotations` that change nothing, because a face looks the same after a half or
    /// a quarter turn. `labels` has the colour of each sample.
    pub fn symmetric_rotations(&self, labels: &[Colour]) -> usize {
        let mut bits = 0;
        for (face, picture) in self.pictures.into_iter().enumerate() {
            let colours = &labels[9 * picture..];
            for quarters in [1, 2] {
                if (0..9).all(|cell| colours[cell] == colours[rotated(cell, quarters)]) {
                    bits |= quarters << (2 * face);
                }
            }
        }
        bits
    }

    /// How many faces were shown in an unusual way. People either roll the cube from face to face
    /// about one of the picture's axes, or hold each face the way up that a net draws it.
    /// `symmetric` is the result of [`Self::symmetric_rotations`].
    pub fn awkwardness(&self, symmetric: usize) -> f32 {
        let (mut not_rolled, mut not_upright, mut axes_before) = (0, 0, usize::MAX);
        for face in self.centres.map(|centre| index_of(centre, self.scheme)) {
            // The low six bits are the faces that may lie above the picture, and the next six those
            // that may lie to its right. Rolling the cube keeps one of these two neighbours.
            let mut axes = 0;
            for (quarters, above) in NEIGHBOURS[face].into_iter().enumerate() {
                if quarters & !(symmetric >> (2 * face)) == self.rotation_of(face) {
                    axes |= 1 << above | 1 << (FACES + NEIGHBOURS[face][(quarters + 1) % 4]);
                }
            }
            not_rolled += usize::from(axes & axes_before == 0);
            not_upright += usize::from(self.rotation_of(face) > 0);
            axes_before = axes;
        }
        // Between two ways of rolling, the one that leaves more faces upright is the likelier.
        not_rolled.min(not_upright) as f32 + 0.1 * not_upright as f32
    }
}

fn index_of(colour: Colour, colours: [Colour; FACES]) -> usize {
    colours.iter().position(|&other| other == colour).expect("all six colours are there")
}
