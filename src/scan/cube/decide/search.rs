//! Searches every colour scheme and every rotation of the pictures for the cheapest cubes. The cost
//! of each colour for each sample is given, and stays fixed.
//!
//! A *sample* is the measured colour of one sticker, and a *cost* is the negative logarithm of a
//! probability. A [`Mounting`] says which face each picture shows, and which way up.

use super::assign::Assignments;
use super::lighting::PerColour;
use super::mounting::{Mounting, PLACES, stickers_of};
use super::scheme::{self, RARITY};
use super::{FACES, MARGIN, guess};
use crate::cube::geometry::{CORNERS, STICKERS};
use crate::cube::{Colour, Stickers};
use crate::scan::statistics::{cheapest, minimum, sort_by_cost, subtract_minimum};

/// Cubes that cost up to this much more than the best are kept, since they may come close once the
/// lighting is fitted to them.
const WINDOW: f32 = 3.0 * MARGIN;
/// The cost of each face that was shown an unusual way up. It is so small that it only breaks ties.
const AWKWARDNESS: f32 = 0.05;
/// Only this many of the cheapest ways to colour the centres are tried.
const MAX_CENTRE_COLOURINGS: usize = 4;
/// About this many mountings are tried in all, so that pictures which fit no cube are given up
/// quickly.
const MAX_MOUNTINGS: usize = 300;
/// Even when those are used up, each scheme may still try this many.
const MIN_MOUNTINGS: usize = 2;

/// A cube made of real pieces. It may have a twist, a flip or a swap.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub mounting: Mounting,
    /// The cube as pictured.
    pub stickers: Stickers,
    /// The same colours in the order of the samples.
    pub labels: [Colour; STICKERS],
    pub is_legal: bool,
    pub cost: f32,
    /// The part of `cost` that does not depend on the samples.
    pub prior: f32,
    /// The piece and orientation at each place, numbered as in [`super::assign::ChoiceCosts`].
    choices: [usize; PLACES],
}

/// Returns the candidates, cheapest first, and whether every mounting was tried that could come
/// within [`MARGIN`] of the best. No cost may be negative.
pub fn search(costs: &[PerColour]) -> (Vec<Candidate>, bool) {
    let mut search = Search {
        costs,
        guessed: guess::cheapest_colours(costs),
        found: Vec::new(),
        limit: f32::INFINITY,
        mountings_left: MAX_MOUNTINGS,
        cheapest_untried: f32::INFINITY,
    };
    let colourings = guess::centre_colours(costs);
    // The usual scheme comes first, and sets a limit that dismisses the others quickly.
    for scheme in scheme::all() {
        for &centres in &colourings[..MAX_CENTRE_COLOURINGS] {
            search.try_rotations(Mounting::new(scheme, centres));
        }
    }
    // Rivals with the same mounting are found by banning the best cube's choice at each place in turn.
    let best = *cheapest(&search.found, |candidate| candidate.cost);
    for banned in best.choices.into_iter().enumerate() {
        search.assemble(&best.mounting, Some(banned));
    }
    sort_by_cost(&mut search.found, |candidate| candidate.cost);
    (search.found, search.cheapest_untried >= search.limit - WINDOW + MARGIN)
}

struct Search<'a> {
    costs: &'a [PerColour],
    /// The cheapest colour of each sample.
    guessed: Vec<Colour>,
    found: Vec<Candidate>,
    /// The cost of the cheapest legal cube so far, plus [`WINDOW`].
    limit: f32,
    mountings_left: usize,
    /// A lower bound on the cost of the mountings that were skipped.
    cheapest_untried: f32,
}

