//! Finds one face of a cube in a picture.
//!
//! Squarish patches of even colour suggest 3×3 lattices, and the lattice whose nine cells look most
//! like stickers wins. Nothing relies on dark borders, so stickerless cubes work too.

mod candidate;
mod cell;
mod lattice;
mod patches;
mod proposals;
mod sample;
mod thumbnail;

use super::FoundFace;
use crate::scan::Picture;
use crate::scan::statistics::sort_by_cost;
use candidate::{Candidate, Surroundings};
use cell::{FaceView, SIDES};
use lattice::Lattice;
use thumbnail::Thumbnail;

/// A picture is shrunk by a whole factor until its area is little more than this side squared.
const WORKING_SIDE: f32 = 210.0;
/// The least distance between neighbouring cells, in pixels of the shrunk picture.
const MIN_PITCH: usize = 7;
/// The least [`Candidate::score`] that counts as a face.
const MIN_SCORE: f32 = 0.7;

/// The picture at its working size, at half of that and at a quarter.
type Pyramid = [Thumbnail; 3];

/// The face of a 3×3×3 cube that a picture shows, if any.
pub fn find_face(picture: &Picture) -> Option<FoundFace> {
    let scale = ((((picture.width * picture.height) as f32).sqrt() / WORKING_SIDE) as usize).max(1);
    let short_side = picture.width.min(picture.height);
    if short_side < 3 * MIN_PITCH * scale {
        return None;
    }
    let fine = Thumbnail::of(picture, scale);
    let medium = fine.halved();
    let coarse = medium.halved();
    let pyramid = [fine, medium, coarse];
    let mut patches = Vec::new();
    for thumbnail in pyramid.iter().rev() {
        patches::collect(thumbnail, &mut patches);
    }

    // A face narrower than an eighth of the picture is more likely a detail of something else.
    let min_pitch = (MIN_PITCH * scale).max(short_side / 24) as f32;
    let proposals = proposals::propose(&patches, min_pitch);
    let mut candidates = Vec::new();
    add_ranked(&mut candidates, proposals.into_iter().map(|each| Candidate::new(&pyramid, each)));
    let best: Vec<_> = candidates.iter().take(10).map(Candidate::lattice).collect();
    add_ranked(&mut candidates, best.into_iter().map(|lattice| refine(&pyramid, lattice)));
    // If glare or shadow hides some patches, the best lattice may be off by one cell.
    let shifted = |each: &Candidate| SIDES.map(|side| each.lattice().moved_to(side));
    let neighbours: Vec<_> = candidates.iter().take(2).flat_map(shifted).collect();
    add_ranked(&mut candidates, neighbours.into_iter().map(|lattice| refine(&pyramid, lattice)));

    let lattice = choose(&candidates)?;
    Some(FoundFace {
        // The face reaches 1.5 cells from its middle.
        corners: SIDES.map(|side| lattice.to_picture(-1.5 * (side + side.perp())).into()),
        samples: sample::measure_cells(&FaceView { thumbnail: &pyramid[0], lattice }),
    })
}

/// Adds candidates to a list that is kept with the best score first.
fn add_ranked<'a>(ranked: &mut Vec<Candidate<'a>>, more: impl Iterator<Item = Candidate<'a>>) {
    ranked.extend(more);
    sort_by_cost(ranked, |candidate| -candidate.score);
}

/// Centres a lattice on its cells up to three times, and stops if that lowers its score.
fn refine(pyramid: &Pyramid, lattice: Lattice) -> Candidate<'_> {
    let mut best = Candidate::new(pyramid, lattice);
    for _ in 0..3 {
        let centred = Candidate::new(pyramid, best.centred());
        if centred.score < best.score - 0.01 {
            break;
        }
        best = centred;
    }
    best
}

/// The best lattice that is neither a part of a tiled wall nor of a larger cube.
fn choose(ranked: &[Candidate]) -> Option<Lattice> {
    let mut larger_cubes: Vec<Lattice> = Vec::new();
    for candidate in ranked.iter().filter(|candidate| candidate.score >= MIN_SCORE) {
        let lattice = candidate.lattice();
        let overlaps = |cube: &Lattice| cube.centre.distance(lattice.centre) < 4.0 * cube.pitch();
        if larger_cubes.iter().any(overlaps) {
            continue;
        }
        match candidate.surroundings() {
            Surroundings::Clear => return Some(lattice),
            Surroundings::LargerCube => larger_cubes.push(lattice),
            Surroundings::Tiles => {}
        }
    }
    None
}
