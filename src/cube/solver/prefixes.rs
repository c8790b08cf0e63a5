//! The first three moves of a sequence are its *prefix*. Prefixes are the unit by which a search is
//! divided among workers and reduced by the cube's symmetry.

use super::Share;
use super::path::Path;
use crate::cube::Turn;
use crate::random::Random;

/// Selects the prefixes that one search tries. A prefix must hash to this search's share, and no
/// symmetry of the cube may map it to one that is earlier in dictionary order. No optimum is lost,
/// because the first shortest solution in that order passes in exactly one share.
pub struct Prefixes {
    pub share: Share,
    /// For each symmetry of the cube other than the identity, the image of each turn.
    pub turn_maps: Vec<[u8; Turn::COUNT]>,
}

impl Prefixes {
    pub const LENGTH: u8 = 3;

    /// About how many times smaller the selected part is than the whole search.
    pub fn parts(&self) -> u32 {
        self.share.count.max(1).saturating_mul(self.turn_maps.len() as u32 + 1)
    }

    /// Whether this search tries `prefix`, which has [`Self::LENGTH`] moves.
    pub fn includes(&self, prefix: Path) -> bool {
        let Share { index, count } = self.share;
        let hash = Random::new(prefix.as_number()).next_u64() as u32;
        (count <= 1 || hash % count == index)
            && self.turn_maps.iter().all(|images| prefix <= prefix.mapped(Self::LENGTH, images))
    }
}
