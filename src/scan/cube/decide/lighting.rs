//! A model of the light in a scan, which gives the cost of each colour for each sample.
//!
//! A sample is expected to be the product of three factors: its colour in the cube's palette, the
//! room's light, and its own picture's exposure and colour cast. All the factors, and the amount of
//! noise, are fitted to the scan itself.

use super::COLOURS;
use crate::cube::Colour;
use crate::scan::Rgb;
use crate::scan::cube::{CENTRE, Samples};
use crate::scan::least_squares::LeastSquares;
use crate::scan::statistics::{mean, subtract_minimum};

/// A number for each of [`Colour::ALL`].
pub type PerColour = [f32; COLOURS];

/// How each of [`Colour::ALL`] typically looks in white light.
const TYPICAL_PALETTE: [Rgb; COLOURS] = [
    Rgb::new(215.0, 215.0, 215.0),
    Rgb::new(185.0, 38.0, 44.0),
    Rgb::new(45.0, 165.0, 90.0),
    Rgb::new(210.0, 205.0, 60.0),
    Rgb::new(240.0, 105.0, 48.0),
    Rgb::new(38.0, 85.0, 180.0),
];

/// Standard deviations for the four kinds of error: in brightness, in paleness, in hue, and in the
/// tint of white.
type Spread = [f32; 4];

/// How far a real cube's palette strays from the typical one.
const PALETTE_SPREAD: Spread = [0.15, 0.13, 0.08, 0.04];
const INITIAL_NOISE: Spread = [0.25, 0.12, 0.07, 0.08];
const TYPICAL_NOISE: Spread = [0.09, 0.04, 0.02, 0.02];
/// When the noise is estimated, the typical noise counts as much as this many samples.
const TYPICAL_NOISE_WEIGHT: f32 = 6.0;
/// The directions in which lights differ: exposure, warm to cold, and green to purple. Each has its
/// standard deviation between rooms, and between the pictures of one scan.
const LIGHT_SPREAD: [(Rgb, f32, f32); 3] = [
    (Rgb::new(0.33, 0.33, 0.33), 0.6, 0.25),
    (Rgb::new(0.7, 0.0, -0.7), 0.225, 0.075),
    (Rgb::new(0.4, -0.8, 0.4), 0.15, 0.05),
];
/// Errors follow Student's t-distribution, whose long tails allow for a sticker in glare or shadow.
const DEGREES_OF_FREEDOM: f32 = 4.0;

/// This is added to each channel, so that noise in a dark one does not look like a large ratio.
pub const BLACK_LEVEL: f32 = 10.0;
/// A channel this bright is overexposed, and its true value may be any higher one.
const CLIPPED: f32 = 250.0 + BLACK_LEVEL;

/// The indexes in [`Lighting::factors`] of the room's light and of the first picture's.
const ROOM: usize = COLOURS;
const FIRST_PICTURE: usize = ROOM + 1;

pub fn to_rgb(sample: [u8; 3]) -> Rgb {
    Rgb::from(sample.map(f32::from)) + BLACK_LEVEL
}

/// How `seen` differs from `expected` in brightness, paleness and hue. White has no hue, so for white
/// the last two are errors of tint in two perpendicular directions.
pub fn difference(seen: Rgb, expected: Rgb, is_white: bool) -> [f32; 3] {
    // An overexposed channel is no evidence against a brighter expected value.
    let expected = Rgb::select(seen.cmpge(Rgb::splat(CLIPPED)), expected.min(seen), expected);
    // This axis is perpendicular to the plane of `expected` and grey, so it measures a change of
    // hue. The axis of paleness is perpendicular to both it and `expected`.
    let hue = expected.cross(if is_white { Rgb::Z } else { Rgb::ONE });
    let (direction, length) = (seen / seen.length(), expected.length());
    let hue = hue / (hue.length() + 1e-6);
    [(seen.length() / length).ln(), direction.dot(hue.cross(expected)) / length, direction.dot(hue)]
}

/// For each part of a [`difference`], the index of its kind of error in a [`Spread`].
fn error_kinds(is_white: bool) -> [usize; 3] {
    if is_white { [0, 3, 3] } else { [0, 1, 2] }
}

