//! Reads a cube from pictures of its faces: [`find_face`] in each, then [`decide`] on them all.
//! docs/scanning.md has the method and its limits.

mod decide;
mod find;
mod numbers;

pub use decide::decide;
pub use find::find_face;

use super::Stickers;
use glam::Vec2;
use numbers::Rgb;

/// The red, green and blue of a face's stickers, in reading order.
pub type Samples = [[u8; 3]; 9];

/// The index of the centre among a face's stickers.
pub const CENTRE: usize = 4;

/// Pixels in reading order, each as four bytes: red, green, blue and an alpha that is ignored.
pub struct Picture<'a> {
    pub width: usize,
    pub height: usize,
    /// Fills a buffer with the bytes from an offset on. Only some rows of a large picture are read.
    pub read: &'a dyn Fn(usize, &mut [u8]),
}

/// A face in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// `[x, y]` in pixels, clockwise from the corner of the first sample, which is the top left one.
    pub corners: [[f32; 2]; 4],
    pub samples: Samples,
}

impl Sighting {
    /// Whether this is the face of an `earlier` frame, in nearly the same place.
    pub fn is_steady_since(&self, earlier: &Self) -> bool {
        let distance = |one, other| Vec2::from(one).distance(Vec2::from(other));
        let leeway = 0.08 * distance(self.corners[0], self.corners[2]);
        distance(self.corners[0], earlier.corners[0]) < leeway
            && distance(self.corners[2], earlier.corners[2]) < leeway
            && decide::is_same_view(&earlier.samples, &self.samples)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// `None` with fewer than six different faces.
    pub reading: Option<Reading>,
    /// The colours of each different face, as its first picture shows it. No two centres are alike.
    pub faces: Vec<[super::Colour; 9]>,
    /// For each picture, which of `faces` it shows, or `None` if it shows none of them.
    pub face_numbers: Vec<Option<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The legal cube that fits best, with white up and, if it lies beside white, green in front.
    pub stickers: Stickers,
    /// The stickers on which cubes that fit nearly as well disagree, or that fit badly.
    pub doubts: Vec<usize>,
    /// The colours as seen, if they make a cube with a twisted corner, a flipped edge or two pieces
    /// swapped. There are doubts then.
    pub faulty: Option<Stickers>,
}

#[inline(never)]
fn to_sample(colour: Rgb) -> [u8; 3] {
    let rounded = colour + 0.5;
    [rounded.x as u8, rounded.y as u8, rounded.z as u8]
}

/// The cell that comes to lie at `cell` when a face makes clockwise quarter turns.
#[inline(never)]
fn turned(cell: usize, turns: usize) -> usize {
    (0..turns).fold(cell, |cell, _| 6 - 3 * (cell % 3) + cell / 3)
}
