//! Finds what the legal cubes that fit an unfinished entry have in common. If centres are blank, every
//! colour scheme that they allow is tried.

use super::placement::{ANY_FACE, FaceSets, Placements};
use crate::cube::geometry::{CORNERS, EDGES, STICKERS};
use crate::cube::stickers::centre_of;
use crate::cube::{Colour, Face, PartialStickers, Scheme, Stickers};

/// The most steps that are spent on one entry, which take a few milliseconds. Only an entry that
/// lacks most of its centres can need more, and nothing is then said about it.
const MAX_STEPS: usize = 200_000;

/// Why no cube fits an entry. With a later variant, the entry is nearer to being legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    /// The real pieces cannot be put in the places so that they show these colours.
    Pieces,
    /// They can, but a corner is always left twisted.
    Twist,
    /// They can, but an edge is always left flipped.
    Flip,
    /// They can, but two pieces are always left swapped.
    Parity,
}

/// The legal ways to place the pieces under one colour scheme.
struct Completions {
    corners: Placements,
    edges: Placements,
    /// Whether corners and edges can both be in an even permutation, and both in an odd one.
    parities: [bool; 2],
}

/// Answers questions about entries until it has spent [`MAX_STEPS`].
#[derive(Default)]
pub(super) struct Completer {
    steps: usize,
}

impl Completer {
    /// Whether it is proved that the pieces cannot be placed at all, under any scheme.
    pub fn has_piece_conflict(&mut self, entry: &PartialStickers) -> bool {
        schemes(entry).into_iter().all(|scheme| {
            self.steps <= MAX_STEPS && self.complete(entry, scheme).err() == Some(Obstacle::Pieces)
        })
    }

    /// Fills in each blank that has the same colour in all legal cubes that fit the entry.
    pub fn fill_forced(&mut self, entry: &PartialStickers) -> Result<PartialStickers, Obstacle> {
        let (mut forced, mut obstacle) = (None::<PartialStickers>, Obstacle::Pieces);
        for scheme in schemes(entry) {
            // Further schemes can only take forced stickers away, so stop when none is left.
            if self.steps > MAX_STEPS || forced == Some(*entry) {
                return Ok(*entry);
            }
            match self.complete(entry, scheme) {
                Err(found) => obstacle = obstacle.max(found),
                Ok(completions) => {
                    // A sticker is forced if its set of possible faces has a single bit.
                    let colours = completions.possible_faces().map(|faces| {
                        faces.is_power_of_two().then(|| scheme[faces.trailing_zeros() as usize])
                    });
                    let agreed = forced.get_or_insert(Stickers(colours));
                    for (agreed, colour) in agreed.0.iter_mut().zip(colours) {
                        *agreed = agreed.filter(|_| *agreed == colour);
                    }
                }
            }
        }
        forced.ok_or(obstacle)
    }

    fn complete(
        &mut self,
        entry: &PartialStickers,
        scheme: Scheme,
    ) -> Result<Completions, Obstacle> {
        self.steps += STICKERS;
        let faces = entry.0.map(|colour| {
            let face = scheme.iter().position(|&centre| Some(centre) == colour);
            face.map_or(ANY_FACE, |face| 1 << face)
        });
        let mut place = |pieces, sides| {
            Placements::new(pieces, sides, &faces, &mut self.steps).ok_or(Obstacle::Pieces)
        };
        let (corners, edges) = (place(CORNERS.as_flattened(), 3)?, place(EDGES.as_flattened(), 2)?);
        match (corners.parities(), edges.parities()) {
            ([false, false], _) => Err(Obstacle::Twist),
            (_, [false, false]) => Err(Obstacle::Flip),
            ([true, false], [false, true]) | ([false, true], [true, false]) => {
                Err(Obstacle::Parity)
            }
            (of_corners, of_edges) => {
                let parities = [0, 1].map(|parity| of_corners[parity] && of_edges[parity]);
                Ok(Completions { corners, edges, parities })
            }
        }
    }
}

impl Completions {
    /// For each sticker, the faces whose colour it can have.
    fn possible_faces(&self) -> FaceSets {
        let mut faces = [0; STICKERS];
        self.corners.add_possible_faces(self.parities, &mut faces);
        self.edges.add_possible_faces(self.parities, &mut faces);
        for face in Face::ALL {
            faces[centre_of(face)] = 1 << face as u8;
        }
        faces
    }
}

/// Every way to give the blank centres the colours that the other centres leave.
fn schemes(entry: &PartialStickers) -> Vec<Scheme> {
    let centres = entry.centres();
    let fits = |scheme: &Scheme| {
        centres.iter().zip(scheme).all(|(centre, &colour)| centre.is_none_or(|own| own == colour))
    };
    Colour::permutations().filter(fits).collect()
}
