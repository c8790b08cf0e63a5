//! Scores how much one cell of a lattice looks like a sticker, which is even inside and has a border
//! on each side. Lengths here are in cells, so a border is expected about 0.45 from the middle.

use super::lattice::{Lattice, grid_position};
use super::thumbnail::{Thumbnail, contrast};
use crate::scan::Rgb;
use crate::scan::statistics::mean;
use glam::Vec2;
use std::array;

/// Even a small sticker reaches this far from its middle.
const INSIDE: f32 = 0.25;
/// A border is looked for in this many steps outwards from [`INSIDE`], each of this length.
const STEPS: usize = 10;
const STEP: f32 = 0.045;

/// The directions right, down, left and up.
pub const SIDES: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub colour: Rgb,
    /// How much the cell looks like a sticker, from 0 to 1.
    pub score: f32,
    /// The position on the face that lies midway between the borders found.
    pub middle: Vec2,
}

/// A picture whose pixels are addressed by positions on a face.
#[derive(Clone, Copy)]
pub struct FaceView<'a> {
    pub thumbnail: &'a Thumbnail,
    pub lattice: Lattice,
}

impl FaceView<'_> {
    pub fn at(&self, position: Vec2) -> Rgb {
        self.thumbnail.at(self.lattice.to_picture(position))
    }

    pub fn contains(&self, position: Vec2) -> bool {
        self.thumbnail.contains(self.lattice.to_picture(position))
    }

    /// Examines the cell whose middle is expected at `position`.
    pub fn cell(&self, position: Vec2) -> Cell {
        let inside: [Rgb; 25] =
            array::from_fn(|index| self.at(position + grid_position(index, 5) * (INSIDE / 2.0)));
        let (colour, spread) = main_colour(&inside);
        let noise = 1.5 * spread + 0.015;
        // Maps a contrast to a number from 0 to 1, by how far it stands out from the noise.
        let clarity = |border: f32| border * border / (border * border + 2.0 * noise * noise);
        let corners = SIDES.map(|side| self.corner_gap(position, side, colour));

        // `enclosure` is the mean clarity of the four borders, and `shift` leads to their middle.
        let (mut enclosure, mut shift) = (0.0, Vec2::ZERO);
        for (index, side) in SIDES.into_iter().enumerate() {
            // A border outside the picture cannot be seen, so it is assumed to be fairly clear.
            if !self.contains(position + 0.52 * side) {
                enclosure += 0.25 * 0.7;
                continue;
            }
            let profile = self.contrast_profile(position, side);
            let border = profile.into_iter().fold(0.0, f32::max);
            // Between two pieces of one colour the seam may not show, but the gaps at both its ends
            // do. At least one gap must also differ from the borders beside it, or stripes would pass.
            let (one, other) = (corners[index], corners[(index + 3) % 4]);
            let gaps = one.from_cell.min(other.from_cell).min(one.from_all.max(other.from_all));
            enclosure += 0.25 * clarity(border).max(0.85 * clarity(0.6 * gaps));
            // The border begins where the contrast first passes this threshold.
            let threshold = (0.5 * border).min(0.1 + noise);
            if let Some(step) = profile.iter().position(|&contrast| contrast > threshold) {
                let distance = INSIDE + STEP * (step as f32 - 0.5);
                shift += side * (0.5 * clarity(border) * (distance - 0.45));
            }
        }
        // A cell loses score for being uneven inside, and for lying off its expected middle.
        let penalty = (1.0 + 100.0 * spread * spread) * (1.0 + 25.0 * shift.length_squared());
        Cell { colour, score: enclosure * enclosure.sqrt() / penalty, middle: position + shift }
    }

    /// How much the colour has changed at each step from the inside of a cell towards one side.
    fn contrast_profile(&self, position: Vec2, side: Vec2) -> [f32; STEPS] {
        let bands: [Rgb; STEPS] = array::from_fn(|step| {
            let (out, aside) =
                (position + side * (INSIDE + STEP * step as f32), 0.16 * side.perp());
            (self.at(out - aside) + self.at(out) + self.at(out + aside)) / 3.0
        });
        bands.map(|band| contrast(bands[0], band))
    }

    /// Looks at the corner between `side` and the next side, where rounded pieces leave a gap.
    fn corner_gap(&self, position: Vec2, side: Vec2, cell_colour: Rgb) -> CornerGap {
        let mut gap = CornerGap { from_cell: 0.0, from_all: 0.0 };
        for out in [0.42, 0.47, 0.52] {
            let corner = self.at(position + (side + side.perp()) * out);
            let from_border = |border: Vec2| contrast(corner, self.at(position + border * out));
            let from_cell = contrast(corner, cell_colour);
            let from_all = from_cell.min(from_border(side)).min(from_border(side.perp()));
            gap.from_cell = gap.from_cell.max(from_cell);
            gap.from_all = gap.from_all.max(from_all);
        }
        gap
    }
}

/// How much the colour at a cell's corner stands out.
#[derive(Clone, Copy)]
struct CornerGap {
    /// Its contrast with the cell.
    from_cell: f32,
    /// Its least contrast with the cell and the two borders that meet there.
    from_all: f32,
}

/// The colour that most of the pixels have, and their mean contrast with it.
fn main_colour(pixels: &[Rgb]) -> (Rgb, f32) {
    // The mean is taken again twice, with little weight on the pixels that are far from it.
    let (mut colour, mut spread) = (mean(pixels), 0.0);
    for _ in 0..2 {
        let (mut total, mut weights) = (Rgb::ZERO, 0.0);
        spread = 0.0;
        for &pixel in pixels {
            let contrast = contrast(pixel, colour);
            let weight = 1.0 / (contrast * contrast + 0.001);
            (total, weights) = (total + pixel * weight, weights + weight);
            spread += contrast.min(0.4);
        }
        colour = total / weights;
    }
    (colour, spread / pixels.len() as f32)
}