#[derive(Clone)]
pub struct Lighting {
    samples: Vec<Rgb>,
    /// The six colours of the palette, then the room's light, then each picture's light.
    factors: Vec<Rgb>,
    noise: Spread,
}

impl Lighting {
    /// A first estimate. A whole cube shows each colour equally often, so its mean colour gives the
    /// colour of the room's light.
    pub fn new(pictures: &[Samples], is_whole_cube: bool) -> Self {
        let samples: Vec<Rgb> = pictures.as_flattened().iter().copied().map(to_rgb).collect();
        let mut factors = TYPICAL_PALETTE.to_vec();
        factors.push(match is_whole_cube {
            true => mean(&samples) / mean(&TYPICAL_PALETTE),
            false => exposure(&samples, &TYPICAL_PALETTE),
        });
        factors.extend(samples.chunks(9).map(|picture| exposure(picture, &samples)));
        Self { samples, factors, noise: INITIAL_NOISE }
    }

    /// This lighting with one more picture, whose samples come last.
    pub fn with_picture(&self, picture: &Samples) -> Self {
        let (mut extended, added) = (self.clone(), picture.map(to_rgb));
        extended.samples.extend(added);
        extended.factors.push(exposure(&added, &self.samples));
        extended
    }

    /// For each sample, how much more each colour costs than the cheapest one.
    pub fn costs(&self) -> Vec<PerColour> {
        let costs_of = |sample| {
            let mut costs = Colour::ALL.map(|colour| self.cost(sample, colour));
            subtract_minimum(&mut costs);
            costs
        };
        (0..self.samples.len()).map(costs_of).collect()
    }

    /// How much more white without a logo costs than a sample's cheapest colour.
    pub fn cost_of_plain_white(&self, sample: usize) -> f32 {
        let mut costs = Colour::ALL.map(|colour| self.plain_cost(sample, colour));
        subtract_minimum(&mut costs);
        costs[Colour::White as usize]
    }

    fn cost(&self, sample: usize, colour: Colour) -> f32 {
        let cost = self.plain_cost(sample, colour);
        // A logo can make a white centre look like anything.
        if colour == Colour::White && sample % 9 == CENTRE { cost.min(-1.0) } else { cost }
    }

    fn plain_cost(&self, sample: usize, colour: Colour) -> f32 {
        let (expected, is_white) =
            (self.product(&factors_of(sample, colour)), colour == Colour::White);
        let errors = difference(self.samples[sample], expected, is_white);
        // Student's t has the exponent (degrees of freedom + 1) / 2, which is 2.5 here.
        let inverse_density = |(error, kind): (f32, usize)| {
            let tail = 1.0 + (error / self.noise[kind]).powi(2) / DEGREES_OF_FREEDOM;
            self.noise[kind] * tail * tail * tail.sqrt()
        };
        let parts = errors.into_iter().zip(error_kinds(is_white));
        parts.map(inverse_density).product::<f32>().ln()
    }

    fn product(&self, factors: &[usize]) -> Rgb {
        factors.iter().map(|&factor| self.factors[factor]).product()
    }

    /// Fits the lighting to samples of known colours. Returns the cost of the samples and of the
    /// lighting together.
    pub fn fit_to(&mut self, labels: &[Colour]) -> f32 {
        let certain = |&label: &Colour| Colour::ALL.map(|colour| f32::from(colour == label));
        let chances: Vec<PerColour> = labels.iter().map(certain).collect();
        let mut cost = 0.0;
        for _ in 0..8 {
            cost = self.improve(&chances);
        }
        cost + labels.iter().enumerate().map(|(at, &label)| self.cost(at, label)).sum::<f32>()
    }

