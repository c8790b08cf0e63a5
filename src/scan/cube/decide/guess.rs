//! A first guess at the colours from the samples alone, before any piece is considered.

use super::lighting::{Lighting, PerColour};
use super::{COLOURS, FACES};
use crate::cube::Colour;
use crate::scan::cube::{CENTRE, Samples};
use crate::scan::statistics::{cheapest, sort_by_cost};

/// The number of values of [`class_of`].
pub const CLASSES: usize = 3 * COLOURS;

/// Numbers the pairs of a colour and a kind of cell: centre, corner or edge.
pub fn class_of(cell: usize, colour: Colour) -> usize {
    colour as usize + COLOURS * if cell == CENTRE { 0 } else { 1 + cell % 2 }
}

/// Fits a model of the lighting to *samples*, the measured colours of stickers, by
/// expectation–maximisation, since their true colours are unknown. If the pictures are the six
/// faces of a whole cube, every colour is known to appear equally often.
pub fn lighting(pictures: &[Samples], is_whole_cube: bool) -> Lighting {
    let (iterations, scalings) = if is_whole_cube { (12, 20) } else { (4, 0) };
    let by_sample = |sample, _| sample;
    let by_class = |sample, colour| class_of(sample % 9, colour);
    let mut lighting = Lighting::new(pictures, is_whole_cube);
    for _ in 0..iterations {
        let mut chances = lighting.costs();
        for chance in chances.as_flattened_mut() {
            *chance = (-*chance).exp() + 1e-12;
        }
        // Sinkhorn's scaling makes each colour equally common on centres, corners and edges.
        normalise(&mut chances, by_sample);
        for _ in 0..scalings {
            normalise(&mut chances, by_class);
            normalise(&mut chances, by_sample);
        }
        lighting.improve(&chances);
    }
    lighting
}

/// Scales the chances of each sample and colour so that those in the same `group` add up to one.
fn normalise(chances: &mut [PerColour], group: impl Fn(usize, Colour) -> usize) {
    let chances = chances.as_flattened_mut();
    let group = |index: usize| group(index / COLOURS, Colour::ALL[index % COLOURS]);
    let mut totals = vec![0.0; chances.len()];
    for (index, chance) in chances.iter().enumerate() {
        totals[group(index)] += chance;
    }
    for (index, chance) in chances.iter_mut().enumerate() {
        *chance /= totals[group(index)];
    }
}

/// The cheapest colour of each sample.
pub fn cheapest_colours(costs: &[PerColour]) -> Vec<Colour> {
    costs.iter().map(|costs| cheapest(Colour::ALL, |&colour| costs[colour as usize])).collect()
}

/// All the ways to give different colours to the centres of up to six pictures, cheapest first.
pub fn centre_colours(costs: &[PerColour]) -> Vec<[Colour; FACES]> {
    let mut orders: Vec<_> = Colour::permutations().collect();
    sort_by_cost(&mut orders, |&order| centre_cost(costs, order));
    orders
}

/// The cost of giving these colours to the pictures' centres.
pub fn centre_cost(costs: &[PerColour], centres: [Colour; FACES]) -> f32 {
    costs.chunks(9).zip(centres).map(|(picture, colour)| picture[CENTRE][colour as usize]).sum()
}
