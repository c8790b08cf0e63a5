//! The games of the Gap family, and a table of how their rules differ.

use super::ROWS;
use serde::{Deserialize, Serialize};

/// The name of a game. [`Self::variant`] gives the details of its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Rules {
    Gap,
    Montana,
    MontanaLocked,
    Spaces,
    Addiction,
    BlueMoon,
    RedMoon,
}

/// Where a deal's aces go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aces {
    /// They leave the game. There is no column 0, and a gap in column 1 takes any 2.
    Discarded,
    /// They go to column 0 in the order ♠ ♥ ♦ ♣. A position with another order is invalid.
    Sorted,
    /// They go to column 0 in the order in which they were dealt.
    AsDealt,
    /// They go to column 0 in the order ♣ ♠ ♥ ♦ first. The other cards are dealt from column 2 on.
    First,
}

/// The rules in which the games differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub aces: Aces,
    /// Whether a 2 that starts a row may leave it for another.
    pub twos_shift: bool,
    /// How many redeals a player gets in one game.
    pub redeals: u8,
    /// Whether a redeal puts a gap right after each row's cards in sequence. If not, the gaps fall
    /// anywhere.
    pub gaps_follow_runs: bool,
}

impl Rules {
    pub const ALL: [Self; 7] = [
        Self::Gap,
        Self::Montana,
        Self::MontanaLocked,
        Self::Spaces,
        Self::Addiction,
        Self::BlueMoon,
        Self::RedMoon,
    ];

    pub const fn variant(self) -> Variant {
        let (aces, twos_shift, redeals, gaps_follow_runs) = match self {
            Self::Gap => (Aces::Sorted, false, 0, true),
            Self::Montana => (Aces::Discarded, true, 2, true),
            Self::MontanaLocked => (Aces::Discarded, false, 2, true),
            Self::Spaces => (Aces::Discarded, true, 2, false),
            Self::Addiction => (Aces::Discarded, true, 3, false),
            Self::BlueMoon => (Aces::AsDealt, false, 2, true),
            Self::RedMoon => (Aces::First, false, 2, true),
        };
        Variant { aces, twos_shift, redeals, gaps_follow_runs }
    }

    /// Whether there is a column 0, with an ace in each row.
    pub const fn has_aces(self) -> bool {
        !matches!(self.variant().aces, Aces::Discarded)
    }
}

impl Aces {
    /// The suit of each row's ace, or 0 for none. `dealt` are the suits of the aces in the order of
    /// the deal, which may be unfinished.
    pub(super) fn suits(self, dealt: &mut dyn Iterator<Item = u8>) -> [u8; ROWS] {
        match self {
            Self::Discarded => [0; ROWS],
            Self::Sorted => [1, 2, 3, 4],
            Self::First => [4, 1, 2, 3],
            Self::AsDealt => {
                let mut suits = [0; ROWS];
                let mut row = 0;
                // Suits whose ace has not been dealt yet take the remaining rows.
                for suit in dealt.chain(1..=4) {
                    if !suits.contains(&suit) && (1..=4).contains(&suit) {
                        suits[row] = suit;
                        row += 1;
                    }
                }
                suits
            }
        }
    }
}