    /// Takes one Gauss–Newton step in the logarithms of the factors, given the chance that each sample
    /// has each colour. Returns the cost of how unusual the lighting was before the step.
    pub fn improve(&mut self, chances: &[PerColour]) -> f32 {
        let mut equations = LeastSquares::new(3 * self.factors.len());
        let mut cost = self.add_priors(&mut equations);
        let (mut squares, mut counts) = ([0.0; 4], [0.0; 4]);
        for (sample, (chances, &seen)) in chances.iter().zip(&self.samples).enumerate() {
            for (colour, &chance) in Colour::ALL.into_iter().zip(chances) {
                if chance <= 0.02 {
                    continue;
                }
                self.add_equations(
                    &mut equations,
                    seen,
                    &factors_of(sample, colour),
                    |kind, error| {
                        let variance = self.noise[kind].powi(2);
                        // Reweighting like this makes least squares fit the t-distribution, in
                        // which a large error counts for little.
                        let weight = chance * (DEGREES_OF_FREEDOM + 1.0)
                            / (DEGREES_OF_FREEDOM + error * error / variance);
                        squares[kind] += weight * error * error;
                        counts[kind] += chance;
                        weight / variance
                    },
                );
            }
        }
        for (index, step) in equations.solve().iter().enumerate() {
            self.factors[index / 3][index % 3] *= step.clamp(-0.4, 0.4).exp();
        }
        // Each kind of noise is charged for straying from the typical, and is then estimated anew.
        for (kind, noise) in self.noise.iter_mut().enumerate() {
            let (typical, weight) = (TYPICAL_NOISE[kind], TYPICAL_NOISE_WEIGHT);
            cost += weight * ((*noise / typical).ln() + 0.5 * (typical / *noise).powi(2));
            *noise =
                ((squares[kind] + weight * typical * typical) / (counts[kind] + weight)).sqrt();
        }
        cost
    }

    /// Adds equations that pull the palette towards the typical one and the lights towards white.
    /// Returns the cost of how far they are from that.
    fn add_priors(&self, equations: &mut LeastSquares) -> f32 {
        let mut cost = 0.0;
        for (at, typical) in TYPICAL_PALETTE.into_iter().enumerate() {
            self.add_equations(equations, typical, &[at], |kind, error| {
                cost += 0.5 * (error / PALETTE_SPREAD[kind]).powi(2);
                PALETTE_SPREAD[kind].powi(-2)
            });
        }
        for (at, light) in self.factors.iter().enumerate().skip(ROOM) {
            for (direction, between_rooms, between_pictures) in LIGHT_SPREAD {
                let error = direction.dot(light.map(f32::ln));
                let weight =
                    f32::powi(if at == ROOM { between_rooms } else { between_pictures }, -2);
                let terms = [0, 1, 2].map(|channel| (3 * at + channel, direction[channel]));
                equations.add_equation(&terms, -error, weight);
                cost += 0.5 * weight * error * error;
            }
        }
        cost
    }

    /// Asks that the product of `factors`, of which the first is a palette colour, be `seen`. `weigh`
    /// is given the kind and size of each error, and returns that equation's weight.
    fn add_equations(
        &self,
        equations: &mut LeastSquares,
        seen: Rgb,
        factors: &[usize],
        mut weigh: impl FnMut(usize, f32) -> f32,
    ) {
        /// The derivatives are found by changing each channel by this share.
        const NUDGE: f32 = 0.01;
        let (expected, is_white) = (self.product(factors), factors[0] == Colour::White as usize);
        let errors = difference(seen, expected, is_white);
        let nudged =
            Rgb::AXES.map(|axis| difference(seen, expected + expected * axis * NUDGE, is_white));
        for (part, kind) in error_kinds(is_white).into_iter().enumerate() {
            let mut terms = [(0, 0.0); 9];
            let terms = &mut terms[..3 * factors.len()];
            for (at, term) in terms.iter_mut().enumerate() {
                let (factor, channel) = (factors[at / 3], at % 3);
                *term = (3 * factor + channel, (errors[part] - nudged[channel][part]) / NUDGE);
            }
            equations.add_equation(terms, errors[part], weigh(kind, errors[part]));
        }
    }
}

/// The indexes of the factors whose product a sample of this colour is expected to be.
fn factors_of(sample: usize, colour: Colour) -> [usize; 3] {
    [colour as usize, ROOM, FIRST_PICTURE + sample / 9]
}

/// How much brighter `colours` are than `reference`. This compares each colour's strongest channel,
/// which depends little on which colours there are.
fn exposure(colours: &[Rgb], reference: &[Rgb]) -> Rgb {
    let level =
        |all: &[Rgb]| all.iter().map(|each| each.max_element()).sum::<f32>() / all.len() as f32;
    Rgb::splat(level(colours) / level(reference))
}
