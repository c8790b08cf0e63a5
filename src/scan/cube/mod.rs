//! Reads a cube from pictures of its faces. [`find_face`] measures the nine colours of the face in
//! one picture, and [`decide`] finds the cube that fits all those measurements best.
//! docs/scanning.md describes the method and its limits.

mod decide;
mod find;

pub use decide::decide;
pub use find::find_face;

use super::Rgb;
use crate::cube::{Colour, Stickers};
use glam::Vec2;

/// The measured red, green and blue of a face's nine cells, in reading order.
pub type Samples = [[u8; 3]; 9];

/// The index of the middle cell of a face.
pub const CENTRE: usize = 4;

/// A face that was found in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoundFace {
    /// The face's corners as `[x, y]` in pixels, clockwise from the top left.
    pub corners: [[f32; 2]; 4],
    pub samples: Samples,
}

impl FoundFace {
    /// Whether an `earlier` camera frame showed the same face in nearly the same place.
    pub fn is_steady_since(&self, earlier: &Self) -> bool {
        let distance = |one, other| Vec2::from(one).distance(Vec2::from(other));
        let tolerance = 0.08 * distance(self.corners[0], self.corners[2]);
        distance(self.corners[0], earlier.corners[0]) < tolerance
            && distance(self.corners[2], earlier.corners[2]) < tolerance
            && decide::is_same_view(&earlier.samples, &self.samples)
    }
}

/// What a set of pictures shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// The cube, or `None` if fewer than six different faces were seen.
    pub reading: Option<Reading>,
    /// If the pictures look mirrored, `reading` is the unmirrored cube and this is the cube exactly
    /// as pictured. The right one is the one whose right-hand centre matches the real cube's.
    pub as_pictured: Option<Reading>,
    /// The colours of each different face, the way up that it was first shown. No two have the same
    /// centre.
    pub faces: Vec<[Colour; 9]>,
    /// For each picture, the index in `faces` of the face that it shows, if any.
    pub face_numbers: Vec<Option<usize>>,
}

/// A cube, held with white up and green in front. If green is opposite white, red is in front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The legal cube that fits the pictures best.
    pub stickers: Stickers,
    /// The stickers that a person should check, in rising order. The cube is sure if there are none.
    pub doubts: Vec<usize>,
    /// The colours as seen, if they show a twisted corner, a flipped edge or two swapped pieces.
    /// There are always doubts in that case.
    pub faulty: Option<Stickers>,
}

fn to_sample(colour: Rgb) -> [u8; 3] {
    colour.to_array().map(|channel| (channel + 0.5) as u8)
}

/// The cell that comes to lie at `cell` when a face is rotated clockwise by some quarter turns.
fn rotated(cell: usize, quarters: usize) -> usize {
    (0..quarters).fold(cell, |cell, _| 6 - 3 * (cell % 3) + cell / 3)
}
