//! Looks up the single slips whose cubes have given stickers.

use super::slips::Slip;
use super::view::{SameColour, facelets_of};
use crate::cube::Face;
use crate::cube::geometry::{STICKERS, face_of};
use crate::cube::goals::{StickerPermutation, bits};

const WORD: usize = u64::BITS as usize;

/// For each position and colour, the set of slips that put that colour there. The sets are bits, so
/// 64 slips are tested in one operation.
pub(super) struct SlipIndex(Vec<Vec<u64>>);

fn set_number(sticker: usize, face: usize) -> usize {
    sticker * Face::ALL.len() + face
}

impl SlipIndex {
    pub fn new(meant_cube: &StickerPermutation, slips: &[Slip]) -> Self {
        let mut sets = vec![vec![0; slips.len().div_ceil(WORD)]; STICKERS * Face::ALL.len()];
        for (number, slip) in slips.iter().enumerate() {
            let facelets = facelets_of(&meant_cube.then(&slip.effect));
            for (sticker, face) in facelets.into_iter().enumerate() {
                sets[set_number(sticker, face.into())][number / WORD] |= 1 << (number % WORD);
            }
        }
        Self(sets)
    }

    /// The numbers of the slips, among the first `count`, whose cubes have all these colours.
    pub fn matching(&self, facts: impl Iterator<Item = SameColour>, count: usize) -> Vec<usize> {
        let mut left = vec![u64::MAX; count.div_ceil(WORD)];
        for fact in facts {
            let agreeing = &self.0[set_number(fact.sticker, face_of(fact.centre) as usize)];
            let mut any = 0;
            for (word, agrees) in left.iter_mut().zip(agreeing) {
                *word &= agrees;
                any |= *word;
            }
            if any == 0 {
                return Vec::new();
            }
        }
        let words = left.into_iter().enumerate();
        let numbers = words.flat_map(|(at, word)| bits(word).map(move |bit| at * WORD + bit));
        numbers.take_while(|&number| number < count).collect()
    }
}
