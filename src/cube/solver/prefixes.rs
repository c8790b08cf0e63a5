use super::Share;
use super::path::{Path, TURN_BITS};
use crate::cube::Turn;
use crate::random::Random;
use serde::Serialize;

/// Decides by its first few steps, its prefix, whether a search tries a sequence. The prefix must
/// belong to this search's share, and no symmetry of the cube may map it to a prefix that is
/// earlier in dictionary order. No optimum is lost: the first shortest solution in that order
/// passes in exactly one share.
pub struct Prefixes {
    pub share: Share,
    /// How the symmetries, the identity aside, rename the turns.
    pub turn_maps: Vec<[u8; Turn::COUNT]>,
}

impl Prefixes {
    pub const STEPS: u8 = 3;

    /// Into about how many equal parts this cuts the search.
    pub fn parts(&self) -> u32 {
        self.share.count.max(1).saturating_mul(self.turn_maps.len() as u32 + 1)
    }

    /// `prefix` has [`Self::STEPS`] steps.
    #[inline(never)]
    pub fn includes(&self, prefix: Path) -> bool {
        let Share { index, count } = self.share;
        let dealt = Random::new(prefix.as_number()).next_u64() as u32;
        (count <= 1 || dealt % count == index)
            && self.turn_maps.iter().all(|images| prefix <= prefix.mapped(Self::STEPS, images))
    }
}

/// How far one depth of a proof has come: 0 at its start, and greater for each prefix that is done.
///
/// Prefixes are searched from the last in dictionary order to the first, so this holds for any tables
/// and any number of shares. It says nothing of another cube, metric or depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Checkpoint(pub u32);

impl Checkpoint {
    const LAST_PREFIX: u32 = (1 << (TURN_BITS * Prefixes::STEPS as u32)) - 1;

    /// Where a search stands that has yet to finish `path` and all that is earlier.
    pub(super) fn before(path: Path, len: u8) -> Self {
        let mut turns = path.indices(len);
        let after = |turn: usize| (1 << TURN_BITS) - 1 - turn as u32;
        Self(
            (0..Prefixes::STEPS)
                .fold(0, |done, _| done << TURN_BITS | turns.next().map_or(0, after)),
        )
    }

    pub(super) fn covers(self, prefix: Path) -> bool {
        Self::LAST_PREFIX - (prefix.as_number() as u32) < self.0
    }

    /// About how much of the depth is done.
    pub fn fraction(self) -> f64 {
        const UNUSED: u32 = (1 << TURN_BITS) - Turn::COUNT as u32;
        (0..u32::from(Prefixes::STEPS)).fold(0.0, |fraction, step| {
            let done = (self.0 >> (TURN_BITS * step)) % (1 << TURN_BITS);
            (fraction + f64::from(done.saturating_sub(UNUSED))) / Turn::COUNT as f64
        })
    }
}
