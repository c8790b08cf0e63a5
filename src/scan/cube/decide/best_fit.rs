//! The cube that fits six pictures best, and which of its stickers are in doubt.

use super::lighting::{Lighting, PerColour};
use super::scheme::{self, RARITY};
use super::search::{Candidate, search};
use super::{MARGIN, guess};
use crate::cube::geometry::{STICKERS, mirror_sticker};
use crate::cube::stickers::centre_of;
use crate::cube::{Colour, Face, Stickers};
use crate::scan::cube::{CENTRE, Reading, Samples, rotated};
use crate::scan::statistics::cheapest;
use std::array;

const MAX_ROUNDS: usize = 3;
const MAX_FITS_PER_ROUND: usize = 24;
/// A sample is overruled when the colour that the cube gives it costs this much more than its
/// cheapest colour.
const OVERRULED: f32 = 4.0;
/// The other pieces can vouch for one sticker under a finger or in glare, but not for several.
const MAX_OVERRULED: usize = 1;

pub struct BestFit {
    /// Every cube that was considered, each costed under the lighting that suits it best.
    candidates: Vec<Candidate>,
    /// The cube that the pictures show, which need not be legal.
    seen: Candidate,
    lighting: Lighting,
    /// The stickers of `seen` whose samples are overruled.
    overruled: Vec<usize>,
    /// Whether the search tried every arrangement of the pictures on the cube that could rival the
    /// best.
    is_exhaustive: bool,
}

impl BestFit {
    /// Alternates between finding the cubes that fit a lighting and the lighting that fits a cube. The
    /// lighting is fitted to each rival too, so that none loses just for having been found second.
    pub fn of(pictures: &[Samples]) -> Self {
        let mut lighting = guess::lighting(pictures, true);
        let mut candidates: Vec<Candidate> = Vec::new();
        let (mut least_cost, mut is_exhaustive) = (f32::INFINITY, true);
        for _ in 0..MAX_ROUNDS {
            let found;
            (found, is_exhaustive) = search(&lighting.costs());
            let (start, cost_before, mut fits) = (lighting.clone(), least_cost, 0);
            for mut cube in found {
                // Cubes that give the samples the same colours have the same fit, and differ only
                // in their priors.
                if let Some(twin) = candidates.iter().find(|other| other.labels == cube.labels) {
                    cube.cost = cube.prior + (twin.cost - twin.prior);
                } else if fits < MAX_FITS_PER_ROUND || !candidates.iter().any(|each| each.is_legal)
                {
                    fits += 1;
                    let mut fitted = start.clone();
                    cube.cost = cube.prior + fitted.fit_to(&cube.labels);
                    if cube.cost < least_cost {
                        (least_cost, lighting) = (cube.cost, fitted);
                    }
                } else {
                    continue;
                }
                candidates.push(cube);
            }
            if least_cost == cost_before {
                break;
            }
        }
        // A real fault is worth reporting even if a legal cube is slightly cheaper.
        let bonus = |cube: &Candidate| if cube.is_legal { 0.0 } else { 0.5 * RARITY };
        let seen = *cheapest(&candidates, |cube| cube.cost - bonus(cube));
        let samples = overruled_samples(&lighting.costs(), &seen.labels);
        let overruled = stickers_in(&seen, &samples);
        Self { candidates, seen, lighting, overruled, is_exhaustive }
    }

    pub fn cost(&self) -> f32 {
        self.seen.cost
    }

    pub fn labels(&self) -> &[Colour] {
        &self.seen.labels
    }

    /// Whether the six pictures may not be the faces of one cube.
    pub fn fits_badly(&self) -> bool {
        self.overruled.len() > MAX_OVERRULED
    }

