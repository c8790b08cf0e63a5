//! The cheapest ways to give each corner place, or each edge place, a piece of its own.
//!
//! The usual assignment algorithms cannot take orientation and parity into account. Dynamic
//! programming over the sets of pieces can, and twelve pieces have only 4,096 sets.

/// The cost of each choice at one place. A choice is a piece's index times its number of sides, plus
/// its orientation, so corners and edges both have 24.
pub type ChoiceCosts = [f32; 24];

/// The cheapest assignment in each class. A class is twice the sum of the orientations (modulo the
/// number of sides), plus the parity of the permutation.
pub struct Assignments<'a> {
    places: &'a [ChoiceCosts],
    sides: usize,
    /// The least cost of each state. A state is the set of pieces that fill the first places, times
    /// the number of classes, plus the class so far.
    least: Vec<f32>,
}

impl<'a> Assignments<'a> {
    /// No cost may be negative. Assignments that cost `limit` or more are left out.
    pub fn new(places: &'a [ChoiceCosts], sides: usize, limit: f32) -> Self {
        let classes = 2 * sides;
        let mut least = vec![f32::INFINITY; classes << places.len()];
        least[0] = 0.0;
        for state in 0..least.len() - classes {
            let so_far = least[state];
            if so_far >= limit {
                continue;
            }
            let used = state / classes;
            for (choice, cost) in places[used.count_ones() as usize].iter().enumerate() {
                if so_far + cost < limit && used >> (choice / sides) & 1 == 0 {
                    let next = &mut least[toggle(state, choice / sides, choice % sides, sides)];
                    *next = next.min(so_far + cost);
                }
            }
        }
        Self { places, sides, least }
    }

    /// The least cost of a whole assignment in each class.
    pub fn costs(&self) -> &[f32] {
        &self.least[self.least.len() - 2 * self.sides..]
    }

    /// Writes the choice at each place in the cheapest assignment of a class.
    pub fn trace_back(&self, class: usize, choices: &mut [usize]) {
        let sides = self.sides;
        let mut state = self.least.len() - 2 * sides + class;
        for (costs, chosen) in self.places.iter().zip(choices).rev() {
            for (choice, cost) in costs.iter().enumerate() {
                let before = toggle(state, choice / sides, sides - choice % sides, sides);
                if before < state && self.least[before] + cost == self.least[state] {
                    (*chosen, state) = (choice, before);
                    break;
                }
            }
        }
    }
}

/// The state after a piece is put in the next place or, if it is already used, taken from the last.
fn toggle(state: usize, piece: usize, orientation: usize, sides: usize) -> usize {
    let (classes, used) = (2 * sides, state / (2 * sides));
    // Each used piece with a higher index is an inversion, and flips the parity.
    let inversions = (used >> piece >> 1).count_ones() as usize;
    (used ^ 1 << piece) * classes + (((state + 2 * orientation) % classes) ^ (inversions % 2))
}
