//! Measures the colours of a face's stickers while avoiding glare and logos.

use super::cell::FaceView;
use super::lattice::{cell_position, grid_position};
use crate::scan::Rgb;
use crate::scan::cube::{CENTRE, Samples, to_sample};
use crate::scan::statistics::{median, sort_by_cost};

pub fn measure_cells(view: &FaceView) -> Samples {
    std::array::from_fn(|cell| {
        // A logo covers the middle of a centre sticker, so only its rim is used.
        let radii = if cell == CENTRE { 0.255..0.346 } else { 0.0..0.3 };
        // The points come from a 13×13 grid over the middle of the cell. Lengths are in cells.
        let mut pixels: Vec<Rgb> = (0..13 * 13)
            .map(|index| 0.055 * grid_position(index, 13))
            .filter(|offset| radii.contains(&offset.length()))
            .map(|offset| view.at(cell_position(cell) + offset))
            .collect();
        // Glare adds white, so on the other stickers the whitest pixels are left out.
        if cell != CENTRE {
            sort_by_cost(&mut pixels, |pixel| pixel.min_element());
            pixels.truncate(pixels.len() * 3 / 5);
        }
        to_sample(median(&pixels))
    })
}