impl Search<'_> {
    /// Tries the rotations of the six pictures in the order of a lower bound on their cost. The bound
    /// gives each place its cheapest piece, even if another place has that piece too.
    fn try_rotations(&mut self, mut mounting: Mounting) {
        let base = guess::centre_cost(self.costs, mounting.centres) + scheme::cost(mounting.scheme);
        let symmetric = mounting.symmetric_rotations(&self.guessed);
        // A place's cost depends on the rotations of at most three faces, so it is cached by those.
        let mut cache = [[None; 64]; PLACES];
        let mut bounded = Vec::new();
        'rotations: for rotations in (0..1 << (2 * FACES)).filter(|bits| bits & symmetric == 0) {
            mounting.rotations = rotations;
            let mut bound = base;
            for (place, cache) in cache.iter_mut().enumerate() {
                if bound >= self.limit {
                    continue 'rotations;
                }
                let faces = stickers_of(place).iter().map(|sticker| sticker / 9);
                let key = faces.fold(0, |key, face| 4 * key + mounting.rotation_of(face));
                bound += *cache[key]
                    .get_or_insert_with(|| minimum(&mounting.choice_costs(place, self.costs)));
            }
            bounded.push((bound, rotations));
        }
        sort_by_cost(&mut bounded, |&(bound, _)| bound);
        // One scheme must not use up the mountings that the later ones need.
        let allowance = (self.mountings_left / 3).max(MIN_MOUNTINGS);
        for (tried, (bound, rotations)) in bounded.into_iter().enumerate() {
            if bound >= self.limit || tried == allowance {
                self.cheapest_untried = self.cheapest_untried.min(bound);
                break;
            }
            self.mountings_left = self.mountings_left.saturating_sub(1);
            self.assemble(&Mounting { rotations, ..mounting }, None);
        }
    }

    /// Adds a mounting's cheapest legal cube and its cheapest illegal one to the candidates. `banned`
    /// is a place and a choice that may not be made there.
    fn assemble(&mut self, mounting: &Mounting, banned: Option<(usize, usize)>) {
        let awkwardness = mounting.awkwardness(mounting.symmetric_rotations(&self.guessed));
        let prior = scheme::cost(mounting.scheme) + AWKWARDNESS * awkwardness;
        let mut places: [_; PLACES] =
            std::array::from_fn(|at| mounting.choice_costs(at, self.costs));
        if let Some((place, choice)) = banned {
            places[place][choice] = f32::INFINITY;
        }
        let base = guess::centre_cost(self.costs, mounting.centres)
            + prior
            + places.iter_mut().map(|costs| subtract_minimum(costs)).sum::<f32>();
        let (corners, edges) = places.split_at(CORNERS.len());
        let corners = Assignments::new(corners, 3, self.limit - base);
        let edges = Assignments::new(edges, 2, self.limit - base - minimum(corners.costs()));

        let cost_of = |&classes: &(usize, usize)| {
            base + corners.costs()[classes.0] + edges.costs()[classes.1] + fault_cost(classes)
        };
        for is_legal in [true, false] {
            // Corners have 3 twists times 2 parities, and edges 2 flips times 2 parities.
            let all = (0..6).flat_map(|corner| (0..4).map(move |edge| (corner, edge)));
            let classes =
                cheapest(all.filter(|&each| (fault_cost(each) == 0.0) == is_legal), cost_of);
            let (cost, prior) = (cost_of(&classes), prior + fault_cost(classes));
            if cost >= self.limit {
                continue;
            }
            let mut choices = [0; PLACES];
            corners.trace_back(classes.0, &mut choices[..CORNERS.len()]);
            edges.trace_back(classes.1, &mut choices[CORNERS.len()..]);
            let stickers = mounting.stickers(&choices);
            let mut labels = stickers.0;
            for (sticker, colour) in stickers.0.into_iter().enumerate() {
                labels[mounting.sample_of(sticker)] = colour;
            }
            let mounting = *mounting;
            self.found.push(Candidate {
                mounting,
                stickers,
                labels,
                is_legal,
                cost,
                prior,
                choices,
            });
            if is_legal {
                self.limit = self.limit.min(cost + WINDOW);
            }
        }
    }
}

/// The cost of the twist, flip and swap that a cube has, given the classes of its corners and
/// edges. A class is twice the total orientation plus the permutation's parity, as in
/// [`Assignments`].
fn fault_cost((corners, edges): (usize, usize)) -> f32 {
    let (has_twist, has_flip, has_swap) = (corners > 1, edges > 1, corners % 2 != edges % 2);
    RARITY * (f32::from(has_twist) + f32::from(has_flip) + f32::from(has_swap))
}
