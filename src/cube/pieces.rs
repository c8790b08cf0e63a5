//! A legal cube, stored as the permutations and orientations of its corners and edges.

use super::geometry::{self, CORNERS, EDGES, STICKERS};
use super::{Face, Turn};
use crate::random::Random;
use std::{array, fmt, sync::LazyLock};

/// A cube that turns can solve. The arrays are indexed by place, in the order of [`CORNERS`] and
/// [`EDGES`]. `corners` and `edges` say which piece is in each place, and a piece has the number of
/// its place on a solved cube. `twists` and `flips` say which of the place's stickers shows the
/// piece's first sticker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    pub(crate) corners: [u8; 8],
    pub(crate) twists: [u8; 8],
    pub(crate) edges: [u8; 12],
    pub(crate) flips: [u8; 12],
}

/// The cube that each turn makes from a solved one.
static TURNS: LazyLock<[Cube; Turn::COUNT]> = LazyLock::new(|| {
    array::from_fn(|index| {
        let turn = Turn::from_index(index);
        let (corners, twists) = turned_pieces(&CORNERS, turn);
        let (edges, flips) = turned_pieces(&EDGES, turn);
        Cube { corners, twists, edges, flips }
    })
});

/// The permutation and orientations that a turn gives to one kind of piece. They are found by
/// following each piece's first sticker.
fn turned_pieces<const SIDES: usize, const COUNT: usize>(
    places: &[[usize; SIDES]; COUNT],
    turn: Turn,
) -> ([u8; COUNT], [u8; COUNT]) {
    let (mut pieces, mut orientations) = ([0; COUNT], [0; COUNT]);
    for (piece, home) in places.iter().enumerate() {
        let mut sticker = home[0];
        if geometry::layer_of(sticker, turn.face()) == 0 {
            for _ in 0..turn.quarters() {
                sticker = geometry::rotate_sticker(sticker, turn.face());
            }
        }
        let found = places.as_flattened().iter().position(|&other| other == sticker);
        let found = found.expect("a turn takes a piece to a place of its own kind");
        pieces[found / SIDES] = piece as u8;
        orientations[found / SIDES] = (found % SIDES) as u8;
    }
    (pieces, orientations)
}

/// Whether a permutation is odd, that is, whether sorting it takes an odd number of swaps.
pub(crate) fn is_odd(order: &[u8]) -> bool {
    let inversions = |at: usize| order[..at].iter().filter(|&&item| item > order[at]).count();
    (0..order.len()).map(inversions).sum::<usize>() % 2 == 1
}

/// Every order of `items`, starting with the given one.
pub(super) fn permutations<T: Copy, const N: usize>(items: [T; N]) -> impl Iterator<Item = [T; N]> {
    (0..(1..=N).product()).map(move |mut number: usize| {
        let mut order = items;
        for at in 0..N {
            order.swap(at, at + number % (N - at));
            number /= N - at;
        }
        order
    })
}

impl Cube {
    pub const SOLVED: Self = Self {
        corners: [0, 1, 2, 3, 4, 5, 6, 7],
        twists: [0; 8],
        edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        flips: [0; 12],
    };

    /// A cube chosen uniformly from all that can be solved.
    pub fn random(random: &mut Random) -> Self {
        let mut cube = Self::SOLVED;
        random.shuffle(&mut cube.corners);
        random.shuffle(&mut cube.edges);
        if is_odd(&cube.corners) != is_odd(&cube.edges) {
            cube.edges.swap(0, 1);
        }
        for (orientations, sides) in [(&mut cube.twists[..], 3), (&mut cube.flips[..], 2)] {
            orientations[1..].fill_with(|| random.below(sides.into()) as u8);
            orientations[0] = (sides - orientations.iter().sum::<u8>() % sides) % sides;
        }
        cube
    }

    /// This cube after the turns that make `other` from a solved cube.
    pub fn then(&self, other: &Self) -> Self {
        let corner = |place: usize| usize::from(other.corners[place]);
        let edge = |place: usize| usize::from(other.edges[place]);
        Self {
            corners: array::from_fn(|place| self.corners[corner(place)]),
            twists: array::from_fn(|place| (self.twists[corner(place)] + other.twists[place]) % 3),
            edges: array::from_fn(|place| self.edges[edge(place)]),
            flips: array::from_fn(|place| self.flips[edge(place)] ^ other.flips[place]),
        }
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = Self::SOLVED;
        for (place, &piece) in self.corners.iter().enumerate() {
            inverse.corners[usize::from(piece)] = place as u8;
            inverse.twists[usize::from(piece)] = (3 - self.twists[place]) % 3;
        }
        for (place, &piece) in self.edges.iter().enumerate() {
            inverse.edges[usize::from(piece)] = place as u8;
            inverse.flips[usize::from(piece)] = self.flips[place];
        }
        inverse
    }

    pub fn turn(&self, turn: Turn) -> Self {
        self.then(&TURNS[turn.index()])
    }

    pub fn after(&self, turns: &[Turn]) -> Self {
        turns.iter().fold(*self, |cube, &turn| cube.turn(turn))
    }

    /// The cube whose solutions are exactly the ways from this cube to `goal`.
    pub fn relative_to(&self, goal: &Self) -> Self {
        goal.inverse().then(self)
    }

    pub fn is_solved(&self) -> bool {
        *self == Self::SOLVED
    }

    /// Whether every solution has an odd number of quarter turns.
    pub fn is_odd(&self) -> bool {
        is_odd(&self.corners)
    }

    /// For each of the 54 positions, where the sticker that is there lies on a solved cube.
    pub fn sticker_homes(&self) -> [usize; STICKERS] {
        let mut homes = array::from_fn(|sticker| sticker);
        for (place, stickers) in CORNERS.iter().enumerate() {
            for (side, &home) in CORNERS[usize::from(self.corners[place])].iter().enumerate() {
                homes[stickers[(side + usize::from(self.twists[place])) % 3]] = home;
            }
        }
        for (place, stickers) in EDGES.iter().enumerate() {
            for (side, &home) in EDGES[usize::from(self.edges[place])].iter().enumerate() {
                homes[stickers[side ^ usize::from(self.flips[place])]] = home;
            }
        }
        homes
    }

    /// For each of the 54 stickers, the face whose centre has its colour.
    pub fn facelets(&self) -> [Face; STICKERS] {
        self.sticker_homes().map(geometry::face_of)
    }
}

/// Writes the 54 facelets, which is the standard text for a cube.
///
/// ```
/// use fewest::cube::{Cube, Face, Turn};
///
/// let cube = Cube::SOLVED.turn(Turn::new(Face::R, 1));
/// assert_eq!(cube.to_string(), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
/// ```
impl fmt::Display for Cube {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.facelets().iter().try_for_each(|face| fmt::Write::write_char(formatter, face.letter()))
    }
}