    /// Compares a further picture with the face that it is most like, and returns the stickers that it
    /// contradicts. A difference that glare or a finger can explain is ignored.
    pub fn contradicted_by(&self, picture: &Samples) -> Vec<usize> {
        let mut lighting = self.lighting.with_picture(picture);
        let costs = lighting.costs().split_off(STICKERS);
        // For each face and rotation, the samples among the first 54 that the picture would repeat.
        let overlays = (0..6).flat_map(|face| {
            (0..4).map(move |quarters| array::from_fn(|cell| 9 * face + rotated(cell, quarters)))
        });
        let labels_of = |overlay: &[usize; 9]| overlay.map(|sample| self.seen.labels[sample]);
        let overlay = cheapest(overlays, |overlay| {
            let labels = labels_of(overlay);
            let cost = |cell: usize| costs[cell][labels[cell] as usize].min(2.0 * OVERRULED);
            // The centre counts extra, since it says which face this is meant to be.
            (0..9).map(cost).sum::<f32>() + 9.0 * cost(CENTRE)
        });
        let labels = labels_of(&overlay);
        lighting.fit_to(&[&self.seen.labels[..], &labels].concat());
        let mut cells = overruled_samples(&lighting.costs()[STICKERS..], &labels);
        // A logo can give a white centre any colour, but not in just one of its two pictures.
        let has_logo = |sample| lighting.cost_of_plain_white(sample) > OVERRULED;
        if labels[CENTRE] == Colour::White
            && has_logo(STICKERS + CENTRE)
            && !has_logo(overlay[CENTRE])
        {
            cells.push(CENTRE);
        }
        if cells.len() <= MAX_OVERRULED {
            return Vec::new();
        }
        stickers_in(&self.seen, &Vec::from_iter(cells.iter().map(|&cell| overlay[cell])))
    }

    /// The reading to offer and, if that is an unmirrored cube, the reading as pictured.
    /// `contradicted` lists the stickers on which further pictures disagree.
    pub fn readings(&self, contradicted: &[usize]) -> (Reading, Option<Reading>) {
        let best = cheapest(self.candidates.iter().filter(|cube| cube.is_legal), |cube| cube.cost);
        let is_mirrored = |cube: &Candidate| scheme::is_mirrored(cube.mounting.scheme);
        // A rival that differs from the best cube only in being mirrored is the same real cube.
        let comparable = |cube: &Candidate| match is_mirrored(cube) == is_mirrored(best) {
            true => cube.stickers,
            false => scheme::mirror(cube.stickers),
        };
        let close = self.candidates.iter().filter(|cube| cube.cost < self.seen.cost + MARGIN);
        let rivals: Vec<Stickers> = close.map(comparable).collect();
        // A bad fit puts the overruled stickers in doubt. A good one from an incomplete search puts
        // all in doubt, since a rival may have been missed.
        let is_doubted = |at: &usize| {
            (if self.fits_badly() { self.overruled.contains(at) } else { !self.is_exhaustive })
                || contradicted.contains(at)
                || rivals.iter().any(|rival| rival.0[*at] != best.stickers.0[*at])
        };
        let as_pictured = Reading {
            stickers: best.stickers,
            doubts: (0..STICKERS).filter(is_doubted).collect(),
            faulty: (!self.seen.is_legal && !self.fits_badly()).then(|| comparable(&self.seen)),
        };
        if is_mirrored(best) {
            (unmirrored(&as_pictured), Some(as_pictured))
        } else {
            (as_pictured, None)
        }
    }
}

/// The mirror image of a reading. Its left and right centres are in doubt, since a look at those
/// tells which of the two readings is the real cube.
fn unmirrored(reading: &Reading) -> Reading {
    let is_doubted = |&at: &usize| {
        [Face::R, Face::L].map(centre_of).contains(&at)
            || reading.doubts.contains(&mirror_sticker(at))
    };
    Reading {
        stickers: scheme::mirror(reading.stickers),
        doubts: (0..STICKERS).filter(is_doubted).collect(),
        faulty: reading.faulty.map(scheme::mirror),
    }
}

fn overruled_samples(costs: &[PerColour], labels: &[Colour]) -> Vec<usize> {
    (0..labels.len()).filter(|&at| costs[at][labels[at] as usize] > OVERRULED).collect()
}

/// The stickers of a cube that these samples show.
fn stickers_in(cube: &Candidate, samples: &[usize]) -> Vec<usize> {
    (0..STICKERS).filter(|&sticker| samples.contains(&cube.mounting.sample_of(sticker))).collect()
}
