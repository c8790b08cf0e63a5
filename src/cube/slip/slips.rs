//! The slips that a person can make in a list of moves, and how likely each is.

use crate::cube::Face;
use crate::cube::goals::{Hold, Move, StickerPermutation};
use crate::cube::notation::{LayerTurn, Layers};

/// What was done at one move.
#[derive(Clone, Copy)]
enum Action {
    /// The whole cube was turned just before it.
    Rotated(&'static Hold),
    Replaced(LayerTurn),
    LeftOut,
    Repeated,
}

/// One slip at one move.
pub(super) struct Slip {
    pub index: usize,
    action: Action,
    /// The slip's odds against making no slip.
    pub weight: f64,
    /// What turns the cube that the moves should give into the one that this slip gives. Applying
    /// the effects of several slips, in the order in which they were made, gives their cube.
    pub effect: StickerPermutation,
}

impl Slip {
    /// Slips can be made together if their moments differ. Each move has two moments, since the cube
    /// can be turned in the hands and the move then be made wrongly as well.
    pub fn moment(&self) -> usize {
        2 * self.index + usize::from(!matches!(self.action, Action::Rotated(_)))
    }

    /// The moves as they are made with this slip.
    pub fn made_in(&self, moves: &[LayerTurn]) -> Vec<LayerTurn> {
        let made = self.action.moves(moves[self.index]);
        [&moves[..self.index], &made[..], &moves[self.index + 1..]].concat()
    }
}

/// What was done in place of one move.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlippedMove {
    /// The move's place in the list, counted from 0.
    pub index: usize,
    pub meant: LayerTurn,
    /// Empty if the move was left out.
    pub made: Vec<LayerTurn>,
}

/// Describes slips, which must be in the order of their moments. Two at one move become one entry.
pub(super) fn describe(slips: &[&Slip], moves: &[LayerTurn]) -> Vec<SlippedMove> {
    let describe_move = |slips: &[&Slip]| {
        let index = slips[0].index;
        let meant = moves[index];
        let mut made = vec![meant];
        for slip in slips {
            made.pop();
            made.extend(slip.action.moves(meant));
        }
        SlippedMove { index, meant, made }
    };
    slips.chunk_by(|one, other| one.index == other.index).map(describe_move).collect()
}

/// Every slip in these moves, in the order of their moments.
pub(super) fn all_in(moves: &[LayerTurn]) -> Vec<Slip> {
    let mut slips = Vec::new();
    let mut remaining = StickerPermutation::of_turns(moves);
    for (index, &meant) in moves.iter().enumerate() {
        let back_to_move = remaining.inverse();
        remaining = Move::of(meant).effect().inverse().then(&remaining);
        for action in actions_at(meant) {
            let made = StickerPermutation::of_turns(&action.moves(meant));
            // Whatever the number of moves, about one slip is expected in all.
            let weight = action.frequency(meant) / moves.len() as f64;
            let effect = back_to_move.then(&made).then(&remaining);
            slips.push(Slip { index, action, weight, effect });
        }
    }
    slips.shrink_to_fit();
    slips
}

/// The slips at one move, each with an effect of its own, and with the rotations first.
fn actions_at(meant: LayerTurn) -> Vec<Action> {
    let mut actions: Vec<_> = Hold::all()[1..].iter().map(Action::Rotated).collect();
    actions.push(Action::LeftOut);
    // A half turn that is made twice has the effect of one that is left out.
    let doubled = Move::of(LayerTurn { quarters: 2, ..meant });
    if doubled != Move::of(meant) {
        actions.push(Action::Repeated);
    }
    // One rotation in place of another is among the rotations above.
    let replacements = Move::all()
        .filter(|&other| other != Move::of(meant) && other != doubled)
        .map(Move::turn)
        .filter(|other| other.layers != Layers::Whole);
    actions.extend(replacements.map(Action::Replaced));
    actions
}

impl Action {
    fn moves(self, meant: LayerTurn) -> Vec<LayerTurn> {
        match self {
            Self::Rotated(hold) => [&hold.rotations[..], &[meant]].concat(),
            Self::Replaced(other) => vec![other],
            Self::LeftOut => Vec::new(),
            Self::Repeated => vec![meant, meant],
        }
    }

    /// Roughly what share of all slips are like this one. These are guesses and not measurements.
    /// They choose between explanations and decide when to ask for another face, and they rule out
    /// nothing.
    fn frequency(self, meant: LayerTurn) -> f64 {
        match self {
            Self::LeftOut => 0.15,
            Self::Repeated => 0.1,
            Self::Replaced(other) if Move::of(other).has_layers_of(Move::of(meant)) => 0.2,
            Self::Replaced(other) if other.layers == Layers::Outer => 0.02,
            Self::Replaced(other) if other.face == meant.face => 0.005,
            Self::Replaced(_) => 0.001,
            Self::Rotated(hold) => match hold.rotations[..] {
                [only] if only.face == Face::U => 0.015,
                [_] => 0.008,
                _ => 0.002,
            },
        }
    }
}
