//! Turns patches into lattices that are worth scoring.

use super::lattice::{Lattice, cell_position};
use super::patches::Patch;
use crate::scan::statistics::sort_by_cost;
use glam::Vec2;
use std::f32::consts::FRAC_1_SQRT_2;

const MAX_PROPOSALS: usize = 120;

/// Proposes distinct lattices. Those with the most patches on their cells come first.
pub fn propose(patches: &[Patch], min_pitch: f32) -> Vec<Lattice> {
    let mut supported = rough_lattices(patches, min_pitch);
    sort_by_cost(&mut supported, |&(_, support)| -support);
    let mut chosen: Vec<Lattice> = Vec::new();
    for (rough, _) in supported.into_iter().take(12 * MAX_PROPOSALS) {
        let is_new = |lattice: &Lattice| !chosen.iter().any(|other| other.is_near(lattice));
        let fit = |lattice: Lattice| {
            let members = patches_on_cells(lattice, patches, 1.0);
            let pairs: Vec<_> = members.map(|(cell, patch)| (cell, patch.centre)).collect();
            Some(lattice.fitted(&pairs)).filter(is_new)
        };
        // The first fit may bring more patches onto the cells, so there is a second.
        let fitted = Some(rough).filter(is_new).and_then(fit).and_then(fit);
        chosen.extend(fitted.filter(Lattice::is_plausible));
        if chosen.len() == MAX_PROPOSALS {
            break;
        }
    }
    chosen
}

/// The square lattices that one patch or two neighbouring patches suggest, each with its support: a
/// score for how many patches lie on its cells.
fn rough_lattices(patches: &[Patch], min_pitch: f32) -> Vec<(Lattice, f32)> {
    let mut lattices = Vec::new();
    for (at, patch) in patches.iter().enumerate() {
        // Turning the direction of a corner by 45° gives the direction of a side.
        let side = (patch.corner + patch.corner.perp()) * FRAC_1_SQRT_2 * patch.side;
        // A stickerless face of one colour is a single patch.
        if patch.side > 3.0 * min_pitch {
            lattices.push((Lattice::square(patch.centre, side / 3.0), 5.0));
        }
        // The step to the next cell comes from a neighbour, or else from the patch's own shape.
        let neighbours =
            patches[..at].iter().map(|other| (other.centre - patch.centre, other.side));
        for (step, other_side) in neighbours.chain([(1.1 * side, patch.side)]) {
            let is_adjacent = (0.45..0.95).contains(&(step.length() / (patch.side + other_side)));
            let is_alike = (0.62..1.6).contains(&(patch.side / other_side));
            if is_adjacent && is_alike && step.length() > min_pitch {
                let lattice = Lattice::square(patch.centre, step);
                let shifted = (0..9).map(|cell| lattice.moved_to(cell_position(cell)));
                lattices.extend(shifted.zip(support_of_shifts(lattice, patches)));
            }
        }
    }
    lattices
}

/// How well the patches support a face whose middle is each of the nine cells of `lattice`.
fn support_of_shifts(lattice: Lattice, patches: &[Patch]) -> [f32; 9] {
    let mut supports = [0.0; 9];
    for (cell, patch) in patches_on_cells(lattice, patches, 3.0) {
        for (middle, support) in supports.iter_mut().enumerate() {
            // The face's own cells are at squared distances up to 2, and the ring around it at up
            // to 8. Patches in that ring suggest tiles, so they count against the face.
            match (cell - cell_position(middle)).length_squared() {
                ..2.5 => *support += 1.0 + patch.saturation,
                ..8.5 => *support -= 0.4,
                _ => {}
            }
        }
    }
    supports
}

/// The patches that lie on cells up to `reach` (at most 3) from the middle, with those cells'
/// positions. Each cell gets at most one patch.
fn patches_on_cells(
    lattice: Lattice,
    patches: &[Patch],
    reach: f32,
) -> impl Iterator<Item = (Vec2, &Patch)> {
    // `is_taken` covers the cells from -3 to 3 in each direction.
    let (pitch, mut is_taken) = (lattice.pitch(), [[false; 7]; 7]);
    let is_cell_sized = move |patch: &&Patch| (0.48 * pitch..1.2 * pitch).contains(&patch.side);
    patches.iter().filter(is_cell_sized).filter_map(move |patch| {
        let position = lattice.to_face(patch.centre);
        let cell = (position + 0.5).floor();
        let is_on_cell = cell.abs().max_element() <= reach && position.distance(cell) < 0.27;
        let [column, row] = (cell + 3.0).to_array().map(|index| index as usize);
        (is_on_cell && !std::mem::replace(&mut is_taken[row][column], true))
            .then_some((cell, patch))
    })
}
