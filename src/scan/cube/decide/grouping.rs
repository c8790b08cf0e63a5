//! Groups the pictures that show the same face.

use super::lighting::{BLACK_LEVEL, difference, to_rgb};
use crate::cube::Colour;
use crate::scan::Rgb;
use crate::scan::cube::{CENTRE, Samples, rotated, to_sample};
use crate::scan::statistics::{cheapest, mean, median, saturation, sort_by_cost};
use std::array;

/// Two pictures whose [`Comparison::distance`] is less than this show the same face.
pub const SAME: f32 = 7.0;
/// Up to this distance they may still show the same face, with different glare and shadow.
pub const SIMILAR: f32 = 18.0;

/// The result of rotating one picture, relighting it to match another, and comparing the two.
pub struct Comparison {
    pub distance: f32,
    /// The picture's colours after the rotation and relighting.
    aligned: [Rgb; 9],
}

impl Comparison {
    pub fn new(reference: &Samples, picture: &Samples, quarters: usize) -> Self {
        let reference = reference.map(to_rgb);
        let colours: [Rgb; 9] = array::from_fn(|cell| to_rgb(picture[rotated(cell, quarters)]));
        let ratios: [Rgb; 9] = array::from_fn(|cell| reference[cell] / colours[cell]);
        let (ratio, weights) = (median(&ratios), mean(&colours));
        // The mean of the channels' ratios, in which the brighter channels count for more.
        let exposure = Rgb::splat(ratio.dot(weights) / weights.element_sum());
        // Allowing a stronger colour cast could turn a red face into an orange one.
        let gains = ratio.max(0.92 * exposure).min(1.08 * exposure);
        let aligned = colours.map(|colour| colour * gains);
        let mut costs: [f32; 9] = array::from_fn(|cell| {
            let is_white = saturation(aligned[cell]) < 0.15;
            // These scale the errors in brightness, paleness and hue, or in brightness and tint for
            // white.
            let spread = Rgb::new(0.35, if is_white { 0.05 } else { 0.12 }, 0.04);
            let error = Rgb::from(difference(reference[cell], aligned[cell], is_white)) / spread;
            (1.0 + error.length_squared()).ln()
        });
        // Different faces always differ in their centres, so the centre counts double. The worst of
        // the other cells counts half, since it may be in glare.
        let centre = std::mem::take(&mut costs[CENTRE]);
        let worst = costs.into_iter().fold(0.0, f32::max);
        Self { distance: 2.0 * centre + costs.iter().sum::<f32>() - 0.5 * worst, aligned }
    }

    fn best_rotation(reference: &Samples, picture: &Samples) -> Self {
        cheapest((0..4).map(|quarters| Self::new(reference, picture, quarters)), |each| {
            each.distance
        })
    }
}

/// Pictures grouped by the face that they show. A group's id is the index of its first picture.
pub struct Groups<'a> {
    pictures: &'a [Samples],
    /// A guess at the colour of every sample.
    guessed: &'a [Colour],
    /// The id of each picture's group.
    pub group_of: Vec<usize>,
    /// Every ordered pair of pictures with its distance, nearest first.
    pairs: Vec<(f32, usize, usize)>,
}

impl<'a> Groups<'a> {
    /// Starts with each picture in a group of its own.
    pub fn new(pictures: &'a [Samples], guessed: &'a [Colour]) -> Self {
        let mut pairs = Vec::new();
        for (one, reference) in pictures.iter().enumerate() {
            for (other, picture) in pictures.iter().enumerate() {
                pairs.push((Comparison::best_rotation(reference, picture).distance, one, other));
            }
        }
        sort_by_cost(&mut pairs, |&(distance, ..)| distance);
        Self { pictures, guessed, group_of: (0..pictures.len()).collect(), pairs }
    }

    pub fn ids(&self) -> Vec<usize> {
        (0..self.pictures.len()).filter(|&picture| self.group_of[picture] == picture).collect()
    }

    pub fn count(&self) -> usize {
        self.ids().len()
    }

    pub fn members(&self, id: usize) -> impl Iterator<Item = &Samples> {
        let grouped = self.pictures.iter().zip(&self.group_of);
        grouped.filter(move |(_, group)| **group == id).map(|(picture, _)| picture)
    }

    /// Merges groups, nearest first, until only `min_count` remain. Two pictures must be nearer than
    /// `limit`, or than `limit_if_same_centre` if their centres seem to have the same colour.
    pub fn merge(&mut self, min_count: usize, limit: f32, limit_if_same_centre: f32) {
        let centre = |picture: usize| self.guessed[9 * picture + CENTRE];
        for &(distance, one, other) in &self.pairs {
            let limit = if centre(one) == centre(other) { limit_if_same_centre } else { limit };
            let (kept, merged) = (self.group_of[one], self.group_of[other]);
            if kept < merged && distance < limit && self.count() > min_count {
                self.group_of.iter_mut().filter(|id| **id == merged).for_each(|id| *id = kept);
            }
        }
    }

    /// One set of samples for each of these groups, the way up that its first picture shows it. Each
    /// cell is taken from the picture in which it has the median amount of glare.
    pub fn samples(&self, ids: &[usize]) -> Vec<Samples> {
        let combine = |&id: &usize| {
            let align = |picture| Comparison::best_rotation(&self.pictures[id], picture).aligned;
            let aligned: Vec<[Rgb; 9]> = self.members(id).map(align).collect();
            array::from_fn(|cell| {
                let mut colours: Vec<Rgb> = aligned.iter().map(|picture| picture[cell]).collect();
                // Glare adds white, so it raises the weakest channel.
                sort_by_cost(&mut colours, |colour| colour.min_element());
                to_sample(colours[(colours.len() - 1) / 2] - BLACK_LEVEL)
            })
        };
        ids.iter().map(combine).collect()
    }
}
