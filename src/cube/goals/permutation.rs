//! The cube as a permutation of its 54 stickers. Unlike [`Cube`], this can describe moves that
//! carry the centres along, such as slices and rotations.

use super::places::{self, Places};
use super::{Move, bits};
use crate::cube::geometry::{STICKERS, face_of};
use crate::cube::notation::LayerTurn;
use crate::cube::{Cube, Stickers};
use std::array::from_fn;

/// The position of each sticker, where a sticker is named by its position on the solved cube. It
/// describes a cube, or the effect of some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StickerPermutation([u8; STICKERS]);

impl StickerPermutation {
    pub const SOLVED: Self = {
        let mut positions = [0; STICKERS];
        let mut sticker = 0;
        while sticker < STICKERS {
            positions[sticker] = sticker as u8;
            sticker += 1;
        }
        Self(positions)
    };

    pub fn of(cube: &Cube) -> Self {
        Self::from_homes(&cube.sticker_homes())
    }

    /// Computes the effect of a turn from the cube's geometry. This is slow, so [`Move::effect`]
    /// caches it.
    pub(super) fn of_turn(turn: LayerTurn) -> Self {
        Self::from_homes(&turn.apply(&from_fn(|home| home)))
    }

    /// `homes` gives the sticker that lies at each position.
    fn from_homes(homes: &[usize; STICKERS]) -> Self {
        let mut permutation = Self::SOLVED;
        for (position, &home) in (0..).zip(homes) {
            permutation.0[home] = position;
        }
        permutation
    }

    pub fn of_turns(turns: &[LayerTurn]) -> Self {
        turns.iter().fold(Self::SOLVED, |effect, &turn| effect.then(Move::of(turn).effect()))
    }

    /// Converts to a [`Cube`], taking each face's colour from the centre that now lies on it.
    pub fn cube(&self) -> Cube {
        let mut colours = Stickers([' '; STICKERS]);
        for sticker in 0..STICKERS {
            colours.0[self.position(sticker)] = face_of(sticker).letter();
        }
        colours.legal_cube().expect("moves keep a cube legal")
    }

    pub fn position(&self, sticker: usize) -> usize {
        self.0[sticker].into()
    }

    /// The mask of the positions at which a mask of stickers lie.
    pub fn positions(&self, stickers: u64) -> u64 {
        bits(stickers).fold(0, |positions, sticker| positions | 1 << self.position(sticker))
    }

    /// The places at which these pieces lie.
    pub fn places(&self, pieces: Places) -> Places {
        places::under(self.positions(places::stickers_on(pieces)))
    }

    pub fn then(&self, next: &Self) -> Self {
        let mut result = *self;
        for position in &mut result.0 {
            *position = next.0[usize::from(*position)];
        }
        result
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        for sticker in 0..STICKERS {
            inverse.0[self.position(sticker)] = sticker as u8;
        }
        inverse
    }
}
