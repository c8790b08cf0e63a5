//! Finds patches: roughly square regions of even colour, which may be stickers.

use super::thumbnail::{Thumbnail, contrast};
use crate::scan::statistics::saturation;
use glam::Vec2;

/// No single limit on the contrast between neighbouring pixels suits both a faint seam and a noisy
/// sticker, so regions are grown under each of these.
const GRADIENT_LIMITS: [f32; 5] = [0.008, 0.016, 0.03, 0.055, 0.1];
const MIN_PIXELS: f32 = 16.0;
/// This bounds the time that a picture of a mosaic takes.
const MAX_PATCHES: usize = 500;

#[derive(Clone, Copy)]
pub struct Patch {
    pub centre: Vec2,
    /// The length of a side, in pixels of the picture.
    pub side: f32,
    /// The direction of the farthest pixel, which is a corner if the patch has any.
    pub corner: Vec2,
    pub saturation: f32,
}

/// Adds the patches in `thumbnail` to a list. A patch replaces an earlier one of the same sticker.
pub fn collect(thumbnail: &Thumbnail, patches: &mut Vec<Patch>) {
    let width = thumbnail.width;
    // The gradient is measured where four pixels meet. On the rim it is infinite, which keeps every
    // region inside the thumbnail.
    let gradient = |at: usize| match thumbnail.pixels.get(at..at + width + 2) {
        Some([first, second, .., third, fourth])
            if at >= width && !(at + 1).is_multiple_of(width) =>
        {
            0.5 * (contrast(*first, *fourth) + contrast(*second, *third))
        }
        _ => f32::INFINITY,
    };
    let gradients: Vec<f32> = (0..thumbnail.pixels.len()).map(gradient).collect();
    let mut region = Vec::new();
    for limit in GRADIENT_LIMITS {
        let mut gradients = gradients.clone();
        for start in 0..gradients.len() {
            if gradients[start] >= limit {
                continue;
            }
            flood_fill(&mut gradients, width, limit, start, &mut region);
            let Some(patch) = to_patch(thumbnail, &region) else { continue };
            let is_same = |other: &&mut Patch| {
                other.centre.distance(patch.centre) < 0.15 * patch.side
                    && (other.side - patch.side).abs() < 0.25 * patch.side
            };
            if let Some(earlier) = patches.iter_mut().find(is_same) {
                *earlier = patch;
            } else if patches.len() < MAX_PATCHES {
                patches.push(patch);
            }
        }
    }
}

/// Flood-fills the gradients under `limit` that connect to `start`, and marks them as visited by
/// making them infinite. `runs` gets the region as ranges of indexes along rows.
fn flood_fill(
    gradients: &mut [f32],
    width: usize,
    limit: f32,
    start: usize,
    runs: &mut Vec<(usize, usize)>,
) {
    runs.clear();
    let (mut next, mut seeds) = (0, start..start + 1);
    loop {
        for seed in seeds {
            if gradients[seed] < limit {
                let (mut first, mut end) = (seed, seed);
                while gradients[first - 1] < limit {
                    first -= 1;
                }
                while gradients[end] < limit {
                    end += 1;
                }
                gradients[first..end].fill(f32::INFINITY);
                runs.push((first, end));
            }
        }
        // Each run seeds the row above it, and then the row below it.
        let Some(&(first, end)) = runs.get(next / 2) else { return };
        seeds = if next % 2 == 0 { first - width..end - width } else { first + width..end + width };
        next += 1;
    }
}

/// The patch that a region makes, unless it is small, long, ragged or black. The shape is judged by
/// comparing its area with that of a solid rectangle with the same second moments.
fn to_patch(thumbnail: &Thumbnail, runs: &[(usize, usize)]) -> Option<Patch> {
    let point =
        |at: usize| Vec2::new((at % thumbnail.width + 1) as f32, (at / thumbnail.width + 1) as f32);
    // A region of fewer than three runs is too thin. The moments are taken about a point inside it,
    // which keeps the sums small enough for `f32`.
    let origin = point(runs.get(2)?.0);
    let (mut area, mut centre, mut squares, mut product) = (0.0, Vec2::ZERO, Vec2::ZERO, 0.0);
    for &(first, end) in runs {
        let length = (end - first) as f32;
        let middle = point(first) - origin + Vec2::new(0.5 * (length - 1.0), 0.0);
        area += length;
        centre += length * middle;
        squares += length * (middle * middle + Vec2::new(length * length, 1.0) / 12.0);
        product += length * middle.x * middle.y;
    }
    centre /= area;
    let (variances, covariance) =
        (squares / area - centre * centre, product / area - centre.x * centre.y);
    // A side of length s has the variance s² / 12. Six times the sum of the variances thus equals
    // the area for a square, and exceeds it for a longer shape.
    let solid_area = 12.0 * (variances.x * variances.y - covariance * covariance).sqrt();
    let is_square = area > 0.72 * solid_area && 6.0 * variances.element_sum() < 1.15 * solid_area;
    centre += origin;
    let colour = thumbnail.at(centre * thumbnail.scale);
    if !is_square || area < MIN_PIXELS || colour.max_element() < 14.0 {
        return None;
    }
    let mut corner = Vec2::ZERO;
    for &(first, _) in runs {
        if (point(first) - centre).length_squared() > corner.length_squared() {
            corner = point(first) - centre;
        }
    }
    Some(Patch {
        centre: centre * thumbnail.scale,
        side: (solid_area.sqrt() + 2.0) * thumbnail.scale,
        corner: corner / corner.length(),
        saturation: saturation(colour),
    })
}
