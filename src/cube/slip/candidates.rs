//! Weighs the cubes that fit the stickers seen, and decides whether one of them is clearly right.

use super::view::{Facelets, View};
use crate::cube::Face;
use crate::cube::stickers::PER_FACE;
use std::collections::BTreeMap;

/// A cube is found when it is this many times likelier than all others together. The odds are lower
/// after a long list of moves, where the higher ones would mostly take a third face.
fn odds_needed(move_count: usize) -> f64 {
    if move_count <= 40 { 100_000.0 } else { 10_000.0 }
}

/// The odds that the person has made too many slips for any candidate to be their cube.
const LOST_ODDS: f64 = 0.01;

/// The chance that a sticker of such a cube agrees with a candidate's. It would be one in six for a
/// random cube, but a cube after some slips still has much in common with the candidates.
const CHANCE_AGREEMENT: f64 = 0.2;

/// One way in which the person may have come to show a cube.
pub(super) struct Explanation {
    /// The slips' numbers in the list of all slips, in ascending order.
    pub slips: Vec<usize>,
    pub weight: f64,
    pub is_held_as_expected: bool,
}

impl Explanation {
    fn is_simpler_than(&self, other: &Self) -> bool {
        let rank = |it: &Self| (!it.is_held_as_expected, it.slips.len(), -it.weight);
        rank(self) < rank(other)
    }
}

#[derive(Default)]
struct Candidate {
    /// The sum of the weights of all its explanations.
    weight: f64,
    is_within_one_slip: bool,
    /// It is `None` for a cube that takes too many slips to be the answer, but that can cast doubt on it.
    simplest: Option<Explanation>,
}

#[derive(Default)]
pub(super) struct Candidates(BTreeMap<Facelets, Candidate>);

impl Candidates {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, cube: Facelets, explanation: Explanation) {
        let candidate = self.0.entry(cube).or_default();
        candidate.weight += explanation.weight;
        candidate.is_within_one_slip |= explanation.slips.len() <= 1;
        if candidate.simplest.as_ref().is_none_or(|earlier| explanation.is_simpler_than(earlier)) {
            candidate.simplest = Some(explanation);
        }
    }

    /// Counts a way to reach a cube that has too many slips to be given as its explanation.
    pub fn add_weight(&mut self, cube: Facelets, weight: f64) {
        self.0.entry(cube).or_default().weight += weight;
    }

    pub fn likeliest(&self) -> Option<(Facelets, &Explanation)> {
        let (&cube, candidate) =
            self.0.iter().max_by(|(_, one), (_, other)| one.weight.total_cmp(&other.weight))?;
        Some((cube, candidate.simplest.as_ref()?))
    }

    /// Whether the evidence points clearly to this cube. It never does while another cube within
    /// one slip fits, however unlikely that slip is, so one slip always leads to the right cube.
    pub fn is_clear(&self, cube: &Facelets, view: &View, move_count: usize) -> bool {
        let mut doubt = LOST_ODDS * CHANCE_AGREEMENT.powi(view.sticker_count() as i32);
        for (_, rival) in self.0.iter().filter(|(other, _)| *other != cube) {
            if rival.is_within_one_slip {
                return false;
            }
            doubt += rival.weight;
        }
        self.0[cube].weight >= odds_needed(move_count) * doubt
    }

    /// The face on which two candidates, drawn by their weights, are least likely to look alike.
    /// Among equals it is the one with the most stickers still to see.
    pub fn most_telling_face(&self, view: &View) -> Option<Face> {
        let scores = Face::ALL.into_iter().filter_map(|face| {
            let stickers = face as usize * PER_FACE..(face as usize + 1) * PER_FACE;
            let seen = view.is_seen[stickers.clone()].iter().filter(|&&is_seen| is_seen).count();
            let mut weights: BTreeMap<&[u8], f64> = BTreeMap::new();
            for (cube, candidate) in &self.0 {
                *weights.entry(&cube[stickers.clone()]).or_default() += candidate.weight;
            }
            let alike: f64 = weights.values().map(|weight| weight * weight).sum();
            (seen < PER_FACE).then_some((alike, seen, face))
        });
        let best = scores.min_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        best.map(|(_, _, face)| face)
    }
}
