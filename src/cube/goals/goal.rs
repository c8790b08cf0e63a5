//! A goal as data: for each sticker, where it may lie. Pieces that may lie in the same positions
//! are interchangeable, and a piece's orientation counts where its stickers' positions differ.

use super::places::{self, Places};
use super::{Arrangement, Hold, bits, has, mask_of};
use crate::cube::entry;
use crate::cube::geometry::{STICKERS, face_of};
use crate::cube::notation::{LayerTurn, without_rotations};
use crate::cube::{Cube, PartialStickers, Stickers};
use crate::error::{Cause, Place, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    /// For each sticker, a mask of positions.
    pub(super) allowed: [u64; STICKERS],
    /// The places that do not take every piece every way round.
    pub(super) constrained: Places,
    /// The pieces that may lie on those.
    pub(super) wanted: Places,
    /// Also asks for [`tetrads_agree`], which no rule for single stickers can say.
    pub(super) pairs_tetrads: bool,
}

impl Goal {
    /// The cubes on which every sticker `fits` its position.
    #[inline(never)]
    pub(super) fn new(fits: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut allowed = [0; STICKERS];
        let mut admitted = [0 as Places; places::COUNT];
        let mut constrained = places::ALL_CENTRES;
        for kind in [places::ALL_CORNERS, places::ALL_EDGES] {
            for place in bits(kind) {
                let around = places::stickers(place);
                for piece in bits(kind) {
                    let stickers = places::stickers(piece);
                    for turn in 0..around.len() {
                        let pairs = || stickers.iter().zip(around[turn..].iter().chain(around));
                        if pairs().all(|(&sticker, &position)| fits(sticker, position)) {
                            pairs()
                                .for_each(|(&sticker, position)| allowed[sticker] |= 1 << position);
                            admitted[place] |= 1 << piece;
                        } else {
                            constrained |= 1 << place;
                        }
                    }
                }
            }
        }
        let mut wanted = 0;
        for place in bits(constrained & places::WHOLE) {
            let pieces = admitted[place];
            wanted |= pieces;
            // Pieces that just suffice for the places that take no others can lie nowhere else.
            let theirs = places::WHOLE & mask_of(places::COUNT, &|at| admitted[at] & !pieces == 0);
            if theirs.count_ones() == pieces.count_ones() {
                let positions = places::stickers_on(theirs);
                bits(places::stickers_on(pieces)).for_each(|sticker| allowed[sticker] &= positions);
            }
        }
        for centre in bits(places::stickers_on(places::ALL_CENTRES)) {
            allowed[centre] = 1 << centre;
        }
        Self { allowed, constrained, wanted, pairs_tetrads: false }
    }

    /// This cube and no other.
    pub fn exactly(cube: &Cube) -> Self {
        let arrangement = Arrangement::of(cube);
        Self::new(&|sticker, position| arrangement.position(sticker) == position)
    }

    /// The cubes that show these colours, where a blank stands for any. The
    /// centres must be painted, and name the faces. An error marks stickers that no cube can show.
    pub fn painted(mask: &PartialStickers) -> Result<Self> {
        if let Some(stickers) = entry::conflicting_stickers(mask) {
            return Err(Cause::ConflictingStickers.at(Place::Stickers { stickers }));
        }
        let centres = mask.centres();
        Ok(Self::new(&|sticker, position| {
            [None, centres[face_of(sticker) as usize]].contains(&mask.0[position])
        }))
    }

    /// The only cube that meets this goal, if each sticker has one position.
    pub fn only_cube(&self) -> Option<Cube> {
        let mut colours = Stickers([' '; STICKERS]);
        for (sticker, &positions) in self.allowed.iter().enumerate() {
            let position = bits(positions).next().filter(|_| positions.is_power_of_two())?;
            colours.0[position] = face_of(sticker).letter();
        }
        colours.legal_cube()
    }

    /// The rotations after which a cube meets this goal: none, unless `anywhere` allows some.
    pub fn met_by(&self, cube: &Cube, anywhere: bool) -> Option<&'static [LayerTurn]> {
        let holds = self.holds(anywhere);
        Some(&holds[self.first_met(&Arrangement::of(cube), &holds)?].rotations)
    }

    /// Whether `moves` take `cube` to this goal, held as it is at their end or at their start.
    pub fn is_reached(&self, cube: &Cube, moves: &[LayerTurn], anywhere: bool) -> bool {
        let turned = |end: Arrangement, turn: &LayerTurn| end.then(&Arrangement::of_turn(*turn));
        let end = moves.iter().fold(Arrangement::of(cube), turned);
        self.first_met(&end, &self.holds(anywhere)).is_some()
            || self.met_by(&cube.after(&without_rotations(moves)), anywhere).is_some()
    }

    /// Which of `holds` is the first in which a cube meets this goal, by its centres as they lie.
    #[inline(never)]
    pub(super) fn first_met(&self, arrangement: &Arrangement, holds: &[&Hold]) -> Option<usize> {
        let renamed = Hold::renamed(arrangement);
        holds.iter().position(|hold| self.is_met(&hold.view(&renamed)))
    }

    /// The centres too must be at home.
    #[inline(never)]
    pub(super) fn is_met(&self, arrangement: &Arrangement) -> bool {
        (0..STICKERS).all(|sticker| has(self.allowed[sticker], arrangement.position(sticker)))
            && (!self.pairs_tetrads || tetrads_agree(arrangement))
    }

    /// Where each sticker may lie, in the names from before the cube is held another way.
    #[inline(never)]
    pub(super) fn allowed_before(&self, hold: &Hold, sticker: usize) -> u64 {
        hold.undoing.positions(self.allowed[hold.effect.position(sticker)])
    }

    /// The cube as it is held and, with `anywhere`, each way to hold it that makes another goal.
    #[inline(never)]
    pub(super) fn holds(&self, anywhere: bool) -> Vec<&'static Hold> {
        let mut holds: Vec<&Hold> = Vec::new();
        for hold in &Hold::all()[..if anywhere { 24 } else { 1 }] {
            let differs = |other: &&Hold| {
                (0..STICKERS)
                    .any(|at| self.allowed_before(hold, at) != self.allowed_before(other, at))
            };
            if holds.iter().all(differs) {
                holds.push(hold);
            }
        }
        holds
    }
}

/// The corners that [`tetrads_agree`] looks at.
pub(super) const TELLING_CORNERS: Places = 0x3F;

/// Whether half turns can solve corners that each lie in their own tetrad, the four places that
/// half turns reach. Two corners of a tetrad share one face, and so name an axis. Each half turn
/// exchanges the same two axes in both tetrads.
#[inline(never)]
pub(super) fn tetrads_agree(arrangement: &Arrangement) -> bool {
    let faces = |corner: usize| {
        let place = places::place_of(arrangement.position(places::stickers(corner)[0]));
        places::faces(place)
    };
    let axis = |one, other| (faces(one) & faces(other)).trailing_zeros() % 3;
    // The diagonals of U, then those of F.
    axis(0, 2) == axis(1, 3) && axis(0, 5) == axis(1, 4)
}
