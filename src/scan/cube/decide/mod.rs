//! Decides all 54 stickers together, as the cheapest assignment of real pieces to places.
//!
//! A *cost* is the negative logarithm of a probability, so the cheapest cube is the likeliest. A
//! *picture* is here just the nine samples of one face. *Labels* are the colours that some cube gives
//! to the samples, in the samples' order.

mod assign;
mod best_fit;
mod grouping;
mod guess;
mod lighting;
mod mounting;
mod scheme;
mod search;

use super::{CENTRE, Decision, Samples};
use crate::cube::Colour;
use crate::scan::statistics::{cheapest, sort_by_cost};
use best_fit::BestFit;
use grouping::{Groups, SAME, SIMILAR};

const FACES: usize = 6;
const COLOURS: usize = Colour::ALL.len();

/// A cube is sure when every other cube costs this much more, which is odds of about 1,000 to 1.
const MARGIN: f32 = 7.0;
/// When more than six different faces are shown, the right six are sought among this many.
const MAX_FACES: usize = 10;
/// At most this many sets of six faces are tried.
const MAX_TRIES: usize = 3;

/// Whether two pictures show the same face the same way up.
pub(super) fn is_same_view(one: &Samples, other: &Samples) -> bool {
    grouping::Comparison::new(one, other, 0).distance < SAME
}

/// The cube that these pictures show. They may come in any order and any way up, and may repeat.
pub fn decide(pictures: &[Samples]) -> Decision {
    if pictures.is_empty() {
        return Decision::default();
    }
    let guessed = guess::cheapest_colours(&guess::lighting(pictures, false).costs());
    let mut groups = Groups::new(pictures, &guessed);
    // Six similar pictures may still be six faces, which only the pieces can tell. So groups are
    // merged below six only if they are all but identical.
    groups.merge(FACES, SAME, SIMILAR);
    groups.merge(0, 0.2 * SAME, 0.2 * SAME);
    if groups.count() >= FACES {
        let (six, fit) = best_six(&groups, &guessed);
        let decision = conclude(&groups, &six, &fit, pictures);
        if fit.fits_badly() {
            groups.merge(0, SAME, SIMILAR);
        }
        if groups.count() >= FACES {
            return decision;
        }
    }
    groups.merge(0, SAME, SIMILAR);
    let seen = groups.ids();
    let costs = guess::lighting(&groups.samples(&seen), false).costs();
    let mut labels = guess::cheapest_colours(&costs);
    for (face, centre) in labels.chunks_mut(9).zip(guess::centre_colours(&costs)[0]) {
        face[CENTRE] = centre;
    }
    faces_only(&groups, &seen, &labels)
}

/// A decision with no cube. `labels` has nine colours for each of the groups `ids`.
fn faces_only(groups: &Groups, ids: &[usize], labels: &[Colour]) -> Decision {
    let number = |group: &usize| ids.iter().position(|id| id == group);
    Decision {
        faces: labels.as_chunks().0.to_vec(),
        face_numbers: groups.group_of.iter().map(number).collect(),
        ..Decision::default()
    }
}

/// The decision for the cube that fits the groups `six`. Every further picture must agree with that
/// cube too, since one that does not may show another cube.
fn conclude(groups: &Groups, six: &[usize], fit: &BestFit, pictures: &[Samples]) -> Decision {
    let mut contradicted = Vec::new();
    for (picture, group) in pictures.iter().zip(&groups.group_of) {
        let is_already_fitted = six.contains(group) && groups.members(*group).count() == 1;
        if !is_already_fitted {
            contradicted.extend(fit.contradicted_by(picture));
        }
    }
    let (reading, as_pictured) = fit.readings(&contradicted);
    Decision { reading: Some(reading), as_pictured, ..faces_only(groups, six, fit.labels()) }
}

/// The six groups that make the best cube, and that cube. There must be at least six groups.
fn best_six(groups: &Groups, guessed: &[Colour]) -> (Vec<usize>, BestFit) {
    let mut ids = groups.ids();
    while ids.len() > MAX_FACES {
        // The earliest face with the commonest centre is the likeliest to have been retaken.
        let centre = |id: &usize| guessed[9 * id + CENTRE];
        let count_other_centres =
            |id: &usize| ids.iter().filter(|other| centre(other) != centre(id)).count();
        let retaken = cheapest(0..ids.len(), |&at| count_other_centres(&ids[at]) as f32);
        ids.remove(retaken);
    }
    let subset = |bits: u32| (0..ids.len()).filter(move |at| bits >> at & 1 == 1).map(|at| ids[at]);
    let mut sets: Vec<Vec<usize>> = (0..1_u32 << ids.len())
        .filter(|bits| bits.count_ones() as usize == FACES)
        .map(|bits| subset(bits).collect())
        .collect();
    sort_by_cost(&mut sets, |six| imbalance(six, guessed) as f32);

    let mut tried = Vec::new();
    for six in sets.into_iter().take(MAX_TRIES) {
        let fit = BestFit::of(&groups.samples(&six));
        let is_good = !fit.fits_badly();
        tried.push((six, fit));
        if is_good {
            break;
        }
    }
    cheapest(tried, |(_, fit)| fit.cost())
}

/// How far six pictures are from showing each colour on one centre, four corners and four edges.
fn imbalance(pictures: &[usize], guessed: &[Colour]) -> u32 {
    let mut counts = [0_u32; guess::CLASSES];
    for picture in pictures {
        for (cell, &colour) in guessed[9 * picture..][..9].iter().enumerate() {
            // A centre counts four times, so that every count should come to 4.
            counts[guess::class_of(cell, colour)] += if cell == CENTRE { 4 } else { 1 };
        }
    }
    counts.iter().map(|count| count.abs_diff(4)).sum()
}
