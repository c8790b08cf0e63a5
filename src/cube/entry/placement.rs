//! The ways to put the corners, or the edges, into their places so that they fit an entry.
//!
//! This is dynamic programming over sets of pieces. The places are filled in order, and what can
//! follow depends only on which pieces are used and on the orientation and parity so far. So at most
//! 2¹² sets of edges are visited, and not 12! orders.

use crate::cube::geometry::{self, STICKERS};

/// For each sticker, the faces whose colour it may have, with one bit for each face.
pub(super) type FaceSets = [u8; STICKERS];
pub(super) const ANY_FACE: u8 = 0b11_1111;

/// A set of pairs of total orientation and permutation parity. Bit `t` stands for a total twist or
/// flip of `t` with even parity, and bit `ODD + t` for the same with odd parity.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Totals(u8);

const ODD: usize = 3;

impl Totals {
    const ZERO: Self = Self(1);
    const ALL: Self = Self(0b111_111);

    /// The totals after one more piece, which has `sides` stickers, is added in this orientation.
    fn plus(self, orientation: usize, sides: usize, changes_parity: bool) -> Self {
        let mask = (1 << sides) - 1;
        let rotate = |bits: u8| (bits << orientation | bits >> (sides - orientation)) & mask;
        let (even, odd) = (rotate(self.0 & mask), rotate(self.0 >> ODD & mask));
        Self(if changes_parity { odd | even << ODD } else { even | odd << ODD })
    }
}

/// A piece, in one orientation, that could lie in some place.
#[derive(Clone, Copy)]
struct Candidate {
    piece: usize,
    orientation: usize,
}

impl Candidate {
    /// Adds this piece to the set `used`, and also says whether that changes the parity. Returns
    /// `None` if the piece is already used.
    fn add_to(self, used: usize) -> Option<(usize, bool)> {
        // Each piece with a higher number that is already placed makes one inversion.
        let changes_parity = (used >> self.piece).count_ones() % 2 == 1;
        (used >> self.piece & 1 == 0).then_some((used | 1 << self.piece, changes_parity))
    }
}

/// All the ways to place the pieces of one kind. A set of pieces is a number with a bit for each.
pub(super) struct Placements {
    /// The stickers of all the pieces on a solved cube, `sides` for each piece.
    pieces: &'static [usize],
    sides: usize,
    /// The stickers of each place that is to be filled, and the candidates for it.
    places: Vec<(&'static [usize], Vec<Candidate>)>,
    /// The sets of pieces that can fill the first few places, with smaller sets first.
    visited: Vec<usize>,
    /// For each set of pieces, the totals with which it can fill the first places.
    reached: Vec<Totals>,
}

impl Placements {
    /// Returns `None` if the pieces cannot all be placed. Adds the work done to `steps`.
    pub fn new(
        pieces: &'static [usize],
        sides: usize,
        faces: &FaceSets,
        steps: &mut usize,
    ) -> Option<Self> {
        let mut this =
            Self { pieces, sides, places: Vec::new(), visited: vec![0], reached: Vec::new() };
        // Two wholly blank places can make up for any orientation and parity, and can show any
        // colours. So when there are two, blank places need not be searched.
        let is_blank = |place: &[usize]| place.iter().all(|&sticker| faces[sticker] == ANY_FACE);
        let skips_blanks = pieces.chunks(sides).filter(|place| is_blank(place)).count() >= 2;
        for place in pieces.chunks(sides).filter(|place| !(skips_blanks && is_blank(place))) {
            let fits = |&candidate: &Candidate| {
                this.shown(place, candidate).all(|(sticker, face)| faces[sticker] & face != 0)
            };
            let candidates: Vec<Candidate> = (0..pieces.len())
                .map(|index| Candidate { piece: index / sides, orientation: index % sides })
                .filter(fits)
                .collect();
            *steps += pieces.len();
            if candidates.is_empty() {
                return None;
            }
            this.places.push((place, candidates));
        }
        *steps += this.explore();
        let largest_set = this.visited.last()?;
        (largest_set.count_ones() as usize == this.places.len()).then_some(this)
    }

    /// Each sticker of a place, with the bit of the face whose colour `candidate` shows there.
    fn shown(&self, place: &[usize], candidate: Candidate) -> impl Iterator<Item = (usize, u8)> {
        let home = &self.pieces[candidate.piece * self.sides..][..self.sides];
        let stickers = place[candidate.orientation..].iter().chain(place);
        stickers.zip(home).map(|(&sticker, &home)| (sticker, 1 << geometry::face_of(home) as u8))
    }

    fn has_skipped_blanks(&self) -> bool {
        self.places.len() * self.sides < self.pieces.len()
    }

    /// Fills `visited` and `reached` breadth first, and returns the number of steps taken.
    fn explore(&mut self) -> usize {
        self.reached = vec![Totals::default(); 1 << (self.pieces.len() / self.sides)];
        self.reached[0] = Totals::ZERO;
        let (mut next, mut steps) = (0, 0);
        while let Some(&used) = self.visited.get(next) {
            next += 1;
            let Some((_, candidates)) = self.places.get(used.count_ones() as usize) else { break };
            steps += candidates.len();
            for candidate in candidates {
                let Some((larger, changes_parity)) = candidate.add_to(used) else { continue };
                if self.reached[larger] == Totals::default() {
                    self.visited.push(larger);
                }
                let totals =
                    self.reached[used].plus(candidate.orientation, self.sides, changes_parity);
                self.reached[larger].0 |= totals.0;
            }
        }
        steps
    }

    /// Whether the pieces can be in an even permutation, and whether in an odd one, with no twist or
    /// flip left over.
    pub fn parities(&self) -> [bool; 2] {
        let all_pieces = self.reached.len() - 1;
        let totals = if self.has_skipped_blanks() { Totals::ALL } else { self.reached[all_pieces] };
        [0, ODD].map(|bit| totals.0 >> bit & 1 == 1)
    }

    /// Adds to `faces` everything that the stickers can show when the permutation has one of the
    /// allowed `parities`.
    pub fn add_possible_faces(&self, parities: [bool; 2], faces: &mut FaceSets) {
        let legal = Totals(u8::from(parities[0]) | u8::from(parities[1]) << ODD);
        // For each set of pieces, the totals from which the remaining places can be filled legally.
        let mut needed = vec![Totals::default(); self.reached.len()];
        for &used in self.visited.iter().rev() {
            let Some((place, candidates)) = self.places.get(used.count_ones() as usize) else {
                needed[used] = if self.has_skipped_blanks() { Totals::ALL } else { legal };
                continue;
            };
            for &candidate in candidates {
                let Some((larger, changes_parity)) = candidate.add_to(used) else { continue };
                let undone = (self.sides - candidate.orientation) % self.sides;
                let before = needed[larger].plus(undone, self.sides, changes_parity);
                needed[used].0 |= before.0;
                if before.0 & self.reached[used].0 != 0 {
                    self.shown(place, candidate).for_each(|(sticker, face)| faces[sticker] |= face);
                }
            }
        }
        // Only the stickers of the skipped blank places have got no face by now.
        for &sticker in self.pieces {
            if faces[sticker] == 0 {
                faces[sticker] = ANY_FACE;
            }
        }
    }
}
